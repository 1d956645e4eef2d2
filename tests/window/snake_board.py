"""What the tests of Snake share."""

from harness import WindowTest

# One free row on a torus: a snake that goes straight on eats everything, and wins.
CORRIDOR = "x = 16, y = 6, rule = B3/S23:T16,6\n16o$16o$16o2$16o$16o!\n"


class SnakeTest(WindowTest):
    def play(self, narrow=False, animations=False, **settings):
        settings = {f"Snake.{key.replace('_', '-')}": value for key, value in settings.items()}
        return self.start("--snake", settings=settings, animations=animations,
                          size=(360, 600) if narrow else None)

    def write_scores(self, text):
        folder = self.home / ".local/share/vivarium/snake"
        folder.mkdir(parents=True)
        (folder / "scores.ini").write_text(text)
        return folder
