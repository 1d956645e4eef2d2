"""The app under test: its process, its home folder and its windows."""

import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Iterator, Sequence

import pyatspi
from gi.repository import GLib
from PIL import Image

from . import desktop, waiting
from .control import Control, Name
from .environment import make_environment
from .paths import APP_ID, PROGRAM
from .waiting import wait_for

COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|Sanitizer|runtime error:")
# GLib abandons its first table of quarks, on purpose, when the 2,049th is made.
QUARK_LEAK = "SUMMARY: AddressSanitizer: 16384 byte(s) leaked in 1 allocation(s)."
QUIET_SECONDS = 0.2
RETRY_SECONDS = 2


def applications() -> list[pyatspi.Accessible]:
    return [node for node in pyatspi.Registry.getDesktop(0) if node is not None]


class App(Control):
    """Starts Vivarium with ARGUMENTS, and waits for its window unless WAIT is false.

    HOME is a fresh folder unless given; it is also the working folder. SETTINGS maps a key of the
    app's schema, or "CHILD.key", to a value. COMMAND replaces the program in the build folder.
    In a "with" block the app is stopped at the end, and its standard error is checked.
    """

    key = staticmethod(desktop.press_keys)
    holding = staticmethod(desktop.holding)
    type = staticmethod(desktop.type_text)
    clipboard = staticmethod(desktop.clipboard)

    def __init__(self, *arguments: str | Path, home: Path | None = None, dark: bool = False,
                 high_contrast: bool = False, locale: str | None = None, scale: int = 1,
                 size: tuple[int, int] | None = None, settings: dict[str, object] | None = None,
                 animations: bool = False, env: dict[str, str] | None = None,
                 command: Sequence[str | Path] = (PROGRAM,), wait: bool = True):
        super().__init__(None, None, scale)
        self._folder = tempfile.TemporaryDirectory(prefix="vivarium-test.")
        self._log = Path(self._folder.name, "stderr")
        self._allowed: list[str] = []
        self._found: dict[tuple[Name, str | None], Control] = {}
        self.home = home or Path(self._folder.name, "home")
        self.env = make_environment(self.home, locale, scale, high_contrast, animations)
        self.env |= env or {}
        if dark:
            self.set_dark(True)
        for key, value in (settings or {}).items():
            self.set_setting(key, value)

        earlier = applications()
        with open(self._log, "wb") as log:
            self.process = subprocess.Popen([*command, *arguments], env=self.env, cwd=self.home,
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        waiting.watchdogs.append(self._check_running)
        if not wait:
            return
        try:
            self._wait_for_window(earlier)
            if size:
                self.resize(*size)
        except BaseException:
            self.kill()
            raise

    def __repr__(self) -> str:
        return "the app"

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def _wait_for_window(self, earlier: list[pyatspi.Accessible]) -> None:
        self.node = wait_for(lambda: [node for node in applications() if node not in earlier
                                      and "vivarium" in (node.name or "").lower()],
                             "the app to start")[0]
        self.window = wait_for(lambda: self.children, "the window")[-1]
        wait_for(lambda: any(part.shown for part in self.window.children), "the window to show")
        # GTK 4.8 never calls a dialog active, and one may be up from the start.
        wait_for(lambda: any("active" in window.states or window.role == "dialog"
                             for window in self.children), "the focus")
        self._x_window = wait_for(desktop.active_window, "the focus")

    # Its life

    @property
    def stderr(self) -> str:
        """All that it has printed."""
        return self._log.read_text(errors="replace")

    def allow_stderr(self, pattern: str) -> None:
        """Lets the lines that match PATTERN pass, for a test that provokes a warning."""
        self._allowed.append(pattern)

    def allow_leaks(self) -> None:
        """For a run that meets one of GTK's own leaks, which no stack tells from the app's."""
        self.allow_stderr(r"ERROR: LeakSanitizer: detected|SUMMARY: .* byte\(s\) leaked")

    def set_clipboard(self, text: str) -> None:
        """Offers text from another program. GTK 4.8 leaks each X stream that reads such text."""
        self.allow_leaks()
        desktop.set_clipboard(text)

    def _check_running(self) -> None:
        if self.process.poll() not in (None, 0):
            raise AssertionError(f"the app ended with {self.process.returncode}:\n{self.stderr}")

    def _unwatch(self) -> bool:
        watched = self._check_running in waiting.watchdogs
        if watched:
            waiting.watchdogs.remove(self._check_running)
        return watched

    def _check_stderr(self) -> None:
        if QUARK_LEAK in self.stderr:
            self.allow_leaks()
        for line in self.stderr.splitlines():
            if COMPLAINT.search(line) and not any(re.search(p, line) for p in self._allowed):
                raise AssertionError(f"the app complained:\n{self.stderr}")

    def check(self) -> None:
        """Fails if it has crashed or complained so far."""
        self._check_running()
        self._check_stderr()

    def wait_exit(self, status: int = 0) -> None:
        self._unwatch()
        wait_for(lambda: self.process.poll() is not None, "the app to end")
        if self.process.returncode != status:
            raise AssertionError(f"the app ended with {self.process.returncode}:\n{self.stderr}")
        self._check_stderr()

    def close_window(self) -> None:
        """Asks the window that has the focus to close, as the window manager does."""
        self.key("alt+F4")

    def quit(self) -> None:
        """Closes the window and waits for a clean exit."""
        self.focus()
        self.close_window()
        self.wait_exit()

    def kill(self, how: signal.Signals = signal.SIGKILL) -> None:
        """Ends it at once, as a crash would."""
        self._unwatch()
        self.process.send_signal(how)
        self.process.wait()

    def stop(self) -> None:
        """Ends it if it still runs, and fails if it crashed, complained or does not end well."""
        try:
            if self._unwatch():
                self.process.terminate()  # The app takes this as a request to close its window.
                self.wait_exit()
        finally:
            self.kill()
        self._check_stderr()

    # Its settings

    def _gsettings(self, *arguments: str) -> str:
        return subprocess.run(["gsettings", *arguments], env=self.env, check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def setting(self, key: str) -> object:
        text = self._gsettings("get", *f"{APP_ID}.{key}".rsplit(".", 1))
        return GLib.Variant.parse(None, text).unpack()

    def set_setting(self, key: str, value: object) -> None:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
        self._gsettings("set", *f"{APP_ID}.{key}".rsplit(".", 1), text)

    def set_dark(self, dark: bool) -> None:
        """Changes the desktop's style."""
        self._gsettings("set", "org.gnome.desktop.interface", "color-scheme",
                        "prefer-dark" if dark else "default")

    def disable_inspector(self) -> None:
        """Keeps Ctrl+Shift+I from opening GTK's inspector."""
        self._gsettings("set", "org.gtk.gtk4.Settings.Debug", "enable-inspector-keybinding",
                        "false")

    # Its windows

    def search(self, name: Name, role: str | None, hidden: bool) -> Iterator[Control]:
        """As for any control, but tries the last answer before it walks the whole tree."""
        known = self._found.pop((name, role), None)
        try:
            if known and known.lineage()[0].node == self.children[0].node \
                    and known.matches(name, role) and known.shown:
                self._found[name, role] = known
                yield known
            else:
                known = None
        except (GLib.Error, IndexError):
            known = None
        for control in super().search(name, role, hidden):
            self._found.setdefault((name, role), control)
            if not known or control.node != known.node:
                yield control

    def find_all(self, name: Name = None, role: str | None = None,
                 hidden: bool = False) -> list[Control]:
        self._found.pop((name, role), None)  # They are wanted in the order of the tree.
        return super().find_all(name, role, hidden)

    def press(self, name: Name, role: str | None = None) -> None:
        """Finds a control and clicks it."""
        self.find(name, role).click()

    @property
    def title(self) -> str:
        return desktop.xdotool("getwindowname", self._x_window)

    def extents(self) -> desktop.Box:
        return self.window.extents()

    @property
    def box(self) -> desktop.Box:
        return self.window.box

    def resize(self, width: int, height: int) -> None:
        """Gives the inside of the window this size, and fails if it will not take it."""
        border = desktop.visible_windows()[self._x_window].width - self.box.width
        desktop.xdotool("windowmove", self._x_window, 0, 0, "windowsize", self._x_window,
                        width * self.scale + border, height * self.scale + border)
        waiting.wait_equal(lambda: self.extents()[2:], (width, height))

    def focus(self) -> None:
        desktop.xdotool("windowactivate", self._x_window)
        wait_for(lambda: "active" in self.window.states, "the window to get the focus")

    def unfocus(self) -> None:
        """Takes the keyboard away, as a switch to another app does."""
        # The window manager has a window off the screen for when nothing has the focus.
        desktop.xdotool("windowfocus", next(window for window, box
                                            in desktop.visible_windows().items() if box.x == -100))
        wait_for(lambda: "active" not in self.window.states, "the window to lose the focus")

    def choose_file(self, path: str | Path) -> None:
        """Answers the file chooser that is open or about to be, the portal's too."""
        def find_chooser() -> Control | None:
            windows = (window for node in applications() for window in Control(node, None).children)
            return next((window for window in windows if window.is_file_chooser()), None)

        self.allow_leaks()
        chooser = wait_for(find_chooser, "the file chooser")
        wait_for(lambda: desktop.active_window() not in (None, self._x_window), "its focus")
        dialog = desktop.active_window()
        if not chooser.has(role="text"):
            self.key("ctrl+l")
        entry = chooser.find(role="text")
        entry.enter(str(self.home / path))
        wait_for(lambda: entry.text.startswith(str(self.home / path)), "the path to be typed")
        next_try = 0.0

        def is_answered() -> bool:
            # The chooser ignores Return until it has looked at the folder.
            nonlocal next_try
            if time.monotonic() > next_try and desktop.active_window() == dialog:
                self.key("Return")
                next_try = time.monotonic() + RETRY_SECONDS
            return desktop.active_window() not in (None, dialog)

        wait_for(is_answered, f"the file chooser to take {path}")

    def wait_still(self) -> Image.Image:
        """Waits until the window has stopped changing, and returns its picture."""
        picture, since = None, 0.0

        def is_still() -> bool:
            nonlocal picture, since
            if (now := self.image()) != picture:
                picture, since = now, time.monotonic()
            return time.monotonic() - since > QUIET_SECONDS

        wait_for(is_still, "the window to be still")
        return picture

    def screenshot(self, path: str | Path, still: bool = True) -> None:
        """Saves the window with what lies over it. Give STILL as false while a game runs."""
        (self.wait_still() if still else self.image()).save(path)
