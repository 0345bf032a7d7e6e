page.screen.seats:
  es: Mesa
  en: Table
page.screen.sheet:
  es: Ficha
  en: Sheet
page.network:
  es: La red
  en: The network
page.network.who:
  es: Quién puede conectarse sin pasar por internet
  en: Who can reach the table without the internet
page.network.closed:
  es: Solo este ordenador
  en: This computer alone
page.network.open:
  es: La red local
  en: The local network
page.network.about:
  es: Ábrela a la red local para que los móviles de la misma wifi puedan entrar con su invitación.
  en: Open it to the local network so that phones on the same Wi-Fi can come in with their invitations.
page.network.none:
  es: Este ordenador no está en ninguna red, así que ningún móvil puede entrar. Conéctalo a la wifi antes de invitar.
  en: This computer is on no network, so no phone can come in. Connect it to the Wi-Fi before you invite anyone.
page.network.at:
  es: La mesa responde en {url}. Nadie entra sin invitación.
  en: The table answers at {url}. Nobody gets in without an invitation.
page.seats:
  es: Asientos
  en: Seats
page.seats.none:
  es: "Aún no hay nadie. Invita a cada jugador: le bastará con escanear un código."
  en: "Nobody is seated yet. Invite each player: all they do is scan a code."
page.seat.invite:
  es: Invitar a un jugador
  en: Invite a player
page.seat.invite_tv:
  es: Invitar a una tele
  en: Invite a TV
page.seat.tv_here:
  es: Abrir la tele aquí
  en: Open the TV here
page.seat.spectator:
  es: Solo mira
  en: Only watches
page.seat.look:
  es: Ver con sus ojos
  en: Look through their eyes
page.seat.new_link:
  es: Enlace nuevo
  en: New link
page.seat.revoke:
  es: Retirar el asiento de {name}
  en: Revoke {name}'s seat
page.seat.name:
  es: Nombre del jugador
  en: Player's name
page.seat.runs:
  es: Lleva a
  en: Runs
page.seat.others:
  es: Otras figuras
  en: Other figures
page.seat.make_link:
  es: Crear la invitación
  en: Make the invitation
page.grant.week:
  es: Puede dar la orden a las levas
  en: May give the levies their order
page.invitation:
  es: Invitación para {name}
  en: Invitation for {name}
page.invitation.qr:
  es: Código QR del enlace
  en: QR code of the link
page.invitation.link:
  es: Enlace
  en: Link
page.invitation.about:
  es: Solo se muestra ahora. Si se pierde, crea un enlace nuevo y el anterior dejará de valer.
  en: It is shown only now. If it is lost, make a new link, and the old one stops working.
page.invitation.closed:
  es: Ahora la mesa solo responde en este ordenador, así que ningún móvil puede entrar.
  en: For now the table answers only on this computer, so no phone can get in.
page.looking_as:
  es: Estás viendo la mesa como {name}.
  en: You are seeing the table as {name}.

page.secrecy:
  es: Lo que ven los jugadores
  en: What the players see
page.fog:
  es: El mapa
  en: The map
page.fog.on:
  es: Solo lo que han visto
  en: Only what they have seen
page.fog.off:
  es: Entero, sin niebla
  en: Whole, with no fog
page.enemy_stats:
  es: De los enemigos
  en: Of enemies
page.enemy_stats.hidden:
  es: Los dados y el resultado
  en: The dice and the outcome
page.enemy_stats.open:
  es: También cifras y probabilidades
  en: Numbers and odds too
page.secretly:
  es: "En secreto: los jugadores no sabrán de tus tiradas ni de tus notas"
  en: "In secret: the players will not hear your rolls or notes"
page.unheard:
  es: secreto
  en: secret
page.wounds.unhurt:
  es: Sin un rasguño
  en: Unhurt
page.wounds.hurt:
  es: Con heridas
  en: Hurt
page.wounds.badly_hurt:
  es: Con heridas graves
  en: Badly hurt
page.wounds.near_death:
  es: A punto de caer
  en: About to fall
page.wounds.out:
  es: Fuera de combate
  en: Out

page.board_tool.reveal:
  es: Despejar la niebla
  en: Clear the fog
page.board_tool.reveal.how:
  es: Arrastra sobre lo que quieras mostrar.
  en: Drag over what you want to show.
page.board_tool.hide:
  es: Cubrir de niebla
  en: Cover with fog
page.board_tool.hide.how:
  es: Arrastra sobre lo que deban olvidar.
  en: Drag over what they should forget.
page.board_tool.mark:
  es: Notas, trampas y puertas secretas
  en: Notes, traps and secret doors
page.board_tool.mark.how:
  es: Elige una casilla.
  en: Pick a square.
page.marker.square:
  es: Casilla
  en: Square
page.marker.note:
  es: Nota
  en: Note
page.marker.trap:
  es: Trampa
  en: Trap
page.marker.text:
  es: Texto
  en: Text
page.marker.add_note:
  es: Poner una nota
  en: Leave a note
page.marker.add_trap:
  es: Poner una trampa
  en: Set a trap
page.marker.reveal_door:
  es: Descubrir la puerta secreta
  en: Reveal the secret door
page.marker.reveal:
  es: Mostrarla
  en: Reveal it
page.marker.hide:
  es: Ocultarla
  en: Hide it
page.marker.edit:
  es: Editarla
  en: Edit it
page.marker.remove:
  es: Quitarla
  en: Remove it
page.invitation.open:
  es: Abrirla a la red local
  en: Open it to the local network
page.seat.curtain:
  es: El máster prepara la escena
  en: The referee is setting the scene
