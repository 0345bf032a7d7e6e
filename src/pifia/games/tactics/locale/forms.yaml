# The forms that commands declare. `form.<tag>.<key>` is a form's own label for a field.
form.add_spoils:
  es: Añadir oro
  en: Add gold
form.add_spoils.gold:
  es: Cantidad
  en: How many
form.give:
  es: Dar
  en: Give
form.give.to:
  es: A quién
  en: To whom
form.give.gold:
  es: Cantidad
  en: How many
form.give.spoils:
  es: El botín común
  en: The common spoils
