"""The soup search's dialog."""

import csv
import re

from harness import WindowTest, stays, wait_for


def count_soups(app):
    status = app.find(re.compile(r"^[\d,]+ soups?")).name
    return int(re.search(r"([\d,]+) soups?", status)[1].replace(",", ""))


class SoupSearch(WindowTest):
    def open(self, rule):
        app = self.start(self.write("board.rle", f"x = 2, y = 2, rule = {rule}\n2o$2o!\n"),
                         size=(900, 960), settings={"Life.panel": "analysis"})
        wait_for(lambda: "board" in app.title)
        app.find("Soup Search", "list item").click()
        return app

    def test_search_export_and_open(self):
        app = self.open("B3/S23")
        app.find("Seed", "text").enter("vivarium")
        app.key("Return")
        wait_for(lambda: count_soups(app) > 20)
        app.press("Pause")
        app.find("Resume")
        soups = count_soups(app)
        stays(lambda: count_soups(app))

        app.press("Export…")
        app.choose_file(self.home / "out.csv")
        wait_for((self.home / "out.csv").exists)
        table = list(csv.DictReader((self.home / "out.csv").read_text().splitlines()))
        self.assertEqual({row["soups"] for row in table}, {str(soups)})
        objects = [row for row in table if row["apgcode"] != "set-aside"]
        self.assertIn(objects[-1]["name"], ("Block", "Blinker"))

        rarest = app.find("Objects", "list").find(role="list item")
        self.assertEqual(rarest.labels()[1:], [objects[0]["apgcode"], objects[0]["count"]])
        rarest.click()
        app.find(re.compile("^Forms at generation"))
        self.assertIn(objects[0]["first_soup"] + " (C1)", app.title)
        app.press("Identify")
        app.find(objects[0]["apgcode"])

        app.find("Soup Search", "list item").click()
        self.assertEqual(count_soups(app), soups)
        app.press("Resume")
        wait_for(lambda: count_soups(app) > soups)

    def test_an_exploding_soup_opens(self):
        app = self.open("B1/S1")
        app.find("Seed", "text").enter("x")
        app.key("Return")
        app.find("No soup has settled under this rule")
        app.press(re.compile("Set Aside$"))
        app.press("Soup 0", "menu item")
        wait_for(lambda: "x0 (C1)" in app.title)

        # It was running when the dialog closed, so it goes on by itself.
        app.find("Soup Search", "list item").click()
        soups = count_soups(app)
        wait_for(lambda: count_soups(app) > soups)

    def test_a_rule_that_cannot_is_refused(self):
        app = self.open("B3/S23:T30,30")
        app.find("Soups can be searched only on an unbounded grid")
        self.assertFalse(app.find("Start", "push button").sensitive)
