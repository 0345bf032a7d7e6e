fact.score_rolled:
  es: "{score:term} {throw}."
  en: "{score:term} {throw}."
fact.gold_rolled:
  es: "Bolsa {throw}: {gold} mo."
  en: "Purse {throw}: {gold} gp."
fact.joined.scene:
  es: Entra *{who}* ({side:side}).
  en: "*{who}* enters ({side:side})."
fact.joined.reserve:
  es: "{who} espera en «{group}»."
  en: "{who} waits in “{group}”."
fact.hit_points_rolled:
  es: "Puntos de golpe de {who}: {throw}."
  en: "Hit points for {who}: {throw}."
fact.removed:
  es: "{who} deja la campaña."
  en: "{who} leaves the campaign."
fact.presence_changed.scene:
  es: "*{who}* entra en escena."
  en: "*{who}* enters the scene."
fact.presence_changed.reserve:
  es: "{who} espera en «{group}»."
  en: "{who} waits in “{group}”."
fact.presence_changed.away:
  es: "{who} sale de escena."
  en: "{who} leaves the scene."
fact.service_changed:
  es: "{who} sirve a {service.leader} como {service.kind:service}, por {service.wage} mo al día."
  en: "{who} serves {service.leader} as a {service.kind:service}, for {service.wage} gp a day."
fact.service_changed.ended:
  es: "{who} deja el servicio."
  en: "{who} leaves service."
fact.side_changed:
  es: "{who} cambia de bando: {side:side}."
  en: "{who} goes over to {side:side}."
fact.sheet_edited:
  es: Se corrige la hoja de {who}.
  en: The sheet of {who} is corrected.
fact.renamed:
  es: "{who} se llama ahora *{name}*."
  en: "{who} is now called *{name}*."
fact.alliance_changed.allied:
  es: "{sides:side} son aliados."
  en: "{sides:side} are allies."
fact.alliance_changed.hostile:
  es: "{sides:side} son hostiles."
  en: "{sides:side} are hostile."
fact.settings_changed:
  es: "{changes:settings}."
  en: "{changes:settings}."

fact.item_gained:
  es: "{who} obtiene {count} × {item.name}."
  en: "{who} gets {count} × {item.name}."
fact.item_gained.one:
  es: "{who} obtiene: {item.name}."
  en: "{who} gets: {item.name}."
fact.item_lost:
  es: A {who} le {left|queda|quedan} {left} × {name}.
  en: "{who} has {left} × {name} left."
fact.item_lost.copy:
  es: "{who} tiene una unidad menos de {name}: le {copies|queda|quedan} {copies}."
  en: "{who} has one {name} fewer, and {copies} left."
fact.item_lost.last:
  es: "{who} se queda sin {name}."
  en: "{who} has no {name} left."
fact.item_changed.stowed:
  es: "{who} guarda {item.name}."
  en: "{who} stows {item.name}."
fact.item_changed.readied:
  es: "{who} se equipa con {item.name}."
  en: "{who} readies {item.name}."
fact.item_changed.charges:
  es: "Cargas de {item.name}: {item.charges}."
  en: "Charges in {item.name}: {item.charges}."
fact.item_changed.shots:
  es: A {who} le {item.charges|queda|quedan} {item.charges} en {item.name}.
  en: "{who} has {item.charges} left in {item.name}."
fact.coins_changed.paid:
  es: "{who} paga {amount:money}."
  en: "{who} pays {amount:money}."
fact.coins_changed.received:
  es: "{who} recibe {amount:money}."
  en: "{who} receives {amount:money}."
fact.coins_changed.banked:
  es: "{who} pone {amount:money} a buen recaudo. Ahorros: {savings} mo."
  en: "{who} puts {amount:money} somewhere safe. Savings: {savings} gp."
fact.coins_changed.fetched:
  es: "{who} recoge {amount:money}. Ahorros: {savings} mo."
  en: "{who} fetches {amount:money}. Savings: {savings} gp."
fact.gems_changed.gained:
  es: "{who} recibe {count} {count|gema|gemas}."
  en: "{who} receives {count} {count|gem|gems}."
fact.gems_changed.lost:
  es: "{who} vende sus gemas ({count:size})."
  en: "{who} sells the gems ({count:size})."
fact.burden_changed:
  es: "{who} lleva {load} PC: *carga {burden:burden}*, movimiento {movement}."
  en: "{who} carries {load} load: *{burden:burden} burden*, movement {movement}."
fact.experience_gained:
  es: "{who} gana {amount} PX (+{bonus} %) y tiene {now}."
  en: "{who} earns {amount} XP (+{bonus}%) and has {now}."
fact.experience_gained.plain:
  es: "{who} gana {amount} PX y tiene {now}."
  en: "{who} earns {amount} XP and has {now}."
fact.experience_gained.level:
  es: "{who} gana {amount} PX (+{bonus} %) y tiene {now}: *puede subir de nivel*."
  en: "{who} earns {amount} XP (+{bonus}%) and has {now}: *enough for a level*."
fact.experience_gained.level.plain:
  es: "{who} gana {amount} PX y tiene {now}: *puede subir de nivel*."
  en: "{who} earns {amount} XP and has {now}: *enough for a level*."
fact.level_gained:
  es: "*{who} sube a nivel {level}.* Puntos de golpe: {throw} más, {maximum} en total."
  en: "*{who} reaches level {level}.* Hit points: {throw} more, {maximum} in all."
fact.style_chosen:
  es: "{who} aprende un estilo: {style:style}."
  en: "{who} learns a style: {style:style}."
fact.style_chosen.mastered:
  es: "{who} alcanza la *maestría*: {style:style}."
  en: "{who} becomes a *master*: {style:style}."
fact.spoils_found:
  es: "Botín: *{found:spoils}*."
  en: "Spoils: *{found:spoils}*."
fact.spoils_left.abandoned:
  es: El botín se queda atrás.
  en: The spoils are left behind.
fact.spoils_shared:
  es: "*Se reparte el botín* entre {among}."
  en: "*The spoils are shared* among {among}."

fact.tested.check:
  es: "{who}, chequeo de {subject:term}: {throw} contra {difficulty}: *{success:outcome}*."
  en: "{who}, {subject:term} check: {throw} against {difficulty}: *{success:outcome}*."
fact.tested.skill:
  es: "{who}, {subject:skill}: {throw} contra {difficulty}: *{success:outcome}*."
  en: "{who}, {subject:skill}: {throw} against {difficulty}: *{success:outcome}*."
fact.tested.save:
  es: "{who}, salvación contra {subject:danger}: {throw}, necesita {difficulty}: *{success:outcome}*."
  en: "{who}, save against {subject:danger}: {throw}, needing {difficulty}: *{success:outcome}*."
fact.tested.learning:
  es: "{who} estudia {subject}: {throw} contra {difficulty}: *{success:outcome}*."
  en: "{who} studies {subject}: {throw} against {difficulty}: *{success:outcome}*."
fact.tested_in_secret.check:
  es: "En secreto, {subject:term} de {who}: {throw} contra {difficulty}: *{success:outcome}*."
  en: "In secret, {subject:term} for {who}: {throw} against {difficulty}: *{success:outcome}*."
fact.tested_in_secret.skill:
  es: "En secreto, {who}, {subject:skill}: {throw} contra {difficulty}: *{success:outcome}*."
  en: "In secret, {who}, {subject:skill}: {throw} against {difficulty}: *{success:outcome}*."
fact.tested_in_secret.save:
  es: "En secreto, salvación de {who} contra {subject:danger}: {throw}, necesita {difficulty}: *{success:outcome}*."
  en: "In secret, a save for {who} against {subject:danger}: {throw}, needing {difficulty}: *{success:outcome}*."
fact.disguise_tested.noticed:
  es: "{observer:or_someone} se fija en {who}: {throw} contra {difficulty}: *descubre el disfraz*."
  en: "{observer:or_someone} looks at {who}: {throw} against {difficulty}: *sees through the disguise*."
fact.disguise_tested.fooled:
  es: "{observer:or_someone} se fija en {who}: {throw} contra {difficulty}: *no nota nada*."
  en: "{observer:or_someone} looks at {who}: {throw} against {difficulty}: *notices nothing*."
fact.skill_listed:
  es: "Habilidad nueva: *{name}* ({group:group})."
  en: "A new skill: *{name}* ({group:group})."
fact.skill_listed.removed:
  es: Se retira la habilidad {name}.
  en: The skill {name} is withdrawn.
fact.reacted.monsters.hostile:
  es: "Reacción {throw}: *hostil*. Se lanzan al ataque."
  en: "Reaction {throw}: *hostile*. They attack."
fact.reacted.monsters.wary:
  es: "Reacción {throw}: *a la expectativa*. Observan sin decidirse."
  en: "Reaction {throw}: *wary*. They watch and wait."
fact.reacted.monsters.friendly:
  es: "Reacción {throw}: *positiva*. No buscan pelea."
  en: "Reaction {throw}: *friendly*. They want no fight."
fact.reacted.people.hostile:
  es: "Reacción {throw}: *en contra*. Pondrá trabas al grupo."
  en: "Reaction {throw}: *opposed*. They will stand in the party's way."
fact.reacted.people.wary:
  es: "Reacción {throw}: *indiferente*. Aún no toma partido."
  en: "Reaction {throw}: *indifferent*. They take no side yet."
fact.reacted.people.friendly:
  es: "Reacción {throw}: *a favor*. Ayudará al grupo."
  en: "Reaction {throw}: *in favour*. They will help the party."
fact.morale_tested.stands:
  es: "Moral de {who}: {throw} contra {difficulty}: *{who|aguanta|aguantan}*."
  en: "Morale of {who}: {throw} against {difficulty}: *{who|stands|they stand}*."
fact.morale_tested.breaks:
  es: "Moral de {who}: {throw} contra {difficulty}: *{who|se viene|se vienen} abajo*."
  en: "Morale of {who}: {throw} against {difficulty}: *{who|breaks|they break}*."
fact.never_flees:
  es: "{who} nunca {who|huye|huyen}."
  en: "{who} never {who|flees|flee}."
fact.turning_rolled:
  es: "{who} alza su símbolo: {throw}. Dados de golpe: {pool}. *Expulsa a {turned} y destruye a {destroyed}.*"
  en: "{who} raises the holy symbol: {throw}. Hit dice: {pool}. *{turned} turned and {destroyed} destroyed.*"
fact.turning_rolled.turned:
  es: "{who} alza su símbolo: {throw}. Dados de golpe: {pool}. *Expulsa a {turned}.*"
  en: "{who} raises the holy symbol: {throw}. Hit dice: {pool}. *{turned} turned.*"
fact.turning_rolled.destroyed:
  es: "{who} alza su símbolo: {throw}. Dados de golpe: {pool}. *Destruye a {destroyed}.*"
  en: "{who} raises the holy symbol: {throw}. Hit dice: {pool}. *{destroyed} destroyed.*"
fact.turning_rolled.short:
  es: "{who} alza su símbolo: {throw}. Dados de golpe: {pool}. *No bastan para ninguno.*"
  en: "{who} raises the holy symbol: {throw}. Hit dice: {pool}. *Not enough for any of them.*"
fact.turning_rolled.failed:
  es: "{who} alza su símbolo: {throw}. *Los muertos no retroceden.*"
  en: "{who} raises the holy symbol: {throw}. *The dead do not give way.*"
fact.turning_missed:
  es: "Solo para el Árbitro: {who} necesitaba un {needed}."
  en: "For the referee alone: {who} needed {needed}."
fact.turning_missed.blank:
  es: "Solo para el Árbitro: al nivel de {who} no basta ninguna tirada."
  en: "For the referee alone: no roll would do at {who}'s level."
fact.searched:
  es: "{who} busca puertas secretas."
  en: "{who} searches for secret doors."
fact.secret_door_rolled.never:
  es: "{who} no descubre puertas secretas sin buscarlas."
  en: "{who} finds no secret door without searching."
fact.secret_door_rolled.search.found:
  es: "{who} saca {face:dice} y necesita {needed}: *si hay una puerta secreta, la encuentra*."
  en: "{who} rolls {face:dice}, needing {needed}: *finds a secret door, if there is one*."
fact.secret_door_rolled.search.missed:
  es: "{who} saca {face:dice} y necesita {needed}: no encuentra nada."
  en: "{who} rolls {face:dice}, needing {needed}: finds nothing."
fact.secret_door_rolled.passive.found:
  es: "Sin buscar, {who} saca {face:dice} y necesita {needed}: *si hay una puerta secreta, la nota*."
  en: "Not searching, {who} rolls {face:dice}, needing {needed}: *notices a secret door, if there is one*."
fact.secret_door_rolled.passive.missed:
  es: "Sin buscar, {who} saca {face:dice} y necesita {needed}: pasa de largo."
  en: "Not searching, {who} rolls {face:dice}, needing {needed}: walks on by."
fact.placed:
  es: "{who} se mueve."
  en: "{who} moves."

fact.fight_began:
  es: "*Empieza el combate.*"
  en: "*The fight begins.*"
fact.surprise_rolled.surprised:
  es: "{side:side} {face:dice}: *sorprendidos*."
  en: "{side:side} {face:dice}: *surprised*."
fact.surprise_rolled.alert:
  es: "{side:side} {face:dice}: alerta."
  en: "{side:side} {face:dice}: alert."
fact.initiative_rolled:
  es: "Iniciativa de {side:side}: {face:dice}."
  en: "Initiative for {side:side}: {face:dice}."
fact.round_began.surprise:
  es: "*Asalto de sorpresa:* {surprised:side} no pueden actuar."
  en: "*A round of surprise:* {surprised:side} cannot act."
fact.turn_began:
  es: "*Asalto {round}: {sides:side}.*"
  en: "*Round {round}: {sides:side}.*"
fact.turn_began.simultaneous:
  es: "*Asalto {round}: {sides:side}, a la vez.*"
  en: "*Round {round}: {sides:side}, at once.*"
fact.fight_ended:
  es: "*Termina el combate.*"
  en: "*The fight ends.*"
fact.attacked.hit:
  es: "{who} ataca{target:against} con {weapon}: {throw} contra CA {armour_class}: *impacta*."
  en: "{who} attacks{target:against} with {weapon}: {throw} against AC {armour_class}: *a hit*."
fact.attacked.critical:
  es: "{who} ataca{target:against} con {weapon}: {throw} contra CA {armour_class}: *¡crítico!*"
  en: "{who} attacks{target:against} with {weapon}: {throw} against AC {armour_class}: *a critical hit!*"
fact.attacked.miss:
  es: "{who} ataca{target:against} con {weapon}: {throw} contra CA {armour_class}: falla."
  en: "{who} attacks{target:against} with {weapon}: {throw} against AC {armour_class}: a miss."
fact.damage_rolled:
  es: Daño {throw}.
  en: Damage {throw}.
fact.damage_rolled.least:
  es: "Daño {throw}: el mínimo es {damage}."
  en: "Damage {throw}: the least is {damage}."
fact.damage_rolled.multiplied:
  es: "Daño {throw}, ×{multiplier}: *{damage}*."
  en: "Damage {throw}, ×{multiplier}: *{damage}*."
fact.guard_changed.on:
  es: "{who} lucha a la defensiva."
  en: "{who} fights defensively."
fact.guard_changed.off:
  es: "{who} baja la guardia."
  en: "{who} stops fighting defensively."
fact.threw:
  es: "{who} se queda sin {weapon} hasta que acabe el combate."
  en: "{who} has no {weapon} until the fight ends."
fact.amount_rolled.damage:
  es: "Daño ({formula}): {throw}."
  en: "Damage ({formula}): {throw}."
fact.amount_rolled.healing:
  es: "Curación ({formula}): {throw}."
  en: "Healing ({formula}): {throw}."
fact.hit_points_changed.hurt:
  es: "{who} pierde {amount} PG y queda en {now:minus}."
  en: "{who} loses {amount} HP, and is at {now:minus}."
fact.hit_points_changed.healed:
  es: "{who} recupera {amount} PG y tiene {now:minus}."
  en: "{who} regains {amount} HP, and has {now:minus}."
fact.hit_points_changed.corrected:
  es: "{who} pasa a tener {now:minus} PG."
  en: "{who} is set to {now:minus} HP."
fact.fainted:
  es: "*{who} cae inconsciente.*"
  en: "*{who} falls unconscious.*"
fact.hands_laid:
  es: "{who} impone las manos a {target}."
  en: "{who} lays hands on {target}."
fact.status_changed.active:
  es: "{who} vuelve a estar en juego."
  en: "{who} is back in play."
fact.status_changed.surrendered:
  es: "*{who} se rinde.*"
  en: "*{who} surrenders.*"
fact.status_changed.fled:
  es: "*{who} huye.*"
  en: "*{who} flees.*"
fact.status_changed.turned:
  es: "{who} huye del símbolo."
  en: "{who} flees from the symbol."
fact.status_changed.dead:
  es: "*{who} muere.*"
  en: "*{who} dies.*"
fact.concealed:
  es: "{who} se oculta."
  en: "{who} is hidden."
fact.revealed:
  es: "{who} se deja ver."
  en: "{who} comes into view."
fact.effect_began:
  es: "{who}: {effect:effect}."
  en: "{who}: {effect:effect}."
fact.effect_ended:
  es: Termina el efecto de {name} sobre {who}.
  en: "{name} ends for {who}."

fact.spell_learnt:
  es: "{who} añade *{spell.name}* a su libro."
  en: "{who} adds *{spell.name}* to the book."
fact.spell_eluded:
  es: "{who} podrá volver a intentarlo al subir de nivel."
  en: "{who} may try again at the next level."
fact.spells_prepared:
  es: "{who} prepara {spells:spells}."
  en: "{who} prepares {spells:spells}."
fact.spells_prepared.none:
  es: "{who} no lleva ningún conjuro preparado."
  en: "{who} has no spell prepared."
fact.spell_cast:
  es: "{who} lanza *{spell}*."
  en: "{who} casts *{spell}*."
fact.spell_cast.at:
  es: "{who} lanza *{spell}* sobre {targets}."
  en: "{who} casts *{spell}* on {targets}."
fact.spell_cast.item:
  es: "{who} usa *{item}*."
  en: "{who} uses *{item}*."
fact.spell_cast.item.at:
  es: "{who} usa *{item}* sobre {targets}."
  en: "{who} uses *{item}* on {targets}."
fact.curse_struck:
  es: "Solo para el Árbitro: {name} lleva una maldición, y obra al revés."
  en: "For the referee alone: {name} is cursed, and works backwards."
fact.research_began:
  es: "{who} dedica {project.days} {project.days|día|días} a *{project.name}*. Termina el {project.due:clock}."
  en: "{who} sets aside {project.days} {project.days|day|days} for *{project.name}*. Due: {project.due:clock}."
fact.research_rolled.enough:
  es: "Días necesarios: {throw}, ×{times} = {needed}. Ha dedicado {days} ({cost} mo): *basta*."
  en: "Days needed: {throw}, ×{times} = {needed}. Committed: {days} ({cost} gp): *enough*."
fact.research_rolled.enough.plain:
  es: "Días necesarios: {throw}. Ha dedicado {days} ({cost} mo): *basta*."
  en: "Days needed: {throw}. Committed: {days} ({cost} gp): *enough*."
fact.research_rolled.short:
  es: "Días necesarios: {throw}, ×{times} = {needed}. Ha dedicado {days} ({cost} mo): *no basta*."
  en: "Days needed: {throw}, ×{times} = {needed}. Committed: {days} ({cost} gp): *not enough*."
fact.research_rolled.short.plain:
  es: "Días necesarios: {throw}. Ha dedicado {days} ({cost} mo): *no basta*."
  en: "Days needed: {throw}. Committed: {days} ({cost} gp): *not enough*."
fact.curse_rolled.cursed:
  es: "Maldición {face:dice100}: *sale una versión maldita*."
  en: "Curse {face:dice100}: *a cursed version is made*."
fact.curse_rolled.clean:
  es: "Maldición {face:dice100}: ninguna."
  en: "Curse {face:dice100}: none."
fact.research_ended.delivered:
  es: "*{who} completa {name}.*"
  en: "*{who} completes {name}.*"
fact.research_ended.failed:
  es: "{who} fracasa en su investigación: {name}."
  en: "{who} does not achieve {name}."
fact.curse_laid:
  es: "Solo para el Árbitro: {name} lleva una maldición, y {who} no lo sabe."
  en: "For the referee alone: {name} is cursed, and {who} does not know."

fact.time_passed.turns:
  es: "{turns|Pasa|Pasan} {turns} {turns|turno|turnos}: *{clock:clock}*."
  en: "{turns} {turns|turn passes|turns pass}: *{clock:clock}*."
fact.time_passed.days:
  es: "{days|Pasa|Pasan} {days} {days|día|días}: *{clock:clock}*."
  en: "{days} {days|day passes|days pass}: *{clock:clock}*."
fact.clock_set:
  es: El reloj marca ahora *{clock:clock}*.
  en: The clock now reads *{clock:clock}*.
fact.light_lit:
  es: "{light.bearer} enciende {light.name}: durará {light.turns} {light.turns|turno|turnos}."
  en: "{light.bearer} lights {light.name}, good for {light.turns} {light.turns|turn|turns}."
fact.light_out:
  es: Se apaga la luz de {who} ({name}).
  en: The light of {who} goes out ({name}).
fact.light_out.last:
  es: Se apaga la luz de {who} ({name}). *No queda ninguna encendida.*
  en: The light of {who} goes out ({name}). *No other is burning.*
fact.darkness_set.dark:
  es: "*Reina la oscuridad:* solo se ve lo que alumbra una luz."
  en: "*It is dark:* only what a light falls on can be seen."
fact.darkness_set.lit:
  es: Hay luz suficiente para ver.
  en: There is light enough to see by.
fact.rested:
  es: "{who} {who|descansa|descansan}."
  en: "{who} {who|rests|rest}."
fact.wages_due.paid:
  es: "Paga de {retainer}: {gold} mo."
  en: "Wages of {retainer}: {gold} gp."
fact.wages_due.unpaid:
  es: "*{who} no puede pagar* {gold} mo a {retainer}."
  en: "*{who} cannot pay* {gold} gp to {retainer}."
fact.wandering_set.off:
  es: No se tira para ver si hay monstruos errantes.
  en: No rolls for wandering monsters.
fact.wandering_set.on:
  es: Se tira para ver si hay monstruos errantes.
  en: Wandering monsters are rolled for.
fact.wandering_set.table:
  es: Los monstruos errantes salen de «{table}».
  en: Wandering monsters come from “{table}”.
fact.wandering_rolled.quiet:
  es: "Errantes {face:dice}: nada."
  en: "Wanderers {face:dice}: nothing."
fact.wandering_rolled.something:
  es: "Errantes {face:dice}: *algo se acerca*."
  en: "Wanderers {face:dice}: *something comes*."
fact.wandering_rolled.met:
  es: "Errantes {face:dice}: *{wanderers.text}*."
  en: "Wanderers {face:dice}: *{wanderers.text}*."
fact.left_to_referee:
  es: "El Árbitro decide qué efecto tiene {spell}."
  en: "The referee decides what {spell} does."
fact.cannot_flee:
  es: "{who} no {who|puede|pueden} huir ni rendirse, y no {who|tira|tiran} moral."
  en: "{who} {who|is|are} helpless, and {who|rolls|roll} no morale."
fact.rest_broken:
  es: "*El descanso se interrumpe:* nadie recupera sus conjuros."
  en: "*The rest is broken:* nobody gets their spells back."
fact.wanderers_passed:
  es: "Los errantes pasan de largo: {text}."
  en: "The wanderers pass by: {text}."
fact.wanderers_passed.something:
  es: "Lo que se acercaba pasa de largo."
  en: "Whatever was coming passes by."
fact.item_changed.fuel:
  es: "{who} conserva {item.name}, con luz para {item.charges} {item.charges|turno|turnos}."
  en: "{who} keeps {item.name}, good for {item.charges} more {item.charges|turn|turns}."
fact.coins_changed.gave:
  es: "{who} entrega {handed:purse}."
  en: "{who} hands over {handed:purse}."
fact.coins_changed.was_given:
  es: "{who} recibe {handed:purse}."
  en: "{who} receives {handed:purse}."
fact.gems_changed.gave:
  es: "{who} entrega gemas ({count:size})."
  en: "{who} hands over gems ({count:size})."
gear.turns_left:
  es: "empezado, con luz para {item.charges} {item.charges|turno|turnos}"
  en: "part burnt, {item.charges} {item.charges|turn|turns} left"
