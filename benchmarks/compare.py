"""`make bench`: Pifia beside its peers, as ratios of medians. It prints a Markdown table.

Every figure comes from a new process, and ours and the peer's take turns, so that both meet the
same noise. Where both work out a number, the two must agree.
"""

import json
import math
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent
PEERS, OSRLIB = ROOT / "build" / "peers", ROOT / "build" / "osrlib"
OSRLIB_VERSION = "osrlib==2.0.0"
OURS = [sys.executable, "-m", "benchmarks.ours"]
RUNS = 5
# Both sides start from compiled bytecode, as an installed package does.
ENVIRONMENT = os.environ | {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(ROOT / "build" / "bytecode"),
}


def output(*command):
    return subprocess.check_output(command, cwd=ROOT, env=ENVIRONMENT, text=True)


def python_in(folder):
    return str(folder / "bin" / "python")


def install(folder, create, *packages):
    """An environment of its own, made once for each list of packages."""
    stamp, wanted = folder / "installed", " ".join(packages)
    if not (stamp.exists() and stamp.read_text() == wanted):
        shutil.rmtree(folder, ignore_errors=True)
        output(*create)
        print(f"Installing {wanted} in {folder.relative_to(ROOT)}", file=sys.stderr)
        output(python_in(folder), "-m", "pip", "install", "--quiet", *packages)
        stamp.write_text(wanted)
    return [python_in(folder), "-m", "benchmarks.theirs"]


def install_osrlib():
    conda = [
        "create",
        "--yes",
        "--prefix",
        OSRLIB,
        "--channel",
        "conda-forge",
        "python=3.14",
        "pip",
    ]
    ways = [["python3.14", "-m", "venv", OSRLIB]]
    ways += [[tool, *conda] for tool in ("micromamba", "mamba", "conda")]
    for create in ways:
        try:
            return install(OSRLIB, create, OSRLIB_VERSION)
        except (OSError, subprocess.CalledProcessError):
            continue
    return None


def measure(*commands, runs=RUNS, tolerance=1e-9):
    """For each command, its last result with the median of its seconds."""
    rounds = [[json.loads(output(*each)) for each in commands] for _ in range(runs)]
    results = [
        column[-1] | {"seconds": median(each["seconds"] for each in column)}
        for column in zip(*rounds, strict=True)
    ]
    ours = results[0]["answer"]
    for theirs in results[1:]:
        if ours is not None and not math.isclose(ours, theirs["answer"], rel_tol=tolerance):
            sys.exit(f"{commands[0][3:]}: Pifia says {ours}, and its peer {theirs['answer']}")
    return results


def wall_seconds(*command):
    began = time.perf_counter()
    output(*command)
    return time.perf_counter() - began


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def rate(seconds):
    return f"{float(f'{1 / seconds:.3g}'):,.0f} a second"


def row(work, ours, peers, target, show=duration):
    ratio = min(peers.values()) / ours
    theirs = ", ".join(f"{name}: {show(seconds)}" for name, seconds in peers.items())
    goal = f"{target}×{'' if ratio >= target else ', **missed**'}"
    print(f"| {work} | {show(ours)} | {theirs} | {times(ratio)} | {goal} |", flush=True)


def times(ratio):
    return f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.1f}×" if ratio >= 2 else f"{ratio:.2f}×"


def dice(theirs):
    for text in ("2d6+4", "4d6kh3"):
        ours, d20 = measure([*OURS, "roll", text], [*theirs, "d20_roll", text])
        row(f"Rolling `{text}` from text", ours["seconds"], {"d20": d20["seconds"]}, 5, rate)
    for text, total, target in (("100d6", "350", 10), ("20d6kh10", "50", 1)):
        peers = ([*theirs, f"{name}_odds", text, total] for name in ("dyce", "icepool"))
        ours, dyce, icepool = (e["seconds"] for e in measure([*OURS, "odds", text, total], *peers))
        row(f"Exact `{text}`, cold", ours, {"dyce": dyce, "icepool": icepool}, target)


def melee(theirs):
    ours, peer = measure([*OURS, "attack"], [*theirs, "icepool_attack"])
    row("Exact melee attack, cold", ours["seconds"], {"icepool": peer["seconds"]}, 1)
    duel = [*OURS, "duel"]
    ours, cut = measure(duel, [*theirs, "icepool_duel", "truncated"], runs=3, tolerance=1e-5)
    _, exact = measure(duel, [*theirs, "icepool_duel", "exact"], runs=1)
    row("Duel at 20 Vitality, cold", ours["seconds"], {"icepool, exact": exact["seconds"]}, 500)
    row("The same duel", ours["seconds"], {"icepool, truncated": cut["seconds"]}, 5)


def start_up(theirs):
    commands = (
        [Path(sys.executable).with_name("pifia"), "roll", "2d6+4"],
        [theirs[0], "-c", "import d20; print(d20.roll('2d6+4'))"],
    )
    runs = [[wall_seconds(*each) for each in commands] for _ in range(3 * RUNS)]
    ours, peer = map(median, zip(*runs, strict=True))
    row("`pifia roll 2d6+4`, whole process", ours, {"Python and d20": peer}, 1)


def fights(osrlib):
    work = "Four against eight on 20×20, one core"
    commands = [[*OURS, "fights", "1000"], [*OURS, "fights", "2000", "2"]]
    one, two, *peer = measure(
        *commands, *[[*osrlib, "osrlib_fights", "300"]] * bool(osrlib), runs=3
    )
    if peer:
        row(work, one["seconds"], {"osrlib, with no grid": peer[0]["seconds"]}, 0.5, rate)
    else:
        print(f"| {work} | {rate(one['seconds'])} | left out: osrlib needs Python 3.14 | | 0.5× |")
    row("The same fight, two cores", two["seconds"], {"one core": one["seconds"]}, 1.7, rate)
    [many] = measure([*OURS, "fights", "10000"], runs=1)
    megabyte = 1024**2 if sys.platform == "darwin" else 1024
    before, after = (each["peak"] / megabyte for each in (one, many))
    print(
        f"| Peak memory after 10,000 fights | {after:.0f} MB | after 1,000: {before:.0f} MB "
        f"| {times(after / before)} | flat |"
    )
    lengths = [f"Pifia's fights last {one['rounds']:.1f} rounds"]
    print("\n" + "; ".join(lengths + [f"osrlib's, {each['rounds']:.1f}" for each in peer]) + ".")


def main():
    pins = (ROOT / "benchmarks" / "peers.txt").read_text().split()
    theirs = install(PEERS, [sys.executable, "-m", "venv", PEERS], *pins)
    osrlib = install_osrlib()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}\n")
    print("| Work | Pifia | Peer | Ratio | Target |\n|---|---|---|---|---|")
    dice(theirs)
    melee(theirs)
    start_up(theirs)
    fights(osrlib or [])


if __name__ == "__main__":
    main()
