page.room.treasure.details:
  es: Tras un objeto puedes poner «(sin identificar)» o «(3 cargas, parece Varita de hueso)».
  en: After an item you can put “(unidentified)” or “(3 charges, looks like Bone wand)”.
