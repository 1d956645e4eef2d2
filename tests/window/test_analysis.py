"""The Analyse tab: identify, census and the graph."""

import re

from harness import WindowTest, stays, wait_equal, wait_for

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!\n"
# It grows for ever, and is large enough for the census to be given a minute.
SPREADING = "x = 1000, y = 1000, rule = B1/S012345678\n" + "1000o$\n" * 1000 + "!\n"


class Analysis(WindowTest):
    def open(self, rle):
        app = self.start(self.write("pattern.rle", rle), size=(900, 960),
                         settings={"Life.panel": "analysis"})
        wait_for(lambda: "pattern" in app.title)
        return app

    def test_identify(self):
        app = self.open(GLIDER)
        app.press("Identify")
        app.find("c/4 diagonal")
        self.assertLessEqual({"Glider", "Spaceship", "(1, 1)", "xq4_153"}, set(app.labels()))
        app.press("Copy apgcode")
        wait_equal(lambda: app.clipboard(), "xq4_153")

        app.key("ctrl+a", "Delete")
        app.wait_gone("c/4 diagonal")
        app.press("Identify")
        app.find("There are no live cells to examine")

    def test_a_census_can_be_cancelled(self):
        app = self.open(SPREADING)
        app.press("Count Objects")
        app.find("Waiting for the pattern to settle…")
        app.press("Cancel")
        app.find("Count Objects")
        app.find("List what is left once the pattern has settled")

    def test_a_census_row_selects_its_objects(self):
        app = self.open(R_PENTOMINO)
        app.press("Count Objects")
        app.find("Settles at generation 1103")
        rows = app.find("Objects", "list").find_all(role="list item")
        self.assertEqual([(row.name, row.labels()[-1]) for row in rows],
                         [("Block", "8"), ("Glider", "6"), ("Blinker", "4"), ("Beehive", "4"),
                          ("Boat", "1"), ("Ship", "1"), ("Loaf", "1")])

        rows[6].click()
        app.find(re.compile("^Selection 4 × 4 · 7 cells"), hidden=True)
        wait_equal(lambda: app.find("Population graph").description,
                   "Generation 1103 · Population 116")
        app.press("Identify")
        app.find("Of the selected cells alone")
        app.find("Still life")
        self.assertEqual(app.labels().count("Loaf"), 2)

    def test_the_graph_rewinds_and_exports(self):
        app = self.open(R_PENTOMINO)
        graph = app.find("Population graph")
        app.key(*["space"] * 4)
        wait_equal(lambda: graph.description, "Generation 4 · Population 8")

        linear = graph.image()
        app.press("Logarithmic Scale")
        wait_for(lambda: graph.image() != linear)

        app.press("Export as CSV")
        app.choose_file(self.home / "out.csv")
        app.find("Exported “out.csv”")
        self.assertEqual((self.home / "out.csv").read_text(),
                         "generation,population\n0,5\n1,6\n2,7\n3,9\n4,8\n")

        graph.click(at=(graph.box.width // 2 + 10, 80))
        app.find("Life board").hover()
        wait_equal(lambda: graph.description, "Generation 2 · Population 7")
        stays(lambda: graph.description)

        app.find("Colouring", "combo box").choose("Plain")
        app.key(*["shift+Tab"] * 3)
        wait_for(lambda: "focused" in graph.states, "Tab to reach the graph")
        app.key("End", "Left", "Left", "Left")
        wait_equal(lambda: graph.description, "Generation 1 · Population 6")
        app.key("Return", "Escape", "space", "space")
        wait_equal(lambda: graph.description, "Generation 3 · Population 9")

    def test_display_settings(self):
        app = self.open(GLIDER)
        app.find("Colouring", "combo box").choose("Trails")
        wait_equal(lambda: app.setting("Life.colouring"), "trails")
        app.press("Edit")
        app.find("Look Ahead", "spin button").enter("750")
        app.key("Return")
        wait_equal(lambda: app.setting("Life.look-ahead"), 750)
