"""Tiles of ground, and the other tiles that a level is built of."""

import math
from random import Random

from pixels import INK, Canvas, mix, pick, ramp
from .themes import Theme

TILE = 16
# Clockwise from the top, as in Tiled's terrain sets. Bit n of a mask says that neighbour n is ground.
NEIGHBOURS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
INSIDE, SURFACE = 0b11111111, 0b01111100


def simplify(mask: int) -> int:
    """A corner only matters between two sides of ground, which leaves 47 masks."""
    for corner in 1, 3, 5, 7:
        if not (mask >> (corner - 1) & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


MASKS = sorted({simplify(mask) for mask in range(256)})


def depth(mask: int, x: float, y: float) -> float:
    """How far a point is from the open air. Outer corners are rounded."""
    gaps = {}
    for bit, (dx, dy) in enumerate(NEIGHBOURS):
        if not mask >> bit & 1:
            gaps[bit] = math.hypot((0, TILE - x, x)[dx], (0, TILE - y, y)[dy])
    rounded = [4 - math.hypot(4 - gaps[a], 4 - gaps[b]) for a, b in ((0, 2), (2, 4), (4, 6), (6, 0))
               if max(gaps.get(a, TILE), gaps.get(b, TILE)) < 4]
    return min([99.0, *gaps.values(), *rounded])


def stone_at(theme: Theme, x: int, y: int) -> tuple[float, float]:
    """The centre of the brick or cobble that covers a pixel. The pattern repeats with the tiles."""
    if theme.is_night:
        shift = y // 4 % 2 * 4
        return (x + shift) // 8 * 8 + 4 - shift, y // 4 * 4 + 2
    centres = [(cx + dx, cy + dy) for cx, cy in ((3, 2), (11, 4), (5, 9), (13, 12), (7, 15))
               for dx in (-TILE, 0, TILE) for dy in (-TILE, 0, TILE)]
    return min(centres, key=lambda centre: math.hypot(centre[0] - x, 1.2 * (centre[1] - y)))


def masonry(theme: Theme, x: int, y: int, shade: int) -> int:
    """The shade of a pixel on a stone: none in the joints, and lighter on top."""
    stone = stone_at(theme, x, y)
    if stone != stone_at(theme, x, y + 1) or stone != stone_at(theme, x - 1, y):
        return max(0, shade - 2)
    return shade + (shade > 1 and stone != stone_at(theme, x, y - 1))


def ground(theme: Theme, mask: int, variant: int = 0) -> Canvas:
    canvas, random = Canvas(TILE, TILE), Random(variant)
    fringe = [4, 5, *(random.choice((4, 5, 5, 6, 7)) for _ in range(6))]
    for x, y in canvas.points():
        inset = depth(mask, x + 0.5, y + 0.5)
        if inset < 0:
            continue
        cx, cy = stone_at(theme, x, y)
        buried = depth(mask, min(TILE, max(0, cx)), min(TILE, max(0, cy)))
        shade = 4 if buried < 5 else 3 if buried < 10 else 2 if buried < 14 else 1 if buried < 17 else 0
        colour = theme.rock[0 if inset < 1 else masonry(theme, x, y, shade)]
        turf = fringe[x // 2] - theme.is_night
        if not mask & 1 and y <= turf:
            colour = theme.grass[0 if y == turf else 1 if y == turf - 1 else 4 if y == 0 else 3 if y < 2 + x % 2 else 2]
            colour = theme.grass[1] if inset < 1 and y > 1 else colour
        canvas.put(x, y, colour)
    for _ in range(variant if mask == INSIDE else 0):
        size = random.uniform(1.5, 3)
        canvas.ball((random.uniform(4, 12), random.uniform(4, 12)), (size, size * 0.7),
                    [theme.rock[1], theme.rock[1], theme.rock[2]])
    return canvas


def wall(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for x, y in canvas.points():
        canvas.put(x, y, mix(theme.rock[masonry(theme, x, y, 2)], theme.rock[1], 0.55))
    return canvas


def plank(theme: Theme, is_first: bool, is_last: bool) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for y, shade in enumerate((3, 2, 2, 1, 0)):
        canvas.rect(0, y, TILE, 1, theme.wood[shade])
    canvas.rect(15, 1, 1, 3, theme.wood[0 if is_last else 1])
    canvas.rect(5, 2, 5, 1, theme.wood[1])
    if is_first:
        canvas.rect(0, 1, 1, 3, theme.wood[0])
    if is_first or is_last:
        canvas.stamp(post(theme), 0, 5)
    return canvas


def post(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.rect(6, 0, 3, TILE, theme.wood[0])
    canvas.rect(8, 0, 1, TILE, theme.wood[1])
    return canvas


def spikes() -> Canvas:
    canvas, steel = Canvas(TILE, TILE), ramp("8a6f9c d8cfe6 ffffff")
    for tip, top in (2, 8), (8, 6), (13, 8):
        for y in range(top, TILE):
            reach = min(2, (y - top) // 3)
            for x in range(-reach, reach + 1):
                canvas.put(tip + x, y, ramp("ff5a6e")[0] if y < top + 3 else steel[min(2, max(0, x + 1))])
    return canvas.outline(INK)


def water(theme: Theme, phase: float) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for x, y in canvas.points():
        below = y - 4 - round(1.2 * math.sin(math.tau * (x / TILE + phase)))
        if below >= 0:
            glint = y in (9, 13) and (x + y * 3 + round(phase * TILE) * (y - 11) // 2) % TILE < 4
            colour = theme.water[3] if below == 0 else pick(theme.water[2::-1], below / 9 - 0.5 * glint)
            canvas.put(x, y, (*colour[:3], 225))
    return canvas


def deep_water(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.rect(0, 0, TILE, TILE, (*theme.water[0][:3], 225))
    return canvas
