"""From `tuff new` to a zip and a standalone folder."""

import os
import re
import subprocess
import unittest
import zipfile

from harness import PATIENCE, HostTest

C_LIBRARY_OR_DRIVER = re.compile(r"ld-linux|lib(c|m|dl|pthread|rt|resolv|stdc\+\+|gcc_s)\.so|lib(EGL|GL|X|xcb)")


class NewProject(HostTest):
    def test_it_runs_strictly_and_has_stubs(self):
        name = 'Été "2"'
        self.output_of("new", name)
        check = "print(MOAIEnvironment.documentDirectory:match('[^/]*$'), (pcall(MOAIProp.new().setDeck, 7)))"
        lines = self.output_of("--headless", "--frames", "5", "--screenshot", "shot.png", name, "-s", check)
        self.assertRegex(lines[0], r"\AÉté 2-[0-9a-f]{8} false\Z")  # Windows forbids the quotes.
        self.assert_not_blank(self.picture("shot.png"))
        self.assertIn("---@class MOAIProp", (self.folder / name / ".stubs/MOAIProp.lua").read_text())
        self.assertIn(".stubs", (self.folder / name / ".luarc.json").read_text())

    def test_it_overwrites_nothing(self):
        self.write("game/main.lua", "mine")
        self.assert_one_line_error(self.tuff("new", "game"), "not an empty folder")
        self.assertEqual([path.read_text() for path in (self.folder / "game").iterdir()], ["mine"])


class Pack(HostTest):
    def setUp(self):
        super().setUp()
        self.write("my game/main.lua", "print(io.open('données/été.txt'):read(), MOAIEnvironment.documentDirectory)")
        self.write("my game/données/été.txt", "packed")
        self.write("my game/tuff.json", '{"pack": {"exclude": ["*.psd", "notes"]}}')
        self.report = [f"packed {self.folder}/data/tuff/my game"]

    def test_the_zip_runs_and_has_only_the_game(self):
        for name in [".git/config", "tests/a.lua", "art/a.psd", "notes/deep/a.txt", "main.lua~"]:
            self.write(f"my game/{name}", "left out")
        self.output_of("pack", "my game", "-o", "my game/earlier.zip")
        self.output_of("pack", "my game")
        with zipfile.ZipFile(self.folder / "my game.zip") as archive:
            self.assertEqual(archive.namelist(), ["art/", "données/été.txt", "main.lua", "tuff.json"])
        self.assertEqual(self.output_of("my game.zip"), self.report)

    def test_the_same_files_give_the_same_bytes(self):
        self.output_of("pack", "my game", "-o", "first.zip", TZ="UTC")
        os.utime(self.folder / "my game/main.lua", (1e9, 1e9))
        os.chmod(self.folder / "my game/main.lua", 0o700)
        self.output_of("pack", "my game", "-o", "second.zip", TZ="JST-9")
        self.assertEqual((self.folder / "first.zip").read_bytes(), (self.folder / "second.zip").read_bytes())

    def test_every_fault_is_listed_and_the_old_zip_stays(self):
        self.output_of("pack", "my game")
        good = (self.folder / "my game.zip").read_bytes()
        self.write("my game/a.lua", "\nlocal = 1")
        self.write("my game/lib/b.lua", "if")
        self.write("my game/tuff.json", '{"boot": "start.lua", "strict": 1}')
        run = self.tuff("pack", "my game")
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stderr, r"tuff.json:1: .*\na.lua:2: .*\nlib/b.lua:1: .*\nthe boot script start.lua")
        self.assertEqual((self.folder / "my game.zip").read_bytes(), good)

    def test_it_replaces_nothing_but_its_own_output(self):
        self.assert_one_line_error(self.tuff("pack", "my game", "-o", "my game/main.lua"), "must end in .zip")
        self.assert_one_line_error(self.tuff("pack", "my game", "--standalone", "-o", "my game"), "not a folder that")
        self.assertEqual(self.output_of("my game"), self.report)

    def test_files_that_would_be_one_in_the_archive_are_refused(self):
        self.write("my game/Art/a.txt", "upper")
        self.write("my game/art/a.txt", "lower")
        self.assert_one_line_error(self.tuff("pack", "my game"), "would be one file")

    def test_a_standalone_folder_that_holds_the_game_is_not_replaced(self):
        self.write("out/.tuff-standalone", "")
        self.write("out/source/main.lua", "print(1)")
        self.assert_one_line_error(self.tuff("pack", "--standalone", "out/source", "-o", "out"), "the game is in it")
        self.assertTrue((self.folder / "out/source/main.lua").exists())

    def test_a_standalone_folder_needs_only_the_c_library_and_a_graphics_driver(self):
        self.write("my game/scores.lua", "return MOAIHttpTask.new()")
        self.write("my game/notes.luac", "luasql")
        for _ in range(2):
            self.output_of("pack", "my game", "--standalone")
        moved = (self.folder / "my game-linux").rename(self.folder / "else where")
        run = subprocess.run([moved / "my game"], cwd="/", env=self.env, capture_output=True, text=True,
                             timeout=PATIENCE)
        self.assertEqual((run.stdout.replace("\t", " ").splitlines(), run.stderr), (self.report, ""))

        runtime = moved / "runtime"
        self.assertTrue((runtime / "lua/luasql/sqlite3.so").is_file())
        for program in [runtime / "tuff", *runtime.glob("lua/**/*.so"), runtime / "spare/libcurl.so.4"]:
            listing = subprocess.run(["ldd", program], env={"LD_LIBRARY_PATH": f"{runtime}/lib:{runtime}/spare"},
                                     capture_output=True, text=True, check=True).stdout
            outside = [line for line in listing.splitlines() if "=>" in line and str(runtime) not in line]
            self.assertEqual([line for line in outside if not C_LIBRARY_OR_DRIVER.search(line)], [], program)


if __name__ == "__main__":
    unittest.main()
