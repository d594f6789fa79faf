"""The profiler's overlay and trace."""

import json
import time
import unittest

from desktop import Desktop
from harness import PATIENCE, HostTest

GAME = r"""MOAISim.openWindow('game', 320, 360)
MOAIRenderMgr.addLayer():addRect(0, 0, 320, 360, '#0000ff')
MOAICoroutine.spawn(function()
  while true do
    MOAIProfiler.beginSpan('think "猫"\n\255')
    MOAIProfiler.beginSpan('plan')
    MOAIProfiler.endSpan()
    MOAIProfiler.endSpan()
    coroutine.yield()
  end
end)"""
BLUE = (0, 0, 255)


def lies_within(inner, outer):
    return outer["ts"] <= inner["ts"] and inner["ts"] + inner["dur"] <= outer["ts"] + outer["dur"]


class Profiler(HostTest):
    def setUp(self):
        super().setUp()
        self.write("main.lua", GAME)

    def test_a_trace_has_frames_phases_spans_and_counts(self):
        self.output_of("--headless", "--frames", "5", "--trace", "trace.json")
        events = {}
        for event in json.loads((self.folder / "trace.json").read_text()):
            events.setdefault(event["name"], []).append(event)
        names = ["plan", 'think "猫"\n\ufffd', "actions", "frame"]
        self.assertEqual([len(events[name]) for name in names + ["render", "Lua KiB"]], [5] * 6)
        for inner, outer in zip(names, names[1:]):
            self.assertTrue(all(map(lies_within, events[inner], events[outer])), inner)
        self.assertEqual(events["draw calls"][-1]["args"], {"value": 1})

    def test_a_trace_is_whole_after_os_exit_and_a_bad_path_is_one_line(self):
        leave = "MOAICoroutine.spawn(function() MOAIProfiler.beginSpan('last') os.exit() end)"
        self.output_of("--headless", "--trace", "trace.json", ".", "-s", leave)
        self.assertIn("last", [event["name"] for event in json.loads((self.folder / "trace.json").read_text())])
        self.assert_one_line_error(self.tuff("--trace", "missing/trace.json"), "No such file")

    def test_f3_hides_and_shows_the_overlay(self):
        desktop = Desktop()
        self.addCleanup(desktop.stop)
        self.env["DISPLAY"] = desktop.name
        self.start("--strict", "--profile", ".")
        window = desktop.focus_game()
        for is_shown in (True, False, True):
            deadline = time.monotonic() + PATIENCE
            while True:
                picture = window.picture()
                if picture.getpixel((319, 359)) == BLUE and (picture.getpixel((2, 100)) != BLUE) == is_shown:
                    break
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.05)
            self.assertEqual(len(picture.crop((0, 70, 250, 250)).getcolors(1 << 16)) > 20, is_shown, "text")
            window.do("key", "F3")


if __name__ == "__main__":
    unittest.main()
