forecast.verdict.trivial:
  es: "Un paseo: los héroes ganan casi sin riesgo."
  en: "A walkover: the heroes win at almost no risk."
forecast.verdict.easy:
  es: "Fácil: los héroes ganan, y lo normal es que no caiga ninguno."
  en: "Easy: the heroes win, usually with nobody down."
forecast.verdict.demanding:
  es: "Exigente: los héroes deberían ganar, pero es fácil que caiga alguno."
  en: "Demanding: the heroes should win, but may well lose someone."
forecast.verdict.even:
  es: "Reñido: puede ganar cualquiera."
  en: "Close: it could go either way."
forecast.verdict.deadly:
  es: "Mortal: lo normal es que los héroes pierdan."
  en: "Deadly: the heroes usually lose."
forecast.verdict.hopeless:
  es: "Desesperado: a los héroes más les vale huir."
  en: "Hopeless: the heroes had better run."
forecast.verdict.stalemate:
  es: "Tablas: los bandos no se alcanzan o no logran herirse."
  en: "Stalemate: the sides cannot reach or cannot hurt each other."
forecast.wins:
  es: Los héroes ganan el {chance} de {fights} {fights|combate|combates} (entre el {low} y el {high}, con un 95 % de confianza).
  en: The heroes win {chance} of {fights} {fights|fight|fights} (between {low} and {high}, with 95% confidence).
forecast.spent:
  es: Entre todos gastan, de media, {amounts}.
  en: Between them they spend {amounts} on average.
forecast.fired:
  es: «{name}» se dispara en el {chance} de los combates.
  en: “{name}” fires in {chance} of the fights.
forecast.reserves:
  es: No se {count|cuenta|cuentan} {count} {count|figura|figuras} en reserva, porque ningún disparador {count|la|las} hace entrar.
  en: It leaves out {count} {count|figure|figures} in reserve, whom no trigger calls in.
forecast.winner.heroes:
  es: Héroes
  en: Heroes
forecast.winner.enemies:
  es: Enemigos
  en: Enemies
forecast.winner.draw:
  es: Tablas
  en: Draw
forecast.chart.wins:
  es: Quién gana
  en: Who wins
forecast.chart.falls:
  es: Riesgo de caer
  en: Chance of falling
forecast.fighting:
  es: Combatiendo
  en: Fighting
forecast.seed:
  es: Semilla {seed}; {seconds} s.
  en: Seed {seed}; {seconds} s.

help.simulate:
  es: Juega un encuentro muchas veces y dice lo difícil que es.
  en: Play an encounter many times, and say how hard it is.
help.fights:
  es: Cuántos combates; 1000 si no se indica.
  en: How many fights; 1000 unless given.
help.jobs:
  es: Cuántos procesos; uno por núcleo si no se indica. No cambia el resultado.
  en: How many processes; one for each core unless given. It does not change the result.

error.too_many_fights:
  es: Se pueden simular de 1 a {limit} combates, y no {fights}.
  en: From 1 to {limit} fights can be simulated, not {fights}.
error.too_many_jobs:
  es: Se pueden usar de 1 a {limit} procesos, y no {jobs}.
  en: From 1 to {limit} processes can be used, not {jobs}.
error.no_heroes:
  es: No hay ningún héroe en pie, así que no hay combate que simular.
  en: No hero is standing, so there is no fight to simulate.
error.no_enemies:
  es: No hay nadie en pie contra los héroes, así que no hay combate que simular.
  en: Nobody stands against the heroes, so there is no fight to simulate.
error.worker_lost:
  es: Un proceso auxiliar se ha interrumpido, quizá por falta de memoria. Vuelve a intentarlo.
  en: A worker process has stopped, perhaps for want of memory. Try again.
