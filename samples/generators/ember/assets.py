"""What each of Ember's folders is made by."""

from pathlib import Path
from typing import Callable

import atlas
from foley import save_sounds
from pex import save_effects
from tunes import save_tunes

from . import backdrops, characters, logo, sounds, things
from .effects import EFFECTS
from .maps import Map
from .music import TUNES
from .themes import HILLS, RUINS
from .tileset import Tileset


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


MAKERS: dict[str, Callable[[Path], None]] = {
    "art": make_art,
    "effects": lambda folder: save_effects(EFFECTS, folder),
    "maps": make_maps,
    "music": lambda folder: save_tunes(TUNES, folder),
    "sounds": lambda folder: save_sounds(sounds.effects(), folder),
}
