"""Exits with 1 if anything but an error with words came out, and prints each kind's least case."""

import argparse
import random
import sys

from fuzz import adventures, commands, dice, documents, maps, papers, pasting, powers
from fuzz.hunting import confine, hunt

TARGETS = dice.TARGETS | documents.TARGETS | maps.TARGETS | papers.TARGETS | commands.TARGETS
TARGETS |= pasting.TARGETS | adventures.TARGETS | powers.TARGETS


def main():
    parser = argparse.ArgumentParser("python -m fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=240, help="of processor time, in all")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    asked = parser.parse_args()
    if unknown := set(asked.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    names, failed = asked.targets or list(TARGETS), False
    confine()
    print(f"seed {asked.seed}")
    for name in names:
        bag = hunt(TARGETS[name], asked.seconds / len(names), asked.seed)
        counts = f"{bag.accepted:,} accepted, {bag.refused:,} refused in {len(bag.codes)} ways"
        print(f"{name}: {counts}, {len(bag.faults)} kinds of fault", flush=True)
        for kind, case in bag.faults.items():
            print(f"  {kind}\n    {case}", flush=True)
        failed = failed or bool(bag.faults)
    sys.exit(failed)


main()
