"""Maps and atlases as people save them, broken, and past the limits."""

import base64
import json
import unittest
import zipfile
import zlib

from harness import HostTest
from PIL import Image

DESCRIBE = """
local path = os.getenv("FILE")
local loaded, problem = (path:match("json$") and MOAISpriteDeck or MOAITileMap).load(path)
if not loaded then return print(problem) end
if loaded.getIndex then return print(loaded:getIndex("été"), loaded:getFrameSize()) end
print(loaded:getLayer("été"):getGrid():getTile(2, 1), loaded:getProperties().note:gsub("\\n", "|"))
"""
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map width="2" height="1" tilewidth="8" tileheight="8">
 <properties><property name="note">one
two</property></properties>
 <tileset firstgid="1" source="../jeux de tuiles/forêt.tsx"/>
 <layer name="été" width="2" height="1">
  <data encoding="csv">
1,2
</data>
 </layer>
</map>
"""
TILESET = '<tileset tilewidth="8" tileheight="8">\n<image source="../jeux de tuiles/forêt.png"/></tileset>'
JSON_MAP = json.dumps({
    "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": [{"name": "note", "value": "one\ntwo"}],
    "tilesets": [{"firstgid": 1, "source": "../jeux de tuiles/forêt.tsx"}],
    "layers": [{"type": "tilelayer", "name": "été", "width": 2, "height": 1, "data": [1, 2]}],
}, indent=1, ensure_ascii=False)
ATLAS = """{"frames": {
  "été": {"frame": {"x": 0, "y": 0, "w": 8, "h": 6}}},
 "meta": {"image": "../jeux de tuiles/forêt.png",
  "frameTags": [{"name": "a", "from": 0, "to": 0}]}}
"""
FORMS = {
    "clean": str.encode,
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


class ContentFilesTest(HostTest):
    def setUp(self):
        super().setUp()
        self.write("game/main.lua", DESCRIBE)
        self.write("game/jeux de tuiles/forêt.tsx", TILESET)
        (self.folder / "game/maps").mkdir()
        Image.new("RGB", (16, 8)).save(self.folder / "game/jeux de tuiles/forêt.png")

    def describe(self, name, text, save=str.encode):
        (self.folder / "game/maps" / name).write_bytes(save(text))
        return "\n".join(self.output_of("--headless", "--frames", "1", "game", FILE=f"maps/{name}"))

    def assert_refused(self, name, text, message):
        with self.subTest(message):
            self.assertEqual(self.describe(name, text), message)

    def test_files_load_however_they_were_saved(self):
        for form, save in FORMS.items():
            with self.subTest(form):
                (self.folder / "game/jeux de tuiles/forêt.tsx").write_bytes(save(TILESET))
                self.assertEqual(self.describe("a.tmx", MAP, save), "2 one|two 1")
                self.assertEqual(self.describe("a.tmj", JSON_MAP, save), "2 one|two 1")
                self.assertEqual(self.describe("a.json", ATLAS, save), "1 8 6")

    def test_a_map_is_read_in_the_encoding_that_it_declares(self):
        self.write("game/maps/b.tsx", TILESET)
        plain = MAP.replace("../jeux de tuiles/forêt", "b").replace("été", "&#233;t&#233;")
        for declared, saved, word in (
            ("windows-1251", "cp1251", "Привет"),
            ("windows-1252", "cp1252", "café€"),
            ("Shift_JIS", "cp932", "地図"),
            ("ISO-8859-1", "utf-8-sig", "café"),
        ):
            text = plain.replace("UTF-8", declared).replace("two", word)
            self.assertEqual(self.describe("a.tmx", text, lambda text: text.encode(saved)), f"2 one|{word} 1")

    def test_text_that_is_not_in_its_encoding_is_refused(self):
        not_utf8 = "the text is not UTF-8; save the file as UTF-8"
        for name, text, message in (
            ("a.tmx", MAP, f"5: bad XML: {not_utf8}"),
            ("a.tmx", MAP.replace(' encoding="UTF-8"', ""), f"5: bad XML: {not_utf8}"),
            ("a.tmx", MAP.replace("UTF-8", "runes"), '1: bad XML: the encoding "runes" is unknown'),
            ("a.tmj", JSON_MAP, f"15: {not_utf8}"),
            ("a.json", ATLAS, f"2: {not_utf8}"),
        ):
            self.assertEqual(self.describe(name, text, lambda text: text.encode("latin-1")), f"maps/{name}:{message}")

    def test_half_of_a_utf16_pair_is_refused(self):
        message = self.describe("a.tmx", MAP.replace("two", "&#55357;"))
        self.assertRegex(message, r"^maps/a.tmx:\d: a character reference is not Unicode")

    def test_paths_may_have_windows_slashes(self):
        text = MAP.replace("../jeux de tuiles/", "..\\jeux de tuiles\\")
        self.assertEqual(self.describe("a.tmx", text), "2 one|two 1")
        self.assertEqual(self.describe("a.json", ATLAS.replace("/", "\\\\")), "1 8 6")

    def test_a_map_loads_from_a_zip(self):
        self.write("game/maps/a.tmx", MAP)
        with zipfile.ZipFile(self.folder / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path in (self.folder / "game").rglob("*.*"):
                archive.write(path, path.relative_to(self.folder / "game"))
        self.assertEqual(self.output_of("--headless", "--frames", "1", "game.zip", FILE="maps/a.tmx"), ["2 one|two 1"])

    def test_a_world_finds_its_maps_and_their_classes_in_a_zip(self):
        room = {"type": "class", "name": "Room", "members": [{"name": "light", "type": "int", "value": 3}]}
        with zipfile.ZipFile(self.folder / "game.zip", "w") as archive:
            archive.writestr("main.lua", 'print(MOAITileMap.load("maps/a.world"):getProperties().light)')
            archive.writestr("game.tiled-project", json.dumps({"propertyTypes": [room, {"type": "union"}]}))
            archive.writestr("maps/a.world", json.dumps({"patterns": [{"regexp": r"m(\d)_(\d)"}]}))
            archive.writestr("maps/m1_2.tmx", '<map class="Room" width="1" height="1" tilewidth="8" tileheight="8"/>')
        run = self.tuff("--headless", "--frames", "1", "game.zip")
        self.assertEqual(run.stdout, "3\n")
        self.assertIn('game.tiled-project:1: a custom type of kind "union" is not supported', run.stderr)

    def test_a_broken_map_gives_the_file_the_line_and_the_cause(self):
        for old, new, message in (
            ("1,2", "1,x", '8: a tile must be a whole number below 2^32, got "x"'),
            ("1,2", "1", "7: expected 2 tiles, got 1"),
            (" </layer>", "", "11: bad XML: Start-end tags mismatch"),
            ('tilewidth="8"', 'tilewidth="0"', '2: "tilewidth" must be a whole number from 1 to 65536, got 0'),
            ("forêt", "absent", '5: cannot read "jeux de tuiles/absent.tsx": No such file or directory'),
            ('firstgid="1"', 'firstgid="2"', "7: the tile 1 is in none of the map's tilesets"),
            ('"csv"', '"base64" compression="lz4"', '7: "compression" must be one of zlib, gzip, zstd; got "lz4"'),
            ('"csv">\n1,2', '"base64" compression="zstd">AAAAAAAAAAAA', "7: bad tile data: Unknown frame descriptor"),
            ("<map ", '<map orientation="oblique" skewx="8" skewy="8" ', "2: the skew leaves the cells no area"),
            ("../jeux de tuiles/forêt.tsx", "a.tmx", '2: expected a Tiled tileset, got "map"'),
            (MAP, "", "1: the file is empty"),
        ):
            self.assert_refused("a.tmx", MAP.replace(old, new), f"maps/a.tmx:{message}")
        self.write("game/jeux de tuiles/forêt.png", "no picture")
        self.assertRegex(self.describe("a.tmx", MAP), r'^jeux de tuiles/forêt.tsx:2: cannot read ".*forêt.png": .*PNG')

    def test_a_broken_atlas_gives_the_file_the_line_and_the_cause(self):
        for old, new, message in (
            ('"w": 8', '"w": 17', '2: the frame "été" reaches past the 16 x 8 pixels of "jeux de tuiles/forêt.png"'),
            ('"to": 0', '"to": -1', '4: "to" must be a whole number from 0 to 65535, got -1'),
            ('"image"', '"picture"', '3: "image" is missing'),
            (ATLAS, JSON_MAP, '1: "frames" is missing'),
        ):
            self.assert_refused("a.json", ATLAS.replace(old, new), f"maps/a.json:{message}")

    def test_what_is_past_a_limit_is_refused(self):
        def with_layers(layers, size=2):
            return f'<map width="{size}" height="{size}" tilewidth="8" tileheight="8">{layers}</map>'

        empty = base64.b64encode(zlib.compress(bytes(1 << 26))).decode()
        packed = '<layer width="{0}" height="{0}"><data encoding="base64" compression="zlib">{1}</data></layer>'
        for text, message in (
            (with_layers("", 5000), "5000 x 5000 cells are past the limit of 16777216"),
            (with_layers("<group>" * 100_000 + "</group>" * 100_000), "elements are nested over 64 deep"),
            ('{"layers": ' + "[" * 100_000, "values are nested over 64 deep"),
            (with_layers("<group/>" * 5000), "the map has over 4096 layers"),
            (with_layers("<point/>" * 300), "an entry has over 256 fields"),
            (with_layers(packed.format(2, empty)), "bad tile data: the result is larger than 65568 bytes"),
            (with_layers(packed.format(4096, empty) * 5, 4096), "the content needs over 512 MiB"),
        ):
            self.assert_refused("a.tmx", text, f"maps/a.tmx:1: {message}")
        self.assert_refused("a.tmx", " " * (65 << 20), "maps/a.tmx: it is over 64 MiB")


if __name__ == "__main__":
    unittest.main()
