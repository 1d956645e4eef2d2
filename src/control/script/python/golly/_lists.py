"""Cell lists, which need no board.

A list of even length holds x, y pairs. One of odd length holds x, y, state triples, and ends
with a spare 0 if it would otherwise be even.
"""

import re
from collections.abc import Iterable, Iterator

Cell = tuple[int, int, int]

_RUN = re.compile(r"(\d*)([p-y][A-X]|[A-Xbo.$])")


def as_list(cells: Iterable[int]) -> list[int]:
    """A plain copy: glife's patterns give indexing another meaning. Some scripts put floats in
    cell lists and rectangles, and count on their fractions being dropped."""
    flat = list(cells)
    return [int(number) for number in flat] if float in map(type, flat) else flat


def stride(cells: list[int]) -> int:
    return 3 if len(cells) % 2 else 2


def pad(numbers: list[int], step: int) -> list[int]:
    if step == 3 and numbers and len(numbers) % 2 == 0:
        numbers.append(0)
    return numbers


def unpack(cells: Iterable[int]) -> Iterator[Cell]:
    flat = as_list(cells)
    if stride(flat) == 3:
        return zip(flat[0::3], flat[1::3], flat[2::3])
    return zip(flat[0::2], flat[1::2], [1] * len(flat))


def pack(cells: Iterable[Cell], step: int) -> list[int]:
    return pad([number for cell in cells for number in cell[:step]], step)


def transform(cells: Iterable[int], x0: int, y0: int,
              axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    flat = as_list(cells)
    step = stride(flat)
    del flat[len(flat) - len(flat) % step:]
    points = list(zip(flat[0::step], flat[1::step]))
    flat[0::step] = [x0 + axx * x + axy * y for x, y in points]
    flat[1::step] = [y0 + ayx * x + ayy * y for x, y in points]
    return pad(flat, step)


def join(first: Iterable[int], second: Iterable[int]) -> list[int]:
    a, b = as_list(first), as_list(second)
    if stride(a) == stride(b) == 2:
        return a + b
    return pack([*unpack(a), *unpack(b)], 3)


def _read_picture(text: str) -> Iterator[Cell]:
    rows = (re.sub(r"[^.*]", "", line) for line in text.split("\n"))
    for y, row in enumerate(filter(None, rows)):
        yield from ((x, y, 1) for x, mark in enumerate(row) if mark == "*")


def _read_runs(text: str) -> Iterator[Cell]:
    x = y = 0
    for digits, tag in _RUN.findall("".join(text.partition("!")[0].split())):
        count = int(digits or 1)
        if tag == "$":
            x, y = 0, y + count
            continue
        if tag not in "b.":
            state = 1 if tag == "o" else ord(tag[-1]) - ord("A") + 1
            if len(tag) == 2:
                state += 24 * (ord(tag[0]) - ord("o"))
            yield from ((x + i, y, state) for i in range(count))
        x += count


def parse(text: str, x0: int = 0, y0: int = 0,
          axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    if "*" in text:
        cells = pack(_read_picture(text), 2)
    else:
        cells = pack(_read_runs(text), 3 if re.search("[.A-Xp-y]", text) else 2)
    return transform(cells, x0, y0, axx, axy, ayx, ayy)


def _name_state(state: int, step: int) -> str:
    if step == 2:
        return "bo"[state]
    if state == 0:
        return "."
    high, low = divmod(state - 1, 24)
    return (chr(ord("o") + high) if high else "") + chr(ord("A") + low)


def write_runs(cells: list[int]) -> str:
    """RLE with no header, of cells in row order. The margin from (0, 0) is kept."""
    step = stride(cells)
    runs: list[tuple[int, str]] = []
    column = row = 0
    for x, y, state in unpack(cells):
        if y > row:
            runs.append((y - row, "$"))
            column, row = 0, y
        if x > column:
            runs.append((x - column, _name_state(0, step)))
        tag = _name_state(state, step)
        runs.append((runs.pop()[0] + 1 if runs and runs[-1][1] == tag else 1, tag))
        column = x + 1

    lines = [""]
    for count, tag in [*runs, (1, "!")]:
        word = f"{count}{tag}" if count > 1 else tag
        if len(lines[-1]) + len(word) > 70:
            lines.append("")
        lines[-1] += word
    return "\n".join(lines) + "\n"
