"""The old-school game on paper: a sheet, and the referee's screen."""

from itertools import pairwise

from msgspec.structs import replace

from pifia.games.oldschool.characters import blows
from pifia.games.oldschool.characters.checks import DIFFICULTY
from pifia.games.oldschool.checks.skills import DISGUISE_DIFFICULTY
from pifia.games.oldschool.combat import turning
from pifia.games.oldschool.combat.morale import MORALE
from pifia.games.oldschool.magic.research import CURSED_ON, METHODS
from pifia.games.oldschool.model import load
from pifia.games.oldschool.model.library import Trap
from pifia.games.oldschool.model.sheet import Character
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.views.cards import OldschoolCard, card, slots_text
from pifia.games.oldschool.views.imports import calling_text, hit_dice_text
from pifia.games.oldschool.wording import coins_text, counted_name
from pifia.i18n.words import Words, signed
from pifia.views.import_export.imports import label
from pifia.views.import_export.layout import PrintBlock, PrintBox, PrintPage, pool, present
from pifia.views.import_export.settings import numbers, topic
from pifia.views.queries import FigureQuery


def sheet(state: State, words: Words, figure: Figure) -> PrintPage:
    own, told = figure.sheet, card(state, words, FigureQuery(figure.name))
    handed = figure.service.load if figure.service else 0
    points, armour = load.load(own, handed), blows.armour_class(figure)
    scores = [
        PrintBox(label(words, each.key), f"{each.value} ({signed(each.bonus)})", each.gives)
        for each in told.scores
    ]
    fighting = [
        pool(words("paper.hit_points"), figure.hit_points, own.hit_points),
        PrintBox(words("paper.armour_class"), f"{armour} [{told.descending}]", told.armour),
        PrintBox(words("paper.attack_bonus"), signed(told.attack_bonus)),
        PrintBox(words("paper.save"), str(told.save)),
        PrintBox(label(words, "movement"), str(load.movement(own, handed)), told.pace),
        PrintBox(words("paper.load"), str(points), words.name("burden", load.burden(points))),
    ]
    items = [[counted_name(each.item), each.text] for each in told.items]
    skills = [[each.name, str(each.value)] for each in told.skills if told.character]
    treasure = [coins_text(words, own.coins), *told.gems]
    if told.character and told.character.savings:
        treasure.append(words("paper.savings", gold=told.character.savings))
    blocks = present(
        PrintBlock("", scores, wide=True),
        PrintBlock("", fighting, wide=True),
        PrintBlock(words("paper.attacks"), rows=[[each.name, each.text] for each in told.weapons]),
        PrintBlock(words("paper.skills"), rows=skills),
        PrintBlock(words("paper.traits"), text=told.traits),
        *(_of_character(state, words, own, told) if isinstance(own, Character) else ()),
        PrintBlock(words("paper.treasure"), text=treasure, blank=1),
        PrintBlock(words("paper.items"), rows=items, blank=max(3, 12 - len(items))),
        PrintBlock(words("paper.notes"), text=own.notes.splitlines(), blank=3),
    )
    if isinstance(own, Character):
        about = [calling_text(words, own)]
        about += [words.name("alignment", own.alignment)] * bool(own.alignment)
    else:
        about = [words("title.monster", dice=hit_dice_text(own))]
    return PrintPage(figure.name, " · ".join([*about, state.title]), blocks)


def _of_character(
    state: State, words: Words, own: Character, told: OldschoolCard
) -> list[PrintBlock]:
    earned = words("experience", points=own.experience)
    if told.next:
        earned = words("paper.next_level", earned=earned, needed=told.next.needed)
    prepared = [
        [each.spell.name, str(each.spell.level), "○" * each.left + "●" * (each.count - each.left)]
        for each in told.prepared
    ]
    magic = [f"{words('gain.slots')}: {slots_text(words, own)}"] * told.casts
    if own.spellbook:
        book = ", ".join(f"{spell.name} ({spell.level})" for spell in own.spellbook)
        magic.append(f"{words('paper.spellbook')}: {book}")
    retainers = [
        [each.name, words.name("service", each.service.kind)]
        for each in state.retainers(own.name)
        if each.service
    ]
    head = ["", words("paper.level"), words("paper.uses")] * bool(prepared)
    return [
        PrintBlock(words("paper.spells"), head=head, rows=prepared, text=magic),
        PrintBlock(words("paper.languages"), text=[told.tongues]),
        PrintBlock(words("paper.retainers"), rows=retainers),
        PrintBlock(words("paper.advancement"), text=[earned]),
    ]


def screen(state: State, words: Words) -> list[PrintBlock]:
    rulings, ours = state.rulings, state.defaults
    rolls = {"difficulty": DIFFICULTY, "disguise": DISGUISE_DIFFICULTY, "ours": ours}
    fighting = {"defensive": blows.DEFENSIVE, "backstab": blows.BACKSTAB, "ours": ours}
    morale = topic(words, "morale", rulings)
    tempers = [[words(f"screen.temper.{key}"), f"{least}+"] for key, least in MORALE.items()]
    clock = numbers(words, ours, "wandering_on", "wandering_every", "experience_per_gold")
    undead = topic(words, "turning", rulings, "turning_row turning_pool", ours=ours)
    tasks = [
        [
            words.name("task", task),
            f"{method.dice}d6" + f" × {method.times}" * (method.times > 1),
            words("coins.gold", count=method.gold_a_day),
        ]
        for task, method in METHODS.items()
    ]
    levels = range(1, turning.LAST_COLUMN + 1)
    return [
        topic(words, "rolls", rulings, "skill_dice monk_skills", **rolls),
        topic(
            words,
            "combat",
            rulings,
            "strength_bonus critical range reach ammunition spell_attacks powers",
            **fighting,
        ),
        topic(words, "wounds", rulings, "death", ours=ours),
        topic(words, "reaction", rulings),
        replace(morale, rows=tempers),
        replace(topic(words, "dungeon", rulings, "expedition rations"), rows=clock),
        _burdens(words),
        replace(
            topic(words, "research", rulings, "research_time new_wands", cursed=CURSED_ON),
            rows=tasks,
        ),
        replace(undead, head=["", *map(str, levels)], rows=_turning(words, levels), wide=True),
    ]


def _burdens(words: Words) -> PrintBlock:
    starts = list(load.BURDENS.values())
    spans = [f"{low}–{high - 1}" for low, high in pairwise(starts)] + [f"{starts[-1]}+"]
    rows = [
        [words.name("burden", burden), span, str(load.MOVEMENT[burden])]
        for burden, span in zip(load.BURDENS, spans, strict=True)
    ]
    head = ["", words("paper.points"), label(words, "movement")]
    return PrintBlock(words("paper.load"), head=head, rows=rows)


def _turning(words: Words, levels: range) -> list[list[str]]:
    return [
        [
            words("paper.special") if row == turning.SPECIAL_ROW else str(row),
            *(words.name("paper.turn", turning.cell(level, row) or "—") for level in levels),
        ]
        for row in range(1, turning.SPECIAL_ROW + 1)
    ]


def hit_points(words: Words, figure: Figure) -> str:
    return f"{words('paper.hit_points')}: {figure.hit_points}"


def trap(words: Words, armed: Trap) -> str:
    save = armed.save and words("booklet.trap.save", danger=armed.save)
    return ", ".join(filter(None, (armed.damage, save)))
