"""Makes a sample's art, effects, maps and sound. Needs Pillow and oggenc; on Debian, run it with /usr/bin/python3."""

import argparse
from pathlib import Path

import ember.assets
import gloom.assets

SAMPLES = Path(__file__).resolve().parent.parent
GAMES = {"platformer": ember.assets.MAKERS, "gloom": gloom.assets.MAKERS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--only", nargs="+", choices=GAMES["gloom"], help="the folders to make")
    options = parser.parse_args()
    makers = GAMES[options.game]
    for name in options.only or makers:
        folder = SAMPLES / options.game / name
        folder.mkdir(exist_ok=True)
        makers[name](folder)


if __name__ == "__main__":
    main()
