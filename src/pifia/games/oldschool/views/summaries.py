"""A sheet and a campaign as scripts and terminals get them."""

from pifia.games.oldschool.characters import blows
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.creation import warnings
from pifia.games.oldschool.exploration.clock import date
from pifia.games.oldschool.model import classes, load, scores
from pifia.games.oldschool.model.sheet import SCORES, Character
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import states_of
from pifia.games.oldschool.views import cards
from pifia.games.oldschool.views.scene import title
from pifia.i18n.narration import reason
from pifia.i18n.words import Words, signed
from pifia.views.queries import FigureQuery


def sheet_numbers(state: State, words: Words, figure: Figure) -> dict[str, object]:
    sheet, armour_class = figure.character, blows.armour_class(figure)
    slots = list(classes.slots(sheet).values()) or [[]]
    return {
        "name": sheet.name,
        "bonuses": {score: scores.bonus(sheet, score) for score in SCORES},
        "languages": scores.extra_languages(sheet),
        "followers": scores.most_followers(sheet),
        "max_spell_level": scores.highest_spell_level(sheet),
        "spells_per_level": scores.spells_per_level(sheet),
        **dict(zip(("slots", "arcane_slots"), slots, strict=False)),
        "skills": skills.skills(state, sheet),
        "load": load.load(sheet),
        "burden": load.burden(load.load(sheet)),
        "movement": load.movement(sheet),
        "armour_class": armour_class,
        "descending_armour_class": blows.descending(armour_class),
        "attack_bonus": classes.attack_bonus(sheet),
        "save": classes.saving_number(sheet),
        "experience_bonus": classes.experience_bonus(sheet),
        "warnings": [reason(words, each) for each in warnings.warnings(sheet)],
    }


def sheet_lines(state: State, words: Words, figure: Figure) -> list[str]:
    sheet, card = figure.character, cards.card(state, words, FigureQuery(figure.name))
    points = load.load(sheet)
    lines = [f"{sheet.name} · {title(words, sheet)}", ""]
    lines += [
        f"  {words.name('term', box.key):<14}{box.value:>2}  {signed(box.bonus)}  {box.gives}"
        for box in card.scores
    ]
    lines += ["", words("sheet.numbers", card=card, armour_class=blows.armour_class(figure))]
    lines += [f"  {arm.name}: {arm.text}" for arm in card.weapons]
    if card.casts:
        lines.append(f"{words('gain.slots')}: {cards.slots_text(words, sheet)}")
    if trained := [f"{each.name} {each.value}" for each in card.skills if each.trained]:
        lines.append(" · ".join(trained))
    burden, movement = load.burden(points), load.movement(sheet)
    lines += ["", words("sheet.load", points=points, burden=burden, movement=movement)]
    lines += [
        f"  {signed(each.value)} {each.label}" + f" ({each.detail})" * bool(each.detail)
        for each in card.load
    ]
    return [*lines, "", *card.traits, *(f"! {each}" for each in card.warnings)]


def summary(state: State) -> dict[str, object]:
    day, hour, minute = date(state.clock)
    acting = state.fight.acting if state.fight else ()
    return {
        "round": state.fight.round if state.fight else 1,
        "side": acting[0] if acting else None,
        "acting": list(acting),
        "day": day,
        "time": f"{hour:02}:{minute:02}",
        "figures": {figure.name: _standing(figure) for figure in state.figures.values()},
    }


def _standing(figure: Figure) -> dict[str, object]:
    sheet = figure.sheet
    standing: dict[str, object] = {
        "at": list(figure.at) if figure.at else None,
        "side": figure.side,
        "presence": figure.presence,
        "status": figure.status,
        "hit_points": figure.hit_points,
        "out": figure.hit_points <= 0 or figure.dead,
        "armour_class": blows.armour_class(figure),
        "conditions": [effect.name for effect in figure.effects],
        "states": states_of(figure),
        "gold": sheet.coins.gold,
    }
    if isinstance(sheet, Character):
        standing |= {"level": sheet.level, "experience": sheet.experience}
    return standing
