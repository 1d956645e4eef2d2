"""The scripts that install and check Vivarium, each in a copy of its own with mocked tools."""

import json
import re
import shutil

from harness import APP_ID, BUILD, SOURCE, WindowTest
from support import GLIDER, attempt, content_type, run

# Logs each call, fails those that match $FAILING, and has nothing installed but what is in $HAVE,
# for the user, and in $SYSTEM.
MOCK_FLATPAK = """#!/bin/bash
echo "$*" >>"$HOME/calls"
[[ -z $FAILING || "$*" != $FAILING ]] || exit 1
case $1 in
info) if [[ $3 == --show-location ]]; then echo "$HOME/app"; else [[ $HAVE == *"${!#}"* ||
    ($2 != --user && $SYSTEM == *"${!#}"*) ]]; fi ;;
build-bundle) touch "${@: -2:1}" ;;
esac
"""


class InCopy(WindowTest):
    def setUp(self):
        self.copy = self.home / "a checkout"
        for folder in "build-aux", "flatpak":
            shutil.copytree(SOURCE / folder, self.copy / folder)
        # Only these programs are on the path, so the real Flatpak and apt are out of reach.
        self.bin = self.home / "bin"
        self.bin.mkdir()
        for name in ("bash cat dirname grep install mkdir paste realpath sed touch tr "
                     "update-mime-database").split():
            (self.bin / name).symlink_to(shutil.which(name))

    def mock(self, name, script):
        (self.bin / name).write_text(script)
        (self.bin / name).chmod(0o755)

    def attempt(self, script, *arguments, **env):
        return attempt(self.copy / script, *arguments,
                       env={"PATH": str(self.bin), "HOME": str(self.home), **env})

    def calls(self):
        return (self.home / "calls").read_text()


class FlatpakInstall(InCopy):
    def setUp(self):
        super().setUp()
        self.mock("flatpak", MOCK_FLATPAK)
        packages = self.home / "app/files/share/mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(BUILD / f"data/{APP_ID}.xml", packages)

    def test_fetches_builds_installs_and_leaves_a_bundle(self):
        result = self.attempt("flatpak/install")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertRegex(self.calls(), re.compile(
            r"install --user .* org.gnome.Platform//51\n.*install --user .* org.gnome.Sdk//51\n"
            r".*install --user .* org.flatpak.Builder\n.*run .* org.flatpak.Builder .*json\n"
            r"build-bundle .*install --user .* --bundle ", re.DOTALL))
        self.assertTrue((self.copy / "vivarium.flatpak").exists())
        self.assertIn(f"flatpak run {APP_ID}", result.stdout)
        self.assertEqual(content_type(self.write("a.rle", GLIDER), self.home / ".local/share"),
                         "application/x-life-rle")

    def test_second_run_fetches_nothing(self):
        have = f"org.gnome.Platform//51 org.gnome.Sdk//51 org.flatpak.Builder {APP_ID}"
        self.assertEqual(self.attempt("flatpak/install", HAVE=have).returncode, 0)
        self.assertNotRegex(self.calls(), "remote-add|install .* flathub ")

    def test_uses_what_is_installed_for_all_users(self):
        system = "org.gnome.Platform//51 org.gnome.Sdk//51"
        self.assertEqual(self.attempt("flatpak/install", SYSTEM=system).returncode, 0)
        self.assertEqual(re.findall(r"install .* flathub (.*)", self.calls()),
                         ["org.flatpak.Builder"])

    def test_shows_the_builder_a_custom_data_folder(self):
        data = self.home / "my data"
        self.assertEqual(self.attempt("flatpak/install", XDG_DATA_HOME=str(data)).returncode, 0)
        self.assertRegex(self.calls(), re.escape(f"--env=FLATPAK_USER_DIR={data}/flatpak ")
                         + ".* --command=flatpak-builder org.flatpak.Builder ")
        self.assertTrue((data / f"mime/packages/{APP_ID}.xml").exists())

    def test_says_that_flatpak_is_missing(self):
        (self.bin / "flatpak").unlink()
        result = self.attempt("flatpak/install")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Flatpak is missing", result.stdout)

    def test_names_each_failure(self):
        for failing, message in [
            ("remote-add*", "Flathub cannot be reached"),
            ("install*Sdk*", "org.gnome.Sdk//51 is missing"),
            ("run*", "the build failed"),
            ("install*--bundle*", "could not install"),
        ]:
            with self.subTest(failing):
                result = self.attempt("flatpak/install", FAILING=failing)
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stdout)
                self.assertNotIn("is installed", result.stdout)


class Dependencies(InCopy):
    def on_system(self, release):
        return self.attempt("build-aux/dependencies", "run",
                            VIVARIUM_OS_RELEASE=str(self.write("os-release", release)))

    def test_debian_gets_only_what_is_missing(self):
        self.mock("dpkg-query", '#!/bin/bash\n[[ $3 != meson ]] && echo -n installed')
        self.mock("apt-get", '#!/bin/bash\necho "$*" >>"$HOME/calls"')
        self.mock("sudo", '#!/bin/bash\n"$@"')
        (self.bin / "env").symlink_to(shutil.which("env"))
        self.assertEqual(self.on_system("ID=debian\nVERSION_ID=12").returncode, 0)
        self.assertRegex(self.calls(), r"^update.*\ninstall( -\S+)* meson\n$")

    def test_other_systems_are_told_the_packages(self):
        self.mock("meson", "#!/bin/bash")
        result = self.on_system("ID=fedora\nVERSION_ID=43")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"libgtk-4-dev +the library gtk4 >= 4.8")
        self.assertNotIn("meson", result.stdout)


class CountTests(WindowTest):
    def count(self, *logs):
        paths = [self.write(f"{i}.json", json.dumps({"name": "a", "result": result, "stdout": out}))
                 for i, (result, out) in enumerate(logs)]
        counted = attempt(SOURCE / "build-aux/count-tests", *paths)
        return counted.stdout.splitlines()[-1], counted.returncode

    def test_a_case_counts_once_however_often_it_ran(self):
        log = ("OK", "1..3\nok 1 /one\nok 2 /two\nok 3 /three # SKIP why\n")
        self.assertEqual(self.count(log, log), ("2 passed, 0 failed, 1 skipped", 0))

    def test_a_failure_in_any_run_counts(self):
        self.assertEqual(self.count(("FAIL", "not ok 1 /one\n"), ("OK", "ok 1 /one\n")),
                         ("0 passed, 1 failed", 1))

    def test_a_crash_after_passing_cases_counts(self):
        self.assertEqual(self.count(("ERROR", "ok 1 /one\n")), ("1 passed, 1 failed", 1))


class Catalogues(WindowTest):
    def setUp(self):
        for folder in "po", "src":
            (self.home / folder).mkdir()
        self.script = shutil.copy(SOURCE / "po/catalogues", self.home / "po")
        self.write("po/LINGUAS", "zh_CN\n")
        self.write("src/a.c", 'f (_ ("One"));')
        run(self.script, "update")
        self.catalogue = self.home / "po/zh_CN.po"

    def translate(self, message, translation):
        self.catalogue.write_text(self.catalogue.read_text().replace(
            f'msgid "{message}"\nmsgstr ""', f'msgid "{message}"\nmsgstr "{translation}"'))

    def assert_check_fails(self, problem):
        result = attempt(self.script, "check")
        self.assertEqual(result.returncode, 1)
        self.assertIn(problem, result.stdout)

    def test_an_untranslated_or_new_message_fails(self):
        self.assert_check_fails("zh_CN.po misses messages")
        self.translate("One", "一")
        run(self.script, "check")
        self.write("src/a.c", 'f (_ ("One"), N_ ("Two"));')
        self.assert_check_fails("zh_CN.po misses messages")

    def test_an_unlisted_file_fails(self):
        self.translate("One", "一")
        self.write("src/b.ui", '<interface><object class="GtkLabel"><property name="label" '
                               'translatable="yes">One</property></object></interface>')
        self.assert_check_fails("POTFILES misses src/b.ui")

    def test_a_lost_placeholder_fails(self):
        self.write("src/a.c", 'printf (_ ("%d cells"), n);')
        run(self.script, "update")
        self.translate("%d cells", "细胞")
        self.assert_check_fails("zh_CN.po has faulty messages")
