page.exploring:
  es: Explorando
  en: Exploring
page.surprise_round:
  es: Ronda de sorpresa
  en: Surprise round
page.surprise_for:
  es: "Ronda de sorpresa: {name}"
  en: "Surprise round: {name}"
page.gait.walk:
  es: Ir ahí
  en: Go there
page.gait.walk.about:
  es: Conserva la acción.
  en: It keeps the action.
page.belongings:
  es: Equipo
  en: Gear
page.unclaimed:
  es: El botín común
  en: The common spoils
page.wield:
  es: Empuñar
  en: Wield
page.identify:
  es: Identificar
  en: Identify
page.take:
  es: Coger
  en: Take
