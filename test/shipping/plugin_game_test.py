"""From an installation, makes a game with C++ in it, and finds its prop on Linux, on Windows and on the web.

./dev test --target all-systems builds what this needs, and starts Wine.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "test/host"))
from harness import HostTest  # noqa: E402

STAR, BAR, SKY = (255, 210, 63), (255, 138, 47), (43, 33, 73)
# The star turns, but always covers 60 around its centre. The last bar is 112 high.
PIXELS = {(480, 270): STAR, (480, 220): STAR, (480, 135): SKY, (760, 415): BAR, (760, 400): SKY}


class PluginGame(HostTest):
    def run_program(self, *command, cwd=None):
        run = subprocess.run(command, cwd=cwd or self.game, env=self.env, capture_output=True, text=True, timeout=900)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return run.stdout + run.stderr

    def assert_shows_the_classes(self, path):
        with Image.open(path) as image:
            self.assertEqual({point: image.convert("RGB").getpixel(point) for point in PIXELS}, PIXELS)

    def add_native_module(self, prefix):
        shutil.copy(prefix / "share/doc/tuff/samples/extending/modules/checksum.c", self.game / "src")
        lists, settings, main = (self.game / name for name in ("CMakeLists.txt", "tuff.json", "main.lua"))
        line = "tuff_add_windows_build()"
        lists.write_text(lists.read_text().replace(line, f"tuff_add_lua_module(checksum src/checksum.c)\n{line}"))
        settings.write_text(json.dumps(json.loads(settings.read_text()) | {"nativeModules": ["checksum"]}))
        main.write_text('assert(next(require("checksum")))\n' + main.read_text())

    def test_a_new_project_ships_everywhere(self):
        prefix, self.game = self.folder / "tuff here", self.folder / "My Quest"
        self.run_program("cmake", "--install", ROOT / "build", "--prefix", prefix, cwd=self.folder)
        self.env |= {"PATH": f"{prefix / 'bin'}:{self.env['PATH']}", "DISPLAY": os.environ["DISPLAY"]}
        del self.env["WINEPATH"]

        self.run_program("tuff", "new", "--plugin", self.game, cwd=self.folder)
        self.add_native_module(prefix)
        self.run_program("cmake", "-B", "build")
        self.run_program("cmake", "--build", "build")
        self.assertIn("2 passed", self.run_program("tuff", "test"))

        for arguments in (["--web"], ["--standalone", "--target", "windows"]):
            run = subprocess.run(["tuff", "pack", *arguments], cwd=self.game, env=self.env, capture_output=True,
                                 text=True)
            self.assertEqual(run.returncode, 1)
            self.assertIn('the plug-in "game"', run.stderr)

        self.run_program("cmake", "--build", "build", "--target", "windows", "web")
        standalone = ["--standalone", "--target"]
        for arguments in ([*standalone, "linux"], [*standalone, "windows"], ["--web"], []):
            self.assertNotIn("warning", self.run_program("tuff", "pack", self.game, *arguments, cwd=self.folder))

        # Only the packs are left, as on a player's machine.
        shutil.rmtree(self.game)
        shutil.rmtree(prefix)
        self.game = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for system in ("linux", "windows", "web"):
            self.run_program("unzip", "-q", self.folder / f"My Quest-{system}.zip", "-d", system)
        options = ["--headless", "--frames", "5", "--screenshot"]
        for name, command in {
            "linux": ["linux/My Quest/My Quest", *options],
            "windows": ["wine", "windows/My Quest/My Quest.exe", *options],
            "zip-on-linux": [ROOT / "build/tuff", self.folder / "My Quest.zip", *options],
            "zip-on-windows": ["wine", ROOT / "build-windows/tuff.exe", self.folder / "My Quest.zip", *options],
            "web": ["node", ROOT / "test/web/screenshot.mjs", "web", "960", "540"],
        }.items():
            with self.subTest(name):
                self.assertEqual(self.run_program(*command, f"{name}.png"), "")
                self.assert_shows_the_classes(self.game / f"{name}.png")


if __name__ == "__main__":
    unittest.main()
