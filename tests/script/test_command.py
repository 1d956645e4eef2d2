#!/usr/bin/python3
"""vivarium-cli script."""

import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "src/control/script/python/examples"
CLI = os.path.abspath(os.environ["VIVARIUM_CLI"])


class Script(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.home / "tmp").mkdir()
        self.options = {"cwd": self.home, "text": True, "env": {
            **os.environ, "HOME": str(self.home), "XDG_DATA_HOME": str(self.home),
            "TMPDIR": str(self.home / "tmp")}}

    def tearDown(self):
        self.assertEqual(list((self.home / "tmp").iterdir()), [])

    def write(self, text, name="scripts/script.py"):
        path = self.home / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def cli(self, *arguments, status=0):
        result = subprocess.run([CLI, *arguments], capture_output=True, **self.options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def script(self, text, *arguments, status=0):
        return self.cli("script", self.write("import golly as g\n" + text), *arguments,
                        status=status)

    def test_each_function(self):
        self.assertRegex(self.cli("script", HERE / "functions.py").stderr, r"Ran \d\d tests")

    def test_messages_and_printing_keep_their_order(self):
        result = self.script("g.show('é'); print('b'); g.note('c'); g.warn('d'); g.error('e')\n"
                             "g.show(''); g.exit('f'); g.show('never')")
        self.assertEqual(result.stdout, "é\nb\nc\nd\ne\nf\n")

    def test_answers(self):
        result = self.script("print(g.getstring('a', 'x'), g.opendialog(), g.savedialog(),\n"
                             "      g.query('q', ''), g.getstring('b', 'usual'),\n"
                             "      repr(g.opendialog()))\n"
                             "g.getstring('How many?')",
                             "--answer", "-5", "--answer", "in", "--answer", "/out",
                             "--answer", "No", status=1)
        self.assertEqual(result.stdout, f"-5 {self.home}/in /out No usual ''\n")
        self.assertIn("no --answer for “How many?”", result.stderr)

    def test_input_and_output(self):
        self.write("#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!", "in.rle")
        self.script("g.run(8); g.setcell(50, 50, 1)", "--input", "in.rle", "--output", "out.mc")
        self.assertRegex(self.cli("run", "out.mc").stdout, r"(?s)generation: 8\n.*population: 6\n")
        self.assertIn("B36/S23", (self.home / "out.mc").read_text())
        self.assertEqual(self.script("print(1)", "--output", "out.doc", status=2).stdout, "")

    def test_turning_a_whole_pattern_keeps_its_name(self):
        self.write("#N Glider\nx = 3, y = 3\nbo$2bo$3o!", "in.rle")
        self.script("g.select(g.getrect()); g.rotate(0)", "--input", "in.rle",
                    "--output", "out.rle")
        self.assertRegex((self.home / "out.rle").read_text(), r"(?s)#N Glider.*\no\$obo\$2o!")

    def test_a_file_whose_encoding_is_a_guess_is_not_saved_over(self):
        path, latin = self.home / "in.rle", "#C Découvert en 1970\n2o$2o!".encode("latin-1")
        path.write_bytes(latin)
        for call in [("pass", "--input", path, "--output", path),
                     (f"g.open('{path}'); g.save('{path}', 'rle')",)]:
            self.assertIn("choose another name", self.script(*call, status=1).stderr)
            self.assertEqual(path.read_bytes(), latin)

    def test_an_exception_names_its_line_and_saves_nothing(self):
        result = self.script("\ng.setrule('B9')", "--output", "out.rle", status=1)
        self.assertIn('script.py", line 3, in <module>\n', result.stderr)
        self.assertEqual(result.stderr.count("File "), 1)
        self.assertFalse((self.home / "out.rle").exists())
        chained = self.script("try: g.setlayer(7)\nfinally: g.overlay()", status=1)
        self.assertEqual(chained.stderr.count("File "), 2)
        self.assertIn('script.py", line 2', self.script("print 'old'", status=1).stderr)

    def test_errors_are_translated(self):
        folder = self.home / "xx/LC_MESSAGES"
        folder.mkdir(parents=True)
        subprocess.run(["msgfmt", "-", "-o", folder / "vivarium.mo"], check=True, text=True,
                       input='msgid "There is no layer {index}"\nmsgstr "{index}: no such"\n')
        self.options["env"].update(LANGUAGE="xx", TEXTDOMAINDIR=str(self.home))
        self.assertIn("RuntimeError: 7: no such", self.script("g.setlayer(7)", status=1).stderr)

    def test_a_crash_is_reported(self):
        self.assertIn("Python ended unexpectedly",
                      self.script("import os; os.kill(os.getpid(), 9)", status=1).stderr)

    def test_what_is_missing_is_named(self):
        self.assertIn("none.py", self.cli("script", "none.py", status=1).stderr)
        self.options["env"]["PATH"] = str(self.home)
        self.assertIn("python3", self.script("", status=1).stderr)

    def test_a_glife_beside_the_script_comes_first(self):
        self.write("whose = 'mine'", "scripts/glife.py")
        self.assertEqual(self.script("import glife; print(glife.whose)").stdout, "mine\n")

    def stop(self, text):
        with subprocess.Popen([CLI, "script", self.write("import golly as g\n" + text)],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              **self.options) as process:
            self.assertEqual(process.stdout.readline(), "started\n")
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate()
        self.assertEqual(process.returncode, 1)
        self.assertIn("was stopped", errors)
        return output

    def test_a_stopped_script_may_tidy_up(self):
        self.assertEqual(self.stop("try:\n print('started')\n while True: g.evolve([0, 0], 1)\n"
                                   "finally: g.show(g.getpop())"), "0\n")

    def test_a_script_that_ignores_the_stop_is_killed(self):
        self.stop("import signal, time; signal.signal(signal.SIGINT, signal.SIG_IGN)\n"
                  "print('started'); time.sleep(1000)")

    def test_examples(self):
        self.cli("script", EXAMPLES / "two-glider-collisions.py", "--output", "all.rle")
        census = self.cli("census", "all.rle").stdout
        for code in "xs4_33", "xs5_253", "xs7_178c", "xs8_6996":
            self.assertIn(code, census)
        tile = str(EXAMPLES / "tile-selection.py")
        self.script(f"g.putcells(g.parse('2o$2o!')); g.select([0, 0, 11, 6]); g.open({tile!r})",
                    "--answer", "2", "--output", "tiled.rle")
        self.assertIn("6 xs4_33", self.cli("census", "tiled.rle").stdout)


if __name__ == "__main__":
    unittest.main()
