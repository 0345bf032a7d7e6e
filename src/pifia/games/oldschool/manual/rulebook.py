"""The numbers of the old-school manual, the stage for its examples, and its diagram."""

from types import SimpleNamespace

from pifia.board.squares import Board
from pifia.core.terms import added
from pifia.games.oldschool.characters import blows, checks, reach, wounds
from pifia.games.oldschool.characters.belongings import bundled_item
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.combat import missiles, morale
from pifia.games.oldschool.creation.commands import GOLD_A_PIP
from pifia.games.oldschool.dungeon import doors
from pifia.games.oldschool.exploration import clock
from pifia.games.oldschool.game import OLDSCHOOL
from pifia.games.oldschool.magic import research
from pifia.games.oldschool.manual.tables import LEVELS, SCORE_RANGE, TABLES, bands, someone
from pifia.games.oldschool.model import classes, load, magic_items
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import STYLES, TOP_LEVEL, Character, Coins, Monster
from pifia.games.oldschool.model.state import ENEMIES, HEROES, Figure, Light, State
from pifia.games.oldschool.movement import moving
from pifia.games.oldschool.secrecy import OldschoolSecrecy
from pifia.games.oldschool.treasure import hoards
from pifia.games.oldschool.views import entries
from pifia.i18n.manual_text import Cast
from pifia.i18n.words import Words
from pifia.views.manual.assembly import Rulebook
from pifia.views.manual.pages import Diagram, Miniature, Shading
from pifia.views.manual.settings import common_controls


def numbers(state: State, words: Words) -> dict[str, object]:
    gifted = next(each for each in SCORE_RANGE if classes.experience_bonus(someone(score=each)))
    backstabs = bands(LEVELS, classes.backstab_multiplier, endless=True)
    bow, master = bundled_item(state, "short_bow"), someone(styles=("bow", "bow"))
    figure = Figure(id=0, name=master.name, sheet=master, side=HEROES, hit_points=1)
    mastery = blows.aim(state.rulings, figure, bow, blows.AttackOptions(), None, blows.UNARMOURED)
    return {
        "expert": added(mastery.to_hit),
        "master": added(mastery.to_damage),
        "master_critical": mastery.critical_from,
        "company": moving.COMPANY_STEPS,
        "ours": state.defaults,
        "top_level": TOP_LEVEL,
        "gold_a_pip": GOLD_A_PIP,
        "gifted": gifted,
        "gift": classes.experience_bonus(someone(score=gifted)) // 3,
        "difficulty": checks.DIFFICULTY,
        "skill_dice": state.rulings.skill_dice,
        "tracking": skills.RANGER_TRACKING,
        "trail": SimpleNamespace(**{str(k): v for k, v in skills.TRACKING_DIFFICULTY.items()}),
        "disguise": skills.DISGUISE_DIFFICULTY,
        "morale": SimpleNamespace(**morale.MORALE),
        "search_reach": doors.SEARCH_REACH,
        "resisting": added(classes.save_terms(someone("cleric"), "poison")),
        "unarmoured": blows.UNARMOURED,
        "descending": blows.descending(0),
        "defensive": blows.DEFENSIVE,
        "styles": [words.name("style", each) for each in STYLES],
        "style_levels": classes.STYLE_LEVELS,
        "backstab": blows.BACKSTAB,
        "backstabs": [words("manual.backstab", levels=span, times=n) for span, n in backstabs],
        "fists": bundled_item(state, "unarmed").damage,
        "laid_on": wounds.LAID_ON_A_LEVEL,
        "monster_die": wounds.MONSTER_HIT_DIE,
        "minutes": clock.date(1)[2],
        "long_range": missiles.LONG_RANGE,
        "polearm": reach.POLEARM_SQUARES,
        "quiver": missiles.SHOTS_A_QUIVER,
        "night": clock.NIGHT_HOURS,
        "torch": bundled_item(state, "torch").burns,
        "lantern": bundled_item(state, "lantern").burns,
        "kilos": load.KILOS_A_POINT,
        "coins": load.COINS_A_POINT,
        "bulky": load.BULKY_FROM,
        "gems_on": hoards.GEMS_ON,
        "silver_times": magic_items.SILVER_TIMES,
        "cursed_on": research.CURSED_ON,
        "gold": Coins(gold=1).worth // Coins(silver=1).worth,
        "silver": Coins(silver=1).worth,
    }


def stage(campaign: State, words: Words, board: Board | None, cast: Cast) -> State:
    state = State(rulings=campaign.rulings, defaults=campaign.defaults, language=words.language)
    state.board = board
    for number, (letter, entry) in enumerate(cast.items()):
        written = dict(entry)
        at = written.pop("at")
        hero, read = letter.isupper(), reader(words.language).read
        sheet = read(written, Character) if hero else read(written, Monster)
        state.figures[sheet.name] = Figure(
            id=number,
            name=sheet.name,
            sheet=sheet,
            side=HEROES if hero else ENEMIES,
            hit_points=sheet.hit_points,
            at=at,
        )
    return state


def torchlight(state: State, words: Words) -> Diagram:
    """What the party sees in the dark, by a torch in its one figure's hand."""
    [bearer], board = state.figures.values(), state.board
    assert board and bearer.at
    state.dark, state.lights = True, (Light("torch", bearer.name, 1, state.clock + 1),)
    unseen = list(board.squares_in(board.ground & ~OldschoolSecrecy().sight(state)))
    miniature = Miniature(bearer.name, "knight", True, bearer.at, None, "normal", 1, "")
    shading = Shading("unseen", words("manual.shading.unseen"), unseen)
    return Diagram(board.rows, [miniature], [shading], [])


RULEBOOK = Rulebook(
    game=OLDSCHOOL,
    numbers=numbers,
    controls=lambda state, words: common_controls(words, state, state.rulings, state.defaults),
    tables=TABLES | {"bestiary": entries.bestiary},
    stage=stage,
    page=entries.page,
    diagrams={"torchlight": torchlight},
)
