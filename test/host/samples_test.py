"""Every sample runs in strict mode, says nothing on standard error and draws something."""

import unittest

from harness import ROOT, SAMPLES, HostTest


class Samples(HostTest):
    def test_each_sample_plays_two_seconds(self):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            with self.subTest(sample=sample.name):
                self.output_of("--headless", "--strict", "--frames", "120", "--screenshot", "shot.png", sample)
                self.assert_not_blank(self.picture("shot.png"))

    def test_the_wiring_of_the_vault_lets_its_hero_reach_the_gem(self):
        self.write("watch.lua", """
            MOAISim.openWindow = function() end
            for _, name in ipairs { "red thrown", "blue thrown", "gem touched" } do
              MOAIEventMgr.addListener(name, function() print(name) end)
            end""")
        lines = self.output_of("--headless", "--strict", "--frames", "900", "watch.lua", ROOT / "samples/vault")
        self.assertEqual(lines, ["red thrown", "blue thrown", "gem touched"])


if __name__ == "__main__":
    unittest.main()
