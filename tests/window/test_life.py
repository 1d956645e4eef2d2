"""Running, drawing on and moving about the Life board."""

import re
from pathlib import Path

from harness import desktop, stays, wait_equal, wait_for
from life_board import DEAD, GLIDER, LIVE, LifeTest, run

R_PENTOMINO = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n"
CHAOS = "x = 4, y = 3, rule = B2/S\n2o$3bo$b2o!\n"


def count_wake_ups(app):
    statuses = [path.read_text() for path in Path(f"/proc/{app.process.pid}/task").glob("*/status")]
    main = next(status for status in statuses if f"\nPid:\t{app.process.pid}\n" in status)
    return int(re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", main)[1])


class Running(LifeTest):
    def test_first_start_runs_a_gun_and_then_rests(self):
        app = self.app = self.start()
        self.expect(0, 36)
        app.press("Run", "push button")
        wait_for(lambda: self.generation() > 3, "the gun to run")

        # The button was clicked, and Space must still step rather than press it.
        app.key("space")
        app.find("Run", "push button")
        app.wait_still()
        paused_at = self.generation()
        app.key("space", "space", "BackSpace")
        self.expect(paused_at + 1)
        app.press("Back to the Start")
        self.expect(0, 36)

        app.find("Life board").hover()
        app.wait_still()

        def sleeps_for_a_while():
            before = count_wake_ups(app)
            stays(app.process.poll, seconds=1)
            return count_wake_ups(app) == before

        wait_for(sleeps_for_a_while, "the main thread to rest")

    def test_quick_keys_apply_in_order(self):
        app = self.open(R_PENTOMINO)
        expected = run(self.path, 37)
        app.key(*["space"] * 37, "ctrl+s", "space")
        self.expect(38)
        self.assertEqual(run(self.path), expected)

    def test_speed_timeline_and_going_to_a_generation(self):
        app = self.open(R_PENTOMINO)
        app.find("15 generations a second")
        app.key("minus")
        app.find("10 generations a second")
        app.key(*["plus"] * 11)
        app.find("As fast as possible")
        app.key("plus", "plus")
        app.find("Steps of 4 generations")

        app.key("ctrl+g")
        entry = app.find("Generation to go to")
        app.type("2^40")
        wait_equal(lambda: entry.text, "2^40")
        app.key("Return")
        self.expect(2**40, 116)
        app.find("Timeline").set_value(1103)
        self.expect(1103, 116)
        app.key("ctrl+z")
        self.expect(2**40)

    def test_a_huge_step_shows_progress_and_gives_way(self):
        app = self.open(CHAOS, settings={"Life.speed": 1e6, "Life.step-exponent": 40})
        app.key("Return")
        app.find("Computing…")
        app.press("Cancel")
        app.wait_gone("Computing…")
        app.key("Return")
        app.find("Computing…")
        self.board.click(self.at(-20, -20))
        self.expect(0, 6)
        app.key("alt+2")
        app.find("Snake board")


class Drawing(LifeTest):
    def test_press_drag_and_erase(self):
        app = self.open(GLIDER)
        self.board.click(self.at(1, 0))
        self.expect(population=4)
        self.board.drag(self.at(-20, 10), self.at(19, 10), self.at(19, 19))
        self.expect(population=4 + 49)
        self.assertTrue(app.title.startswith("• pattern.rle"))
        self.board.drag(self.at(-25, 10), self.at(-11, 10), button=desktop.RIGHT)
        self.expect(population=4 + 39)
        wait_equal(lambda: self.board.pixel(*self.at(-10, 10)), LIVE)
        wait_equal(lambda: self.board.pixel(*self.at(-11, 10)), DEAD)
        self.assertEqual(self.save()["bounds"], "-10 1 30 19")
        wait_for(lambda: app.title.startswith("pattern.rle"), "the mark to go")

    def test_drawing_while_running(self):
        app = self.open("x = 2, y = 2, rule = B/S012345678\n2o$2o!\n")
        app.key("Return")
        self.board.drag(self.at(-10, 5), self.at(9, 5))
        self.expect(population=24)
        drawn_at = self.generation()
        wait_for(lambda: self.generation() > drawn_at, "the run to go on")

    def test_zoom_pan_and_fit(self):
        app = self.open(GLIDER)
        spot = self.at(10, 7)
        self.board.hover(spot)
        wait_equal(self.position, (10, 7))
        self.board.scroll(-2, at=spot)
        self.board.hover((spot[0] + 48, spot[1]))
        wait_equal(self.position, (12, 7))
        app.key("Right")
        wait_equal(self.position, (14, 7))
        self.board.drag(spot, (spot[0], spot[1] + 72), button=desktop.MIDDLE)
        self.board.hover(spot)
        wait_equal(self.position, (12, 4))
        app.key("f")
        wait_equal(self.position, (10, 7))

    def test_rule_and_grid(self):
        app = self.open(GLIDER, panel="board")
        entry = app.find(role="text")
        entry.enter("B39/S23")
        app.find(re.compile("9"), "label")
        entry.enter("b36s23 ")
        app.key("Return")
        wait_equal(lambda: entry.text, "B36/S23")
        app.find("Grid").choose("Bounded")
        wait_equal(lambda: entry.text, "B36/S23:P100,100")
        app.find("Columns", "spin button").enter("200")
        app.key("Return")
        wait_equal(lambda: entry.text, "B36/S23:P200,100")
        app.key("space")
        self.expect(1, 5)
        self.assertEqual(self.save()["rule"], "B36/S23:P200,100")

    def test_preferences_and_style(self):
        app = self.open(GLIDER)
        app.set_dark(True)
        wait_equal(lambda: self.board.pixel(*self.at(0, 0)), (0x1c, 0x1e, 0x1d))
        app.set_setting("Life.live-colour", "#ff0000")
        wait_equal(lambda: self.board.pixel(*self.at(1, 0)), (255, 0, 0))

        app.key("ctrl+comma")
        app.find("Cell Size", "spin button").set_value(36)
        app.press("Reset")
        app.key("Escape")
        wait_equal(lambda: app.setting("Life.live-colour"), "")
        wait_equal(lambda: self.board.pixel(*self.at(1, -2)), (0x6f, 0xe3, 0xa1))
