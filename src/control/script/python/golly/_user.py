"""Messages, questions and events."""

import sys
import time
from typing import NoReturn

from . import _link, _view

_POLL_INTERVAL = 0.002
_KEYS = {"space": " ", "return": "\r", "tab": "\t", "delete": "\b"}
_PANS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ZOOMS = {"[": -1, "-": -1, "]": 1, "+": 1, "=": 1}

_next_poll = 0.0


def _ask(name: str, *texts: str, flag: bool = False) -> str:
    """The user sees the board that the question is about."""
    _view.update()
    return _link.call(name, [bool(flag)], *texts).texts[0]


def show(text: str) -> None:
    _link.call("show", (), text)


def error(text: str) -> None:
    _link.call("error", (), text)


def stderr(text: str) -> None:
    sys.stderr.write(text)


def note(text: str, showCancel: bool = True) -> None:
    _ask("note", text, flag=showCancel)


def warn(text: str, showCancel: bool = True) -> None:
    _ask("warn", text, flag=showCancel)


def getstring(prompt: str, initial: str = "", title: str = "") -> str:
    return _ask("getstring", prompt, initial, title)


def query(question: str, text: str, yes: str = "Yes", no: str = "No",
          cancel: str = "Cancel") -> str:
    return _ask("query", question, text, yes, no, cancel)


def opendialog(title: str = "", types: str = "", folder: str = "", name: str = "",
               mustexist: bool = True) -> str:
    if types != "dir":
        return _ask("opendialog", title, types)
    path = _ask("folderdialog", title)
    return path and path.rstrip("/") + "/"


def savedialog(title: str = "", types: str = "", folder: str = "", name: str = "",
               noprompt: bool = False) -> str:
    return _ask("savedialog", title, types, name)


def exit(text: str = "") -> NoReturn:
    if text:
        show(text)
    raise SystemExit


def check(on: bool) -> None:
    """Esc stops a script whatever it asks for."""


def os() -> str:
    return "Linux"


def getevent(on: bool = True) -> str:
    """Scripts call this in tight loops, so an empty queue is not asked again at once."""
    global _next_poll
    if not _link.has_window or (on and time.monotonic() < _next_poll):
        return ""
    event = _link.call("getevent", [bool(on)]).texts[0]
    _next_poll = time.monotonic() + _POLL_INTERVAL if on and not event else 0
    return event


def doevent(event: str) -> None:
    """Does what moves the view, and ignores the rest."""
    kind, name, *_ = *event.split(), "", ""
    if kind == "key" and name in _PANS:
        view = _view.look()
        dx, dy = (sign * max(1, int(view.width / view.scale / 20)) for sign in _PANS[name])
        _view.move(view.x + dx, view.y + dy, view.scale)
    elif kind == "key" and name in _ZOOMS:
        _view.setmag(_view.getmag() + _ZOOMS[name])
    elif kind == "key" and name == "f":
        _view.fit()
    elif kind in ("zoomin", "zoomout"):
        _view.setmag(_view.getmag() + (1 if kind == "zoomin" else -1))
    else:
        return
    _view.update()


def getkey() -> str:
    kind, name, modifiers, *_ = *getevent().split(), "", "", ""
    key = _KEYS.get(name, name)
    if kind != "key" or len(key) != 1:
        return ""
    return key.upper() if "shift" in modifiers else key


def dokey(key: str) -> None:
    doevent(f"key {key} none")


def getxy() -> str:
    if not _link.has_window:
        return ""
    # Loops that follow the pointer would otherwise keep the window busy with questions.
    time.sleep(_POLL_INTERVAL)
    return _link.call("getxy").texts[0]
