"""States, their colours, hexagons, and what LifeViewer's commands ask for."""

import os
import re

from harness import wait_equal, wait_for
from life_board import DEAD, GLIDER, LIVE, LifeTest

HISTORY = "x = 3, y = 1, rule = LifeHistory\nDAF!\n"


class States(LifeTest):
    def test_palette_picker_and_colours(self):
        app = self.open(HISTORY)
        app.find(re.compile("^5: ")).click()
        self.board.click(at=self.at(0, 3))
        wait_equal(lambda: self.board.pixel(*self.at(0, 3)), (0xff, 0xff, 0))

        app.key("F3")
        self.board.click(at=self.at(0, 0))
        app.find(re.compile("^4: "), "label")
        self.board.click(at=self.at(2, 3))
        wait_equal(lambda: self.board.pixel(*self.at(2, 3)), (0xff, 0, 0))
        self.save()
        self.assertIn("DAF3$E.D!", self.path.read_text())

        app.set_setting("Life.state-colours", {"LifeHistory": {4: "#102030"}})
        wait_equal(lambda: self.board.pixel(*self.at(2, 3)), (0x10, 0x20, 0x30))
        app.press("Change Colours")
        app.press("Reset")
        app.key("Escape")
        wait_equal(lambda: self.board.pixel(*self.at(2, 3)), (0xff, 0, 0))

    def test_hexagons_are_edited_where_they_show(self):
        app = self.open("x = 1, y = 1, rule = B2/S34H\no!\n")
        self.assertFalse(app.has("Change Colours"))
        x, y = self.at(0, 0)

        # Four rows down, the cell under the first is two columns on.
        self.board.click(at=(x, y + 40))
        wait_equal(lambda: self.board.pixel(x, y + 40), LIVE)
        self.assertEqual(self.save()["bounds"], "0 0 3 5")


class Viewer(LifeTest):
    def test_view_speed_colours_and_start(self):
        app = self.open("#C [[ X 10 Y 0 ZOOM 20 GPS 5 STEP 4 COLOR ALIVE Orange AUTOSTART ]]\n"
                        "#C [[ PASTE 2o$2o! 11 1 ]]\nx = 2, y = 2\n2o$2o!\n")
        wait_for(lambda: self.generation() > 0, "it to start")
        app.key("Return")
        app.find("Run", "push button")
        self.assertEqual(self.generation() % 4, 0)
        self.expect(population=8)
        self.assertEqual(app.setting("Life.speed"), 15)
        width, height = self.board.box[2:]
        wait_equal(lambda: self.board.pixel(width // 2 + 20, height // 2 + 20), (255, 165, 0))
        self.assertEqual(self.board.pixel(width // 2 + 40, height // 2), (0, 0, 0))

        app.key("ctrl+t")
        self.expect(0, 0)
        app.set_clipboard("#C [[ GPS 7 AUTOSTART ]]\n" + GLIDER)
        app.key("ctrl+v")
        app.find("7 generations a second")
        app.find("Pause", "push button")

    def test_a_tab_opened_behind_tells_its_zoom(self):
        app = self.start(self.write("behind.rle", "#C [[ X 5 ]]\nx = 30, y = 1\n30o!\n"),
                         self.write("front.rle", "#C [[ ZOOM 20 ]]\n" + GLIDER),
                         settings={"Life.panel": "edit"})
        app.find("Zoom 20:1")
        app.key("ctrl+Page_Up")
        app.find("Zoom 12:1")

    def test_labels_are_added_saved_and_removed(self):
        app = self.open(GLIDER)
        app.press("Label")
        self.board.click(at=self.at(1, -6))
        app.find("Text of the label")
        app.type("A glider")
        app.key("Return")
        wait_for(lambda: self.board.pixel(*self.at(1, -6)) != DEAD, "the label")
        app.focus()

        # A cell to the left moves the corner from which the file counts.
        app.key("F2")
        self.board.click(at=self.at(-5, 0))
        self.expect(population=6)
        self.save()
        self.assertIn('#C [[ LABEL 6 -6 12 "A glider" ]]', self.path.read_text())

        app.press("Label")
        self.board.click(at=self.at(2, -6))
        app.press("Remove")
        wait_equal(lambda: self.board.pixel(*self.at(1, -6)), DEAD)


class Desktop(LifeTest):
    def test_style_overrides_the_system(self):
        app = self.open(GLIDER, dark=True, settings={"style": "light"})
        wait_equal(lambda: self.board.pixel(*self.at(0, 0)), DEAD)
        app.set_setting("style", "system")
        wait_equal(lambda: self.board.pixel(*self.at(0, 0)), (0x1c, 0x1e, 0x1d))

    def test_lapsed_grants_leave_the_recent_files(self):
        portal = os.path.join(os.environ["XDG_RUNTIME_DIR"], "doc")
        os.makedirs(f"{portal}/kept", exist_ok=True)
        open(f"{portal}/kept/a.rle", "w").close()
        staying = [f"file://{portal}/kept/a.rle", f"file://{self.home}/unplugged/c.rle"]
        app = self.start(settings={"Life.recent-files": [f"file://{portal}/gone/b.rle", *staying]})
        wait_equal(lambda: app.setting("Life.recent-files"), staying)
