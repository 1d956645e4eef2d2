"""The base class of window tests."""

import tempfile
import unittest
from pathlib import Path
from typing import Any

from . import desktop
from .app import App
from .paths import BUILD


class WindowTest(unittest.TestCase):
    """Gives each test a fresh folder, self.home, which all the apps that it starts share.

    A test fails if an app crashes, warns or trips a sanitizer. The screen as each test left it is
    kept in the build folder, under tests/window/screens.
    """

    def run(self, result: unittest.TestResult | None = None) -> unittest.TestResult | None:
        with tempfile.TemporaryDirectory(prefix="vivarium-home.") as home:
            self.home = Path(home)
            self.addCleanup(desktop.withdraw_clipboard)
            return super().run(result)

    def start(self, *arguments: str | Path, **options: Any) -> App:
        """Starts the app, with the options of App, until the end of the test."""
        desktop.move_pointer((0, 0))
        app = App(*arguments, **{"home": self.home, **options})
        self.addCleanup(app.stop)
        self.addCleanup(self.keep_screen)
        return app

    def write(self, name: str, text: str) -> Path:
        """Makes a file in the home folder."""
        path = self.home / name
        path.write_text(text)
        return path

    def keep_screen(self, name: str | None = None) -> None:
        folder = BUILD / "tests/window/screens"
        folder.mkdir(parents=True, exist_ok=True)
        desktop.grab().save(folder / f"{name or self.id()}.png", compress_level=1)
