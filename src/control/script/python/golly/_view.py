"""Each layer's view and step. Moves of the view wait here until the next update."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from . import _cache, _link
from ._text import _

_MAX_MAG = 5
_MIN_MAG = -56
_MAX_FITTED_MAG = 4


@dataclass
class View:
    x: int = 0
    y: int = 0
    scale: float = 16  # pixels to a cell
    width: int = 1000
    height: int = 700


@dataclass
class Layer:
    base: int = 10
    exponent: int = 0
    algorithm: str = ""
    colours: dict[int, list[int]] = field(default_factory=dict)
    moved: View | None = None


_n_layers, current = _link.call("getlayers").numbers
layers = [Layer() for _index in range(_n_layers)]
_automatic = False
_size: tuple[int, int] | None = None


def layer() -> Layer:
    return layers[current]


def format_number(number: int, separator: str) -> str:
    return f"{number:,}".replace(",", separator[:1])


def parse_number(text: str) -> int:
    if re.search("[A-Za-z]", text):
        raise RuntimeError(_("“{text}” is not a whole number").format(text=text))
    return int(re.sub(r"\D", "", text) or 0) * (-1 if "-" in text else 1)


def look() -> View:
    """The current layer's view, as a copy."""
    global _size
    moved = layer().moved
    if moved is not None:
        return replace(moved)
    if not _link.has_window:
        return View()
    x, y, size, shrink, width, height = _link.call("getview", [current]).numbers
    _size = width, height
    return View(x, y, size / 2 ** shrink, width, height)


def move(x: int, y: int, scale: float) -> None:
    layer().moved = View(x, y, scale, *(_size or getview()))
    changed()


def update() -> None:
    _cache.ask("update")
    if not _link.has_window:
        return
    for index, each in enumerate(layers):
        if each.moved is not None:
            view, each.moved = each.moved, None
            shrink = max(0, -round(math.log2(view.scale)))
            _link.call("setview", [index, view.x, view.y, max(1, int(view.scale)), shrink])


def autoupdate(on: bool) -> None:
    global _automatic
    _automatic = bool(on)


def changed() -> None:
    if _automatic:
        update()


def getview(index: int = -1) -> tuple[int, int]:
    view = look()
    return view.width, view.height


def setview(width: int, height: int) -> None:
    """The window keeps the size that the user gave it."""


def getpos(separator: str = "") -> tuple[str, str]:
    view = look()
    return format_number(view.x, separator), format_number(view.y, separator)


def setpos(x: str, y: str) -> None:
    move(parse_number(x), parse_number(y), look().scale)


def getmag() -> int:
    return math.floor(math.log2(look().scale))


def setmag(mag: int) -> None:
    view = look()
    move(view.x, view.y, 2.0 ** max(_MIN_MAG, min(mag, _MAX_MAG)))


def _fit(rect: list[int]) -> None:
    x, y, width, height = rect or (0, 0, 1, 1)
    view = look()
    mag = math.floor(math.log2(min(view.width / (width + 2), view.height / (height + 2))))
    move(x + width // 2, y + height // 2, 2.0 ** max(_MIN_MAG, min(mag, _MAX_FITTED_MAG)))


def fit() -> None:
    _fit(_cache.state().bounds)


def fitsel() -> None:
    if not _cache.state().selection:
        raise RuntimeError(_("Nothing is selected"))
    _fit(_cache.state().selection)


def visrect(rect: Iterable[int]) -> bool:
    x, y, width, height = rect
    view = look()
    across, down = view.width / view.scale / 2, view.height / view.scale / 2
    return (-across <= x - view.x and x + width - view.x <= across
            and -down <= y - view.y and y + height - view.y <= down)
