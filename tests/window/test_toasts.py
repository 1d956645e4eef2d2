"""Toasts that come faster than they can slide in."""

import re

from harness import desktop
from life_board import GLIDER, LifeTest

OPEN_SPACE = re.compile("not enclosed")
NO_PATTERN = re.compile("^Could not paste")


class Toasts(LifeTest):
    def open_animated(self):
        # Freed memory is overwritten, so that a use of it crashes every time.
        return self.open(GLIDER, settings={"Life.tool": "fill"}, animations=True,
                         env={"MALLOC_PERTURB_": "165"})

    def expect_one_toast(self, text):
        self.app.wait_still()
        self.app.find(text, "label")
        self.assertEqual(len(self.app.find_all(text, "label")), 1)

    def test_flood_fill_clicks_on_open_space(self):
        self.open_animated()
        desktop.xdotool("mousemove", *self.board.point(self.at(10, -10)),
                        "click", "--repeat", 8, "--delay", 150, desktop.LEFT)
        self.expect_one_toast(OPEN_SPACE)

    def test_holding_paste_with_prose(self):
        app = self.open_animated()
        app.set_clipboard("Dear Bob, no soup today.")
        app.key(*["ctrl+v"] * 30, delay=30)
        self.expect_one_toast(NO_PATTERN)

    def test_different_toasts_in_turn(self):
        app = self.open_animated()
        app.set_clipboard("Dear Bob, no soup today.")
        self.board.hover(self.at(10, -10))
        desktop.xdotool(*["click", desktop.LEFT, "key", "ctrl+v", "sleep", 0.05] * 8)
        self.expect_one_toast(NO_PATTERN)

    def test_a_long_notice_stays_until_it_is_closed(self):
        app = self.open(GLIDER, size=(360, 600))
        height = self.board.box.height
        app.set_clipboard("Dear Bob, no soup today.")
        app.key("ctrl+v")
        app.find(NO_PATTERN, "label")
        self.assertEqual(self.board.box.height, height)
        app.key("ctrl+t")
        app.wait_gone(NO_PATTERN)
        app.key("ctrl+Page_Up")
        app.find(NO_PATTERN, "label")
        app.press("Close the Notice")
        app.wait_gone(NO_PATTERN)
