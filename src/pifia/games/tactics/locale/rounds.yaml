forecast.rounds:
  es: Dura {rounds} rondas de media.
  en: It lasts {rounds} rounds on average.
forecast.draws:
  es: Un combate sin vencedor tras {rounds} rondas queda en tablas.
  en: A fight with no winner after {rounds} rounds is a draw.
forecast.chart.rounds:
  es: Rondas
  en: Rounds
field.round:
  es: Ronda
  en: Round
