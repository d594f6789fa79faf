"""The plug-ins and native modules that a tuff.json names: played, tested, developed and packed."""

import json
import os
import re
import shutil
import subprocess
import unittest
import zipfile

from harness import BUILD, SANITIZED
from live import LiveTest

BUILT = BUILD / "test/host"
MAIN = 'print(Ball.new(2).weight, require("checksum") ~= nil)'


class GameCode(LiveTest):
    def install(self, library, name, game="g"):
        (self.folder / game / "native/linux").mkdir(parents=True, exist_ok=True)
        self.replace(f"{game}/native/linux/{name}", library.read_bytes())

    def configure(self, **settings):
        self.write("g/tuff.json", json.dumps({"identity": "g"} | settings))

    def make_game(self):
        self.configure(plugins=["balls"], nativeModules=["checksum"])
        self.write("g/main.lua", MAIN)
        self.install(BUILT / "libeveryday_plugin.so", "balls.so")
        self.install(BUILD / "samples/extending/checksum.so", "checksum.so")

    def assert_fails(self, arguments, message):
        run = self.tuff(*arguments)
        self.assertEqual(run.returncode, 1)
        self.assertIn(message, run.stderr)


class Playing(GameCode):
    def test_a_folder_its_script_and_its_tests_have_the_code(self):
        self.make_game()
        self.write("g/tests/ball.lua", "MOAITest.case('it is there', function() assert(Ball and GRAVITY == 10) end)")
        self.assertEqual(self.output_of("g"), ["20 true"])
        self.assertEqual(self.output_of("g/main.lua"), ["20 true"])
        self.assertIn("1 passed", self.output_of("test", "g")[-1])
        self.assertFalse((self.folder / "data/tuff/.native").exists())

    def test_the_stubs_are_those_of_the_project_here(self):
        self.make_game()
        subprocess.run([self.executable, "--stubs", ".stubs"], cwd=self.folder / "g", env=self.env, check=True)
        self.assertIn("---@class Ball", (self.folder / "g/.stubs/Ball.lua").read_text())

    def test_a_module_may_be_in_a_package(self):
        self.configure(nativeModules=["v1.2-checksum"])
        self.write("g/main.lua", 'print(type(require("v1.2-checksum")))')
        (self.folder / "g/native/linux/v1").mkdir(parents=True)
        self.install(BUILD / "samples/extending/checksum.so", "v1/2-checksum.so")
        self.assertEqual(self.output_of("g"), ["table"])

    def test_what_is_missing_or_wrong_is_named_and_no_script_runs(self):
        self.make_game()
        for settings, message in [
            ({"plugins": ["bells"]},
             'names the plug-in "bells", but native/linux/bells.so is missing; build it for linux'),
            ({"plugins": ["checksum"]}, "native/linux/checksum.so is not a plug-in"),
            ({"nativeModules": ["balls"]}, "native/linux/balls.so has no luaopen_balls"),
        ]:
            with self.subTest(settings=settings):
                self.configure(**settings)
                run = self.tuff("--headless", "g")
                self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (1, "", 1))
                self.assertIn(message, run.stderr)

    def test_a_path_in_place_of_a_name_is_explained(self):
        self.write("g/main.lua", "")
        for name in ("build/game.so", "game.dll", "../game", ""):
            self.configure(plugins=[name])
            self.assertIn('plugins takes names such as "game"', self.tuff("g").stderr)


class Packing(GameCode):
    def test_a_zip_plays_from_a_copy_that_is_mended_and_in_time_removed(self):
        self.make_game()
        self.assertIn("warning: native/windows is empty, so the zip will not play there", self.output_of("pack", "g"))
        self.assertEqual(self.output_of("g.zip"), ["20 true"])
        (copy,) = (self.folder / "data/tuff/.native").iterdir()
        (copy / "balls.so").write_text("damaged")
        stale = shutil.copytree(copy, copy.with_name("stale"))
        os.utime(stale / ".last-use", (0, 0))
        self.assertEqual(self.output_of("g.zip"), ["20 true"])
        self.assertEqual(list(copy.parent.iterdir()), [copy])

    def test_sources_builds_and_the_web_player_stay_out(self):
        self.make_game()
        for name in ("CMakeLists.txt", "src/Ball.cpp", "src/Ball.h", "out/CMakeCache.txt", "out/x.o",
                     "native/web/tuff.wasm"):
            self.write(f"g/{name}", "x")
        self.assertLessEqual({"  out/ (a build)", "  src/Ball.cpp (C++ source)"}, set(self.output_of("pack", "g")))
        with zipfile.ZipFile(self.folder / "g.zip") as archive:
            files = {name for name in archive.namelist() if not name.endswith("/")}
        self.assertEqual(files, {"main.lua", "tuff.json", "native/linux/balls.so", "native/linux/checksum.so"})

    @unittest.skipIf(SANITIZED, "that player needs the sanitizer's own libraries")
    def test_a_standalone_game_has_the_files_beside_its_engine(self):
        self.make_game()
        self.output_of("pack", "--standalone", "g")
        shutil.rmtree(self.folder / "g")
        self.executable = self.folder / "g-linux/g"
        self.assertEqual(self.output_of(), ["20 true"])
        self.assertTrue((self.folder / "g-linux/runtime/native/balls.so").is_file())
        self.assertFalse((self.folder / "data/tuff/.native").exists())
        with zipfile.ZipFile(self.folder / "g-linux/g.zip") as archive:
            self.assertEqual([name for name in archive.namelist() if name.endswith(".so")], [])

    def test_code_that_is_missing_or_for_other_headers_stops_the_pack(self):
        self.make_game()
        plugin = self.folder / "g/native/linux/balls.so"
        plugin.write_bytes(re.sub(rb"\(headers .", b"(headers x", plugin.read_bytes()))
        self.assert_fails(["pack", "g"], "native/linux/balls.so was built for Tuff 0.1.0 (headers x")
        shutil.rmtree(self.folder / "g/native")
        self.assert_fails(["pack", "g"],
                          'native/linux/balls.so is missing or excluded; build the plug-in "balls" for linux')
        self.assertFalse((self.folder / "g.zip").exists())


class Developing(GameCode):
    SCRIPT = """
        local edited = Edited.new()
        if edited.setLoc then edited:setLoc(1, 2, 3) else edited:start() end
        print("edition " .. edited.edition .. ", start " .. STARTS)
    """

    def rebuild(self, edition, path):
        self.replace(path, (BUILT / f"libedition{edition}.so").read_bytes())

    def follow_rebuilds(self, path):
        self.wait_for_line("^edition 1, start 1$")
        for edition in (2, 1):
            self.rebuild(edition, path)
            self.wait_for_line(f"^edition {edition}, start 1$")
            self.assertEqual([line for line in self.passed if "warning" in line or "error" in line], [])
        self.replace(path, "half a library")
        self.wait_for_line("is not a plug-in")
        self.rebuild(2, path)
        self.wait_for_line("^edition 2, start 1$")

    def test_a_rebuilt_plugin_restarts_the_game_with_the_new_code(self):
        self.configure(plugins=["game"])
        self.install(BUILT / "libedition1.so", "game.so")
        self.develop("g", files={"g/main.lua": self.SCRIPT})
        self.follow_rebuilds("g/native/linux/game.so")

    def test_so_does_one_on_the_command_line(self):
        self.rebuild(1, "libgame.so")
        self.develop("--plugin", "libgame.so", "main.lua", files={"main.lua": self.SCRIPT})
        self.follow_rebuilds("libgame.so")

    def test_a_library_that_cannot_be_loaded_again_says_so(self):
        self.configure(plugins=["game"])
        self.install(BUILT / "libedition1.so", "game.so")
        self.replace("g/native/linux/libneeded.so.1", "one")
        self.develop("g", files={"g/main.lua": self.SCRIPT})
        self.replace("g/native/linux/libneeded.so.1", "another")
        self.wait_for_line("libneeded.so.1 has changed, and only a new run of tuff can load it")

    def test_a_game_waits_for_its_first_build(self):
        self.configure(plugins=["game"])
        self.develop("g", files={"g/main.lua": self.SCRIPT})
        self.wait_for_line("game.so is missing")
        self.install(BUILT / "libedition2.so", "game.so")
        self.wait_for_line("^edition 2, start 1$")


if __name__ == "__main__":
    unittest.main()
