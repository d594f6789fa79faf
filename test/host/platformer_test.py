"""The platformer, packed by `tuff pack` and played headless by a bot that can only press keys and buttons."""

import os
import re
import subprocess
import unittest
import zipfile
from pathlib import Path

from harness import BUILD, ROOT, HostTest

GAME = ROOT / "samples/platformer"
BOT = Path(__file__).resolve().parent / "platformer"
HANDS = Path(os.environ.get("HANDS", BUILD / "test/host/hands.so"))
MOST_FRAMES = 20000


class Platformer(HostTest):
    def setUp(self):
        super().setUp()
        self.assertEqual(self.tuff("pack", GAME, "--output", "ember.zip").returncode, 0)

    def sit_down(self, script):
        """Drawing is the slow part, so the window is tiny."""
        run = subprocess.run(
            [self.executable, "--headless", "--size", "64x36", "--frames", str(MOST_FRAMES), "ember.zip", BOT / script],
            cwd=self.folder, env=self.env | {"LUA_PATH": f"{BOT}/?.lua;;", "LUA_CPATH": str(HANDS)},
            capture_output=True, text=True, timeout=500,
        )
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return dict(line.split("\t") for line in run.stdout.splitlines())

    def test_it_is_played_to_the_end_in_two_sittings(self):
        first = self.sit_down("first_sitting.lua")
        fireflies = first.pop("left with")
        self.assertGreater(int(fireflies), 0)
        self.assertEqual(first, {
            "can continue": "false", "frozen in the air": "true", "landed after the pause": "true", "hills stars": "3",
        })
        self.assertEqual(self.sit_down("second_sitting.lua"), {
            "runs leftwards": "true", "counter on the left": "true", "back at column": "41", "back with": fireflies,
            "paused by unplugging": "true", "ruins stars": "3", "can continue": "false", "saved stars": "6",
        })

    def test_a_save_of_another_version_is_reported_and_kept(self):
        self.write("input.txt", "150 keyboard 13 down")
        options = ["--headless", "--size", "64x36", "ember.zip"]
        self.tuff(*options, "--frames", "1", "-s", "MOAISaveData.write('profile', { version = 2 })")
        [save] = (self.folder / "data").rglob("profile*")
        before = save.read_bytes()
        run = self.tuff(*options, "--frames", "240", "--input", "input.txt")
        self.assertEqual((run.returncode, save.read_bytes()), (0, before))
        self.assertIn("another version", run.stderr)

    def test_the_pack_has_both_languages_whole(self):
        with zipfile.ZipFile(self.folder / "ember.zip") as pack:
            english, arabic = (re.findall(r'msgid "(.+)"', pack.read(f"strings/{code}.po").decode())
                               for code in ("en", "ar"))
        self.assertEqual(arabic, english)


if __name__ == "__main__":
    unittest.main()
