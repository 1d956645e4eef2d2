"""What is known of the current layer, so that calls in a loop seldom cross to Vivarium.

Writes wait in a list until another call needs them. Reads come from tiles of 64×64 cells, which
writes keep up to date. The state is in globals, because those are the quickest to reach.
"""

from collections.abc import Iterable
from typing import NamedTuple

from . import _link
from ._text import _

_MAX_TILES = 16384
_MAX_WRITES = 3 << 18

_writes: list[int] = []
_tiles: dict[tuple[int, int], bytearray] = {}
_rule: "Rule | None" = None
_state: "State | None" = None

# No cell passes these until the rule has been fetched.
_n_states = _left = _top = 0
_right = _bottom = -1


class Rule(NamedTuple):
    text: str
    n_states: int
    width: int
    height: int


class State(NamedTuple):
    generation: int
    population: int
    bounds: list[int]
    selection: list[int]


def flush() -> None:
    global _state
    if _writes:
        _state = None
        numbers = [3, *_writes]
        _writes.clear()
        _link.call("paint", numbers)


def ask(name: str, numbers: Iterable[int] = (), *texts: str) -> _link.Reply:
    """A call that leaves the layer as it is."""
    flush()
    return _link.call(name, numbers, *texts)


def change(name: str, numbers: Iterable[int] = (), *texts: str,
           keeps_rule: bool = False) -> _link.Reply:
    global _rule, _state, _n_states, _right, _left
    flush()
    _tiles.clear()
    _state = None
    if not keeps_rule:
        _rule, _n_states, _left, _right = None, 0, 0, -1
    return _link.call(name, numbers, *texts)


def rule() -> Rule:
    global _rule, _n_states, _left, _top, _right, _bottom
    if _rule is None:
        numbers, texts = _link.call("getrule")
        _n_states, width, height, _left, _top, _right, _bottom = numbers
        _rule = Rule(texts[0], _n_states, width, height)
    return _rule


def state() -> State:
    global _state
    flush()
    if _state is None:
        numbers, texts = _link.call("getstate")
        bounds, selection = (list(numbers[i:i + 4]) if numbers[i + 2] else [] for i in (1, 5))
        _state = State(numbers[0], int(texts[0]), bounds, selection)
    return _state


def check_cell(x: int, y: int) -> None:
    rule()
    if not (_left <= x <= _right and _top <= y <= _bottom):
        raise RuntimeError(_("The cell ({x}, {y}) is off the grid").format(x=x, y=y))


def setcell(x: int, y: int, state: int) -> None:
    # The "|" refuses a float now, while the traceback can still point at the caller.
    if not (_left <= x <= _right and _top <= y <= _bottom and 0 <= state | 0 < _n_states):
        check_cell(x, y)
        if not 0 <= state | 0 < _n_states:
            raise RuntimeError(_("The rule has no state {state}").format(state=state))
    key = x >> 6, y >> 6
    if _tiles and key in _tiles:
        _tiles[key][(y & 63) << 6 | x & 63] = state
    _writes.extend((x, y, state))
    if len(_writes) >= _MAX_WRITES:
        flush()


def getcell(x: int, y: int) -> int:
    if not (_left <= x <= _right and _top <= y <= _bottom):
        check_cell(x, y)
    try:
        tile = _tiles[x >> 6, y >> 6]
    except KeyError:
        tile = _fetch_tile(x >> 6, y >> 6)
    return tile[(y & 63) << 6 | x & 63]


def _fetch_tile(column: int, row: int) -> bytearray:
    if len(_tiles) >= _MAX_TILES:
        _tiles.clear()
    tile = _tiles[column, row] = bytearray(ask("gettile", (column << 6, row << 6, 64, 64)).numbers)
    return tile
