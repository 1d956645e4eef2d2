"""The current layer's cells, rule and time."""

from collections.abc import Iterable

from . import _cache, _lists, _view
from ._text import _

_EDITING_LIMIT = 10 ** 9
_MAX_GENERATIONS = 2 ** 62
_ALGORITHMS = ("QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "Super",
               "RuleLoader")


def edit(name: str, numbers: Iterable[int] = ()) -> None:
    _cache.change(name, numbers, keeps_rule=True)
    _view.changed()


def check_rect(rect: Iterable[int]) -> list[int]:
    numbers = _lists.as_list(rect)
    if not numbers:
        return numbers
    if len(numbers) != 4:
        raise RuntimeError(_("A rectangle is [] or [x, y, width, height]"))
    x, y, width, height = numbers
    if width <= 0 or height <= 0:
        raise RuntimeError(_("A rectangle’s width and height must be at least 1"))
    _cache.check_cell(x, y)
    _cache.check_cell(x + width - 1, y + height - 1)
    return numbers


def within_limits(rect: list[int]) -> list[int]:
    if rect and max(-rect[0], -rect[1],
                    rect[0] + rect[2] - 1, rect[1] + rect[3] - 1) > _EDITING_LIMIT:
        raise RuntimeError(_("The cells reach past ±1,000,000,000"))
    return list(rect)


def to_message(cells: Iterable[int]) -> list[int]:
    flat = _lists.as_list(cells)
    return [_lists.stride(flat), *flat]


def from_message(numbers: Iterable[int]) -> list[int]:
    step, *cells = numbers
    return _lists.pad(cells, step)


def setcell_and_update(x: int, y: int, state: int) -> None:
    _cache.setcell(x, y, state)
    _view.changed()


def getcells(rect: Iterable[int]) -> list[int]:
    area = check_rect(rect)
    return from_message(_cache.ask("getcells", area).numbers) if area else []


def putcells(cells: Iterable[int], x0: int = 0, y0: int = 0,
             axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1, mode: str = "or") -> None:
    placed = _lists.transform(cells, x0, y0, axx, axy, ayx, ayy)
    has_states = _lists.stride(placed) == 3
    mode = mode.lower()

    if mode == "or" and has_states and 0 in placed[2::3]:
        placed = _lists.pack((cell for cell in _lists.unpack(placed) if cell[2]), 3)
    elif mode == "not":
        top = numstates() - 1 if has_states else 1
        placed = _lists.pack(((x, y, top - state) for x, y, state in _lists.unpack(placed)), 3)
    elif mode in ("and", "xor"):
        _combine(placed, mode, has_states)
        placed = []
    elif mode not in ("or", "copy"):
        raise RuntimeError(_("The mode is or, copy, xor, and or not, but not “{mode}”")
                           .format(mode=mode))
    edit("paint", to_message(placed))


def _combine(cells: list[int], mode: str, has_states: bool) -> None:
    n_states = numstates()
    for x, y, state in _lists.unpack(cells):
        old = _cache.getcell(x, y)
        if mode == "and":
            new = old if old == state else 0
        else:
            new = old ^ state if has_states else int(not old)
        if new != old and new < n_states:
            _cache.setcell(x, y, new)


def getrect() -> list[int]:
    return within_limits(_cache.state().bounds)


def hash(rect: Iterable[int]) -> int:
    area = check_rect(rect)
    if not area:
        raise RuntimeError(_("An empty rectangle has no hash"))
    return _cache.ask("hash", area).numbers[0]


def evolve(cells: Iterable[int], generations: int) -> list[int]:
    if generations < 0:
        raise RuntimeError(_("The number of generations is negative"))
    return from_message(_cache.ask("evolve", [generations, *to_message(cells)]).numbers)


def empty() -> bool:
    return not _cache.state().bounds


def getpop(separator: str = "") -> str:
    return _view.format_number(_cache.state().population, separator)


def getgen(separator: str = "") -> str:
    return _view.format_number(_cache.state().generation, separator)


def setgen(text: str) -> None:
    generation = _view.parse_number(text)
    if text.lstrip().startswith(("+", "-")):
        generation = max(0, generation + _cache.state().generation)
    edit("setgen", [min(generation, _MAX_GENERATIONS + 1)])


def run(generations: int) -> None:
    if generations > 0:
        edit("run", [min(generations, _MAX_GENERATIONS + 1)])


def step() -> None:
    run(getbase() ** max(0, min(getstep(), 63)))


def reset() -> None:
    _cache.change("reset")
    _view.changed()


def getstep() -> int:
    return _view.layer().exponent


def setstep(exponent: int) -> None:
    _view.layer().exponent = exponent


def getbase() -> int:
    return _view.layer().base


def setbase(base: int) -> None:
    _view.layer().base = max(2, min(base, 2_000_000_000))


def getrule() -> str:
    return _cache.rule().text


def setrule(text: str) -> None:
    before = numstates()
    _cache.change("setrule", (), text or "B3/S23")
    if numstates() != before:
        _view.layer().algorithm = ""
    _view.changed()


def numstates() -> int:
    return _cache.rule().n_states


def getwidth() -> int:
    return _cache.rule().width


def getheight() -> int:
    return _cache.rule().height


def numalgos() -> int:
    return len(_ALGORITHMS)


def setalgo(name: str) -> None:
    """Vivarium chooses its own engine, so the name is only remembered."""
    known = {each.lower(): each for each in _ALGORITHMS}
    known.update(ruletable="RuleLoader", ruletree="RuleLoader")
    if name.lower() not in known:
        raise RuntimeError(_("There is no algorithm “{name}”").format(name=name))
    _view.layer().algorithm = known[name.lower()]


def getalgo(index: int | None = None) -> str:
    if index is not None:
        if not 0 <= index < len(_ALGORITHMS):
            raise RuntimeError(_("There is no algorithm {index}").format(index=index))
        return _ALGORITHMS[index]
    return _view.layer().algorithm or _usual_algorithm(getrule().partition(":")[0])


def _usual_algorithm(rule: str) -> str:
    if "," in rule:
        return "Larger than Life"
    if rule in ("JvN29", "Nobili32", "Hutton32"):
        return "JvN"
    if rule.endswith(("History", "Super", "Investigator")):
        return "Super"
    if "/" in rule or rule.startswith("MAP") or (rule[0] == "W" and rule[1:].isdigit()):
        return "QuickLife" if numstates() == 2 else "Generations"
    return "RuleLoader"
