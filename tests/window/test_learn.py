"""The lessons, the puzzles and the manual."""

import re

from harness import SOURCE, wait_equal, wait_for
from life_board import LifeTest

DEATH = (0xc0, 0x1c, 0x28)


class Learn(LifeTest):
    def test_from_the_first_start_to_a_solved_puzzle(self):
        app = self.app = self.start(settings={"Life.panel": "edit"}, size=(360, 600))
        close = app.find("Close the Notice").box
        self.assertLess(close.x + close.width, app.find("Fit Pattern").box.x)
        app.resize(1100, 720)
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
        app.find("Lessons and Puzzles", hidden=True).activate()
        app.find("Keep Still", "list item").find("Solved")

    def test_a_later_start_offers_no_lessons_and_has_the_manual(self):
        app = self.app = self.start(settings={"Life.panel": "edit", "Life.learn-offered": True})
        self.expect(0, 36)
        self.assertFalse(app.has("Learn Life"))

        app.key("F1")
        manual = app.find("Help")
        titles = [page.read_text().splitlines()[0][2:] for page in SOURCE.glob("docs/*.md")]
        self.assertCountEqual([row.name for row in manual.find_all(role="list item", hidden=True)],
                              titles)
        manual.find("Learning Life", "list item").click()
        manual.find("Exactly 3")
        app.key("Tab", "Return")
        manual.wait_gone("Exactly 3")
        manual.find("Back").click()
        manual.find("Exactly 3")
        app.key("Escape")
        app.wait_gone("Help")
