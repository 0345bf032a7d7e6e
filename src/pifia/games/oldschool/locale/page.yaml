page.screen.referee:
  es: Árbitro
  en: Referee
page.screen.papers:
  es: Tablas
  en: Tables
page.who:
  es: Quién
  en: Who
page.targets:
  es: Blancos
  en: Targets
page.modifier:
  es: Modificador
  en: Modifier
page.difficulty:
  es: Dificultad
  en: Difficulty
page.search:
  es: Buscar
  en: Search
page.item:
  es: Objeto
  en: Item
page.side:
  es: Bando
  en: Side
page.side.new:
  es: O un bando nuevo
  en: Or a new side
page.points:
  es: Puntos
  en: Points
page.hurt:
  es: Herir
  en: Hurt
page.heal:
  es: Curar
  en: Heal
page.correct:
  es: Corregir
  en: Correct
page.correct.status:
  es: Estado
  en: State
page.correct.turn:
  es: Devolverle el turno
  en: Give the turn back
page.correct.withdraw:
  es: Sacar de escena
  en: Take out of the scene
page.correct.enter:
  es: Traer a escena
  en: Bring into the scene
page.effects:
  es: Efectos
  en: Effects
page.state.active:
  es: En juego
  en: In play
page.state.unconscious:
  es: Inconsciente
  en: Unconscious
page.state.surrendered:
  es: Se ha rendido
  en: Surrendered
page.state.fled:
  es: Ha huido
  en: Fled
page.state.turned:
  es: Huye del símbolo
  en: Turned
page.state.dead:
  es: Sin vida
  en: Dead
page.state.hidden:
  es: A escondidas
  en: Hidden
page.state.defensive:
  es: A la defensiva
  en: Defensive
page.state.can_level:
  es: Puede subir de nivel
  en: Can gain a level
page.state.reserve:
  es: "En reserva: {group}"
  en: "In reserve: {group}"
page.state.away:
  es: Fuera de escena
  en: Away
page.state.burden:
  es: Carga {burden}
  en: "{burden} load"

page.fight.pick:
  es: Elige una figura, y después un enemigo para atacarlo.
  en: Pick a figure, and then an enemy to attack it.
page.fight.pick_or_move:
  es: Elige una figura, y después un enemigo para atacarlo o una casilla para moverla.
  en: Pick a figure, and then an enemy to attack it or a square to move there.
page.fight.aim:
  es: Toca a un enemigo para atacarlo.
  en: Tap an enemy to attack it.
page.fight.not_now:
  es: Ahora no le toca a {name}.
  en: "{name} has nothing to do for now."
page.fight.walk:
  es: Toca una casilla para ir allí, o una puerta para abrirla.
  en: Tap a square to go there, or a door to open it.
page.fight.together:
  es: Mover en grupo
  en: Move as a group
page.fight.exploring:
  es: Explorando
  en: Exploring
page.fight.ready:
  es: En guardia
  en: On guard
page.fight.surprised:
  es: Asalto de sorpresa
  en: Surprise round
page.fight.round:
  es: Asalto {round}
  en: Round {round}
page.fight.at_once:
  es: a la vez
  en: at once
page.fight.surprise:
  es: Sorpresa
  en: Surprise
page.fight.ambush:
  es: Sorprenden a sus enemigos
  en: They surprise their enemies
page.fight.initiative:
  es: Iniciativa
  en: Initiative
page.fight.end_turn:
  es: Terminar turno
  en: End turn
page.fight.end:
  es: Terminar el combate
  en: End the fight
page.fight.monsters:
  es: Monstruos
  en: Monsters
page.fight.reserves:
  es: En reserva
  en: In reserve
page.fight.enter:
  es: "Entran: {group} ({count})"
  en: "Enter: {group} ({count})"
page.fight.all_attack:
  es: Atacan todos
  en: All attack
page.fight.allied:
  es: Aliados de {name}
  en: Allied with {name}
page.fight.against:
  es: "{who} contra {target}"
  en: "{who} against {target}"
page.fight.switch:
  es: Elegir a {name}
  en: Select {name}
page.fight.defensive:
  es: A la defensiva
  en: Fight defensively
page.fight.backstab:
  es: Por la espalda
  en: Backstab
page.fight.unaware:
  es: No lo ve venir
  en: Unaware
page.bestiary:
  es: Bestiario
  en: Bestiary
page.bestiary.about:
  es: Para un monstruo propio, elige el más parecido y cambia su nombre y sus números.
  en: For a monster of your own, pick the nearest and change its name and numbers.
page.bestiary.how_many:
  es: Cuántos (número o dados)
  en: How many (a number or dice)
page.bestiary.reserve:
  es: Grupo de reserva (si esperan)
  en: Reserve group (if they wait)
page.bestiary.adapt:
  es: Cambiar su nombre y sus números
  en: Change its name and numbers
page.bestiary.where:
  es: "{name}: toca la casilla donde aparecen."
  en: "{name}: tap the square where they appear."
page.bestiary.anywhere:
  es: Donde no los vean
  en: Out of sight
page.spoils:
  es: Botín
  en: Spoils
page.spoils.none:
  es: No hay nada que repartir. Termina un combate, o anota abajo un tesoro.
  en: There is nothing to share. End a fight, or write a treasure down below.
page.spoils.share:
  es: Repartir
  en: Share out
page.spoils.among:
  es: Entre
  en: Among
page.spoils.abandon:
  es: Dejarlo atrás
  en: Leave it behind
page.spoils.who_takes:
  es: ¿Quién se lo queda?
  en: Who takes it?
page.spoils.found:
  es: Tesoro encontrado
  en: Treasure found
page.spoils.add_and_share:
  es: Añadir lo anotado y repartir
  en: Add what is written, and share out
page.spoils.add:
  es: Añadir al botín
  en: Add to the spoils
page.spoils.table:
  es: O de una tabla
  en: Or from a table
page.spoils.roll:
  es: Tirar botín
  en: Roll loot

page.party.none:
  es: Aún no hay personajes. Crea uno paso a paso, o al azar con un clic.
  en: There are no characters yet. Make one step by step, or at random in one click.
page.hint.record:
  es: Escribe sobre cualquier número para corregirlo. Los botones con porcentaje tiran los dados.
  en: Type over any number to correct it. The buttons with a percentage roll the dice.
page.hint.own_record:
  es: Los botones con porcentaje tiran los dados.
  en: The buttons with a percentage roll the dice.
page.party.print:
  es: Imprimir las hojas
  en: Print the sheets
page.first.party:
  es: Crear el grupo
  en: Make the party
page.first.party.about:
  es: Crea los personajes paso a paso, o al azar con un clic.
  en: Roll up characters step by step, or at random in one click.
page.first.map:
  es: Poner un mapa
  en: Lay a map
page.first.map.about:
  es: Importa una mazmorra o dibújala. Con miniaturas no hace falta.
  en: Import a dungeon or draw one. With miniatures you need none.
page.first.seats:
  es: Invitar a los jugadores
  en: Invite the players
page.first.seats.about:
  es: Cada uno lleva su personaje desde el móvil, si quiere.
  en: Each may run their character from a phone.
page.create.guided:
  es: Nuevo personaje
  en: New character
page.create.random:
  es: Al azar
  en: At random
page.create.roll:
  es: Tirar 3d6 en orden
  en: Roll 3d6 in order
page.create.finish:
  es: Crear e ir a la tienda
  en: Create, and go shopping
page.create.spell:
  es: Primer conjuro
  en: First spell
page.sheet:
  es: Hoja
  en: Sheet
page.sheet.class:
  es: Clase
  en: Class
page.sheet.race:
  es: Raza
  en: Race
page.sheet.alignment:
  es: Alineamiento
  en: Alignment
page.sheet.feminine:
  es: En femenino
  en: Feminine, in Spanish
page.sheet.level:
  es: Nivel
  en: Level
page.sheet.hit_points:
  es: Puntos de golpe
  en: Hit points
page.sheet.maximum:
  es: máximo
  en: maximum
page.sheet.armour_class:
  es: Clase de armadura
  en: Armour class
page.sheet.ac:
  es: CA
  en: AC
page.sheet.attack:
  es: Ataque
  en: Attack
page.sheet.save:
  es: Salvación
  en: Save
page.sheet.movement:
  es: Movimiento
  en: Movement
page.sheet.check:
  es: Tirar {what}
  en: Roll {what}
page.sheet.towards:
  es: Nivel {level} con {needed} PX · bono del {bonus} %
  en: Level {level} at {needed} XP · a bonus of {bonus}%
page.sheet.weapons:
  es: Ataques
  en: Attacks
page.sheet.traits:
  es: Rasgos
  en: Traits
page.sheet.skills:
  es: Habilidades
  en: Skills
page.sheet.speaks:
  es: Habla {tongues}.
  en: Speaks {tongues}.
page.sheet.languages:
  es: Idiomas adicionales, separados por comas
  en: Extra languages, with commas between
page.sheet.style:
  es: Estilo de lucha
  en: Fighting style
page.sheet.styles:
  es: Estilos de lucha (repetir uno da la maestría)
  en: Fighting styles (one written twice is mastered)
page.sheet.notes:
  es: Notas
  en: Notes
page.level_up:
  es: Subir de nivel
  en: Gain a level
page.gear:
  es: Equipo
  en: Gear
page.gear.none:
  es: No lleva nada. Pasa por la tienda.
  en: Nothing yet. Visit the shop.
page.gear.new:
  es: Anotar un objeto
  en: Write an item in
page.gear.sell:
  es: Vender por {resale}
  en: Sell for {resale}
page.gear.drop:
  es: Gastar o soltar
  en: Use up or drop
page.gear.give:
  es: Dar a {name}
  en: Give to {name}
page.gear.stow:
  es: Llevar sin equipar
  en: Stow
page.gear.ready:
  es: Equipar
  en: Ready
page.purse:
  es: Bolsa
  en: Purse
page.purse.give:
  es: Dar monedas o gemas
  en: Give coins or gems
page.purse.to:
  es: A quién
  en: To whom
page.purse.sell_gems:
  es: Vender las gemas
  en: Sell the gems
page.load:
  es: Carga
  en: Load
page.load.total:
  es: "{burden}, movimiento {movement}"
  en: "{burden}, movement {movement}"
page.load.kilos:
  es: unos {kilos} kg
  en: about {kilos} kg
page.shop:
  es: Tienda
  en: Shop
page.shop.about:
  es: Cada toque compra {count}
  en: Each tap buys {count}
page.shop.kit:
  es: Comprar el equipo básico
  en: Buy the basic kit
page.shop.weapons:
  es: Armas
  en: Weapons
page.shop.armour:
  es: Armaduras
  en: Armour
page.shop.gear:
  es: Equipo
  en: Gear
page.shop.load:
  es: "{load} PC"
  en: load {load}
page.shop.unsuited:
  es: Impropio de su clase
  en: Not proper to the class
page.spells:
  es: Conjuros
  en: Spells
page.spells.prepare:
  es: Preparar
  en: Prepare
page.spells.none:
  es: No lleva ninguno preparado.
  en: None is prepared.
page.spells.no_slots:
  es: "Aún no puede lanzar conjuros: llegarán al subir de nivel."
  en: "No spells yet: they come with levels."
page.spells.book:
  es: "En su libro: {names}."
  en: "In the book: {names}."
page.spells.circle:
  es: "{list}, nivel {level}"
  en: "{list}, level {level}"
page.spells.cast:
  es: Lanzar
  en: Cast
page.spells.use:
  es: Usar
  en: Use
page.spells.no_target:
  es: Si no eliges a nadie, lo que no hace daño recae en quien lo usa.
  en: With nobody chosen, what does no harm falls on its user.
page.spells.restore:
  es: Devolverle los conjuros gastados
  en: Give back the spells spent
page.spells.write_in:
  es: Anotarlo sin tirar
  en: Write it in with no roll
page.spells.save.none:
  es: Sin salvación
  en: No save
page.spells.save.half:
  es: Mitad si se supera
  en: Half on a success
page.spells.save.negates:
  es: Lo anula
  en: Negates it
page.retainers:
  es: Séquito
  en: Retainers
page.retainers.hire:
  es: Contratar
  en: Hire
page.retainers.line:
  es: "{kind} de {leader} · {wage} mo al día · {load} PC · {share} % de una parte"
  en: "{kind} of {leader} · {wage} gp a day · load {load} · {share}% of a share"
page.retainers.serve:
  es: Poner al servicio de otro
  en: Put in another's service
page.retainers.trade:
  es: Oficio
  en: Trade
page.retainers.wage:
  es: Oro al día
  en: Gold a day
page.retainers.share:
  es: "% de una parte"
  en: "% of a share"
page.retainers.load:
  es: PC que le dan
  en: Load handed over
page.skills.own:
  es: Habilidades de la campaña
  en: This campaign's skills
page.skills.about:
  es: Aparecen en todas las hojas, sin entrenar; cambia su valor en cada una.
  en: They appear untrained on every sheet; change the value on each.

page.field.gold:
  es: Oro
  en: Gold
page.field.silver:
  es: Plata
  en: Silver
page.field.copper:
  es: Cobre
  en: Copper
page.field.gems:
  es: Gemas
  en: Gems
page.field.gem_value:
  es: Oro por gema
  en: Gold a gem
page.field.experience:
  es: Experiencia
  en: Experience
page.field.day:
  es: Día
  en: Day
page.field.days:
  es: Días
  en: Days
page.field.hour:
  es: Hora
  en: Hour
page.field.minute:
  es: Minuto
  en: Minute
page.field.turns:
  es: Turnos
  en: Turns
page.field.rounds:
  es: Asaltos
  en: Rounds
page.field.attack:
  es: A impactar
  en: To hit
page.field.armour:
  es: A la CA
  en: To AC
page.field.helpless:
  es: Deja indefenso
  en: Leaves helpless
page.field.shines:
  es: Alumbra
  en: Gives light
page.field.kind:
  es: Tipo
  en: Kind
page.field.count:
  es: Cantidad
  en: Count
page.field.load:
  es: Carga
  en: Load
page.field.bulk:
  es: Volumen
  en: Bulk
page.field.magic:
  es: Bono mágico
  en: Magic bonus
page.field.range:
  es: Alcance
  en: Range
page.field.damage:
  es: Daño
  en: Damage
page.field.heals:
  es: Cura
  en: Heals
page.field.per_level:
  es: Dados por nivel
  en: Dice a level
page.field.spell:
  es: Conjuro
  en: Spell
page.field.charges:
  es: Cargas
  en: Charges
page.field.cursed:
  es: Maldito
  en: Cursed
page.field.colour:
  es: Tipo de magia
  en: Colour
page.field.hit_dice:
  es: Dados de golpe
  en: Hit dice
page.field.extra_hit_points:
  es: PG extra
  en: Extra HP
page.field.armour_class:
  es: CA
  en: AC
page.field.movement:
  es: Movimiento
  en: Movement
page.field.morale:
  es: Moral
  en: Morale
page.field.challenge_level:
  es: Nivel de reto
  en: Challenge
page.field.undead:
  es: Muerto viviente
  en: Undead
page.field.mindless:
  es: Sin mente
  en: Mindless
page.field.special:
  es: Especial
  en: Special
page.field.giant_kin:
  es: Gigante o trasgo
  en: Giant or goblin
page.field.person:
  es: Persona
  en: Person
page.field.blow:
  es: Golpe
  en: Blow
page.field.another_blow:
  es: Otro ataque
  en: Another attack
page.field.ranged:
  es: A distancia
  en: Ranged

page.clock:
  es: Reloj
  en: Clock
page.clock.day:
  es: Día {day}
  en: Day {day}
page.clock.turn:
  es: +1 turno
  en: +1 turn
page.clock.hour:
  es: +1 hora
  en: +1 hour
page.clock.night:
  es: Dormir 8 horas
  en: Sleep 8 hours
page.clock.rest:
  es: Descansar
  en: Rest
page.clock.pass:
  es: Dejar pasar
  en: Let them pass
page.lights:
  es: Luces y errantes
  en: Lights and wanderers
page.lights.dark:
  es: No arde ninguna luz. Toca una para encenderla.
  en: No light is burning. Tap one to light it.
page.lights.left:
  es: luz para {count} {count|turno|turnos}
  en: light for {count} {count|turn|turns}
page.lights.unlit:
  es: sin luz
  en: no light
page.lights.darkness:
  es: A oscuras
  en: In the dark
page.lights.none:
  es: Nadie lleva antorchas ni farol. Se compran en la tienda.
  en: Nobody carries a torch or a lantern. The shop sells them.
page.lights.light:
  es: Encender {name}
  en: Light {name}
page.lights.light_of:
  es: "{name} de {who}"
  en: "{who}'s {name}"
page.lights.douse:
  es: Apagar {name}
  en: Put out {name}
page.wandering:
  es: Tabla de monstruos errantes
  en: Table of wandering monsters
page.wandering.on:
  es: Tirar al pasar turnos
  en: Roll as turns pass
page.wandering.now:
  es: Tirar ahora
  en: Roll now
page.wandering.come:
  es: Algo se acerca.
  en: Something comes.
page.wandering.enter:
  es: Que entren
  en: Bring them in
page.wandering.pass:
  es: Pasan de largo
  en: They pass by
page.research.laboratory:
  es: Tiene laboratorio
  en: Has a laboratory
page.research.shrine:
  es: Tiene santuario
  en: Has a shrine
page.research.left:
  es: "{days_left|falta|faltan} {days_left} {days_left|día|días} ({due})"
  en: "{days_left} {days_left|day|days} left ({due})"
page.research.wait:
  es: Esperar a que acabe
  en: Wait it out
page.research.abandon:
  es: Abandonar {name}
  en: Abandon {name}
page.papers.cues:
  es: Un monstruo, un objeto o una moneda (mo, mp, mc) entre llaves y tras «!» entra en escena o en el botín; el número que lo precede dice cuántos.
  en: A monster, an item or a coin (gp, sp, cp) in braces after “!” enters the scene or the spoils; the number before it says how many.

page.party.others:
  es: Otras hojas
  en: Other sheets
page.clock.safe_night:
  es: "Dormir a salvo"
  en: "Sleep in safety"
page.purse.holds:
  es: "Lleva {gold} mo, {silver} mp y {copper} mc."
  en: "Carries {gold} gp, {silver} sp and {copper} cp."
