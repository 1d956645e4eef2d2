"""Pastes that open as documents, the offer of a paste's rule, and whose name a drawing bears."""

import re

from harness import wait_for
from life_board import GLIDER, LifeTest

POST = "#N Far row\n#C Seen on a forum\nx = 4, y = 1, rule = B36/S23:T30,20\n4o!\n"


class Clipboard(LifeTest):
    def test_paste_into_an_untouched_tab_opens_it(self):
        app = self.open(GLIDER)
        app.set_clipboard(POST)
        app.key("ctrl+n")
        self.expect(population=0)
        app.key("ctrl+v")
        self.expect(population=4)
        wait_for(lambda: "Far row" in app.title, "the pattern's name")
        self.assertFalse(app.has("Cancel Paste"))
        app.key("ctrl+c")
        wait_for(lambda: "rule = B36/S23:T30,20" in app.clipboard(), "the rule and grid")

    def test_the_offer_stays_with_the_paste_and_takes_its_grid(self):
        app = self.open(GLIDER)
        app.set_clipboard(POST)
        app.key("ctrl+v")
        app.find(re.compile("for the rule B36/S23:T30,20"))
        app.key("Escape")
        app.wait_gone("Switch Rule")
        app.key("ctrl+v", "greater")
        app.press("Switch Rule")
        app.wait_gone("Switch Rule")
        app.find("Cancel Paste")
        app.key("Escape")
        self.assertEqual(self.save()["rule"], "B36/S23:T30,20")

    def test_the_offer_wraps_in_a_narrow_window(self):
        app = self.open(GLIDER)
        app.set_clipboard(POST)
        app.key("ctrl+v")
        offer = app.find(re.compile("for the rule B36/S23:T30,20"))
        height = offer.box.height
        app.resize(360, 640)
        wait_for(lambda: offer.box.height > height, "a second line")

    def test_another_program_gets_a_large_copy_whole(self):
        row = "ob" * 499 + "o"
        app = self.open("x = 999, y = 1500\n" + "$\n".join([row] * 1500) + "!\n")
        app.key("ctrl+c")
        wait_for(lambda: app.clipboard().count("o") == 750000, "all the cells")

    def test_a_new_drawing_is_not_credited_to_the_old_author(self):
        app = self.open("#O Bill Gosper\n" + GLIDER)
        app.key("ctrl+a", "Delete", "Escape")
        self.expect(population=0)
        self.board.click(self.at(5, 5))
        self.expect(population=1)
        self.save()
        self.assertNotIn("Gosper", self.path.read_text())
