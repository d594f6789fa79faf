"""Makes the game's art, effects, maps and sound. Needs Pillow and oggenc; on Debian, run it with /usr/bin/python3."""

import argparse
from pathlib import Path

import atlas
import backdrops
import characters
import effects
import logo
import music
import sounds
import things
from maps import Map
from themes import HILLS, RUINS
from tileset import Tileset

GAME = Path(__file__).resolve().parent.parent


def make_art(folder: Path) -> None:
    sheets = {"fox": characters.hero(), "things": things.clips() | characters.creatures(), "logo": logo.clips()}
    for name, clips in sheets.items():
        atlas.save(clips, folder / f"{name}.json")


def make_maps(folder: Path) -> None:
    for theme, names, weather in (HILLS, ("title", "hills"), "leaves"), (RUINS, ("ruins",), "motes"):
        tileset, layers = Tileset(theme), backdrops.layers(theme)
        tileset.save(folder)
        for name, _, picture in layers:
            picture.image.save(folder / f"{theme.name}-{name}.png", optimize=True)
        for name in names:
            Map(name, tileset, {"music": f"music/{name}.ogg", "weather": f"effects/{weather}.pex"}).save(
                folder, [(layer, parallax, picture.width, picture.height) for layer, parallax, picture in layers])


MAKERS = {"art": make_art, "effects": effects.save_all, "maps": make_maps, "music": music.save_all,
          "sounds": sounds.save_all}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MAKERS, default=MAKERS, help="the folders to make")
    for name in parser.parse_args().only:
        (GAME / name).mkdir(exist_ok=True)
        MAKERS[name](GAME / name)


if __name__ == "__main__":
    main()
