"""What Identify knows of a gun, and the editor of a rule's transitions."""

from harness import WindowTest, wait_equal, wait_for

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
GUN = ("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
       "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n")


class Transitions(WindowTest):
    def open(self, rle, panel):
        app = self.start(self.write("pattern.rle", rle), size=(900, 960),
                         settings={"Life.panel": panel})
        wait_for(lambda: "pattern" in app.title)
        return app

    def test_a_gun_is_known_to_the_census_and_to_identify(self):
        app = self.open(GUN, "analysis")
        app.press("Count Objects")
        app.find("1 × Glider", hidden=True)
        app.press("Identify")
        app.find("Details").click()
        app.find("Least rule")
        self.assertLessEqual({"Gun", "30", "1 × Glider", "B3/S23"}, set(app.labels()))

    def test_edit_by_pointer_and_keys(self):
        app = self.open(GLIDER, "board")
        app.press("Edit Transitions")
        dialog = app.find("Transitions")
        wait_equal(lambda: dialog.find("B3i").description,
                   "The pattern needs this on\nLive neighbours: top left, top, top right")
        self.assertEqual(dialog.find("B2i").description, "Live neighbours: left, right")

        dialog.find("Least").click()
        dialog.find("B3aijn/S2ae3jnr")
        dialog.find("Toggle All of B6").click()
        dialog.find("B3aijn6/S2ae3jnr")

        dialog.find("B2i").click()
        app.key("Right", "space")
        dialog.find("B2ik3aijn6/S2ae3jnr")
        app.key("Left", "Down", "space")
        dialog.find("A transition that the pattern needs has changed, so it will run differently.")
        app.key("space", "alt+u")
        app.wait_gone("Transitions")
        wait_equal(lambda: app.find("Rule", "text").text, "B2ik3aijn6/S2ae3jnr")

        app.find("Rule", "text").enter("B2/S34H")
        app.key("Return")
        wait_equal(lambda: app.find("Edit Transitions").sensitive, False)
