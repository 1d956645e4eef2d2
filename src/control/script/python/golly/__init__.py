"""Golly's scripting interface, as Vivarium offers it. docs/scripting.md lists the differences."""

from typing import NoReturn

from . import _board, _cache, _view
from ._board import (empty, evolve, getalgo, getbase, getcells, getgen, getheight, getpop, getrect,
                     getrule, getstep, getwidth, hash, numalgos, numstates, putcells, reset, run,
                     setalgo, setbase, setgen, setrule, setstep, step)
from ._cache import getcell, setcell
from ._files import appdir, datadir, getdir, getinfo, getpath, load, new, open, save, setdir, store
from ._layers import (addlayer, clone, dellayer, duplicate, getlayer, getname, maxlayers, movelayer,
                      numlayers, setlayer, setname)
from ._lists import join, parse, transform
from ._options import (getcolor, getcolors, getcursor, getoption, setcolor, setcolors, setcursor,
                       setoption)
from ._selection import (advance, clear, copy, cut, flip, getclip, getclipstr, getselrect, paste,
                         randfill, rotate, select, setclipstr, shrink)
from ._text import _
from ._user import (check, doevent, dokey, error, exit, getevent, getkey, getstring, getxy, note,
                    opendialog, os, query, savedialog, show, stderr, warn)
from ._view import fit, fitsel, getmag, getpos, getview, setmag, setpos, setview, update, visrect

__all__ = [
    "addlayer", "advance", "appdir", "autoupdate", "check", "clear", "clone", "copy", "cut",
    "datadir", "dellayer", "doevent", "dokey", "duplicate", "empty", "error", "evolve", "exit",
    "fit", "fitsel", "flip", "getalgo", "getbase", "getcell", "getcells", "getclip", "getclipstr",
    "getcolor", "getcolors", "getcursor", "getdir", "getevent", "getgen", "getheight", "getinfo",
    "getkey", "getlayer", "getmag", "getname", "getoption", "getpath", "getpop", "getpos",
    "getrect", "getrule", "getselrect", "getstep", "getstring", "getview", "getwidth", "getxy",
    "hash", "join", "load", "maxlayers", "movelayer", "new", "note", "numalgos", "numlayers",
    "numstates", "open", "opendialog", "os", "parse", "paste", "putcells", "query", "randfill",
    "reset", "rotate", "run", "save", "savedialog", "select", "setalgo", "setbase", "setcell",
    "setclipstr", "setcolor", "setcolors", "setcursor", "setdir", "setgen", "setlayer", "setmag",
    "setname", "setoption", "setpos", "setrule", "setstep", "setview", "show", "shrink", "stderr",
    "step", "store", "transform", "update", "visrect", "warn",
]


def autoupdate(on: bool) -> None:
    """Swaps setcell for one that updates, so that the usual one need not ask whether to."""
    _view.autoupdate(on)
    globals()["setcell"] = _board.setcell_and_update if on else _cache.setcell


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(_("Vivarium does not offer golly.{name}").format(name=name))
