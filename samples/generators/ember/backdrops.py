"""The sky and the far country. All but the sky repeat sideways."""

import math
from random import Random

from pixels import Canvas, Colour, dither, mix, pick, rgb
from .themes import Theme

WIDTH, HEIGHT = 480, 180


def swell(x: float, phase: float, *heights: float) -> float:
    """A sum of waves that all fit the width a whole number of times."""
    return sum(height * math.sin(math.tau * count * x / WIDTH + phase * count)
               for count, height in zip((1, 2, 5, 11), heights))


def add_haze(canvas: Canvas, colour: Colour, top: int, bottom: int) -> Canvas:
    for x, y in canvas.points():
        if canvas.has(x, y) and y > top:
            band = min(4, int(4 * (y - top) / (bottom - top) + 0.5 * dither(x, y)))
            canvas.put(x, y, mix(canvas.get(x, y), colour, band / 5))
    return canvas


def sky(theme: Theme) -> Canvas:
    canvas, random = Canvas(320, HEIGHT), Random(1)
    centre, radius = ((246, 46), 17) if theme.is_night else ((226, 80), 22)
    light = rgb("e6f6f2" if theme.is_night else "fff6d0")
    for x, y in canvas.points():
        colour = pick(theme.sky, (y + 6 * dither(x, y)) / 128)
        rings = 3 - int((math.hypot(x - centre[0], y - centre[1]) - radius + 3 * dither(x, y)) / 10)
        canvas.put(x, y, mix(colour, light, max(0, rings) * (0.06 if theme.is_night else 0.13)))
    for index in range(130 if theme.is_night else 14):
        x, y = random.randrange(320), int(random.random() ** 1.5 * (100 if theme.is_night else 30))
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)) if index % 16 == 15 else ():
            canvas.put(x + dx, y + dy, mix(canvas.get(x, y), light, 0.4))
        canvas.put(x, y, mix(canvas.get(x, y), light, random.uniform(0.3, 1)))
    canvas.disc(centre, radius, light)
    if theme.is_night:
        for dx, dy, size in (-7, -4, 4.5), (5, 7, 3.5), (6, -8, 2.5), (-4, 9, 2), (11, 0, 1.5):
            canvas.disc((centre[0] + dx, centre[1] + dy), size, rgb("bcdce0"))
    return canvas


def clouds(theme: Theme) -> Canvas:
    canvas, random = Canvas(WIDTH, HEIGHT, wraps=True), Random(4)
    for middle, base, length in (50, 46, 48), (150, 70, 30), (262, 30, 36), (300, 78, 44), (410, 54, 54):
        cloud = Canvas(WIDTH, base, wraps=True)
        for offset in range(-length, length + 1, 7):
            size = 2 + random.uniform(5, 13) * (1 - abs(offset) / length)
            cloud.blob((middle + offset, base - size * 0.25), (size * 1.3 + 4, size),
                       lambda u, v: theme.clouds[2 if math.hypot(u + 0.12, v - 0.25) > 1 else 1])
        for x in range(middle - length - 8, middle + length + 8):
            for y, shade in (base - 1, 3), (base - 2, 2 + x % 2), (base - 3, 2):
                if cloud.has(x, y):
                    cloud.put(x, y, theme.clouds[3 - shade if theme.is_night else shade])
        canvas.stamp(cloud)
        canvas.rect(middle - length // 3, base + 2, length, 1, theme.clouds[2])
    return canvas


def mountains(theme: Theme) -> Canvas:
    canvas, random = Canvas(WIDTH, HEIGHT, wraps=True), Random(8)
    shadow, lit, snow, haze = theme.mountains
    for middle, top in (120, 74), (330, 70), (440, 80), (60, 60), (385, 64), (250, 98), (170, 90), (5, 88):
        left = right = ridge = float(middle)
        for y in range(top, HEIGHT):
            left, right = left - random.choice((0.5, 1, 1, 2.2)), right + random.choice((0.5, 1, 1, 2.2))
            ridge += 0.9 * math.sin(y * 0.45 + middle) + random.uniform(-0.6, 0.3)
            for x in range(round(left), round(right)):
                colour = lit if x > ridge else shadow
                if y < 80 + 3 * math.sin(x * 0.7) + 2 * math.sin(x * 0.31):
                    colour = snow if x > ridge else mix(snow, shadow, 0.6)
                canvas.put(x, y, colour)
    return add_haze(canvas, haze, 92, 135)


def pine(canvas: Canvas, x: int, base: int, height: int, colour: Colour, rim: Colour) -> None:
    tier = max(3, height // 6)
    for row in range(height):
        reach = int(row * 0.2 + row % tier * 0.45)
        canvas.rect(x - reach, base - height + row, 2 * reach + 1, 1, colour)
        canvas.put(x + reach, base - height + row, rim)


def aqueduct(canvas: Canvas, colour: Colour, rim: Colour) -> None:
    for x in (*range(24, 174), *range(294, 384)):
        top = 92 + (3 if x // 7 % 5 == 0 else 0) + (2 if x // 11 % 4 == 1 else 0)
        for y in range(top, HEIGHT):
            across = x % 30 - 12.5
            if math.hypot(across, min(0, y - 113)) > 10:
                canvas.put(x, y, rim if y in (top, 99) or (y > 112 and -12 < across < -10) else colour)


def forest(theme: Theme, row: int) -> Canvas:
    canvas, random = Canvas(WIDTH, HEIGHT, wraps=True), Random(row)
    colour, haze = theme.distance[row], theme.distance[-1]
    rim, level = mix(colour, theme.sky[-1], 0.18), (122, 138, 156)[row]
    if theme.is_night and row == 1:
        aqueduct(canvas, colour, rim)
    for x in range(WIDTH):
        top = round(level + swell(x, 1.3 + 2 * row, 4, 5, 2))
        canvas.rect(x, top, 1, HEIGHT - top, colour)
        if random.random() < (0.3, 0.14, 0.07)[row] * (1 + swell(x, row, 0, 0.5, 0.9)):
            pine(canvas, x, top + 4, round(random.uniform(0.6, 1) * (15, 28, 52)[row]), colour, rim)
    return add_haze(canvas, mix(colour, haze, (1, 0.6, 0.25)[row]), level, level + 26)


def layers(theme: Theme) -> list[tuple[str, float, Canvas]]:
    """Each backdrop's name, parallax and picture, from the farthest."""
    return [("sky", 0, sky(theme)), ("clouds", 0.04, clouds(theme)), ("mountains", 0.08, mountains(theme)),
            ("far", 0.18, forest(theme, 0)), ("middle", 0.32, forest(theme, 1)), ("near", 0.5, forest(theme, 2))]
