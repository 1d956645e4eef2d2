"""Choosing a game of Snake, and coming back to one."""

import datetime
import re

from harness import SOURCE, desktop, wait_equal, wait_for
from snake_board import SnakeTest


class Choosing(SnakeTest):
    def test_arrows_and_enter_alone(self):
        self.write_scores((SOURCE / "tests/snake/samples/scores-1.ini").read_text())
        app = self.play(speed=60)
        board = app.find("Snake board")

        def press(*keys):
            app.wait_still()
            app.key(*keys)

        press("ctrl+n")
        press("Right", "Return")
        self.assertRegex(app.find("1. Meadow", "push button").description, r"^[123] stars?\n\w")
        self.assertFalse(app.find("5. Switchback", "push button").sensitive)
        press("Right", "Return")
        app.find("Level 2: Pillars")

        press("ctrl+n")
        press("Left", "Return")
        press("Up", "Up", "Up", "Left", "Left", "Return", "Right", "Right", "Return")
        wait_equal(lambda: app.setting("Snake.twists"), ["portals", "poison"])
        press("Down", "Down", "Down", *["Left"] * 5, "Right", "Right", "Return", "Up")
        wait_for(lambda: "Game Over" in board.description)
        self.assertEqual(app.setting("Snake.maze"), "pillars")

        press("ctrl+h")
        press("Down", "Return")
        app.find("Watch Number 1")

    def test_keys_after_a_click_on_a_tile_that_has_since_gone(self):
        app = self.start("--snake", env={"MALLOC_PERTURB_": "165"})
        for _ in range(2):
            app.key("ctrl+n")
            app.press("Levels", "push button")
            locked = app.find("5. Switchback", "push button")
            app.wait_still()
            app.key("Page_Down", "Page_Up", "End", "ctrl+space")
            desktop.click(locked.box.centre)
            app.key("Escape", "Escape")
            app.find("Snake board")

    def test_the_daily_challenge(self):
        today = datetime.date.today()
        days = "".join(f"{today.toordinal() - ago};" for ago in (2, 1))
        self.write_scores("[Vivarium Snake Scores]\nVersion=2\nLevelsPassed=0\n"
                          f"DaysPassed={days}\n")
        app = self.play()
        app.find("Keep your streak of 2 days")
        board = app.find("Snake board")
        app.key("ctrl+d")
        app.find("Daily Challenge", "label")
        app.find(re.compile("to pass today’s challenge"))
        app.wait_still()
        first_try = board.image()

        app.press("Autopilot", "check box")
        app.find("Speed", "spin button").set_value(240)
        app.key("space")
        wait_for(lambda: not board.description.startswith("Score"), "the end")
        self.assertEqual(app.setting("Snake.speed"), 8)
        app.press("Copy Result")
        wait_for(lambda: today.isoformat() in app.clipboard())
        app.quit()

        app = self.play()
        app.find(re.compile("to pass today’s challenge"))
        app.wait_still()
        self.assertEqual(app.find("Snake board").image().tobytes(), first_try.tobytes())

        app.resize(360, 600)
        wait_for(lambda: not app.has("Speed", "spin button"), "the sidebar to fold")
        app.find(re.compile("Go into one portal|adds a wall|Poison costs|Food wanders"), "label")

    def test_a_game_outlives_settings_replays_other_games_and_a_kill(self):
        app = self.play(speed=2, wrap=True)
        board = app.find("Snake board")
        app.key("Left", "Escape")
        app.find("Paused")
        app.wait_still()
        paused = board.image()

        app.set_setting("Snake.width", 30)
        app.find("Your new settings are for the next game")
        app.key("ctrl+d")
        app.press("Back to Paused Game")
        app.find("Paused")
        wait_for(lambda: board.image() == paused, "the same board")
        wait_for(lambda: list(self.home.glob(".local/share/vivarium/snake/*.snake")), "the file")
        app.kill()

        app = self.start(self.write("replay.txt",
                                    (SOURCE / "tests/snake/samples/level-1.snake").read_text()))
        slider = app.find("Position in the Replay")
        app.key("p")
        app.find("Paused")
        slider.set_value(1e6)
        app.find("Watch Again")
        slider.set_value(10)
        app.find(re.compile("^Move 10 of"))
        app.key("Escape")
        app.find("Classic", "label")
        wait_for(lambda: app.find("Snake board").image() == paused, "the same board")
        app.quit()

        app = self.play()
        app.find("Paused")
        wait_for(lambda: app.find("Snake board").image() == paused, "the same board")

    def test_drawing_a_maze_and_changing_a_key(self):
        app = self.play(speed=1)
        app.find("Main Menu").choose("Draw a Maze")
        app.find("Population 0")
        app.find(re.compile(r"\b[2-6]\d:1"))
        app.press("Play Snake Here")
        app.find(re.compile("no live cells"))
        app.find("Life board").click()
        app.find("Population 1")
        app.press("Play Snake Here")
        app.find(re.compile("would not last"))
        app.find("Name of the Maze").enter("<b>Dot & Co")
        app.key("Return")
        app.find("<b>Dot & Co", "label")
        self.assertEqual(app.setting("Snake.mode"), "classic")

        app.focus()
        app.key("ctrl+comma")
        app.press("Green: Up")
        app.key("i")
        wait_equal(lambda: app.find("Green: Up").description, "I")
        app.key("Escape")
        app.wait_gone("Green: Up")
        app.focus()
        app.key("i")
        app.find("Pause", "push button")
