"""Unknown gamepads, the cursor, links, dropped files and what a game can learn of the computer."""

import os
import shutil
import struct
import unittest

from PIL import Image
from Xlib import X, display

from desktop import DesktopTest
from harness import BUILD, HostTest

PROJECT = '{"identity": "devices", "window": {"width": 200, "height": 100}}'
PAD_ECHO = """
MOAIInputMgr.setListener(MOAIInputMgr.EVENT_DEVICE_ADDED, function(pad)
  for _, name in ipairs { "a", "b", "x", "left", "leftTrigger", "leftStick" } do
    pad[name]:setCallback(function(...) print(name, ...) end)
  end
  print("added", pad.name)
end)"""
GUID = "030000000df00000efbe000002000000"
KEY, AXIS, FIRST_BUTTON, HAT_X = 1, 3, 0x120, 0x10


class InWindow(DesktopTest):
    def play(self, script, *arguments):
        self.write("game/tuff.json", PROJECT)
        self.write("game/main.lua", script)
        return self.start(*arguments, "game")

    def plug_in_joystick(self):
        (self.folder / "input").mkdir()
        os.mkfifo(self.folder / "input/event0")
        pipe = os.open(self.folder / "input/event0", os.O_RDWR)
        self.addCleanup(os.close, pipe)
        self.env.update(LD_PRELOAD=str(BUILD / "test/host/fake_joystick.so"), FAKE_INPUT=str(self.folder / "input"))
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        return lambda *event: os.write(pipe, struct.pack("llHHi", 0, 0, *event))

    def test_a_pad_without_a_mapping_works_and_is_named_once(self):
        send = self.plug_in_joystick()
        game = self.play(PAD_ECHO)
        self.assertEqual(game.next_line(), "added Odd new pad")
        for event, report in [((KEY, FIRST_BUTTON, 1), "a true"), ((AXIS, 1, -100), "leftStick 0 1"),
                              ((AXIS, 2, 100), "leftTrigger true"), ((AXIS, HAT_X, -1), "left true")]:
            send(*event)
            self.assertEqual(game.next_line(), report)
        game.kill()
        self.assertRegex(self.tuff("--frames", "9", "game").stderr, rf"\Awarning: .*Odd new pad.*{GUID}.*\n\Z")

    def test_the_games_mappings_serve_other_versions_and_the_players_win(self):
        send = self.plug_in_joystick()
        older, other_driver = GUID[:24] + "01000000", GUID[:24] + "01800000"
        self.write("game/gamecontrollerdb.txt", f"\ufeff{older.upper()},Ours,b:b0,platform:Linux,\r\n# A comment\r\n"
                                                f"{other_driver},Renumbered,a:b0,platform:Linux,\n"
                                                f"{older},Elsewhere,a:b0,platform:Windows,")
        for name, button in [("Ours", "b"), ("Mine", "x")]:
            game = self.play(PAD_ECHO)
            self.assertEqual(game.next_line(), f"added {name}")
            send(KEY, FIRST_BUTTON, 1)
            self.assertEqual(game.next_line(), f"{button} true")
            game.kill()
            self.assertEqual(self.output_of("--frames", "0", "game"), [])
            self.write("data/tuff/devices/gamecontrollerdb.txt", f"{GUID},Mine,x:b0,")

    def test_the_side_buttons_arrive(self):
        game = self.play("""for _, name in ipairs { "mouse4", "mouse5" } do
            MOAIInputMgr.bindButton(name, name):setCallback(function(down) print(name, down) end) end""")
        window = self.desktop.focus_game()
        window.point_at(10, 10)
        window.do("click", 8, "click", 9)
        self.assertEqual(game.wait_for("mouse5 false"), ["mouse4 true", "mouse4 false", "mouse5 true"])

    def test_each_dropped_file_reaches_the_listener(self):
        game = self.play("MOAISim.setListener(MOAISim.EVENT_FILE_DROP, print)")
        paths = [self.folder / "my level.tmx", self.folder / "猫.png"]
        self.desktop.focus_game().drop(*paths)
        self.assertEqual([game.next_line() for _ in paths], list(map(str, paths)))

    def test_the_cursor_takes_a_picture(self):
        (self.folder / "game").mkdir()
        Image.new("RGB", (5, 7), "red").save(self.folder / "game/arrow.png")
        game = self.play("MOAISim.setCursor('arrow.png', 2, 3) MOAIInputMgr.device.pointer:setCallback(print)")
        self.desktop.focus_game().point_at(10, 10)
        game.wait_for("10 10")
        connection = display.Display(self.desktop.name)
        self.addCleanup(connection.close)
        connection.xfixes_query_version()
        cursor = connection.xfixes_get_cursor_image(connection.screen().root)
        self.assertEqual((cursor.width, cursor.height, cursor.xhot, cursor.yhot), (5, 7, 2, 3))
        self.assertEqual(set(cursor.cursor_image), {0xFFFF0000})

    def test_a_captured_cursor_moves_without_limit_and_an_error_frees_it(self):
        game = self.play("""MOAIInputMgr.device.pointer:setCallback(function(x) if x > 3000 then print("far") end end)
            MOAIInputMgr.bindButton("c", "c"):setCallback(function(down) MOAISim.setCursorCaptured() print(down) end)
            MOAIInputMgr.bindButton("e", "e"):setCallback(function() error("planned") end)""")
        window = self.desktop.focus_game()
        window.point_at(10, 10)
        window.do("key", "c")
        game.wait_for("false")
        self.wait_until(lambda: window.do("mousemove_relative", 90, 0) == "" and not game.lines.empty())
        self.assertEqual(game.next_line(), "far")
        connection = display.Display(self.desktop.name)
        self.addCleanup(connection.close)
        window.do("key", "e")
        modes = (X.GrabModeAsync, X.GrabModeAsync, X.NONE, X.NONE, X.CurrentTime)
        self.wait_until(lambda: connection.screen().root.grab_pointer(False, 0, *modes) == X.GrabSuccess)

    def test_a_link_goes_to_the_opener_as_one_argument_but_not_from_a_replay(self):
        opened = self.folder / "opened"
        self.write("bin/xdg-open", f'#!/bin/sh\necho "$# $1$LD_LIBRARY_PATH" >> {opened}\n')
        (self.folder / "bin/xdg-open").chmod(0o755)
        self.env.update(PATH=str(self.folder / "bin"), LD_LIBRARY_PATH=str(self.folder))
        self.write("game/tuff.json", PROJECT)
        self.write("game/main.lua", """print(MOAISim.openURL('HTTPS://example.invalid/é "a"?b=$(c)&d=%20'))""")
        self.assertEqual(self.output_of("--headless", "--frames", "1", "game"), ["false"])
        self.assertEqual(self.output_of("--frames", "1", "--record", "tape", "game"), ["true"])
        self.assertEqual(self.tuff("--replay", "tape", "game").stdout, "true\n")
        self.wait_until(lambda: opened.exists() and opened.read_text())
        for url in ("file:///etc", "--help", " https://example.invalid", "javascript:1", "http:"):
            self.write("game/main.lua", f"MOAISim.openURL('{url}')")
            self.assertIn("a URL must start with", self.tuff("--frames", "1", "game").stderr)
        self.assertEqual(opened.read_text(), "1 HTTPS://example.invalid/%C3%A9%20%22a%22?b=$(c)&d=%20\n")

    def test_the_choice_of_vsync_is_kept(self):
        self.write("game/tuff.json", PROJECT)
        self.write("game/main.lua", "print(MOAISim.hasVsync()) MOAISim.setVsync(false) MOAISim.saveOptions()")
        self.assertEqual([self.output_of("--frames", "2", "game") for _ in range(2)], [["true"], ["false"]])


class Headless(HostTest):
    def test_the_language_is_a_tag(self):
        self.env.update(LANGUAGE="", LC_ALL="", LC_MESSAGES="")
        for variables, tag in [({"LANG": "pt_BR.UTF-8"}, "pt-BR"), ({"LANG": "C.UTF-8"}, "nil"),
                               ({"LANG": "en_GB", "LANGUAGE": "sv:de"}, "sv"),
                               ({"LANG": "en_GB", "LC_MESSAGES": "de_AT@euro"}, "de-AT")]:
            self.assertEqual(self.output_of("-s", "print((MOAIEnvironment.getLanguage()))", **variables), [tag])

    def test_the_computers_sizes_are_the_systems_and_make_no_folder(self):
        script = "local e = MOAIEnvironment print(e.getProcessorCount(), e.getSystemMemory(), e.getFreeDiskSpace())"
        processors, memory, disk = map(float, self.output_of("-s", script)[0].split())
        self.assertTrue(1 <= processors <= os.cpu_count())
        self.assertEqual(memory, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE"))
        self.assertAlmostEqual(disk / shutil.disk_usage(self.folder).free, 1, delta=0.2)
        self.assertFalse((self.folder / "data").exists())

    def test_a_replay_has_the_drops_and_the_language_of_its_recording(self):
        self.write("game/tuff.json", PROJECT)
        self.write("game/main.lua", """MOAISim.setListener(MOAISim.EVENT_FILE_DROP, function(path)
            print(path, io.open(path):read("*a"), MOAIEnvironment.getLanguage()) end)""")
        self.write("my level.txt", "walls")
        self.write("keys", "2 drop my level.txt  # A comment\n")
        report = f"{self.folder}/my level.txt\twalls\tfi\n"
        run = self.tuff("--headless", "--frames", "3", "--input", "keys", "--record", "tape", "game", LANGUAGE="fi")
        self.assertEqual(run.stdout, report)
        (self.folder / "my level.txt").unlink()
        run = self.tuff("--headless", "--replay", "tape", "game", LANGUAGE="de")
        self.assertEqual((run.returncode, run.stdout), (0, report))

    def test_an_input_file_may_end_its_lines_in_any_way(self):
        for end in ("\n", "\r\n", "\r"):
            (self.folder / "keys").write_bytes(end.join(["# Jump", "1 keyboard 32 down", "", "2 oops"]).encode())
            self.assert_one_line_error(self.tuff("--input", "keys", "-s", ""), "keys:4: ")


if __name__ == "__main__":
    unittest.main()
