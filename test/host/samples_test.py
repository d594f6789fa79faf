"""Every sample runs in strict mode, says nothing on standard error and draws something."""

import unittest

from harness import SAMPLES, HostTest


class Samples(HostTest):
    def test_each_sample_plays_two_seconds(self):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            with self.subTest(sample=sample.name):
                self.output_of("--headless", "--strict", "--frames", "120", "--screenshot", "shot.png", sample)
                self.assert_not_blank(self.picture("shot.png"))


if __name__ == "__main__":
    unittest.main()
