kept.room:
  es: en esta escena ninguna sala llamada
  en: no room in this scene called
kept.trigger:
  es: en esta escena ningún disparador llamado
  en: no trigger in this scene called
fact.room_set:
  es: Se guarda la sala {room.number}, *{room.name}*.
  en: Room {room.number}, *{room.name}*, is saved.
fact.room_removed:
  es: Se borra la sala {number}, *{name}*.
  en: Room {number}, *{name}*, is removed.
fact.room_entered:
  es: El grupo entra en la sala {number}, *{name}*.
  en: The party enters room {number}, *{name}*.
fact.room_woken:
  es: Despiertan los monstruos de *{name}*.
  en: The monsters of *{name}* wake.
fact.room_looted:
  es: El tesoro de *{name}* pasa al botín.
  en: The treasure of *{name}* goes to the spoils.
fact.trigger_set:
  es: Se guarda el disparador *{trigger.name}*.
  en: The trigger *{trigger.name}* is saved.
fact.trigger_removed:
  es: Se borra el disparador *{name}*.
  en: The trigger *{name}* is removed.
fact.trigger_marked.armed:
  es: El disparador *{name}* vuelve a esperar su momento.
  en: The trigger *{name}* waits for its moment again.
fact.trigger_marked.asking:
  es: El disparador *{name}* espera tu decisión.
  en: The trigger *{name}* waits for you to decide.
fact.trigger_marked.fired:
  es: Salta el disparador *{name}*.
  en: The trigger *{name}* fires.
fact.trigger_marked.dismissed:
  es: Descartas el disparador *{name}*.
  en: You dismiss the trigger *{name}*.
fact.trigger_marked.refused:
  es: "El disparador *{name}* no ha podido saltar. {reason}"
  en: "The trigger *{name}* could not fire. {reason}"
fact.harm_rolled:
  es: "Daño para {who}: {outcome:thrown}."
  en: "Damage for {who}: {outcome:thrown}."
error.room_number_taken:
  es: El número {number} ya es de «{name}».
  en: “{name}” already has the number {number}.
error.room_has_trigger:
  es: El disparador «{trigger}» depende de «{name}». Cámbialo o bórralo antes.
  en: The trigger “{trigger}” depends on “{name}”. Change it or remove it first.
error.nothing_to_read:
  es: «{name}» no tiene texto para leer en voz alta.
  en: “{name}” has no text to read aloud.
error.nobody_to_wake:
  es: En «{name}» no queda nadie a quien despertar.
  en: There is nobody left to wake in “{name}”.
error.no_treasure:
  es: En «{name}» no queda tesoro.
  en: There is no treasure left in “{name}”.
error.unclear_coins:
  es: No está claro cuánto dinero es «{value}». Escribe un número entero y mo, mp o mc.
  en: It is not clear how much money “{value}” is. Write a whole number and gp, sp or cp.
error.one_condition:
  es: "Un disparador espera una sola cosa: una ronda, una sala, una caída o una puerta."
  en: "A trigger waits for just one thing: a round, a room, a fall or a door."
error.not_in_a_trigger:
  es: Un disparador no puede llevar «{value}».
  en: A trigger cannot hold “{value}”.
error.nobody_set_it_off:
  es: Ninguna figura ha hecho saltar este disparador, y una de sus órdenes es para quien lo hiciera.
  en: No figure set this trigger off, and one of its commands is for whoever did.
error.already_fired:
  es: «{name}» ya ha saltado. Ármalo de nuevo si quieres repetirlo.
  en: “{name}” has already fired. Arm it again if you want to repeat it.
error.trigger_not_waiting:
  es: «{name}» no espera ninguna decisión.
  en: “{name}” is not waiting for a decision.

field.room:
  es: Sala
  en: Room
field.read_aloud:
  es: Para leer en voz alta
  en: To read aloud
field.treasure:
  es: Tesoro
  en: Treasure
field.enters:
  es: Sala en la que se entra
  en: Room that is entered
field.out:
  es: Quién cae
  en: Who falls
field.ask:
  es: Preguntarme antes
  en: Ask me first
value.state.open:
  es: abierta
  en: open
value.state.closed:
  es: cerrada
  en: closed
value.state.locked:
  es: cerrada con llave
  en: locked
value.state.stuck:
  es: atascada
  en: stuck
value.state.sealed:
  es: sellada
  en: sealed
field.monsters:
  es: Monstruos
  en: Monsters
field.opens:
  es: Abre
  en: Opens
field.state:
  es: Estado
  en: State
field.when:
  es: Cuándo
  en: When
field.then:
  es: Entonces
  en: Then
error.room_is_empty:
  es: En «{name}» no hay monstruos.
  en: There are no monsters in “{name}”.
error.reserve_alone:
  es: Un grupo en reserva entra tal como se preparó. Nombra solo la reserva.
  en: A group in reserve comes in as it was prepared. Name only the reserve.
error.no_such_reserve:
  es: En esta escena no espera ninguna reserva llamada «{name}».
  en: No reserve called “{name}” waits in this scene.
error.levels_do_not_fit:
  es: Los tamaños de los niveles no suman lo que se ha enviado.
  en: The sizes of the levels do not add up to what was sent.
map.note.level:
  es: Nivel
  en: Level
map.note.monsters:
  es: "Monstruos:"
  en: "Monsters:"
map.note.treasure:
  es: "Tesoro:"
  en: "Treasure:"
field.files:
  es: Archivos
  en: Files
field.safe:
  es: En lugar seguro
  en: In a safe place
