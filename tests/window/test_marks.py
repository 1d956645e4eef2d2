"""A pattern goes to History and back."""

import re

from harness import WindowTest, wait_for


class Marks(WindowTest):
    def choose(self, app, item):
        app.find("History Commands").click()
        app.find(item).click()

    def expect_copy(self, app, text):
        app.key("ctrl+a")
        wait_for(lambda: app.key("ctrl+c") or text in (app.clipboard() or ""), text)

    def test_marks_are_not_counted_and_can_be_removed(self):
        path = self.write("marks.rle", "x = 3, y = 6, rule = LifeHistory\nACE4$3B$3D!\n")
        app = self.start(str(path))
        app.find(re.compile("^(Board|Rule)$")).click()
        app.find("Population 3")
        self.choose(app, "Clear the Envelope")
        self.expect_copy(app, "ACE5$3D!")
        self.choose(app, "Convert to the Plain Rule")
        app.find("Marks that the new rule lacks were removed")
        app.find("Population 3")
        self.choose(app, "Clear the Envelope")
        app.find("Only History and Super rules have an envelope")
        self.choose(app, "Convert to History")
        self.expect_copy(app, "rule = LifeHistory\n3A!")
