"""A slanted alphabet of straight strokes, as a BMFont and as the logo."""

from PIL import Image

from paint import CORAL, CREAM, GOLD, MAGENTA, NIGHT, WHITE, Canvas, Point

# Strokes are separated by commas. A point is two digits: x from 0 to 5, and y from 0 up to 6.
STROKES = {
    "A": "00 04 26 36 54 50,02 52", "B": "00 06 46 55 54 43 52 51 40 00,03 43", "C": "56 16 05 01 10 50",
    "D": "00 06 36 54 52 30 00", "E": "56 06 00 50,03 43", "F": "56 06 00,03 43", "G": "56 16 05 01 10 50 53 33",
    "H": "00 06,50 56,03 53", "I": "00 06", "J": "46 41 30 10 01", "K": "00 06,56 23 50,03 23", "L": "06 00 50",
    "M": "00 06 33 66 60", "N": "00 06 50 56", "O": "10 01 05 16 46 55 51 40 10", "P": "00 06 46 55 53 42 02",
    "Q": "10 01 05 16 46 55 52 30 10,32 50", "R": "00 06 46 55 54 43 03,23 50",
    "S": "56 16 05 04 13 43 52 51 40 00", "T": "06 66,30 36", "U": "06 01 10 40 51 56", "V": "06 30 66",
    "W": "06 00 33 60 66", "X": "00 56,06 50", "Y": "06 33 66,30 33", "Z": "06 56 00 50",
    "0": "10 01 05 16 36 45 41 30 10", "1": "05 26 20,00 40", "2": "06 36 45 44 33 13 02 00 40",
    "3": "06 36 45 44 33 42 41 30 00,13 33", "4": "06 02 42,45 40", "5": "46 06 03 33 42 41 30 00",
    "6": "46 16 05 01 10 30 41 42 33 03", "7": "06 46 10", "8": "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33",
    "9": "00 30 41 45 36 16 05 04 13 43", "+": "03 43,21 25", "-": "03 33", ".": "00", "!": "06 02,00",
    "/": "00 36", "x": "00 44,04 40",
}
SLANT = 0.2


def width_of(character: str) -> int:
    return max(int(point[0]) for point in STROKES[character].replace(",", " ").split())


def paths_of(character: str, left: float) -> list[list[Point]]:
    """Centred on y = 0."""
    strokes = [[(int(point[0]), int(point[1]) - 3) for point in stroke.split()]
               for stroke in STROKES[character].split(",")]
    return [[(left + x + SLANT * y, y) for x, y in stroke] for stroke in strokes]


def font(page_name: str) -> tuple[str, Image.Image]:
    """The text of the .fnt file, and its page."""
    unit, cell, columns, gap = 8, 80, 7, 2.5
    page = Image.new("RGBA", (cell * columns, cell * len(STROKES) // columns))
    lines = [
        f'info face="Starfall" size={cell}',
        f"common lineHeight={cell} base=68 scaleW={page.width} scaleH={page.height} pages=1",
        f'page id=0 file="{page_name}"',
        f"chars count={len(STROKES) + 1}",
        f"char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance={4 * unit} page=0",
    ]
    for index, character in enumerate(STROKES):
        canvas = Canvas(cell, cell, unit)
        canvas.fill(canvas.strokes(paths_of(character, 1.5 - cell / unit / 2), 1.1), WHITE)
        x, y, width = index % columns * cell, index // columns * cell, width_of(character)
        page.paste(canvas.finish(), (x, y))
        lines.append(f"char id={ord(character)} x={x} y={y} width={(width + 3) * unit} height={cell} xoffset=0"
                     f" yoffset=0 xadvance={round((width + gap) * unit)} page=0")
    return "\n".join(lines) + "\n", page


def logo() -> Image.Image:
    word, gaps = "STARFALL", (1.7, 1.1, 2.3, 2.3, 1.5, 2.3, 2, 0)
    canvas, paths = Canvas(1280, 280, 19), []
    left = -(sum(map(width_of, word)) + sum(gaps)) / 2
    for character, gap in zip(word, gaps):
        paths += paths_of(character, left)
        left += width_of(character) + gap
    letters = canvas.strokes(paths, 1.25)
    canvas.glow(letters, MAGENTA, 1.3, 1.2)
    canvas.fill(canvas.strokes([[(x + 0.15, y - 0.3) for x, y in path] for path in paths], 1.45), NIGHT, opacity=0.8)
    canvas.fill(letters, CREAM, GOLD, CORAL, (240, 70, 140))
    canvas.fill(canvas.rim(letters, 0.14), WHITE, opacity=0.75)
    return canvas.finish()
