"""The old-school game, as the rest of Pifia reaches it."""

from typing import Any

from pifia.plugin import Plugin

PLUGIN: Plugin[Any] = Plugin(
    key="oldschool",
    also_called="vieja_escuela old_school",
    members={
        "game": "game:OLDSCHOOL",
        "read_encounter": "formats.encounter_files:read_encounter",
        "demo": "content:demo",
        "spreadsheets": "formats.spreadsheets:DIALECT",
        "formats": "wording:FORMATS",
        "rulebook": "manual.rulebook:RULEBOOK",
        "views": "views.queries:VIEWS",
        "simulator": "ai.simulator:OldschoolSimulator",
        "strategist": "ai.strategist:OldschoolStrategist",
        "preparation": "ai.preparation:PREPARATION",
        "conduct": "ai.conduct:OldschoolConduct",
        "stocking": "formats.stocking:OldschoolStocking",
    },
    commands={"oldschool": "cli:oldschool"},
    full_rulings={
        "expedition": "timed",
        "rations": "counted",
        "new_wands": "cast_into",
        "range": "measured",
        "reach": "measured",
    },
    not_in_the_demo=("rations",),
)
