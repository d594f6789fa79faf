"""Every sample runs in strict mode, says nothing on standard error, draws something and passes its own tests."""

import subprocess
import unittest

from harness import SAMPLES, HostTest


class Samples(HostTest):
    def test_each_sample_plays_two_seconds(self):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            with self.subTest(sample=sample.name):
                self.output_of("--headless", "--strict", "--frames", "120", "--screenshot", "shot.png", sample)
                self.assert_not_blank(self.picture("shot.png"))

    def test_each_sample_passes_its_tests(self):
        for sample in SAMPLES:
            with self.subTest(sample=sample.name):
                command = [self.executable, "test", sample]
                run = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300)
                self.assertEqual(run.returncode, 0, run.stdout + run.stderr)


if __name__ == "__main__":
    unittest.main()
