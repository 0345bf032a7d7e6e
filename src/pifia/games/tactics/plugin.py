"""The tactics game, as the rest of Pifia reaches it."""

from typing import Any

from pifia.plugin import Plugin

PLUGIN: Plugin[Any] = Plugin(
    key="tactics",
    also_called="táctico tácticas táctica",
    members={
        "game": "game:TACTICS",
        "read_encounter": "formats.encounter_files:read_encounter",
        "demo": "content:demo",
        "spreadsheets": "formats.spreadsheets:DIALECT",
        "formats": "wording:FORMATS",
        "rulebook": "manual.rulebook:RULEBOOK",
        "views": "views.queries:VIEWS",
        "simulator": "ai.simulator:TacticsSimulator",
        "strategist": "ai.strategist:TacticsStrategist",
        "preparation": "ai.preparation:PREPARATION",
        "conduct": "ai.conduct:TacticsConduct",
        "stocking": "formats.stocking:TacticsStocking",
    },
    commands={"tactics": "cli:tactics", "rebellion": "cli_rebellion:rebellion"},
)
