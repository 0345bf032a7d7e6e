"""No bundled spell, item or trait is paid for and does nothing unexplained, board or no board."""

import pytest
from tests.games.tactics.arena import fight

from pifia.core.game import tag_of
from pifia.games.tactics import content
from pifia.games.tactics.views import actions
from pifia.i18n.words import words_for
from pifia.views.queries import FigureQuery

WORDS = words_for("en", "tactics")
POWERS = [
    pytest.param(kind, entry, id=entry["source"])
    for kind in ("spells", "items", "traits")
    for entry in content.entries(kind, "en")
]
BOARDS = pytest.mark.parametrize("diagram", ["B..\nA..\nx..", None], ids=["board", "miniatures"])
CHANGES = {"damage_rolled", "effect_began", "effect_ended"}


def scene(kind, entry, diagram, needy):
    """The caster cannot fail but by a fumble, and the enemy resists nothing but by a critical."""
    feeble = dict.fromkeys(("strength", "agility", "courage"), -5) | {"size": "tiny"}
    own = {"intelligence": 9, "mana": 4, kind: [entry["source"]]}
    f = fight(diagram, A=own, B={"spells": ["wisp"], "mana": 3}, x=feeble)
    if needy:
        f.do("correct", "B", vitality=2, mana=1, uses={"Wisp": 1})
        for condition in ("poisoned", "stunned"):
            f.do("condition", "B", add=condition)
    return f


def play(f, command):
    """With virtual dice, until they show no doubles. Returns whether anything came of it."""
    for _ in range(20):
        f.campaign.play(command, ask=False)
        if all(each.result in ("success", "failure") for each in f.facts("checked")):
            [action] = f.campaign.history(1)
            return bool(
                CHANGES & {tag_of(type(fact)) for fact in action.facts}
                or any(each.amount for each in f.facts("healed"))
                or any(not each.paid for each in f.facts("uses_changed"))
            )
        f.campaign.play({"do": "undo"})
    raise AssertionError("nothing but doubles")


def was_resisted(f):
    return any((each.why, each.result) == ("resist", "success") for each in f.facts("checked"))


def offered(f, name, also):
    """Every button that the page would light for it."""
    card = [e for e in actions.options(f.state, WORDS, FigureQuery("A")).actions if e.label == name]
    buttons = [each for each in card if each.commands]
    for asking in (each for each in card if not each.commands):
        using = actions.PowerQuery(who="A", kind=asking.kind, power=name, also=also)
        buttons += actions.on_each(f.state, WORDS, using)
    for target in "Bx":
        aim = actions.TargetQuery(who="A", target=target)
        buttons += [e for e in actions.against(f.state, WORDS, aim) if e.label == name]
    return [each for each in buttons if not each.refusal]


@BOARDS
@pytest.mark.parametrize(("kind", "entry"), POWERS)
def test_every_lit_button_does_something_and_each_power_has_one(kind, entry, diagram):
    passive = {each.get("lasts") for each in entry.get("effects", [])} == {"carried"}
    for needy in (False, True):
        f = scene(kind, entry, diagram, needy)
        buttons = offered(f, entry["name"], ("B", "x") if needy and not diagram else ())
        for button in buttons:
            assert play(f, button.commands[0]) or was_resisted(f), f.told()
            f.campaign.play({"do": "undo"})
    assert bool(buttons) != passive


@BOARDS
@pytest.mark.parametrize(("kind", "entry"), POWERS)
def test_a_bare_command_still_runs_and_says_why_nothing_came_of_it(kind, entry, diagram):
    f = scene(kind, entry, diagram, needy=False)
    verb, field = ("cast", "spell") if kind == "spells" else ("use", "item")
    command = {"do": verb, "who": "A", field: entry["name"]}
    if entry.get("dice") or entry.get("range"):
        command["target"] = "x"
    assert play(f, command) != ("has no effect: " in f.told())
