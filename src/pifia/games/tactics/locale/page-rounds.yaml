page.when.round:
  es: Ronda
  en: Round
page.when.round.told:
  es: En la ronda {round}
  en: On round {round}
page.when.round_in.told:
  es: En la ronda {round} de un combate en {room}
  en: On round {round} of a fight in {room}
