"""Options, cursors and colours. Most are only remembered, and last until the script ends."""

from collections.abc import Iterable

from . import _cache, _link, _view
from ._text import _

_TOOLS = {"Draw": "pencil", "Pick": "", "Select": "select", "Move": "pan",
          "Zoom In": "", "Zoom Out": ""}
_CURSORS = {"select": "Select", "lasso": "Select", "object": "Select", "pan": "Move"}

_options = {
    **dict.fromkeys("""autofit fullscreen hashing hyperspeed showallstates showfiles showhashinfo
        showicons showoverlay showpatterns showscripts showtimeline smartscale stacklayers
        swapcolors syncviews tilelayers mindelay showbuttons""".split(), 0),
    **dict.fromkeys("""drawingstate restoreview savexrle showboldlines showcellborders showeditbar
        showexact showgrid showlayerbar showpopulation showprogress showscrollbars showstatusbar
        showtoolbar switchlayers synccursors""".split(), 1),
    "boldspacing": 10, "maxdelay": 2000, "opacity": 80,
}
_colours: dict[str, tuple[int, int, int]] = {}
_cursor = ""


def getoption(name: str) -> int:
    if name not in _options:
        raise RuntimeError(_("There is no option “{name}”").format(name=name))
    if name == "drawingstate" and _link.has_window:
        return min(_link.call("drawingstate", [_view.current, -1]).numbers[0],
                   _cache.rule().n_states - 1)
    return _options[name]


def setoption(name: str, value: int) -> int:
    old = getoption(name)
    _options[name] = int(value)
    if name == "drawingstate" and _link.has_window:
        _view.update()
        _link.call("drawingstate", [_view.current, value])
    return old


def getcursor() -> str:
    global _cursor
    if not _cursor:
        tool = _link.call("tool").texts[0] if _link.has_window else "pencil"
        _cursor = _CURSORS.get(tool, "Draw")
        # Putting the cursor back then puts back the very tool that the user had.
        _TOOLS[_cursor] = tool
    return _cursor


def setcursor(name: str) -> str:
    global _cursor
    if name not in _TOOLS:
        raise RuntimeError(_("There is no cursor “{name}”").format(name=name))
    old, _cursor = getcursor(), name
    if _link.has_window:
        _link.call("tool", (), _TOOLS[name])
    return old


def getcolor(name: str) -> tuple[int, int, int]:
    return _colours.get(name, (255, 255, 255) if name == "livecells" else (48, 48, 48))


def setcolor(name: str, red: int, green: int, blue: int) -> tuple[int, int, int]:
    old, _colours[name] = getcolor(name), (red, green, blue)
    return old


def getcolors(state: int = -1) -> list[int]:
    states = range(_cache.rule().n_states)
    if state == -1:
        return [number for each in states for number in getcolors(each)]
    if state not in states:
        raise RuntimeError(_("The rule has no state {state}").format(state=state))
    return [state, *_view.layer().colours.get(
        state, getcolor("livecells" if state else "deadcells"))]


def setcolors(colours: Iterable[int]) -> None:
    numbers = list(colours)
    if not numbers:
        _view.layer().colours.clear()
    for i in range(0, len(numbers) - 3 if len(numbers) % 4 == 0 else 0, 4):
        state, *colour = numbers[i:i + 4]
        for each in range(1, _cache.rule().n_states) if state == -1 else [state]:
            _view.layer().colours[each] = colour
