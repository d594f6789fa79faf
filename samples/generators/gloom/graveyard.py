"""The map, for Tiled: a walled graveyard with ruins. The game sows its grass, graves and trees anew for each night."""

import math
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

from pixels import INK, Canvas, mix, pick, ramp
from xmlfile import add, save

TILE = 16
# The top left quarter, which is mirrored into the others:  # a wall   , paving   B a brazier
QUARTER = """
    ################################
    #...............................
    #.............................,,
    #.............................,,
    #....####..####...............,,
    #....#,,,,,,,,#......#.....#..,,
    #....#,,,,,,,,#...............,,
    #.....,,,B,,,,,,,,,,,,,,,,,,,,,,
    #.....,,,,,,,,,,,,,,,,,,,,,,,,,,
    #....#,,,,,,,,#..............B,,
    #....####,,####......#.....#..,,
    #........,,...................,,
    #........,,...................,,
    #........,,.....####..........,,
    #........,,.....#.............,,
    #...#....,,.....#.............,,
    #........,,..............,,,,,,,
    #........,,..............,#,,,,,
    #..........B.............,,,B,,,
    #...#....,,..............,,,,,,,
    #........,,........#.....,,,,,,,
    #........,,..............,,,,,,,
    #.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
"""
GRASS, STONE = ramp("2c4a48 35584c 41694f 578256"), ramp("3c3d5c 55587a 656a8c 787fa0 98a0bd")
# The first index of each kind of tile, from 1. A wall's is followed by one for each set of open sides.
FIRST_GRASS, FIRST_PAVING, FIRST_WALL = 1, 9, 17


def grass(seed: int) -> Canvas:
    """Later ones are more overgrown."""
    canvas, random = Canvas(TILE, TILE), Random(seed)
    for x, y in canvas.points():
        canvas.put(x, y, GRASS[random.random() > 0.07])
    for _ in range(seed):
        x, y = random.randrange(1, TILE - 2), random.randrange(3, TILE)
        canvas.sketch("..l m.m .m. ddd", {"d": GRASS[0], "m": GRASS[2], "l": GRASS[3]}, x, y - 3)
    if seed > 5:
        petal, heart = ramp("b9a0f0 ffe9a0" if seed == 6 else "e8e4f5 f5b04a")
        canvas.sketch(".p. php .p.", {"p": petal, "h": heart}, random.randrange(12), random.randrange(12))
    return canvas


def masonry(seed: int, rows: int, light: float) -> Canvas:
    canvas, random, height = Canvas(TILE, TILE, wraps=True), Random(seed), TILE // rows
    for row in range(rows):
        for left in 4 * (row % 2), 8 + 4 * (row % 2):
            level = light + random.uniform(-0.1, 0.1)
            for y in range(height):
                for x in range(8):
                    is_joint = x == 0 or y == height - 1 or (x in (1, 7) and y in (0, height - 2) and rows < 4)
                    shade = level + 0.2 * (y == 0) - 0.2 * (random.random() < 0.08)
                    canvas.put(left + x, row * height + y, STONE[0] if is_joint else pick(STONE, shade))
    return canvas


def paving(seed: int) -> Canvas:
    """Later ones have more moss."""
    canvas, random = masonry(seed, 2, 0.4), Random(seed)
    patch = random.uniform(4, 12), random.uniform(4, 12)
    for x, y in canvas.points():
        if math.dist((x, y), patch) < (seed - 2) * random.uniform(0.5, 1.3):
            canvas.put(x, y, mix(canvas.get(x, y), GRASS[2], 0.75))
    return canvas


def wall(open_sides: int) -> Canvas:
    """The bits are north, east, south and west. A wall shows its face to the south."""
    north, east, south, west = (open_sides >> bit & 1 for bit in range(4))
    canvas, face = masonry(open_sides, 2, 0.85), masonry(open_sides, 4, 0.35)
    for x, y in canvas.points():
        if south and y >= 7:
            canvas.put(x, y, mix(face.get(x, y), INK, (y - 6) / 24))
        if (north and y == 0) or (east and x == TILE - 1) or (south and y == TILE - 1) or (west and x == 0):
            canvas.put(x, y, INK)
    return canvas


def save_tiles(path: Path) -> Canvas:
    tiles = [*map(grass, range(8)), *map(paving, range(8)), *map(wall, range(16))]
    sheet = Canvas(8 * TILE, len(tiles) // 8 * TILE)
    for index, tile in enumerate(tiles):
        sheet.stamp(tile, index % 8 * TILE, index // 8 * TILE)
    sheet.image.save(path, optimize=True)
    return sheet


def save_map(folder: Path) -> None:
    half = [row + row[::-1] for row in QUARTER.split()]
    plan, random = half + half[::-1], Random(1)
    width, height = len(plan[0]), len(plan)

    def is_wall(x: int, y: int) -> bool:
        return not (0 <= x < width and 0 <= y < height) or plan[y][x] == "#"

    def floor_at(x: int, y: int) -> int:
        return FIRST_GRASS if plan[y][x] == "." else FIRST_PAVING + random.randrange(8)

    def wall_at(x: int, y: int) -> int:
        sides = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
        return is_wall(x, y) * (FIRST_WALL + sum((not is_wall(*side)) << bit for bit, side in enumerate(sides)))

    sheet = save_tiles(folder / "tiles.png")
    root = add(Element("file"), "map", version="1.8", orientation="orthogonal", renderorder="right-down", width=width,
               height=height, tilewidth=TILE, tileheight=TILE, infinite=0)
    tileset = add(root, "tileset", firstgid=1, name="graveyard", tilewidth=TILE, tileheight=TILE,
                  tilecount=32, columns=8)
    add(tileset, "image", source="tiles.png", width=sheet.width, height=sheet.height)
    for number, (name, tile_at) in enumerate((("floor", floor_at), ("walls", wall_at)), 1):
        rows = (",".join(str(tile_at(x, y)) for x in range(width)) for y in range(height))
        layer = add(root, "layer", id=number, name=name, width=width, height=height)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    braziers = add(root, "objectgroup", id=3, name="braziers")
    cells = [(x, y) for y in range(height) for x in range(width) if plan[y][x] == "B"]
    for number, (x, y) in enumerate(cells, 1):
        add(add(braziers, "object", id=number, x=x * TILE + TILE // 2, y=y * TILE + TILE // 2), "point")
    root.attrib.update(nextlayerid="4", nextobjectid=str(len(cells) + 1))
    save(root, folder / "graveyard.tmx")
