"""A hobbyist's ordinary job, and the clipboard and library that it takes."""

import re
import subprocess

from harness import desktop, wait_equal, wait_for
from life_board import GLIDER, LifeTest, run

FORUM_POST = """Try this one, it never stops:

[code]x = 36, y = 9, rule = B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b
obo$10bo5bo7bo$11bo3bo$12b2o![/code]
"""

# It fixes where the view opens, and dies at the first step.
LONE_CELL = "x = 1, y = 1\no!\n"


# Where an eater stops the turned gun's gliders, and where it is wrecked by them.
HIT = (3, 15)
NEAR_MISS = (4, 15)


class Editing(LifeTest):
    def run_for_a_while(self):
        self.app.press("Run", "push button")
        wait_for(lambda: self.generation() > 600, "the run")
        self.app.press("Pause", "push button")
        self.app.find("Run", "push button")
        self.app.wait_still()
        return int(self.app.find(re.compile(r"^Population \d")).name.split()[1])

    def test_stop_a_gun_with_an_eater(self):
        app = self.open(LONE_CELL, panel="library", settings={"Life.speed": 600.0})
        self.board.click(self.at(0, 0))
        app.set_clipboard(FORUM_POST)
        app.key("ctrl+v")
        app.press("Rotate Clockwise")
        app.press("Flip Left to Right")
        self.board.click(self.at(-15, -5))
        self.expect(population=36)
        app.find(re.compile("^Selection 9 × 36"), hidden=True)

        app.press("Search the library")
        app.type("eater 1")
        app.press("Eater 1")
        self.board.click(self.at(*NEAR_MISS))
        self.expect(population=43)
        self.assertGreater(self.run_for_a_while(), 100)

        app.press("Undo")
        self.expect(0, 43)
        self.board.drag(self.at(*NEAR_MISS), self.at(*HIT))
        self.assertLess(self.run_for_a_while(), 100)

        saved = self.save()
        self.assertEqual(run(self.path, 3000)["population"], saved["population"])

    def test_keys_alone_and_quickly(self):
        app = self.open(GLIDER)
        app.key("ctrl+a", "ctrl+x", "F7", "ctrl+v", "greater", "space", "Right", "Return")
        self.expect(0, 5)
        self.assertIn("bo$2bo$3o!", app.clipboard())
        app.key("Escape", "ctrl+Up", "d")
        wait_equal(lambda: self.board.description, "Cell 1, −9: alive")
        app.key("shift+Down", "shift+Left")
        app.find(re.compile("^Selection 2 × 2"), hidden=True)
        app.key("Delete", "Escape", "Escape")
        self.expect(0, 5)
        self.assertEqual(self.save()["bounds"], "0 0 3 3")

    def test_paste_of_any_text(self):
        app = self.open(GLIDER)
        app.set_clipboard("Dear Bob, <b>no</b> soup today.")
        app.key("ctrl+v")
        app.find(re.compile("^Could not paste: No pattern found"))

        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-t", "text/html"],
                                 stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.kill)
        owner.stdin.write(b"<pre>x = 4, y = 1, rule = B36/S23\n4o!</pre>")
        owner.stdin.close()
        wait_for(lambda: app.key("ctrl+v") or app.has("Cancel Paste"), "the new clipboard")
        app.press("Switch Rule")
        self.board.click(self.at(10, 10))
        self.expect(population=9)
        self.assertEqual(self.save()["rule"], "B36/S23")

    def test_own_library_and_dragging_from_it(self):
        app = self.open(GLIDER)
        app.key("ctrl+a")
        app.press("Add to Library…")
        app.find("Name", "text").enter("<b>Mine & zzz")
        app.key("Return")
        app.find("Added to the library")
        app.quit()

        # Another file, because the same one would come back with its earlier view.
        app = self.open(LONE_CELL, name="other.rle", panel="library")
        app.press("Search the library")
        app.type("zzz")
        tile = app.find("<b>Mine & zzz")
        with tile.pressing():
            x, y = tile.point()
            for step in range(1, 6):
                desktop.move_pointer((x + 20 * step, y))
            wait_for(lambda: self.board.hover(self.at(9, 9)) or self.board.hover(self.at(10, 10))
                     or app.has("Cancel Paste"), "the pattern to float")
        self.expect(population=6)
        self.assertEqual(self.save()["bounds"], "0 0 12 12")
