"""Which section of the manual explains a fact.

Most name it in their `rule`. Here are those that leave it to the manual, and those that several
rules share: a check may be a spell, a shot or a jump.
"""

from pifia.core.game import Fact, GameState, tag_of

# For each section, its facts: `tag`, or `tag.purpose` for those of one purpose alone.
_COMMON = {
    "fog": "sighted resighted segments_sighted brushed",
    "secrets": "secrecy_set concealed revealed",
    "hidden": "marker_found trap_sprung door_found",
    "dice": "free_roll table_rolled",
    "referee": "overridden",
    "moving": "door_swung",
}
_SECTIONS = {
    "tactics": {
        "rest": "healed",
        "turns": "fight_ended",
        "moving": "checked.jump",
        "sides": "changed_sides surrendered left reinforced allied",
        "shooting": "checked.shot attacked.shot attacked.thrown",
        "weapons": "wielded break_rolled fell picked_up",
        "fear": "checked.fear",
        "disengaging": "checked.disengage contested.disengage attacked.free",
        "magic": "checked.cast",
        "spell_uses": "uses_changed",
        "effects": "checked.resist",
        "items": "used identified checked.identify",
        "hidden": "checked.search",
        "travel": "hazard_faced party_checked",
        "spoils": "handed ground_gleaned gold_shared gold_changed",
        "orders": "order_given order_rolled",
        "quests": "quest_ended assets_changed",
        "goal": "goal_set goal_reached",
    },
    "oldschool": {
        "creation": "gold_rolled",
        "hit_points": "hit_points_rolled",
        "paladin": "hands_laid",
        "skills": "tested.skill tested_in_secret.skill skill_listed",
        "saves": "tested.save tested_in_secret.save",
        "morale": "status_changed.fled status_changed.surrendered",
        "turning": "status_changed.turned",
        "surprise": "round_began",
        "initiative": "fight_began turn_began",
        "damage": "damage_rolled",
        "death": "status_changed.dead hit_points_changed.hurt amount_rolled.damage",
        "healing": "hit_points_changed.healed amount_rolled.healing",
        "spells": "spells_prepared effect_began effect_waned effect_ended",
        "learning": "tested.learning spell_learnt spell_eluded",
        "time": "light_out",
        "wandering": "wandering_set wandering_rolled",
        "moving": "halted",
        "load": "item_gained item_lost item_changed",
        "money": "coins_changed gems_changed",
        "spoils": "fight_ended spoils_found spoils_shared spoils_left",
    },
}
_PURPOSES = ("why", "kind", "how", "what", "status")

CITED = {
    game: {fact: key for key, facts in (*_COMMON.items(), *own.items()) for fact in facts.split()}
    for game, own in _SECTIONS.items()
}


def rule_of(game: str, fact: Fact[GameState], *, vaguely: bool = False) -> str:
    """A line that is told `vaguely` keeps its purpose back, and so must its link."""
    cited, tag = CITED.get(game, {}), tag_of(type(fact))
    purpose = next((getattr(fact, each) for each in _PURPOSES if hasattr(fact, each)), "")
    usual = cited.get(tag, fact.rule)
    return usual if vaguely else cited.get(f"{tag}.{purpose}", usual)
