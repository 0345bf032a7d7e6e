page.screen.rebellion:
  es: Rebelión
  en: Rebellion
page.week:
  es: Semana {week}
  en: Week {week}
page.levies:
  es: Levas
  en: Levies
page.levies.wait:
  es: Las levas esperan la orden de la semana.
  en: The levies await the week's order.
page.levies.wait_many:
  es: Las levas esperan la orden {number} de {orders_per_week}.
  en: The levies await order {number} of {orders_per_week}.
page.cap:
  es: "Tope: {cap}"
  en: "Cap: {cap}"
page.goal_of:
  es: "Meta: {goal}"
  en: "Goal: {goal}"
page.order_roll:
  es: 2d6 + {bonus} de {pillar}
  en: 2d6 + {bonus} {pillar}
page.advised:
  es: Aconsejada
  en: Advised

page.continue:
  es: Continuar mi campaña
  en: Continue my campaign
page.adjust:
  es: Corregir la situación
  en: Correct how things stand
page.continue.about:
  es: Copia cómo están las cosas en vuestra campaña. La Fuerza militar no puede pasar de Tesorería + Suministro.
  en: Copy in how things stand in your campaign. Military is capped at Treasury + Supply.
page.continue.week:
  es: Semana
  en: Week
page.continue.levies:
  es: Levas
  en: Levies
page.continue.orders_per_week:
  es: Órdenes por semana
  en: Orders a week
page.continue.figures:
  es: Heridas, usos y oro de cada uno
  en: Everyone's wounds, uses and gold

page.annals:
  es: El curso de la rebelión
  en: The rebellion's course
page.annals.about:
  es: Los cuatro pilares según las semanas pasadas, con las misiones marcadas
  en: The four pillars over the weeks gone by, with the quests marked

page.adviser:
  es: El consejero
  en: The adviser
page.adviser.none:
  es: Dile adónde queréis llegar y en cuántas semanas. Te dará la probabilidad exacta y la mejor orden de cada semana.
  en: Tell it where you want to get, and in how many weeks. It gives the exact chance, and each week's best order.
page.adviser.chance:
  es: de llegar a {goal} para la semana {deadline}, con las mejores órdenes.
  en: of reaching {goal} by week {deadline}, with the best orders.
page.adviser.best:
  es: la mejor
  en: the best
page.adviser.cost:
  es: cuesta {points} {count|punto|puntos}
  en: costs {points} {count|point|points}
page.adviser.no_cost:
  es: casi igual
  en: much the same
page.adviser.curve:
  es: Probabilidad según las semanas de plazo
  en: Chance against the weeks allowed
page.adviser.share:
  es: Compartir con los jugadores
  en: Share with the players
page.adviser.shared:
  es: Compartido con los jugadores
  en: Shared with the players
page.the_goal:
  es: la meta
  en: the goal
page.set_goal:
  es: Fijar una meta
  en: Set a goal
page.goal.about:
  es: Basta con estar una vez en estos valores o por encima, los cuatro a la vez.
  en: It is enough to stand once at or over these, all four together.
page.goal.weeks:
  es: Semanas de plazo
  en: Weeks allowed

page.quests.none:
  es: Apunta aquí cada misión. Al acabarla darás o quitarás puntos a los pilares.
  en: Write each quest down here. When it ends, you give or take points on the pillars.
page.quest.ended:
  es: acabó en la semana {ended}
  en: ended in week {ended}
page.awards.no_goal:
  es: Mientras la rebelión tenga una meta por alcanzar, aquí verás cuánto la acerca cada punto.
  en: While the rebellion has a goal to reach, you will see here what each point does to it.
page.awards.goal:
  es: "Meta en {weeks} {weeks|semana|semanas}: {now} sin estos puntos, {after} con ellos."
  en: "The goal in {weeks} {weeks|week|weeks}: {now} without these points, {after} with them."
page.awards.less:
  es: Con uno menos
  en: With one less
page.awards.more:
  es: Con uno más
  en: With one more
page.fighters:
  es: "Fuerza militar {level}: unos {fighters} combatientes."
  en: "Military {level}: about {fighters} fighters."
page.fighters.edit:
  es: Combatientes por nivel
  en: Fighters for each level
page.fighters.level:
  es: Nivel {level}
  en: Level {level}
page.fighters.about:
  es: El reglamento solo da los del nivel 1. Los demás son nuestros, y no cambian ninguna tirada.
  en: The rulebook gives only those of level 1. The others are ours, and change no roll.

page.roster:
  es: La hueste
  en: The roster
page.roster.heroes:
  es: "{count} {count|héroe|héroes}"
  en: "{count} {count|hero|heroes}"
page.roster.soldiers:
  es: "{count} {count|soldado|soldados}"
  en: "{count} {count|soldier|soldiers}"
page.roster.levies:
  es: "{count} {count|leva|levas}"
  en: "{count} {count|levy|levies}"
page.muster:
  es: Reunir a la compañía
  en: Muster the company
page.muster.about:
  es: Aún no hay héroes. Puedes empezar con los cuatro héroes y los dos soldados del reglamento, con cifras de ejemplo que luego corriges en «Grupo».
  en: There are no heroes yet. You can start with the rulebook's four heroes and two soldiers, with example numbers to correct under Party.
page.continue.uses:
  es: '{name} (usos)'
  en: '{name} (uses)'
page.annals.none:
  es: Da la primera orden y aquí verás subir y bajar los pilares.
  en: Give the first order, and the pillars will rise and fall here.
page.errand.finance:
  es: Llenar las arcas como se pueda.
  en: Fill the coffers, one way or another.
page.errand.secure_routes:
  es: Que no falten el pan ni el agua.
  en: Keep bread and water coming.
page.errand.mobilise:
  es: Alistar gente y enseñarle a luchar.
  en: Enlist people and teach them to fight.
page.errand.consolidate:
  es: Ganarse al pueblo y a sus señores.
  en: Win over the people and their lords.

