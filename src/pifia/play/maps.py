"""Drawing and importing maps, in either game."""

from pifia.core.game import Command, Fact
from pifia.play.scene import Scene

COMMANDS: tuple[type[Command[Scene]], ...] = ()
FACTS: tuple[type[Fact[Scene]], ...] = ()
