"""Zip files as other systems' tools write them."""

import stat
import unittest
import zipfile

from harness import HostTest


class Archives(HostTest):
    def read(self, names, files, links=None):
        with zipfile.ZipFile(self.folder / "pack.zip", "w") as archive:
            for name, target in (links or {}).items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(entry, target)
            for name, text in files.items():
                archive.writestr(name, text)
        reads = "".join(f"file = io.open('pack/{name}') print(file and file:read('*a'))\n" for name in names)
        self.write("main.lua", "MOAIFileSystem.mountVirtualDirectory('pack', 'pack.zip')\n" + reads)
        run = self.tuff("--headless", "--frames", "1")
        return run.stdout.splitlines(), run.stderr

    def test_an_accent_matches_whether_or_not_it_is_a_character_of_its_own(self):
        files = {"cafe\u0301/a.txt": "apart", "th\u00e9.txt": "joined"}
        names = ["caf\u00e9/a.txt", "THE\u0301.txt", "cafe/a.txt"]
        self.assertEqual(self.read(names, files), (["apart", "joined", "nil"], ""))

    def test_a_symbolic_link_reads_as_its_target(self):
        links = {"chain": "art/same", "art/same": "hero", "levels/art": "../art"}
        names = ["art/same", "chain", "levels/art/hero", "levels/art/same"]
        self.assertEqual(self.read(names, {"art/hero": "Ada"}, links), (["Ada"] * 4, ""))

    def test_a_link_that_leads_outside_or_in_a_circle_is_left_out_and_named(self):
        self.write("secret", "hidden")
        links = {"up": "../secret", "root": str(self.folder / "secret"), "a": "b", "b": "a", "art/loop": "../art"}
        lines, log = self.read([*links, "art/loop/hero", "art/hero"], {"art/hero": "Ada"}, links)
        self.assertEqual(lines, ["nil"] * 6 + ["Ada"])
        self.assertRegex(log, "pack.zip.*left out 5 .*symbolic links")


if __name__ == "__main__":
    unittest.main()
