"""An .aseprite file is a sprite deck that looks and plays as it does in Aseprite."""

import unittest

import aseprite as ase
from harness import HostTest

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
LOAD = """
local deck, problem = MOAISpriteDeck.load("a.aseprite", os.getenv("LAYER"))
if not deck then return print(problem) end
"""
# Prints each frame's pixels as a line.
SHOW = """
local width, height = deck:getFrameSize()
MOAISim.openWindow("test", width, height)
local prop = MOAIRenderMgr.addLayer():addSprite(deck)
MOAICoroutine.spawn(function()
  for index = 1, deck:getFrameCount() do
    prop:setIndex(index)
    local image, done, pixels = MOAIImage.new(), false, {}
    MOAIRenderMgr.grabNextFrame(image, function() done = true end)
    repeat coroutine.yield() until done
    for i = 0, width * height - 1 do
      local r, g, b = image:getRGBA(i % width, math.floor(i / width))
      pixels[i + 1] = ("%02x%02x%02x"):format(r * 255 + 0.5, g * 255 + 0.5, b * 255 + 0.5)
    end
    print(table.concat(pixels, " "))
  end
end)
"""
ONE_PIXEL = ase.layer("only") + ase.cel(RED)


class AsepriteFilesTest(HostTest):
    def save(self, content, code):
        (self.folder / "a.aseprite").write_bytes(content)
        self.write("main.lua", LOAD + code)

    def run_with(self, content, code=SHOW, **env):
        self.save(content, code)
        return self.output_of("--headless", "--frames", "60", **env)

    def test_visible_layers_are_drawn_in_order(self):
        layers = ase.layer("back") + ase.layer("hidden", flags=0) + ase.layer("front", opacity=128)
        layers += ase.layer("sketch", flags=ase.VISIBLE | ase.REFERENCE)
        layers += ase.layer("closed", flags=0, group=True) + ase.layer("inner", level=1)
        cels = ase.cel(RED, RED, RED, x=-1, raw=True) + ase.cel(BLUE, BLUE, on=2, x=1)
        for unseen in (1, 3, 5):
            cels += ase.cel(*[GREEN] * 4, on=unseen)
        later = ase.linked_cel(0, z=3) + ase.cel(*[BLUE] * 4, on=2, opacity=128)
        content = ase.sprite(4, 1, layers + cels, later, [])
        self.assertEqual(
            self.run_with(content),
            ["ff0000 7f0080 000080 000000", "ff0000 ff0000 ff0000 000040", "000000 000000 000000 000000"],
        )
        self.assertEqual(self.run_with(content, LAYER="front")[0], "000000 000080 000080 000000")
        self.assertEqual(self.run_with(content, LAYER="closed")[0], "00ff00 00ff00 00ff00 00ff00")
        self.assertEqual(self.run_with(content, LAYER="absent"), ['a.aseprite: no layer is called "absent"'])
        names = self.run_with(content, "print(unpack(deck:getLayerNames()))")
        self.assertEqual(names, ["back hidden front sketch closed inner"])

    def test_layers_blend_by_their_modes(self):
        wanted = {1: "400838", 2: "c058e8", 4: "802040", 10: "0020a0", 16: "ff60ff", 17: "002000"}
        for mode, colour in wanted.items():
            chunks = ase.layer("back") + ase.layer("front", blend=mode)
            chunks += ase.cel((128, 64, 64, 255)) + ase.cel((128, 32, 224, 255), on=1)
            with self.subTest(mode):
                self.assertEqual(self.run_with(ase.sprite(1, 1, chunks)), [colour])

    def test_a_group_has_its_opacity_only_where_groups_are_composed(self):
        chunks = ase.layer("group", group=True, opacity=128) + ase.layer("a", level=1) + ase.layer("b", level=1)
        chunks += ase.cel(RED, on=1) + ase.cel(BLUE, on=2)
        self.assertEqual(self.run_with(ase.sprite(1, 1, chunks)), ["0000ff"])
        self.assertEqual(self.run_with(ase.sprite(1, 1, chunks, flags=1 | ase.COMPOSES_GROUPS)), ["000080"])

    def test_grey_and_indexed_pixels(self):
        grey = ase.layer("only") + ase.cel((64, 255), (255, 128))
        self.assertEqual(self.run_with(ase.sprite(2, 1, grey, depth=16)), ["404040 808080"])
        for flags, first in ((ase.VISIBLE, "000000"), (ase.VISIBLE | ase.BACKGROUND, "ff0000")):
            chunks = ase.palette(RED, GREEN) + ase.layer("only", flags) + ase.cel((0,), (1,))
            content = ase.sprite(2, 1, chunks, ase.palette(RED, BLUE) + ase.linked_cel(0), depth=8)
            self.assertEqual(self.run_with(content), [f"{first} 00ff00", f"{first} 0000ff"])

    def test_tiles_are_drawn_with_their_flips(self):
        chunks = ase.tileset(2, *[CLEAR] * 4, RED, GREEN, CLEAR, CLEAR) + ase.layer("map", tileset=0)
        frames = [ase.tile_cel(1 | flip) for flip in (0, ase.FLIP_X, ase.FLIP_Y, ase.FLIP_DIAGONAL)]
        self.assertEqual(
            self.run_with(ase.sprite(2, 2, chunks + frames[0], *frames[1:])),
            [
                "ff0000 00ff00 000000 000000",
                "00ff00 ff0000 000000 000000",
                "000000 000000 ff0000 00ff00",
                "ff0000 000000 00ff00 000000",
            ],
        )

    def test_wide_pixels_widen_the_sprite(self):
        self.assertEqual(self.run_with(ase.sprite(1, 1, ONE_PIXEL, pixel=(2, 1))), ["ff0000 ff0000"])

    def test_tags_are_clips_with_their_frames_durations(self):
        notes = ase.tags(("run", 0, 2, 0, 0), ("back", 1, 2, 1, 1), ("sway", 0, 2, 2, 0)) + ase.user_data("fast")
        code = """
        for _, name in ipairs(deck:getClipNames()) do
          local prop, shown = MOAIProp.new(), {}
          prop:setDeck(deck)
          local clip = prop:playClip(name)
          for time = 0.05, clip:getLength(), 0.1 do
            clip:apply(time)
            shown[#shown + 1] = prop:getIndex()
          end
          print(name, table.concat(shown), deck:getUserData(name))
        end
        print(deck:getIndex("a 1.aseprite"))
        """
        content = ase.sprite(1, 1, ONE_PIXEL + notes, [], [], durations=(100, 200, 100))
        lines = self.run_with(content, code)
        self.assertEqual(lines, ["back 322", "run 1223 fast", "sway 122322", "2"])

    def test_slices_are_rectangles_about_the_pivot(self):
        notes = ase.slice_of("feet", (0, 2, 6, 4, 2, 2, 2), pivot=True)
        notes += ase.slice_of("hit", (1, 0, 0, 2, 3), (2, 0, 0, 0, 0)) + ase.user_data("sharp")
        notes += ase.slice_of("panel", (0, 0, 0, 8, 8, 2, 2, 4, 4), center=True)
        code = """
        print(unpack(deck:getSliceNames()))
        print(deck:getSlice("feet"))
        for index = 1, 3 do print(index, deck:getSlice("hit", index)) end
        print(deck:getSlice("hit", 2 + MOAIGridSpace.TILE_X_FLIP))
        print(deck:getUserData("hit"), deck:getSliceCenter("panel"))
        """
        self.assertEqual(
            self.run_with(ase.sprite(8, 8, ONE_PIXEL + notes, [], []), code),
            ["feet hit panel", "-2 0 2 2", "1", "2 -4 5 -2 8", "3", "2 5 4 8", "sharp -2 2 2 6"],
        )

    def test_what_is_not_supported_is_named(self):
        self.save(ase.sprite(1, 1, ase.layer("only", blend=40) + ase.chunk(0x3000, b"") + ase.cel(RED)), SHOW)
        run = self.tuff("--headless", "--frames", "9")
        self.assertEqual(run.stdout, "ff0000\n")
        self.assertIn("a.aseprite: at byte 144, in frame 1: the blend mode 40 is not supported", run.stderr)
        self.assertIn("chunks of the type 0x3000 are not supported", run.stderr)

    def test_a_damaged_file_gives_the_place_and_the_cause(self):
        whole = ase.sprite(1, 1, ONE_PIXEL)
        for content, message in (
            (b"", "in the header: the file ends early"),
            (b"ASEF\0\1\0\0", "in the header: it is not an Aseprite sprite"),
            (whole[:-1], "at byte 128, in frame 1: the file ends early"),
            (whole[:-1] + b"?", "at byte 172, in frame 1: the pixels are damaged"),
            (ase.sprite(1, 1, ase.cel(RED)), "at byte 144, in frame 1: a cel is on the layer 0, which is missing"),
            (ase.sprite(1, 1, ONE_PIXEL, ase.linked_cel(7)), "in frame 2: a cel is linked to one in frame 8"),
            (ase.sprite(1, 1, ase.tileset(1, RED, flags=1)), 'the tileset "set" is in another file'),
            (ase.sprite(9000, 1, ONE_PIXEL), "a side must be of 1 to 8192 pixels, got 9000 x 1"),
            (ase.sprite(4096, 4096, *[[]] * 9), "the content needs over 512 MiB"),
        ):
            with self.subTest(message):
                self.assertRegex(self.run_with(content)[0], f"^a.aseprite: .*{message}")

    def test_it_comes_from_the_cache_of_a_packed_game(self):
        self.write("game/main.lua", "local deck = MOAIResourceMgr.get('hero.ASE')" + SHOW)
        (self.folder / "game/hero.ASE").write_bytes(ase.sprite(1, 1, ONE_PIXEL))
        self.output_of("pack", "game", "-o", "game.zip")
        self.assertEqual(self.output_of("--headless", "--frames", "9", "game.zip"), ["ff0000"])


if __name__ == "__main__":
    unittest.main()
