"""The sprite sheet. Its order is that of `art.Item` in art.lua."""

import math
import random

from PIL import Image

from paint import CORAL, CREAM, CYAN, EMBER, GOLD, ICE, INDIGO, MINT, NIGHT, STEEL, VIOLET, WHITE
from paint import Canvas, Point, blend, clamp, mirrored, shade

CELL, COLUMNS = 192, 4


def new_cell() -> Canvas:
    return Canvas(CELL, CELL, CELL / 2)


def polar(radius: float, turns: float) -> Point:
    return radius * math.sin(turns * math.tau), radius * math.cos(turns * math.tau)


def both_sides(points: list[Point]) -> list[list[Point]]:
    return [points, [(-x, y) for x, y in points]]


def ship() -> Image.Image:
    cell = new_cell()
    wings = cell.polygon(mirrored([(0, 0.3), (0.2, 0.12), (0.68, -0.3), (0.7, -0.58), (0.3, -0.4), (0, -0.46)]))
    hull = cell.polygon(mirrored([(0, 0.8), (0.12, 0.5), (0.21, 0), (0.19, -0.42), (0.1, -0.56), (0, -0.5)]))
    guns = cell.strokes(both_sides([(0.66, 0.02), (0.69, -0.56)]), 0.08)
    cell.glow(wings, CYAN, 0.1, 0.6)
    cell.glow(hull, CYAN, 0.07, 0.6)
    cell.fill(wings, WHITE, ICE, STEEL)
    cell.fill(cell.polygon(*both_sides([(0.2, -0.14), (0.7, -0.48), (0.7, -0.58), (0.3, -0.4), (0.1, -0.44)])), STEEL,
              INDIGO)
    cell.fill(cell.polygon(*both_sides([(0.38, -0.04), (0.5, -0.14), (0.5, -0.34), (0.38, -0.26)])), CORAL)
    cell.fill(guns, WHITE, STEEL)
    cell.glow(hull, NIGHT, 0.03, 0.7)
    cell.fill(hull, WHITE, WHITE, ICE)
    cell.fill(cell.polygon([(0, 0.8), (0.12, 0.5), (0.21, 0), (0.19, -0.42), (0.1, -0.56), (0, -0.5)]), STEEL,
              opacity=0.45)
    cell.fill(cell.polygon(mirrored([(0, 0.44), (0.08, 0.24), (0.1, -0.02), (0, -0.12)])), CYAN, INDIGO)
    lamps = cell.strokes([*both_sides([(0.66, 0.04)]), [(-0.07, -0.55), (0.07, -0.55)]], 0.09)
    cell.glow(lamps, CYAN, 0.05, 2.5)
    cell.fill(lamps, WHITE)
    return cell.finish()


def raider() -> Image.Image:
    cell = new_cell()
    outline = mirrored([(0, 0.3), (0.22, 0.52), (0.3, 0.26), (0.6, 0.36), (0.76, -0.04), (0.5, -0.66), (0.46, -0.14),
                        (0.2, -0.16), (0, -0.48)])
    body = cell.polygon(outline)
    cell.glow(body, MINT, 0.09, 0.7)
    cell.fill(body, (26, 84, 104), NIGHT)
    cell.fill(cell.polygon(*both_sides([(0.3, 0.26), (0.6, 0.36), (0.76, -0.04), (0.5, -0.66), (0.56, 0.04)])),
              (44, 150, 140), INDIGO)
    cell.fill(cell.strokes([[*outline, outline[0]]], 0.035), MINT)
    eye = cell.polygon(mirrored([(0, 0.04), (0.2, 0.14), (0.1, -0.06), (0, -0.16)]))
    cell.glow(eye, MINT, 0.07, 2)
    cell.fill(eye, WHITE)
    return cell.finish()


def meteor(seed: int) -> Image.Image:
    """Two rings of facets round a peak, with lava in some of the seams."""
    dice, cell, corners = random.Random(seed), new_cell(), 9
    outer = [polar(dice.uniform(0.6, 0.74), (i + dice.uniform(-0.2, 0.2)) / corners) for i in range(corners)]
    inner = [polar(dice.uniform(0.3, 0.46), (i + dice.uniform(0.3, 0.7)) / corners) for i in range(corners)]
    peak = polar(0.1, dice.random())
    cell.glow(cell.polygon(outer), EMBER, 0.09, 1.5)
    cell.fill(cell.polygon(outer), INDIGO)
    for i in range(corners):
        for facet in ([outer[i - 1], outer[i], inner[i - 1]], [inner[i - 1], outer[i], inner[i]],
                      [inner[i - 1], inner[i], peak]):
            light = 0.45 + sum(y - x for x, y in facet) / 6 + dice.uniform(-0.13, 0.13)
            cell.fill(cell.polygon(facet), blend([(24, 14, 44), (74, 42, 84), (156, 98, 120)], light))
    seams = cell.strokes([[outer[i], inner[i], inner[i - 1], *([peak] if i else [])] for i in (0, 3, 6)], 0.028)
    cell.glow(seams, EMBER, 0.04, 2.4)
    cell.fill(seams, GOLD)
    cell.fill(cell.strokes([[*outer, outer[0]]], 0.03), CORAL, GOLD)
    return cell.finish()


def star() -> Image.Image:
    cell = new_cell()
    points = [polar(0.27 if i % 2 else 0.56, i / 10) for i in range(10)]
    cell.glow(cell.polygon(points), GOLD, 0.16, 1.5)
    cell.fill(cell.strokes([[*points, points[0]]], 0.05), CREAM)
    for i in range(10):
        cell.fill(cell.polygon([(0, 0), points[i - 1], points[i]]), GOLD if i % 2 else CREAM)
    return cell.finish()


def bolt() -> Image.Image:
    cell = new_cell()
    core = cell.polygon(mirrored([(0, 0.72), (0.09, 0.5), (0, -0.8)]))
    cell.glow(core, CYAN, 0.08, 2.6)
    cell.fill(core, WHITE, WHITE, CYAN)
    return cell.finish()


def orb() -> Image.Image:
    cell = new_cell()
    cell.glow(cell.strokes([[(0, 0)]], 0.9), MINT, 0.18, 1.2)
    cell.fill(cell.strokes([[(0, 0)]], 0.74), MINT)
    cell.fill(cell.strokes([[(0, 0)]], 0.52), WHITE)
    return cell.finish()


def shard() -> Image.Image:
    cell = new_cell()
    outline = [(0, 0.8), (0.6, -0.2), (0.1, -0.7), (-0.5, -0.3)]
    cell.fill(cell.polygon(outline), VIOLET, NIGHT)
    cell.fill(cell.strokes([outline[:3]], 0.16), GOLD, EMBER)
    return cell.finish()


def halo(x: float, y: float) -> float:
    return math.pow(clamp(1 - math.hypot(x, y) / 0.96), 2)


def ring(x: float, y: float) -> float:
    radius = math.hypot(x, y)
    return math.pow(radius / 0.9, 9) if radius < 0.9 else clamp((0.94 - radius) / 0.04)


def glint(x: float, y: float) -> float:
    rays = sum(math.exp(-abs(across) * 22) * clamp(0.95 - abs(along)) for across, along in ((x, y), (y, x)))
    return rays + 1.4 * halo(x * 1.8, y * 1.8)


def sheet() -> Image.Image:
    lights = [shade((CELL, CELL), lambda x, y: (WHITE, light(x, y))) for light in (halo, ring, glint)]
    cells = [ship(), raider(), meteor(1), meteor(2), meteor(5), star(), bolt(), orb(), shard(), *lights]
    picture = Image.new("RGBA", (CELL * COLUMNS, CELL * len(cells) // COLUMNS))
    for index, cell in enumerate(cells):
        picture.paste(cell, (index % COLUMNS * CELL, index // COLUMNS * CELL))
    return picture
