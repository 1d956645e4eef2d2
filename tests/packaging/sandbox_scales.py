"""The installed Flatpak at fractional scales, under a headless Sway. flatpak/check runs this."""

import io
import os
import subprocess
from itertools import groupby
from pathlib import Path

from PIL import Image

from harness import APP_ID, BUILD, WindowTest, wait_for

RUNTIME = Path(os.environ["XDG_RUNTIME_DIR"])
SOCKET = "wayland-1"
SCREEN = (1680, 1260)  # whole in logical pixels at every scale, or grim resamples the picture
LIVE = (0x1b, 0x7a, 0x4e)
ZOOM = 9
SOLID = f"#C [[ ZOOM {ZOOM} ]]\nx = 300, y = 300\n" + "300o$\n" * 300 + "!"

# The scale, the renderer, and the window's distance from the edge of the screen.
CASES = [(1.25, "gl", 0), (4 / 3, "cairo", 3), (1.5, "cairo", 0), (1.75, "gl", 0)]


def runs(image, horizontal):
    """The colour and length of each run of pixels, but for the two that an edge cuts, by line."""
    if not horizontal:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    pixels = list(image.getdata())
    for start in range(0, len(pixels), image.width):
        line = pixels[start:start + image.width]
        yield [(colour, len(list(run))) for colour, run in groupby(line)][1:-1]


class Scales(WindowTest):
    command = ["flatpak", "run", "--file-forwarding", APP_ID]

    def in_compositor(self, *command):
        return ["bwrap", "--ro-bind", os.environ["VIVARIUM_COMPOSITOR"], "/", "--dev", "/dev",
                "--proc", "/proc", "--tmpfs", "/tmp", "--tmpfs", "/run", "--die-with-parent",
                "--bind", RUNTIME, "/run/shared", "--ro-bind", self.config, "/run/config",
                "--clearenv", "--setenv", "XDG_RUNTIME_DIR", "/run/shared",
                "--setenv", "SWAYSOCK", "/run/shared/sway", "--setenv", "PATH", "/usr/bin",
                "--setenv", "WLR_BACKENDS", "headless", "--setenv", "WLR_RENDERER", "pixman",
                *command]

    def tell_sway(self, order):
        subprocess.run(self.in_compositor("swaymsg", order), check=True, stdout=subprocess.DEVNULL)

    def setUp(self):
        self.config = self.write("sway", "xwayland disable\nswaybg_command -\ndefault_border none\n"
                                         f"output * mode {SCREEN[0]}x{SCREEN[1]}\n")
        sway = subprocess.Popen(self.in_compositor("sway", "--config", "/run/config"),
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(sway.wait)
        self.addCleanup(subprocess.run, self.in_compositor("swaymsg", "exit"), capture_output=True)
        wait_for(lambda: (RUNTIME / SOCKET).exists() and (RUNTIME / "sway").exists(), "Sway")

    def look(self, name, arguments, scale, renderer, gap, measure):
        """Starts the app, and waits until MEASURE finds a part of its board as it should be."""
        self.tell_sway(f"output * scale {scale}; gaps outer {gap}")
        app = self.start(*arguments, command=self.command, wait=False, env={
            "GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "GDK_DEBUG": "",
            "GSK_RENDERER": renderer})
        # Mesa looks for a graphics card before it settles for software.
        app.allow_stderr(r"libEGL warning: .*|MESA: error: ZINK: .*")
        found = []

        def is_exact():
            grim = self.in_compositor("--setenv", "WAYLAND_DISPLAY", SOCKET,
                                      "grim", "-t", "ppm", "-")
            screen = Image.open(io.BytesIO(subprocess.check_output(grim)))
            screen.save(BUILD / f"{name}-at-{round(scale * 100)}.png", compress_level=1)
            found[:] = [measure(screen)]
            return found == [None]

        wait_for(is_exact, lambda: f"an exact board at {scale} with {renderer}: {found}")
        self.tell_sway(f"[app_id={APP_ID}] kill")
        app.wait_exit()

    def test_life_has_even_cells_and_no_seams(self):
        pattern = self.write("solid.rle", SOLID)
        for scale, renderer, gap in CASES:
            def measure(screen):
                board = screen.crop((700, 250, 1500, 750))
                wanted = {(True, int(ZOOM * scale + 0.5) - 1), (False, 1)}
                for horizontal in True, False:
                    seen = {(colour == LIVE, length) for line in runs(board, horizontal)
                            if any(colour == LIVE for colour, _ in line) for colour, length in line}
                    if seen != wanted:
                        return sorted(seen)
                # Live cells, the borders and every tenth border.
                return None if len(board.getcolors(1 << 24)) == 3 else "blended colours"

            self.look("life", ["@@u", pattern.as_uri(), "@@"], scale, renderer, gap, measure)

    def test_snake_has_even_cells_and_no_seams(self):
        for scale, renderer, gap in CASES[::2]:
            def measure(screen):
                """Some line across the board passes only its two colours, in runs of one length."""
                for line in runs(screen.crop((800, 300, 1400, 800)), True):
                    if len(line) > 6 and len(set(line)) == 2 and line[0][1] == line[1][1]:
                        return None
                return "no even row"

            self.look("snake", ["--snake"], scale, renderer, gap, measure)
