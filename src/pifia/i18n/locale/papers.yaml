where.cell:
  es: fila {cell.row}, columna {cell.column}
  en: row {cell.row}, column {cell.column}
where.line:
  es: línea {cell.row}
  en: line {cell.row}
where.value:
  es: «{value}»
  en: “{value}”

# Reading a spreadsheet
error.spreadsheet_too_large:
  es: La hoja supera el límite de {rows} filas por {columns} columnas.
  en: The spreadsheet is over the limit of {rows} rows by {columns} columns.
error.unzipped_too_large:
  es: Descomprimido, el archivo supera el límite de {megabytes} MB.
  en: Unzipped, the file is over the limit of {megabytes} MB.
error.bad_workbook:
  es: "No es una hoja de cálculo que se pueda leer: está dañada, tiene contraseña o es de otro tipo. Guárdala como xlsx, ods o CSV."
  en: "It is not a spreadsheet that can be read: it is damaged, has a password, or is of another kind. Save it as xlsx, ods or CSV."
error.no_workbook_reader:
  es: "El lector de hojas de cálculo no arranca en este ordenador ({reason}). Guarda la hoja como CSV."
  en: "The reader of spreadsheets does not start on this computer ({reason}). Save the sheet as CSV."
error.failed_formula:
  es: La fórmula de la fila {row}, columna {column} («{value}») no tiene resultado. Corrígela o escribe su valor.
  en: The formula in row {row}, column {column} (“{value}”) has no result. Mend it, or type its value.
error.broken_quotes:
  es: En la fila {line} hay unas comillas sin cerrar o fuera de sitio.
  en: Row {line} has a quotation mark that is unclosed or out of place.
error.cell_too_long:
  es: En la fila {line} hay una celda que supera el límite de {limit} caracteres.
  en: Row {line} has a cell over the limit of {limit} characters.
error.no_header:
  es: No hay encabezados conocidos. Hace falta una fila o una columna con Nombre, Fuerza, Inteligencia…
  en: There are no known headers. A row or a column with Name, Strength, Intelligence… is needed.
error.no_name_column:
  es: Falta el encabezado Nombre.
  en: The Name header is missing.
error.missing_columns:
  es: "{count|Falta el encabezado|Faltan los encabezados} {headers}."
  en: "{count|This header is|These headers are} missing: {headers}."
error.repeated_header:
  es: Significa lo mismo que «{first}». Deja solo uno de los dos.
  en: It means the same as “{first}”. Keep only one of the two.
error.beyond_the_headers:
  es: Queda más allá del último encabezado. Si una celda lleva el separador dentro, ponla entre comillas.
  en: It lies past the last header. If a cell has the separator in it, put that cell in quotation marks.
error.empty_cell:
  es: Está vacía, y este dato es obligatorio.
  en: It is empty, and this value is required.
error.no_characters:
  es: No hay ningún personaje debajo de los encabezados.
  en: There is no character under the headers.
error.not_in_content:
  es: «{name}» no está en el contenido de la campaña. Créalo, o pon sus dados entre paréntesis tras el nombre.
  en: “{name}” is not in the campaign's content. Make it there, or put its dice in brackets after the name.
error.not_in_content.near:
  es: «{name}» no está en el contenido de la campaña. ¿Querías decir «{nearest}»? Si es algo nuevo, créalo, o pon sus dados entre paréntesis tras el nombre.
  en: “{name}” is not in the campaign's content. Did you mean “{nearest}”? If it is new, make it there, or put its dice in brackets after the name.
error.other_games_sheets.tactics:
  es: Son fichas del juego táctico, y aquí hacen falta las de la vieja escuela.
  en: These are sheets of the tactics game, and old-school ones are needed here.
error.other_games_sheets.oldschool:
  es: Son fichas de la vieja escuela, y aquí hacen falta las del juego táctico.
  en: These are old-school sheets, and the tactics game's are needed here.
error.no_creature:
  es: "{name} tiene clase, y el bestiario solo guarda monstruos."
  en: "{name} has a class, and the bestiary keeps only monsters."
error.nameless_stat_line:
  es: "Falta el nombre delante, como en «Orco: DG 1; CA 6 [13]»."
  en: "The name in front is missing, as in “Orc: HD 1; AC 6 [13]”."
error.missing_stat.hit_dice:
  es: Faltan sus dados de golpe (DG).
  en: Its hit dice (HD) are missing.
error.missing_stat.armour_class:
  es: Falta su clase de armadura (CA).
  en: Its armour class (AC) is missing.
error.bad_armour_class:
  es: No es una clase de armadura. Escribe un número, o dos que sumen 19, como «6 [13]».
  en: It is not an armour class. Write one number, or two that add up to 19, such as “6 [13]”.
error.bad_skill:
  es: «{skill}» no se entiende como habilidad. Escríbela como «escalar 3».
  en: “{skill}” is not understood as a skill. Write it like “climb 3”.
remark.skipped_row:
  es: "Se descarta la fila {at}: «{text}»."
  en: "Row {at} is dropped: “{text}”."
remark.skipped_column:
  es: "Se descarta la columna {at}: «{text}»."
  en: "Column {at} is dropped: “{text}”."
remark.skipped_tab:
  es: Se descarta la pestaña «{tab}», que no tiene los encabezados de una ficha.
  en: The tab “{tab}” is dropped, since it lacks a sheet's headers.
remark.as_notes:
  es: "«{header}» no es un dato de la ficha: se guarda en las notas."
  en: "“{header}” is not part of a sheet: it is kept in the notes."
remark.as_notes.near:
  es: "«{header}» no es un dato de la ficha: se guarda en las notas. ¿Querías decir «{nearest}»?"
  en: "“{header}” is not part of a sheet: it is kept in the notes. Did you mean “{nearest}”?"
remark.as_notes.untitled:
  es: Las celdas sin encabezado se guardan en las notas.
  en: Cells with no header are kept in the notes.
remark.kept_as_note:
  es: "{name}: «{text}» dice más de lo que aplican las reglas, y se guarda en las notas."
  en: "{name}: “{text}” says more than the rules apply, and is kept in the notes."
remark.morale:
  es: "{name}: la moral «{value}» se guarda en las notas, porque cada juego la tira a su modo. Escribe «6+» para que aguante con 6 o más."
  en: "{name}: the morale “{value}” is kept in the notes, since games roll it differently. Write “6+” for it to stand on 6 or more."
remark.descending:
  es: "{name}: la CA {value} se lee como descendente, es decir, {ascending} ascendente."
  en: "{name}: AC {value} is read as descending, which is {ascending} ascending."
remark.armour_class:
  es: "{name}: con su equipo y su Destreza tiene CA {derived}, no {value}. La CA escrita se guarda en las notas; añade su armadura."
  en: "{name}: gear and Dexterity give AC {derived}, not {value}. The written AC is kept in the notes; add the armour."
remark.renamed:
  es: "Ya hay alguien llamado {name}: entra como {now}."
  en: "Someone is called {name} already: this one joins as {now}."
remark.replaced:
  es: "{name} sustituye a la criatura propia del mismo nombre."
  en: "{name} takes the place of your own creature of that name."
into.heroes:
  es: al grupo
  en: to the party
into.enemies:
  es: a los enemigos, en reserva
  en: to the enemies, in reserve
into.side:
  es: al bando {side}, en reserva
  en: to the side {side}, in reserve
into.bestiary:
  es: al bestiario
  en: to the bestiary
imported:
  es: Importados
  en: Imported
cell.true:
  es: sí
  en: "yes"

# Exports
error.over_a_campaign:
  es: Es una campaña, y Pifia nunca escribe encima de una. Elige otro nombre.
  en: It is a campaign, and Pifia never writes over one. Choose another name.
error.unknown_ending:
  es: El nombre debe acabar en {options:or}.
  en: The name must end in {options:or}.
error.no_players_version:
  es: Solo la crónica (.md) tiene versión para los jugadores.
  en: Only the chronicle (.md) has a version for the players.
error.not_an_export:
  es: No es una campaña exportada por Pifia como JSON.
  en: It is not a campaign that Pifia exported as JSON.
error.damaged_export:
  es: La copia está dañada o incompleta, y no se ha restaurado nada ({reason}).
  en: The export is damaged or cut short, and nothing was restored ({reason}).
exported:
  es: Guardado en {file}.
  en: Saved to {file}.
restored:
  es: Campaña restaurada en {file}.
  en: Campaign restored to {file}.
restored.seats:
  es: Los asientos siguen ahí, pero cada uno necesita un enlace nuevo.
  en: The seats are still there, but each needs a new link.
file.players:
  es: jugadores
  en: players
chronicle.referee:
  es: Crónica del máster, con sus secretos.
  en: The referee's chronicle, secrets included.
chronicle.players:
  es: Crónica de los jugadores.
  en: The players' chronicle.
chronicle.secret:
  es: secreto
  en: secret
help.sheets:
  es: Lee los personajes de una hoja de cálculo (CSV, TSV, xlsx u ods), o líneas de monstruos.
  en: Read the characters of a spreadsheet (CSV, TSV, xlsx or ods), or monsters' stat lines.
help.sheets.game:
  es: El juego; si no se indica, lo dicen los encabezados.
  en: The game; unless given, the headers tell.
help.sheets.into:
  es: Los añade a esa campaña.
  en: Add them to that campaign.
help.export:
  es: Exporta la campaña entera, su crónica o sus personajes.
  en: Export the whole campaign, its chronicle or its characters.
help.export.to:
  es: .json para todo, .md para la crónica, .csv para los personajes.
  en: .json for everything, .md for the chronicle, .csv for the characters.
help.export.players:
  es: La crónica sin secretos.
  en: The chronicle without its secrets.
help.export.separator:
  es: El separador del CSV; la coma si no se indica.
  en: The CSV's separator; a comma unless given.
help.restore:
  es: Crea una campaña a partir de su JSON, nunca encima de otro archivo.
  en: Make a campaign from its JSON, never over another file.

# On paper
paper.weapons:
  es: Armas
  en: Weapons
paper.items:
  es: Equipo
  en: Gear
paper.traits:
  es: Rasgos
  en: Traits
paper.notes:
  es: Notas
  en: Notes
paper.gold:
  es: Oro
  en: Gold
paper.uses:
  es: Usos
  en: Uses
paper.movement:
  es: Movimiento
  en: Movement
paper.screen:
  es: Pantalla del máster
  en: Referee's screen
paper.map:
  es: Mapa del máster · {width}×{height} casillas
  en: The referee's map · {width}×{height} squares
paper.players_map:
  es: Lo que conoce el grupo
  en: What the party knows
paper.key:
  es: Leyenda
  en: Key
paper.marker.note:
  es: "{text}"
  en: "{text}"
paper.marker.trap:
  es: "Trampa: {text}"
  en: "Trap: {text}"
screen.ruling:
  es: "◆ {ruling}: {reading}."
  en: "◆ {ruling}: {reading}."
