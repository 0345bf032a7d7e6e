page.desk.key:
  es: Clave
  en: Key
page.key.about:
  es: Numera las salas de esta escena y apunta qué hay en cada una. Su tarjeta se abrirá, solo para ti, cuando entre un héroe. Un disparador hace que algo ocurra por sí solo.
  en: Number this scene's rooms, and write down what each holds. Its card will open, for you alone, when a hero comes in. A trigger makes something happen by itself.
page.room.label:
  es: "{number}. {name}"
  en: "{number}. {name}"
page.room.numbered:
  es: Sala {number}
  en: Room {number}
page.room.new:
  es: Sala nueva
  en: New room
page.room.name:
  es: Nombre (lo verán si les muestras el texto)
  en: Name (they see it if you show them the text)
page.room.number:
  es: Número
  en: Number
page.room.private:
  es: Solo para ti
  en: For you alone
page.room.treasure.hint:
  es: 120 mo, 2 rubíes (50 mo), Daga
  en: 120 gp, 2 rubies (50 gp), Dagger
page.room.creature:
  es: Criatura
  en: Creature
page.room.count:
  es: Cuántas
  en: How many
page.room.add_monsters:
  es: Monstruos
  en: Monsters
page.room.monsters:
  es: "{count} {count|monstruo|monstruos}"
  en: "{count} {count|monster|monsters}"
page.room.entered:
  es: Ya han entrado
  en: Already entered
page.room.draw:
  es: Arrastra sobre el mapa, o toca dos esquinas opuestas.
  en: Drag over the map, or tap two opposite corners.
page.room.redraw:
  es: Trazarla de nuevo
  en: Draw it again
page.room.empty:
  es: No queda nada apuntado en esta sala.
  en: Nothing is left in this room's notes.
page.room.close:
  es: Cerrar la tarjeta
  en: Close the card
page.room.enter:
  es: Entran
  en: They go in
page.room.show:
  es: Mostrar
  en: Show
page.room.wake:
  es: Despertar
  en: Wake
page.room.loot:
  es: Al botín
  en: To the spoils
page.room.method:
  es: El grupo entra tal como está ahora, y solo se enfrenta a los monstruos de esta sala.
  en: The party comes in as it is now, and faces only this room's monsters.
page.trigger:
  es: Disparador
  en: Trigger
page.trigger.new:
  es: Disparador nuevo
  en: New trigger
page.trigger.fire:
  es: Que ocurra
  en: Let it happen
page.trigger.fire_now:
  es: Que ocurra ya
  en: Fire it now
page.trigger.retry:
  es: Reintentar
  en: Try again
page.trigger.dismiss:
  es: Descartar
  en: Dismiss
page.trigger.arm:
  es: Armar de nuevo
  en: Arm it again
page.trigger.status.due:
  es: a punto
  en: due
page.trigger.status.asking:
  es: te espera
  en: waiting for you
page.trigger.status.refused:
  es: rechazado
  en: refused
page.trigger.status.fired:
  es: ya saltó
  en: fired
page.trigger.status.dismissed:
  es: descartado
  en: dismissed
page.when.enters:
  es: Entran
  en: They enter
page.when.out:
  es: Alguien cae
  en: Someone falls
page.when.opens:
  es: Puerta abierta
  en: A door opens
page.when.fight_in:
  es: Si se combate en
  en: If the fight is in
page.when.anywhere:
  es: Cualquier sitio
  en: Anywhere
page.when.enters.told:
  es: Al entrar en {room}
  en: On entering {room}
page.when.out.told:
  es: Cuando caiga {out}
  en: When {out} falls
page.when.opens.told:
  es: Al abrirse la puerta de {place}
  en: When the door at {place} opens
page.step.more:
  es: Y además
  en: And also
page.step.other:
  es: Otra orden
  en: Another command
page.step.remove:
  es: Quitar el paso {number}
  en: Remove step {number}
page.step.bring_in:
  es: Refuerzos
  en: Reinforcements
page.step.bring_in.told:
  es: llega {sheet} ×{count}
  en: bring in {sheet} ×{count}
page.step.where:
  es: Dónde
  en: Where
page.step.unseen:
  es: Fuera de la vista
  en: Out of sight
page.step.reserve:
  es: Llamar a una reserva
  en: Call a reserve
page.step.reserve.told:
  es: entra la reserva {reserve}
  en: bring in the reserve {reserve}
page.step.wake_room:
  es: Despertar una sala
  en: Wake a room
page.step.wake_room.told:
  es: despierta {room}
  en: wake {room}
page.step.roll_damage:
  es: Daño
  en: Damage
page.step.roll_damage.told:
  es: "{formula} de daño para {who}"
  en: "{formula} damage to {who}"
page.step.dice:
  es: Dados o cantidad
  en: Dice or amount
page.step.victim:
  es: Para
  en: To
page.step.who:
  es: quien lo provoque
  en: whoever sets it off
page.step.all:
  es: cada héroe presente
  en: each hero present
page.step.set_door:
  es: Puerta
  en: Door
page.step.set_door.told:
  es: la puerta de {place} queda {state}
  en: the door at {place} is left {state}
page.step.door.open:
  es: Abierta
  en: Open
page.step.door.closed:
  es: Cerrada
  en: Closed
page.step.door.locked:
  es: Cerrada con llave
  en: Locked
page.step.door.stuck:
  es: Atascada
  en: Stuck
page.step.door.sealed:
  es: Sellada
  en: Sealed
page.step.reveal:
  es: Revelar
  en: Reveal
page.step.reveal.told:
  es: se revela lo oculto en {place}
  en: reveal what is hidden at {place}
page.step.hidden:
  es: Lo oculto en
  en: What is hidden at
page.step.show:
  es: Mostrar una página
  en: Show a page
page.step.show.told:
  es: se muestra «{page}»
  en: show “{page}”
page.step.show_room:
  es: Mostrar una sala
  en: Show a room
page.step.show_room.told:
  es: se muestra el texto de {room}
  en: show the text of {room}
page.step.note:
  es: Nota
  en: Note
page.step.note.told:
  es: «{text}»
  en: "“{text}”"
page.step.only_me:
  es: Solo para mí
  en: For me alone
page.levels:
  es: "{count} {count|nivel|niveles}"
  en: "{count} {count|level|levels}"
page.levels.about:
  es: Ordénalos de arriba abajo. Cada uno será una escena, y sus escaleras de bajada llevarán al siguiente.
  en: Put them in order from the top down. Each becomes a scene, and its stairs down lead to the next.
page.levels.no_stairs:
  es: No tiene escalera de bajada. Podrás unirlo al siguiente con una salida.
  en: It has no stairs down. You can join it to the next with an exit later.
page.levels.raise:
  es: Subir {name}
  en: Move {name} up
page.levels.make:
  es: Crear las escenas
  en: Make the scenes
page.levels.make_one:
  es: Crear la escena
  en: Make the scene
page.levels.new_scene:
  es: Será una escena nueva. La de ahora queda como está, con quien haya en ella.
  en: It becomes a new scene. This one stays as it is, with whoever is in it.
page.trigger.status.armed:
  es: armado
  en: armed
