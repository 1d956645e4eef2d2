"""Snake's sounds, recorded from a sound server of the test's own. Other tests have no server."""

import array
import cmath
import os
import subprocess

from harness import stays, wait_for
from snake_board import CORRIDOR, SnakeTest

RATE = 8000
WINDOW = RATE // 25
N_SOUNDS = 11

# The snake goes straight on, and meets a toadstool on its last move.
POISONED = "\n".join("""[Vivarium Snake Replay],Version=2,Mode=classic,Width=20,Height=16,Wraps=0
Players=1,StartLength=3,Foods=1,Bonus=0,Speed=30,Goal=0,Seconds=0,Twists=4,Strength=0,Day=0
FirstTurnedAbout=0,SecondTurnedAbout=0,Seed=13,Moves=6,Turns=""".split(","))


def strength(samples, hertz):
    """The greatest amplitude that a pitch has in any short stretch, from 0 to 1."""
    wave = [cmath.exp(2j * cmath.pi * hertz * i / RATE) for i in range(WINDOW)]
    return max((abs(sum(map(complex.__mul__, wave, samples[start:start + WINDOW])))
                for start in range(0, len(samples), WINDOW // 2)
                if any(samples[start:start + WINDOW])), default=0) / WINDOW / 2**14


class Sound(SnakeTest):
    def run_beside(self, *command, **options):
        process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def setUp(self):
        socket = self.home / "sound"
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home),
                    "XDG_RUNTIME_DIR": str(self.home), "PULSE_SERVER": f"unix:{socket}",
                    "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        self.run_beside("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
                        "--realtime=no", "--high-priority=no",
                        "-L", "module-null-sink sink_name=ear rate=44100 channels=1",
                        "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1")
        wait_for(socket.exists, "the sound server")
        self.tape = self.home / "tape"
        self.start_of_take = 0
        with open(self.tape, "wb") as tape:
            self.run_beside("parec", "--device=ear.monitor", "--format=s16ne", f"--rate={RATE}",
                            "--channels=1", "--latency-msec=10", stdout=tape)
        wait_for(lambda: self.tape.stat().st_size, "the recording")

    def wait_for_cache(self):
        wait_for(lambda: subprocess.run(["pactl", "list", "short", "samples"], env=self.env,
                                        capture_output=True).stdout.count(b"\n") == N_SOUNDS)

    def take(self):
        data = self.tape.read_bytes()
        return array.array("h", data[self.start_of_take:len(data) // 2 * 2])

    def cut(self):
        """Waits for a sound, and for quiet after it. Returns all since the last cut."""
        take = wait_for(lambda: any(take := self.take()) and not any(take[-RATE // 5:]) and take)
        self.start_of_take += 2 * len(take)
        return take

    def assert_pitch(self, take, hertz):
        self.assertEqual(max([120, 440, 550, 880, 1047, 2093], key=lambda f: strength(take, f)),
                         hertz)

    def test_each_sound_and_the_mute(self):
        app = self.play(speed=1, height=6)
        self.wait_for_cache()
        app.press("Mute")
        app.key("Up", "period", "period", "period")
        app.find("Game Over", "label")
        self.assertFalse(stays(lambda: any(self.take()), 0.4))

        app.press("Unmute")
        app.press("Watch Replay")
        app.key("period", "period", "period", "period")
        app.find("Watch Again")
        self.assertGreater(strength(self.cut(), 120), 0.04)

        app.key("Escape")
        app.find("Main Menu").choose("Open Maze…")
        app.choose_file(self.write("corridor.rle", CORRIDOR))
        app.press("Still Walls")
        app.find("Your Pattern", "label")
        app.focus()
        board = app.find("Snake board")
        app.key("space", "p", "p", "p")
        self.assert_pitch(self.cut(), 440)

        wait_for(lambda: "Score 0" not in board.description or app.key("period"))
        bite = self.cut()
        self.assertGreater(strength(bite, 540), 0.04)
        self.assertLess(strength(bite, 2093), 0.02)

        app.key("p")
        wait_for(lambda: strength(self.take()[-RATE:], 880) > 0.1, "the countdown’s last note")
        app.key("p")
        self.cut()

        app.find("Speed", "spin button").set_value(60)
        app.key("Right")
        app.find("You Win!")
        wait_for(lambda: strength(self.take()[-2 * RATE:], 1047) > 0.1, "the fanfare")
        self.assertGreater(strength(self.cut(), 2093), 0.08)

        app.key("ctrl+o")
        app.choose_file(self.write("poisoned.snake", POISONED))
        poison = self.cut()
        self.assertGreater(strength(poison, 275), 0.08)
        self.assertLess(strength(poison, 540), 0.02)
