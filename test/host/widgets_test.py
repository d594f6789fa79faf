"""Interfaces, driven by `tuff test` through the mouse, touch, the keyboard and a gamepad."""

import subprocess
import unittest
from pathlib import Path

from harness import ROOT, HostTest

GAME = Path(__file__).resolve().parent / "widgets"


class Widgets(HostTest):
    def test_the_cases_pass(self):
        run = subprocess.run([self.executable, "test", GAME], env=self.env, capture_output=True, text=True, timeout=500)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def test_the_manual_shows_the_options_screen_of_the_sample_which_is_under_thirty_lines(self):
        screen = (ROOT / "samples/widgets/options.lua").read_text()
        self.assertLess(len(screen.splitlines()), 30)
        self.assertIn(screen, (ROOT / "docs/interfaces.md").read_text())


if __name__ == "__main__":
    unittest.main()
