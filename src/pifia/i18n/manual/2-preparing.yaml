title: {es: Preparar la partida, en: Preparing the game}
sections:
  forecasts:
    title: {es: Cómo de difícil es un combate, en: How hard a fight is}
    body:
      - text:
          es: >-
            *Dificultad* juega el combate muchas veces con estas mismas reglas, sobre su mapa y con
            sus [disparadores](triggers). Solo lo ve el {referee}, y no cambia nada en la mesa. El
            veredicto es la primera fila que se cumple.
          en: >-
            *How hard?* plays the fight many times under these same rules, on its map and with its
            [triggers](triggers). Only the {referee} sees it, and nothing changes at the table. The
            verdict is the first row that fits.
        source: ours
        grid:
          es: |
            Veredicto | Los héroes ganan | Cae alguno
            Paseo | {wins_trivial} o más | {falls_trivial} o menos
            Fácil | {wins_easy} o más | {falls_easy} o menos
            Exigente | {wins_demanding} o más | Da igual
            Reñido | {wins_even} o más | Da igual
            Mortal | {wins_deadly} o más | Da igual
            Desesperado | Menos | Da igual
          en: |
            Verdict | The heroes win | Someone falls
            Walkover | {wins_trivial} or more | {falls_trivial} or less
            Easy | {wins_easy} or more | {falls_easy} or less
            Demanding | {wins_demanding} or more | Any
            Close | {wins_even} or more | Any
            Deadly | {wins_deadly} or more | Any
            Hopeless | Less | Any
      - es: >-
          Los héroes simulados nunca huyen ni tienen ideas, así que un grupo astuto suele salir mejor
          parado. *Jugar su turno* mueve a los enemigos de la misma manera, y da el motivo de cada paso.
        en: >-
          Simulated heroes never flee and have no ideas, so a clever party tends to do better. *Play
          their turn* moves the enemies in the same way, and gives the reason for each step.
  tuning:
    title: {es: Ajustar un combate, en: Tuning a fight}
    body:
      - text:
          es: >-
            En *Dificultad*, elige un [veredicto](forecasts) junto a *Ajustar a*. Pifia añade o quita
            enemigos, o los cambia por otros afines, y ofrece hasta tres propuestas. Las cifras de
            cada una salen de combates nuevos. Si no encuentra ninguna, ofrece la más cercana.
          en: >-
            Under *How hard?*, choose a [verdict](forecasts) beside *Tune to*. Pifia adds or removes
            foes, or swaps them for their kin, and offers up to three proposals. The figures of each
            come from fresh fights. If it finds none, it offers the nearest.
        source: ours
      - es: >-
          *Aplicar* es una sola acción, y se puede deshacer. No toca al grupo, a sus aliados, a las
          reservas ni a un enemigo al que nombre un disparador, y no trae a nadie a quien el grupo no
          pueda herir con sus armas.
        en: >-
          *Apply* is one action, and it can be undone. It leaves alone the party, its allies, the
          reserves and any foe that a trigger names, and it brings nobody whom the party's weapons
          cannot wound.
  quest_forecasts:
    title: {es: El pronóstico de una misión, en: Forecasting a quest}
    body:
      - text:
          es: >-
            El *Pronóstico* de una [misión](objectives) juega sus escenas en orden, y en cada una las
            salas por su número. El grupo empieza como está ahora, y arrastra sus heridas y todo lo
            que gasta. Entre combates cura a quien esté a la mitad o menos.
          en: >-
            A [quest's](objectives) *Forecast* plays its scenes in order, and in each the rooms by
            number. The party starts as it is now, and carries on with its wounds and without what it
            spends. Between fights it heals whoever is at half or less.
        source: ours
      - es: >-
          Cada barra son los grupos que siguen en pie, y su parte roja los que acaban ahí. Marca un
          *Descanso* o *Evitar* en un lugar para ver qué cambia. No cuenta errantes, trampas del mapa
          ni botín.
        en: >-
          Each bar is the parties still going, and its red part those that end there. Mark *Rest
          after* or *Avoid* on a place to see what changes. Wanderers, the map's traps and loot are
          left out.
  generating:
    title: {es: Generar una aventura, en: Generating an adventure}
    body:
      - text:
          es: >-
            *Generar una aventura*, en *Preparar*, hace los mapas, la [clave](key) y la misión a partir
            de una semilla. A todas las salas se puede llegar, y a la última sin cruzar ninguna puerta
            secreta ni cerrada con llave. Cualquier sala se puede volver a tirar antes de guardarla.
          en: >-
            *Generate an adventure*, under *Prepare*, makes the maps, the [key](key) and the quest from
            a seed. Every room can be reached, and the last one with no secret or locked door on the
            way. Any room can be rolled again before the adventure is kept.
        source: ours
      - es: >-
          Después [ajusta](tuning) cada combate al grupo: el último al riesgo que elijas, y los demás
          un grado por debajo. Juzga cada uno por separado y con el grupo descansado, así que la
          aventura entera es mucho más dura; mira su [pronóstico](quest_forecasts). Si
          [dirige Pifia](no_referee), el mapa y la clave quedan ocultos.
        en: >-
          It then [tunes](tuning) each fight to the party: the last to the risk that you choose, and
          the others one step lower. It judges each alone, against a rested party, so the whole
          adventure is much harder; see its [forecast](quest_forecasts). If [Pifia referees](no_referee),
          the map and the key stay hidden.
