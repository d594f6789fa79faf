"""Games that are packed for Windows, played as their players would."""

import io
import json
import re
import shutil
import unittest
import zipfile

from PIL import Image, ImageChops, ImageStat
from Xlib import X, display

from harness import ROOT
from live import eventually
from wine_harness import WineTest

LARGEST_DOWNLOAD = 12_000_000


def differ(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second)).mean) > 15


class Releases(WineTest):
    def configure(self, **settings):
        path = self.folder / "g/tuff.json"
        earlier = json.loads(path.read_text()) if path.exists() else {}
        self.write("g/tuff.json", json.dumps(earlier | {"identity": self.identity} | settings))

    def make_small_game(self, **settings):
        self.write("g/main.lua", "io.stdout:setvbuf('no') print(MOAIEnvironment.appVersion, jit and 'luajit' or '5.1')")
        Image.new("RGB", (20, 10), "red").save(self.folder / "g/icon.png")
        self.configure(title="Quête: 2?", icon="icon.png", gameVersion="1.20.3-bêta", **settings)

    def find_window(self, title):
        return self.desktop.focus_game("--name", f"^{re.escape(title)}$")

    def test_the_platformer_is_played_by_keys_and_finds_its_save(self):
        shutil.copytree(ROOT / "samples/platformer", self.folder / "g")
        self.configure()
        self.on_linux("pack", "--standalone", "--target", "windows", "g")
        shutil.unpack_archive(self.folder / "Ember-windows.zip", self.folder / "Téléchargements")
        executable = self.folder / "Téléchargements/Ember/Ember.exe"
        save = self.user_folder / "saves/profile.save"
        report = """io.stdout:setvbuf("no")
            MOAICoroutine.spawn(function()
              for _ = 1, 30 do coroutine.yield() end
              print(require("profile").journey and "continues" or "begins")
            end)"""

        game = self.start("-s", report, executable=executable)
        self.assertEqual(game.next_line(), "begins")
        window = self.find_window("Ember")
        title = window.picture()
        self.assert_not_blank(title)

        def begin():  # The title screen takes the key once the game has loaded.
            window.do("key", "--delay", "200", "Return")
            return save.exists() and "journey" in save.read_text()

        self.assertTrue(eventually(begin, True))
        self.assertTrue(eventually(lambda: differ(window.picture(), title), True))
        window.close()
        self.assertEqual((game.wait(), game.next_line()), (0, None))

        game = self.start("-s", report, executable=executable)
        self.assertEqual(game.next_line(), "continues")
        self.find_window("Ember").close()
        self.assertEqual(game.wait(), 0)

    def test_either_system_packs_for_both_and_with_the_games_lua(self):
        for pack, lua in [(self.output_of, "5.1"), (self.on_linux, "luajit")]:
            self.make_small_game(lua=lua)
            for target, launcher in [("windows", ["wine", "Quête 2/Quête 2.exe"]), ("linux", ["Quête 2/Quête 2"])]:
                with self.subTest(lua=lua, target=target):
                    made = pack("pack", "--standalone", "--target", target, "g")
                    self.assertEqual(made, [f"Made Quête 2-{target} and Quête 2-{target}.zip"])
                    archive = self.folder / f"Quête 2-{target}.zip"
                    self.assertLess(archive.stat().st_size, LARGEST_DOWNLOAD)
                    self.run_program("unzip", "-q", archive, check=True)
                    run = self.run_program(*launcher[:-1], self.folder / launcher[-1], cwd="/")
                    self.assertEqual((run.stdout, run.stderr), (f"1.20.3-bêta\t{lua}\n", ""))
                    shutil.rmtree(self.folder / "Quête 2")

    def test_the_executable_has_the_icon_and_the_version_and_no_console(self):
        self.make_small_game()
        self.on_linux("pack", "--standalone", "--target", "windows", "g")
        executable = self.folder / "Quête 2-windows/Quête 2.exe"
        self.assertIn("(Windows GUI)", self.run_program("x86_64-w64-mingw32-objdump", "-p", executable).stdout)
        script = self.run_program("x86_64-w64-mingw32-windres", "-J", "coff", "-O", "rc", executable, check=True).stdout
        self.assertIn("FILEVERSION 1, 20, 3, 0", script)
        self.assertRegex(script, r'"ProductName", L?"Qu\S+te: 2\?"')
        self.assertRegex(script, r'"ProductVersion", L?"1\.20\.3-b')

        pictures = executable.read_bytes().split(b"\x89PNG")[1:]
        icons = [Image.open(io.BytesIO(b"\x89PNG" + picture)) for picture in pictures]
        self.assertEqual([icon.width for icon in icons], [16, 24, 32, 48, 64, 256])
        self.assertEqual([icons[-1].getpixel((0, y)) for y in (63, 64)], [(0, 0, 0, 0), (255, 0, 0, 255)])

        with zipfile.ZipFile(self.folder / "Quête 2-windows.zip") as archive:
            names = {name.removeprefix("Quête 2/runtime/") for name in archive.namelist()}
        self.assertLessEqual({"OpenAL32.dll", "libsndfile.dll", "libmpg123.dll", "libfribidi-0.dll"}, names)
        self.assertLessEqual({f"licences/{name}.txt" for name in ("LGPL-2.1", "lua5.1", "box2d", "curl", "gcc")}, names)

    def test_a_second_start_raises_the_first_and_its_window_has_the_icon(self):
        self.make_small_game(singleInstance=True, window={"width": 200, "height": 100})
        self.on_linux("pack", "--standalone", "--target", "windows", "g")
        executable = self.folder / "Quête 2-windows/Quête 2.exe"
        listen = "MOAISim.setListener(MOAISim.EVENT_FOCUS, function(has) print('focus', has) end)"
        first = self.start("-s", listen, executable=executable)
        window = self.find_window("Quête: 2?")
        connection = display.Display(self.desktop.name)
        self.addCleanup(connection.close)
        icon = connection.create_resource_object("window", window.number).get_full_property(
            connection.intern_atom("_NET_WM_ICON"), X.AnyPropertyType)
        self.assertIn(0xFFFF0000, icon.value)

        self.start("-s", "MOAISim.openWindow('other', 50, 50)")
        self.find_window("other")
        first.wait_for("focus false")
        second = self.run_program("wine", executable)
        self.assertEqual((second.returncode, second.stderr), (1, "tuff: Quête: 2? is running already\n"))
        first.wait_for("focus true")

    def test_a_game_that_cannot_start_says_why_in_a_dialog(self):
        self.make_small_game(window={"width": 200, "height": 100})
        self.on_linux("pack", "--standalone", "--target", "windows", "g")
        self.env["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        game = self.start(executable=self.folder / "Quête 2-windows/Quête 2.exe")
        self.assertIn("cannot open a window with OpenGL 3.3", game.next_line())
        dialog = self.find_window("Quête 2")
        self.assertIsNone(game.process.poll())
        dialog.close()
        self.assertEqual(game.wait(), 1)


if __name__ == "__main__":
    unittest.main()
