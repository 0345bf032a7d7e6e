"""One measurement a process: `python -m benchmarks.<module> WORK [ARGUMENT…]` prints it as JSON."""

import json
import sys
import time

DUELLISTS = [
    {"martial": 4, "agility": 3, "armour": 4, "shield": 5, "dice": 4},
    {"martial": 4, "agility": 2, "armour": 4, "shield": 0, "dice": 5},
]


def duellists(vitality):
    rest = dict.fromkeys(("movement", "strength", "aim", "intelligence", "courage"), 3)
    return [
        rest
        | {key: value for key, value in each.items() if key != "dice"}
        | {"name": side, "side": side, "vitality": vitality}
        | {"weapons": [{"name": "Claws", "dice": each["dice"], "natural": True}]}
        for side, each in zip(("heroes", "enemies"), DUELLISTS, strict=True)
    ]


def timed(work, times=1):
    """Processor seconds for one call, and the last call's answer, for comparing with a peer's."""
    began = time.process_time()
    for _ in range(times):
        answer = work()
    return {"seconds": (time.process_time() - began) / times, "answer": answer}


def report(works):
    print(json.dumps(works[sys.argv[1]](*sys.argv[2:])))
