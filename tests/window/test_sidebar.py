"""The sidebar of a page that has not shown yet, with animations on."""

from harness import WindowTest


class Sidebar(WindowTest):
    def test_the_other_game_first_shows_with_its_sidebar_hidden(self):
        app = self.start("--snake", animations=True, settings={"show-sidebar": False})
        app.key("alt+1")
        app.find("Life board")
        app.wait_still()
        self.assertFalse(app.has("Pencil"))
        app.key("F9")
        app.find("Pencil")
