"""What each of Gloom's folders is made by."""

from pathlib import Path
from typing import Callable

import atlas
from foley import save_sounds
from pex import Effect, save_effects
from tunes import save_tunes

from . import characters, graveyard, score, things, title

EFFECTS = {
    "burst": Effect("puff", 7, (0.35, 0.1), (35, 20), (5, 0), ("e6d2ff", "6a4a9c"), gravity=(0, 40)),
    "dash": Effect("puff", 12, (0.35, 0.1), (25, 15), (6, 0), ("c9f6ff", "4a5aa8")),
    "sparkle": Effect("spark", 40, (0.8, 0.3), (75, 45), (7, 0), ("ffffff", "4fe0cf")),
    "embers": Effect("puff", 6, (1.2, 0.4), (14, 7), (2.4, 0.5), ("ffe873", "f0602f"), (90, 40), (3, 8), (3, 2),
                     is_endless=True),
    "motes": Effect("spark", 70, (4, 1), (5, 4), (4, 0), ("d8ffb0", "5fe6ff"), gravity=(0, 2), spread=(240, 135),
                    is_endless=True),
}


def make_art(folder: Path) -> None:
    atlas.save(characters.clips() | things.clips(), folder / "sheet.json")
    title.backdrop().image.save(folder / "night.png", optimize=True)
    title.logo().image.save(folder / "logo.png", optimize=True)


MAKERS: dict[str, Callable[[Path], None]] = {
    "art": make_art,
    "effects": lambda folder: save_effects(EFFECTS, folder),
    "maps": graveyard.save_map,
    "music": lambda folder: save_tunes(score.TUNES, folder),
    "sounds": lambda folder: save_sounds(score.effects(), folder),
}
