#!/usr/bin/python3
"""Measures the Snake autopilot on 30x30, where it has limits to keep, and on other boards."""

import argparse
import resource
import subprocess
import sys
from pathlib import Path

MAX_MEAN_MOVES = 50_000
MAX_MICROSECONDS = 50

CLI = "src/cli/vivarium-cli"
BOARDS = "tests/autopilot/autopilot-boards"


def get_child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def keeps_limits(cli: Path, games: int) -> bool:
    """The time is the whole command's, so it includes the game's own moves."""
    before = get_child_seconds()
    output = subprocess.run(
        [cli, "snake", "--size", "30x30", "--seed", "1", "--games", str(games)],
        check=True, stdout=subprocess.PIPE, text=True).stdout
    seconds = get_child_seconds() - before

    results = dict(line.split(": ") for line in output.splitlines())
    wins, moves = int(results["wins"]), float(results["mean-moves"])
    microseconds = seconds * 1e6 / (moves * games)
    print(f"30x30 from length 1: {wins} wins in {games} games")
    print(f"mean moves: {moves:,.1f} (limit: {MAX_MEAN_MOVES:,})")
    print(f"microseconds a move: {microseconds:.1f} (limit: {MAX_MICROSECONDS})\n",
          flush=True)
    return wins == games and moves <= MAX_MEAN_MOVES and microseconds < MAX_MICROSECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parent.parent / "_build",
                        metavar="FOLDER", help="the build folder (default: _build)")
    parser.add_argument("--games", type=int, default=200, help="games on 30x30 (default: 200)")
    arguments = parser.parse_args()
    build = arguments.build.resolve()

    subprocess.run(["ninja", "--quiet", "-C", build, CLI, BOARDS], check=True)
    kept = keeps_limits(build / CLI, arguments.games)
    subprocess.run([build / BOARDS], check=True)
    return 0 if kept else 1


if __name__ == "__main__":
    sys.exit(main())
