forecast.spent.spells:
  es: "{amount} conjuros"
  en: "{amount} spells"
