"""Follows docs/tutorial.md: writes each of its files, runs each of its commands, and plays what it packs."""

import re
import shlex
import subprocess
import unittest

from harness import PATIENCE, ROOT, HostTest

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.M | re.S)
SPACE, RIGHT, LEFT, DOWN, UP = 32, 335, 336, 337, 338
SMALL = ["--headless", "--size", "160x90"]
PRINT_TEXTS = """
    MOAISim.setListener(MOAISim.EVENT_FINALIZE, function()
      local layers = MOAIRenderMgr.getRenderTable()
      for _, label in ipairs { layers[#layers]:getPartition():propListForRect(-160, -90, 160, 90) } do
        print(label:getString())
      end
    end)"""


def sweep_the_field():
    """Starts a round, and runs along one row after another from the top."""
    events, frame = [f"2 keyboard {SPACE} down"], 5
    for key, frames in [(UP, 35), (LEFT, 80)] + [(RIGHT, 160), (DOWN, 13), (LEFT, 160), (DOWN, 13)] * 3:
        events += [f"{frame} keyboard {key} down", f"{frame + frames} keyboard {key} up"]
        frame += frames
    return "\n".join(events)


class Tutorial(HostTest):
    def run_command(self, line):
        program, *arguments = shlex.split(line)
        if program != "build/tuff":
            subprocess.run([program, *arguments], cwd=self.folder, check=True, timeout=PATIENCE)
        elif arguments[0] in ("new", "pack", "test"):
            self.output_of(*arguments)
        else:
            self.output_of(*SMALL, "--frames", "30", "--screenshot", "shot.png", *arguments)
            self.assert_not_blank(self.picture("shot.png"))

    def texts_after(self, frames, *options):
        return set(self.output_of(*SMALL, "--frames", str(frames), *options, "glow.zip", "-s", PRINT_TEXTS))

    def test_following_it_gives_a_packed_game_that_scores_and_saves(self):
        (self.folder / "samples").symlink_to(ROOT / "samples")
        for language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
            if language == "lua":
                self.write(re.match(r"-- (\S+\.lua)\n", text)[1], text)
                continue
            self.assertEqual(language, "sh")
            for line in text.splitlines():
                self.run_command(line)
        self.assertTrue((self.folder / "glow-linux/glow").is_file())

        self.write("input.txt", sweep_the_field())
        [caught] = [text for text in self.texts_after(1220, "--input", "input.txt") if text.startswith("You caught")]
        score = int(caught.split()[-1])
        self.assertGreater(score, 0)
        self.assertEqual(self.texts_after(5), {"Glow", f"Best: {score}", "Press Space"})

    def test_a_new_game_moves_its_ball_and_keeps_its_units_in_any_window(self):
        self.output_of("new", "game")
        self.write("input.txt", f"1 keyboard {RIGHT} down")
        self.output_of(*SMALL, "--frames", "31", "--input", "input.txt", "--screenshot", "shot.png", "game")
        # Half a second at 400 units a second, in a window of a sixth the size.
        self.assertEqual(self.picture("shot.png").getpixel((80 + 200 // 6, 45)), (0xFF, 0x8A, 0x2F))


if __name__ == "__main__":
    unittest.main()
