page.screen.journey:
  es: Viaje
  en: Journey
page.journey.road:
  es: Camino
  en: Road
page.journey.spoils:
  es: Botín
  en: Spoils
page.journey.tables:
  es: Tablas
  en: Tables

page.travel:
  es: En camino
  en: On the road
page.travel.roll:
  es: Tirar un evento de viaje ({dice})
  en: Roll a travel event ({dice})
page.travel.table:
  es: Tabla
  en: Table
page.travel.no_tables:
  es: No hay tablas. Crea una en «Tablas» para tirar eventos.
  en: There are no tables. Make one under “Tables” to roll events.
page.travellers:
  es: Los viajeros
  en: The travellers
page.travellers.about:
  es: Pulsa a quien no deba hacer las pruebas.
  en: Press whoever should not make the checks.

page.party_checks:
  es: Pruebas de grupo
  en: Party checks
page.party_check:
  es: Prueba de grupo
  en: Party check
page.hazards.none:
  es: No hay peligros guardados. Pulsa «Otra prueba» para tirar una o guardarla.
  en: No hazards are kept. Press “Another check” to roll one or keep it.
page.hazard.other:
  es: Otra prueba
  en: Another check
page.hazard.asks:
  es: "{attribute} contra {target}"
  en: "{attribute} against {target}"
page.hazard.no_check:
  es: Sin prueba
  en: No check
page.hazard.attribute:
  es: Atributo
  en: Attribute
page.hazard.on_failure:
  es: A cada uno que falle
  en: To each who fails
page.hazard.on_all:
  es: A todos
  en: To everyone
page.hazard.roll:
  es: Que tiren todos
  en: Everyone rolls
page.hazard.keep:
  es: Guardarla como peligro, sin tirar
  en: Keep it as a hazard, without rolling
page.hazard.cue:
  es: En un evento de viaje, {cue} lanza el peligro que se llame así.
  en: In a travel event, {cue} springs the hazard so called.

page.spoils.about:
  es: Arrastra cada cosa a quien se la quede, o púlsala para elegir.
  en: Drag each thing to whoever keeps it, or press it to choose.
page.spoils.none:
  es: 'Aquí queda lo que aún no es de nadie: lo que llevaban los vencidos y lo que añadas.'
  en: 'Here lies what is nobody''s yet: what the beaten carried, and whatever you add.'
page.spoils.discard:
  es: Dejar atrás lo que sobra
  en: Leave the rest behind
page.spoils.clear:
  es: Retirar a los vencidos
  en: Clear away the beaten
page.gold_count:
  es: "{gold} de oro"
  en: "{gold} gold"
page.gold_of:
  es: "{owner}: {gold} de oro"
  en: "{owner}: {gold} gold"
page.gold.earn:
  es: Ganar
  en: Earn
page.gold.spend:
  es: Gastar
  en: Spend
page.give_to:
  es: Dárselo a
  en: Give it to
page.share_among:
  es: O repartirlo todo entre
  en: Or share it all among
