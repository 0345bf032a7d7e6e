field.answers:
  es: Respuestas
  en: Answers
field.command:
  es: Orden
  en: Command
field.given:
  es: Datos
  en: Given values
