page.no_referee:
  es: Sin máster
  en: No referee
page.no_referee.who:
  es: Quién dirige
  en: Who referees
page.no_referee.a_person:
  es: Dirijo yo
  en: I do
page.no_referee.pifia:
  es: Dirige Pifia
  en: Pifia does
page.no_referee.about:
  es: Pifia lee las salas, lleva a los monstruos y reparte el tesoro. Juegas con todo el grupo en esta pantalla, o invitas a otros desde «Mesa». Nadie ve los secretos.
  en: Pifia reads out the rooms, plays the monsters and hands out the treasure. You run the whole party on this screen, or invite others from “Table”. Nobody sees the secrets.
page.no_referee.on:
  es: Dirige Pifia. Esta pantalla lleva a todo el grupo, y solo ve lo que el grupo sabe.
  en: Pifia is the referee. This screen runs the whole party, and sees only what the party knows.
page.no_referee.hand_over:
  es: Que dirija Pifia
  en: Let Pifia referee
page.no_referee.take_back:
  es: Pasar a dirigir
  en: Take the referee’s seat
page.no_referee.take_back.warning:
  es: Esta pantalla mostrará los mapas enteros y todos los secretos de la aventura. Puedes devolverle el puesto a Pifia desde «Mesa».
  en: This screen will show the whole maps and all the adventure’s secrets. You can give the seat back to Pifia from “Table”.
page.no_referee.take_back.confirm:
  es: Ver los secretos y dirigir
  en: See the secrets and referee
page.wish.march:
  es: Ir juntos
  en: Keep together
page.no_referee.party:
  es: Acciones del grupo
  en: Party actions
page.no_referee.party.brief:
  es: Acciones
  en: Actions
page.wish.finish.confirm:
  es: Terminar aquí
  en: Finish here
page.no_referee.spoils:
  es: Botín ({count})
  en: Spoils ({count})
page.no_referee.who_takes:
  es: Elige quién se queda cada cosa.
  en: Choose who takes each thing.
page.wish.exit:
  es: Todo el grupo
  en: The whole party
page.wish.exit.far:
  es: El grupo irá hasta allí y cruzará, si nada lo detiene por el camino.
  en: The party will walk there and go through, unless something stops it on the way.
page.wish.end_turn:
  es: Terminar turno
  en: End turn
page.wish.end_turn.others:
  es: "El turno acaba para todo el grupo. Aún pueden actuar: {who}."
  en: "The turn ends for the whole party. These can still act: {who}."
page.wish.break_off:
  es: Dejar el combate
  en: Break off the fight
page.wish.next_room:
  es: Seguir adelante
  en: Go on
page.wish.talk:
  es: Hablar con {who}
  en: Talk to {who}
page.wish.attack:
  es: Atacar a {who}
  en: Attack {who}
page.wish.leave_spoils:
  es: Dejar el resto
  en: Leave the rest
page.wish.rest:
  es: Descansar
  en: Rest
page.wish.finish:
  es: Dar la aventura por terminada
  en: Call the adventure finished
page.wish.finish.about:
  es: Cobráis los objetivos cumplidos, y renunciáis a los demás.
  en: You are rewarded for the objectives that you have met, and give up the others.
page.ending.won:
  es: ¡Aventura superada!
  en: The adventure is won!
page.ending.won.about:
  es: Habéis hecho todo lo que vinisteis a hacer.
  en: You have done all that you came to do.
page.ending.left:
  es: Fin de la aventura
  en: The adventure is over
page.ending.left.about:
  es: El grupo vuelve a casa para contarlo.
  en: The party goes home to tell the tale.
page.ending.lost:
  es: El grupo ha caído
  en: The party has fallen
page.ending.lost.about:
  es: No queda nadie en pie, y aquí acaba la aventura.
  en: Nobody is left standing, and the adventure ends here.
page.ending.missed:
  es: "{count|Queda|Quedan} {count} {count|objetivo|objetivos} sin cumplir."
  en: "{count} {count|objective was|objectives were} not met."
page.ending.stay:
  es: Ver la mesa
  en: See the table
page.no_referee.read:
  es: Seguir
  en: Go on
page.room.safe:
  es: Aquí no entran errantes
  en: No wanderers come in here
