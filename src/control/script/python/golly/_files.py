"""Files and folders. A relative path starts from the script's folder."""

import os
import runpy
import sys
from collections.abc import Iterable

from . import _board, _cache, _layers, _link, _view
from ._text import _

_FORMATS = ("rle", "rle.gz", "mc", "mc.gz")

_folders: dict[str, str] = {}


def new(title: str) -> None:
    _cache.change("new", (), title or _layers.getname(), keeps_rule=True)
    _view.layer().exponent = 0
    _view.move(0, 0, _view.View.scale)


def open(path: str, remember: bool = False) -> None:
    if os.fspath(path).endswith(".py"):
        runpy.run_path(path, run_name="__main__")
        return
    _cache.change("open", (), os.path.abspath(path))
    _view.layer().exponent = 0
    _view.layer().algorithm = ""
    _view.fit()


def save(path: str, format: str, remember: bool = False) -> None:
    if format.lower() not in _FORMATS:
        raise RuntimeError(_("The format is one of {known}, but not “{format}”")
                           .format(known=", ".join(_FORMATS), format=format))
    _cache.ask("save", (), os.path.abspath(path), "." + format.lower())


def load(path: str) -> list[int]:
    return _board.from_message(_link.call("load", (), os.path.abspath(path)).numbers)


def store(cells: Iterable[int], path: str, description: str | None = None) -> None:
    _link.call("store", _board.to_message(cells), os.path.abspath(path), description or "")


def getinfo() -> str:
    texts = _link.call("getinfo").texts
    return "".join(f"#{tag} {line}\n"
                   for tag, text in zip("NOC", texts) for line in text.splitlines())


def getpath() -> str:
    return _link.call("getinfo").texts[3]


def getdir(which: str) -> str:
    if not _folders:
        app, rules, download = _link.call("getdirs").texts
        _folders.update(app=app, rules=rules, download=download,
                        data=os.path.join(app, "script-data"),
                        temp=os.path.join(os.path.dirname(os.path.dirname(__file__)), "temp"))
        _folders.update(dict.fromkeys(("files", "patterns", "scripts"),
                                      os.path.dirname(sys.argv[0])))
    if which not in _folders:
        raise RuntimeError(_("There is no folder called “{which}”").format(which=which))
    if which in ("app", "data", "temp", "rules"):
        os.makedirs(_folders[which], exist_ok=True)
    return os.path.join(_folders[which], "")


def setdir(which: str, path: str) -> None:
    if which not in ("files", "patterns", "scripts", "download"):
        raise RuntimeError(_("The folder “{which}” cannot be changed").format(which=which))
    getdir(which)
    _folders[which] = os.path.abspath(path)


def appdir() -> str:
    return getdir("app")


def datadir() -> str:
    return getdir("data")
