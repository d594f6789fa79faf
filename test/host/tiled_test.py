"""Our pictures of Tiled maps, beside those of Tiled's own tmxrasterizer. KEEP names a folder to leave them in."""

import gzip
import itertools
import os
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import PATIENCE, HostTest
from PIL import Image, ImageChops
from tiled_maps import (DIAGONAL, FLIPS, TURN, X, Y, chunked_layer, collection, draw_tile, element, layer, scatter,
                        sheet, tile_map)

EXAMPLES = Path("/usr/share/doc/tiled/examples")
SHOW_MAP = Path(__file__).with_name("show_map.lua")
GREY = (102, 102, 102, 255)
# Of 255. The two round differently as they blend.
ROUNDING = 3
# A picture that is turned, or lies between pixels, leaves a choice of texel along its edges.
RESAMPLED = 0.002
OFF_THE_PIXEL_GRID = {"orthogonal-outside", "sandbox", "test_hexagonal_tile_60x60x30"}
SIZE, CELLS = (9, 7), 63
STAGGERS = [{"staggeraxis": axis, "staggerindex": index} for axis in "xy" for index in ("odd", "even")]


def remove_shapes(path):
    """Leaves only those objects that show a tile, by themselves or by their template."""
    root = ElementTree.parse(path).getroot()
    for group in root.iter("objectgroup"):
        for entry in group.findall("object"):
            template = entry.get("template")
            if not entry.get("gid") and not (template and "gid=" in (path.parent / template).read_text()):
                group.remove(entry)
    ElementTree.ElementTree(root).write(path)


def crop_to_content(picture):
    return picture.crop(ImageChops.difference(picture, Image.new("RGB", picture.size, GREY[:3])).getbbox())


class TiledTest(HostTest):
    def run_tiled(self, *command):
        env = self.env | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        run = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(run.returncode, 0, run.stderr)

    def assert_matches(self, path, label, share=0.0, frames=3, options=(), cropped=False):
        """Both the file and Tiled's export of it to JSON. `share` of the pixels may differ."""
        detached = path
        if "template=" in path.read_text():  # The rasterizer cannot read templates.
            detached = path.with_name("detached.tmx")
            self.run_tiled("tiled", "--detach-templates", "--export-map", "tmx", path, detached)
        self.run_tiled("tmxrasterizer", "--no-smoothing", *options, detached, "theirs.png")
        drawn = self.picture("theirs.png").convert("RGBA")
        theirs = Image.alpha_composite(Image.new("RGBA", drawn.size, GREY), drawn).convert("RGB")
        self.assertIsNotNone(drawn.getbbox())
        self.run_tiled("tiled", "--export-map", "json", path, path.with_suffix(".tmj"))
        for file in (path, path.with_suffix(".tmj")):
            self.output_of("--headless", "--frames", str(frames), "--screenshot", "ours.png", SHOW_MAP,
                           MAP=str(file), WIDTH=str(drawn.width), HEIGHT=str(drawn.height))
            ours = self.picture("ours.png").convert("RGB")
            if cropped:
                ours, theirs = crop_to_content(ours), crop_to_content(theirs)
            self.assertEqual(ours.size, theirs.size)
            red, green, blue = ImageChops.difference(ours, theirs).split()
            wrong = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda by: 255 * (by > ROUNDING))
            found = wrong.histogram()[255] / (ours.width * ours.height)
            if keep := os.environ.get("KEEP"):
                print(f"{label}{file.suffix}: {found:.4%} differ")
                for name, picture in (("ours", ours), ("theirs", theirs), ("wrong", wrong)):
                    picture.save(Path(keep) / f"{label}-{name}.png")
            self.assertLessEqual(found, share, file.name)

    def check(self, label, text, **how):
        with self.subTest(label):
            self.write("map.tmx", text)
            self.assert_matches(self.folder / "map.tmx", label, **how)

    def test_tileds_own_examples(self):
        self.assertTrue(EXAMPLES.is_dir(), f"install Debian's tiled with its documentation, in {EXAMPLES}")
        examples = Path(shutil.copytree(EXAMPLES, self.folder / "examples"))
        for packed in examples.rglob("*.gz"):
            packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        maps = sorted(examples.rglob("*.tmx"))
        self.assertGreater(len(maps), 10)
        for path in maps:
            label = "-".join(path.relative_to(examples).with_suffix("").parts)
            with self.subTest(label):
                # The rasterizer also draws the editor's outlines of shapes, which a game must not.
                remove_shapes(path)
                self.assert_matches(path, label, share=RESAMPLED if path.stem in OFF_THE_PIXEL_GRID else 0)

    def test_every_encoding(self):
        tiles = sheet(self.folder, "a", (16, 16))
        for form in ("xml", "csv", "base64", "zlib", "gzip"):
            self.check(form, tile_map(SIZE, (16, 16), tiles, layer(SIZE, scatter(CELLS, flips=FLIPS), form)))

    def test_a_large_plain_layer_with_margins_and_spacing(self):
        tiles = sheet(self.folder, "a", (16, 12), firstgid=5, margin=3, spacing=2)
        gids = scatter(1200, [0, *range(5, 11)], (0, X, Y, X | Y))
        self.check("plain", tile_map((40, 30), (16, 12), tiles, layer((40, 30), gids)))

    def test_overlapping_tiles_of_several_tilesets_in_every_order(self):
        tilesets = (sheet(self.folder, "a", (16, 16), image={"trans": "ff00ff"}),
                    sheet(self.folder, "b", (24, 40), element("tileoffset", x=-3, y=5), firstgid=7, spacing=1),
                    collection(self.folder, {0: (10, 30), 3: (34, 8)}, firstgid=20))
        gids = scatter(CELLS, [*range(13), 20, 23], FLIPS)
        for order in ("right-down", "right-up", "left-down", "left-up"):
            self.check(order, tile_map(SIZE, (16, 16), *tilesets, layer(SIZE, gids), renderorder=order))

    def test_isometric_staggered_and_hexagonal_maps(self):
        tiles = sheet(self.folder, "a", (32, 28))
        flipped = layer(SIZE, scatter(CELLS, flips=FLIPS))
        mirrored = layer(SIZE, scatter(CELLS, flips=(0, X, Y, X | Y)))
        self.check("isometric", tile_map(SIZE, (32, 16), tiles, flipped, orientation="isometric"))
        for stagger in STAGGERS:
            name = "-".join(stagger.values())
            self.check(f"staggered-{name}",
                       tile_map(SIZE, (32, 16), tiles, flipped, orientation="staggered", **stagger))
            self.check(f"hexagonal-{name}",
                       tile_map(SIZE, (32, 28), tiles, mirrored, orientation="hexagonal", hexsidelength=14, **stagger))

    def test_turned_hexagons(self):
        gids = scatter(CELLS, flips=[flip | turn for flip in FLIPS for turn in (0, TURN)])
        self.check("turned", tile_map(SIZE, (64, 56), sheet(self.folder, "a", (64, 56)), layer(SIZE, gids),
                                      orientation="hexagonal", hexsidelength=32, **STAGGERS[0]), share=RESAMPLED)

    def test_infinite_maps(self):
        tiles = sheet(self.folder, "a", (16, 8))
        kinds = [{}, {"orientation": "isometric"}, {"orientation": "staggered", **STAGGERS[2]},
                 {"orientation": "hexagonal", "hexsidelength": 4, **STAGGERS[1]}]
        for kind, form in zip(kinds, itertools.cycle(("csv", "zlib"))):
            chunks = chunked_layer([(-16, -32), (0, -16), (16, 0)], form)
            things = element("objectgroup", element("object", id=1, gid=2, x=40, y=-16, width=16, height=8))
            orientation = kind.get("orientation", "orthogonal")
            # The rasterizer puts an infinite isometric map off the centre of its picture.
            self.check(f"infinite-{orientation}",
                       tile_map((10, 10), (16, 8), tiles, chunks, things, infinite=1, **kind),
                       cropped=orientation == "isometric")

    def test_groups_offsets_opacity_tint_and_images(self):
        draw_tile(50, 40, 1).save(self.folder / "picture.png")
        inner = element("group", layer(SIZE, scatter(CELLS, seed=2), offsetx=-9, opacity=0.5),
                        element("imagelayer", element("image", source="picture.png"), offsetx=30, offsety=20),
                        tintcolor="#80ff40", offsety=-11)
        hidden = element("group", layer(SIZE, scatter(CELLS, seed=3)), visible=0)
        self.check("groups", tile_map(SIZE, (16, 16), sheet(self.folder, "a", (16, 16)),
                                      layer(SIZE, scatter(CELLS), tintcolor="#ff8080"),
                                      element("group", inner, offsetx=4, offsety=3, opacity=0.8), hidden))

    def test_images_of_every_colour_type(self):
        for mode in ("1", "L", "LA", "P", "RGB"):
            draw_tile(50, 40, 1).convert(mode).save(self.folder / "picture.png")
            image = element("imagelayer", element("image", source="picture.png"))
            self.check(f"mode-{mode}", tile_map(SIZE, (16, 16), image))

    def test_tile_objects(self):
        objects = [element("object", id=number + 1, gid=number % 6 + 1 | flip, x=20 + number * 13, y=100 - number * 9,
                           width=16 * scale, height=12 * scale, rotation=turn)
                   for number, (flip, scale, turn) in enumerate(
                       [(0, 1, 0), (X, 2, 0), (Y, 1, 90), (X | Y, 3, 0), (0, 2, 180), (X, 1, -90), (0, 2, 0)])]
        # On an isometric map, "topdown" means the screen's top to the editor and to us, but not to the rasterizer.
        for orientation, alignment, order in (
            ("orthogonal", "unspecified", "topdown"),
            ("orthogonal", "center", "index"),
            ("orthogonal", "topright", "index"),
            ("isometric", "unspecified", "index"),
        ):
            tiles = sheet(self.folder, "a", (16, 12), element("tileoffset", x=2, y=-1), objectalignment=alignment)
            self.check(f"objects-{orientation}-{alignment}",
                       tile_map((10, 10), (32, 16), tiles, element("objectgroup", *objects, draworder=order),
                                orientation=orientation))

    def test_animated_tiles(self):
        frames = [element("frame", tileid=tile, duration=time) for tile, time in ((1, 100), (4, 200), (2, 100))]
        tiles = sheet(self.folder, "a", (16, 16), element("tile", element("animation", *frames), id=0))
        text = tile_map(SIZE, (16, 16), tiles, layer(SIZE, scatter(CELLS, (1, 6), (0, X, DIAGONAL))))
        for time in (50, 200, 350, 450):
            self.check(f"animated-{time}", text, frames=time * 60 // 1000 + 1,
                       options=("--advance-animations", str(time)))


if __name__ == "__main__":
    unittest.main()
