"""Layers, which are the window's tabs."""

from dataclasses import replace

from . import _cache, _link, _view
from ._text import _

_BLANK, _DUPLICATE, _CLONE = range(3)

# The user's other tabs do not use up the nine that a script may add.
_MAX_LAYERS = len(_view.layers) + 9


def _check(index: int | None) -> int:
    if index is None:
        return _view.current
    if not 0 <= index < numlayers():
        raise RuntimeError(_("There is no layer {index}").format(index=index))
    return index


def getlayer() -> int:
    return _view.current


def numlayers() -> int:
    return len(_view.layers)


def maxlayers() -> int:
    return _MAX_LAYERS


def setlayer(index: int) -> None:
    _cache.change("setlayer", [_check(index)])
    _view.current = index
    _view.changed()


def _add(kind: int) -> int:
    if numlayers() == _MAX_LAYERS:
        raise RuntimeError(_("No more layers can be added"))
    layer = replace(_view.layer(), moved=_view.look(), colours=dict(_view.layer().colours))
    _cache.change("addlayer", [kind])
    _view.current += 1
    _view.layers.insert(_view.current, layer)
    _view.changed()
    return _view.current


def addlayer() -> int:
    return _add(_BLANK)


def duplicate() -> int:
    return _add(_DUPLICATE)


def clone() -> int:
    return _add(_CLONE)


def dellayer() -> None:
    if numlayers() == 1:
        raise RuntimeError(_("The only layer cannot be deleted"))
    _cache.change("dellayer")
    del _view.layers[_view.current]
    _view.current = max(0, _view.current - 1)
    _view.changed()


def movelayer(source: int, target: int) -> None:
    _cache.change("movelayer", [_check(source), _check(target)])
    _view.layers.insert(target, _view.layers.pop(source))
    _view.current = target
    _view.changed()


def getname(index: int | None = None) -> str:
    return _link.call("getname", [_check(index)]).texts[0]


def setname(name: str, index: int | None = None) -> None:
    if name:
        _cache.ask("setname", [_check(index)], name)
