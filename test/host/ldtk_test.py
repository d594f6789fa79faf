"""LDtk projects: their pictures beside a plain painting of their tiles in order, and their faults."""

import json
import random
import unittest
import zipfile
from pathlib import Path

from harness import HostTest
from PIL import Image, ImageChops
from tiled_maps import sheet

SHOW_MAP = Path(__file__).with_name("show_map.lua")
LOAD = 'local map, problem = MOAITileMap.load(os.getenv("FILE")) print(problem or #map:getLevels())'
ROUNDING = 3  # Of 255.
GRID, PADDING, SPACING = 16, 3, 2


def make_layer(size, tiles, offset=(0, 0), kind="AutoLayer"):
    return {"__identifier": "Tiles", "__type": kind, "__gridSize": GRID, "layerDefUid": 2, "__tilesetDefUid": 1,
            "__cWid": -(-size[0] // GRID), "__cHei": -(-size[1] // GRID),
            "__pxTotalOffsetX": offset[0], "__pxTotalOffsetY": offset[1],
            "autoLayerTiles" if kind == "AutoLayer" else "gridTiles": tiles}


def make_project(size, layers, **level):
    tileset = {"uid": 1, "identifier": "Sheet", "relPath": "a.png", "pxWid": 58, "pxHei": 40, "tileGridSize": GRID,
               "padding": PADDING, "spacing": SPACING}
    level = {"identifier": "A", "pxWid": size[0], "pxHei": size[1], "__bgColor": "#204060", **level}
    return {"jsonVersion": "1.5.3", "defs": {"tilesets": [tileset], "layers": [{"uid": 2}]},
            "levels": [level | {"layerInstances": layers}]}


def scatter_tiles(size, count, nudges=(0,), alphas=(1,)):
    chance = random.Random(count)
    return [{"t": chance.randrange(6), "f": chance.randrange(4), "a": chance.choice(alphas),
             "px": [chance.randrange(0, side, GRID) + chance.choice(nudges) for side in size]} for _ in range(count)]


def paint_tiles(picture, layer, source):
    for tile in layer.get("autoLayerTiles") or layer["gridTiles"]:
        left, top = (PADDING + place * (GRID + SPACING) for place in (tile["t"] % 3, tile["t"] // 3))
        piece = source.crop((left, top, left + GRID, top + GRID))
        for bit, flip in ((1, Image.FLIP_LEFT_RIGHT), (2, Image.FLIP_TOP_BOTTOM)):
            piece = piece.transpose(flip) if tile["f"] & bit else piece
        mask = piece.getchannel("A").point([round(value * tile["a"]) for value in range(256)])
        place = (tile["px"][0] + layer["__pxTotalOffsetX"], tile["px"][1] + layer["__pxTotalOffsetY"])
        picture.paste(piece, place, mask)


class LdtkTest(HostTest):
    def setUp(self):
        super().setUp()
        sheet(self.folder, "a", (GRID, GRID), margin=PADDING, spacing=SPACING)
        self.source = self.picture("a.png").convert("RGBA")

    def assert_shows(self, project, expected):
        """The window is larger than the level, so it shows what reaches past the level's edges too."""
        self.write("a.ldtk", json.dumps(project))
        whole = Image.new("RGB", (expected.width + 40, expected.height + 40), (102, 102, 102))
        whole.paste(expected)
        self.output_of("--headless", "--frames", "3", "--screenshot", "ours.png", SHOW_MAP,
                       MAP=str(self.folder / "a.ldtk"), WIDTH=str(whole.width), HEIGHT=str(whole.height))
        difference = ImageChops.difference(self.picture("ours.png").convert("RGB"), whole)
        self.assertLessEqual(max(most for _, most in difference.getextrema()), ROUNDING)

    def test_stacked_flipped_translucent_and_displaced_tiles(self):
        for label, size, how, offset, kind in (
            ("stacks", (160, 96), {}, (0, 0), "Tiles"),
            ("a large grid", (640, 480), {}, (0, 0), "AutoLayer"),
            ("part of a cell", (150, 90), {}, (0, 0), "Tiles"),
            ("an offset", (160, 96), {}, (5, 9), "Tiles"),
            ("any pixel", (160, 96), {"nudges": (0, 0, 0, -20, 3, 8), "alphas": (1, 1, 0.5)}, (0, 0), "AutoLayer"),
        ):
            with self.subTest(label):
                tiles = scatter_tiles(size, size[0] * size[1] // 150, **how)
                layers = [make_layer(size, tiles[:9]), make_layer(size, tiles[9:], offset, kind)]
                expected = Image.new("RGB", size, "#204060")
                for layer in reversed(layers):
                    paint_tiles(expected, layer, self.source)
                self.assert_shows(make_project(size, layers), expected)

    def test_a_background_is_cropped_and_scaled_or_repeated(self):
        expected = Image.new("RGB", (100, 70), "#204060")
        part = self.source.crop((4, 2, 44, 22)).resize((80, 60), Image.NEAREST)
        expected.paste(part, (10, 6), part)
        place = {"cropRect": [4, 2, 40, 20], "scale": [2, 3], "topLeftPx": [10, 6]}
        self.assert_shows(make_project(expected.size, [], bgRelPath="a.png", **{"__bgPos": place}), expected)

        expected = Image.new("RGB", (100, 70), "#204060")
        for corner in ((42, 0), (-16, 0), (42, 40), (-16, 40)):
            expected.paste(self.source, corner, self.source)
        place = {"cropRect": [0, 0, 58, 40], "scale": [1, 1], "topLeftPx": [42, 0]}
        self.assert_shows(make_project(expected.size, [], bgRelPath="a.png", bgPos="Repeat", bgPivotX=1,
                                       **{"__bgPos": place}), expected)

    def test_a_broken_project_gives_the_file_the_line_and_the_cause(self):
        text = json.dumps(make_project((16, 16), [make_layer((16, 16), [{"t": 0, "px": [0, 0]}])]))
        text = text.replace('"levels"', '\n"levels"').replace('"autoLayerTiles"', '\n"autoLayerTiles"')
        for old, new, message in (
            ('"1.5.3"', '"0.6.2"', "1: LDtk 0.6.2 is not supported; save the project in 0.8 or later"),
            ('"px": [0, 0]', '"px": [0]', '3: "px" must have 2 numbers within 1000000000'),
            ('"layerDefUid": 2', '"layerDefUid": 9', '2: "layerDefUid" is 9, which the project does not define'),
            ('"a.png"', '"b.png"', '2: cannot read "b.png": No such file or directory'),
            ('"AutoLayer"', '"IntGrid", "intGridCsv": [1, 1]', "2: expected 1 tiles, got more"),
            ('"layerInstances"', '"externalRelPath": "a/A.ldtkl", "x"',
             '2: cannot read "a/A.ldtkl": No such file or directory'),
            ('"__cWid": 1, "__cHei": 1', '"__cWid": 5000, "__cHei": 5000',
             "2: 5000 x 5000 cells are past the limit of 16777216"),
            (text, '{"layerInstances": []}',
             "1: this is one level of an LDtk project; load the project, with the level's name"),
        ):
            with self.subTest(message):
                self.write("a.ldtk", text.replace(old, new))
                self.write("main.lua", LOAD)
                self.assertEqual(self.output_of("--headless", "--frames", "1", FILE="a.ldtk"), [f"a.ldtk:{message}"])

    def test_versions_are_compared_as_numbers(self):
        self.write("main.lua", LOAD)
        for version, loads in (("0.7.2", False), ("0.8.0", True), ("0.10.0", True), ("1.0.0", True)):
            with self.subTest(version):
                self.write("a.ldtk", json.dumps(make_project((16, 16), []) | {"jsonVersion": version}))
                self.assertEqual(self.output_of("--headless", "--frames", "1", FILE="a.ldtk") == ["1"], loads)

    def test_ldtks_own_icons_are_named_and_left_out(self):
        text = json.dumps(make_project((16, 16), [make_layer((16, 16), [{"t": 0, "px": [0, 0]}])]))
        self.write("a.ldtk", text.replace('"relPath": "a.png"', '"embedAtlas": "LdtkIcons"'))
        self.write("main.lua", LOAD)
        run = self.tuff("--headless", "--frames", "1", FILE="a.ldtk")
        self.assertEqual(run.stdout, "1\n")
        self.assertIn('a.ldtk:1: the tileset "Sheet" is built into LDtk, so its tiles draw nothing', run.stderr)

    def test_a_project_with_level_files_loads_from_a_zip(self):
        project = make_project((16, 16), [make_layer((16, 16), [{"t": 0, "px": [0, 0]}])])
        level = project["levels"][0]
        project["levels"] = [level | {"layerInstances": None, "externalRelPath": "a/A.ldtkl"}] * 2
        with zipfile.ZipFile(self.folder / "game.zip", "w") as archive:
            archive.writestr("main.lua", LOAD)
            archive.writestr("maps/a.ldtk", json.dumps(project))
            archive.writestr("maps/a/A.ldtkl", json.dumps(level))
            archive.write(self.folder / "a.png", "maps/a.png")
        self.assertEqual(self.output_of("--headless", "--frames", "1", "game.zip", FILE="maps/a.ldtk"), ["2"])


if __name__ == "__main__":
    unittest.main()
