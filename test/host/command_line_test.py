"""The executable's arguments, exit statuses and messages."""

import os
import signal
import unittest
import zipfile

from harness import ROOT, HostTest

OPEN = "MOAISim.openWindow('test', 30, 20) "
COUNT_FRAMES = """
local frames = 0
MOAICoroutine.new():run(function() while true do frames = frames + 1 coroutine.yield() end end)
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print(frames, MOAISim.getElapsedFrames()) end)
"""
GREEN = "MOAIGfxDevice.getFrameBuffer():setClearColor(0, 1, 0, 1) "


class Sources(HostTest):
    def test_scripts_and_strings_run_in_the_order_given(self):
        self.write("a.lua", "print('a')")
        self.write("b.lua", "print('b')")
        lines = self.output_of("-s", "print(1)", "a.lua", "b.lua", "--strict", "-s", "print(2)", "a.lua")
        self.assertEqual(lines, ["1", "a", "b", "2", "a"])

    def test_a_string_is_taken_whole(self):
        self.assertEqual(self.output_of("-s", "print(1, 2); print([[a,b]])"), ["1 2", "a,b"])

    def test_main_lua_is_the_default(self):
        self.write("main.lua", "print('main')")
        self.assertEqual(self.output_of(), ["main"])

    def test_arg_holds_the_command_line(self):
        self.write("a.lua", "print(#arg, arg[1], arg[2])")
        self.assertEqual(self.output_of("--headless", "a.lua"), ["2 --headless a.lua"])

    def test_a_folder_runs_from_inside_and_later_paths_start_where_the_command_did(self):
        self.write("game/main.lua", "print((require 'part'))")
        self.write("game/part.lua", "return 'part'")
        self.write("after.lua", "print('after')")
        self.assertEqual(self.output_of("game", "after.lua"), ["part", "after"])

    def test_a_zip_runs_from_inside_with_or_without_a_top_folder(self):
        for top in ("", "top/"):
            with self.subTest(top=top):
                with zipfile.ZipFile(self.folder / "quest.zip", "w") as archive:
                    archive.writestr(top + "main.lua", "print(require 'part', MOAIEnvironment.documentDirectory)")
                    archive.writestr(top + "part.lua", "return 'part'")
                self.assertEqual(self.output_of("quest.zip"), [f"part {self.folder}/data/tuff/quest"])

    def test_a_native_module_finds_the_interpreter(self):
        module = os.environ.get("NATIVE_MODULE", ROOT / "build/test/host/native_module.so")
        lines = self.output_of("-s", "print(require('native_module')(21))", LUA_CPATH=str(module))
        self.assertEqual(lines, ["42"])

    def test_an_error_skips_later_scripts_but_not_the_frames(self):
        run = self.tuff("--headless", "--frames", "2", "-s", COUNT_FRAMES + "error('oops')", "-s", "print('later')")
        self.assertEqual((run.returncode, run.stdout), (1, "2\t0\n"))
        self.assertIn("oops\nstack traceback:", run.stderr)

    def test_strict_turns_a_warning_into_an_error(self):
        code = "MOAISim.framesToTime('x') print('on')"
        lenient, strict = self.tuff("-s", code), self.tuff("--strict", "-s", code)
        self.assertEqual((lenient.returncode, lenient.stdout), (0, "on\n"))
        self.assertEqual((strict.returncode, strict.stdout), (1, ""))


class Documents(HostTest):
    def test_the_folder_is_named_after_the_game_and_made_only_when_used(self):
        self.write("quest/main.lua", "print(MOAIEnvironment.documentDirectory)")
        self.assertEqual(self.output_of("quest/"), [f"{self.folder}/data/tuff/quest"])
        self.assertFalse((self.folder / "data").exists())
        self.output_of("quest", "-s", "io.open(MOAIEnvironment.documentDirectory .. '/save', 'w'):write('x')")
        self.assertEqual((self.folder / "data/tuff/quest/save").read_text(), "x")

    def test_an_identity_names_the_folder(self):
        self.write("main.lua", "print(MOAIEnvironment.documentDirectory)")
        self.write("tuff.json", '{"identity": "org.quest"}')
        self.assertEqual(self.output_of(), [f"{self.folder}/data/tuff/org.quest"])

    def test_a_bad_project_file_is_reported_and_passed_over(self):
        self.write("quest/main.lua", "print(MOAIEnvironment.documentDirectory)")
        for text in ('{"identity": "../other"}', '{"identity": 7}', "{"):
            with self.subTest(text=text):
                self.write("quest/tuff.json", text)
                run = self.tuff("quest")
                self.assertEqual((run.returncode, run.stdout), (0, f"{self.folder}/data/tuff/quest\n"))
                self.assertIn("warning: tuff.json:1: ", run.stderr)


class Frames(HostTest):
    def test_no_frame_runs_without_a_window_or_a_count(self):
        self.assertEqual(self.output_of("--headless", "-s", COUNT_FRAMES), ["0 0"])

    def test_frames_are_drawn_only_with_a_window(self):
        self.assertEqual(self.output_of("--headless", "--frames", "3", "-s", COUNT_FRAMES), ["3 0"])
        self.assertEqual(self.output_of("--headless", "--frames", "3", "-s", OPEN + COUNT_FRAMES), ["3 3"])

    def test_the_driver_that_draws_nothing_works(self):
        lines = self.output_of("--headless", "--frames", "3", "-s", OPEN + COUNT_FRAMES, GALLIUM_NOOP="1")
        self.assertEqual(lines, ["3 3"])

    def test_the_screenshot_is_rgb_at_the_last_size_and_lands_where_the_command_was_given(self):
        self.write("game/main.lua", OPEN + GREEN + "MOAISim.openWindow('again', 33, 21)")
        self.output_of("--headless", "--frames", "1", "--screenshot", "shot.png", "game")
        shot = self.picture("shot.png")
        self.assertEqual((shot.mode, shot.size, shot.getcolors()), ("RGB", (33, 21), [(33 * 21, (0, 255, 0))]))

    def test_input_arrives_in_its_frame_and_drives_touch(self):
        self.write("events", "# A drag.\n3 mouseLeft up\n\n1 pointer 4 5\n1 mouseLeft down\n2 pointer 6 7\n"
                             "2 mouseWheel -1.5\n")
        code = """
            local device = MOAIInputMgr.device
            device.touch:setCallback(function(kind, _, x, y) print(MOAISim.getElapsedFrames(), kind, x, y) end)
            device.mouseWheel:setCallback(print)"""
        lines = self.output_of("--headless", "--frames", "3", "--touch", "--input", "events", "-s", OPEN + code)
        self.assertEqual(lines, ["0 0 4 5", "1 1 6 7", "-1.5", "2 2 6 7"])

    def test_a_phone_game_gets_a_screen_without_asking(self):
        code = "print(MOAIGfxDevice.getViewSize())" + GREEN
        lines = self.output_of("--headless", "--frames", "1", "--touch", "--screenshot", "shot.png", "-s", code)
        self.assertEqual((lines, self.picture("shot.png").getcolors()), (["320 480"], [(320 * 480, (0, 255, 0))]))


class Ending(HostTest):
    def test_os_exit_finalizes_and_keeps_the_status_the_output_and_the_screenshot(self):
        code = "MOAICoroutine.new():run(function() coroutine.yield() os.exit(7) end)"
        run = self.tuff("--headless", "--screenshot", "shot.png", "-s", OPEN + GREEN + COUNT_FRAMES + code)
        self.assertEqual((run.returncode, run.stdout), (7, "2\t1\n"))
        self.assertEqual(self.picture("shot.png").getpixel((0, 0)), (0, 255, 0))

    def test_os_exit_after_an_error_is_a_failure(self):
        self.assertEqual(self.tuff("-s", "MOAILuaRuntime.debugCall(error) os.exit(0)").returncode, 1)

    def test_an_error_at_shutdown_is_a_failure(self):
        self.assertEqual(self.tuff("-s", "MOAISim.setListener(MOAISim.EVENT_FINALIZE, error)").returncode, 1)

    def test_a_signal_ends_the_run_in_order(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # An ignored one would be inherited.
        code = "MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print('bye') end) print('up')"
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(signal=number):
                game = self.start("--headless", "-s", OPEN + code)
                game.wait_for("up")
                game.process.send_signal(number)
                game.wait_for("bye")
                self.assertEqual(game.wait(), 128 + number)

    def test_a_signal_ends_a_script_that_never_returns(self):
        game = self.start("-s", "print('up') while true do end")
        game.wait_for("up")
        game.process.terminate()
        self.assertEqual(game.wait(), 128 + signal.SIGTERM)


class Mistakes(HostTest):
    def test_version_and_help(self):
        self.assertRegex(self.output_of("--version")[0], r"^Tuff \d+\.\d+\.\d+$")
        self.assertIn("--headless", "".join(self.output_of("--help")))

    def test_bad_options(self):
        self.assert_one_line_error(self.tuff("--fast"), "--fast", status=2)
        self.assert_one_line_error(self.tuff("-s"), "-s", status=2)
        for count in ("-1", "many", "1.5", "9" * 30):
            self.assert_one_line_error(self.tuff(f"--frames={count}"), count, status=2)

    def test_missing_and_broken_games(self):
        self.write("empty/readme", "")
        self.write("broken.zip", "not an archive")
        self.assert_one_line_error(self.tuff(), "main.lua")
        for name in ("absent.lua", "absent.zip", "broken.zip", "empty"):
            self.assert_one_line_error(self.tuff("--headless", name), name)

    def test_a_bad_input_file_stops_the_run_before_any_script(self):
        self.assert_one_line_error(self.tuff("--input", "absent", "-s", "print(1)"), "absent")
        self.assert_one_line_error(self.tuff("--input", ".", "-s", "print(1)"), "cannot read")
        for line in ("x pointer 1 2", "0 pointer 1 2", "1 pointer 1", "1 pointer 1 2 3", "1 paddle up",
                     "1 mouseLeft sideways", "1 keyboard a down", "1 mouseWheel nan"):
            self.write("events", f"1 mouseLeft down\n{line}\n")
            self.assert_one_line_error(self.tuff("--input", "events", "-s", "print(1)"), "events:2: ")

    def test_no_display(self):
        self.assert_one_line_error(self.tuff("-s", OPEN), "--headless")

    def test_no_opengl_3_3(self):
        for api, name in (("desktop", "OpenGL 3.3"), ("es", "OpenGL ES 3.0")):
            run = self.tuff("--headless", "-s", OPEN, TUFF_GL=api, __EGL_VENDOR_LIBRARY_FILENAMES="")
            self.assert_one_line_error(run, name)

    def test_a_screenshot_that_cannot_be_made(self):
        shoot = ("--headless", "--frames", "1", "--screenshot")
        self.assert_one_line_error(self.tuff(*shoot, "shot.png", "-s", "local _"), "no window")
        self.assert_one_line_error(self.tuff(*shoot, "absent/shot.png", "-s", OPEN), "absent/shot.png")


if __name__ == "__main__":
    unittest.main()
