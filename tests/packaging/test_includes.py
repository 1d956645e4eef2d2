"""The check of the source's layering can fail."""

from harness import SOURCE, WindowTest
from support import attempt


class Includes(WindowTest):
    def check(self, files):
        for name, headers in files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(name, "".join(f'#include "{header}"\n' for header in headers.split()))
        return attempt(SOURCE / "build-aux/check-includes", self.home)

    def assert_refused(self, files, *words):
        result = self.check(files)
        self.assertEqual(result.returncode, 1, result.stdout)
        for word in words:
            self.assertIn(word, result.stdout)

    def test_one_way_passes(self):
        result = self.check({"x/a.c": "config.h a-private.h b.h", "x/a-private.h": "a.h",
                             "x/a.h": "", "x/sub/c.c": "a-private.h", "y/b.h": ""})
        self.assertEqual((result.returncode, result.stdout), (0, "4 includes, 0 problems\n"))

    def test_a_circle_of_folders_with_none_of_files(self):
        self.assert_refused({"x/a.c": "b.h", "y/b.h": "", "y/c.c": "d.h", "z/d.h": "",
                             "z/e.c": "f.h", "x/f.h": ""},
                            "circle of folders", "z/e.c includes x/f.h", "1 problems")

    def test_a_circle_of_files_in_one_folder(self):
        self.assert_refused({"x/a.c": "b.h", "x/a.h": "", "x/b.c": "a.h", "x/b.h": ""},
                            "circle of files", "x/b.c includes x/a.h", "1 problems")

    def test_a_private_header_of_another_layer(self):
        self.assert_refused({"x/a.c": "b-private.h", "y/b-private.h": ""}, "private header")
