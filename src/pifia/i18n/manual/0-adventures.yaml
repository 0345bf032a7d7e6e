title: {es: Aventuras, en: Adventures}
sections:
  objectives:
    title: {es: Misiones y objetivos, en: Quests and objectives}
    body:
      - text:
          es: >-
            Una *misión* enumera sus escenas y sus *objetivos*, cada uno con lo que vale. El
            {referee} marca los que se cumplen, o lo hace un [disparador](triggers), y todos se
            enteran. Marcar un objetivo todavía no da nada.
          en: >-
            A *quest* lists its scenes and its *objectives*, each with what it is worth. The
            {referee} ticks those that are met, or a [trigger](triggers) does, and everyone hears of
            it. Ticking an objective gives nothing yet.
        source: ours
      - es: >-
          Al acabar la misión se propone la suma de lo cumplido, y el {referee} puede cambiarla. Los
          *bienes* que se ganan quedan en una lista hasta que otra misión los pierde.
        en: >-
          When the quest ends, the sum of what was met is proposed, and the {referee} can change it.
          The *assets* that are won stay on a list until another quest loses them.
  sharing:
    title: {es: Compartir una aventura, en: Sharing an adventure}
    body:
      - text:
          es: >-
            Lo que el {referee} prepara se exporta como una *aventura*, en un solo archivo. Su
            *portada* tiene el título, la presentación y la escena donde se empieza. La presentación
            es también una página del diario.
          en: >-
            What the {referee} prepares is exported as an *adventure*, in one file. Its *cover* has
            the title, the introduction and the scene where play begins. The introduction is also a
            page of the journal.
        source: ours
      - es: >-
          Si se traduce, el archivo lleva los dos idiomas y se abre en el de quien lo juega. Traducir
          no cambia nada en esta campaña, y lo que queda sin traducir va igual en los dos.
        en: >-
          If it is translated, the file holds both languages and opens in that of whoever plays it.
          Translating changes nothing in this campaign, and what is left untranslated is the same in
          both.
  people:
    title: {es: Personas, en: People}
    body:
      - text:
          es: >-
            Una *persona* solo necesita un nombre. Es neutral: ocupa su casilla, pero no es enemiga
            de nadie, no tiene turno y no alarga ningún combate.
          en: >-
            A *person* needs only a name. People are neutral: they take up their squares, but they
            are nobody's enemy, have no turn and keep no fight going.
        source: ours
      - es: >-
          Lleva prestada una ficha del bestiario, que los jugadores no ven. Si *toma las armas*,
          pasa a un bando con esa ficha y entra en el combate como cualquier recién llegado.
        en: >-
          Each has a sheet on loan from the bestiary, which the players do not see. One who *draws
          steel* joins a side with that sheet, and enters the fight like any newcomer.
  no_referee:
    title: {es: Cuando dirige Pifia, en: When Pifia referees}
    body:
      - text:
          es: >-
            Pifia puede dirigir una aventura con estas mismas reglas. Lee cada sala cuando os asomáis
            a ella, lleva a los monstruos, y reparte el tesoro de la sala en la que ya no quedan
            enemigos. Nadie ve los secretos.
          en: >-
            Pifia can referee an adventure under these same rules. It reads out each room when you
            look into it, plays the monsters, and hands out the treasure of a room that has no foes
            left. Nobody sees the secrets.
        source: ours
      - es: >-
          Con *Ir juntos*, tocar una casilla o una puerta lleva allí a todo el grupo. En *Acciones
          del grupo* podéis descansar, o dar la aventura por terminada con lo que llevéis cumplido.
        en: >-
          With *Keep together*, a tap on a square or a door takes the whole party there. Under *Party
          actions* you can rest, or call the adventure finished with what you have achieved.
