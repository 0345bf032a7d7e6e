page.forecast.method:
  es: Todos alcanzan a todos, con su primera arma. Los conjuros de daño caen sobre un solo blanco, los de curación sobre quien está a punto de caer, y los demás no se cuentan. Los enemigos tiran moral al perder la mitad.
  en: Everyone can reach everyone, with their first weapon. Damaging spells fall on one target, healing ones on whoever is nearly down, and the rest are left out. Enemies test morale on losing half their number.
