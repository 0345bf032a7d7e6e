error.wrong_encoding:
  es: El archivo no está en {encoding:encoding}. Elige otra codificación.
  en: The file is not in {encoding:encoding}. Choose another encoding.
encoding.utf_8: {es: UTF-8, en: UTF-8}
encoding.utf_16: {es: UTF-16, en: UTF-16}
encoding.utf_16_le: {es: UTF-16 LE, en: UTF-16 LE}
encoding.utf_16_be: {es: UTF-16 BE, en: UTF-16 BE}
encoding.cp1252: {es: Windows-1252, en: Windows-1252}
encoding.mac_roman: {es: Mac Roman, en: Mac Roman}
encoding.cp850: {es: MS-DOS 850, en: MS-DOS 850}
encoding.latin_1: {es: ISO 8859-1, en: ISO 8859-1}
remark.encoding:
  es: El archivo no es Unicode, y se ha leído como {encoding:encoding}. Si alguna letra sale mal, elige otra codificación.
  en: The file is not Unicode, and was read as {encoding:encoding}. If any letter is wrong, choose another encoding.
remark.encoding.flag:
  es: Un archivo no es Unicode, y se ha leído como {encoding:encoding}. Si alguna letra sale mal, usa --encoding mac_roman o --encoding cp850.
  en: A file is not Unicode, and was read as {encoding:encoding}. If any letter is wrong, use --encoding mac_roman or --encoding cp850.
error.choose_encoding:
  es: El archivo no es Unicode, y hay que elegir su codificación.
  en: The file is not Unicode, so its encoding must be chosen.
help.encoding:
  es: La codificación de los archivos que no son Unicode, como mac_roman o cp850; si no se indica, cp1252.
  en: The encoding of the files that are not Unicode, such as mac_roman or cp850; unless given, cp1252.
help.sheets.encoding:
  es: La codificación del texto, como cp1252, mac_roman o cp850; si no se indica, se deduce.
  en: The text's encoding, such as cp1252, mac_roman or cp850; unless given, it is worked out.
remark.skipped_entry:
  es: "No se importa un monstruo ({place}). {reason}"
  en: "A monster is left out ({place}). {reason}"
remark.only_a_name:
  es: "{name}: {items} no {items|está|están} en el catálogo. {items|Se lleva|Se llevan} solo de nombre, sin contar como arma ni armadura."
  en: "{name}: {items} {items|is|are} not in the catalogue. {items|It is|They are} carried by name only, as neither weapon nor armour."
remark.only_a_name.near:
  es: "{name}: «{item}» se lleva solo de nombre, sin contar como arma ni armadura. ¿Querías decir «{nearest}»?"
  en: "{name}: “{item}” is carried by name only, as neither weapon nor armour. Did you mean “{nearest}”?"
paste.taken.sheets: {es: Leído como fichas, en: Read as sheets}
paste.taken.monsters: {es: Leído como monstruos, en: Read as monsters}
paste.taken.table: {es: Leído como tabla aleatoria, en: Read as a random table}
paste.taken.gear: {es: Leído como equipo, en: Read as gear}
paste.taken.dice: {es: Leído como tirada, en: Read as a roll}
paste.table: {es: Tabla, en: Table}
error.paste_unknown:
  es: No parece una ficha, un monstruo, una tabla, equipo ni una tirada. Elige qué es en «Leer como».
  en: It does not look like a sheet, a monster, a table, gear or a roll. Choose what it is under “Read as”.
error.nobody_for_gear:
  es: No hay nadie a quien darle el equipo. Crea o importa antes un personaje.
  en: There is nobody to give the gear to. Make or import a character first.
field.encoding: {es: Codificación, en: Encoding}
value.kind.sheets: {es: fichas o monstruos, en: sheets or monsters}
value.kind.table: {es: tabla aleatoria, en: random table}
value.kind.gear: {es: equipo, en: gear}
value.kind.dice: {es: tirada, en: roll}
