fact.sheet_edited.detailed:
  es: "Se corrige la hoja de {who}: {sheet:since.before}."
  en: "The sheet of {who} is corrected: {sheet:since.before}."

# Errors as a screen shows them, where nobody types a key
error.not_listed.shown:
  es: «{name}» no está en la lista de {kind:listing}.
  en: “{name}” is not in the list of {kind:listing}.

# The fields of commands and sheets, unless a form has a label under the same key
field.alignment:
  es: Alineamiento
  en: Alignment
field.allied:
  es: Aliados
  en: Allied
field.attacks:
  es: Ataques
  en: Attacks
field.coins:
  es: Monedas
  en: Coins
field.dark:
  es: A oscuras
  en: In the dark
field.difficulty:
  es: Dificultad
  en: Difficulty
field.feminine:
  es: En femenino
  en: Feminine wording
field.fuel:
  es: Consume
  en: Uses up
field.gold_a_day:
  es: Oro al día
  en: Gold a day
field.half:
  es: A la mitad
  en: Halved
field.harder:
  es: Más difícil
  en: Harder
field.hit_points:
  es: Puntos de golpe
  en: Hit points
field.languages:
  es: Idiomas
  en: Languages
field.leader:
  es: Al servicio de
  en: In the service of
field.level:
  es: Nivel
  en: Level
field.may_curse:
  es: Puede salir maldito
  en: May come out cursed
field.observer:
  es: Observador
  en: Observer
field.on:
  es: Activado
  en: Switched on
field.own_class:
  es: Clase propia
  en: Own class
field.own_race:
  es: Raza propia
  en: Own race
field.passive:
  es: Al pasar
  en: In passing
field.people:
  es: Son personas
  en: They are people
field.prepared:
  es: Conjuros preparados
  en: Prepared spells
field.price:
  es: Precio en cobre
  en: Price in copper
field.retainer:
  es: Ayudante
  en: Retainer
field.retainers:
  es: Séquito
  en: Retainers
field.save:
  es: Salvación
  en: Save
field.savings:
  es: Ahorros
  en: Savings
field.scores:
  es: Características
  en: Scores
field.share:
  es: Parte del botín
  en: Share of the spoils
field.shots:
  es: Disparos
  en: Shots
field.skills:
  es: Habilidades
  en: Skills
field.spellbook:
  es: Libro de conjuros
  en: Spellbook
field.spells:
  es: Conjuros
  en: Spells
field.spent:
  es: Conjuros gastados
  en: Spells spent
field.status:
  es: Estado
  en: Status
field.stowed:
  es: Sin equipar
  en: Stowed
field.styles:
  es: Estilos de lucha
  en: Fighting styles
field.surprised:
  es: Sorprendidos
  en: Surprised
field.surrender:
  es: Se rinde
  en: Surrenders
field.targets:
  es: Blancos
  en: Targets
field.task:
  es: Tarea
  en: Task
field.time:
  es: Duración
  en: Time
field.together:
  es: En grupo
  en: Together
field.trade:
  es: Oficio
  en: Trade
field.unaware:
  es: Desprevenido
  en: Unaware
field.wage:
  es: Paga
  en: Wage
field.way:
  es: Camino
  en: Path
field.workshop:
  es: Laboratorio o santuario
  en: Laboratory or shrine
field.commands:
  es: Órdenes
  en: Commands
field.into:
  es: Destino
  en: Destination

