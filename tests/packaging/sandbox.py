"""Drives the installed Flatpak. flatpak/check runs this, with the portals on the bus."""

import os
import re
from pathlib import Path

from harness import APP_ID, SOURCE, WindowTest, wait_equal, wait_for
from support import GLIDER, R_PENTOMINO, UTAH_IMAGE, attempt, content_type, run

EXPORTS = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")


class Sandbox(WindowTest):
    def start(self, *arguments, renderer="cairo"):
        # Under the newer GTK, positions leave out padding: only the board is clicked.
        return super().start(*arguments, command=["flatpak", "run", "--file-forwarding", APP_ID],
                             env={"GDK_DEBUG": "", "GSK_RENDERER": renderer})

    def cli(self, *arguments, allow=(), **options):
        return attempt("flatpak", "run", *allow, "--command=vivarium-cli", APP_ID, *arguments,
                       **options)

    def population(self, path):
        text = path.read_text() if path.exists() else ""
        found = re.search(r"population: (\d+)", self.cli("run", "-", input=text).stdout)
        return int(found[1]) if found else None

    def test_opens_edits_and_saves_through_the_portal(self):
        original, saved = self.write("glider.rle", GLIDER), self.home / "saved.rle"
        app = self.start()
        app.key("ctrl+o")
        app.choose_file(original)
        wait_for(lambda: "glider" in app.title.lower(), "the file to open")
        board = app.find("Life board")
        width, height = board.box[2:]

        board.click(at=(width * 0.2, height * 0.3))
        app.key("ctrl+shift+s")
        app.choose_file(saved)
        wait_equal(lambda: self.population(saved), 6)

        board.click(at=(width * 0.8, height * 0.3))
        app.key("ctrl+s")
        wait_equal(lambda: self.population(saved), 7)
        self.assertEqual(original.read_text(), GLIDER)
        self.assertCountEqual(self.home.glob("*rle*"), [original, saved])
        self.keep_screen("life")
        app.quit()

    def test_opens_and_saves_a_file_from_a_double_click(self):
        self.assertIn(f"--file-forwarding {APP_ID} @@u %U @@",
                      (EXPORTS / f"applications/{APP_ID}.desktop").read_text())
        pattern = self.write("r.rle", R_PENTOMINO)
        app = self.start("@@u", pattern.as_uri(), "@@")
        wait_for(lambda: "r.rle" in app.title, "the file to open")
        app.key("space", "ctrl+s")
        wait_equal(lambda: self.population(pattern), 6)
        app.quit()

    def test_snake_is_played_to_a_game_over(self):
        app = self.start("--snake")
        app.find("Snake board")
        self.assertFalse(app.has("Game Over", hidden=True))
        app.key("Up")
        app.find("Game Over", "label")
        app.wait_still()
        self.keep_screen("snake")
        app.quit()

    def test_settings_outlive_a_restart(self):
        app = self.start()
        self.assertIn("pressed", app.find("Sidebar", "push button").states)
        app.key("alt+2", "F9")
        wait_for(lambda: "pressed" not in app.find("Sidebar", "push button").states)
        app.quit()

        app = self.start()
        app.find("Snake board")
        self.assertNotIn("pressed", app.find("Sidebar", "push button").states)
        app.quit()

    def test_quits_as_an_alert_is_on_its_way(self):
        app = self.start()
        app.set_clipboard("Dear Bob")
        app.key("ctrl+shift+o", "ctrl+q", "ctrl+q", delay=0)
        app.wait_exit()

    def test_panels_and_dialogs_show_with_the_gl_renderer(self):
        app = self.start(renderer="gl")
        for panel in "Edit", "Rule", "Analyse":
            tab = app.find(panel, "page tab")
            tab.activate()
            wait_for(lambda: "selected" in tab.states, f"the panel {panel}")
            app.wait_still()
            self.keep_screen(panel.lower())
        # They lie inside the window, and take the keys that the board would.
        for name, key in ("Preferences", "ctrl+comma"), ("Keyboard Shortcuts", "ctrl+question"):
            app.key(key)
            app.find(name, "dialog", hidden=True)
            self.assertEqual(len(app.children), 1)
            app.wait_still()
            self.keep_screen(name.split()[-1].lower())
            app.key("F9", "Escape")
            wait_for(lambda: not app.has(name, "dialog", hidden=True), "the dialog to close")
            self.assertIn("pressed", app.find("Sidebar", "push button").states)
        app.quit()

    def test_cli_runs(self):
        self.assertIn("population: 116\n",
                      self.cli("run", "-", "--generations=1103", input=R_PENTOMINO).stdout)

    def test_a_script_runs_on_the_runtimes_python(self):
        script = self.write("r.py", "import golly as g, glife.base, os\n"
                                    "glife.base.rpentomino.put()\n"
                                    "g.run(1103)\n"
                                    "g.show(f'{g.getpop()} {os.path.exists(\"/.flatpak-info\")}')")
        result = self.cli("script", script, allow=[f"--filesystem={self.home}"])
        self.assertIn("116 True\n", result.stdout)

    def test_cli_sees_only_the_folder_that_it_is_given(self):
        pattern, picture = self.write("glider.rle", GLIDER), self.home / "glider.gif"
        self.assertEqual(self.cli("run", pattern).returncode, 1)
        result = self.cli("render", pattern, "--output", picture,
                          allow=[f"--filesystem={self.home}"])
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertEqual(picture.read_bytes()[:6], b"GIF89a")

    def test_has_only_its_five_permissions(self):
        context = run("flatpak", "info", "--show-permissions", APP_ID)
        # Flatpak records the fallback to X11 as two sockets.
        self.assertEqual(set(re.split(r"[=;\n]", context)) - {"", "x11"}, {
            "[Context]", "shared", "ipc", "sockets", "wayland", "fallback-x11", "pulseaudio",
            "devices", "dri"})

    def test_exports_its_icons_and_registers_its_types(self):
        for icon in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
            self.assertTrue((EXPORTS / "icons/hicolor" / icon).exists(), icon)
        run("bash", "-c", '. "$0" && register_file_types', SOURCE / "flatpak/common.sh",
            env={"XDG_DATA_HOME": str(self.home)})
        (self.home / "utah.rle").write_bytes(UTAH_IMAGE)
        self.assertEqual(content_type(self.home / "utah.rle", self.home), "image/rle")
        self.assertEqual(content_type(self.write("glider.rle", GLIDER), self.home),
                         "application/x-life-rle")
