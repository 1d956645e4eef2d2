"""A pattern whose rule is unknown, a rule that is pasted, and a zip archive."""

import re
import zipfile

from harness import wait_for
from life_board import GLIDER, LifeTest

RULE = "@RULE Sprout\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:{}\n0,2,0,0,0,1\n"
SEED = "x = 1, y = 1, rule = Sprout\nB!\n"


class RuleFiles(LifeTest):
    def test_unknown_rule(self):
        (self.home / "downloads").mkdir()
        self.write("downloads/other.rule", RULE.format("none").replace("Sprout", "Other"))
        self.write("downloads/Sprout.rule", RULE.format("none"))
        app = self.open(SEED)
        app.find("The rule Sprout was not found")
        self.expect(0, 1)

        app.press("Choose File…")
        app.choose_file("downloads/other.rule")
        app.find("That file has the rule Other, not Sprout")
        app.press("Choose File…")
        app.choose_file("downloads/Sprout.rule")
        app.wait_gone("The rule Sprout was not found")
        app.key("space")
        self.expect(1, 2)

        self.write("downloads/Sprout.rule", RULE.format("rotate5"))
        app.find(re.compile("^Sprout.rule: Line 5: "))
        self.write("downloads/Sprout.rule", RULE.format("rotate4"))
        self.expect(1, 5)
        app.quit()

        app = self.open(SEED, name="later.rle")
        app.key("space")
        self.expect(1, 5)

        app.set_clipboard(RULE.format("none"))
        app.key("ctrl+v")
        app.find(re.compile("Sprout was installed, and is now used in place of another"))
        self.expect(1, 2)

    def test_archive(self):
        with zipfile.ZipFile(self.home / "set.zip", "w") as archive:
            archive.writestr("<b>glider.rle", GLIDER)
            archive.writestr("../graine-é.rle", SEED)
            archive.writestr("Sprout.rule", RULE.format("rotate4"))
            archive.writestr("run.py", "print('never run')")

        app = self.open(GLIDER)
        app.key("ctrl+o")
        app.choose_file("set.zip")
        app.find("<b>glider.rle", "label")
        app.find("run.py", "label").click()
        wait_for(lambda: app.find("Text of the file").text == "print('never run')", "the text")
        app.press("Back to the List")
        app.find("../graine-é.rle", "label").click()
        wait_for(lambda: app.title.startswith("graine-é.rle"), "the pattern to open")
        app.focus()
        app.key("space")
        self.expect(1, 5)
        self.assertEqual(list(self.home.rglob("*.rule")), [])
