title: {es: El combate, en: The fight}
sections:
  initiative:
    title: {es: Iniciativa, en: Initiative}
    body:
      - es: >-
          Cada bando elige a un solo miembro, que tira *2d6 + Percepción* por todos. El bando con el
          total más alto juega su turno completo antes de que empiece el siguiente. Cuando han
          jugado todos, acaba la *ronda*.
        en: >-
          Each side picks a single member, who rolls *2d6 + Perception* for all of them. The side
          with the highest total plays its entire turn before the next begins. Once every side has
          played, the *round* is over.
      - source: ours
        items:
          - es: Si no se elige a nadie, tira el más perceptivo de los que están a la vista.
            en: If nobody is picked, the most perceptive of those in view rolls.
          - es: Aquí no hay pifias ni críticos, y los empatados vuelven a tirar.
            en: There are no fumbles or criticals here, and those who tie roll again.
          - es: El máster puede dar a un bando un turno de *sorpresa*, antes de la iniciativa.
            en: The referee may give one side a *surprise* turn, ahead of the initiative.
      - ruling: initiative
        text:
          es: >-
            El orden puede valer para todo el combate o echarse a suertes en cada ronda, con lo que
            un bando jugará a veces dos turnos seguidos.
          en: >-
            The order can stand for the whole fight, or be rolled anew each round, so that a side
            will sometimes play twice running.
  turns:
    explains: [fight_ended]
    title: {es: El turno, en: The turn}
    body:
      - text:
          es: >-
            En el turno de su bando, cada figura dispone de *un movimiento* y *una acción*, y puede
            empezar por cualquiera de los dos. Los compañeros se organizan como quieran, y quien no
            quiera hacer nada más puede *pasar*.
          en: >-
            On its side's turn every figure gets *a move* and *an action*, and may start with
            either. Comrades take their turns in whatever order suits them, and anyone who
            wants to do no more may *pass*.
        source: ours
      - source: ours
        grid:
          es: |
            Cuesta | Qué
            La acción | Atacar, disparar, lanzar un hechizo, usar o identificar un objeto, recoger algo del suelo, buscar
            El movimiento | Andar, levantarse, salir de un foso
            Los dos | Correr
            Nada | Girarse, cambiar de arma, abrir o cerrar una puerta de al lado
          en: |
            Costs | What
            The action | Attack, shoot, cast, use or identify an item, pick something up, search
            The move | Walk, get up, climb out of a pit
            Both | Run
            Nothing | Turn round, swap weapons, open or shut a door beside it
      - es: >-
          El máster decide cuándo ha terminado el combate. Entonces se apagan los efectos que se
          medían en rondas, y quienes siguen en pie recuperan lo que se les cayó. Hasta el próximo,
          nadie lleva la cuenta de turnos ni de pasos.
        en: >-
          The referee decides when the fight is over. Effects measured in rounds then fade, and
          those still standing fetch what they dropped. Until the next one, nobody counts turns or
          steps.
  moving:
    explains: [door_swung, checked.jump]
    title: {es: Moverse, en: Moving}
    body:
      - es: >-
          Una figura anda tantos metros como su Movimiento. En el tablero avanza de casilla en
          casilla, y la diagonal cuesta lo mismo que el paso recto. Los alcances se cuentan igual,
          en casillas.
        en: >-
          A figure walks as many metres as its Movement. On the board it goes square by square, and
          a diagonal costs the same as a straight step. Ranges are counted the same way, in squares.
      - source: ours
        items:
          - es: >-
              Cierran el paso los muros, las puertas cerradas, los fosos y los enemigos. Tampoco se
              puede atajar por la esquina de un muro.
            en: >-
              Walls, shut doors, pits and enemies bar the way. Nor can anyone slip round the corner
              of a wall diagonally.
          - es: >-
              Un aliado deja pasar, salvo que esté [trabado](engaged), pero no comparte casilla. Los
              caídos no estorban.
            en: >-
              An ally lets you by, unless it is [engaged](engaged), but will not share its square.
              The fallen are no obstacle.
          - es: En cuanto un paso te deja [trabado](engagement), ahí te quedas.
            en: As soon as a step leaves you [engaged](engagement), that is where you stay.
          - es: >-
              *Correr* multiplica el Movimiento por {ours.run_multiplier} y gasta también la acción.
            en: >-
              *Running* multiplies Movement by {ours.run_multiplier} and uses up the action too.
          - es: >-
              Un foso de una casilla de ancho se *salta* con una prueba de Agilidad. Quien falla,
              [cae dentro](pushing).
            en: >-
              A pit one square wide can be *jumped* with an Agility check. Whoever fails [falls
              in](pushing).
      - text:
          es: Hasta dónde llega Beltrán con Movimiento 2.
          en: How far Beltrán gets with Movement 2.
        scene:
          shows: moves
          figures: {A: {movement: 2}}
          map: |
            ###########
            #..#...O..#
            #..#...O..#
            #.....AO..#
            #......O..#
            ###########
      - numbers: [metres_per_square, run_multiplier]
  ground:
    title: {es: El terreno, en: The ground}
    body:
      - source: ours
        items:
          - es: Un *árbol* es un muro, un *camino* es suelo, y la *maleza* da cobertura.
            en: A *tree* is a wall, a *road* is floor, and *brush* gives cover.
          - es: >-
              Entrar en *terreno difícil* o en *agua somera* cuesta dos pasos. A una figura enorme
              le basta con pisar una casilla así.
            en: >-
              Entering *rough ground* or *shallow water* takes two steps. For a huge figure, one
              such square under it is enough.
          - es: >-
              El *agua profunda* corta el paso, pero no la vista ni los disparos. No se salta, y no
              se puede [empujar](pushing) a nadie a ella.
            en: >-
              *Deep water* stops a step, but not sight or shots. It cannot be jumped, and nobody can
              be [pushed](pushing) into it.
          - es: >-
              Por una *ventana* o una *reja* se ve y se dispara, pero no se pasa, no se golpea y no
              se traba a nadie. Para un empujón es un muro.
            en: >-
              A *window* or *bars* let sight and shots through, but no step, blow or hold. To a push
              they are a wall.
      - text:
          es: Hasta dónde llega Beltrán con Movimiento 2, entre el camino y el vado.
          en: How far Beltrán gets with Movement 2, between the road and the ford.
        scene:
          shows: moves
          figures: {A: {movement: 2}}
          map: |
            T..,,.~~WW.
            ...,,.~~WW.
            ====A=~~~~=
            .""...~~WW.
            T""..T~~WW.
  locks:
    title: {es: Puertas que no abren, en: Doors that will not open}
    body:
      - text:
          es: >-
            Una puerta puede estar *cerrada con llave*, *atascada* o *sellada*, y el grupo no lo
            sabe hasta que alguien prueba a abrirla. Probar no gasta nada.
          en: >-
            A door may be *locked*, *stuck* or *sealed*, and the party does not know until someone
            tries it. Trying costs nothing.
        source: ours
      - source: ours
        items:
          - es: >-
              *Forzarla* es una [prueba](checks) de Fuerza. Sirve con llave y atascada.
            en: >-
              *Forcing* it is a [check](checks) of Strength. It works on a locked or a stuck door.
          - es: >-
              *Abrir la cerradura* es una prueba de Agilidad. Solo sirve con llave.
            en: >-
              *Picking the lock* is a check of Agility. It works only on a locked door.
          - es: >-
              Cada intento gasta la acción y se puede repetir. Un éxito deja la puerta abierta y sin
              cierre. Una sellada solo la abre el máster.
            en: >-
              Each attempt takes the action and may be repeated. A success leaves the door open,
              with no lock. Only the referee opens a sealed one.
  facing:
    title: {es: Encaramiento y flancos, en: Facing and flanks}
    body:
      - es: >-
          Toda figura mira en una de ocho direcciones, que marca la punta de su peana. Las tres
          casillas que le quedan a la espalda son su *flanco*, y atacarla desde ahí da
          *{flank:signed}*. Desde los costados no se gana nada.
        en: >-
          Every figure looks one of eight ways, shown by the point on its token. The three squares
          at its back are its *flank*, and attacking it from there gives *{flank:signed}*. Coming at
          it from the side earns nothing.
      - text:
          es: El matón mira hacia Lope. Solo Beltrán le ha ganado la espalda.
          en: The thug is looking at Lope. Only Beltrán has got behind him.
        scene:
          shows: flanks
          figures: {x: {facing: e}, B: {facing: w}, E: {facing: s}, A: {facing: ne}}
          map: |
            #######
            #..E..#
            #..xB.#
            #.A...#
            #######
      - text:
          es: Si mira en diagonal, el flanco gira con él.
          en: If he looks along a diagonal, the flank turns with him.
        scene:
          shows: flanks
          figures: {x: {facing: ne}, B: {facing: sw}, A: {facing: n}}
          map: |
            #######
            #...B.#
            #..x..#
            #..A..#
            #######
      - text:
          es: >-
            Al andar te quedas mirando hacia donde ibas, y al atacar, hacia tu blanco. En tu turno
            te giras cuanto quieras; en el del enemigo, no, ni siquiera para defenderte.
          en: >-
            After walking you look the way you were going, and after attacking, at your target. On
            your turn you may turn as you please; on the enemy's you may not, even to defend
            yourself.
        source: ours
      - text:
          es: >-
            De lejos cuenta la más parecida de las ocho direcciones: un disparo o un hechizo desde
            la zona marcada llega por el flanco.
          en: >-
            From afar, whichever of the eight directions is closest counts: a shot or a spell from
            the marked area comes from the flank.
        source: ours
        scene:
          shows: rear
          figures: {x: {facing: e}, C: {}}
          map: |
            ###########
            #.........#
            #.C.......#
            #.........#
            #.....x...#
            #.........#
            #.........#
            #.........#
            ###########
  sight:
    title: {es: Línea de visión, en: Line of sight}
    body:
      - text:
          es: >-
            Dos figuras se ven si la recta que une sus centros no atraviesa un muro ni una puerta
            cerrada, hasta {ours.sight_radius} {ours.sight_radius|casilla|casillas}. Si tú lo ves,
            él te ve. Rozar una esquina no tapa; dos muros que se tocan por la punta, sí. Otras
            figuras nunca tapan.
          en: >-
            Two figures see each other if the straight line between their middles crosses no wall or
            shut door, out to {ours.sight_radius} {ours.sight_radius|square|squares}. If you see it,
            it sees you. Brushing a corner hides nothing; two walls that meet tip to tip do. Other
            figures never get in the way.
        source: ours
      - text:
          es: Jimena puede disparar por encima de Lope, pero no a través del pilar.
          en: Jimena can shoot past Lope, but not through the pillar.
        scene:
          shows: sight
          figures: {C: {}}
          map: |
            ##########
            #......y.#
            #........#
            #...#....#
            #........#
            #C..B..x.#
            ##########
      - numbers: [sight_radius]
  sides:
    explains: [changed_sides, surrendered, left, reinforced, allied]
    title: {es: Bandos y refuerzos, en: Sides and reinforcements}
    body:
      - source: ours
        items:
          - es: >-
              Caben tantos bandos como haga falta. Todos son enemigos entre sí mientras el máster no
              los alíe, y una figura puede pasarse a otro.
            en: >-
              There is room for as many sides as needed. All are enemies of each other until the
              referee allies them, and a figure may go over to another.
          - es: >-
              Un grupo en *reserva* espera fuera de la escena hasta que se le llama. Si trae un
              bando nuevo, este juega el último.
            en: >-
              A group in *reserve* waits off the scene until it is called. If it brings a new side,
              that side plays last.
          - es: >-
              Quien *se rinde* sigue en su casilla, pero ni actúa ni traba. Quien *huye* sale de la
              escena. Un bando entero puede hacer a la vez cualquiera de las dos cosas.
            en: >-
              One who *surrenders* stays on its square, but neither acts nor holds anyone. One who
              *flees* leaves the scene. A whole side can do either at once.
