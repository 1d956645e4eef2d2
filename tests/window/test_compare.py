"""Two tabs side by side: change one cell, and see what it does."""

import re

from harness import wait_equal, wait_for
from life_board import CELL, LifeTest

ORANGE = (0xff, 0x78, 0x00)

# The glider reaches x = 9 at generation 27. Without its top cell it is no glider.
GLIDER_AND_BLOCKS = "x = 20, y = 12, rule = B3/S23\nbo16b2o$2bo15b2o$3o8$18b2o$18b2o!\n"


class Compare(LifeTest):
    def compare_with(self, name):
        self.app.press("Main Menu")
        self.app.press("Compare With")
        self.app.press(name, "menu item")
        wait_for(lambda: len(self.app.find_all("Life board")) == 2, "both boards")
        return self.app.find_all("Life board")

    def on(self, board, x, y):
        """The middle of a cell, while the view is centred on the pattern."""
        return (round(board.box.width / 2 + (x - 9.5) * CELL),
                round(board.box.height / 2 + (y - 5.5) * CELL))

    def test_change_one_cell_and_find_the_first_difference(self):
        app = self.open(GLIDER_AND_BLOCKS, size=(1200, 700))
        app.press("Main Menu")
        app.press("Edit", "menu item")
        app.press("Duplicate Tab")
        self.board = wait_for(lambda: "pattern.rle" not in app.title and app.find("Life board"))
        self.expect(0, 13)
        self.board.click(self.on(self.board, 1, 0))
        self.expect(0, 12)

        left, right = self.compare_with("pattern.rle")
        app.find("1 cell differs")
        wait_equal(lambda: left.pixel(*self.on(left, 1, 0)), ORANGE)
        app.key(*["space"] * 8)
        self.expect(8)
        app.press("Find First Difference")
        app.find(re.compile("^They differ from the start"))
        self.expect(0, 12)

        app.key("F4")
        left.drag(self.on(left, 9, 0), self.on(left, 12, 11))
        self.expect(0, 13)
        app.press("Find First Difference")
        app.find("The selection first differs at generation 27")
        self.expect(27, 13)

        app.key("ctrl+r", "F2")
        self.expect(0, 13)
        right.click(self.on(right, 1, 0))
        app.find("No cells differ")
        app.key("Return")
        wait_for(lambda: self.generation() > 3, "the run")
        app.key("Return")
        app.find("No cells differ")

        app.press("Stop Comparing")
        wait_equal(lambda: len(app.find_all("Life board")), 1)

    def test_closing_a_side_ends_it(self):
        app = self.open(GLIDER_AND_BLOCKS, size=(760, 600))
        self.compare_with("A Duplicate")
        app.press("Find First Difference")
        app.find("They never differ")
        app.key("ctrl+w")
        app.wait_gone("Stop Comparing")
        app.key("space")
        self.expect(1, 13)
        self.compare_with("A Duplicate")

    def test_a_busy_tab_is_compared_once_it_has_been_duplicated(self):
        app = self.open("x = 2, y = 2, rule = B2/S\n2o$2o!\n")
        app.key("ctrl+g")
        entry = app.find("Generation to go to")
        app.type("2^40")
        wait_equal(lambda: entry.text, "2^40")
        app.key("Return")
        app.press("Main Menu")
        app.press("Compare With")
        app.press("A Duplicate", "menu item")
        app.wait_gone("A Duplicate")
        app.press("Cancel")
        app.find("No cells differ")
