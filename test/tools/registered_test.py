"""Fails if a test's file is one that CTest would never run. Its arguments are ctest and the build folder."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
CTEST, BUILD = sys.argv[1:3]


class Registered(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        listing = subprocess.check_output([CTEST, "--test-dir", BUILD, "--show-only=json-v1"])
        cls.words = {word for test in json.loads(listing)["tests"] for word in test.get("command", [])}

    def is_run(self, path):
        return any(str(place) in self.words for place in (path, *path.parents))

    def test_every_python_test_is_run_and_runs_its_cases(self):
        paths = [path for path in TESTS.glob("*/**/*.py") if re.search(r"^    def test_", path.read_text(), re.M)]
        # The build for Windows finds its tests by name, and so does ./dev those that need every build.
        paths = [path for path in paths if not (path.match("windows/*_test.py") or path.match("shipping/*_test.py"))]
        self.assertGreater(len(paths), 1)
        self.assertEqual([path for path in paths if not self.is_run(path)], [])
        self.assertEqual([path for path in paths if "unittest.main(" not in path.read_text()], [])

    def test_every_lua_case_is_run(self):
        paths = [*TESTS.glob("conformance/**/*.lua"), *TESTS.glob("cases/**/*.lua")]
        self.assertEqual([path for path in paths if "assets" not in path.parts and not self.is_run(path)], [])

    def test_every_unit_executable_is_run(self):
        """The linter finds the sources that no target compiles."""
        paths = list(Path(BUILD).glob("test/unit/*_tests"))
        self.assertGreater(len(paths), 1)
        self.assertEqual([path for path in paths if not self.is_run(path)], [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
