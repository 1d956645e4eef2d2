"""Drives Vivarium in a real window, as a person would. See docs/development/testing.md."""

from .app import App
from .case import WindowTest
from .control import Control
from .desktop import Box
from .paths import APP_ID, BUILD, CLI, PROGRAM, SOURCE
from .waiting import stays, wait_equal, wait_for

__all__ = ["APP_ID", "BUILD", "CLI", "PROGRAM", "SOURCE", "App", "Box", "Control", "WindowTest",
           "stays", "wait_equal", "wait_for"]
