page.room.treasure.details:
  es: Tras un objeto puedes poner «(sin identificar)» o «(3 cargas, parece Varita de hueso)».
  en: After an item you can put “(unidentified)” or “(3 charges, looks like Bone wand)”.
page.wandering.uncued:
  es: Esta tabla no nombra ningún monstruo, así que solo dará un texto. Para que vengan, escribe sus filas como «{row}».
  en: This table names no monster, so it will only give a text. For them to come, write its rows like “{row}”.
