# The forms that commands declare. `form.<tag>.<key>` is a form's own label for a field.
form.any.who:
  es: Quién
  en: Who
form.nobody:
  es: Nadie
  en: Nobody
form.no_party:
  es: Aún no hay personajes. Crea uno paso a paso, o al azar con un clic.
  en: There are no characters yet. Make one step by step, or at random in one click.
form.add:
  es: Añadir
  en: Add
form.accept:
  es: Aceptar
  en: OK
form.save_changes:
  es: Guardar
  en: Save
form.skill:
  es: Tiradas
  en: Rolls
form.skill.do:
  es: Tipo
  en: Kind
do.check:
  es: Chequeo
  en: Check
do.skill:
  es: Habilidad
  en: Skill
do.save:
  es: Salvación
  en: Save
form.skill.score:
  es: Característica
  en: Score
form.skill.skill:
  es: Habilidad
  en: Skill
form.skill.against:
  es: Contra
  en: Against
form.skill.damage:
  es: Daño si falla
  en: Damage on failing
form.skill.half:
  es: Mitad si se supera
  en: Half on a success
form.skill.roll:
  es: Tirar
  en: Roll
form.skill.odds_of:
  es: Tiran todos; la probabilidad es la de {name}
  en: Each rolls; the odds are those of {name}
form.reaction:
  es: Reacción
  en: Reaction
form.reaction.who:
  es: Suma su Carisma
  en: Whose Charisma counts
form.reaction.monsters:
  es: Monstruos
  en: Monsters
form.reaction.npcs:
  es: PNJ
  en: People
form.reaction.hostile:
  es: Probabilidad de que ataquen
  en: The chance that they attack
form.reaction.opposed:
  es: Probabilidad de que se opongan
  en: The chance that they are opposed
form.morale:
  es: Moral
  en: Morale
form.morale.nobody:
  es: No hay en escena monstruos ni séquito que puedan huir.
  en: No monsters or retainers in the scene could flee.
form.morale.cowardly:
  es: Cobardes, perdiendo y con salida
  en: Cowards, losing, with a way out
form.morale.setback:
  es: Tras un revés
  en: After a setback
form.morale.fanatical:
  es: Fanáticos
  en: Fanatics
form.morale.own:
  es: La moral de cada cual
  en: Each one's own morale
form.morale.surrender:
  es: Si fallan, se rinden
  en: On a failure they surrender
form.turn_undead.no_cleric:
  es: No hay ningún clérigo en el grupo.
  en: There is no cleric in the party.
form.turn_undead.no_undead:
  es: No hay muertos vivientes en escena. Se añaden en Combate.
  en: There are no undead in the scene. Add them under Fight.
form.search:
  es: Puertas secretas
  en: Secret doors
form.search.passing:
  es: Descubrirla al pasar
  en: Notice one in passing
form.track:
  es: Seguir rastros
  en: Track
form.track.harder:
  es: Más difícil
  en: Harder by
form.disguise:
  es: Disfraz
  en: Disguise
form.disguise.nobody:
  es: No hay ningún asesino en la campaña.
  en: There is no assassin in the campaign.
form.disguise.observer:
  es: Quién lo mira
  en: Observer
form.disguise.roll:
  es: ¿Lo descubre?
  en: Is it noticed?
form.award:
  es: Experiencia
  en: Experience
form.award.experience:
  es: PX a cada uno
  en: XP for each
form.award.grant:
  es: Conceder
  en: Award
form.research:
  es: Investigación mágica
  en: Magical research
form.research.stored:
  es: Conjuro
  en: Spell
form.research.text:
  es: Descripción
  en: Description
form.research.time:
  es: Días necesarios, en dados
  en: Days needed, as dice
form.research.may_curse:
  es: Puede salir maldito
  en: May be cursed
form.research.no_spell:
  es: "{who} no conoce ningún conjuro que guardar. Si aun así lo permites, escribe cuál."
  en: "{who} knows no spell to store. If you allow it anyway, write which."
form.research.begin:
  es: Pagar y empezar
  en: Pay and begin
form.learn:
  es: Aprender un conjuro
  en: Learn a spell
form.learn.spell:
  es: Un conjuro nuevo
  en: A new spell
form.learn.no_mage:
  es: No hay ningún mago en el grupo.
  en: There is no magic-user in the party.
form.prerequisite.spell:
  es: Para investigar (en blanco, cualquier cosa)
  en: To research (blank for anything)
form.level_up.to:
  es: "{name} sube a nivel {level}"
  en: "{name} reaches level {level}"
form.level_up.style:
  es: Estilo de lucha
  en: Fighting style
form.level_up.master:
  es: "Maestría: {style}"
  en: "Mastery: {style}"
form.level_up.learn:
  es: "Nuevo: {style}"
  en: "New: {style}"
form.level_up.roll:
  es: Tirar y subir
  en: Roll and advance
form.bank.saved:
  es: "Ahorros: {savings} mo"
  en: "Savings: {savings} gp"
form.bank.about:
  es: El oro que se deja a buen recaudo no pesa, pero hay que recogerlo para gastarlo.
  en: Gold left somewhere safe weighs nothing, but must be fetched to be spent.
form.bank.put_away:
  es: Guardar
  en: Put away
form.bank.fetch:
  es: Recoger
  en: Fetch
do.lay_on_hands:
  es: Imponer las manos
  en: Lay on hands
form.lay_on_hands.use:
  es: Usar
  en: Use
form.effect.save:
  es: A la salvación
  en: To save
form.effect.add:
  es: Añadir efecto
  en: Add effect
form.set_clock:
  es: Poner en hora
  en: Set the clock
form.serve.leader:
  es: Sirve a
  en: Serves
form.serve.wage:
  es: Oro al día
  en: Gold a day
form.serve.share:
  es: "% de una parte"
  en: "% of a share"
form.serve.load:
  es: PC que le dan
  en: Load handed over
form.group_attack:
  es: Ataque en grupo
  en: Group attack
form.group_attack.go:
  es: Atacar
  en: Attack
