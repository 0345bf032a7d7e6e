no_referee.wary.mood:
  es: A la expectativa
  en: Wary
no_referee.friendly.mood:
  es: En paz
  en: Friendly
no_referee.wary.met:
  es: "{count|Os observa|Os observan} sin atacar. {count|Guarda|Guardan} lo suyo, y no conviene acercarse."
  en: "{count|It watches|They watch} you and {count|guards its|guard their} own. Do not come too close."
no_referee.friendly.met:
  es: "No {count|busca|buscan} pelea, y os {count|deja|dejan} pasar."
  en: "{count|It wants|They want} no fight, and {count|lets|let} you pass."
no_referee.unidentified:
  es: Sin identificar. En el pueblo os dirán qué es.
  en: Unidentified. Someone in town will tell you what it is.
error.already_acted.too_strong:
  es: "En este asalto, {who} ya solo puede seguir atacando a enemigos de 1 dado de golpe o menos."
  en: "For the rest of this round, {who} can only attack foes of 1 hit die or less."
