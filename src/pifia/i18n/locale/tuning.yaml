hardness.trivial:
  es: Paseo
  en: Walkover
hardness.easy:
  es: Fácil
  en: Easy
hardness.demanding:
  es: Exigente
  en: Demanding
hardness.even:
  es: Reñido
  en: Close
hardness.deadly:
  es: Mortal
  en: Deadly
hardness.hopeless:
  es: Desesperado
  en: Hopeless
hardness.stalemate:
  es: Tablas
  en: Stalemate

tune.odds:
  es: "{verdict:hardness}: los héroes ganan el {chance} (entre el {low} y el {high}, en {fights} combates)."
  en: "{verdict:hardness}: the heroes win {chance} (between {low} and {high}, in {fights} fights)."
tune.before:
  es: Sin cambios. {odds}
  en: As it is. {odds}
tune.already:
  es: Ya tiene la dificultad que buscas.
  en: It is already as hard as you want.
tune.not_reached:
  es: No se ha encontrado cómo dejarlo en «{want:hardness}» con estos enemigos y sus afines. Esto es lo más cercano.
  en: No way was found to make it “{want:hardness}” with these foes and their kin. This is the nearest.
tune.few:
  es: Con estos enemigos y sus afines solo se {count|ha|han} encontrado {count} {count|manera|maneras}.
  en: Only {count} {count|way was|ways were} found with these foes and their kin.
tune.unchanged:
  es: Dejarlo como está
  en: Leave it as it is
tune.foes:
  es: Quedan {foes}.
  en: That leaves {foes}.
tune.written:
  es: Escrito en {file}. Semilla {seed}.
  en: Written to {file}. Seed {seed}.

help.tune:
  es: Añade, quita o cambia enemigos de un encuentro hasta que tenga la dificultad que buscas.
  en: Add, remove or swap an encounter's foes until it is as hard as you want.
help.tune.want:
  es: paseo, fácil, exigente, reñido, mortal o desesperado.
  en: trivial, easy, demanding, even, deadly or hopeless.
help.tune.to:
  es: Dónde se escribe el encuentro ajustado.
  en: Where to write the tuned encounter.

error.nobody_to_tune:
  es: No hay ningún enemigo del que partir. Pon al menos uno, que no esté en reserva.
  en: There is no foe to start from. Add at least one that is not in reserve.
error.no_such_proposal:
  es: Esa propuesta ya no existe. Vuelve a buscar.
  en: That proposal is gone. Search again.
error.foes_have_changed:
  es: Los enemigos han cambiado desde que se hizo la propuesta. Vuelve a buscar.
  en: The foes have changed since the proposal was made. Search again.
error.over_the_encounter:
  es: Es el encuentro original, que perdería sus comentarios. Elige otro nombre.
  en: That is the original encounter, which would lose its comments. Choose another name.
error.work_failed:
  es: El cálculo ha fallado por un error de Pifia. La campaña no ha cambiado.
  en: The work has failed through a fault of Pifia's. The campaign has not changed.
