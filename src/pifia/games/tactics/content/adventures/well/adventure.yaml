adventure: 1
game: tactics
title: {es: El pozo del alcaide, en: The Castellan's Well}
description:
  es: |-
    Un pueblo paga por cántaros el agua que siempre fue suya. Cuatro rebeldes tienen una noche para tomar la torre que se la quita.

    ## Lo que pasa
    Hace dos veranos, el gobernador dio la Torre del Aljibe a [[Ordoño Galíndez]]. El alcaide cerró la compuerta del manantial, desvió el agua hacia las huertas de su señor y empezó a vender el resto. Fuenteseca ya le debe más de lo que vale. Los tribales de la sierra no se mueven, porque tiene presa a [[Tala]], la nieta de su anciano.

    ## Cómo se juega
    1. **El camino.** Un combate corto en el puente, para aprender las reglas.
    2. **Fuenteseca.** Nadie pelea. [[Jimena]], [[Lope]] e [[Izán]] piden cada uno una cosa, y en casa de Jimena se descansa.
    3. **La entrada.** Por el portón hay guardias y una cerradura; por la mina de agua, arañas y un ánima. Basta con uno de los dos caminos.
    4. **La torre.** Dos plantas sin descanso. La misión acaba al abrir la compuerta.

    Al entrar en una sala se abre su tarjeta: lee el texto y despierta a quien haya dentro. Los objetivos se marcan solos. Si los jugadores encuentran otra manera de cumplir uno, márcalo tú.
  en: |-
    A village pays by the jar for water that was always its own. Four rebels have one night to take the keep that withholds it.

    ## What is going on
    Two summers ago the governor gave Cistern Keep to [[Ordoño Galíndez]]. The castellan shut the spring's sluice, turned the water towards his master's orchards and began to sell what was left. Drywell now owes him more than it is worth. The hill tribes do nothing, because he holds [[Tala]], their elder's granddaughter.

    ## How it plays
    1. **The road.** A short fight at the bridge, to learn the rules.
    2. **Drywell.** Nobody fights. [[Jimena]], [[Lope]] and [[Izán]] each ask for one thing, and the party rests at Jimena's house.
    3. **The way in.** The gate has guards and a lock; the water tunnel has spiders and a wraith. Either way will do.
    4. **The keep.** Two floors with no rest. The quest ends when the sluice is opened.

    A room's card opens when they enter: read its text, and wake whoever is inside. Objectives tick themselves. If the players find another way to meet one, tick it yourself.
scenes:
- name: {es: El camino del puente, en: The bridge road}
  look: field
  map: |-
    TTT""........WW....."".TTT
    TT"...,,.....WW........"TT
    T"...,##,....WW..#####...T
    "....,##.....WW..#...#....
    .........%...WW..|...#....
    ====.........WW..##+##..==
    ==========================
    ...======================.
    ..."".....%..WW.%.....,,..
    .."TT".......WW..%%...,...
    ."TTTT"......~~........"".
    T"TTT"..,,...~~.,...."TT"T
    TTTTT"..,....WW...."TTTTTT
  entry: [2, 6]
  figures:
  - {from: guard, name: Tello, gold: 12, at: [15, 6], facing: w}
  - {from: own_cobrador, at: [12, 6], facing: w}
  - {from: own_cobrador, name: {es: Cobrador 2, en: Collector 2}, at: [12, 7], facing: w}
  - {from: archer, at: [16, 8], facing: w}
  exits:
  - at: [25, 6]
    name: {es: A Fuenteseca, en: To Drywell}
    to: {es: Fuenteseca, en: Drywell}
    arrive: [0, 7]
  rooms:
  - name: {es: El puente del caz, en: The canal bridge}
    at: [1, 5]
    to: [16, 11]
    read_aloud:
      es: Lleváis dos días entre rastrojos cuando oís correr agua. Es un caz nuevo, lleno hasta el borde, que se aleja hacia las huertas del gobernador. En el puente, un hombre gordo deja de contar monedas. «Dos por cabeza», dice, «y otra si os quedáis mirando el agua».
      en: You have been two days among dry stubble when you hear running water. It is a new canal, full to the brim, heading off to the governor's orchards. On the bridge a fat man stops counting coins. “Two a head,” he says, “and another if you stand looking at the water.”
    private:
      es: El gordo es Tello. Reconoce a Morvan en cuanto lo oye hablar, y sabe lo que dan por él. El vado del sur permite tomar al arquero por el flanco.
      en: The fat man is Tello. He recognises Morvan by his voice, and knows the price on his head. The ford to the south leads round to the archer's flank.
  - name: {es: La caseta del peaje, en: The toll hut}
    at: [18, 3]
    to: [20, 4]
    read_aloud:
      es: Un jergón, una balanza trucada y un botijo con candado. Debajo del jergón asoma la caja de la recaudación.
      en: A pallet, a crooked pair of scales and a water jug with a padlock on it. The cash box pokes out from under the pallet.
    treasure: {es: '30 mo, Poción de curación', en: '30 gp, Healing potion'}
  triggers:
  - name: {es: Cae Tello, en: Tello falls}
    when: {out: Tello}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Acabar con el peaje, en: End the toll}
  - name: {es: El bando, en: The edict}
    when: {enters: {es: La caseta del peaje, en: The toll hut}}
    then: [{do: show, page: {es: El bando del agua, en: The water edict}}]
- name: {es: Fuenteseca, en: Drywell}
  look: town
  map: |-
    TT"....,,...==.....,..."TT
    T.####......==..#######..T
    ..####.###..==..#.....#...
    ..####.###..==..|.....#...
    ............==..#.....|...
    .###....=======.###+###...
    .###...=============......
    ================..........
    ================......###.
    .......=========......###.
    .###|##..=====..."........
    .#....#....=...,,,,.%..TT.
    .#....+=====..,,,,,,..."T.
    .######......."..,,.%...".
    T"........"T.........."TTT
  columns: [{at: [11, 7]}, {at: [11, 8]}, {at: [12, 7]}, {at: [12, 8]}]
  people:
  - {name: Jimena, at: [20, 2], picture: pictures/jimena.webp}
  - {name: Lope, at: [2, 11], picture: pictures/lope.webp, sheet: {from: guard}}
  - {name: Izán, at: [17, 12], picture: pictures/izan.webp}
  exits:
  - at: [0, 7]
    name: {es: Volver, en: Back}
    to: {es: El camino del puente, en: The bridge road}
    arrive: [25, 6]
  - at: [11, 7]
    name: {es: El pozo seco, en: The dry well}
    to: {es: La mina de agua, en: The water tunnel}
    arrive: [2, 2]
  - at: [12, 0]
    name: {es: La cuesta, en: The hill path}
    to: {es: 'La torre: planta baja', en: 'The keep: ground floor'}
    arrive: [11, 15]
  rooms:
  - name: {es: La plaza, en: The square}
    at: [1, 6]
    to: [15, 9]
    read_aloud:
      es: Una fila de cántaros vacíos guarda el turno delante de un pozo sin soga. Nadie sale a recibiros, pero se entorna un postigo, y luego otro. Al nordeste hay una casa con luz; al sur, una herrería apagada y una tienda de piel de cabra en la era.
      en: A row of empty jars holds its owners' places before a well with no rope. Nobody comes to meet you, but one shutter opens a crack, and then another. To the north-east is a house with a light; to the south, a cold smithy and a goatskin tent on the threshing floor.
    private:
      es: Si preguntan a los vecinos, tira en la tabla «Se dice en Fuenteseca».
      en: If they ask the neighbours, roll on the table “Talk in Drywell”.
  - name: {es: La casa de Jimena, en: Jimena's house}
    at: [17, 2]
    to: [21, 4]
    read_aloud:
      es: Una anciana os espera con cuatro vasos, llenos hasta la mitad. Es toda el agua que tiene. «Entrad, bebed y dormid», dice. «A la torre se sube de noche».
      en: An old woman is waiting with four cups, each half full. It is all the water she has. “Come in, drink and sleep,” she says. “The keep is for after dark.”
    private: {es: Es el único descanso de la misión., en: This is the quest's only rest.}
    treasure: {es: 2 x Poción de curación, en: 2 x Healing potion}
  - name: {es: La herrería, en: The smithy}
    at: [2, 11]
    to: [5, 12]
    read_aloud:
      es: Detrás del fuelle, un muchacho con media librea de la guardia os apunta con unas tenazas. «Soy Lope. Ya no soy de ellos. Si vais a subir, os dibujo aquello».
      en: Behind the bellows, a lad in half a guard's livery points a pair of tongs at you. “I'm Lope. I'm not one of them any more. If you're going up there, I'll draw it for you.”
    treasure: {es: Frasco de fuego, en: Fire flask}
  - {name: {es: La era, en: The threshing floor}, at: [14, 11], to: [21, 13]}
  triggers:
  - name: Jimena
    when: {enters: {es: La casa de Jimena, en: Jimena's house}}
    then: [{do: rest}, {do: show, page: Jimena}]
  - name: Lope
    when: {enters: {es: La herrería, en: The smithy}}
    then: [{do: show, page: {es: El plano de Lope, en: Lope's sketch}}]
  - name: Izán
    when: {enters: {es: La era, en: The threshing floor}}
    then: [{do: show, page: Izán}]
- name: {es: La mina de agua, en: The water tunnel}
  look: cave
  map: |-
    ##########################
    #...########....##########
    #....#####...%...#########
    #.....,.......,...########
    ##...#####..%....#########
    ###########....###########
    ############.#####..~~~.##
    ############.####..~WWW~.#
    ######..####,,.....~WWW~.#
    #####....S...####...~~~..#
    ######..##########.......#
    ##########################
  exits:
  - at: [2, 2]
    name: {es: Subir a la plaza, en: Up to the square}
    to: {es: Fuenteseca, en: Drywell}
    arrive: [11, 7]
  - at: [24, 10]
    name: {es: La escala de hierro, en: The iron ladder}
    to: {es: 'La torre: planta baja', en: 'The keep: ground floor'}
    arrive: [1, 10]
  rooms:
  - name: {es: El fondo del pozo, en: The bottom of the well}
    at: [1, 1]
    to: [5, 4]
    read_aloud:
      es: El barro del fondo está cuarteado como un plato viejo. Hacia el este se abre una galería de la anchura de un hombre. Muy lejos, alguien da golpes con un pico, despacio y sin perder el compás.
      en: The mud down here is crazed like an old plate. A gallery as wide as one man runs off to the east. Far away someone is swinging a pick, slowly and never out of time.
  - name: {es: La cueva de las arañas, en: The spiders' cave}
    at: [10, 1]
    to: [17, 5]
    read_aloud:
      es: La galería desemboca en una cueva colgada de trapos grises. No son trapos. Uno todavía tiene forma de cabra.
      en: The gallery opens into a cave hung with grey rags. They are not rags. One of them still has the shape of a goat.
    private:
      es: Al sur, un pasadizo tapiado lleva al escondrijo del pocero.
      en: To the south, a walled-up passage leads to the well-digger's store.
    monsters: [{sheet: cave_spider, count: 3}]
  - name: {es: El escondrijo del pocero, en: The well-digger's store}
    at: [5, 8]
    to: [8, 10]
    read_aloud:
      es: Herramientas bien engrasadas, una bota de vino y un paquete que dice «Para Jimena, por los cincuenta años. Martín».
      en: Well-oiled tools, a wineskin and a parcel marked “For Jimena, on our fiftieth. Martín.”
    treasure: {es: 'Higa de azabache, Poción de maná', en: 'Jet amulet, Mana potion'}
  - name: {es: El aljibe, en: The cistern}
    at: [17, 6]
    to: [24, 10]
    read_aloud:
      es: Aquí está toda el agua que falta arriba, negra y quieta. En la orilla, un viejo empapado pica la pared sin hacerle mella. Cuando se vuelve, veis la pared a través de él.
      en: Here is all the water that is missing above, black and still. On its bank a drenched old man picks at the wall and leaves no mark. When he turns, you can see the wall through him.
    private:
      es: Es Martín, el marido de Jimena, y toma a cualquiera por el zahorí que lo ahogó. Si lo llaman por su nombre, señala la escala y se deshace.
      en: This is Martín, Jimena's husband, and he takes anyone for the dowser who drowned him. Called by his name, he points to the ladder and fades.
    monsters: [{sheet: {es: Ánima del pocero, en: Well-digger's wraith}, at: [21, 10]}]
- name: {es: 'La torre: planta baja', en: 'The keep: ground floor'}
  map: |-
    #######################
    #.....#.......#...#...#
    #.%%..#.......#...|...#
    #.....+.......+...+...#
    #.%...#.......#...#...#
    ###+#######+###########
    #.....#.........#.....#
    #...%.#..%......#..%..#
    #.....+.........+.....#
    #.....#......%..#.....#
    #.....#.........#.....#
    ########|##+##|########
    #######.........#######
    #######.........#######
    ########.......########
    ##########===##########
    #######################
  locks: [{at: [11, 11], lock: locked}, {at: [18, 3], lock: locked}]
  columns: [{at: [9, 2]}, {at: [9, 4]}, {at: [12, 2]}, {at: [12, 4]}]
  people: [{name: Tala, at: [21, 2], picture: pictures/tala.webp, sheet: {from: archer}}]
  exits:
  - at: [11, 15]
    name: {es: Bajar al pueblo, en: Down to the village}
    to: {es: Fuenteseca, en: Drywell}
    arrive: [12, 0]
  - at: [1, 10]
    name: {es: La trampilla, en: The trapdoor}
    to: {es: La mina de agua, en: The water tunnel}
    arrive: [24, 10]
  - at: [16, 1]
    name: {es: La escalera, en: The stairs}
    to: {es: 'La torre: planta alta', en: 'The keep: upper floor'}
    arrive: [20, 1]
  rooms:
  - name: {es: El portón, en: The gate}
    at: [7, 12]
    to: [15, 15]
    read_aloud:
      es: La torre tapa medio cielo. Dos guardias se pasan una bota delante de un portón claveteado. «¿Tello? Ya era hora».
      en: The keep blots out half the sky. Two guards pass a wineskin back and forth before a studded gate. “Tello? About time.”
    private:
      es: El portón se fuerza con Fuerza o se abre con Agilidad. También se lo abren a quien llame tres veces y se haga pasar por Tello, con una prueba de Inteligencia.
      en: The gate is forced with Strength or picked with Agility. It is also opened to whoever knocks three times and passes for Tello, with an Intelligence check.
    monsters: [{sheet: guard, at: [9, 12]}, {sheet: guard, at: [13, 12]}]
  - name: {es: La cocina, en: The kitchen}
    at: [1, 6]
    to: [5, 10]
    read_aloud:
      es: Una olla hierve sola, y nadie se ha molestado en cerrar la espita de la tinaja. El agua corre por el suelo hasta una trampilla. Hay una puerta al norte y otra al este.
      en: A pot boils untended, and nobody has troubled to shut the tap of the water butt. The water runs across the floor to a trapdoor. There is a door to the north and another to the east.
  - name: {es: El granero, en: The granary}
    at: [1, 1]
    to: [5, 4]
    read_aloud:
      es: Los sacos llegan hasta las vigas, cada uno con la marca de una casa del pueblo. Aquí hay pan para Fuenteseca y para la rebelión. Tras la puerta del este ruedan unos dados.
      en: Sacks reach the rafters, each with the mark of a village house. There is bread here for Drywell and for the rebellion too. Dice rattle behind the east door.
  - name: {es: El patio, en: The yard}
    at: [7, 6]
    to: [15, 10]
    read_aloud:
      es: En mitad del patio, un cobrador riega un rosal. Un arquero dormita con el arco en las rodillas. Algo grande resopla bajo la puerta del este.
      en: In the middle of the yard a collector is watering a rose bush. An archer dozes with his bow across his knees. Something big snuffles under the east door.
    monsters: [{sheet: {es: Cobrador, en: Collector}, at: [11, 7]}, {sheet: archer, at: [15, 6]}]
  - name: {es: La perrera, en: The kennel}
    at: [17, 6]
    to: [21, 10]
    read_aloud:
      es: Paja, huesos y dos alanos que no ladran, porque no les hace falta. Detrás de ellos cuelga el zurrón del perrero.
      en: Straw, bones and two war hounds that do not bark, because they have no need to. The kennelman's bag hangs behind them.
    monsters: [{sheet: hound, count: 2}]
    treasure: {es: 'Poción de curación, Sales', en: 'Healing potion, Smelling salts'}
  - name: {es: El cuerpo de guardia, en: The guardroom}
    at: [7, 1]
    to: [13, 4]
    read_aloud:
      es: Se juegan a los dados una paga que no han cobrado. El más viejo mira vuestras armas, mira la suya y suspira antes de levantarse.
      en: They are dicing for pay that they have not had. The oldest looks at your weapons, looks at his own, and sighs before he gets up.
    private:
      es: Si Morvan promete pagarles los atrasos y supera una prueba de Inteligencia, se rinden.
      en: If Morvan promises their back pay and passes an Intelligence check, they surrender.
    monsters: [{sheet: guard, count: 2}]
    treasure: {es: 9 mo, en: 9 gp}
  - {name: {es: El calabozo, en: The cell}, at: [19, 1], to: [21, 4]}
  triggers:
  - name: {es: El grano, en: The grain}
    when: {enters: {es: El granero, en: The granary}}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Tomar el granero, en: Take the granary}
  - name: Tala
    when: {opens: [18, 3]}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Liberar a Tala, en: Free Tala}
    - {do: show, page: Tala}
- name: {es: 'La torre: planta alta', en: 'The keep: upper floor'}
  map: |-
    ###|#######|#######|###
    #.....#.........#.....#
    #.%...#..%...%..#.....|
    |.....+.........+.....#
    #.....#.........#.....#
    ###+#######+###########
    #....#...........#..~W#
    #.%..#...........#..~W#
    #..%.#...........+..~W#
    #%...#....%%%....#..~W#
    ######...........#..~W#
    ########|#####|########
  markers:
  - do: trap
    name: {es: Baldosa con ballesta, en: Crossbow tile}
    at: [15, 3]
    hidden: true
    effects: [{what: damage, amount: 2, resisted_by: agility}]
  locks: [{at: [3, 5], lock: locked}]
  columns: [{at: [8, 7]}, {at: [8, 10]}, {at: [15, 7]}, {at: [15, 10]}]
  exits:
  - at: [20, 1]
    name: {es: La escalera, en: The stairs}
    to: {es: 'La torre: planta baja', en: 'The keep: ground floor'}
    arrive: [16, 1]
  rooms:
  - name: {es: El rellano, en: The landing}
    at: [17, 1]
    to: [21, 4]
    read_aloud:
      es: Por la saetera se ve Fuenteseca, con todas las luces encendidas. Nadie duerme allí esta noche. En una alacena, el alcaide guarda sus remedios.
      en: Through the arrow slit you can see Drywell, with every lamp lit. Nobody there is sleeping tonight. The castellan keeps his remedies in a cupboard here.
    treasure: {es: 'Poción de curación, Poción de maná', en: 'Healing potion, Mana potion'}
  - name: {es: La armería, en: The armoury}
    at: [7, 1]
    to: [15, 4]
    read_aloud:
      es: Cuarenta lanzas en sus perchas, para una guarnición de diez. Al oeste hay una puerta pequeña, manchada de tinta. Por debajo de la grande, al sur, sale luz y olor a cordero.
      en: Forty spears in their racks, for a garrison of ten. To the west is a small door, stained with ink. Light and a smell of roast lamb come from under the great one, to the south.
    treasure: {es: Ballesta, en: Crossbow}
  - name: {es: La escribanía, en: The counting room}
    at: [1, 1]
    to: [5, 4]
    private:
      es: Si prefieren conservar el libro para cobrarlo ellos, desmarca el objetivo.
      en: If they would rather keep the book and collect on it, untick the objective.
  - name: {es: El cuarto de las prendas, en: The pledge room}
    at: [1, 6]
    to: [4, 9]
    read_aloud:
      es: Anillos, rejas de arado, un vestido de novia, una cuna. Todo lleva una etiqueta con un nombre. Las etiquetas se quitan con facilidad.
      en: Rings, ploughshares, a wedding dress, a cradle. Each thing has a label with a name on it. The labels come off easily.
    private:
      es: Si lo devuelven todo a sus dueños, desmarca el objetivo.
      en: If they give it all back to its owners, untick the objective.
  - name: {es: La sala del alcaide, en: The castellan's hall}
    at: [6, 6]
    to: [16, 10]
    read_aloud:
      es: Ordoño Galíndez cena con la coraza puesta. A su lado, un hombre flaco os apunta con una vara de avellano que gotea. «Un portón, varios guardias y mi cena», dice el alcaide, doblando la servilleta. «Os lo apunto». Tras la puerta del este retumba el agua.
      en: Ordoño Galíndez dines in his breastplate. Beside him a thin man points a dripping hazel rod at you. “One gate, several guards and my supper,” says the castellan, folding his napkin. “I shall put it on your account.” Water thunders behind the east door.
    private:
      es: En la tercera ronda acude un cobrador. La puerta del este lleva a la compuerta, y con ella al final de la misión.
      en: A collector arrives in the third round. The east door leads to the sluice, and so to the end of the quest.
    monsters:
    - {sheet: Ordoño Galíndez, at: [11, 10]}
    - {sheet: {es: Maese Zahorí, en: Master Dowser}, at: [14, 10]}
    - {sheet: {es: Cobrador, en: Collector}, at: [9, 8]}
    treasure: {es: '80 mo, Varita de chispas', en: '80 gp, Wand of sparks'}
  - name: {es: La compuerta, en: The sluice}
    at: [18, 6]
    to: [21, 10]
    read_aloud:
      es: Aquí retumba el manantial, preso tras un tablón de roble. La rueda que lo alza es más alta que Manrique, y harán falta todos para moverla. Solo queda entrar y arrimar el hombro.
      en: The spring thunders here, penned behind an oak gate. The wheel that lifts it is taller than Manrique, and it will take all of you to move it. All that is left is to go in and put your shoulders to it.
  triggers:
  - name: {es: El libro, en: The book}
    when: {enters: {es: La escribanía, en: The counting room}}
    then:
    - {do: show, page: {es: El libro de las deudas, en: The book of debts}}
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Quemar el libro de las deudas, en: Burn the book of debts}
  - name: {es: Las prendas, en: The pledges}
    when: {enters: {es: El cuarto de las prendas, en: The pledge room}}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Quedarse con las prendas, en: Keep the pledges}
  - name: {es: Acude un cobrador, en: A collector arrives}
    when: {round: 3, room: {es: La sala del alcaide, en: The castellan's hall}}
    then: [{do: bring_in, sheet: {es: Cobrador, en: Collector}, count: 1, at: [6, 6]}]
  - name: {es: Cae el alcaide, en: The castellan falls}
    when: {out: Ordoño Galíndez}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Derrotar al alcaide, en: Defeat the castellan}
  - name: {es: El agua, en: The water}
    when: {enters: {es: La compuerta, en: The sluice}}
    then:
    - do: objective
      quest: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
      name: {es: Abrir la compuerta, en: Open the sluice}
  - name: {es: Fin de la misión, en: The end of the quest}
    when: {enters: {es: La compuerta, en: The sluice}}
    then:
    - do: end_quest
      name: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
    - {do: show, page: {es: Vuelve el agua, en: The water comes back}}
    ask: true
quests:
- name: {es: Devolver el agua a Fuenteseca, en: Give Drywell back its water}
  notes:
    es: Los guardias llevan meses sin paga, y se rinden si se les ofrece una salida. Los cobradores huyen cuando cae Tello. Si el grupo se retira a descansar al pueblo, pon dos guardias más en el patio.
    en: The guards have gone months without pay, and surrender if offered a way out. The collectors run when Tello falls. If the party withdraws to rest in the village, put two more guards in the yard.
  objectives:
  - {name: {es: Acabar con el peaje, en: End the toll}, awards: {treasury: 1}}
  - {name: {es: Tomar el granero, en: Take the granary}, awards: {supply: 1}}
  - name: {es: Liberar a Tala, en: Free Tala}
    awards: {military: 1}
    won: [{es: Jinetes de la sierra, en: Hill riders}]
  - name: {es: Quemar el libro de las deudas, en: Burn the book of debts}
    awards: {legitimacy: 1}
  - name: {es: Quedarse con las prendas, en: Keep the pledges}
    awards: {treasury: 2, legitimacy: -1}
  - name: {es: Derrotar al alcaide, en: Defeat the castellan}
    awards: {military: 1}
    won: [{es: Torre del Aljibe, en: Cistern Keep}]
  - name: {es: Abrir la compuerta, en: Open the sluice}
    awards: {supply: 1, legitimacy: 1}
    won: [{es: Manantial de Fuenteseca, en: Drywell's spring}]
  scenes:
  - {es: El camino del puente, en: The bridge road}
  - {es: Fuenteseca, en: Drywell}
  - {es: La mina de agua, en: The water tunnel}
  - {es: 'La torre: planta baja', en: 'The keep: ground floor'}
  - {es: 'La torre: planta alta', en: 'The keep: upper floor'}
  rests:
  - scene: {es: Fuenteseca, en: Drywell}
    room: {es: La casa de Jimena, en: Jimena's house}
pages:
- name: {es: La carta de Jimena, en: Jimena's letter}
  kind: letter
  shown: true
  picture: pictures/la-carta-de-jimena.webp
  text:
    es: |-
      Señor Morvan:

      No se acordará de mí. Yo repartía el agua de Fuenteseca cuando su padre pasaba por aquí de caza, y usted no le llegaba al estribo.

      Ahora la reparte el alcaide de la torre, a moneda el cántaro. Hemos vendido las mulas. Hemos empeñado los anillos. La semana pasada enterramos a dos viejos que decían no tener sed para que bebieran los nietos.

      Cuentan que anda usted juntando gente contra el gobernador. Aquí hay gente. Venga por el camino del puente, y no pague el peaje.

      *Jimena, acequiera*
    en: |-
      Lord Morvan,

      You will not remember me. I shared out Drywell's water when your father rode through to hunt, and you were no higher than his stirrup.

      Now the castellan of the keep shares it out, at a coin a jar. We have sold the mules. We have pawned our rings. Last week we buried two old men who said they were not thirsty, so that their grandchildren could drink.

      They say you are gathering people against the governor. There are people here. Come by the bridge road, and do not pay the toll.

      *Jimena, warden of the ditches*
- name: {es: El bando del agua, en: The water edict}
  kind: letter
  text:
    es: |-
      **Por orden del alcaide, se hace saber lo que cuesta el agua.**

      | Por | Monedas |
      |---|---|
      | Un cántaro | 1 |
      | Abrevar una bestia | 2 |
      | Lavar a un recién nacido o a un difunto | 3 |
      | Recoger lluvia sin licencia | 10 |

      Quien no tenga moneda dejará prenda. Quien no tenga prenda dejará su nombre en el libro.

      *Al dorso, con otra letra:* «Tello: esta noche sube la recaudación. Llama tres veces, que el portón estará cerrado con llave».
    en: |-
      **By order of the castellan, let the price of water be known.**

      | For | Coins |
      |---|---|
      | One jar | 1 |
      | Watering a beast | 2 |
      | Washing the newborn or the dead | 3 |
      | Gathering rain without a licence | 10 |

      Whoever has no coin shall leave a pledge. Whoever has no pledge shall leave a name in the book.

      *On the back, in another hand:* “Tello, bring up the takings tonight. Knock three times, for the gate will be locked.”
  private:
    es: Quien llame tres veces y supere una prueba de Inteligencia se hace pasar por Tello. En ese caso le abren el portón, y los héroes tienen la sorpresa.
    en: Whoever knocks three times and passes an Intelligence check is taken for Tello. The gate is then opened, and the heroes have surprise.
- name: {es: El plano de Lope, en: Lope's sketch}
  kind: place
  picture: pictures/el-plano-de-lope.webp
  text:
    es: |-
      Está hecho con un tizón, en el revés de un mandil.

      1. **El portón.** Dos hombres y una buena cerradura.
      2. **La cocina.** Tiene una trampilla que baja al aljibe. Nadie la vigila.
      3. **El granero.**
      4. **La perrera.** «Esa puerta, ni tocarla».
      5. **El calabozo.** La escalera queda justo delante.

      «Arriba no me dejaban subir. Dicen que hay una baldosa que todos saltan al entrar en la armería».
    en: |-
      It is drawn with a burnt stick on the back of an apron.

      1. **The gate.** Two men and a good lock.
      2. **The kitchen.** A trapdoor goes down to the cistern. Nobody watches it.
      3. **The granary.**
      4. **The kennel.** “Leave that door alone.”
      5. **The cell.** The stairs are just outside it.

      “They never let me upstairs. They say there is a tile that everyone steps over on the way into the armoury.”
- name: {es: El libro de las deudas, en: The book of debts}
  kind: letter
  text:
    es: |-
      *Viuda de Antón, 214 cántaros. Dejó el anillo.*
      *Los Mellizos, 380 cántaros. Dejaron el arado.*
      *Jimena, acequiera, 902 cántaros. Pide que se le apunten los de los enfermos.*

      Así, cuarenta hojas. No hay otra copia, y el brasero está encendido.

      La puerta del sur da al cuarto de las prendas. Con lo que guarda se paga a una tropa todo un invierno, pero cada cosa tiene dueño en Fuenteseca. **Si entráis, es para llevároslo:** +2 a Tesorería y −1 a Legitimidad.
    en: |-
      *Antón's widow, 214 jars. Left her ring.*
      *The Twins, 380 jars. Left their plough.*
      *Jimena, warden, 902 jars. Asks that those for the sick be put down to her.*

      So it goes, for forty leaves. There is no other copy, and the brazier is lit.

      The south door leads to the pledge room. What it holds would pay a troop all winter, but each thing has an owner in Drywell. **If you go in, it is to take it:** +2 Treasury and −1 Legitimacy.
- name: Ordoño Galíndez
  kind: person
  picture: pictures/ordono-galindez.webp
  text:
    es: Alcaide de la Torre del Aljibe. Fue intendente antes que soldado, y nunca ha levantado la voz ni perdonado un cántaro.
    en: Castellan of Cistern Keep. He was a quartermaster before he was a soldier, and has never raised his voice or forgiven a jar.
  private:
    es: Ofrece a Morvan un tercio de lo que recaude a cambio de que se vaya. Lo dice en serio. Si cae el zahorí y él está herido, se rinde y pide un recibo.
    en: He offers Morvan a third of the takings to go away, and means it. If the dowser falls while he is wounded, he surrenders and asks for a receipt.
- name: {es: Vuelve el agua, en: The water comes back}
  picture: pictures/vuelve-el-agua.webp
  text:
    es: |-
      La rueda cede un diente, luego otro. Después la torre entera tiembla, y el agua cambia de camino.

      Tarda en llegar a Fuenteseca lo que vosotros en bajar la cuesta. Viene turbia, empujando dos años de hojas secas, y los niños corren delante de ella por la acequia.

      Jimena no deja beber a nadie hasta que aclara. Después llena un cántaro, se lo tiende a Morvan y espera a que lo apure.

      —Este no se apunta —dice.

      El gobernador lo sabrá en tres días, cuando se le sequen los naranjos. Tenéis una semana de ventaja, y las levas esperan órdenes.
    en: |-
      The wheel gives by one tooth, then another. Then the whole keep shudders, and the water changes its course.

      It takes as long to reach Drywell as you take to walk down the hill. It arrives muddy, pushing two years of dead leaves, and the children race it along the ditch.

      Jimena lets nobody drink until it clears. Then she fills a jar, holds it out to Morvan and waits until he has drained it.

      “That one doesn't go in the book,” she says.

      The governor will know in three days, when his orange trees droop. You have a week's start, and the levies are waiting for orders.
- name: Jimena
  kind: person
  picture: pictures/jimena.webp
  text:
    es: |-
      La acequiera de Fuenteseca. Tiene setenta años y lleva al cinto la llave de una acequia vacía.

      —La compuerta se abre desde arriba, detrás de la sala del alcaide. Podéis llamar al portón o bajar por el pozo de la plaza: mi marido cavó una mina que llega hasta el aljibe. Bajó a enseñársela al zahorí y no volvió a subir.

      »Nuestro trigo está en su granero: tomadlo. Y buscad el libro. Mientras exista, vendrá otro a cobrarlo.
    en: |-
      Drywell's warden of the ditches. She is seventy, and wears at her belt the key to an empty channel.

      “The sluice opens from upstairs, behind the castellan's hall. You can knock at the gate, or go down the well in the square. My husband dug a tunnel that reaches the cistern. He went down to show it to the dowser, and never came up.

      “Our wheat is in his granary, so take it. And find the book. As long as it exists, someone else will come to collect.”
  private:
    es: Su marido se llamaba Martín, y ella solo lo dice si se lo preguntan. El ánima del aljibe deja pasar a quien la llame por ese nombre.
    en: Her husband's name was Martín, which she says only if asked. The wraith in the cistern lets anyone pass who calls it by that name.
- name: Lope
  kind: person
  picture: pictures/lope.webp
  text:
    es: Fue guardia de la torre hasta que le mandaron cobrarle a su madre. Vive escondido en la herrería, y pide que no matéis a los que se rindan.
    en: He was a guard at the keep until he was sent to collect from his own mother. He hides in the smithy, and asks you to spare those who yield.
  private:
    es: Con una prueba de Inteligencia se le convence de que los acompañe. Luchará del lado de los héroes con la ficha de un guardia.
    en: An Intelligence check persuades him to come along. He fights on the heroes' side, with a guard's sheet.
- name: Izán
  kind: person
  picture: pictures/izan.webp
  text:
    es: |-
      El anciano de los tribales. Acampa en la era desde la primavera, siempre de cara a la torre.

      —Tengo treinta jinetes y una nieta. Mientras ella esté ahí dentro, no tengo jinetes. Tráemela, hijo de tu padre, y hablaremos de tu guerra.
    en: |-
      The elder of the hill tribes. He has camped on the threshing floor since spring, always facing the keep.

      “I have thirty riders and one granddaughter. While she is in there, I have no riders. Bring her to me, son of your father, and we will talk about your war.”
  private:
    es: No acepta oro ni promesas. Si le juran que los pozos de la sierra volverán a ser de la tribu, lo recordará palabra por palabra.
    en: He takes neither gold nor promises. If they swear that the hill wells will be the tribe's again, he will remember every word.
- name: Tala
  kind: person
  picture: pictures/tala.webp
  text:
    es: |-
      La nieta de Izán. Tiene quince años, y ha limado medio barrote con una hebilla.

      —Me faltaba un mes —dice, algo ofendida—. Sé bajar sola. Vosotros subid, y tumbad primero al de la vara: el alcaide no es nadie sin él.
    en: |-
      Izán's granddaughter. She is fifteen, and has filed through half a bar with a buckle.

      “Another month and I'd have done it,” she says, rather put out. “I can find my own way down. You go up, and drop the one with the rod first. The castellan is nobody without him.”
tables:
- name: {es: Se dice en Fuenteseca, en: Talk in Drywell}
  rows:
    es: |-
      1: Los guardias llevan {1d4+1} meses sin cobrar, y ya no lo callan.
      2: El zahorí no encontró el manantial: se lo sacó al pocero, y luego el pocero se cayó.
      3: Por las noches se oye un pico debajo de la plaza.
      4: El alcaide cena de espaldas a la pared, y hace probar el agua a los perros.
      5: En la torre hay trigo para {2d4} meses, y se está picando.
      6: El padre de Morvan bebió de este pozo, y dejó pagada la soga.
    en: |-
      1: The guards have had no pay for {1d4+1} months, and no longer keep quiet about it.
      2: The dowser never found the spring. He got it out of the well-digger, and then the well-digger fell.
      3: At night you can hear a pick under the square.
      4: The castellan dines with his back to the wall, and has the dogs taste his water.
      5: The keep holds wheat for {2d4} months, and the weevils are in it.
      6: Morvan's father drank from this well, and paid for a new rope.
  formula: 1d6
homebrew:
  creatures:
  - name: {es: Cobrador, en: Collector}
    movement: 5
    martial: 3
    strength: 3
    aim: 2
    armour: 3
    agility: 3
    intelligence: 2
    courage: 2
    vitality: 3
    gold: 3
    icon: bandit
    source: own_cobrador
    weapons: [axe, dagger]
  - name: {es: Ánima del pocero, en: Well-digger's wraith}
    movement: 6
    martial: 4
    strength: 3
    aim: 0
    armour: 4
    agility: 4
    intelligence: 3
    courage: 5
    perception: 2
    vitality: 4
    fearsome: true
    icon: ghost
    source: own_anima_del_pocero
    weapons: [claws]
    traits: [bloodless]
  - name: Ordoño Galíndez
    movement: 4
    martial: 5
    strength: 4
    aim: 3
    armour: 3
    agility: 3
    intelligence: 3
    courage: 4
    perception: 1
    vitality: 6
    worn_armour: 2
    shield: 5
    gold: 25
    icon: knight
    source: own_ordono_galindez
    weapons: [sword, dagger]
    traits: [alert]
  - name: {es: Maese Zahorí, en: Master Dowser}
    movement: 5
    martial: 2
    strength: 2
    aim: 2
    armour: 3
    agility: 3
    intelligence: 4
    courage: 3
    perception: 1
    vitality: 4
    mana: 3
    icon: warlock
    source: own_maese_zahori
    weapons: [staff]
    spells: [frost_needle, evil_eye, ember_dart]
heroes:
- name: Morvan
  movement: 5
  martial: 4
  strength: 4
  aim: 3
  armour: 3
  agility: 3
  intelligence: 3
  courage: 4
  perception: 1
  vitality: 6
  fortune: 3
  worn_armour: 1
  shield: 5
  class: Noble
  icon: knight
  weapons: [sword, dagger]
  items: [healing_potion]
  at: [3, 6]
  facing: e
- name: Manrique
  movement: 5
  martial: 4
  strength: 4
  aim: 2
  armour: 3
  agility: 2
  intelligence: 2
  courage: 5
  vitality: 7
  fortune: 3
  worn_armour: 1
  class: {es: Veterano, en: Veteran}
  icon: warrior
  weapons: [greatsword, throwing_knife]
  items: [bulls_blood]
  at: [3, 7]
  facing: e
- name: Elian
  movement: 5
  martial: 2
  strength: 2
  aim: 3
  armour: 3
  agility: 3
  intelligence: 5
  courage: 3
  perception: 1
  vitality: 5
  mana: 6
  fortune: 3
  class: {es: Hechicero, en: Sorcerer}
  icon: mage
  weapons: [staff]
  spells: [ember_dart, mend_flesh, keen_edge, grasping_roots, rain_of_cinders]
  items: [mana_potion]
  at: [2, 6]
  facing: e
- name: Hano
  movement: 6
  martial: 3
  strength: 3
  aim: 5
  armour: 3
  agility: 4
  intelligence: 3
  courage: 3
  perception: 2
  vitality: 5
  fortune: 3
  class: {es: Rastreador, en: Tracker}
  icon: archer
  weapons: [long_bow, short_sword]
  items: [antidote]
  traits: [slippery]
  at: [3, 5]
  facing: e
