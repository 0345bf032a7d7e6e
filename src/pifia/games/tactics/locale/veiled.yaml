# The same facts, for players who may not know a figure's numbers or where it came from.
fact.initiative_rolled.veiled:
  es: "{side:side} {throw}."
  en: "{side:side} {throw}."
fact.moved.veiled:
  es: "{who} se mueve."
  en: "{who} moves."
fact.placed.veiled:
  es: Aparece {who}.
  en: "{who} appears."
fact.checked.success.veiled:
  es: "{who}, en {why:ask}: {throw}: *éxito*."
  en: "{who}, for {why:ask}: {throw}: *success*."
fact.checked.failure.veiled:
  es: "{who}, en {why:ask}: {throw}: *fallo*."
  en: "{who}, for {why:ask}: {throw}: *failure*."
fact.contested.attack_won.veiled:
  es: "{who} {throw} contra {rival} {rival_throw}: *impacta*{verdict:verdict_seen}."
  en: "{who} {throw} against {rival} {rival_throw}: *a hit*{verdict:verdict_seen}."
fact.contested.attack_lost.veiled:
  es: "{who} {throw} contra {rival} {rival_throw}: *falla*{verdict:verdict_seen}."
  en: "{who} {throw} against {rival} {rival_throw}: *a miss*{verdict:verdict_seen}."
fact.contested.disengage_won.veiled:
  es: "{who} intenta destrabarse: {throw} contra {rival} {rival_throw}: *gana*{verdict:verdict_seen}."
  en: "{who} tries to disengage: {throw} against {rival} {rival_throw}: *won*{verdict:verdict_seen}."
fact.contested.disengage_lost.veiled:
  es: "{who} intenta destrabarse: {throw} contra {rival} {rival_throw}: *pierde*{verdict:verdict_seen}."
  en: "{who} tries to disengage: {throw} against {rival} {rival_throw}: *lost*{verdict:verdict_seen}."
fact.rerolled.veiled:
  es: "{who} gasta Fortuna y repite."
  en: "{who} spends Fortune and rolls again."
fact.fortune_save.veiled:
  es: "{who} gasta Fortuna y saca {face:dice}: *el daño se anula*."
  en: "{who} spends Fortune and rolls {face:dice}: *the damage is cancelled*."
fact.fortune_save.failed.veiled:
  es: "{who} gasta Fortuna y saca {face:dice}: no basta."
  en: "{who} spends Fortune and rolls {face:dice}: not enough."
fact.shield_rolled.blocked.veiled:
  es: "Escudo de {who}: {face:dice}: *bloquea*."
  en: "{who}'s shield: {face:dice}: *blocked*."
fact.shield_rolled.missed.veiled:
  es: "Escudo de {who}: {face:dice}: no bloquea."
  en: "{who}'s shield: {face:dice}: no block."
fact.damage_rolled.rolled.veiled:
  es: "{faces:dice}: *{damage} de daño*."
  en: "{faces:dice}: *{damage} damage*."
fact.damage_rolled.rolled_extra.veiled:
  es: "{faces:dice}: *{damage} de daño*."
  en: "{faces:dice}: *{damage} damage*."
fact.damage_rolled.veiled:
  es: "*{damage} de daño*."
  en: "*{damage} damage*."
fact.wounded.veiled:
  es: "{who} acusa el golpe."
  en: "{who} is hurt."
fact.wounded.out.veiled:
  es: "{who} *queda fuera de combate*."
  en: "{who} *is out*."
fact.healed.veiled:
  es: "{who} se repone."
  en: "{who} recovers."
fact.break_rolled.breaks.veiled:
  es: "{face:dice}: *{weapon} se rompe*."
  en: "{face:dice}: *{weapon} breaks*."
fact.break_rolled.holds.veiled:
  es: "{face:dice}: {weapon} no se rompe."
  en: "{face:dice}: {weapon} holds."
fact.effect_began.veiled:
  es: "{who}: *{effect:active_seen}*."
  en: "{who}: *{effect:active_seen}*."
fact.effect_ended.veiled:
  es: "Termina para {who}: {effect:active_seen}."
  en: "It ends for {who}: {effect:active_seen}."
fact.handed.looted.veiled:
  es: "{who} llevaba *{what:belongings}*."
  en: "{who} carried *{what:belongings}*."
fact.handed.veiled:
  es: "De {who} a otras manos: {what:belongings}."
  en: "From {who} to other hands: {what:belongings}."
fact.handed.taken.veiled:
  es: "{to} se lleva {what:belongings}."
  en: "{to} takes {what:belongings}."
effect.something:
  es: un efecto
  en: an effect
