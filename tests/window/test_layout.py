"""Where things are in Life's window, at the sizes that it is designed for."""

import re

from harness import wait_equal
from life_board import GLIDER, LifeTest

ISOTROPIC = "B2-ak3cnqy4aeijknr5ceky6-ak7c/S01e2-ck3-cqy4-cjryz5-ejr6aek7e8"
TABLE = "period   speed\n     4   c/4"


class Layout(LifeTest):
    def assert_in_window(self, name, sides=True):
        box, window = self.app.find(name).box, self.app.box
        self.assertLessEqual(box.y + box.height, window.y + window.height, name)
        if sides:
            self.assertLessEqual(box.x + box.width, window.x + window.width, name)

    def test_main_actions_show_and_the_sidebar_keeps_its_width(self):
        app = self.open(f"x = 3, y = 2, rule = {ISOTROPIC}\n3o$o!\n", size=(1100, 720),
                        settings={"Life.speed": 1e6, "Life.step-exponent": 20})
        width = self.board.box.width
        self.assertGreaterEqual(width, 799)
        for name in ISOTROPIC, "Size 3 × 2", "Zoom 12:1":
            self.assert_in_window(name)
        for panel, actions in (("edit", ["Brush Size", "Paste"]), ("board", ["Named Rule", "Grid"]),
                               ("analysis", ["Identify", "Count Objects"]),
                               ("library", ["Search the library"])):
            app.set_setting("Life.panel", panel)
            for name in actions:
                self.assert_in_window(name)
            self.assertEqual(self.board.box.width, width)

    def test_drawing_in_a_narrow_window(self):
        app = self.open(GLIDER, size=(360, 600))
        app.wait_gone("Brush Size")
        app.press("Main Menu")
        self.assert_in_window("About Vivarium", sides=False)
        app.key("Escape")
        app.wait_gone("About Vivarium")

        app.press("Tools")
        app.press("Line")
        app.wait_gone("Line")
        self.board.drag(self.at(-12, -10), self.at(-3, -10))
        self.expect(population=15)
        for name in "Life · B3/S23", "Size 15 × 13", "Zoom 12:1":
            self.assert_in_window(name)

        app.key("F9")
        app.press("Eraser")
        app.wait_gone("Eraser")
        self.board.click(self.at(-12, -10))
        self.expect(population=14)

    def test_steps_going_to_a_selection_and_the_information(self):
        comments = "".join(f"#C {line}\n" for line in TABLE.splitlines())
        app = self.open("#N Glider\n" + comments + GLIDER)
        app.press("Step Size")
        app.find("Generations in a step").enter("30")
        app.key("Return")
        app.find("15 steps of 30 a second")
        app.key("space", "space", "BackSpace")
        self.expect(30)

        for text in "+12", "500, -40":
            app.key("ctrl+g")
            app.find("Generation to go to").enter(text)
            app.key("Return")
            app.wait_gone("Generation to go to")
        self.expect(42)
        self.board.hover()
        wait_equal(self.position, (500, -40))

        app.key("ctrl+a", "Right", "Right", "Up")
        app.find(re.compile(r"Selection 3 × 3 · 5 cells\nMoved by \(2, [-−]1\)"), hidden=True)

        app.key("ctrl+i")
        self.assertEqual(app.find("Comments", "text").text, TABLE)
        app.find("Author", "text").enter("Me")
        app.key("Escape")
        app.wait_gone("Comments")
        app.focus()
        self.save()
        self.assertIn("#O Me", self.path.read_text())
