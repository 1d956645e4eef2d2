#!/usr/bin/python3
"""Times vivarium-cli search and apgluxe on the same soups, on one thread, and compares counts."""

import argparse
import resource
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

SEED = "vivarium"


def get_processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], folder: str | None = None) -> tuple[float, str]:
    """The processor time and the output of a whole process."""
    before = get_processor_time()
    output = subprocess.run(command, cwd=folder, check=True, text=True, stdin=subprocess.DEVNULL,
                            stdout=subprocess.PIPE).stdout
    return get_processor_time() - before, output


def run_vivarium(path: Path, soups: int) -> tuple[float, Counter[str]]:
    seconds, output = run([str(path), "search", "--soups", str(soups), "--seed", SEED,
                           "--threads", "1"])
    lines = map(str.split, output.splitlines())
    return seconds, Counter({words[1]: int(words[0]) for words in lines})


def run_apgluxe(path: Path, soups: int) -> tuple[float, Counter[str]]:
    """It writes its census to a log in the current folder. With -t it stops after one haul."""
    with tempfile.TemporaryDirectory() as folder:
        seconds, _ = run([str(path), "-n", str(soups), "-s", SEED, "-t", "1"], folder)
        log = next(Path(folder).glob("log.*")).read_text()
    lines = map(str.split, log.split("@CENSUS TABLE\n")[1].split("\n\n")[0].splitlines())
    return seconds, Counter({words[0]: int(words[1]) for words in lines})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("_build/src/cli/vivarium-cli"))
    parser.add_argument("--apgluxe", type=Path, required=True,
                        help="an offline build of apgluxe 4.2, for B3/S23 and C1")
    parser.add_argument("--soups", type=int, default=20000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    rounds = [(run_vivarium(options.cli, options.soups),
               run_apgluxe(options.apgluxe.resolve(), options.soups))
              for _ in range(options.rounds)]
    (ours, our_counts), (theirs, their_counts) = (min(runs, key=lambda result: result[0])
                                                  for runs in zip(*rounds))

    print("| Program | Soups a second | Objects | Kinds | Objects that the other lacks |")
    print("|---|---|---|---|---|")
    for name, seconds, counts, other in (("Vivarium", ours, our_counts, their_counts),
                                         ("apgluxe", theirs, their_counts, our_counts)):
        print(f"| {name} | {options.soups / seconds:,.0f} | {counts.total():,} | {len(counts)} "
              f"| {(counts - other).total():,} |")
    print(f"\nVivarium is {theirs / ours:.2f} times as fast.")


if __name__ == "__main__":
    main()
