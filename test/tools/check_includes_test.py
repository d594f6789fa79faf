"""The rules of tools/check_includes.py, on made-up trees."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from check_includes import find_faults  # noqa: E402


def is_allowed(file, included):
    with tempfile.TemporaryDirectory() as scratch:
        tree = {"src/moai/gfx/Gl.h": "glad/gl.h", "src/moai/gfx/Inner.h": "moai/gfx/Gl.h", file: included}
        for name, header in tree.items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'#include "{header}"\n')
        return not find_faults(Path(scratch), [Path(file)])


class Includes(unittest.TestCase):
    def test_a_folder_sees_itself_and_lower_ones(self):
        self.assertTrue(is_allowed("src/moai/scene/A.cpp", "moai/scene/A.h"))
        self.assertTrue(is_allowed("src/moai/scene/A.cpp", "uslua/uslua.h"))
        self.assertFalse(is_allowed("src/uslua/A.cpp", "moai/core/Math.h"))
        self.assertFalse(is_allowed("src/moai/sim/A.cpp", "aku.h"))
        self.assertFalse(is_allowed("src/moai/core/A.cpp", "../sim/MOAISim.h"))

    def test_independent_folders_do_not_see_each_other(self):
        self.assertFalse(is_allowed("src/moai/text/A.cpp", "moai/audio/A.h"))
        self.assertFalse(is_allowed("src/moai/audio/A.cpp", "moai/text/A.h"))

    def test_an_unlisted_folder_is_a_fault(self):
        self.assertFalse(is_allowed("src/moai/new/A.cpp", "vector"))

    def test_opengl_stays_in_gfx_even_through_its_headers(self):
        self.assertTrue(is_allowed("src/moai/gfx/A.cpp", "glad/gl.h"))
        self.assertFalse(is_allowed("src/moai/decks/A.cpp", "GL/gl.h"))
        self.assertFalse(is_allowed("src/moai/decks/A.cpp", "moai/gfx/Inner.h"))

    def test_a_host_sees_only_aku_h(self):
        self.assertTrue(is_allowed("hosts/tuff/A.cpp", "aku.h"))
        self.assertFalse(is_allowed("hosts/tuff/A.cpp", "aku/AkuCall.h"))


if __name__ == "__main__":
    unittest.main()
