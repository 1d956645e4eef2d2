"""Many patterns at once."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

from harness import PROGRAM, desktop, wait_equal, wait_for
from life_board import GLIDER, LifeTest, run

BLINKER = "x = 3, y = 1\n3o!\n"
BLOCK = "x = 2, y = 2\n2o$2o!\n"


class Tabs(LifeTest):
    def launch(self, *files):
        self.app = self.start(*files, settings={"Life.panel": "edit"})
        return self.app

    def tabs(self):
        """The titles in the tab bar, from left to right."""
        labels = self.app.find_all(re.compile(r"^(• )?(\w\.rle|Untitled|Gull)$"), "label")
        header = self.app.find("Main Menu").box
        below = [label for label in labels if label.box.y > header.y + header.height]
        return [label.name for label in sorted(below, key=lambda label: label.box.x)]

    def expect_tabs(self, current, *titles):
        wait_equal(lambda: self.app.title, f"{current} – Vivarium")
        wait_equal(self.tabs, list(titles))

    def test_each_has_its_own_and_they_reorder_and_reopen(self):
        app = self.launch(self.write("a.rle", GLIDER), self.write("b.rle", BLINKER))
        self.expect_tabs("b.rle", "a.rle", "b.rle")
        app.key("space", "plus")
        self.expect(1, 3)
        app.wait_gone("15 generations a second")

        app.key("ctrl+Page_Up", "ctrl+z")
        self.expect(0, 5)
        app.find("15 generations a second")
        app.key("ctrl+d")
        self.expect_tabs("Untitled", "a.rle", "Untitled", "b.rle")
        app.key("ctrl+a", "Delete", "ctrl+shift+Page_Down")
        self.expect_tabs("• Untitled", "a.rle", "b.rle", "• Untitled")

        app.key("ctrl+w")
        app.press("Discard")
        self.expect(1, 3)
        app.focus()
        app.key("ctrl+w")
        self.expect_tabs("a.rle")
        app.key("ctrl+shift+t", "ctrl+z")
        self.expect(0, 3)
        self.expect_tabs("b.rle", "a.rle", "b.rle")

        subprocess.run([PROGRAM, self.write("c.rle", BLOCK), "a.rle"], env=app.env, cwd=self.home,
                       check=True)
        self.expect_tabs("a.rle", "a.rle", "b.rle", "c.rle")

    @contextmanager
    def dragging(self, title, step):
        """Takes a tab off the bar, in moves of STEP pixels down, and drops it at the end."""
        others = [other for other in self.tabs() if other != title]
        x, y = max((label.box.centre for label in self.app.find_all(title, "label")),
                   key=lambda point: point[1])
        with desktop.pressing((x, y)):
            for move in range(1, 7):
                desktop.xdotool("mousemove", x, y + step * move, "sleep", 0.03)
            wait_equal(self.tabs, others)
            yield

    def test_a_tab_that_is_dropped_off_the_bar_goes_back_to_its_place(self):
        app = self.launch(*(self.write(f"{name}.rle", BLOCK) for name in "abcd"))
        self.expect_tabs("d.rle", "a.rle", "b.rle", "c.rle", "d.rle")
        # GDK complains of a drop on the bare desktop, never finishes it, and leaks it.
        app.allow_stderr("GDK_DRAG_PROTO_ROOTWIN")
        app.allow_leaks()
        for title, step in [("b.rle", -30), ("c.rle", 30)]:
            with self.dragging(title, step):
                desktop.xdotool("mousemove", 9, 9, "sleep", 0.1, "mousemove", 5, 5, "sleep", 0.1)
            self.expect_tabs(title, "a.rle", "b.rle", "c.rle", "d.rle")
        with self.dragging("b.rle", 30):
            desktop.xdotool("mousemove", *app.find("Select All").box.centre, "sleep", 0.1)
        self.expect_tabs("b.rle", "a.rle", "b.rle", "c.rle", "d.rle")

        # A tab can close by itself during a drag, as when its file turns out to be bad.
        with self.dragging("d.rle", 30):
            app.find("Close Tab", hidden=True).activate()
            app.key("Escape")
        wait_for(lambda: len(self.tabs()) == 3 and self.tabs()[-1] == "d.rle", "it to go back")
        self.assertEqual(app.title, "d.rle – Vivarium")

        # A tab that is to close after a slow save does so, even if that ends during a drag.
        os.mkfifo(self.home / "e.rle")
        app.key("ctrl+shift+s")
        app.choose_file("e.rle")
        app.press("Replace")
        app.focus()
        app.key("ctrl+w")
        with self.dragging("d.rle", 30):
            self.assertIn("2o$2o!", (self.home / "e.rle").read_text())
            app.wait_still()
        wait_for(lambda: len(self.tabs()) == 2 and "e.rle" not in self.tabs(), "it to close")

    def test_closing_a_rewound_tab_saves_its_last_edit(self):
        app = self.open(BLOCK)
        app.key("space", "space")
        self.expect(2, 4)
        self.board.click(self.at(5, 5))
        self.expect(2, 5)
        app.key("BackSpace", "ctrl+s")
        app.find("The file holds this generation, without the edits made at later ones")
        app.key("ctrl+w")
        app.find(re.compile("Saving keeps generation 2"))
        app.press("Save")
        self.expect(0, 0)
        self.assertEqual(run(self.path)["population"], "5")

    def test_keys_work_after_a_submenu(self):
        app = self.open(BLOCK)
        app.press("Main Menu")
        app.press("Open", "menu item")
        app.press(re.compile("pattern.rle"), "menu item")
        app.wait_gone(re.compile("pattern.rle"), "menu item")
        app.key("space")
        self.expect(1, 4)

    def test_clipboard_opens_in_a_tab(self):
        app = self.open(BLOCK, name="a.rle")
        app.set_clipboard(f"Look:\n[code]\n#N Gull\n{GLIDER}[/code]\n")
        app.key("ctrl+shift+o")
        self.expect_tabs("Gull", "a.rle", "Gull")
        self.expect(0, 5)

        app.set_clipboard("Only some words.")
        app.key("ctrl+shift+o")
        app.find("Could Not Open the Pattern")
        app.press("Close", "push button")
        self.expect_tabs("Gull", "a.rle", "Gull")

        # GTK 4.8 does not report this button as lying under any point.
        app.focus()
        app.wait_still()
        close = max(app.find_all("Close Tab", hidden=True), key=lambda button: button.box.x).box
        app.window.click((close.x + close.width // 2 - app.box.x,
                          close.y + close.height // 2 - app.box.y))
        self.expect_tabs("a.rle")

    def test_all_come_back(self):
        app = self.launch(*(self.write(f"{name}.rle", GLIDER) for name in "abc"))
        self.expect_tabs("c.rle", "a.rle", "b.rle", "c.rle")
        app.key("ctrl+a", "Delete", "ctrl+Page_Up", "bracketright", "Left", "plus", *["space"] * 7)
        self.expect(7, 5)
        speed = app.find(re.compile("generations a second"), "label").name
        app.wait_still()
        picture = app.find("Life board").image()
        listing = self.home / ".local/share/vivarium/recovery/tabs.list"
        wait_for(lambda: listing.exists() and "generation=7" in listing.read_text(), "the list")

        for end in (lambda: app.kill(signal.SIGKILL), lambda: app.stop()):
            end()
            app = self.launch()
            self.expect_tabs("b.rle", "a.rle", "b.rle", "• c.rle")
            self.expect(7, 5)
            app.find(speed)
            wait_for(lambda: app.find("Life board").image() == picture, "the same view")

        app.key("ctrl+Page_Down")
        self.expect(population=0)
        app.find("15 generations a second")
