adventure: 1
game: oldschool
title: {es: La sal de los muertos, en: Salt for the Dead}
description:
  es: |-
    Los mineros de Salobral picaron donde no debían, y los difuntos han subido a reclamar lo suyo. Tres niveles para cuatro personajes de nivel 4.

    ## Lo que pasa
    Durante siglos, unas monjas enterraron en sal a los muertos de Salobral, y la sal los mantenía dormidos. El convento se olvidó. Este invierno, el arrendador don Fadrique tiró un muro, encontró la sal más blanca del reino y la vendió. La [[Madre Orosia]], última abadesa, ha despertado, y piensa reponer lo robado con la sal que llevan dentro los vivos.

    ## Cómo se juega
    1. **Salobral.** [[Doña Mencía]] hace el encargo, y [[Tía Bruna]] sabe más de lo que parece. Aquí se compra, se descansa y se vende.
    2. **Las galerías.** Kóbolds, estirges y un niño al que rescatar.
    3. **El pudridero.** Necrófagos y plañideras. En el lavatorio se puede dormir, y en la celda de la cronista hay un arma que hará falta.
    4. **La capilla.** La abadesa, y la fuente donde acaba todo.

    El reloj corre solo, gasta las antorchas y tira los errantes. Los objetos mágicos salen sin identificar, y dos de ellos son dañinos. Conviene volver al pueblo entre un nivel y otro.
  en: |-
    The miners of Saltmere dug where they should not have, and the dead have come up to claim their own. Three levels for four characters of level 4.

    ## What is going on
    For centuries, nuns buried Saltmere's dead in salt, and the salt kept them asleep. The convent was forgotten. This winter the leaseholder, Don Fadrique, broke through a wall, found the whitest salt in the kingdom and sold it. [[Mother Orosia]], the last abbess, has woken, and means to make good the theft with the salt that the living carry inside them.

    ## How it plays
    1. **Saltmere.** [[Doña Mencía]] gives the job, and [[Aunt Bruna]] knows more than she seems to. This is where to buy, rest and sell.
    2. **The galleries.** Kobolds, stirges and a boy to rescue.
    3. **The catacomb.** Ghouls and mourners. The party can sleep in the washroom, and the chronicler's cell has a weapon that they will need.
    4. **The chapel.** The abbess, and the spring where it all ends.

    The clock runs by itself, burns the torches and rolls for wanderers. Magic items come unidentified, and two of them are harmful. It is wise to go back to town between levels.
scenes:
- name: {es: Salobral, en: Saltmere}
  look: town
  picture: pictures/salobral.webp
  people:
  - name: Doña Mencía
    picture: pictures/dona-mencia.webp
    sheet: {from: normal_human, hit_points: 1, name: Doña Mencía}
  - name: {es: Tía Bruna, en: Aunt Bruna}
    picture: pictures/tia-bruna.webp
    sheet: {from: normal_human, hit_points: 4, name: {es: Tía Bruna, en: Aunt Bruna}}
  exits:
  - name: {es: Bajar a la mina, en: Down to the mine}
    to: {es: Las galerías, en: The galleries}
    arrive: [1, 3]
  commands: [{do: scene_wanderers, table: '', safe: true}]
- name: {es: Las galerías, en: The galleries}
  look: cave
  map: |-
    ##############################
    ###########.....#######....###
    #....#####..%.....####......##
    #.....+......%....,.....,...##
    #....#####.......#####......##
    ##.########...#########...####
    ##.#########.###########.#####
    ##+#########.###########,#####
    #....#######.########......###
    #.%..######...######..~~~...##
    #....#####.....+.....~~W~~..##
    ##########..WW.#####..~~~...##
    #####...S...WW.######......###
    #####...##.....########+######
    ###########...########....####
    ######################....####
    ##############################
  markers:
  - do: trap
    name: {es: Tablas podridas, en: Rotten boards}
    at: [12, 9]
    hidden: true
    damage: 1d6
    save: other
  locks: [{at: [2, 7], lock: stuck}]
  lights: [{at: [1, 3], radius: 4}, {at: [14, 2], radius: 4}]
  people:
  - name: Blasillo
    at: [4, 10]
    picture: pictures/blasillo.webp
    sheet: {from: normal_human, hit_points: 5, name: Blasillo}
  exits:
  - at: [1, 3]
    name: {es: Volver a Salobral, en: Back to Saltmere}
    to: {es: Salobral, en: Saltmere}
  - at: [24, 15]
    name: {es: La escalera de ladrillo, en: The brick stair}
    to: {es: El pudridero, en: The catacomb}
    arrive: [2, 1]
  rooms:
  - name: {es: La bocamina, en: The mine head}
    at: [1, 2]
    to: [5, 4]
    read_aloud:
      es: El aire escuece en los labios. En el polvo blanco hay muchas huellas de pies descalzos, que salen y vuelven a entrar. Al este hay una puerta de tablas. Por el pasillo del sur, alguien tose y enseguida se calla.
      en: The air stings your lips. The white dust is full of bare footprints, which go out and come back in. There is a plank door to the east. Down the south passage someone coughs, and stops at once.
  - name: {es: El cuarto del capataz, en: The foreman's room}
    at: [1, 8]
    to: [4, 10]
    read_aloud:
      es: Detrás de una barricada de albardas, un niño os amenaza con una cuchara. Os mira respirar un buen rato antes de bajarla. «El capataz se dejó esto», dice Blasillo, y os da un cuaderno y un tarro.
      en: From behind a barricade of pack saddles, a boy threatens you with a spoon. He watches you breathe for a good while before he lowers it. “The foreman left these,” says Blasillo, and hands you a notebook and a jar.
    treasure: {es: Tarro de luciérnagas (sin identificar), en: Jar of fireflies (unidentified)}
  - name: {es: El cargadero, en: The loading floor}
    at: [10, 1]
    to: [17, 5]
    read_aloud:
      es: Unos kóbolds han hecho un fortín con las vagonetas. Todas sus lanzas apuntan hacia el fondo de la mina, y tardan un momento en darles la vuelta.
      en: Some kobolds have made a fort of the mine carts. All their spears point into the mine, and it takes them a moment to turn them round.
    private:
      es: Los muertos los echaron de lo hondo. Por dos raciones avisan de los pájaros del este y de las tablas del sur.
      en: The dead drove them up from the deep. For two rations they warn of the birds to the east and the boards to the south.
    monsters: [{sheet: kobold, count: 6}]
    treasure: {es: '35 mo, 120 mp', en: '35 gp, 120 sp'}
  - name: {es: La cueva de los pájaros, en: The birds' cave}
    at: [22, 1]
    to: [27, 5]
    read_aloud:
      es: Una mula yace en el centro, vacía como un odre, con las alforjas puestas. Del techo cuelgan unos bultos con pico. Uno se despereza.
      en: A mule lies in the middle, as empty as a wineskin, with its saddlebags still on. Beaked bundles hang from the roof. One of them stretches.
    monsters: [{sheet: stirge, count: 3}]
    treasure:
      es: 60 mo, Poción de curación (sin identificar)
      en: 60 gp, Potion of healing (unidentified)
  - name: {es: El pozo del torno, en: The winch shaft}
    at: [10, 9]
    to: [14, 14]
    read_aloud:
      es: La soga del torno se hunde en un pozo inundado. Está tensa, y vibra como si alguien llevara mucho tiempo subiendo por ella.
      en: The winch rope goes down into a flooded shaft. It is taut, and quivers as if someone had been climbing it for a long time.
    private:
      es: De la soga solo cuelga un cubo, que la corriente zarandea. La pared del oeste tiene una puerta secreta.
      en: The rope holds only a bucket, which the current tugs. The west wall has a secret door.
  - name: {es: La sisa del capataz, en: The foreman's cut}
    at: [5, 12]
    to: [7, 13]
    read_aloud:
      es: En un hueco seco hay una bota llena de monedas y lo que el capataz fue encontrando en el cedazo.
      en: A dry hollow holds a boot full of coins, and the things that the foreman found in his sieve.
    treasure:
      es: 180 mo, 2 gemas (50 mo), Anillo de protección (sin identificar)
      en: 180 gp, 2 gems (50 gp), Ring of protection (unidentified)
  - name: {es: La balsa, en: The brine pool}
    at: [20, 8]
    to: [27, 12]
    read_aloud:
      es: Tres figuras pardas, de rodillas en la orilla, se echan salmuera por encima con las manos. Visten como en los retablos. Levantan la cabeza a la vez, y olfatean vuestro sudor.
      en: Three brown figures kneel at the edge, scooping brine over themselves. They are dressed like people in old altarpieces. They lift their heads together, and sniff your sweat.
    monsters: [{sheet: {es: Amojamado, en: Salted corpse}, count: 3, at: [23, 9]}]
  - name: {es: El muro roto, en: The broken wall}
    at: [22, 14]
    to: [25, 15]
    read_aloud:
      es: Tras los ladrillos caídos baja una escalera gastada por el centro. De lo hondo sube algo parecido a un rezo. Es buen momento para contar el aceite y las heridas.
      en: Beyond the fallen bricks a stair goes down, worn in the middle. Something like a prayer drifts up it. This is a good time to count your oil and your wounds.
  triggers:
  - name: Blasillo
    when: {enters: {es: El cuarto del capataz, en: The foreman's room}}
    then:
    - do: objective
      quest: {es: Que los muertos descansen, en: Lay the dead to rest}
      name: {es: Rescatar a Blasillo, en: Rescue Blasillo}
    - {do: show, page: {es: El cuaderno del capataz, en: The foreman's daybook}}
  commands:
  - {do: darkness}
  - do: scene_wanderers
    table: {es: 'Errantes: las galerías', en: 'Wanderers: the galleries'}
    safe: false
- name: {es: El pudridero, en: The catacomb}
  map: |-
    #############################
    #.....####.#.#.#.#.####.....#
    #.....####.........####.%.%.#
    #.....+...............+.....#
    #.....####.........####.%.%.#
    ###.######.#.#.#.#.####.....#
    ###.#####################+###
    ###+########.....########.###
    #.......####.....S........###
    #..~~~..####.....########.###
    #..~~~..#################+###
    #.......####.......###......#
    ####+#######.......###..%...#
    ####.......+.......+........#
    ############.......###......#
    ###############+#############
    ##############...############
    ##############...############
    #############################
  markers:
  - do: trap
    name: {es: Tolva de sal, en: Salt hopper}
    at: [20, 8]
    hidden: true
    damage: 2d4
    save: devices
  lights: [{at: [4, 9], radius: 4}]
  columns: [{at: [14, 12]}, {at: [14, 14]}, {at: [17, 12]}, {at: [17, 14]}]
  exits:
  - at: [2, 1]
    name: {es: Subir, en: Up}
    to: {es: Las galerías, en: The galleries}
    arrive: [24, 15]
  - at: [15, 17]
    name: {es: La escalera blanca, en: The white stair}
    to: {es: La capilla de la salmuera, en: The brine chapel}
    arrive: [2, 1]
  rooms:
  - name: {es: La portería, en: The gatehouse}
    at: [1, 1]
    to: [5, 5]
    read_aloud:
      es: Sobre la puerta del este se lee «Aquí nada se pierde». Debajo han añadido con las uñas «Faltan cuarenta carros». Por el pasillo del sur llega un rumor de agua.
      en: Over the east door is carved “Here nothing is lost”. Under it, fingernails have added “Forty carts are missing”. A sound of water comes from the south passage.
  - name: {es: La galería de los nichos, en: The gallery of niches}
    at: [10, 1]
    to: [18, 5]
    read_aloud:
      es: Cada nicho tiene un nombre, y los apellidos son los mismos que habéis oído en el pueblo. Alguien ha raspado la sal hasta dar en la piedra. Sin ella, a los difuntos solo les han quedado los huesos, y los huesos se incorporan.
      en: Each niche has a name, and the surnames are those you heard in town. Someone has scraped out the salt, down to the stone. Without it the dead have only their bones left, and the bones sit up.
    private: {es: En el segundo asalto salen dos más., en: Two more climb out in the second round.}
    monsters: [{sheet: skeleton, count: 4}]
  - name: {es: El saladero, en: The salting room}
    at: [23, 1]
    to: [27, 5]
    read_aloud:
      es: Entre las artesas volcadas, dos mineros comen de espaldas a vosotros. Aún llevan el candil en el gorro. No queréis saber qué comen, pero se vuelven para enseñároslo.
      en: Among the overturned troughs two miners are eating with their backs to you. They still have their lamps in their caps. You do not want to know what they are eating, but they turn to show you.
    private:
      es: Su toque paraliza. Del pasillo del sur sale un ramal hacia el oeste, que acaba en una puerta secreta.
      en: Their touch paralyses. A branch runs west from the south passage, and ends in a secret door.
    monsters: [{sheet: ghoul, count: 2}]
    treasure:
      es: 140 mo, Poción de heroísmo (sin identificar)
      en: 140 gp, Potion of heroism (unidentified)
  - name: {es: La sacristía, en: The vestry}
    at: [12, 7]
    to: [16, 9]
    read_aloud:
      es: Nadie ha entrado aquí en trescientos años. En un mismo cajón hay plata de altar, un anillo, una varita de hueso y una ampolla de vino que sigue teniendo muy buen color.
      en: Nobody has been in here for three hundred years. One drawer holds altar silver, a ring, a bone wand and a cruet of wine that is still a very good colour.
    private:
      es: El vino es cicuta, y el anillo está maldito. La varita es buena.
      en: The wine is hemlock, and the ring is cursed. The wand is sound.
    treasure:
      es: 400 mo, Varita de proyectiles (6 cargas, parece Varita de hueso), Anillo del gafe (sin identificar), Poción de cicuta (parece Vino de misa)
      en: 400 gp, Wand of missiles (6 charges, looks like Bone wand), Jinx's ring (unidentified), Potion of hemlock (looks like Altar wine)
  - name: {es: La celda de la cronista, en: The chronicler's cell}
    at: [22, 11]
    to: [27, 14]
    read_aloud:
      es: Una monja pequeña sigue sentada ante su atril, con la pluma en la mano. No se mueve, y se lo agradecéis. Tiene una maza atravesada en el regazo, con el mango hacia la puerta.
      en: A small nun still sits at her desk, pen in hand. She does not move, and you are grateful. A mace lies across her lap, with its handle towards the door.
    treasure:
      es: Maza del sepulturero (parece Maza de mango negro), Poción de curación mayor (sin identificar)
      en: Sexton's mace (looks like Black-hafted mace), Potion of greater healing (unidentified)
  - name: {es: El coro, en: The choir}
    at: [12, 11]
    to: [18, 14]
    read_aloud:
      es: Dos mujeres veladas cantan el oficio de difuntos. Tardáis un poco en entender la letra. Son vuestros nombres, por orden de marcha.
      en: Two veiled women are singing the office of the dead. It takes you a moment to make out the words. They are your names, in marching order.
    private:
      es: Cada una puede aterrar a un personaje una vez. La puerta del sur baja a la capilla.
      en: Each can terrify one character, once. The south door leads down to the chapel.
    monsters:
    - {sheet: {es: Plañidera, en: Mourner}, count: 2, at: [15, 12]}
    - {sheet: {es: Amojamado, en: Salted corpse}}
    treasure: {es: 2 gemas (100 mo), en: 2 gems (100 gp)}
  - name: {es: El lavatorio, en: The washroom}
    at: [1, 8]
    to: [7, 11]
    read_aloud:
      es: Un caño de agua dulce cae en un pilón, bajo una lámpara que nadie ha cebado en siglos. Las huellas de los muertos llegan hasta el umbral y dan la vuelta. Aquí se podría dormir.
      en: Sweet water falls from a spout into a basin, under a lamp that nobody has filled for centuries. The footprints of the dead come up to the threshold and turn back. You could sleep here.
    private:
      es: Mientras descansen aquí, los errantes pasan de largo.
      en: While they rest here, any wanderers pass them by.
    safe: true
  triggers:
  - name: {es: Más huesos, en: More bones}
    when: {round: 2, room: {es: La galería de los nichos, en: The gallery of niches}}
    then: [{do: bring_in, sheet: {es: Esqueleto, en: Skeleton}, count: 2, at: [18, 1]}]
  - name: {es: La crónica, en: The chronicle}
    when: {enters: {es: La celda de la cronista, en: The chronicler's cell}}
    then:
    - do: objective
      quest: {es: Que los muertos descansen, en: Lay the dead to rest}
      name: {es: Leer la crónica del convento, en: Read the convent's chronicle}
    - {do: show, page: {es: La última hoja de la crónica, en: The chronicle's last leaf}}
  commands:
  - {do: darkness}
  - do: scene_wanderers
    table: {es: 'Errantes: lo hondo', en: 'Wanderers: the deep'}
    safe: false
- name: {es: La capilla de la salmuera, en: The brine chapel}
  look: cave
  map: |-
    #############################
    #....######WWWWWW############
    #.....###~WWWWWWWW###.......#
    #.......~~WWWWWWWW~##.......#
    ##......~WWWWWWWWW~.#.......#
    ###.....============+.....%.#
    ###.....============#.....%.#
    ##......~WWWWWWWWW~.#.......#
    ##..%..~~WWWWWWWW~###.......#
    ###...###~~WWWWW########+####
    ####.######WWW##########.####
    ####,#################.....##
    ##.....##############..~~~..#
    #..%.%..#############..~W~..#
    #.......#############..~~~..#
    ##..%..###############.....##
    #############################
  lights: [{at: [19, 4], radius: 3}, {at: [24, 13], radius: 4}, {at: [25, 5], radius: 5}]
  columns: [{at: [23, 4]}, {at: [23, 7]}, {at: [25, 4]}, {at: [25, 7]}]
  exits:
  - at: [2, 1]
    name: {es: Subir, en: Up}
    to: {es: El pudridero, en: The catacomb}
    arrive: [15, 17]
  rooms:
  - name: {es: La orilla, en: The shore}
    at: [1, 1]
    to: [7, 8]
    read_aloud:
      es: Vuestra luz se multiplica en una bóveda de cristales. Una calzada cruza el lago hasta una puerta con un cirio encendido. Al sur, alguien cuenta monedas en voz alta, se equivoca y vuelve a empezar.
      en: Your light is multiplied in a vault of crystals. A causeway crosses the lake to a door where a candle burns. To the south someone is counting coins aloud, losing count and starting again.
  - name: {es: La cuadrilla, en: The work gang}
    at: [1, 12]
    to: [7, 15]
    read_aloud:
      es: Hay varias estatuas de sal con picos al hombro, y una con mandil de tonelero. Un hombre con restos de un buen jubón les va pagando el jornal. Tiene la boca roja. «No hay trabajo», os dice, «pero quedaos a cenar».
      en: Several statues of salt stand with picks on their shoulders, and one in a cooper's apron. A man in the remains of a good doublet is paying them their wages. His mouth is red. “There's no work,” he tells you, “but do stay for supper.”
    private:
      es: Don Fadrique es ya un necrófago. Las estatuas revivirán cuando caiga la abadesa, si nadie las ha roto.
      en: Don Fadrique is a ghoul now. The statues will live again when the abbess falls, if nobody has broken them.
    monsters: [{sheet: Don Fadrique, at: [4, 14]}]
    treasure:
      es: 650 mo, Poción de curación (sin identificar)
      en: 650 gp, Potion of healing (unidentified)
  - name: {es: La calzada, en: The causeway}
    at: [11, 4]
    to: [19, 7]
    read_aloud:
      es: En esta agua nada se hunde. Lo que tomabais por troncos a la deriva se agarra al borde de la calzada y sube, chorreando.
      en: Nothing sinks in this water. The shapes that you took for drifting logs grip the causeway's edge and climb out, dripping.
    monsters: [{sheet: {es: Amojamado, en: Salted corpse}, count: 2}]
  - name: {es: El altar de sal, en: The altar of salt}
    at: [21, 2]
    to: [27, 8]
    read_aloud:
      es: Todo está tallado en sal, hasta los pliegues del mantel. La abadesa pesa en una balanza lo que le traen de las cocinas, pellizco a pellizco. «Un cuerpo tiene media libra», dice sin levantar la vista. «Sois cuatro. Algo es algo».
      en: Everything is carved from salt, down to the folds of the altar cloth. The abbess is weighing what they bring her from the kitchens, pinch by pinch. “A body holds half a pound,” she says, without looking up. “There are four of you. It is a start.”
    private:
      es: Convierte en sal a un personaje, hasta que ella caiga, y su báculo quita Fuerza. Su página dice cómo negociar. La puerta del sur lleva a la fuente y al final.
      en: She turns one character to salt until she falls, and her crozier saps Strength. Her page says how to bargain. The south door leads to the spring, and to the end.
    monsters:
    - {sheet: {es: Madre Orosia, en: Mother Orosia}, at: [27, 5]}
    - {sheet: skeleton, count: 2}
    treasure:
      es: 900 mo, 2 gemas (250 mo), Bezoar engastado (sin identificar), Anillo del desvelo (sin identificar)
      en: 900 gp, 2 gems (250 gp), Mounted bezoar (unidentified), Ring of vigil (unidentified)
  - name: {es: La fuente madre, en: The mother spring}
    at: [21, 11]
    to: [27, 15]
    read_aloud:
      es: Un tapón de bronce, grande como una rueda de molino, cierra el manantial. Tiene cuatro asas. Al tercer tirón salta, y la salmuera os llega a los tobillos, tibia como una lágrima.
      en: A bronze plug the size of a millstone stops the spring. It has four handles. At the third heave it comes free, and the brine is round your ankles, as warm as tears.
  triggers:
  - name: Don Fadrique
    when: {enters: {es: La cuadrilla, en: The work gang}}
    then:
    - do: objective
      quest: {es: Que los muertos descansen, en: Lay the dead to rest}
      name: {es: Dar con don Fadrique, en: Find Don Fadrique}
  - name: {es: Cae la abadesa, en: The abbess falls}
    when: {out: {es: Madre Orosia, en: Mother Orosia}}
    then:
    - do: objective
      quest: {es: Que los muertos descansen, en: Lay the dead to rest}
      name: {es: Vencer a la abadesa, en: Overcome the abbess}
  - name: {es: La salmuera, en: The brine}
    when: {enters: {es: La fuente madre, en: The mother spring}}
    then:
    - do: objective
      quest: {es: Que los muertos descansen, en: Lay the dead to rest}
      name: {es: Abrir la fuente madre, en: Open the mother spring}
  - name: {es: Fin de la misión, en: The end of the quest}
    when: {enters: {es: La fuente madre, en: The mother spring}}
    then:
    - {do: end_quest, name: {es: Que los muertos descansen, en: Lay the dead to rest}}
    - {do: show, page: {es: Descansen en sal, en: Rest in salt}}
    ask: true
  commands:
  - {do: darkness}
  - do: scene_wanderers
    table: {es: 'Errantes: lo hondo', en: 'Wanderers: the deep'}
    safe: false
quests:
- name: {es: Que los muertos descansen, en: Lay the dead to rest}
  notes:
    es: Los muertos buscan sal antes que sangre, y un puñado arrojado los entretiene un asalto. Los kóbolds negocian. Nada entra en el lavatorio.
    en: The dead want salt more than blood, and a thrown handful keeps them busy for a round. The kobolds will bargain. Nothing enters the washroom.
  objectives:
  - {name: {es: Rescatar a Blasillo, en: Rescue Blasillo}, awards: {experience: 200}}
  - name: {es: Leer la crónica del convento, en: Read the convent's chronicle}
    awards: {experience: 200}
  - {name: {es: Dar con don Fadrique, en: Find Don Fadrique}, awards: {experience: 300}}
  - {name: {es: Vencer a la abadesa, en: Overcome the abbess}, awards: {experience: 500}}
  - name: {es: Abrir la fuente madre, en: Open the mother spring}
    awards: {experience: 800}
  scenes:
  - {es: Salobral, en: Saltmere}
  - {es: Las galerías, en: The galleries}
  - {es: El pudridero, en: The catacomb}
  - {es: La capilla de la salmuera, en: The brine chapel}
  rests:
  - {scene: {es: Las galerías, en: The galleries}, room: {es: La balsa, en: The brine pool}}
  - {scene: {es: El pudridero, en: The catacomb}, room: {es: El coro, en: The choir}}
pages:
- name: {es: La copla de la comba, en: The skipping rhyme}
  kind: letter
  shown: true
  text:
    es: |-
      La cantan las niñas en la plaza, y [[Tía Bruna]] les corrige la letra.

      *Tres escaleras*
      *tiene la sal:*
      *una de mulas,*
      *otra de altar,*
      *y otra que baja*
      *y no sube más.*

      *Duerme en lo dulce,*
      *no bebas vino,*
      *pide a quien escribe*
      *su buen martillo.*
    en: |-
      The girls sing it in the square, and [[Aunt Bruna]] corrects the words.

      *Three stairs down*
      *to the salt, and then*
      *one's for the mules,*
      *one's for amen,*
      *and one goes down*
      *and not up again.*

      *Sleep by sweet water,*
      *leave the wine be,*
      *and ask her that writes*
      *what's across her knee.*
  private:
    es: Todo es cierto. El lavatorio es seguro, el vino de la sacristía es cicuta y la cronista guarda la maza del sepulturero.
    en: All of it is true. The washroom is safe, the vestry's wine is hemlock, and the chronicler has the sexton's mace.
- name: {es: El pregón del concejo, en: The council's notice}
  kind: letter
  shown: true
  text:
    es: |-
      **El concejo de Salobral busca gente de armas que no sea del pueblo.**

      Desde hace un mes, nuestros difuntos salen de la mina por la noche, entran en las cocinas y se llevan la sal. El martes no encontraron ninguna en casa del tonelero, y se llevaron al tonelero.

      Se pide:
      - Sacar a Blasillo, el chico de las mulas, que sigue dentro.
      - Averiguar qué ha sido del arrendador, don Fadrique.
      - Que los muertos se estén quietos.

      Lo que se encuentre abajo es de quien lo suba. Los de aquí no podemos ir, porque son familia.

      *[[Doña Mencía]], alcaldesa*
    en: |-
      **The council of Saltmere seeks armed persons who are not from the town.**

      For a month our dead have been leaving the mine at night, coming into our kitchens and taking the salt. On Tuesday they found none at the cooper's, and took the cooper.

      We ask that you:
      - Bring out Blasillo, the mule boy, who is still inside.
      - Learn what has become of the leaseholder, Don Fadrique.
      - Make the dead lie still.

      Whatever is found below belongs to whoever carries it up. We cannot go ourselves, as they are family.

      *[[Doña Mencía]], mayor*
- name: {es: El cuaderno del capataz, en: The foreman's daybook}
  kind: letter
  picture: pictures/el-cuaderno-del-capataz.webp
  text:
    es: |-
      **Día 3.** Detrás de la balsa hay un muro de ladrillo. Don Fadrique manda tirarlo.
      **Día 4.** Sal como no la he visto nunca, ya molida y puesta en artesas. Había gente dentro. Don Fadrique manda cribarla.
      **Día 11.** Cuarenta carros vendidos. La gente que dejamos apilada en el rincón ya no está en el rincón.
      **Día 12.** Aparto lo mío tras la pared de poniente del pozo del torno. Ojo con las tablas, al entrar.
      **Día 14.** Don Fadrique baja a hablar con la señora. Dice que todo el mundo tiene un precio.
    en: |-
      **3rd.** There is a brick wall behind the brine pool. Don Fadrique says to knock it down.
      **4th.** Salt such as I never saw, ready ground and laid in troughs. There were people in it. Don Fadrique says to sieve it.
      **11th.** Forty carts sold. The people we stacked in the corner are no longer in the corner.
      **12th.** I have put my share behind the west wall of the winch shaft. Mind the boards on the way in.
      **14th.** Don Fadrique is going down to talk to the lady. He says everyone has a price.
- name: {es: La última hoja de la crónica, en: The chronicle's last leaf}
  kind: letter
  text:
    es: |-
      *Quedamos dos. La madre Orosia no quiere morirse, porque no habría quien velara a los demás. Esta mañana ha bajado a la capilla y se ha metido en la salmuera por su propio pie.*

      *Dice que despertará si falta un solo puñado. La conozco, y contará los granos. Con una mirada vuelve de sal a un hombre, aunque solo mientras ella se tenga en pie.*

      *Si lees esto, ha faltado. Toma la maza del sepulturero y perdónala. Después abre la fuente madre, detrás del altar, y que la salmuera nos cubra a todos.*
    en: |-
      *Two of us are left. Mother Orosia will not die, because there would be nobody to watch over the rest. This morning she went down to the chapel and walked into the brine.*

      *She says that she will wake if one handful goes missing. I know her, and she will count the grains. With a look she can turn a man to salt, though only for as long as she stands.*

      *If you are reading this, some has gone missing. Take the sexton's mace, and forgive her. Then open the mother spring, behind the altar, and let the brine cover us all.*
- name: {es: Madre Orosia, en: Mother Orosia}
  kind: person
  picture: pictures/madre-orosia.webp
  text:
    es: La última abadesa. La sal le ha conservado el hábito, la cara y el carácter.
    en: The last abbess. The salt has preserved her habit, her face and her temper.
  private:
    es: No odia a nadie, pero le faltan cuarenta carros. Si le juran devolverlos, tira reacción con el Carisma de quien jure. Con 10 o más concede un año de plazo, y se queda con uno del grupo en prenda.
    en: She hates nobody, but she is forty carts short. If they swear to return them, roll reaction with the Charisma of whoever swears. On 10 or more she grants a year, and keeps one of the party as a pledge.
- name: {es: Descansen en sal, en: Rest in salt}
  picture: pictures/descansen-en-sal.webp
  text:
    es: |-
      La salmuera sube detrás de vosotros, peldaño a peldaño, sin prisa. Os cruzáis con los muertos, que bajan a su encuentro. Uno se descubre al pasar.

      Fuera está amaneciendo. El tonelero llega el último, blanco de pies a cabeza y pidiendo agua.

      Esa noche hay cena en la plaza. Está todo soso, y nadie se queja.
    en: |-
      The brine rises behind you, step by step, in no hurry. You pass the dead on their way down to meet it. One of them lifts his cap.

      Outside, day is breaking. The cooper comes out last, white from head to foot and asking for water.

      That night there is a supper in the square. None of it is salted, and nobody complains.
- name: Doña Mencía
  kind: person
  picture: pictures/dona-mencia.webp
  text:
    es: |-
      La alcaldesa. Lleva un mes durmiendo con el salero debajo de la almohada.

      —Mi abuelo vino el jueves. No me conoció, pero se limpió los pies al entrar. Háganlo con respeto, si se puede. Y si no se puede, háganlo.
    en: |-
      The mayor. For a month she has slept with the salt cellar under her pillow.

      “My grandfather came on Thursday. He didn't know me, but he wiped his feet. Do it respectfully, if you can. If you can't, do it.”
  private:
    es: Firmó el arriendo sabiendo lo del muro, y cobró por ello. Si se lo echan en cara, paga 200 mo por el silencio.
    en: She knew of the wall when she signed the lease, and was paid for it. If confronted, she gives 200 gp for their silence.
- name: {es: Tía Bruna, en: Aunt Bruna}
  kind: person
  picture: pictures/tia-bruna.webp
  text:
    es: |-
      Lleva la posada y la tienda, y amortaja cuando hace falta.

      —Aceite, el que queráis. Y no os pongáis nada de lo que encontréis abajo sin enseñármelo, que las monjas guardaban lo bueno y lo malo en el mismo cajón.
    en: |-
      She keeps the inn and the shop, and lays out the dead when there is need.

      “All the oil you like. And don't put on anything you find down there until I've seen it. The nuns kept the good and the bad in the same drawer.”
  private:
    es: Identifica un objeto por 20 mo. Con cada cena regala una tirada en «Se dice en Salobral».
    en: She identifies an item for 20 gp. Each supper comes with a roll on “Talk in Saltmere”.
- name: Blasillo
  kind: person
  picture: pictures/blasillo.webp
  text:
    es: El chico de las mulas. Ha vivido un mes de cebada y de goteras, y sabe volver solo al pueblo.
    en: The mule boy. He has lived for a month on barley and drips, and can find his own way back to town.
tables:
- name: {es: Se dice en Salobral, en: Talk in Saltmere}
  rows:
    es: |-
      1: Los jamones curados con la sal nueva se dan la vuelta solos en la percha.
      2: Don Fadrique bajó con {1d4+4} hombres y la caja de los jornales.
      3: Los kóbolds salieron huyendo de lo hondo, y eso que solo temen a los gatos.
      4: Las monjas guardaban la plata detrás de una pared, en el pasillo de levante.
      5: Abajo hay un pilón de agua dulce al que los muertos no se arriman.
      6: La abadesa era una santa y no haría daño a nadie. (Es verdad a medias.)
    en: |-
      1: Hams cured with the new salt turn round on their hooks.
      2: Don Fadrique went down with {1d4+4} men and the wage chest.
      3: The kobolds came running up from the deep, and they fear nothing but cats.
      4: The nuns kept their silver behind a wall, in the eastern passage.
      5: There is a basin of sweet water down there that the dead will not go near.
      6: The abbess was a saint and would harm nobody. (Only half true.)
  formula: 1d6
- name: {es: 'Errantes: las galerías', en: 'Wanderers: the galleries'}
  rows:
    es: |-
      1: {1d4+1} × {!Kobold}
      2: {1d4+1} × {!Rata gigante}
      3: {1d2} × {!Escarabajo de fuego}
      4: {1d2} × {!Amojamado}
    en: |-
      1: {1d4+1} × {!Kobold}
      2: {1d4+1} × {!Giant rat}
      3: {1d2} × {!Fire beetle}
      4: {1d2} × {!Salted corpse}
  formula: 1d4
- name: {es: 'Errantes: lo hondo', en: 'Wanderers: the deep'}
  rows:
    es: |-
      1: {1d4} × {!Esqueleto}
      2: {1d2} × {!Amojamado}
      3: {1d4+1} × {!Rata gigante}
      4: 1 × {!Plañidera}
    en: |-
      1: {1d4} × {!Skeleton}
      2: {1d2} × {!Salted corpse}
      3: {1d4+1} × {!Giant rat}
      4: 1 × {!Mourner}
  formula: 1d4
homebrew:
  creatures:
  - name: {es: Amojamado, en: Salted corpse}
    icon: zombie
    notes:
      es: Un vecino de hace siglos, seco y duro como el bacalao. Busca sal, y la huele en el sudor.
      en: A neighbour from centuries ago, as dry and hard as salt cod. It wants salt, and smells it in sweat.
    hit_dice: 2
    armour_class: 12
    movement: 6
    challenge_level: 2
    appearing: 1d10*3
    mindless: true
    undead: true
    source: own_amojamado
    traits: {immune: [sleep, charm]}
    attacks: [{name: {es: Manotazo, en: Swipe}}]
  - name: {es: Plañidera, en: Mourner}
    icon: ghost
    notes:
      es: Llora a quien tiene delante, por su nombre y con la fecha.
      en: She mourns whoever stands before her, by name and with the date.
    hit_dice: 2
    armour_class: 11
    challenge_level: 3
    appearing: 3d10
    mindless: true
    undead: true
    source: own_planidera
    traits: {immune: [sleep, charm]}
    attacks: [{name: {es: Uñas, en: Nails}, damage: 1d4}]
    powers:
    - name: {es: Llanto por los vivos, en: Lament for the living}
      per_day: 1
      range: 40
      type: fear
      save: negates
      lasts: {rounds: 1d3}
      then: [{what: state, state: afraid}]
  - name: Don Fadrique
    icon: zombie
    notes:
      es: Lleva un mes aquí abajo, y algo ha tenido que comer.
      en: He has been down here for a month, and has had to eat something.
    hit_dice: 3
    armour_class: 13
    movement: 9
    challenge_level: 4
    appearing: 2d12
    undead: true
    source: own_don_fadrique
    traits: {immune: [sleep, charm]}
    attacks:
    - {name: {es: Garra, en: Claw}, damage: 1d3, count: 2}
    - {name: {es: Mordisco, en: Bite}, damage: 1d4}
    powers:
    - name: {es: Parálisis, en: Paralysis}
      when: hit
      type: ghoul_touch
      save: negates
      lasts: {turns: 3d6}
      then: [{what: state, state: paralysed}]
  - name: {es: Madre Orosia, en: Mother Orosia}
    icon: mummy
    notes:
      es: Quien ella convierte en sal vuelve a ser de carne cuando cae.
      en: Whoever she turns to salt is flesh again when she falls.
    hit_dice: 6
    armour_class: 15
    movement: 9
    challenge_level: 8
    undead: true
    source: own_madre_orosia
    traits: {immune: [sleep, charm]}
    attacks: [{name: {es: Báculo, en: Crozier}, damage: 1d8}]
    powers:
    - name: {es: Estatua de sal, en: Pillar of salt}
      per_day: 1
      range: 40
      type: petrification
      save: negates
      lasts: {until: [user_falls]}
      then: [{what: state, state: petrified}]
    - name: {es: Sed, en: Thirst}
      when: hit
      save: negates
      lasts: {turns: 6}
      then: [{what: bonus, amount: -2, to: strength}]
heroes:
- name: Aldonza
  coins: {gold: 30}
  hit_points: 28
  class: fighter
  scores:
    strength: 16
    dexterity: 12
    constitution: 14
    intelligence: 9
    wisdom: 10
    charisma: 13
  level: 4
  experience: 8000
  feminine: true
  alignment: lawful
  items: [long_sword, dagger, plate, shield, backpack, {from: rations, count: 4}, healing_potion]
  styles: [sword_and_shield]
- name: Cosme
  coins: {gold: 45}
  hit_points: 21
  class: cleric
  scores:
    strength: 13
    dexterity: 9
    constitution: 13
    intelligence: 10
    wisdom: 16
    charisma: 12
  level: 4
  experience: 6000
  alignment: lawful
  items:
  - mace
  - sling
  - chain
  - shield
  - silver_symbol
  - backpack
  - holy_water
  - {from: rations, count: 4}
  prepared:
  - {from: cure_light_wounds, tradition: cleric}
  - {from: cure_light_wounds, tradition: cleric}
  - {from: cure_light_wounds, tradition: cleric}
  - bless
- name: Perico
  coins: {gold: 18}
  hit_points: 14
  class: thief
  scores:
    strength: 10
    dexterity: 17
    constitution: 13
    intelligence: 12
    wisdom: 8
    charisma: 14
  race: halfling
  level: 4
  experience: 5000
  alignment: neutral
  items:
  - short_sword
  - sling
  - leather
  - lockpicks
  - sack
  - rope
  - {from: torch, count: 6}
  - {from: rations, count: 4}
- name: Ilduara
  coins: {gold: 60}
  hit_points: 12
  class: magic_user
  scores:
    strength: 8
    dexterity: 14
    constitution: 13
    intelligence: 17
    wisdom: 12
    charisma: 10
  level: 4
  experience: 10000
  feminine: true
  alignment: neutral
  items:
  - dagger
  - {from: dart, count: 9}
  - {from: lantern, charges: 24}
  - {from: oil, count: 3}
  - tinderbox
  - backpack
  - {from: rations, count: 4}
  spellbook: [read_magic, sleep, detect_magic, magic_missile, shield, web, mirror_image]
  prepared: [sleep, magic_missile, magic_missile, web, mirror_image]
opening:
- {do: marching_order, who: [Aldonza, Cosme, Ilduara, Perico]}
- {do: light, who: Ilduara, item: {es: Farol, en: Lantern}}
