"""One figure in full: its sheet, and all that follows from it."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from pifia.core.errors import Forbidden
from pifia.core.exact import chance_that, chances
from pifia.core.terms import Term, added
from pifia.games.oldschool.characters import blows as combat
from pifia.games.oldschool.characters.checks import Test, roll
from pifia.games.oldschool.characters.levels import style_due
from pifia.games.oldschool.characters.wounds import LAID_ON_A_LEVEL
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.checks.commands import Check, Save
from pifia.games.oldschool.combat.attacks import weapons
from pifia.games.oldschool.creation import warnings as advice
from pifia.games.oldschool.magic.casting import unspent
from pifia.games.oldschool.model import classes, load, scores
from pifia.games.oldschool.model.sheet import (
    SCORES,
    Character,
    Danger,
    Item,
    Monster,
    ScoreName,
    Spell,
)
from pifia.games.oldschool.model.state import Figure, Prerequisite, State
from pifia.games.oldschool.model.unidentified import is_potion
from pifia.games.oldschool.views.powers import Castable, OwnPower, castables, own_powers
from pifia.games.oldschool.wording import blow_text, gem_text, item_text, money
from pifia.i18n.narration import reason
from pifia.i18n.words import Words, signed
from pifia.views.queries import FigureQuery

CASTING_SCORES = (("intelligence", "magic_user"), ("wisdom", "cleric"))


class ScoreBox(Struct, frozen=True):
    key: ScoreName
    value: int
    bonus: int
    chance: float
    gives: str


class SkillLine(Struct, frozen=True):
    key: str
    name: str
    group: str
    value: int
    trained: bool
    chance: float


class Addend(Struct, frozen=True):
    label: str
    detail: str
    value: int


class WeaponLine(Struct, frozen=True):
    name: str
    text: str
    reason: str


class Carried(Struct, frozen=True):
    item: Item
    text: str
    resale: str
    sip: bool


class PreparedSpell(Struct, frozen=True):
    spell: Spell
    count: int
    left: int


class Advancement(Struct, frozen=True):
    """The next level, and in words what it brings."""

    needed: int
    start: int
    gains: list[str]
    style_due: bool


class OldschoolCard(Struct, frozen=True):
    """It has a `character` or a `monster`."""

    character: Character | None
    monster: Monster | None
    scores: list[ScoreBox]
    armour: str
    descending: int
    attack_bonus: int
    save: int
    save_chance: float
    pace: str
    load: list[Addend]
    kilos: int
    skills: list[SkillLine]
    weapons: list[WeaponLine]
    items: list[Carried]
    gems: list[str]
    prepared: list[PreparedSpell]
    castables: list[Castable]
    powers: list[OwnPower]
    traits: list[str]
    casts: bool
    tongues: str
    experience_bonus: int
    next: Advancement | None
    warnings: list[str]
    prerequisites: tuple[Prerequisite, ...]


def card(state: State, words: Words, asked: FigureQuery) -> OldschoolCard:
    figure = state.find(asked.who)
    if figure.name in state.veiled:
        raise Forbidden("referee_only")
    sheet = figure.sheet
    character = sheet if isinstance(sheet, Character) else None
    handed = figure.service.load if figure.service else 0
    resale, moves = state.defaults.resale_percent, load.movement(sheet, handed)
    left = unspent(figure)
    prepared = character.prepared if character else ()
    return OldschoolCard(
        character=character,
        monster=sheet if isinstance(sheet, Monster) else None,
        scores=[_score(state, words, figure, key) for key in SCORES if character],
        armour=words.terms(combat.armour_terms(figure)).removeprefix("+"),
        descending=combat.descending(combat.armour_class(figure)),
        attack_bonus=classes.attack_bonus(sheet),
        save=classes.saving_number(sheet),
        save_chance=_chance(Save(who=()).test(state, figure)),
        pace=words("pace", round=load.feet_a_round(moves), turn=load.feet_a_turn(moves)),
        load=load_sum(words, sheet, handed),
        kilos=load.KILOS_A_POINT * load.load(sheet, handed),
        skills=skill_lines(state, words, figure),
        weapons=arms(state, words, figure),
        items=[
            Carried(
                item,
                item_text(words, item),
                money(words, item.price * resale // 100),
                item.unidentified and is_potion(item),
            )
            for item in sheet.items
        ],
        gems=[gem_text(words, gem) for gem in sheet.gems],
        prepared=[
            PreparedSpell(s, prepared.count(s), left[s.name]) for s in dict.fromkeys(prepared)
        ],
        castables=list(castables(state, words, figure)),
        powers=own_powers(state, words, figure),
        traits=traits(state, words, sheet),
        casts=bool(classes.slots(sheet)),
        tongues=_tongues(words, character) if character else "",
        experience_bonus=classes.experience_bonus(character) if character else 0,
        next=_advancement(state, words, character) if character else None,
        warnings=[reason(words, each) for each in advice.warnings(character)] if character else [],
        prerequisites=figure.prerequisites,
    )


def _chance(test: Test) -> float:
    return float(chance_that(chances(roll, test), lambda result: result.success))


def _score(state: State, words: Words, figure: Figure, key: ScoreName) -> ScoreBox:
    sheet = figure.character
    bonus = scores.bonus(sheet, key)
    casting = (key, sheet.class_) in CASTING_SCORES
    gives = words(
        f"gives.{key}.caster" if casting else f"gives.{key}",
        bonus=bonus,
        fighting=combat.fighting_strength(sheet, state.rulings).value,
        load=-bonus,
        languages=scores.extra_languages(sheet),
        level=scores.highest_spell_level(sheet),
        followers=scores.most_followers(sheet),
    )
    chance = _chance(Check(who=(), score=key).test(state, figure))
    return ScoreBox(key, sheet.scores[key], bonus, chance, gives)


def skill_lines(state: State, words: Words, figure: Figure) -> list[SkillLine]:
    sheet, groups = figure.sheet, {**skills.GROUPS, **state.skills}
    taught = skills.class_skills(sheet, state.rulings) if isinstance(sheet, Character) else {}
    return [
        SkillLine(
            key,
            words.name("skill", key),
            words.name("group", groups.get(key, "other")),
            value,
            key in taught or value != state.defaults.untrained_skill,
            _chance(skills.UseSkill(who=(), skill=key).test(state, figure)),
        )
        for key, value in skills.skills(state, sheet).items()
    ]


def arms(state: State, words: Words, figure: Figure) -> list[WeaponLine]:
    blows = (
        combat.aim(state.rulings, figure, weapon, combat.AttackOptions(), None, 0)
        for weapon in weapons(state, figure)
    )
    return [WeaponLine(blow.weapon, blow_text(blow), words.terms(blow.to_hit)) for blow in blows]


def load_sum(words: Words, sheet: Character | Monster, handed: int = 0) -> list[Addend]:
    kinds = load.loose_kinds(sheet)

    def addend(term: Term) -> Addend:
        if term.name:
            return Addend(term.name, words("load.bulk") * (term.label == "bulk"), term.value)
        count = len(kinds) if term.label == "loose" else load.coins_and_gems(sheet)
        detail = ", ".join(kinds) if term.label == "loose" else ""
        return Addend(words(f"load.{term.label}", count=count), detail, term.value)

    free = ", ".join(item.name for item in load.weightless(sheet))
    ignored = [Addend(words("load.weightless"), free, 0)] * bool(free)
    return ignored + [addend(term) for term in load.load_terms(sheet, handed)]


def _tongues(words: Words, sheet: Character) -> str:
    racial = classes.race_rules(sheet).language
    known = [words("language.common"), *([words(f"language.{racial}")] if racial else [])]
    free = scores.extra_languages(sheet) - len(sheet.languages)
    more = [words("language.more", count=free)] * (free > 0)
    return words.listed([*known, *sheet.languages, *more])


def traits(state: State, words: Words, sheet: Character | Monster) -> list[str]:
    if isinstance(sheet, Monster):
        marks = [each for each in ("undead", "mindless", "special") if getattr(sheet, each)]
        worth = words("trait.monster", morale=sheet.morale, points=classes.experience_for(sheet))
        return [*(words(f"trait.{each}") for each in marks), worth]
    race, level = classes.race_rules(sheet), sheet.level
    lines = [
        words("trait.master" if sheet.styles.count(style) > 1 else "trait.expert", style=style)
        for style in dict.fromkeys(sheet.styles if sheet.class_ == "fighter" else ())
    ]
    times = classes.backstab_multiplier(level)
    lines.append(
        words(f"trait.{sheet.class_}", level=level, heals=LAID_ON_A_LEVEL * level, times=times)
    )
    for danger in get_args(Danger):
        if bonus := added(classes.save_terms(sheet, danger)):
            lines.append(words("trait.resists", bonus=bonus, danger=danger))
    lines += [words("trait.darkvision", feet=race.darkvision)] * bool(race.darkvision)
    lines += [words("trait.missiles", bonus=race.missile_bonus)] * bool(race.missile_bonus)
    return lines + [words("trait.secret_doors")] * (sheet.race == "elf")


def slots_text(words: Words, sheet: Character) -> str:
    lists = [" / ".join(map(str, each)) for each in classes.slots(sheet).values() if each]
    return " + ".join(lists) or "0"


def _advancement(state: State, words: Words, sheet: Character) -> Advancement | None:
    needed = classes.experience_needed(sheet, sheet.level + 1)
    if needed is None:
        return None
    after, kind = replace(sheet, level=sheet.level + 1), classes.class_of(sheet)
    hit_points = str(kind.hit_points_after)
    if classes.hit_dice_gained(sheet, after.level):
        bonus = scores.bonus(sheet, "constitution")
        hit_points = f"1d{kind.hit_die}{signed(bonus) if bonus else ''}"
    was, now = skills.skills(state, sheet), skills.skills(state, after)
    changes = {
        words("term.attack_bonus"): [signed(classes.attack_bonus(s)) for s in (sheet, after)],
        words("gain.save"): [str(classes.saving_number(s)) for s in (sheet, after)],
        words("gain.slots"): [slots_text(words, s) for s in (sheet, after)],
        **{words.name("skill", key): [str(was[key]), str(now[key])] for key in was},
    }
    gains = [words("gain.hit_points", dice=hit_points)]
    gains += [
        f"{what[0].upper()}{what[1:]}: {a} → {b}" for what, (a, b) in changes.items() if a != b
    ]
    start = classes.experience_needed(sheet, sheet.level) or 0
    return Advancement(needed, start, gains, style_due(sheet, after.level))
