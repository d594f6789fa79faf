"""The rules of tools/check_includes.py, on made-up trees."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from check_includes import find_faults  # noqa: E402


def is_allowed_text(file, text):
    with tempfile.TemporaryDirectory() as scratch:
        tree = {
            "src/moai/gfx/gl/Gl.h": "#include <glad/gl.h>",
            "src/moai/gfx/gl/Inner.h": '#include "moai/gfx/gl/Gl.h"',
            "src/moai/gfx/gl/Plain.h": "#include <vector>",
            file: text,
        }
        for name, content in tree.items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content + "\n")
        return not find_faults(Path(scratch), [Path(file)])


def is_allowed(file, included):
    return is_allowed_text(file, f"#include <{included}>")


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

    def test_opengl_stays_in_its_folder_even_through_headers(self):
        self.assertTrue(is_allowed("src/moai/gfx/gl/A.cpp", "glad/gl.h"))
        self.assertTrue(is_allowed("src/moai/gfx/A.cpp", "moai/gfx/gl/Plain.h"))
        self.assertFalse(is_allowed("src/moai/gfx/A.cpp", "glad/gl.h"))
        self.assertFalse(is_allowed("src/moai/decks/A.cpp", "GL/gl.h"))
        self.assertFalse(is_allowed("src/moai/gfx/A.cpp", "moai/gfx/gl/Inner.h"))

    def test_system_headers_stay_in_platform(self):
        for header in ("unistd.h", "sys/stat.h", "windows.h", "emscripten/html5.h", "ext/random"):
            with self.subTest(header):
                self.assertTrue(is_allowed("src/platform/posix/A.cpp", header))
                self.assertFalse(is_allowed("src/moai/files/A.cpp", header))
                self.assertFalse(is_allowed("hosts/tuff/A.cpp", header))
        self.assertTrue(is_allowed("src/moai/files/A.cpp", "filesystem"))
        self.assertTrue(is_allowed("src/moai/files/A.cpp", "zlib.h"))

    def test_only_platform_asks_which_system_it_is(self):
        self.assertTrue(is_allowed_text("src/platform/A.h", "#ifdef _WIN32"))
        self.assertFalse(is_allowed_text("src/moai/sim/A.cpp", "#ifdef _WIN32"))
        self.assertFalse(is_allowed_text("hosts/tuff/A.cpp", "#elif defined(__linux__)"))
        self.assertTrue(is_allowed_text("src/moai/sim/A.cpp", "#ifdef __SSE2__"))

    def test_a_host_sees_only_aku_h_and_the_platform(self):
        self.assertTrue(is_allowed("hosts/tuff/A.cpp", "platform/Threads.h"))
        self.assertTrue(is_allowed("hosts/tuff/A.cpp", "aku.h"))
        self.assertFalse(is_allowed("hosts/tuff/A.cpp", "aku/AkuCall.h"))

    def test_a_game_s_template_sees_the_engine_but_not_the_system(self):
        self.assertTrue(is_allowed("hosts/tuff/templates/plugin/src/A.h", "moai/scene/MOAIProp.h"))
        self.assertFalse(is_allowed("hosts/tuff/templates/plugin/src/A.h", "windows.h"))


if __name__ == "__main__":
    unittest.main()
