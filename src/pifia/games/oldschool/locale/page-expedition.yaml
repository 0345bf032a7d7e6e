page.marching: {es: Orden de marcha, en: Marching order}
page.marching.about:
  es: Al mover en grupo, quien va primero llega a la casilla y los demás se colocan detrás.
  en: In a move as a group, the first goes to the square and the rest fall in behind.
page.marching.forward: {es: "Adelantar a {name}", en: "Move {name} forward"}
page.marching.back: {es: "Atrasar a {name}", en: "Move {name} back"}
page.marching.none: {es: Marchar sin orden fijo, en: March in no fixed order}

page.wandering.here: {es: "Errantes en «{scene}»", en: "Wanderers in “{scene}”"}
page.wandering.as_campaign: {es: Los de la campaña, en: The campaign's}
page.wandering.safe: {es: "Ninguno: está a salvo", en: "None: it is safe"}

page.town: {es: Volver al pueblo, en: Return to town}
page.town.go: {es: Volver, en: Return}
page.town.nobody: {es: Elige quién vuelve., en: Choose who returns.}
page.town.days: {es: Días de descanso, en: Days of rest}
page.town.rations: {es: Reponer raciones, en: Rations up to}
page.town.torches: {es: Reponer antorchas, en: Torches up to}
page.town.oil: {es: Reponer aceite, en: Oil up to}
page.town.quivers: {es: Reponer munición, en: Restock ammunition}
page.town.scene: {es: Ir a la escena, en: Go to the scene}
page.town.share: {es: Repartir botín y experiencia, en: Share spoils and experience}
page.town.bank: {es: Guardar el oro que sobre, en: Bank the spare gold}
page.town.sell: {es: "Vender equipo ({count})", en: "Sell gear ({count})"}
page.town.after: {es: "Así quedarán: {until}", en: "How they will stand: {until}"}
page.town.hit_points: {es: "{hit_points} PG", en: "{hit_points} HP"}
page.town.savings: {es: "ahorros: {savings} mo", en: "savings: {savings} gp"}
page.town.carried: {es: "raciones: {rations}", en: "rations: {rations}"}
page.town.owed: {es: "se le deben {owed} mo", en: "is owed {owed} gp"}

page.prerequisite: {es: Requisito, en: Prerequisite}
page.prerequisite.add: {es: Poner un requisito, en: Set a prerequisite}
page.prerequisite.for: {es: "para investigar {spell}", en: "to research {spell}"}
page.prerequisite.for_any: {es: para investigar, en: for any research}
page.prerequisite.met: {es: Cumplido, en: Met}
page.prerequisite.drop: {es: "Retirar el requisito {name}", en: "Drop the prerequisite {name}"}

page.treasure.hoard: {es: Tirar un tesoro, en: Roll a hoard}
page.treasure.level: {es: Nivel de reto, en: Challenge level}
page.treasure.identify: {es: Identificar, en: Identify}
page.treasure.unidentified: {es: Sin identificar, en: Unidentified}
page.treasure.sip: {es: Dar un sorbo, en: Take a sip}
page.treasure.charge: {es: Poner una carga, en: Cast a charge into it}
page.treasure.other:
  es: Otra cosa, como «Daga de plata» o «Maza +1»
  en: Something else, such as “Silver dagger” or “Mace +1”
page.treasure.buy: {es: Comprar, en: Buy}
