"""The export dialog."""

import io
import re
import subprocess

from PIL import Image

from harness import wait_equal
from harness.paths import SOURCE
from life_board import GLIDER, LifeTest


def read_cells(image, side):
    """The rows of a picture of SIDE by SIDE cells, whose corner is dead."""
    image = image.convert("RGB")
    pitch = image.width // side
    centres = [pitch * i + pitch // 2 for i in range(side)]
    dead = image.getpixel((centres[0], centres[0]))
    return ["".join("." if image.getpixel((x, y)) == dead else "O" for x in centres)
            for y in centres]


def has_red(image):
    return any(red > 220 and green < 40 for red, green, _ in image.convert("RGB").getdata())


class Export(LifeTest):
    def test_pictures_show_the_board(self):
        app = self.open(GLIDER)
        glider = [".....", "..O..", "...O.", ".OOO.", "....."]

        app.key("ctrl+e")
        app.find("121 × 121 pixels")
        app.find("Cell Size", "spin button").set_value(10)
        app.find("51 × 51 pixels")
        app.press("Export…")
        app.choose_file(self.home / "out.png")
        app.find("Exported “out.png”")
        self.assertEqual(Image.open(self.home / "out.png").size, (51, 51))
        self.assertEqual(read_cells(Image.open(self.home / "out.png"), 5), glider)

        app.focus()
        app.key("ctrl+e")
        app.press("Copy Image")
        app.find("Copied the image")
        png = subprocess.run(["xclip", "-selection", "clipboard", "-out", "-t", "image/png"],
                             capture_output=True, check=True, timeout=30).stdout
        self.assertEqual(read_cells(Image.open(io.BytesIO(png)), 5), glider)

    def test_a_gun_loops_at_the_chosen_speed(self):
        app = self.open('#C [[ COLOR LABEL 255 0 0 LABELSIZE 30 LABEL 18 -4 12 "Gun" ]]\n'
                        + (SOURCE / "data/patterns/gosper-glider-gun.rle").read_text())
        app.key("ctrl+e")
        app.press("GIF")
        app.find(re.compile("a loop of 30 frames"))
        wait_equal(lambda: app.find("Frames", "spin button").value, 30)
        app.find("Speed", "spin button").set_value(25)
        app.press("Export…")
        app.choose_file(self.home / "out.gif")
        app.find("Exported “out.gif”")
        gif = Image.open(self.home / "out.gif")
        self.assertEqual((gif.n_frames, gif.info["duration"]), (30, 40))
        self.assertTrue(has_red(gif))

        for kind in "PNG", "SVG":
            app.focus()
            app.key("ctrl+e")
            app.press(kind)
            app.press("Export…")
            app.choose_file(self.home / f"out.{kind.lower()}")
            app.find(f"Exported “out.{kind.lower()}”")
        self.assertTrue(has_red(Image.open(self.home / "out.png")))
        self.assertRegex((self.home / "out.svg").read_text(), r"rgb\(100%, ?0%, ?0%\)")

    def test_a_picture_too_large_is_refused(self):
        app = self.open("x = 100001, y = 1\no99999bo!\n")
        app.key("ctrl+e")
        app.find(re.compile("100,?003"))
        app.press("Copy Image")
        app.find("Could Not Export")
