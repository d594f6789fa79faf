"""What grows and stands on the ground, as decoration."""

import math
from random import Random

from pixels import Canvas, Colour, Point, mix, pick
from .terrain import TILE
from .themes import Theme


def foliage(canvas: Canvas, centre: Point, radii: Point, colours: list[Colour], random: Random) -> None:
    """A mass of small tufts, lit from the top right."""
    canvas.blob(centre, radii, lambda u, v: colours[0])
    for _ in range(round(radii[0] * radii[1] * 0.9)):
        angle, reach = random.uniform(0, math.tau), math.sqrt(random.random())
        u, v = reach * math.cos(angle), reach * math.sin(angle)
        colour = pick(colours, 1.08 - 0.6 * math.hypot(u - 0.4, v + 0.7) + random.uniform(-0.07, 0.07))
        canvas.disc((centre[0] + u * radii[0], centre[1] + v * radii[1]), random.uniform(1.2, 2.4), colour)


def tree(theme: Theme) -> Canvas:
    canvas, random = Canvas(5 * TILE, 5 * TILE), Random(3)
    limbs: list[tuple[list[Point], float]] = [
        ([(40, 82), (41, 66), (38, 52), (40, 30)], 3.6), ([(39, 58), (30, 48), (20, 42)], 1.8),
        ([(40, 54), (51, 46), (59, 38)], 1.8), ([(33, 80), (39, 74)], 1.8), ([(47, 80), (42, 74)], 1.8)]
    for path, radius in limbs:
        canvas.stroke(path, radius, theme.wood[0])
    for path, radius in limbs:
        canvas.stroke([(x + radius * 0.35, y - 0.5) for x, y in path], radius * 0.5, theme.wood[1])
    canvas.stroke([(43, 76), (43.5, 66), (42, 59)], 0.5, theme.wood[2])
    for x, y, size in (40, 17, 16), (24, 25, 13), (56, 25, 14), (17, 38, 10), (61, 38, 10), (39, 34, 14):
        foliage(canvas, (x, y), (size, size * 0.72), theme.leaves, random)
    return canvas


def bush(theme: Theme) -> Canvas:
    canvas, random = Canvas(2 * TILE, TILE), Random(5)
    colours = [mix(colour, theme.distance[2], 0.3) for colour in theme.grass[:4]]
    for x, y, size in (14, 10, 7), (23, 13, 6), (8, 14, 5):
        foliage(canvas, (x, y), (size, size), colours, random)
    return canvas


def column(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, 3 * TILE)
    for x, shade in enumerate((1, 2, 1, 2, 3, 2, 3, 3, 2, 3), 3):
        top = 3 + (x * 5 % 4) + max(0, 8 - x)
        canvas.rect(x, top, 1, 48, theme.rock[shade])
        canvas.put(x, top, theme.rock[4])
    for y in 19, 31, 42:
        canvas.rect(3, y, 10, 1, theme.rock[1])
    canvas.rect(1, 43, 14, 5, theme.rock[2])
    canvas.rect(1, 43, 14, 1, theme.rock[4])
    for y in range(14, 46, 3):
        canvas.disc((8 + 4.5 * math.sin(y * 0.3), y), 1.4, theme.grass[1 + y % 2])
    return canvas


def grass(theme: Theme, seed: int, phase: float, has_flowers: bool) -> Canvas:
    canvas, random = Canvas(TILE, TILE), Random(seed)
    for index, x in enumerate(random.sample(range(3, 13), 5)):
        is_flower = has_flowers and index > 2
        height = random.randint(6, 9) if is_flower else random.randint(2, 5)
        lean = random.uniform(-1, 1) + math.sin(math.tau * phase + x * 0.3)
        for up in range(height):
            canvas.put(x + 0.5 + lean * (up / height) ** 2, 15 - up, theme.grass[3 if up > height - 3 else 2])
        if is_flower:
            petals = {"p": theme.petals[(seed + index) % 2], "y": theme.petals[2]}
            canvas.sketch(".p. pyp .p.", petals, math.floor(x - 0.5 + lean), 14 - height)
    return canvas


def mushrooms(theme: Theme) -> Canvas:
    palette = {"c": theme.petals[0], "w": theme.petals[1], "d": mix(theme.petals[0], theme.rock[1], 0.45)}
    return Canvas(TILE, TILE).sketch(
        ".cccc..... cwccwc.... dddddd.... ..ww...cc. ..ww..dddd ..ww...w..", palette, 3, 10)


def boulder(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.ball((7, 15), (6, 6), theme.rock[2:])
    canvas.ball((12, 16), (3.5, 3.5), theme.rock[2:])
    return canvas.outline(theme.rock[1])


def vines(theme: Theme) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for x, length in (3, 9), (8, 15), (12, 6):
        for y in range(length):
            canvas.put(x + (y // 4) % 2, y, theme.grass[1])
            if y % 3 == 2:
                canvas.put(x + (y // 4) % 2 + (1 if y % 2 else -1), y, theme.grass[2])
    return canvas
