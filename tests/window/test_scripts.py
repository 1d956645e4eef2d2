"""Scripts in the window."""

import re

from harness import wait_equal, wait_for
from life_board import GLIDER, LifeTest


class Scripts(LifeTest):
    def choose(self, *names):
        self.app.press("Main Menu")
        for name in "Scripts", *names[:-1]:
            self.app.press(name)
        self.app.press(names[-1], "menu item")

    def run_script(self, text):
        script = self.write("mine.py", "import golly as g\n" + text)
        self.open(GLIDER, settings={"Life.recent-scripts": [script.as_uri()]})
        self.choose("mine.py")
        return self.app

    def test_one_undo_takes_back_a_script_that_is_stopped_or_fails(self):
        app = self.run_script("g.run(4); g.update(); g.putcells([20, 0, 21, 0]); g.update()\n"
                              "g.run(4); g.setcell(30, 0, 1); g.update(); g.show('<b> & busy')\n"
                              "g.setcell(31, 0, 1)\n"
                              "while True: pass")
        app.find("<b> & busy")
        self.expect(8, 6)
        app.press("Main Menu")
        app.press("Edit", "menu item")
        app.press("Undo", "menu item")
        app.find("A script is using this tab")
        app.key("space", "Escape")
        app.find("The script was stopped")
        self.expect(8, 7)
        app.key("ctrl+z")
        self.expect(0, 5)
        wait_equal(lambda: app.find("Undo", "push button").sensitive, False)
        app.key("ctrl+shift+z")
        self.expect(8, 7)

        self.write("mine.py", "import golly as g\n"
                              "g.new(''); g.putcells(g.parse(g.getstring('Which?', '3o!')))\n1 / 0")
        self.choose("mine.py")
        app.find("Which?")
        app.press("OK")
        app.find(re.compile(r'(?s)mine.py", line 3.*ZeroDivisionError'))
        app.key("Escape")
        app.wait_gone(re.compile("ZeroDivisionError"))
        app.focus()
        self.expect(0, 3)
        app.key("ctrl+z")
        self.expect(8, 7)

        self.write("mine.py", "import golly as g\n"
                              "g.addlayer(); g.setlayer(0); g.dellayer(); g.show('Deleted')")
        self.choose("mine.py")
        app.find("Deleted")
        self.expect(0, 0)
        app.key("ctrl+Page_Up")
        self.expect(8, 7)

    def test_clicks_and_keys_go_to_the_script(self):
        app = self.run_script("""g.getevent(); g.setpos("100", "-50"); g.setmag(5); g.update()
g.show("Ready")
seen = []
while not seen or not seen[-1].startswith("key"):
    seen += filter(None, [g.getevent()])
    if seen and seen[-1] == "mup left":
        g.show("Pointer at " + g.getxy())
g.setclipstr(", ".join(seen))
g.show("Done: " + g.getclipstr())""")
        app.find("Ready")
        app.wait_still()
        self.board.click((self.board.box.width // 2 + 64, self.board.box.height // 2))
        app.find("Pointer at 102 -50")
        app.key("ctrl+shift+a")
        app.find("Done: click 102 -50 left none, mup left, key a ctrlshift")
        app.press("Dismiss")
        self.expect(0, 5)

    def test_layers_are_tabs_and_folders_hold_modules(self):
        (self.home / "kit").mkdir()
        self.write("kit/glife.py", "name = 'From the kit'")
        app = self.open(GLIDER, settings={"Life.script-folders": [(self.home / "kit").as_uri()]})
        app.set_clipboard("import golly as g, glife\n"
                          "g.addlayer(); g.dellayer(); g.duplicate(); g.run(4)\n"
                          "g.setname(glife.name); g.show(f'{g.numlayers()} layers')")
        self.choose("Run Clipboard")
        app.find("2 layers")
        wait_for(lambda: "From the kit" in app.title, "the new tab")
        self.expect(4, 5)
        app.key("ctrl+Page_Up")
        self.expect(0, 5)
        self.assertNotIn("•", app.title)

        self.write("kit/later.py", "golly.show('Waiting')\nwhile True: golly.getevent()")
        self.choose("kit", "later.py")
        app.find("Waiting")
        app.quit()
