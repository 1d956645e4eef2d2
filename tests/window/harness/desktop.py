"""The X display: its windows, keyboard, mouse, clipboard and pixels."""

import re
import subprocess
from contextlib import contextmanager
from typing import Iterator, NamedTuple

from PIL import Image, ImageGrab

from .waiting import TIMEOUT, wait_equal

Point = tuple[int, int]

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


def xdotool(*arguments: object, check: bool = True) -> str:
    result = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True,
                            timeout=4 * TIMEOUT)
    if check and result.returncode != 0:
        raise AssertionError(f"xdotool {arguments} failed: {result.stderr}")
    return result.stdout.strip()


def active_window() -> int | None:
    number = xdotool("getactivewindow", check=False)
    return int(number) if number else None


def visible_windows() -> dict[int, Box]:
    """The windows and popups on the screen, from the bottom to the top."""
    text = xdotool("search", "--onlyvisible", "--maxdepth", 2, "--name", "",
                   "getwindowgeometry", "--shell", "%@", check=False)
    rows = re.findall(r"WINDOW=(\d+)\nX=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", text)
    return {int(window): Box(*map(int, box)) for window, *box in rows}


def press_keys(*keys: str, delay: int = 12) -> None:
    xdotool("key", "--delay", delay, *keys)


@contextmanager
def holding(*keys: str) -> Iterator[None]:
    xdotool("keydown", *keys)
    try:
        yield
    finally:
        xdotool("keyup", *keys)


def type_text(text: str) -> None:
    xdotool("type", "--delay", 4, "--", text.replace("\n", "\r"))  # Which is the Return key.


def move_pointer(point: Point) -> None:
    xdotool("mousemove", *point)


def click(point: Point, button: int = LEFT, count: int = 1) -> None:
    xdotool("mousemove", *point, "click", "--repeat", count, "--delay", 10, button)


@contextmanager
def pressing(point: Point, button: int = LEFT) -> Iterator[None]:
    xdotool("mousemove", *point, "mousedown", button)
    try:
        yield
    finally:
        xdotool("mouseup", button)


_clipboard_owners: list[subprocess.Popen] = []


def clipboard() -> str:
    return subprocess.run(["xclip", "-selection", "clipboard", "-out"], capture_output=True,
                          text=True, timeout=TIMEOUT).stdout


def offer_clipboard(text: str) -> None:
    """xclip stays as the owner of the text, until it is replaced or withdrawn."""
    owner = subprocess.Popen(["xclip", "-selection", "clipboard", "-in", "-quiet"], text=True,
                             stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    with owner.stdin:
        owner.stdin.write(text)
    _clipboard_owners.append(owner)


def withdraw_clipboard() -> None:
    while _clipboard_owners:
        owner = _clipboard_owners.pop()
        owner.terminate()
        owner.wait()


def set_clipboard(text: str) -> None:
    offer_clipboard(text)
    wait_equal(clipboard, text)


def grab(box: Box | None = None) -> Image.Image:
    screen = ImageGrab.grab()
    return screen.crop((box.x, box.y, box.x + box.width, box.y + box.height)) if box else screen
