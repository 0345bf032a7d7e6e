forecast.spent.spells:
  es: "{amount} conjuros"
  en: "{amount} spells"
forecast.spent.items:
  es: "{amount} pociones, pergaminos o cargas"
  en: "{amount} potions, scrolls or charges"
forecast.rounds:
  es: Dura {rounds} asaltos de media.
  en: It lasts {rounds} rounds on average.
forecast.draws:
  es: Un combate sin vencedor tras {rounds} asaltos queda en tablas.
  en: A fight with no winner after {rounds} rounds is a draw.
forecast.chart.rounds:
  es: Asaltos
  en: Rounds
field.round:
  es: Asalto
  en: Round
