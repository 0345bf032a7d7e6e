page.spoils.back:
  es: Volver al mapa
  en: Back to the map
page.pass:
  es: Pasar
  en: Pass
page.surroundings:
  es: Personas y salidas
  en: People and exits
