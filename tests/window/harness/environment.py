"""The home folder and the variables that the app is started with."""

import os
import subprocess
import tempfile
from pathlib import Path

from .paths import BUILD, SOURCE

# GNOME's defaults, but with no blinking, so that a window at rest gives equal pictures.
GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
gtk-cursor-blink=false
gtk-enable-animations={animations}
"""


def compile_locale(name: str) -> Path:
    """Makes a locale such as zh_CN, once for each build, and returns the folder of locales."""
    folder = BUILD / "tests/window/locales"
    if not (folder / f"{name}.UTF-8").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", f"{scratch}/new"], check=True)
            try:
                os.rename(f"{scratch}/new", folder / f"{name}.UTF-8")
            except OSError:
                if not (folder / f"{name}.UTF-8").exists():  # Another test may have been first.
                    raise
    return folder


def make_environment(home: Path, locale: str | None, scale: int, high_contrast: bool,
                     animations: bool) -> dict[str, str]:
    settings = home / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(GTK_SETTINGS.format(animations=str(animations).lower()))
    (home / ".local/share").mkdir(parents=True, exist_ok=True)

    env = os.environ | {
        "HOME": str(home),
        "ADW_DISABLE_PORTAL": "1",
        "GDK_DEBUG": "gl-disable",  # Mesa is slow to load, and leaks.
        "GDK_SCALE": str(scale),
        "GSETTINGS_SCHEMA_DIR": str(BUILD / "data/schemas"),
        "PULSE_SERVER": f"unix:{home}/sound",  # Silence, unless a test starts a server there.
        "TEXTDOMAINDIR": str(BUILD / "po"),
        "XDG_DATA_DIRS": f"{SOURCE / 'data'}:/usr/local/share:/usr/share",
        "G_SLICE": "always-malloc",
        # A report fails the test by its text, so that App.allow_leaks() can let one pass.
        "LSAN_OPTIONS": "exitcode=0:print_suppressions=0:"
                        f"suppressions='{SOURCE / 'tests/window/toolkit.supp'}'",
    }
    if high_contrast:
        env["ADW_DEBUG_HIGH_CONTRAST"] = "1"
    if locale:
        env |= {"LOCPATH": str(compile_locale(locale)), "LC_ALL": f"{locale}.UTF-8"}
    return env
