"""Makes everything in ../assets. Needs Pillow; on Debian, run it with /usr/bin/python3."""

from pathlib import Path

import landscape
import lettering
import sounds
import sprites

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    font, font_page = lettering.font("font.png")
    (ASSETS / "font.fnt").write_text(font)
    pictures = {"sprites": sprites.sheet(), "logo": lettering.logo(), "font": font_page, **landscape.pictures()}
    for name, picture in pictures.items():
        picture.save(ASSETS / f"{name}.png", optimize=True)
    for name, sound in sounds.all_sounds().items():
        sound.save(ASSETS / f"{name}.wav")


if __name__ == "__main__":
    main()
