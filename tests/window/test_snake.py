"""Snake, played with real keys and a real mouse."""

import re
import subprocess

from harness import SOURCE, stays, wait_equal, wait_for
from snake_board import CORRIDOR, SnakeTest

# The code of the key that is W on a US keyboard.
W_KEY = "25"


class Playing(SnakeTest):
    def test_classic_to_game_over_and_its_replay(self):
        app = self.play(speed=20, animations=True)
        board = app.find("Snake board")
        self.assertEqual(board.description, "Score 0, length 3")
        self.assertFalse(app.has("Game Over", hidden=True))

        # A key that is held through the crash, and repeats, leaves the result on show.
        with app.holding("Up"):
            app.find("Game Over", "label")
            result = stays(lambda: board.description, 1.2)
        app.find("The snake hit the edge.")
        self.assertRegex(result, r"^Game Over\nThe snake hit the edge.\nScore \d")

        app.key("ctrl+s")
        app.choose_file("game.snake")
        wait_for((self.home / "game.snake").exists)
        self.assertIn("Turns=0U\n", (self.home / "game.snake").read_text())

        app.key("ctrl+r")
        wait_for(lambda: not app.has("Game Over", hidden=True))
        app.key("ctrl+o")
        app.choose_file("game.snake")
        app.find("Watch Again")
        self.assertEqual(board.description, result)
        app.key("Escape")
        app.find("Classic", "label")
        wait_equal(lambda: board.description, "Score 0, length 3")

    def test_pausing(self):
        app = self.play(speed=2, wrap=True)
        board = app.find("Snake board")
        app.press("Restart")
        board.hover((5, 5))  # The button's tooltip would come up over the board.
        app.key("Right")
        app.find("Pause", "push button")
        app.unfocus()
        app.find("Paused")
        app.wait_still()
        stays(board.image, 0.7)

        app.focus()
        app.key("space")
        app.wait_gone("Paused")
        before = board.image()
        wait_for(lambda: board.image() != before, "the game to go on")
        app.key("Up", "alt+1", "alt+2")
        app.find("Paused")

        app.key("plus", "plus", "minus")
        wait_equal(lambda: app.setting("Snake.speed"), 3)

    def test_held_keys_neither_pause_nor_resume(self):
        app = self.play(speed=2, wrap=True)
        button = app.find("Start", "push button")
        with self.subTest("Space"), app.holding("space"):
            wait_equal(lambda: button.name, "Pause")
            stays(lambda: button.name, 1.5)

        app.key("ctrl+r")
        wait_equal(lambda: button.name, "Start")
        with app.holding("Up"):
            wait_equal(lambda: button.name, "Pause")
            button.click()
            wait_equal(lambda: button.name, "Resume")
            stays(lambda: button.name, 1.2)

    def test_two_players(self):
        app = self.play(mode="two-players", speed=1, width=40, height=7)
        board = app.find("Snake board")

        # Steps keep the turns in time however slow the machine is. They start two rows apart.
        app.key("Up", "Left", "s", "space", "period", "period", "period", "period", "period")
        wait_for(lambda: "Green Wins!\nThe orange snake hit the edge." in board.description)
        app.find("Game Over", "label")

        app.key("ctrl+r", "Up", "Left", "s", "d", "space", *["period"] * 4)
        app.key("Down", "period", "period", "period")
        wait_for(lambda: "Orange Wins!\nThe green snake hit the edge." in board.description)
        app.find("Games won: Green 1, Orange 1")

    def test_wasd_by_position(self):
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        app = self.play(mode="two-players", speed=30, width=100)
        board = app.find("Snake board")
        for layout, lock in ("fr", []), ("ru", []), ("us", ["Caps_Lock"]):
            with self.subTest(layout=layout):
                subprocess.run(["setxkbmap", layout], check=True)
                app.key(*lock, W_KEY, *lock)
                wait_for(lambda: "The orange snake hit the edge." in board.description)
                app.press("Restart")
                wait_equal(lambda: board.description, "Green 0, Orange 0")

    def test_living_maze(self):
        app = self.play(speed=15)
        app.press("Change Game")
        app.press("Living Maze", "push button")
        app.press("Glider Crossing", "push button")
        app.find("Glider Crossing", "label")
        board = app.find("Snake board")

        def upper_right():
            picture = board.image()
            return picture.crop((picture.width // 2, 0, picture.width, picture.height // 3))

        app.wait_still()
        before = upper_right()
        app.key("period", "period", "period", "period")
        app.find("Paused")
        app.find(re.compile("^Hollow squares"))
        app.find("This game will set no score: single steps helped")
        wait_for(lambda: upper_right() != before, "the gliders to move")
        app.key("Up")
        app.find("Game Over", "label")
        app.find("Not recorded: single steps helped")

    def test_own_maze_and_best_score(self):
        folder = self.write_scores("Not scores")
        app = self.play(speed=120, bonus=False)
        app.find(re.compile("set aside"))
        self.assertEqual((folder / "scores.ini.damaged-1").read_text(), "Not scores")

        app.find("Main Menu").choose("Open Maze…")
        app.choose_file(self.write("corridor.rle", CORRIDOR))
        app.press("Still Walls")
        app.find("Your Pattern", "label")
        app.focus()
        app.key("Right")
        app.find("You Win!")
        app.find("New best score!")

        app.press("Records", "push button")
        app.press("Classic · Your Pattern")
        app.press("Watch Number 1")
        app.find("Watch Again")
        self.assertIn("Score 13, length 16", app.find("Snake board").description)
        self.assertIn("\n1=13 ", (folder / "scores.ini").read_text())

        app.quit()
        self.start().find("Your Pattern", "label")

    def test_levels(self):
        self.write_scores((SOURCE / "tests/snake/samples/scores-1.ini").read_text())
        app = self.play(mode="levels", level=3)
        app.find("Level 3: Gates")
        app.press("Autopilot", "check box")
        app.find("Speed", "spin button").set_value(240)
        app.key("space")
        app.find("Level Complete")
        app.press("Watch Replay")
        app.find("Replay", "label")
        app.key("Escape")
        app.find("Next Level")
        app.key("space")
        app.find("Level 4: Crossroads")
        self.assertEqual(app.find("Speed", "spin button").value, 8)

    def test_swiping_against_the_clock_in_a_narrow_window(self):
        app = self.play(narrow=True, mode="timed", time_limit=2, speed=4, height=8)
        board = app.find("Snake board")
        app.find("0:02")
        board.drag((100, 150), (100, 130), (100, 90))
        app.find("The snake hit the edge.")

        app.key("space")
        app.find("Time is up.")
        app.find("Game Over", "label")
        app.find("0:00")

    def test_the_game_goes_on_after_a_close_is_refused(self):
        folder = self.write_scores("[Vivarium Snake Scores]\nVersion=1\nLevelsPassed=0\n")
        (folder.parent / "recovery").write_text("A file where Life needs a folder")
        app = self.start(self.write("glider.rle", "bo$2bo$3o!"),
                         settings={"Snake.speed": 2, "Snake.height": 6, "Snake.width": 100})
        app.find("Population 5")
        app.key("ctrl+a", "x", "alt+2")
        app.find("Snake board")
        app.key("Right", "ctrl+q")
        app.find(re.compile("close the window again"))
        app.key("Escape")
        app.wait_gone(re.compile("close the window again"))
        app.find("Paused")
        app.key("Up")
        app.find("Game Over", "label")
        wait_for((folder / "replays/last.snake").exists)
        app.key("ctrl+q")
        app.wait_exit()

    def test_play_snake_here(self):
        app = self.start(self.write("glider.rle", "x = 3, y = 3\nbo$2bo$3o!\n"),
                         settings={"Life.panel": "edit"})
        app.find("Population 5")
        app.press("Play Snake Here")
        app.press("Living Walls")
        app.find("Your Pattern", "label")
        self.assertEqual(app.setting("Snake.mode"), "living")

        app.focus()
        app.key("alt+1", "ctrl+n")
        app.find("Population 0")
        app.press("Play Snake Here")
        app.find(re.compile("no live cells"))
        self.assertTrue(app.has("Life board"))
