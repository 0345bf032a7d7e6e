"""A hero gives up a turn."""

from tests.promises.runs import forced

RUNS = {
    "tactics": [forced({"do": "surprise", "side": "heroes"}, {"do": "pass", "who": ["Morvan"]})]
}
