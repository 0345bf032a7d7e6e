page.generate:
  es: Generar una aventura
  en: Generate an adventure
page.generate.back:
  es: Volver a las misiones
  en: Back to the quests
page.generate.any_theme:
  es: Al azar
  en: Any
page.generate.another:
  es: Otra
  en: Another
page.generate.level:
  es: Nivel {number}
  en: Level {number}
page.generate.again:
  es: Volver a tirar esta sala
  en: Roll this room again
page.generate.tuning:
  es: Ajustando los combates al grupo… Si la guardas ya, los que faltan quedan a ojo.
  en: Tuning the fights to the party… If you keep it now, the rest stay a rough guess.
page.generate.tuned:
  es: "Cada combate está simulado por separado contra el grupo descansado: {names}."
  en: "Each fight was simulated by itself against the rested party: {names}."
page.generate.half_tuned:
  es: Las salas sin veredicto llevan enemigos calculados a ojo.
  en: Rooms with no verdict hold a rough guess at their foes.
page.generate.no_party:
  es: La campaña no tiene héroes, así que los enemigos están calculados a ojo para un grupo corriente.
  en: The campaign has no heroes, so the foes are a rough guess for a usual party.
page.generate.resume:
  es: Seguir ajustando
  en: Go on tuning
page.generate.found:
  es: Empezar como campaña nueva
  en: Start as a new campaign
page.generate.add:
  es: Añadir a la campaña
  en: Add to the campaign
page.generate.added:
  es: Añadida, con su misión y {scenes} {scenes|escena|escenas}.
  en: Added, with its quest and {scenes} {scenes|scene|scenes}.
page.generate.enter:
  es: Llevar al grupo a la entrada
  en: Take the party to the entrance
page.generate.theme:
  es: Tema
  en: Theme
page.generate.levels:
  es: Niveles
  en: Levels
page.generate.rooms:
  es: Salas por nivel
  en: Rooms a level
page.generate.risk:
  es: Combate final
  en: Last fight
page.generate.unseen:
  es: El mapa y la clave quedan ocultos, para que juegues sin conocerlos. Si ya los has visto, pulsa «Otra».
  en: The map and the key stay hidden, so that you can play without knowing them. If you have seen them, press “Another”.
page.generate.play:
  es: Ir a la entrada y jugar
  en: Go to the entrance and play
