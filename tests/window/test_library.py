"""The library's first page, and folders of the user's patterns."""

from harness import stays, wait_equal, wait_for
from life_board import GLIDER, LifeTest


class Library(LifeTest):
    def pick(self, name):
        """A pointer that jumped there from a tile could land on that tile's tooltip."""
        control = self.app.find(name)
        self.board.hover()
        self.app.wait_still()
        control.click()

    def test_thumbnails_and_folders(self):
        for name in "ships/small/dart.rle", "ships/notes.pdf", "top.rle":
            (self.home / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"mine/{name}", GLIDER)
        (self.home / "more").mkdir()
        self.write("more/other.rle", "#C [[ COLOR ALIVE 255 0 255 ]]\n" + GLIDER)
        mine, more, gone = ((self.home / name).as_uri() for name in ("mine", "more", "gone"))
        app = self.open(GLIDER, panel="library", animations=True,
                        settings={"Life.library-folders": [mine, gone]})

        tile = app.find("Gosper glider gun")
        tile.hover()
        seen = set()
        wait_for(lambda: seen.add(tile.image().tobytes()) or len(seen) > 20, "the gun to play")
        self.board.hover()
        app.wait_still()
        stays(lambda: tile.image().tobytes())

        self.pick("gone")
        app.find("This folder is gone, or cannot be read.")
        self.pick("Stop Showing This Folder")
        self.pick("mine")
        app.find("top")
        self.pick("ships")
        app.find("small")
        self.assertFalse(app.has("notes") or app.has("top"))
        self.pick("Search the library")
        app.type("dart")
        app.find("dart", "table cell")
        app.key("Return")
        wait_for(lambda: "dart.rle" in app.title, "the file to open")

        app.press("Add a Folder of Patterns")
        app.choose_file("more")
        other = app.find("other", "table cell")
        wait_for(lambda: (255, 0, 255) in set(other.image().convert("RGB").getdata()), "its colour")
        wait_equal(lambda: app.setting("Life.library-folders"), [mine, more])
