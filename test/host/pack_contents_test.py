"""What a pack has, and what it leaves out."""

import json
import os
import sqlite3
import unittest
import zipfile
from contextlib import closing

from harness import HostTest

# In two pieces, so that no scanner takes this file for a leak.
PRIVATE_KEY = "-----BEGIN OPENSSH PRIVATE " + "KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmU\n"
TOKEN = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
PRIVATE = {
    "main.lua.bak": ("", "a backup"),
    "art/hero.PNG.orig": ("", "a backup"),
    "main (copy).lua": ("", "a backup"),
    "main (1).lua": ("", "a backup"),
    "main - Copy (2).lua": ("", "a backup"),
    "save.json.conflict-1": ("", "a backup"),
    "log.txt.unfinished": ("", "a backup"),
    "backup-2024-05.txt": ("", "a backup"),
    "bug.replay.gz": ("", "a recording"),
    "key.properties": ("", "credentials"),
    "sign.cfg": ("storePassword = hunter22", "credentials"),
    "site.cfg": ("url = ftp://ada:hunter22@example.com/game", "credentials"),
    "art/Thumbs.db": ("", "left by a file manager"),
    ".env": ("", "hidden"),
    "signing.key": ("", "a key"),
    "release.keystore": ("", "a key"),
    "server.pem": ("", "a key"),
    "deploy": (PRIVATE_KEY, "a key"),
    "account.json": (json.dumps({"key": PRIVATE_KEY}), "a key"),
    "butler_creds": ("", "credentials"),
    "upload.sh": ("export BUTLER_API_KEY=abc\n", "credentials"),
    "notes.txt": (f"ghp_{TOKEN}", "credentials"),
    "online.yml": (f"password: {TOKEN}", "credentials"),
    "jar": ("# Netscape HTTP Cookie File\n", "credentials"),
}
PUBLIC = {
    "art/key.png": "",
    "art/token.json": '{"frames": []}',
    "authority.pem": "-----BEGIN CERTIFICATE-----\n",
    "ideas.txt": "Tuff replay ideas",
    "links.txt": "https://example.com:8080/@ada ftp://ada:$PASS@example.com ssh://git@example.com:22",
    "art/walk (1).png": "",
    "light.bake": "",
    "pem.lua": "return '-----BEGIN PRIVATE KEY-----'",
    "secret.json": '{"secret": "maps/secret_room_01.json", "password": "open sesame"}',
    "upload.mk": "BUTLER_API_KEY=$KEY",
}
WALK = """
    local function walk(folder)
      local names = {}
      for name in lfs.dir(folder) do names[#names + 1] = name end
      table.sort(names)
      for _, name in ipairs(names) do
        local path = folder .. "/" .. name
        local about = name:sub(1, 1) ~= "." and lfs.attributes(path) or {}
        print(path, about.mode, about.mode == "file" and lfs.symlinkattributes(path, "size"))
        if about.mode == "directory" then walk(path) end
      end
    end
    walk(".")
    print(lfs.attributes("absent"))
    print(pcall(lfs.dir, "absent"))
    print(lfs.mkdir("mods"))
    print(lfs.chdir("levels"), lfs.currentdir():match("[^/]*$"), lfs.attributes("ONE.txt", "mode"))"""


class Contents(HostTest):
    def setUp(self):
        super().setUp()
        self.write("g/main.lua", "MOAISim.openWindow('g', 8, 8)")

    def pack(self, **patterns):
        """Returns the report's lines, and the zip's names apart from those that every game here has."""
        self.write("g/tuff.json", json.dumps({"identity": "g", "pack": patterns}))
        report = [line.strip() for line in self.output_of("pack", "g")]
        with zipfile.ZipFile(self.folder / "g.zip") as archive:
            return report, [name for name in archive.namelist() if name not in ("main.lua", "tuff.json")]

    def test_private_files_are_left_out_and_listed(self):
        for name, text in {**{name: text for name, (text, _) in PRIVATE.items()}, **PUBLIC}.items():
            self.write(f"g/{name}", text)
        (self.folder / "g/wide.txt").write_text(PRIVATE_KEY, encoding="utf-16")
        self.output_of("--headless", "--frames", "2", "--record", "g/bug", "--trace", "g/level.json", "g")
        report, names = self.pack()
        self.assertEqual(names, sorted(PUBLIC))
        self.assertCountEqual(report[1:-1], ["bug (a recording)", "level.json (a trace)", "wide.txt (a key)",
                                             *(f"{name} ({reason})" for name, (_, reason) in PRIVATE.items())])

    def test_include_takes_only_what_it_names(self):
        for name in ["door.key", "signing.key", ".itch.toml", ".hidden.toml", ".git/a.toml", "tests/a.txt",
                     "tests/b.txt", "art/a.psd", "art/b.psd", "art/c.bak"]:
            self.write(f"g/{name}", "")
        report, names = self.pack(include=["door.key", ".itch.toml", "*.toml", "tests/a.txt", "art/*", "a.psd"],
                                  exclude=["*.psd"])
        self.assertEqual(names, [".itch.toml", "art/a.psd", "art/c.bak", "door.key", "tests/a.txt"])
        self.assertIn("tests/ (tests, apart from pack.include)", report)

    def test_patterns_have_braces_and_idle_ones_are_reported(self):
        for name in ["a.psd", "b.XCF", "c.txt", "raw/x/1.wav", "raw/y/1.wav", "raw/z/1.wav", "{1,2}.txt"]:
            self.write(f"g/{name}", "")
        report, names = self.pack(exclude=["*.{psd,x{cf,d}}", "raw/{x,y}", "raw/x/1.wav", "{1,2}.txt", "*.pds"],
                                  include=["absent"])
        self.assertEqual(names, ["c.txt", "raw/z/1.wav"])
        self.assertEqual([line for line in report if "nothing" in line],
                         ['warning: pack.exclude "*.pds" matches nothing',
                          'warning: pack.include "absent" matches nothing'])

    def test_too_many_choices_are_refused(self):
        self.write("g/tuff.json", json.dumps({"pack": {"exclude": ["{a,b}" * 40]}}))
        self.assert_one_line_error(self.tuff("pack", "g"), "tuff.json:1: a pattern's braces may make 256 choices")

    def test_links_bring_in_nothing_private(self):
        for name in ["outside/a.txt", "outside/id_rsa", "g/.env", "g/art/a.txt"]:
            self.write(name, "")
        links = {"out": "../outside", "one.txt": self.folder / "outside/a.txt", "env.txt": ".env", "same": "art",
                 "loop": ".", "broken": "absent", "shared": "../outside"}
        for name, target in links.items():
            (self.folder / "g" / name).symlink_to(target)
        os.mkfifo(self.folder / "g/pipe")
        report, names = self.pack(include=["shared"])
        self.assertEqual(names, ["art/a.txt", "same/a.txt", "shared/a.txt"])
        self.assertEqual(report[1:-1], [
            ".env (hidden)", "broken (a broken link)", "env.txt (a link to .env)",
            "loop/ (a link to a folder above it)", "one.txt (a link out of the game)", "out/ (a link out of the game)",
            "pipe (not an ordinary file)", "shared/id_rsa (a key)"])

    def test_a_game_is_not_packed_without_its_boot_script(self):
        self.write("g/main.lua", f"key = [[{PRIVATE_KEY}]]")
        self.assert_one_line_error(self.tuff("pack", "g"), "main.lua would be left out (a key)")

    def test_a_name_that_a_zip_would_change_is_refused(self):
        self.write(os.fsdecode(b"g/caf\xe9.txt"), "")
        self.assert_one_line_error(self.tuff("pack", "g"), "is not UTF-8")

    def test_a_packed_game_sees_the_same_files_and_folders(self):
        self.write("g/main.lua", WALK)
        self.write("g/levels/one.txt", "one")
        (self.folder / "g/mods/none").mkdir(parents=True)
        self.pack()
        unpacked = self.output_of("g")
        self.assertIn("./mods/none directory false", unpacked)
        self.assertIn("./levels/one.txt file 3", unpacked)
        self.assertEqual(self.output_of("g.zip"), unpacked)

    def test_lfs_changes_nothing_beside_a_pack(self):
        self.write("g/main.lua", "print(lfs.mkdir('new')) print(lfs.rmdir('mods')) print(lfs.touch('main.lua'))")
        self.write("main.lua", "")
        for folder in ("g/mods", "mods"):
            (self.folder / folder).mkdir()
        self.pack()
        self.assertEqual([line.split()[::len(line.split()) - 1] for line in self.output_of("g.zip")],
                         [["nil", "30"]] * 3)
        self.assertEqual([(self.folder / name).exists() for name in ("new", "mods")], [False, True])

    def test_a_packed_database_is_read_and_a_saved_one_written(self):
        with closing(sqlite3.connect(self.folder / "g/words.db")) as database:
            database.executescript("create table words (word); insert into words values ('tuff');")
        self.write("g/main.lua", """local sqlite = luasql.sqlite3()
            local words = sqlite:connect("words.db")
            print((words:execute("insert into words values ('lost')")), words:execute("select * from words"):fetch())
            print((sqlite:connect("new.db")))
            print(sqlite:connect(MOAIEnvironment.documentDirectory .. "/best.db"):execute("create table best (n)"))""")
        self.pack()
        self.assertEqual(self.output_of("g.zip"), ["nil tuff", "nil", "0"])
        self.assertEqual([str(path.relative_to(self.folder)) for path in sorted(self.folder.rglob("*.db"))],
                         ["data/tuff/g/best.db", "g/words.db"])

    def test_a_native_module_is_pointed_out(self):
        self.write("g/fast.so", "")
        self.assertIn("warning: fast.so cannot be loaded from a zip; name it in tuff.json, or ship it beside the zip",
                      self.pack()[0])

    def test_lfs_changes_the_disk_as_the_library_does(self):
        code = """print(lfs.mkdir('a/b')) print(lfs.mkdir('a'), lfs.mkdir('a/b')) print(lfs.rmdir('a'))
            print(lfs.rmdir('g/main.lua')) print(lfs.rmdir('a/b'), lfs.touch('absent'))
            print(lfs.touch('g/main.lua', 5, 7), lfs.attributes('g/main.lua', 'modification'))
            print(lfs.link('absent', 'link', true), lfs.symlinkattributes('link', 'mode'), (lfs.attributes('link')))"""
        self.assertEqual(self.output_of("-s", code), [
            "nil No such file or directory 2", "true true", "nil Directory not empty 39", "nil Not a directory 20",
            "true nil No such file or directory 2", "true 7", "true link nil"])


if __name__ == "__main__":
    unittest.main()
