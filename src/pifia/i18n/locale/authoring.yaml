fact.cover_set:
  es: Se guarda la portada de «{title}».
  en: The cover of “{title}” is saved.
fact.translated:
  es: Se guarda la traducción.
  en: The translation is saved.
fact.entry_set:
  es: Se marca la entrada del mapa.
  en: The map's way in is marked.
fact.entry_set.removed:
  es: Se quita la entrada del mapa.
  en: The map's way in is removed.
field.texts:
  es: Textos
  en: Texts

error.too_many_translations:
  es: Una campaña guarda como mucho {limit} traducciones, con {letters} letras entre todas.
  en: A campaign keeps at most {limit} translations, with {letters} letters in all.
error.same_translation:
  es: «{first}» y «{second}» se traducen igual, como «{name}». Cambia una de las dos traducciones.
  en: “{first}” and “{second}” are both translated as “{name}”. Change one of the two translations.
error.bad_translation:
  es: La aventura no se abre en el otro idioma. {reason}
  en: The adventure does not open in the other language. {reason}
error.bad_translation.treasure:
  es: El tesoro de «{name}» sería otro al traducirlo. Deja en blanco la traducción de sus objetos, o usa los nombres que les da Pifia.
  en: The treasure of “{name}” would change in translation. Leave its gear's translations blank, or use Pifia's own names for it.
error.unclear_detail:
  es: No se entiende «{value}». Tras un objeto, los paréntesis pueden decir «sin identificar», «3 cargas» o «parece Otra cosa».
  en: “{value}” is unclear. After a piece of gear, brackets may say “unidentified”, “3 charges” or “looks like Something else”.

adventure.part.title:
  es: Portada
  en: Cover
adventure.part.quests:
  es: Misiones
  en: Quests
adventure.part.pages:
  es: Páginas
  en: Pages
adventure.part.tables:
  es: Tablas
  en: Tables
adventure.part.homebrew:
  es: Creaciones propias
  en: Homebrew
adventure.part.hazards:
  es: Peligros
  en: Hazards
adventure.part.encounters:
  es: Encuentros
  en: Encounters
adventure.part.heroes:
  es: Héroes
  en: Heroes
adventure.part.opening:
  es: Comienzo
  en: Opening
