"""The lessons, the puzzles and the manual."""

import re

from harness import wait_equal, wait_for
from life_board import LifeTest

DEATH = (0xc0, 0x1c, 0x28)


class Learn(LifeTest):
    def test_from_the_first_start_to_a_solved_puzzle(self):
        app = self.app = self.start(settings={"Life.panel": "edit"})
        app.press("Learn Life")
        app.find("Lesson 1 of 5: Neighbours")
        self.assertTrue(app.setting("Life.learn-offered"))
        app.press("Next")
        self.expect(0, 10)
        board = app.find("Life board")
        wait_for(lambda: DEATH in set(board.image().convert("RGB").getdata()), "the marks")
        app.key("space")
        app.find(re.compile("it is a still life"))

        for number in 3, 4, 5:
            app.press("Next")
            app.find(re.compile(f"^Lesson {number}"))
        app.press("Play Living Maze")
        app.find("Snake board")
        self.assertEqual(app.setting("Snake.mode"), "living")

        app.key("alt+1")
        app.press("Next")
        self.expect(0, 4)
        app.press("Check")
        app.find(re.compile("^Add your cells"))
        board.click((board.box.width // 2 + 40, board.box.height // 2))
        app.press("Check")
        app.find(re.compile("^Solved!"))
        wait_equal(lambda: app.setting("Life.learn-progress"), (1, ["survival", "boat"]))
        app.press("Lessons and Puzzles")
        app.find("Keep Still", "list item").find("Solved")

    def test_the_lessons_are_offered_once(self):
        app = self.app = self.start(settings={"Life.panel": "edit", "Life.learn-offered": True})
        self.expect(0, 36)
        self.assertFalse(app.has("Learn Life"))
