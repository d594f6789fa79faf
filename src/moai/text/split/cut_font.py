"""Writes as C++ the pieces of a TrueType file that Latin text needs: all but other outlines, and glyphs' names."""

import argparse
import itertools
import struct
from pathlib import Path

# Latin with its accents, punctuation, the euro and trade mark signs, ligatures, and the replacement character.
CHARACTERS = [*range(0x180), *range(0x2000, 0x2070), 0x20AC, 0x2122, *range(0xFB00, 0xFB05), 0xFFFD]
POST_HEADER_SIZE = 32
SOURCE = """#include "moai/text/split/FontPieces.h"
constexpr tuff::FontPiece kCutPieces[] = {{{pieces}}};
const std::span<const tuff::FontPiece> tuff::kFontPieces = kCutPieces;
const size_t tuff::kWholeFontSize = {size};
"""


class Font:
    def __init__(self, data: bytes) -> None:
        self.data = data
        records = struct.iter_unpack(">4s4xII", data[12:12 + 16 * self.read_word(4)])
        self.tables = {tag.decode(): range(start, start + size) for tag, start, size in records}

    def read_word(self, offset: int) -> int:
        return int.from_bytes(self.data[offset:offset + 2], "big")

    def read_long(self, offset: int) -> int:
        return self.read_word(offset) << 16 | self.read_word(offset + 2)

    def find_glyph(self, character: int) -> int:
        """By the character map of format 4. A missing character has glyph 0."""
        cmap = self.tables["cmap"].start
        maps = (cmap + self.read_long(cmap + 8 + 8 * index) for index in range(self.read_word(cmap + 2)))
        table = next(start for start in maps if self.read_word(start) == 4)
        column = self.read_word(table + 6)
        end = next(at for at in range(table + 14, table + 14 + column, 2) if self.read_word(at) >= character)
        first, delta, distance = (self.read_word(end + 2 + index * column) for index in (1, 2, 3))
        if character < first:
            return 0
        glyph = self.read_word(end + 2 + 3 * column + distance + 2 * (character - first)) if distance else character
        return (glyph + delta) & 0xFFFF if glyph else 0

    def locate_outline(self, glyph: int) -> int:
        loca, is_long = self.tables["loca"].start, self.read_word(self.tables["head"].start + 50)
        offset = self.read_long(loca + 4 * glyph) if is_long else 2 * self.read_word(loca + 2 * glyph)
        return self.tables["glyf"].start + offset

    def list_outlines(self, glyph: int) -> list[range]:
        """Those of a glyph and of the glyphs that it is made of."""
        outline = range(self.locate_outline(glyph), self.locate_outline(glyph + 1))
        outlines, at = [outline], outline.start + 10
        has_more = bool(outline) and self.read_word(outline.start) >= 0x8000
        while has_more:
            flags = self.read_word(at)
            outlines += self.list_outlines(self.read_word(at + 2))
            at += 6 + sum(size for flag, size in ((1, 2), (8, 2), (0x40, 4), (0x80, 8)) if flags & flag)
            has_more = bool(flags & 0x20)
        return outlines


def find_pieces(font: Font) -> list[list[int]]:
    kept = set(range(len(font.data))).difference(font.tables["glyf"], font.tables["post"][POST_HEADER_SIZE:])
    for character in CHARACTERS:
        kept.update(*font.list_outlines(font.find_glyph(character)))
    return [list(run) for is_kept, run in itertools.groupby(range(len(font.data)), kept.__contains__) if is_kept]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    font = Font(args.font.read_bytes())
    pieces = ""
    for piece in find_pieces(font):
        text = "".join(f"\\x{font.data[offset]:02x}" for offset in piece)
        pieces += f'{{{piece[0]}, {{"{text}", {len(piece)}}}}},\n'
    args.output.write_text(SOURCE.format(pieces=pieces, size=len(font.data)))


if __name__ == "__main__":
    main()
