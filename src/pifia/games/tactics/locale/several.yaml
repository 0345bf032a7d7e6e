fact.moved.walked.several:
  es: "{who} avanzan."
  en: "{who} move on."
fact.joined.several:
  es: Llegan {who} ({side:side}).
  en: "{who} arrive ({side:side})."
fact.passed.several:
  es: "{who} pasan."
  en: "{who} pass."
