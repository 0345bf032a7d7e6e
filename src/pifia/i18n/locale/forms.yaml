# The forms that commands declare. `form.<tag>.<key>` is a form's own label for a field.
form.end_evening:
  es: Terminar la sesión
  en: End the evening
form.end_evening.about:
  es: Cierra este capítulo de la crónica y redacta un resumen de lo que ha vivido el grupo. Podrás corregirlo, y la próxima sesión empezará con él.
  en: This closes a chapter of the chronicle and drafts a recap of what the party has been through. You can edit it, and the next evening opens on it.
form.end_evening.name:
  es: Título del capítulo (opcional)
  en: Title of the chapter (optional)
form.end_evening.draft:
  es: Redactar el resumen
  en: Draft the recap
form.whole_party:
  es: Todo el grupo
  en: The whole party
