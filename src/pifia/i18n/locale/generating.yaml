help.dungeon:
  es: Genera una aventura, con sus mapas, su clave y su misión.
  en: Generate an adventure, with its maps, its key and its quest.
help.dungeon.levels:
  es: Niveles, de 1 a 10. Lo habitual son 3.
  en: Levels, from 1 to 10. The usual is 3.
help.dungeon.rooms:
  es: Salas en cada nivel, de 5 a 20. Lo habitual son 12.
  en: Rooms on each level, from 5 to 20. The usual is 12.
help.dungeon.theme:
  es: crypt, mine, temple, cistern o caves; en el juego táctico, también forest_road o keep.
  en: crypt, mine, temple, cistern or caves; in the tactics game, also forest_road or keep.
help.dungeon.risk:
  es: "El riesgo del combate final: easy, demanding, even o deadly."
  en: "The risk of the last fight: easy, demanding, even or deadly."
help.dungeon.seed:
  es: La misma semilla da la misma aventura.
  en: The same seed gives the same adventure.
help.dungeon.heroes:
  es: Incluye a los héroes del ejemplo, para jugarla enseguida.
  en: Include the demo's heroes, to play it at once.
help.dungeon.to:
  es: El archivo de la aventura. Es un zip, salvo que acabe en .yaml o .json.
  en: The adventure's file. It is a zip, unless it ends in .yaml or .json.
dungeon.written:
  es: "«{title}» está en {file}: {levels} {levels|nivel|niveles} y {rooms} salas, con la semilla {seed}."
  en: "“{title}” is in {file}: {levels} {levels|level|levels} and {rooms} rooms, from the seed {seed}."
error.no_such_generated_room:
  es: La aventura no tiene una sala {number} en el nivel {level}.
  en: The adventure has no room {number} on level {level}.
error.dungeon_has_changed:
  es: Se ha generado otra aventura desde entonces. Vuelve a cargar la página para ver esta.
  en: Another adventure has been generated since. Reload the page to get this one back.
error.dungeon_just_added:
  es: Esa aventura se acaba de añadir a la campaña.
  en: That adventure has just been added to the campaign.
dungeon.odds:
  es: Los héroes ganan el {wins} de {fights} combates simulados, y en el {falls} cae alguno.
  en: The heroes win {wins} of {fights} simulated fights, and lose someone in {falls}.
field.theme:
  es: Tema
  en: Theme
field.levels:
  es: Niveles
  en: Levels
field.rooms:
  es: Salas
  en: Rooms
field.risk:
  es: Riesgo
  en: Risk
field.again:
  es: Volver a tirar
  en: Roll again
help.no_referee:
  es: Dirige Pifia, y quien abre la campaña lleva al grupo.
  en: Pifia referees, and whoever opens the campaign runs the party.
