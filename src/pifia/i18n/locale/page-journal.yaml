page.screen.journal:
  es: Diario
  en: Journal
page.journal.new:
  es: Página nueva
  en: New page
page.journal.search:
  es: Buscar en el diario
  en: Search the journal
page.journal.none:
  es: El diario está en blanco. Aquí van las cartas, la gente, los lugares y tus apuntes.
  en: The journal is blank. Letters, people, places and your own notes go here.
page.journal.not_found:
  es: Ninguna página dice eso.
  en: No page says that.
page.journal.text:
  es: Texto
  en: Text
page.journal.markup:
  es: Admite Markdown. [[Nombre]] enlaza con otra página.
  en: Markdown works here. [[Name]] links to another page.
page.journal.edit:
  es: Editar
  en: Edit
page.journal.show:
  es: Enseñar
  en: Show
page.journal.show_this:
  es: Enseñar «{name}»
  en: Show “{name}”
page.journal.unshow:
  es: Dejar de enseñar
  en: Stop showing
page.journal.all:
  es: Todos
  en: Everyone
page.journal.choose:
  es: Elige a quién se la enseñas.
  en: Choose who to show it to.
page.journal.by:
  es: De {name}
  en: By {name}
page.journal.read_by:
  es: "Enseñada a: {names}"
  en: "Shown to: {names}"
page.journal.everyone:
  es: La leen todos
  en: Everyone reads it
page.journal.shared:
  es: Compartida
  en: Shared
page.journal.unshown:
  es: Sin enseñar
  en: Not shown
page.journal.unshared:
  es: Solo tú y el máster
  en: Only you and the referee
page.journal.tear:
  es: Arrancarla
  en: Tear it out
page.journal.tear.about:
  es: La página desaparecerá de todos los diarios.
  en: The page will go from every journal.
page.whisper:
  es: Susurrar
  en: Whisper
page.whisper.send:
  es: Enviar
  en: Send
page.whisper.to:
  es: A quién
  en: To whom
page.whisper.also_to:
  es: Lo lee el máster, y además
  en: The referee reads it, and also
page.whisper.answer:
  es: Responder
  en: Answer
page.confidant:
  es: También lo ve
  en: Also seen by
page.confidant.nobody:
  es: Nadie
  en: Nobody
page.portrait:
  es: Retrato
  en: Portrait
page.portrait.of:
  es: Retrato de {who}
  en: Portrait of {who}
page.picture.choose:
  es: Elegir imagen
  en: Choose a picture
page.picture.camera:
  es: Hacer una foto
  en: Take a photo
page.picture.clear:
  es: Quitarla
  en: Remove it
page.picture.drop:
  es: O arrástrala aquí, o pégala.
  en: Or drop it here, or paste it.
page.picture.sending:
  es: Subiendo la imagen…
  en: Uploading the picture…
page.picture.wait:
  es: La imagen aún se está subiendo. Guarda cuando aparezca.
  en: The picture is still uploading. Save once it appears.
page.board_tool.point:
  es: Señalar o medir
  en: Point or measure
page.board_tool.point.how:
  es: Toca una casilla, o arrastra para medir.
  en: Tap a square, or drag to measure.
page.ping.referee:
  es: Máster
  en: Referee
page.ping.ruler:
  es: "{name}: {count} {count|casilla|casillas}"
  en: "{name}: {count} {count|square|squares}"
page.export.html:
  es: Crónica ilustrada del máster
  en: The referee's illustrated chronicle
page.export.html.about:
  es: Un solo archivo con los capítulos, el diario y sus imágenes, secretos incluidos.
  en: One file with the chapters, the journal and its pictures, secrets included.
page.export.players_html:
  es: Crónica ilustrada de los jugadores
  en: The players' illustrated chronicle
page.export.players_html.about:
  es: Lo mismo, con solo lo que sabe todo el grupo.
  en: The same, with only what the whole party knows.
