#!/usr/bin/env python3
"""Turns the user's manual into a GtkBuilder file, so that the app needs no Markdown parser.

The pages are docs/*.md. The README's table of them gives their order and their topics. A page is
the object NAME, a heading is NAME#ANCHOR, and the list of pages is "contents".

It knows headings, paragraphs, flat lists, tables and fenced code, and within text `code`, **bold**,
*emphasis*, <kbd> and links. A link to a page or a heading that does not exist is an error.
"""

from __future__ import annotations

import argparse
import re
import sys
from dataclasses import dataclass
from html import escape
from itertools import takewhile
from pathlib import Path
from typing import Iterator, Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement

INLINE = re.compile(r"(?P<ticks>`+)(?P<code>.+?)(?P=ticks)|<kbd>(?P<key>.+?)</kbd>"
                    r"|\*\*(?P<bold>.+?)\*\*|(?<![\w*])\*(?P<emphasis>\w[^*]*?)\*(?!\w)"
                    r"|!?\[(?P<text>[^]]*)\]\((?P<target>[^)\s]+)\)|\\(?P<escaped>[^\w\s])")
ITEM = re.compile(r"([-*]|\d+\.) +")
LISTED_PAGE = re.compile(r"^\| \[.*?\]\(docs/([\w-]+)\.md\) \| (.*) \|$", re.MULTILINE)
CODE = '<span face="monospace" size="90%" insert_hyphens="false">{}</span>'

# A table gives way to a list of its rows before a long cell is narrower than this many characters.
MIN_CELL_WIDTH = 16
MAX_UNBROKEN_WIDTH = 24


def widget(kind: str, children: Sequence[Element] = (), style: str = "",
           **properties: object) -> Element:
    element = Element("object", {"class": kind})
    for name, value in properties.items():
        SubElement(element, "property", name=name).text = str(value)
    if style:
        classes = SubElement(element, "style")
        for name in style.split():
            SubElement(classes, "class", name=name)
    for child in children:
        SubElement(element, "child").append(child)
    return element


def column(children: Sequence[Element], spacing: int, style: str = "") -> Element:
    return widget("GtkBox", children, style, orientation="vertical", spacing=spacing)


def grid(rows: Sequence[Sequence[Element]], style: str) -> Element:
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            layout = SubElement(cell, "layout")
            SubElement(layout, "property", name="column").text = str(x)
            SubElement(layout, "property", name="row").text = str(y)
    return widget("GtkGrid", [cell for row in rows for cell in row], style)


def plain(text: str) -> str:
    return INLINE.sub(lambda match: next(filter(None, match.groups()[1:])), text)


def unbroken(word: str) -> str:
    """Pango would break a line after the dashes of an option."""
    if 0 < len(word) <= MAX_UNBROKEN_WIDTH:
        return f'<span allow_breaks="false">{escape(word)}</span>'
    return escape(word)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", plain(heading).lower()).replace(" ", "-")


@dataclass
class Page:
    name: str
    lines: list[str]
    links: set[str]

    def markup(self, text: str) -> str:
        """Pango's markup for a run of Markdown."""
        match = INLINE.search(text)
        if match is None:
            return escape(text)
        return escape(text[:match.start()]) + self.span(match) + self.markup(text[match.end():])

    def span(self, match: re.Match[str]) -> str:
        if match["code"]:
            return CODE.format(" ".join(map(unbroken, match["code"].split(" "))))
        if match["key"]:
            return escape(match["key"])
        if match["bold"]:
            return f"<b>{self.markup(match['bold'])}</b>"
        if match["emphasis"]:
            return f"<i>{self.markup(match['emphasis'])}</i>"
        if match["escaped"]:
            return escape(match["escaped"])
        # Pictures, and links out of the user's manual, leave their text.
        if "/" in match["target"]:
            return self.markup(match["text"])
        target = match["target"].replace(".md", "")
        target = self.name + target if target.startswith("#") else target
        self.links.add(target)
        return f'<a href="{escape(target)}">{self.markup(match["text"])}</a>'

    def label(self, text: str, style: str = "", wrap_mode: str = "word-char",
              **properties: object) -> Element:
        markup = self.markup(text)
        label = widget("GtkLabel", (), style, label=markup, use_markup=True, wrap=True,
                       wrap_mode=wrap_mode, xalign=0, yalign=0, **properties)
        if "<a href" in markup:
            SubElement(label, "signal", name="activate-link", handler="on_link_activated")
        return label

    def heading(self, line: str) -> Element:
        marks, text = line.split(" ", 1)
        label = self.label(text, {"#": "title-1", "##": "title-3"}.get(marks, "heading"))
        label.set("id", f"{self.name}#{anchor(text)}")
        return label

    def items(self, lines: list[str]) -> Element:
        rows = []
        for item in re.split(r"\n(?=\S)", "\n".join(lines)):
            mark, *words = item.split()
            rows.append([self.label(mark if mark[0].isdigit() else "•", "mark", "word"),
                         self.label(" ".join(words), hexpand=True)])
        return grid(rows, "items")

    def table(self, lines: list[str]) -> Element:
        head, _, *body = [[cell.strip().replace("\\|", "|")
                           for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]
        rows = [head, *body] if any(head) else body
        cells = [[self.label(cell, ("head " if row is head else "") + ("ruled" if y else ""),
                             "word", hexpand=x == len(row) - 1,
                             width_chars=MIN_CELL_WIDTH if len(plain(cell)) > 2 * MIN_CELL_WIDTH
                             else -1)
                  for x, cell in enumerate(row)] for y, row in enumerate(rows)]
        records = [column([self.label(row[0], "head"),
                           *(self.label(f"{name}: {cell}" if name and len(row) > 2 else cell)
                             for name, cell in zip(head[1:], row[1:]) if cell)],
                          0, "record ruled" if y else "record") for y, row in enumerate(body)]
        return widget("VivHelpTable", [grid(cells, "cells"), column(records, 0)], "card")

    def blocks(self) -> Iterator[Element]:
        start = 0
        while start < len(self.lines):
            first, *rest = self.lines[start:]
            if first.startswith("```"):
                lines = list(takewhile(lambda line: not line.startswith("```"), rest))
                code = widget("GtkLabel", (), "monospace", label="\n".join(lines), xalign=0,
                              selectable=True)
                yield widget("GtkScrolledWindow", [code], "code", vscrollbar_policy="never")
                start += len(lines) + 2
            elif first.startswith("#"):
                yield self.heading(first)
                start += 1
            elif first.strip():
                lines = [first, *takewhile(lambda line: line.strip() and line[:3] != "```", rest)]
                yield (self.table(lines) if first.startswith("|")
                       else self.items(lines) if ITEM.match(first)
                       else self.label(" ".join(map(str.strip, lines))))
                start += len(lines)
            else:
                start += 1

    def row(self, topic: str) -> Element:
        row = widget("AdwActionRow", title=self.markup(self.lines[0].lstrip("# ")),
                     subtitle=self.markup(topic), activatable=True, action_name="help.show",
                     action_target=f"'{self.name}'")
        SubElement(row, "child", type="suffix").append(
            widget("GtkImage", icon_name="go-next-symbolic", accessible_role="presentation"))
        return row


def convert(readme: Path, files: list[Path]) -> Element:
    topics: dict[str, str] = dict(LISTED_PAGE.findall(readme.read_text(encoding="utf-8")))
    order = [*topics, *(file.stem for file in files)]
    pages = [Page(file.stem, file.read_text(encoding="utf-8").splitlines(), set())
             for file in sorted(files, key=lambda file: order.index(file.stem))]

    objects = {page.name: column(list(page.blocks()), 12) for page in pages}
    objects["contents"] = widget("GtkListBox", [page.row(topics.get(page.name, ""))
                                                for page in pages],
                                 "boxed-list", selection_mode="none", valign="start")
    interface = Element("interface")
    for name, element in objects.items():
        element.set("id", name)
        interface.append(element)

    places: set[str] = set()
    for element in interface.iterfind(".//*[@id]"):
        # As on the web, the first of two equal headings has the anchor.
        if element.attrib["id"] in places:
            del element.attrib["id"]
        else:
            places.add(element.attrib["id"])
    for page in pages:
        if broken := page.links - places:
            sys.exit(f"docs/{page.name}.md: no such page or heading: {', '.join(sorted(broken))}")
    return interface


def main() -> None:
    parser = argparse.ArgumentParser(description="Turns the manual into a GtkBuilder file.")
    for name in "project", "output", "depfile":
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    readme, docs = arguments.project / "README.md", arguments.project / "docs"
    files = sorted(docs.glob("*.md"))

    ElementTree(convert(readme, files)).write(arguments.output, encoding="utf-8")
    # The folder is a source too, so that a new page is noticed.
    sources = " ".join(str(path).replace(" ", "\\ ") for path in (readme, docs, *files))
    arguments.depfile.write_text(f"{arguments.output}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
