"""The selection and the clipboard."""

import random
import re
from collections.abc import Iterable

from . import _board, _cache, _link, _lists, _view
from ._text import _

_HEADER = re.compile(r"\s*(?:#.*\n\s*)*x *= *(\d+) *, *y *= *(\d+).*\n")

_own_clipboard = ""  # for a run with no window


def select(rect: Iterable[int]) -> None:
    _board.edit("select", _board.check_rect(rect))


def getselrect() -> list[int]:
    return _board.within_limits(_cache.state().selection)


def _selected() -> list[int]:
    rect = getselrect()
    if not rect:
        raise RuntimeError(_("Nothing is selected"))
    return rect


def _contains(rect: list[int], cell: _lists.Cell) -> bool:
    return 0 <= cell[0] - rect[0] < rect[2] and 0 <= cell[1] - rect[1] < rect[3]


def clear(where: int) -> None:
    _selected()
    _board.edit("crop" if where else "delete")


def shrink(remove_if_empty: bool = False) -> None:
    _selected()
    rect = _cache.ask("getselectedbounds").numbers
    if rect[2] or remove_if_empty:
        select(list(rect) if rect[2] else [])


def randfill(percentage: int) -> None:
    if not 1 <= percentage <= 100:
        raise RuntimeError(_("The percentage must be from 1 to 100"))
    left, top, width, height = _selected()
    n_states = _board.numstates()
    if n_states == 2:
        _board.edit("randfill", [percentage])
        return

    # The window's random fill uses state 1 alone.
    chance = random.Random()
    _cache.change("delete", keeps_rule=True)
    for y in range(top, top + height):
        for x in range(left, left + width):
            if chance.random() * 100 < percentage:
                _cache.setcell(x, y, chance.randrange(1, n_states))
    _view.changed()


def flip(direction: int) -> None:
    _selected()
    _board.edit("flip", [direction])


def rotate(direction: int) -> None:
    """Turns about the middle cell, or the one above and left of the middle. The window rounds
    another way, and scripts count on this one."""
    x, y, width, height = rect = _selected()
    cells = _lists.transform(_board.getcells(rect), -x, -y)
    shift = (width - 1) // 2 - (height - 1) // 2
    turned = _board.check_rect([x + shift, y - shift, height, width])
    left, top = turned[:2]
    for area in rect, turned:
        _cache.change("select", area, keeps_rule=True)
        _cache.change("delete", keeps_rule=True)
    if direction:
        _board.putcells(cells, left, top + width - 1, 0, 1, -1, 0)
    else:
        _board.putcells(cells, left + height - 1, top, 0, -1, 1, 0)


def advance(where: int, generations: int) -> None:
    """Runs the cells on one side of the selection's edge. None of them crosses it."""
    rect = _selected()
    cells = _board.getcells(_board.getrect() if where else rect)

    def on_its_side(found: list[int]) -> list[int]:
        kept = (cell for cell in _lists.unpack(found) if _contains(rect, cell) != bool(where))
        return _lists.pack(kept, _lists.stride(found))

    cells = on_its_side(cells)
    for _generation in range(generations):
        cells = on_its_side(_board.evolve(cells, 1))
    clear(where)
    _board.putcells(cells)


def getclipstr() -> str:
    return _link.call("getclipstr").texts[0] if _link.has_window else _own_clipboard


def setclipstr(text: str) -> None:
    global _own_clipboard
    if _link.has_window:
        _link.call("setclipstr", (), text)
    else:
        _own_clipboard = text


def copy() -> None:
    x, y, width, height = rect = _selected()
    runs = _lists.write_runs(_lists.transform(_board.getcells(rect), -x, -y))
    setclipstr(f"x = {width}, y = {height}, rule = {_board.getrule()}\n{runs}")


def cut() -> None:
    copy()
    clear(0)


def getclip() -> list[int]:
    """The margins that RLE gives its cells are kept, so that a copied tile has its full size."""
    text = getclipstr()
    header = _HEADER.match(text)
    if header:
        width, height, cells = int(header[1]), int(header[2]), _lists.parse(text[header.end():])
    else:
        width, height, cells = 0, 0, _board.from_message(_link.call("read", (), text).numbers)
    for x, y, _state in _lists.unpack(cells):
        width, height = max(width, x + 1), max(height, y + 1)
    return [width, height, *cells]


def paste(x: int, y: int, mode: str) -> None:
    mode = mode.lower()
    if mode not in ("and", "copy", "or", "xor"):
        raise RuntimeError(_("The mode is and, copy, or or xor, but not “{mode}”")
                           .format(mode=mode))
    width, height, *cells = getclip()
    if mode in ("and", "copy") and width and height:
        pasted = set(_lists.unpack(_lists.transform(cells, x, y)))
        for cell in _lists.unpack(_board.getcells([x, y, width, height])):
            if cell not in pasted:
                _cache.setcell(cell[0], cell[1], 0)
    if mode != "and":
        _board.putcells(cells, x, y, mode=mode)
    _view.changed()
