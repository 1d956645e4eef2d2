"""Random use of the app: keys, clicks and drags, with animations on and criticals fatal.

It learns the keys from the shortcuts window and the controls from the accessible tree, so a new
feature is covered without a change here. It cancels every file chooser and follows no link, so
nothing happens outside its own home folder and display.
"""

import random
import re
import time
from pathlib import Path

from gi.repository import GLib

from . import desktop
from .app import App
from .control import Control
from .desktop import Box, Point
from .waiting import TIMEOUT, wait_for

STEPS_BETWEEN_SURVEYS = 60
STEPS_BETWEEN_RETURNS = 12
STEPS_IN_A_DIALOG = 6

GAME_KEYS = {"Life": "alt+1", "Snake": "alt+2"}

CLICKABLE = {"push button", "check box", "radio button", "page tab", "list item", "table cell",
             "combo box", "slider", "spin button", "text", "menu item"}
TYPABLE = {"spin button", "text"}

# What controls and dialogs answer to, and the shortcuts window does not list.
COMMON_KEYS = ["Tab", "shift+Tab", "Escape", "Return", "space", "Up", "Down", "Left", "Right",
               "Page_Up", "Page_Down", "Home", "End", "Menu"]
KEY_NAMES = {"Space": "space", "Backspace": "BackSpace", "Enter": "Return", "Esc": "Escape"}

# None can name another folder, should one land in a file chooser that is just opening.
WORDS = ["", "0", "7", "-1", "300", "1e4", "glider", "B36S23", "Seeds", "<b>&%s"]
CLIPBOARDS = ["bo$2bo$3o!", "x = 4, y = 1, rule = B36/S23\n4o!", "Dear Bob, no soup today.",
              "x = 3, y = 1, rule = 345/2/4\nABC!", "x = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!",
              "xq4_153", "x = 3, y = 3\nbo$2b"]

URI_TYPES = ["inode/directory", "text/plain", "text/html",
             *(f"x-scheme-handler/{scheme}" for scheme in ["http", "https", "mailto", "file"])]


def to_keysyms(label: str) -> str:
    """Turns a key as it is shown, such as Ctrl+Page Up, into xdotool's ctrl+Page_Up."""
    modifiers, key = re.fullmatch(r"((?:\w+\+)*)(.+)", label).groups()
    if len(key) == 1:
        key = key.lower() if key.isalnum() else hex(ord(key))
    return modifiers.lower() + KEY_NAMES.get(key, key.replace(" ", "_"))


def list_keys(row: Control) -> list[str]:
    """The keys in a row of the shortcuts: our own row describes them, libadwaita's labels them."""
    if row.description:
        return row.description.split(", ")
    label = [part for part in row.walk() if part.role == "label"][1]
    return re.split(r"(?<!Page) ", label.name)


def disarm_links(home: Path) -> None:
    """Makes a program that does nothing the one that opens links and folders."""
    applications = home / ".local/share/applications"
    applications.mkdir(parents=True, exist_ok=True)
    (applications / "nothing.desktop").write_text(
        "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (home / ".config").mkdir(exist_ok=True)
    (home / ".config/mimeapps.list").write_text(
        "[Default Applications]\n" + "".join(f"{kind}=nothing.desktop\n" for kind in URI_TYPES))


class Monkey:
    """Plays GAME, "Life" or "Snake". Its log is a script for "tests/window/run --script"."""

    def __init__(self, game: str, seed: int, home: Path):
        self.game = game
        self.home = home
        self.random = random.Random(f"{game} {seed}")
        self.log = ["from harness import desktop"]
        self.steps = 0
        self.controls: list[Control] = []
        self.pressed: set[str] = set()
        self._last_input = time.monotonic()
        self._steps_in_dialog = 0
        self._next_survey = 0
        disarm_links(home)
        self._start()
        try:
            self.keys = self._read_keys()
        except BaseException:
            self.app.kill()
            raise

    def _start(self) -> None:
        flag = f"--{self.game.lower()}"
        options = {"animations": True,
                   "env": {"G_DEBUG": "fatal-criticals", "MALLOC_PERTURB_": "165"}}
        self.log.append(f"app = App({flag!r}, **{options!r})")
        self.app = App(flag, home=self.home, **options)
        self.app.disable_inspector()
        self.app.allow_leaks()  # It opens file choosers and reads the clipboard.
        # GTK's own miscount, when a popup opens while a mouse button is down.
        self.app.allow_stderr("Broken accounting of active state")
        self.app.allow_stderr("GDK_DRAG_PROTO_ROOTWIN")  # A tab was dropped on the desktop.
        # With no compositor the narrowest window has 350 pixels inside, too few for libadwaita.
        self.app.allow_stderr("AdwBottomSheet .* requested 360 px, 35. px available")
        self.window = desktop.active_window()
        self._last_at_window = time.monotonic()
        self.screen = desktop.grab().size
        self.controls = []

    def _read_keys(self) -> list[str]:
        self.app.key("ctrl+question")
        dialog = self.app.find("Keyboard Shortcuts")
        keys = {to_keysyms(label) for row in dialog.walk() if row.role == "list item"
                for label in list_keys(row)}
        if len(self.app.children) > 1:  # From libadwaita 1.5 it lies inside the window.
            wait_for(lambda: desktop.active_window() not in (None, self.window), "its focus")
        self.app.key("Escape")
        wait_for(lambda: desktop.active_window() == self.window, "the shortcuts to close")
        return sorted(keys)

    def _send(self, *arguments: object) -> None:
        now = time.monotonic()
        self.log.append(f"desktop.xdotool{('sleep', round(now - self._last_input, 2), *arguments)}")
        desktop.xdotool(*arguments)
        self._last_input = time.monotonic()

    def _point_in(self, box: Box) -> Point:
        return (max(0, box.x + self.random.randrange(max(1, box.width))),
                max(0, box.y + self.random.randrange(max(1, box.height))))

    def _return_to_game(self) -> None:
        if not self.app.has(f"{self.game} board"):
            self._send("key", "Escape", GAME_KEYS[self.game])

    def _survey(self) -> None:
        self.controls = [control for control in self.app.window.walk()
                         if control.role in CLICKABLE]

    # The things that it does

    def _press_key(self, area: Box) -> None:
        key = self.random.choice(self.keys if self.random.random() < 0.8 else COMMON_KEYS)
        self._send("key", "--delay", 20, *[key] * self.random.choice([1, 1, 1, 1, 2, 6]))

    def _click(self, area: Box) -> None:
        button = self.random.choice([desktop.LEFT] * 5 + [desktop.RIGHT])
        self._send("mousemove", *self._point_in(area), "click", "--delay", 20,
                   "--repeat", self.random.choice([1, 1, 1, 2, 5]), button)

    def _scroll(self, area: Box) -> None:
        self._send("mousemove", *self._point_in(area), "click", "--delay", 5,
                   "--repeat", self.random.randint(1, 6),
                   self.random.choice([desktop.WHEEL_UP, desktop.WHEEL_DOWN]))

    def _drag(self, area: Box) -> None:
        button = self.random.choice([desktop.LEFT] * 4 + [desktop.MIDDLE, desktop.RIGHT])
        modifier = self.random.choice([None, None, None, "shift", "ctrl"])
        moves: list[object] = []
        for _ in range(self.random.randint(1, 4)):
            moves += ["mousemove", *self._point_in(area), "sleep", 0.01]
        self._send(*["keydown", modifier] if modifier else [],
                   "mousemove", *self._point_in(area), "mousedown", button, *moves)
        if self.random.random() < 0.2:
            self._press_key(area)
        self._send("mouseup", button, *["keyup", modifier] if modifier else [])

    def _use_control(self, area: Box) -> None:
        for control in self.random.sample(self.controls, min(12, len(self.controls))):
            if control.role in CLICKABLE and control.shown and (box := control.locate()):
                self.pressed.add(control.name)
                self._send("mousemove", *self._point_in(box), "click", desktop.LEFT)
                if control.role in TYPABLE:
                    word = [hex(ord(letter)) for letter in self.random.choice(WORDS)]
                    self._send("key", "ctrl+a", *word, "Return")
                return

    def _offer_text(self, area: Box) -> None:
        text = self.random.choice(CLIPBOARDS)
        self.log.append(f"desktop.offer_clipboard({text!r})")
        desktop.offer_clipboard(text)

    def _resize(self, area: Box) -> None:
        self._send("windowmove", self.window, 0, 0, "windowsize", self.window,
                   self.random.choice([370, 700, 1100, 1500]), self.random.choice([400, 700, 950]))

    # Choosing among them

    def _has_file_chooser(self) -> bool:
        return any(window.is_file_chooser() for window in self.app.children[:-1])

    def _act(self) -> None:
        windows = desktop.visible_windows()
        active = desktop.active_window()
        if active not in windows or self.window not in windows:
            desktop.xdotool("windowactivate", self.window, check=False)
            return

        # A chooser may be on top before it has the focus.
        top = list(windows)[-1]
        choosing = {active, top} != {self.window} and self._has_file_chooser()
        if choosing or active != self.window:
            self._steps_in_dialog += 1
            if choosing or self._steps_in_dialog > STEPS_IN_A_DIALOG:
                self._send("key", "Escape")
                if time.monotonic() - self._last_at_window > 2 * TIMEOUT:
                    raise AssertionError("Escape does not close the dialog")
                return
        else:
            self._steps_in_dialog = 0
            self._last_at_window = time.monotonic()

        # GTK 4.8 logs a critical for a popover whose button is off the screen.
        box = windows[self.window]
        if min(box.x, box.y, self.screen[0] - box.x - box.width,
               self.screen[1] - box.y - box.height) < 0:
            self._resize(box)
            return

        if top != self.window and windows[top].width > 1:  # A dialog, a menu or a tooltip.
            self.random.choice([self._click, self._click, self._press_key])(windows[top])
            return

        if self.steps % STEPS_BETWEEN_RETURNS == 0:
            self._return_to_game()
        if not self.controls or self.steps >= self._next_survey:
            self._survey()
            self._next_survey = self.steps + STEPS_BETWEEN_SURVEYS
        weights = {self._press_key: 35, self._use_control: 25, self._click: 15, self._drag: 15,
                   self._scroll: 5, self._offer_text: 3, self._resize: 1}
        self.random.choices(list(weights), list(weights.values()))[0](windows[self.window])

    def step(self) -> None:
        """Does one thing, and fails if the app has crashed or complained."""
        try:
            self._act()
        except (GLib.Error, NotImplementedError):  # A control went away while it was being read.
            self.controls = []
        self.steps += 1
        self.app.check()
        if self.app.process.poll() == 0:  # It pressed Quit.
            self.app.stop()
            self._start()

    def finish(self) -> None:
        """Fails unless the app still answers, and ends well."""
        def is_at_main_window() -> bool:
            if self.app.process.poll() is not None or len(self.app.children) < 2:
                return True
            if desktop.active_window() == self.window:  # The help is not modal.
                desktop.xdotool("windowactivate", list(desktop.visible_windows())[-1], check=False)
            desktop.press_keys("Escape")
            return False

        wait_for(is_at_main_window, "the dialogs to close")
        self.app.stop()
