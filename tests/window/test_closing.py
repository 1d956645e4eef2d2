"""Closing a tab or the window while other things are under way."""

import os
import re
import signal
import subprocess

from harness import PROGRAM, desktop, wait_equal, wait_for
from life_board import GLIDER, LifeTest


class Closing(LifeTest):
    def open_pipe(self, name):
        """Opens a file whose load lasts until it is written."""
        os.mkfifo(self.home / name)
        subprocess.run([PROGRAM, name], env=self.app.env, cwd=self.home, check=True)
        self.app.find(name, "label")
        return self.home / name

    def dismiss(self, heading):
        self.app.find(heading).lineage()[0].find("Close", "push button").activate()
        self.app.wait_gone(heading)

    def test_dialogs_keep_to_their_tabs_and_a_stalled_load_gives_way(self):
        app = self.open(GLIDER)
        app.press(re.compile("Add to Library"), "push button")
        app.find("Add", "push button")
        pipe = self.open_pipe("bad.rle")
        app.find("Add", "push button").activate()
        stored = wait_for(lambda: list(self.home.glob(".local/share/vivarium/library/*.rle")))
        self.assertIn("bo$2bo$3o!", stored[0].read_text())

        app.focus()
        app.key("ctrl+i")
        app.find("Pattern Information")
        pipe.write_text("no cells")
        self.dismiss("Could Not Open “bad.rle”")
        app.wait_gone("Pattern Information")

        self.open_pipe("stalled.rle")
        app.focus()
        app.key("ctrl+w")
        wait_equal(lambda: app.title, "pattern.rle – Vivarium")
        self.open_pipe("stalled-too.rle")
        app.quit()

    def test_new_work_that_cannot_be_kept_gets_a_new_warning(self):
        (self.home / ".local/share/vivarium").mkdir(parents=True)
        self.write(".local/share/vivarium/recovery", "")
        app = self.open(GLIDER)
        window = desktop.active_window()
        for flip in ["x", "y"]:
            app.key("ctrl+a", flip, "ctrl+q")
            # GTK 4.8 crashes if it is asked for its window just as that is hidden.
            wait_for(lambda: desktop.active_window() not in (None, window), "the warning")
            self.dismiss("Could Not Keep Unsaved Work")
            wait_equal(desktop.active_window, window)
        app.key("ctrl+q")
        app.wait_exit()

    def test_closing_the_terminal_keeps_the_last_edit(self):
        app = self.open(GLIDER, command=["env", "--default-signal=HUP", PROGRAM])
        self.board.click(self.at(9, 9))
        self.expect(population=6)
        app.process.send_signal(signal.SIGHUP)
        app.wait_exit()
        self.assertEqual(len(list(self.home.glob(".local/share/vivarium/*/*.recovery"))), 1)

    def test_closing_a_dialog_after_a_click_on_its_bottom_bar(self):
        app = self.start("--snake", size=(360, 600), env={"MALLOC_PERTURB_": "165"})
        app.key("ctrl+comma")
        tab = app.find("Preferences").find("Life", "page tab")
        label = tab.find("Life", "label").box
        tab.click((label.x - tab.box.x, label.y - tab.box.y - 4))  # Between the icon and the label.
        app.key("Escape")
        app.wait_gone("Preferences")

    def test_quitting_as_the_window_is_resized(self):
        app = self.start("--life", env={"MALLOC_PERTURB_": "165"})
        window = desktop.active_window()
        app.key("ctrl+q")
        desktop.xdotool(*(word for step in range(500)
                          for word in ["windowsize", window, 900 + step % 2, 700, "sleep", 0.001]),
                        check=False)
        app.wait_exit()
