fact.party_asked:
  es: "El grupo quiere {wish:wish}."
  en: "The party wants to {wish:wish}."
wish.march:
  es: avanzar junto
  en: move together
wish.exit:
  es: tomar una salida
  en: take an exit
wish.next_room:
  es: pasar a la siguiente sala
  en: go on to the next room
wish.talk:
  es: hablar con alguien
  en: talk to someone
wish.attack:
  es: atacar a alguien
  en: attack someone
wish.rest:
  es: descansar
  en: rest
wish.town:
  es: volver al pueblo
  en: go back to town
wish.wait:
  es: esperar
  en: wait
wish.break_off:
  es: dejar el combate
  en: break off the fight
wish.end_turn:
  es: terminar su turno
  en: end its turn
wish.leave_spoils:
  es: dejar el resto del botín
  en: leave the rest of the spoils
wish.finish:
  es: dar la aventura por terminada
  en: call the adventure finished
no_referee.host:
  es: Grupo
  en: Party
no_referee.last_action:
  es: lo último que hizo el grupo
  en: the last thing that the party did
no_referee.last_fight:
  es: todo el último combate
  en: the whole of the last fight
no_referee.waiting_action:
  es: la acción que espera respuesta
  en: the action that waits for an answer
error.no_party_to_play:
  es: Pifia no puede dirigir una campaña sin héroes. Añade antes el grupo.
  en: Pifia cannot referee a campaign with no heroes. Add the party first.
error.cannot_ask_now:
  es: El grupo no puede hacer eso ahora.
  en: The party cannot do that now.
error.no_known_way:
  es: El grupo no conoce ningún camino hasta allí.
  en: The party knows no way there.
error.way_out_of_the_adventure:
  es: Por aquí se sale de la aventura. Para descansar o darla por terminada, pulsa «Acciones del grupo».
  en: This way leaves the adventure. To rest or to call it finished, press “Party actions”.
field.wish:
  es: Petición
  en: Request
