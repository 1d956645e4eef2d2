#!/usr/bin/env python3
"""Runs Life workloads as whole processes, vivarium-cli beside bgolly, and prints Markdown tables.

Exits with 1 if a run fails or a population is wrong. Speed is reported, never judged.
"""

import argparse
import csv
import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENGINES = ("tiles", "hashlife")
TIME_LIMIT = 600

# An engine that takes this many times as long as auto is not the best, and is not waited for.
PATIENCE = 1.25


class WorkloadError(Exception):
    """A workload gave no figures."""


@dataclass(frozen=True)
class Workload:
    group: str
    source: str
    generations: str
    golly_algorithm: str
    population: str

    @property
    def name(self) -> str:
        return self.source if self.source.startswith("soup ") else Path(self.source).name


@dataclass(frozen=True)
class Result:
    seconds: float
    mebibytes: float
    output: str


def write_soup(path: Path, side: int, seed: int, rule: str) -> None:
    """A square with half of its cells alive, as RLE."""
    generator = random.Random(seed)
    with path.open("w") as file:
        file.write(f"x = {side}, y = {side}, rule = {rule}\n")
        for y in range(side):
            cells = f"{generator.getrandbits(side):0{side}b}"
            lengths = ((cell, len(list(run))) for cell, run in itertools.groupby(cells))
            runs = [f"{length if length > 1 else ''}{'bo'[int(cell)]}" for cell, length in lengths]
            runs.append("$" if y < side - 1 else "!")
            file.writelines("".join(runs[i:i + 30]) + "\n" for i in range(0, len(runs), 30))


def find_file(source: str, options: argparse.Namespace, scratch: Path) -> Path | None:
    """None for a large pattern when no folder of them was given."""
    if source.startswith("soup "):
        _, side, seed, rule = source.split()
        write_soup(scratch / "soup.rle", int(side), int(seed), rule)
        return scratch / "soup.rle"
    if source.startswith("large/"):
        return options.large / source.removeprefix("large/") if options.large else None

    # Golly's versions sort the same files into different subfolders.
    path = options.golly / "Patterns" / source
    return next(path.parent.rglob(path.name), path)


def run_once(command: list[str], limit: float) -> Result:
    """A child of Python's own would be charged with Python's memory, so GNU time measures the
    peak."""
    start = time.perf_counter()
    done = subprocess.run(["time", "--quiet", "--format=%M", "timeout", str(limit), *command],
                          capture_output=True, text=True)
    seconds = time.perf_counter() - start
    *complaints, peak = done.stderr.splitlines()
    if done.returncode != 0:
        reason = f"no result in {limit:.0f} s" if done.returncode == 124 else " ".join(complaints)
        raise WorkloadError(f"{Path(command[0]).name}: {reason}")
    return Result(seconds, int(peak) / 1024, done.stdout)


def run_best(command: list[str], rounds: int, limit: float = TIME_LIMIT) -> Result:
    return min((run_once(command, limit) for _ in range(rounds)), key=lambda run: run.seconds)


def measure(workload: Workload, file: Path, options: argparse.Namespace) -> dict[str, Result]:
    """The results by name. An engine that is too slow, or cannot run the rule, has none."""
    rules = options.golly / "Rules"
    ours = [str(options.cli), "run", str(file), "--generations", workload.generations,
            "--memory", str(options.memory)]
    if workload.golly_algorithm == "RuleLoader":
        ours += ["--rules", str(rules)]

    results = {"auto": run_best(ours, options.rounds),
               "one thread": run_best([*ours, "--threads", "1"], options.rounds)}
    for engine in ENGINES:
        try:
            results[engine] = run_best([*ours, "--engine", engine], options.rounds,
                                       PATIENCE * results["auto"].seconds)
        except WorkloadError:
            continue

    for name, result in results.items():
        if f"population: {workload.population}\n" not in result.output:
            raise WorkloadError(f"{name} should have {workload.population} cells: "
                                + " ".join(result.output.split()))

    results["golly"] = run_best(
        [options.bgolly, "-q", "-q", "-a", workload.golly_algorithm, "-s", f"{rules}/",
         "-M", str(options.memory), "-m", workload.generations, "-i", workload.generations,
         str(file)], options.rounds)
    return results


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|" + "---|" * len(cells))


def get_ratio(results: dict[str, Result], name: str) -> float:
    return results["golly"].seconds / results[name].seconds


def print_workload(workload: Workload, results: dict[str, Result]) -> None:
    golly, auto = results["golly"], results["auto"]
    engines = [results.get(engine) for engine in ENGINES]
    best = min((result.seconds for result in engines if result), default=None)
    print_row(f"`{workload.name}`", workload.generations, f"{golly.seconds:.2f}",
              f"{auto.seconds:.2f}",
              f"{get_ratio(results, 'auto'):.1f}×", f"{get_ratio(results, 'one thread'):.1f}×",
              *(f"{result.seconds:.2f}" if result else "–" for result in engines),
              f"{auto.seconds / best:.2f}" if best else "–",
              f"{golly.mebibytes:.0f}", f"{auto.mebibytes:.0f}")


def print_groups(groups: dict[str, list[dict[str, Result]]]) -> None:
    print()
    print_heading("Group", "Geometric mean", "Slowest", "Mean, one thread", "Slowest, one thread")
    for group, members in groups.items():
        ratios = ([get_ratio(results, name) for results in members]
                  for name in ("auto", "one thread"))
        print_row(group, *(f"{summary(each):.1f}×" for each in ratios
                           for summary in (statistics.geometric_mean, min)))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=HERE.parent / "_build/src/cli/vivarium-cli")
    parser.add_argument("--bgolly", default="bgolly")
    parser.add_argument("--golly", type=Path, default=Path("/usr/share/golly"),
                        help="the folder that holds Golly's Patterns and Rules")
    parser.add_argument("--large", type=Path,
                        help="the folder of large patterns; without it, their rows are left out")
    parser.add_argument("--workloads", type=Path, default=HERE / "engines.tsv")
    parser.add_argument("--memory", type=int, default=2000, help="MiB for each program")
    parser.add_argument("--rounds", "--repeats", type=int, default=3, help="the best run counts")
    parser.add_argument("--only", action="append", metavar="TEXT",
                        help="workloads whose group or source has this text; may be repeated")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    with options.workloads.open() as table:
        workloads = [Workload(**row) for row in csv.DictReader(table, delimiter="\t")
                     if any(text in f"{row['group']} {row['source']}"
                            for text in options.only or [""])]

    groups: dict[str, list[dict[str, Result]]] = {}
    failures = []
    print_heading("Workload", "Generations", "Golly, s", "Vivarium, s", "Ratio", "One thread",
                  "Tiles, s", "HashLife, s", "Auto ÷ better", "Golly, MiB", "Vivarium, MiB")
    with tempfile.TemporaryDirectory() as scratch:
        for workload in workloads:
            file = find_file(workload.source, options, Path(scratch))
            if file is None:
                print(f"{workload.name} is left out: it needs --large", file=sys.stderr)
                continue
            try:
                results = measure(workload, file, options)
            except WorkloadError as error:
                failures.append(f"{workload.name}: {error}")
                continue
            print_workload(workload, results)
            groups.setdefault(workload.group, []).append(results)
    print_groups(groups)
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
