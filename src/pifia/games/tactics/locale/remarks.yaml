# What is added to a question, so that it can be answered without looking anything up.
remark.order:
  es: "Solo los dados: después se añade {bonus}."
  en: "The dice alone: {bonus} is added afterwards."
remark.fortune:
  es: "Te {points|queda|quedan} {points}."
  en: "You have {points} left."
remark.fortune_and_odds:
  es: "Te {points|queda|quedan} {points}. Sale bien: {kept}\u00a0% si lo dejas, {again}\u00a0% si repites."
  en: "You have {points} left. It goes your way: {kept}% as it stands, {again}% if you roll again."
remark.fortune_and_damage:
  es: "Te {points|queda|quedan} {points}. Si lo dejas, {damage} de daño; si repites, más el {more} % de las veces y menos el {less} %."
  en: "You have {points} left. As it stands, {damage} damage; a new roll does more {more}% of the time, and less {less}%."
