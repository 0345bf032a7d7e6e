"""`python -m tests.loaded_dice NAMES ARGUMENTS…` is `pifia`, for a party that has to win.

The virtual dice of NAMES, which are joined by commas, fall in the top third of their faces. Those
of every other figure fall in the bottom half. So the party wins whatever the order of the rolls,
and the tests of a whole adventure outlast a change in how its foes are played. No wandering
monster ever comes, and every reaction roll is friendly.
"""

import os
import sys
from random import Random

from pifia.cli import main
from pifia.core import live
from pifia.web import live_campaign


def load(favoured, generator):
    def roll(question, _):
        sides = question.sides
        least, greatest = (1, sides)
        if question.why in ("wandering", "reaction"):
            least = sides
        elif question.by in favoured:
            least = 2 * sides // 3 + 1
        elif question.by or question.why == "initiative":
            greatest = max(1, sides // 2)
        faces = tuple(generator.randint(least, greatest) for _ in range(question.count))
        return live.answer_with_faces(question, faces)

    live.roll_virtually = roll


if __name__ == "__main__":
    load(sys.argv.pop(1).split(","), Random(os.environ.get("DICE_SEED", "1")))
    live_campaign.MONSTER_SECONDS = 0
    main()
