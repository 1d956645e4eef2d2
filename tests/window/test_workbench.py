"""The placement map, the look-ahead's legend and rewinding, as whole jobs."""

import re
import subprocess
from pathlib import Path

from harness import CLI
from life_board import GLIDER, LifeTest, run

SNARK = (Path(__file__).parents[2] / "data/patterns/snark.rle").read_text()
STREAM = "x = 33, y = 33, rule = B3/S23\nbo$2bo$3o13$16bo$17bo$15b3o13$31bo$32bo$30b3o!\n"

# Two of the three gliders that make a pentadecathlon, twenty generations early.
TWO_GLIDERS = "x = 12, y = 19, rule = B3/S23\n9bo$9bobo$9b2o14$2o$b2o$o!\n"
THIRD_GLIDER = "x = 3, y = 3, rule = B3/S23\n3o$2bo$bo!\n"


def census(path):
    return subprocess.run([CLI, "census", path], check=True, capture_output=True, text=True).stdout


class Workbench(LifeTest):
    def take(self, text, x, y):
        self.app.set_clipboard(text)
        self.board.hover(self.at(x, y))
        self.app.key("ctrl+v")
        self.app.find("Cancel Paste")

    def test_a_snark_takes_one_try(self):
        app = self.open(STREAM)
        self.take(SNARK, 42, 38)
        app.find("Alive on the way", hidden=True)
        app.find("Sends out a spaceship", hidden=True)
        app.key("n")
        app.find(re.compile(r"^Placement 1 of \d+"))
        app.key("Return")
        self.expect(population=64)
        self.save()

        # All three gliders come out, and none goes on to the south-east.
        later = run(self.path, 1000)
        self.assertEqual(later["population"], "64")
        left, top, width, height = map(int, later["bounds"].split())
        self.assertLess(min(left + width, top + height), 100)
        self.assertGreater(max(width, height), 150)

    def test_a_three_glider_synthesis(self):
        app = self.open(TWO_GLIDERS)
        self.take(THIRD_GLIDER, -8, 15)
        app.find(re.compile(r"^\d+ Placements$"), "toggle button").click()
        app.find("Wanted object").enter("pentadec")
        app.find(re.compile(r"^Pentadecathlon · Lane")).click()
        app.find(re.compile(r"^Placement 1 of"))
        app.key("Return")
        self.expect(population=15)
        placed = self.save()

        app.key("ctrl+a")
        app.find(re.compile(r"Ship 3, from ship 1: "), hidden=True)
        app.key("ctrl+BackSpace")
        app.find("Within 200 generations", hidden=True)
        app.key("ctrl+shift+BackSpace")
        app.find("Generations", "text").enter("99")
        app.press("Rewind")
        app.wait_gone("Rewind or Advance")
        app.find(re.compile(r"Selection [5-9]\d × "), hidden=True)
        self.assertNotEqual(self.save()["bounds"], placed["bounds"])
        self.assertEqual(run(self.path, 100)["bounds"], placed["bounds"])
        self.assertEqual(census(self.path), "1 xp15_4r4z4r4 Pentadecathlon\n")

    def test_a_ship_in_hand_moves_and_destroys(self):
        app = self.open("x = 2, y = 2, rule = B3/S23\n2o$2o!\n")
        self.take(GLIDER, -9, -9)
        app.find("Destroyed", hidden=True)
        app.key(*["space"] * 9, "BackSpace", "Return")
        self.expect(population=9)
        self.assertEqual(self.save()["bounds"], "-8 -8 10 10")
