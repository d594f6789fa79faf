"""Whole games of Starfall, headless and in strict mode."""

import unittest
from pathlib import Path

from harness import ROOT, HostTest

WATCH = Path(__file__).resolve().parent / "starfall_watch.lua"
RECORD = "data/tuff/starfall/record.txt"
MINUTE = 3600
START_AND_FIRE = ["2 keyboard 32 down"]


def tap(frame, key):
    return [f"{frame} keyboard {key} down", f"{frame + 1} keyboard {key} up"]


class Starfall(HostTest):
    def run_game(self, frames, events):
        self.write("input.txt", "\n".join(events))
        return self.tuff(
            "--headless", "--strict", "--frames", str(frames), "--input", "input.txt", ROOT / "samples/starfall", WATCH,
            "-s", "MOAIRenderMgr.setRenderTable({})",
        )

    def play(self, frames, events):
        run = self.run_game(frames, events)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        reports = {}
        for line in run.stdout.splitlines():
            name, value = line.split("\t")
            reports.setdefault(name, []).append(value)
        return reports

    def test_a_game_gets_harder_ends_is_recorded_and_starts_again(self):
        reports = self.play(4 * MINUTE + 10, START_AND_FIRE + tap(4 * MINUTE, 13))
        self.assertEqual(reports["screen"], ["title", "play", "game over", "play"])
        self.assertEqual(reports["lives"], ["0", "3", "2", "1", "0", "3"])
        self.assertEqual((reports["wave"][:2], reports["wave"][-1]), (["1", "2"], "1"))
        self.assertEqual(reports["score"][-1], "0")
        self.assertEqual((self.folder / RECORD).read_text(), f"starfall 1\nbest {reports['score'][-2]}\n")

    def test_a_better_record_stands(self):
        self.write(RECORD, "starfall 1\nbest 9999999\n")
        self.assertEqual(self.play(4 * MINUTE, START_AND_FIRE)["screen"][-1], "game over")
        self.assertEqual((self.folder / RECORD).read_text(), "starfall 1\nbest 9999999\n")

    def test_a_record_of_another_version_is_reported_and_kept(self):
        self.write(RECORD, "starfall 2\nbest 5\n")
        run = self.run_game(2, [])
        self.assertEqual(run.returncode, 0)
        self.assertIn("record.txt.unread", run.stderr)
        self.assertEqual((self.folder / f"{RECORD}.unread").read_text(), "starfall 2\nbest 5\n")

    def test_nothing_happens_during_a_pause(self):
        reports = self.play(MINUTE, START_AND_FIRE + tap(10, 112))
        self.assertEqual(reports["screen"], ["title", "play", "pause"])
        self.assertEqual((reports["wave"], reports["score"]), (["1"], ["0"]))


if __name__ == "__main__":
    unittest.main()
