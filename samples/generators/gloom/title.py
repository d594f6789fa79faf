"""The title screen's picture and logo."""

import math
from random import Random

from lettering import Stroke, arc, lettering
from pixels import Canvas, Colour, dither, mix, pick, ramp, rgb

from . import characters, things

WIDTH, HEIGHT, MOON = 480, 270, (372, 96)
STROKES: list[Stroke] = [
    [*reversed(arc(24, 25, 15, 10, 310)), (39, 27), (27, 27)], [(51, 9), (51, 40)],
    arc(71, 31, 9, 0, 360), arc(99, 31, 9, 0, 360),
    [(119, 40), (119, 22)], [*arc(125, 28, 6, 180, 360), (131, 40)], [*arc(137, 28, 6, 180, 360), (143, 40)],
]


def logo() -> Canvas:
    return lettering(STROKES, 154, ramp("e4fff0 a8f2d8 62d6cf 4f9cd9 6a62d6"), rgb("3b2f7a"))


def paint_sky(canvas: Canvas, random: Random) -> None:
    shades = ramp("120d2b 1a1440 241c54 312668 42337d 584590 7560a6")
    for x, y in canvas.points():
        glow = 0.6 * math.exp(-math.dist((x, y), MOON) / 70)
        canvas.put(x, y, pick(shades, 0.75 * y / HEIGHT + glow + 0.09 * dither(x, y)))
    for _ in range(130):
        x, y = random.randrange(WIDTH), random.randrange(170)
        canvas.put(x, y, mix(canvas.get(x, y), rgb("ffffff"), random.uniform(0.2, 0.9)))
    canvas.ball(MOON, (30, 30), ramp("a9b0d9 ccd3ea e9edf5 fbfdf5"))
    for dx, dy, radius in (-11, -8, 5), (9, 9, 7), (-8, 14, 3), (12, -12, 3), (-19, 5, 2):
        canvas.disc((MOON[0] + dx, MOON[1] + dy), radius, mix(canvas.get(MOON[0] + dx, MOON[1] + dy), shades[-1], 0.2))


def stand(canvas: Canvas, picture: Canvas, x: int, y: int, tint: Colour, share: float) -> None:
    """Puts a picture's middle at a place, faded towards a colour."""
    for u, v in picture.points():
        if picture.has(u, v):
            canvas.put(x + u - picture.width // 2, y + v - picture.height // 2, mix(picture.get(u, v), tint, share))


def backdrop() -> Canvas:
    canvas, random, clips = Canvas(WIDTH, HEIGHT), Random(4), things.clips()
    paint_sky(canvas, random)
    for depth, colour in enumerate(ramp("3a2f70 282258 191640")):
        tops = [round(186 + 26 * depth + 10 * math.sin(x / (71 - 9 * depth) + 2.4 * depth) + 3 * math.sin(x / 23))
                for x in range(WIDTH)]
        for x in range(random.randrange(20), WIDTH, 21 + 6 * depth):
            name = f"{'tree' if random.random() < 0.25 else 'grave'}{random.randint(1, 3)}"
            stand(canvas, clips[name].frames[0], x, tops[x] + 1, colour, 1 - 0.14 * depth)
        for x, top in enumerate(tops):
            for y in range(top - (random.random() < 0.3), HEIGHT):
                mist = math.floor((y - top) / 14 + dither(x, y)) * 0.05 * (depth < 2)
                canvas.put(x, y, mix(colour, rgb("8f7cd0"), 0.22 if y <= top else mist))
    stand(canvas, characters.witch(0, False), 92, tops[92] - 6, colour, 0)
    for x, y, phase in (322, 78, 0.2), (350, 112, 0.7), (418, 62, 0.4):
        stand(canvas, characters.bat(phase), x, y, colour, 0.85)
    return canvas
