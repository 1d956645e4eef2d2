"""Random use of each game. MONKEY_SEED and MONKEY_SECONDS ask for another run than the usual."""

import os
import time

from harness import BUILD, WindowTest, desktop, wait_for
from harness.monkey import Monkey, to_keysyms

SEED = int(os.environ.get("MONKEY_SEED", 1))
SECONDS = float(os.environ.get("MONKEY_SECONDS", 0))
LEAST_STEPS = 60


class RandomUse(WindowTest):
    def play(self, game):
        monkey = Monkey(game, SEED, self.home)
        self.addCleanup(lambda: monkey.app.kill())
        self.assertLessEqual({"ctrl+z", "F7", "space", "BackSpace", "0x5d"}, set(monkey.keys))
        end = time.monotonic() + SECONDS
        try:
            while monkey.steps < LEAST_STEPS or time.monotonic() < end:
                monkey.step()
            monkey.finish()
        except Exception as error:
            self.keep_screen()
            script = BUILD / f"tests/window/monkey-{game.lower()}-{SEED}.py"
            script.write_text("\n".join([*monkey.log, "app.stop()\n"]))
            raise AssertionError("\n".join([
                f"{game} failed at step {monkey.steps}, after:", *monkey.log[-8:],
                f"The same choices: MONKEY_SEED={SEED} MONKEY_SECONDS={SECONDS:g} "
                f"tests/window/run {__file__} -k {game.lower()}",
                f"The same input: tests/window/run --script {script}"])) from error
        print(f"# {monkey.steps} steps, {len(monkey.keys)} keys known, "
              f"{len(monkey.pressed)} controls pressed")

    def test_life(self):
        self.play("Life")

    def test_snake(self):
        self.play("Snake")

    def test_a_file_chooser_is_cancelled_at_once(self):
        monkey = Monkey("Life", SEED, self.home)
        self.addCleanup(monkey.app.stop)
        monkey.app.key("ctrl+shift+s")
        wait_for(lambda: desktop.active_window() not in (None, monkey.window)
                 and len(monkey.app.children) > 1, "the file chooser")
        monkey.step()
        self.assertRegex(monkey.log[-1], r"'key', 'Escape'\)$")
        wait_for(lambda: len(monkey.app.children) == 1, "it to close")

    def test_keys_are_read_as_shown(self):
        labels = ["Ctrl+Page Up", "Shift+Ctrl+S", "+", "Ctrl++", "Space", "F7"]
        self.assertEqual([to_keysyms(label) for label in labels],
                         ["ctrl+Page_Up", "shift+ctrl+s", "0x2b", "ctrl+0x2b", "space", "F7"])
