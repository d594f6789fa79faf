"""Plays games in a real window under Xvfb, with real key and mouse events."""

import time
import unittest
from pathlib import Path

from desktop import Desktop, DesktopTest
from harness import ROOT, SAMPLES

HERE = Path(__file__).resolve().parent
KEY_CODES = {
    "a": 97, "z": 122, "7": 55, "space": 32, "minus": 45, "BackSpace": 8, "Tab": 9, "Return": 13, "Escape": 27,
    "Delete": 127, "Shift_L": 256, "Shift_R": 256, "Control_R": 257, "Alt_L": 258, "F1": 314, "F12": 325, "Home": 330,
    "Next": 334, "Right": 335, "Left": 336, "Down": 337, "Up": 338, "KP_Add": 343, "KP_Enter": 344, "KP_End": 345,
}


class InWindow(DesktopTest):
    def play(self, *arguments):
        game = self.start("--strict", "--screenshot", "shot.png", *arguments, "-s", "print('ready')")
        game.wait_for("ready")
        return game, self.desktop.focus_game()

    def test_keys_have_their_codes_and_do_not_repeat(self):
        game, window = self.play(HERE / "echo.lua")
        for key, code in KEY_CODES.items():
            window.do("key", key)
            self.assertEqual(game.wait_for(f"keyboard {code} false")[-1], f"keyboard {code} true", key)
        window.do("keydown", "Shift_L", "keydown", "b")
        game.wait_for("keyboard 98 true")
        time.sleep(1)  # Past the server's repeat delay.
        window.do("keyup", "b", "keyup", "Shift_L")
        self.assertEqual(game.next_line(), "keyboard 98 false")

    def test_the_mouse_a_resize_and_the_close_button_reach_the_script(self):
        game, window = self.play(HERE / "echo.lua")
        self.assertEqual(window.title(), "Echo ✓")
        window.point_at(30, 70)
        game.wait_for("pointer 30 70")
        for number, name in enumerate(["mouseLeft", "mouseMiddle", "mouseRight"], 1):
            window.do("click", number)
            self.assertEqual(game.wait_for(f"{name} false")[-1], f"{name} true")
        window.do("click", 4)
        game.wait_for("mouseWheel 1")
        window.resize(320, 240)
        game.wait_for("resize 320 240 320 240")
        window.point_at(300, 200)
        game.wait_for("pointer 300 200")
        window.close()
        game.wait_for("finalize")
        self.assertEqual(game.wait(), 0)
        self.assertEqual(self.picture("shot.png").getcolors(), [(320 * 240, (0, 0, 255))])

    def test_full_screen_fills_the_screen_and_gives_the_size_back(self):
        toggle = """MOAIInputMgr.device.keyboard:setCallback(function(key, down)
            if not down then MOAISim[key == 97 and 'enterFullscreenMode' or 'exitFullscreenMode']() end
        end)"""
        game, window = self.play(HERE / "echo.lua", "-s", toggle)
        window.do("key", "a")
        game.wait_for("resize %d %d %d %d" % (Desktop.SIZE * 2))
        window.do("key", "b")
        game.wait_for("resize 200 100 200 100")

    def test_a_custom_shader_s_lines_are_as_wide_as_headless(self):
        script = HERE / "wide_line.lua"
        for options in (["--headless"], []):
            self.output_of(*options, "--strict", "--frames", "3", "--screenshot", "shot.png", script)
            self.assertIn((64 * 5, (0, 255, 0)), self.picture("shot.png").getcolors(), options)

    def test_an_old_opengl_is_one_clear_line(self):
        run = self.tuff(HERE / "echo.lua", TUFF_GL="desktop", MESA_GL_VERSION_OVERRIDE="2.1")
        self.assert_one_line_error(run, "OpenGL 3.3")
        run = self.tuff(HERE / "echo.lua", TUFF_GL="es", MESA_GLES_VERSION_OVERRIDE="2.0")
        self.assert_one_line_error(run, "OpenGL ES 3.0")

    def test_the_environment_chooses_opengl_es(self):
        arguments = ["--strict", "--frames", "3", "--screenshot", "shot.png", HERE / "wide_line.lua"]
        for options in (["--headless"], []):
            self.output_of(*options, *arguments, TUFF_GL="es", MESA_GL_VERSION_OVERRIDE="2.1")
            self.assertIn((64 * 5, (0, 255, 0)), self.picture("shot.png").getcolors(), options)
            self.assert_one_line_error(self.tuff(*options, *arguments, TUFF_GL="gles"), "TUFF_GL must be desktop or es")

    def test_starfall_answers_keys_and_the_mouse_at_any_size(self):
        calm = "require('storm').update = function() end"  # So that the test may take any time.
        game, window = self.play(ROOT / "samples/starfall", HERE / "starfall_watch.lua", "-s", calm)
        game.wait_for("screen title")
        window.do("key", "Return")
        game.wait_for("screen play")
        for key, report in [("Left", "ship at left edge"), ("d", "ship at right edge"), ("space", "bolts true")]:
            window.do("keydown", key)
            game.wait_for(report)
            window.do("keyup", key)
        game.wait_for("bolts false")
        for screen in ["pause", "play"]:
            window.do("key", "p")
            game.wait_for(f"screen {screen}")

        window.resize(400, 500)
        game.wait_for("world 720 900")
        window.point_at(120, 300)
        game.wait_for("ship at pointer 120 300")
        window.do("click", 1)
        game.wait_for("bolts true")
        window.close()
        self.assertEqual(game.wait(), 0)
        picture = self.picture("shot.png")
        self.assertEqual(picture.size, (400, 500))
        self.assertGreater(min(picture.getpixel((120, 308))), 120, "the ship's pale hull is under the pointer")
        self.assertNotIn((0, 0, 0), [picture.getpixel((x, y)) for x in (0, 399) for y in (0, 499)])

    def test_each_sample_can_be_played_resized_and_closed(self):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            with self.subTest(sample=sample.name):
                game, window = self.play(sample, HERE / "watch.lua")
                for key, report in [("space", "space"), ("Right", "arrow")]:
                    window.do("key", "--delay", 200, key)
                    game.wait_for(report)
                window.point_at(120, 90)
                window.do("click", 1)
                game.wait_for("click 120 90")
                window.resize(500, 400)
                game.wait_for("size 500 400")
                window.close()
                self.assertEqual(game.wait(), 0)
                self.assertEqual(self.picture("shot.png").size, (500, 400))
                self.assert_not_blank(self.picture("shot.png"))


if __name__ == "__main__":
    unittest.main()
