"""The cost of a script's calls: vivarium-cli script bench/script-calls.py.

Loops are timed by the clock, so the app's share counts. Each figure is the best of five.
"""

import time
from collections.abc import Callable

import golly as g

SIDE = 1000
stored: dict[tuple[int, int], int] = {}


def store(x: int, y: int, state: int) -> None:
    stored[x, y] = state


def write_all(function: Callable[[int, int, int], None]) -> None:
    for y in range(SIDE):
        for x in range(SIDE):
            function(x, y, x & 1)
    g.getpop()  # sends what is still buffered


def read_all() -> None:
    getcell = g.getcell
    for y in range(SIDE):
        for x in range(SIDE):
            getcell(x, y)


def evolve_many() -> None:
    glider = g.parse("bo$2bo$3o!")
    for _ in range(1000):
        g.evolve(glider, 4)


def best(prepare: Callable[[], object], work: Callable[[], None]) -> float:
    times = []
    for _ in range(5):
        prepare()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


baseline = best(stored.clear, lambda: write_all(store))
writing = best(lambda: g.new(""), lambda: write_all(g.setcell))
reading = best(lambda: g.select([]), read_all)  # any edit empties the cache
print(f"dictionary  {baseline:.3f} s")
print(f"setcell     {writing:.3f} s  {writing / baseline:.2f} times")
print(f"getcell     {reading:.3f} s  {reading / baseline:.2f} times")
print(f"evolve      {best(lambda: None, evolve_many) * 1000:.0f} µs")
