"""Patterns, rectangles and transformations, under the names that Golly's scripts use."""

import re
import time  # noqa: F401 (scripts get it from "from glife import *")
from collections.abc import Iterable

import golly
from golly._text import _

Matrix = tuple[int, int, int, int]
Transformation = tuple[int, int, Matrix]

inside, outside = 0, 1
left_right, top_bottom, up_down = 0, 1, 1
clockwise, anticlockwise = 0, 1
draw, pick, select, move, zoomin, zoomout = "Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out"

identity: Matrix = (1, 0, 0, 1)
flip: Matrix = (-1, 0, 0, -1)
flip_x: Matrix = (-1, 0, 0, 1)
flip_y: Matrix = (1, 0, 0, -1)
swap_xy: Matrix = (0, 1, 1, 0)
swap_xy_flip: Matrix = (0, -1, -1, 0)
rcw: Matrix = (0, -1, 1, 0)
rccw: Matrix = (0, 1, -1, 0)


class rect(list[int]):
    """[x, y, width, height] or [], with names for its sides."""

    def __init__(self, R: Iterable[int] = ()) -> None:
        super().__init__(R)
        self.empty = not self
        if self.empty:
            return
        if len(self) != 4:
            raise TypeError(_("A rectangle is [] or [x, y, width, height]"))
        self.x, self.y, self.wd, self.ht = self
        self.left, self.top, self.width, self.height = self
        if self.width <= 0 or self.height <= 0:
            raise ValueError(_("A rectangle’s width and height must be at least 1"))
        self.right = self.left + self.width - 1
        self.bottom = self.top + self.height - 1

    def visible(self) -> bool:
        return golly.visrect(self)


class pattern(list[int]):
    """A cell list. p + q joins, p[n] is generation n, and p(x, y, A) turns and then moves."""

    def __init__(self, P: Iterable[int] | str = (), x0: int = 0, y0: int = 0,
                 A: Matrix = identity) -> None:
        """The position and the matrix apply only to text."""
        super().__init__(golly.parse(P, x0, y0, *A) if isinstance(P, str) else P)
        self._generations: dict[int, pattern] = {}

    def __add__(self, other: Iterable[int]) -> "pattern":  # type: ignore[override]
        return pattern(golly.join(self, other))

    def __getitem__(self, N: int) -> "pattern":  # type: ignore[override]
        return self.evolve(N)

    def __call__(self, x: int, y: int, A: Matrix = identity) -> "pattern":
        return pattern(golly.transform(self, x, y, *A))

    def translate(self, x: int, y: int) -> "pattern":
        return self(x, y)

    def apply(self, A: Matrix) -> "pattern":
        return self(0, 0, A)

    def evolve(self, N: int) -> "pattern":
        if N < 0:
            raise ValueError(_("A pattern cannot be run backwards"))
        if N == 0:
            return self
        if N not in self._generations:
            known = max((each for each in self._generations if each < N), default=0)
            self._generations[N] = pattern(golly.evolve(self.evolve(known), N - known))
        return self._generations[N]

    def put(self, x: int = 0, y: int = 0, A: Matrix = identity) -> None:
        golly.putcells(self, x, y, *A)

    def display(self, title: str = "untitled", x: int = 0, y: int = 0,
                A: Matrix = identity) -> None:
        golly.new(title)
        self.put(x, y, A)
        golly.fit()

    def save(self, fn: str, desc: str | None = None) -> None:
        golly.store(self, fn, desc)


def compose(S: Transformation, T: Transformation) -> Transformation:
    """S, and then T."""
    x, y, (axx, axy, ayx, ayy) = S
    x, y = golly.transform([x, y], T[0], T[1], *T[2])
    axx, ayx, axy, ayy = golly.transform([axx, ayx, axy, ayy], 0, 0, *T[2])
    return x, y, (axx, axy, ayx, ayy)


def rule(s: str = "B3/S23") -> None:
    golly.setrule(s)


def description(s: str) -> None:
    for line in s.split("\n"):
        print("#D", line)


def load(fn: str) -> pattern:
    return pattern(golly.load(fn))


def getminbox(patt: Iterable[int]) -> rect:
    cells = golly.join(patt, [0])
    xs, ys = cells[0:-2:3], cells[1:-1:3]
    if not xs:
        return rect()
    return rect([min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1])


def validint(s: str) -> bool:
    return re.fullmatch(r"[+-]?\d+", s.replace(",", "")) is not None


def getposint() -> tuple[int, int]:
    x, y = golly.getpos()
    return int(x), int(y)


def setposint(x: int, y: int) -> None:
    golly.setpos(str(x), str(y))


def getstring(prompt: str) -> str:
    return golly.getstring(prompt)
