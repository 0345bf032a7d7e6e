fact.joined.scene.several:
  es: Entran *{who}* ({side:side}).
  en: "*{who}* enter ({side:side})."
fact.side_changed.several:
  es: "{who} cambian de bando: {side:side}."
  en: "{who} go over to {side:side}."
fact.effect_began.several:
  es: "{who}: {effect:effect}."
  en: "{who}: {effect:effect}."
fact.effect_began.veiled.several:
  es: "{who}: {effect:seen_effect}."
  en: "{who}: {effect:seen_effect}."
fact.effect_ended.several:
  es: Termina el efecto de {name} sobre {who}.
  en: "{name} ends for {who}."
fact.steel_drawn.several:
  es: "{who} toman las armas. Su bando: {side:side}."
  en: "{who} draw steel, and join this side: {side:side}."
fact.status_changed.turned.several:
  es: "{who} huyen del símbolo."
  en: "{who} flee from the symbol."
fact.unaffected.veiled.several:
  es: "{name} no afecta a {who}."
  en: "{name} does not work on {who}."
