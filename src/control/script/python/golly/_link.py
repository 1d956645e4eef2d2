"""The socket to Vivarium. viv-script-message.h describes what goes over it."""

import os
import signal
import struct
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from ._text import _

_SOCKET = 3
_HEADER = struct.Struct("=III")
_FAILED, _STOPPED = 1, 2

has_window = os.environ.pop("VIVARIUM_SCRIPT_WINDOW", "") == "1"

os.set_inheritable(_SOCKET, False)
_reader = open(_SOCKET, "rb", closefd=False)
_writer = open(_SOCKET, "wb", closefd=False)
_calling = False
_interrupted = False


class Reply(NamedTuple):
    numbers: "array[int]"
    texts: list[str]


def _on_interrupt(number: int, frame: object) -> None:
    """Half a message would spoil the calls that a script makes to tidy up, so a call ends first."""
    global _interrupted
    if not _calling:
        raise KeyboardInterrupt
    _interrupted = True


signal.signal(signal.SIGINT, _on_interrupt)


def call(name: str, numbers: Iterable[int] = (), *texts: str) -> Reply:
    global _calling, _interrupted
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(_("Text is needed here, not {type}").format(type=type(text).__name__))
    sent = array("q", numbers)
    words = "".join([text.replace("\0", "") + "\0" for text in (name, *texts)])
    encoded = words.encode(errors="surrogateescape")

    _calling = True
    try:
        _writer.write(_HEADER.pack(0, len(sent), len(encoded)) + sent.tobytes() + encoded)
        _writer.flush()
        status, n_numbers, n_bytes = _HEADER.unpack(_reader.read(_HEADER.size))
        reply = Reply(array("q", _reader.read(8 * n_numbers)),
                      _reader.read(n_bytes).decode(errors="surrogateescape").split("\0")[:-1])
    finally:
        _calling = False

    if _interrupted or status == _STOPPED:
        _interrupted = False
        raise KeyboardInterrupt
    if status == _FAILED:
        raise RuntimeError(reply.texts[0])
    return reply
