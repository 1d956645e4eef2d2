"""Opening, saving, and never losing work."""

import os
import re
import signal

from harness import stays, wait_for
from life_board import GLIDER, LifeTest, run


class Files(LifeTest):
    def recovery_files(self, pattern="*.recovery"):
        return list(self.home.glob(f".local/share/vivarium/recovery/{pattern}"))

    def test_bad_file_and_unsaved_work(self):
        app = self.open(GLIDER)
        self.write("<i>bad.rle", "x = 3, y = 1\n2o%o!\n")
        self.write("other.rle", "x = 3, y = 1\n3o!\n")

        app.key("ctrl+o")
        app.choose_file("<i>bad.rle")
        app.find("Could Not Open “<i>bad.rle”")
        app.find(re.compile("^Line 2, column 3: .*%"))
        app.press("Close", "push button")
        self.expect(0, 5)

        self.board.click(self.at(9, 9))
        self.expect(population=6)
        app.key("ctrl+w")
        app.press("Cancel")
        app.wait_gone("Save Changes?")
        self.expect(population=6)

        app.key("ctrl+o")
        app.choose_file("other.rle")
        self.expect(population=3)
        app.key("ctrl+Page_Up", "ctrl+w")
        app.find("Save Changes?")
        app.press("Save", "push button")
        wait_for(lambda: app.title.startswith("other.rle"), "the tab to close")
        self.assertEqual(run(self.path)["population"], "6")
        self.assertEqual([uri.rsplit("/", 1)[1] for uri in app.setting("Life.recent-files")],
                         ["pattern.rle", "other.rle"])

    def test_lossy_file_is_never_saved_over(self):
        post = f"#N <b>Gull</b>\n{GLIDER}\nand also\n\nx = 3, y = 1\n3o!\n"
        app = self.open(post, name="post.txt")
        app.find(re.compile("first"), "label")
        app.key("ctrl+i")
        app.find("Author", "text").enter("A & B")
        app.key("Escape")
        app.wait_gone("Author", "text")
        app.key("ctrl+s")
        app.choose_file("kept.rle")
        wait_for(lambda: app.title.startswith("kept.rle"), "the save")
        self.assertEqual(self.path.read_text(), post)
        self.assertIn("#N <b>Gull</b>\n#O A & B\n", (self.home / "kept.rle").read_text())

    def test_failed_save_says_so(self):
        app = self.open("x = 2, y = 1, rule = 345/2/4\nAB!\n")
        app.key("ctrl+shift+s")
        app.choose_file("states.cells")
        app.find("Could Not Save the Pattern")
        self.assertFalse((self.home / "states.cells").exists())

    def test_work_survives_a_kill_and_another_file(self):
        app = self.open(GLIDER)
        self.board.click(self.at(9, 9))  # A longer stroke could be backed up half drawn.
        wait_for(self.recovery_files, "the recovery file")
        app.kill(signal.SIGKILL)

        app = self.open("x = 3, y = 1\n3o!\n", name="other.rle")
        self.board.click(self.at(5, 5))
        self.expect(population=4)
        app.quit()

        app = self.app = self.start()
        self.expect(population=4)
        self.assertTrue(app.title.startswith("• other.rle"))
        app.key("ctrl+w")
        app.press("Discard")
        self.expect(population=6)
        wait_for(lambda: len(self.recovery_files()) == 1, "the discarded work to go")

    def test_damaged_recovery_file_is_set_aside(self):
        folder = self.home / ".local/share/vivarium/recovery"
        folder.mkdir(parents=True)
        (folder / "left.recovery").write_text("[Vivarium Recovery]\nversion=1\n[Sta")
        app = self.app = self.start()
        app.find(re.compile("left.recovery.damaged"))
        app.press("Close", "push button")
        self.expect(population=36)
        self.assertEqual(len(self.recovery_files("*.damaged")), 1)

    def test_another_program_changes_the_file(self):
        app = self.open(GLIDER)
        self.board.click(self.at(9, 9))
        self.save()
        stays(lambda: not app.has("Another program has changed the file"))

        self.path.write_text("x = 3, y = 1\n3o!\n")
        app.find("Another program has changed the file")
        app.press("Reload")
        self.expect(population=3)
        app.wait_gone("Another program has changed the file")

        self.path.write_text("x = 2, y = 2\n2o$2o!\n")
        app.key("ctrl+z", "ctrl+s")
        app.find("The File Has Changed")
        self.assertEqual(run(self.path)["population"], "4")
        app.press("Overwrite")
        wait_for(lambda: run(self.path)["population"] == "6", "the save")
        app.wait_gone("Another program has changed the file")

    def test_stroke_during_a_slow_save(self):
        app = self.open(GLIDER)
        self.board.click(self.at(9, 9))
        self.expect(population=6)

        # A save to a pipe lasts until the pipe is read.
        pipe = self.home / "slow.rle"
        os.mkfifo(pipe)
        app.key("ctrl+d")
        wait_for(lambda: app.title.startswith("• Untitled"), "the copy")
        app.key("ctrl+w")
        app.press("Save", "push button")
        app.choose_file(pipe)
        app.press("Replace")
        app.focus()
        app.wait_still()
        app.find("Life board").click((30, 100))
        self.assertIn("x = 10", pipe.read_text())
        app.find("Save Changes?")
        app.press("Cancel")
        self.expect(population=7)

    def test_closing_finishes_a_save(self):
        app = self.open(GLIDER)
        app.key(*["space"] * 8, "ctrl+s", "ctrl+q")
        app.wait_exit()
        self.assertEqual(run(self.path)["generation"], "8")
