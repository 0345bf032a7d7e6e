fact.passed:
  es: "{who} pasa."
  en: "{who} passes."
