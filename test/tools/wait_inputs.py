"""Makes the files that the tasks of bench/waits load, and the game that the commands work on."""

import json
import math
import random
import shutil
import wave
import zipfile
from pathlib import Path

from PIL import Image, ImageFilter
from workloads import BENCH, FONT

PLATFORMER = BENCH.parents[1] / "samples" / "platformer"


def copy_as(source: Path, folder: Path, pattern: str, count: int) -> None:
    for number in range(1, count + 1):
        shutil.copyfile(source, folder / pattern.format(number))


def write_pictures(folder: Path, scale: int, chance: random.Random) -> None:
    """Smooth blots with flat areas between, which compress about as drawn art does."""
    blots = Image.frombytes("RGBA", (64, 64), chance.randbytes(64 * 64 * 4)).resize((1024, 1024), Image.BICUBIC)
    picture = blots.point(lambda value: value & 0xF0).filter(ImageFilter.SMOOTH)
    picture.save(folder / "large.png")
    picture.convert("RGB").save(folder / "large.jpg", quality=90)
    picture.crop((0, 0, 32, 32)).save(folder / "small.png")
    copy_as(folder / "large.png", folder, "large{}.png", 2 * scale)
    copy_as(folder / "large.jpg", folder, "large{}.jpg", 2 * scale)
    copy_as(folder / "small.png", folder, "small{}.png", 200 * scale)


def write_sounds(folder: Path, scale: int, chance: random.Random) -> None:
    with wave.open(str(folder / "effect.wav"), "wb") as sound:
        sound.setparams((2, 2, 44100, 0, "NONE", ""))
        sound.writeframes(chance.randbytes(4 * 44100))
    copy_as(folder / "effect.wav", folder, "effect{}.wav", 20 * scale)
    copy_as(PLATFORMER / "sounds" / "beacon.ogg", folder, "effect{}.ogg", 20 * scale)
    copy_as(PLATFORMER / "music" / "hills.ogg", folder, "music{}.ogg", 2 * scale)


def write_scripts(folder: Path, scale: int) -> None:
    body = "".join(f"function M.step{i}(self, dt)\n  self.x = self.x + {i} * dt\nend\n" for i in range(50))
    with zipfile.ZipFile(folder / "modules.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(1, 100 * scale + 1):
            script = folder / f"module{number}.lua"
            script.write_text(f"local M = {{}}\n{body}return M\n")
            archive.write(script, script.name)


def write_map(folder: Path, scale: int, chance: random.Random) -> None:
    """Half of the cells, at random, are solid."""
    side = round(100 * math.sqrt(scale))
    layers = [",".join(str(max(0, chance.randint(-15, 16))) for _ in range(side * side)) for _ in range(3)]
    size = f'width="{side}" height="{side}"'
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'
        + "".join(f'<layer name="{number}" {size}><data encoding="csv">{cells}</data></layer>'
                  for number, cells in enumerate(layers, 1)) + "</map>")
    tables = ",".join(f"{{{cells}}}" for cells in layers)
    (folder / "map.lua").write_text(f"return {{ width = {side}, layers = {{{tables}}} }}")


def write_data(folder: Path, scale: int) -> None:
    records = [{"name": f"goblin {i}", "health": i % 97, "awake": i % 3 == 0, "at": [i / 4, i / 7]}
               for i in range(5000 * scale)]
    (folder / "records.json").write_text(json.dumps(records))
    frames = {f"frame {i}": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "rotated": False, "duration": 100}
              for i in range(500 * scale)}
    (folder / "atlas.json").write_text(json.dumps({"frames": frames, "meta": {"image": "tiles.png"}}, indent=1))


def write_inputs(folder: Path, scale: int) -> None:
    shutil.copytree(BENCH / "waits", folder)
    shutil.copyfile(BENCH / "tiles.png", folder / "tiles.png")
    shutil.copyfile(FONT, folder / "font.ttf")
    chance = random.Random(1)
    write_pictures(folder, scale, chance)
    write_sounds(folder, scale, chance)
    write_scripts(folder, scale)
    write_map(folder, scale, chance)
    write_data(folder, scale)


def write_game(folder: Path, inputs: Path, scale: int) -> None:
    """A game of the inputs' scripts, pictures and sounds, with test cases. LOVE can start it too."""
    (folder / "tests").mkdir(parents=True)
    for pattern in ("module*.lua", "*.png", "*.ogg"):
        for file in inputs.glob(pattern):
            shutil.copyfile(file, folder / file.name)
    (folder / "main.lua").write_text(f"""
        for i = 1, {100 * scale} do require("module" .. i) end
        if love then love.draw = love.event.quit else MOAISim.openWindow("game", 800, 600) end
    """)
    cases = (f'MOAITest.case("case {i}", function(t) t:step(60) end)\n' for i in range(4))
    (folder / "tests" / "cases.lua").write_text("".join(cases))
