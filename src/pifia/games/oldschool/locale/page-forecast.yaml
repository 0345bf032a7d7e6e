page.forecast.method:
  es: Se juega la escena tal como está, sobre su mapa, con conjuros, poderes y disparadores. Se cura a quien está a punto de caer, y los enemigos tiran moral al perder a la mitad de los suyos. Los héroes no huyen ni se guardan nada.
  en: The scene is played as it stands, on its map, with spells, powers and triggers. Whoever is nearly down is healed, and enemies test morale on losing half their number. The heroes neither flee nor hold anything back.
page.when.round:
  es: Asalto
  en: Round
page.when.round.told:
  es: En el asalto {round}
  en: On round {round}
page.when.round_in.told:
  es: En el asalto {round} de un combate en {room}
  en: On round {round} of a fight in {room}
