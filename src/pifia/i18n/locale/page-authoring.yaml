page.cover:
  es: Portada
  en: Cover
page.cover.edit:
  es: Escribir la portada
  en: Write the cover
page.cover.none:
  es: Para compartir lo que has preparado, ponle una portada y expórtalo.
  en: To share what you have prepared, give it a cover and export it.
page.cover.description:
  es: Presentación
  en: Introduction
page.cover.description.about:
  es: El primer párrafo anuncia la aventura, así que no debe desvelar nada. El resto es para quien la dirige, y queda en el diario.
  en: The first paragraph announces the adventure, so it should give nothing away. The rest is for whoever runs it, and goes in the journal.
page.cover.with_the_party:
  es: Donde esté el grupo
  en: Wherever the party is
page.translate.into.en:
  es: Traducir al inglés
  en: Translate into English
page.translate.into.es:
  es: Traducir al español
  en: Translate into Spanish
page.translate.about:
  es: Cada texto se guarda al salir de su casilla. Lo que dejes en blanco queda igual. Un nombre se traduce una vez, y lo siguen los enlaces y los disparadores.
  en: Each text is saved as you leave its box. What you leave blank stays as it is. A name is translated once, and links and triggers follow it.
page.translate.count:
  es: "Traducidos: {done} de {all}"
  en: "Translated: {done} of {all}"
page.translate.pending:
  es: Solo lo que falta
  en: Only what is left
page.translate.back:
  es: Volver a la aventura
  en: Back to the adventure
page.translate.earlier:
  es: Partir de la traducción anterior
  en: Start from the earlier translation
page.translate.outdated:
  es: Este texto ha cambiado desde que lo tradujiste.
  en: This text has changed since you translated it.
page.maps.tool.exit:
  es: Salida
  en: Exit
page.maps.tool.entry:
  es: Entrada
  en: Way in
page.maps.how.exit:
  es: Toca la casilla que lleva a otra escena, o una salida para cambiarla.
  en: Tap the square that leads to another scene, or an exit to change it.
page.maps.how.entry:
  es: Toca la casilla donde aparecen los héroes si no llegan por una salida. Tócala otra vez para quitarla.
  en: Tap the square where the heroes appear if they come by no exit. Tap it again to remove it.
page.square.choose:
  es: Elegir la casilla
  en: Choose the square
page.square.tap:
  es: Toca su casilla
  en: Tap its square
page.square.any:
  es: Cualquier casilla
  en: Any square
page.room.treasure.add:
  es: Añadir un objeto
  en: Add an item
