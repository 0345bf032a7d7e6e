field.power:
  es: Poder
  en: Power
