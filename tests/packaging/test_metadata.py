"""The files that tell the desktop about Vivarium pass their validators, and agree."""

import configparser
import gzip
import json
import re
import shutil
from xml.etree import ElementTree

from PIL import Image

from harness import APP_ID, BUILD, CLI, PROGRAM, SOURCE, WindowTest
from support import GLIDER, UTAH_IMAGE, attempt, content_type, run

DESKTOP_FILE = BUILD / f"data/{APP_ID}.desktop"
METAINFO = BUILD / f"data/{APP_ID}.metainfo.xml"
MIME_FILE = BUILD / f"data/{APP_ID}.xml"


def desktop_entries():
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(DESKTOP_FILE)
    return entries


class Validators(WindowTest):
    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP_FILE), "")

    def test_metainfo(self):
        report = attempt("appstreamcli", "validate", "--no-net", METAINFO).stdout
        self.assertIn("Validation", report)
        # The project has no address yet; docs/development/packaging.md lists it as to be filled in.
        faults = [line for line in re.findall(r"^[EW]: .*", report, re.MULTILINE)
                  if "url-homepage-missing" not in line]
        self.assertEqual(faults, [])

    def test_metainfo_has_this_release_and_an_age_rating(self):
        metainfo = ElementTree.parse(METAINFO)
        version = metainfo.find("releases/release").get("version")
        self.assertEqual(run(PROGRAM, "--version"), f"vivarium {version}\n")
        self.assertEqual(metainfo.find("content_rating").get("type"), "oars-1.1")

    def test_schemas(self):
        self.assertEqual(run("glib-compile-schemas", "--strict", "--dry-run",
                             SOURCE / "data/schemas"), "")

    def test_icons_draw_at_their_sizes(self):
        icon = desktop_entries()["Desktop Entry"]["Icon"]
        for name, size in ((f"scalable/apps/{icon}.svg", 128),
                           (f"symbolic/apps/{icon}-symbolic.svg", 16)):
            run("rsvg-convert", "-o", self.home / "icon.png", SOURCE / "data/icons/hicolor" / name)
            with Image.open(self.home / "icon.png") as image:
                self.assertEqual(image.size, (size, size))
                self.assertGreater(image.getchannel("A").histogram()[255], size * size // 5)

    def test_manifest_asks_for_five_permissions(self):
        manifest = json.loads((SOURCE / f"flatpak/{APP_ID}.json").read_text())
        self.assertEqual((manifest["id"], manifest["runtime"]), (APP_ID, "org.gnome.Platform"))
        self.assertCountEqual(manifest["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--socket=pulseaudio", "--share=ipc",
            "--device=dri"])
        # Otherwise the translations go to an extension, which a bundle leaves out.
        self.assertIs(manifest["separate-locales"], False)


class DesktopActions(WindowTest):
    def test_each_shows_its_game(self):
        entries = desktop_entries()
        for action, board in ("snake", "Snake board"), ("life", "Life board"):
            self.assertIn(action, entries["Desktop Entry"]["Actions"].split(";"))
            app = self.start(*entries[f"Desktop Action {action}"]["Exec"].split()[1:])
            app.find(board)
            app.quit()


class FileTypes(WindowTest):
    def test_three_lists_agree(self):
        defined = {node.get("type") for node in ElementTree.parse(MIME_FILE).getroot()}
        opened = set(desktop_entries()["Desktop Entry"]["MimeType"].strip(";").split(";"))
        provided = {node.text for node in ElementTree.parse(METAINFO).iter("mediatype")}
        self.assertEqual(opened, defined - {"image/rle"})
        self.assertEqual(opened, provided)

    def test_files_get_their_types(self):
        (self.home / "mime/packages").mkdir(parents=True)
        shutil.copy(MIME_FILE, self.home / "mime/packages")
        self.assertEqual(run("update-mime-database", self.home / "mime",
                             env={"XDG_DATA_HOME": str(self.home)}), "")
        glider = GLIDER.encode()
        for name, content, expected in [
            ("glider.rle", glider, "application/x-life-rle"),
            ("bare.rle", b"x = 3, y = 1\n3o!\n", "application/x-life-rle"),
            ("tight.rle", b"x=3,y=1\r\n3o!\r\n", "application/x-life-rle"),
            ("essay.rle", b"#C words\n" * 999 + glider, "application/x-life-rle"),
            ("headless.rle", b"bo$2bo$3o!\n", "application/x-life-rle"),
            ("marked.rle", b"\xef\xbb\xbf" + glider, "application/x-life-rle"),
            ("nameless", glider, "application/x-life-rle"),
            ("utah.rle", UTAH_IMAGE, "image/rle"),
            ("blinker.cells", b"OOO\n", "application/x-life-plaintext"),
            ("cell.lif", b"#Life 1.06\n0 0\n", "application/x-life"),
            ("cell.mc", b"[M2] (golly 3.3)\n*$\n", "application/x-life-macrocell"),
            ("cell.mcl", b"#MCell 4.20\n#L A\n", "application/x-life-mcell"),
            ("glider.rle.gz", gzip.compress(glider), "application/x-compressed-life"),
            ("best.snake", b"[Vivarium Snake Replay]\n", "application/x-vivarium-snake-replay"),
            ("notes", b"# Notes\nx = 3\n", "text/plain"),
        ]:
            with self.subTest(name):
                (self.home / name).write_bytes(content)
                self.assertEqual(content_type(self.home / name, self.home), expected)


class ManPages(WindowTest):
    def assert_lists_options(self, text, usage):
        def options(text):
            return {option for option in re.findall(r"--[a-z][-a-z]+", text.replace("\\-", "-"))
                    if not option.startswith("--help")}

        self.assertEqual(options(text), options(usage))

    def test_are_well_formed(self):
        self.assertEqual(run("mandoc", "-Tlint", "-Wwarning", BUILD / "data/vivarium.1",
                             BUILD / "data/vivarium-cli.1"), "")

    def test_vivarium_has_every_option(self):
        self.assert_lists_options((BUILD / "data/vivarium.1").read_text(), run(PROGRAM, "--help"))

    def test_cli_has_every_command_with_its_options(self):
        page = (BUILD / "data/vivarium-cli.1").read_text()
        sections = dict(re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH] )", page, re.M | re.S))
        self.assertCountEqual(sections, re.findall(r"^  (\w+) ", run(CLI, "--help"), re.M))
        for command, text in sections.items():
            with self.subTest(command):
                self.assert_lists_options(text, run(CLI, command, "--help"))
