page.paste.about:
  es: Monstruos, tablas, equipo, tiradas o una hoja de cálculo con personajes, tal como vengan. Verás cómo queda antes de que cambie nada.
  en: Monsters, tables, gear, rolls or a spreadsheet of characters, just as they come. You will see the result before anything changes.
page.paste.box: {es: Pega aquí, en: Paste here}
page.paste.kind: {es: Leer como, en: Read as}
page.paste.kind.auto: {es: Lo que parezca, en: What it looks like}
page.paste.kind.sheets: {es: Fichas o monstruos, en: Sheets or monsters}
page.paste.kind.table: {es: Tabla aleatoria, en: Random table}
page.paste.kind.gear: {es: Equipo, en: Gear}
page.paste.kind.dice: {es: Tirada, en: Roll}
page.paste.encoding: {es: Codificación, en: Encoding}
page.paste.encoding.auto: {es: Deducirla, en: Work it out}
page.encoding.which:
  es: «{file}» no es Unicode. Elige el texto que se lee bien.
  en: “{file}” is not Unicode. Choose the text that reads right.
page.paste.who: {es: Para, en: For}
page.paste.confirm.sheets:
  es: Importar {count} {count|ficha|fichas}
  en: Import {count} {count|sheet|sheets}
page.paste.confirm.table: {es: Guardar la tabla, en: Save the table}
page.paste.confirm.gear:
  es: Dar a {name}
  en: Give to {name}
page.paste.confirm.dice: {es: Tirar, en: Roll}
page.paste.done.sheets:
  es: "{count} {count|ficha importada|fichas importadas}. Se puede deshacer."
  en: "{count} {count|sheet|sheets} imported. Undo takes it all back."
page.paste.done.table:
  es: La tabla «{name}» queda guardada. Se puede deshacer.
  en: The table “{name}” is saved. Undo takes it back.
page.paste.done.gear:
  es: "{name} ya lo lleva. Se puede deshacer."
  en: "{name} has it now. Undo takes it all back."
page.paste.done.dice: {es: La tirada está en la crónica., en: The roll is in the log.}
