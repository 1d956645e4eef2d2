"""The script that turns the manual into the app's help."""

from xml.etree import ElementTree

from harness import SOURCE, WindowTest
from support import attempt

PAGE = """# One & all

See `<b>` in
[the **next**](two.md#a-part), not [this](development/x.md).

- 2 * 3 * 4
  is 24

| | |
|---|---|
| `\\|` | <kbd>F1</kbd> |

```
# no heading
```
"""


class Manual(WindowTest):
    def convert(self, second_page):
        (self.home / "docs").mkdir()
        self.write("README.md", "| [Two](docs/two.md) | Listed |\n")
        self.write("docs/one.md", PAGE)
        self.write("docs/two.md", second_page)
        return attempt(SOURCE / "src/ui/help/make-manual.py", self.home, self.home / "manual.ui",
                       self.home / "manual.d")

    def test_pages_keep_their_text_and_the_readme_orders_them(self):
        self.assertEqual(self.convert("# Two\n\n## A part\n").returncode, 0)
        manual = ElementTree.parse(self.home / "manual.ui")
        labels = [ElementTree.fromstring(f"<markup>{label.text}</markup>")
                  for label in manual.findall("*[@id='one']//property[@name='label']")]
        self.assertEqual(["".join(label.itertext()) for label in labels],
                         ["One & all", "See <b> in the next, not this.", "•", "2 * 3 * 4 is 24",
                          "|", "F1", "|", "F1", "# no heading"])
        self.assertEqual([link.get("href") for link in labels[1].iter("a")], ["two#a-part"])
        self.assertEqual([title.text for title in manual.findall(".//property[@name='title']")],
                         ["Two", "One &amp; all"])

    def test_a_broken_link_fails(self):
        self.assertNotEqual(self.convert("# Two\n").returncode, 0)
        self.assertFalse((self.home / "manual.ui").exists())
