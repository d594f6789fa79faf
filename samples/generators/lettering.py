"""Logos, in strokes of a round pen."""

import math
from typing import Sequence

from pixels import Canvas, Colour, Point, dither, pick, rgb

HEIGHT = 56
Stroke = list[Point]


def arc(x: float, y: float, radius: float, start: int, end: int) -> Stroke:
    """Clockwise from 3 o'clock, in degrees."""
    return [(x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle)))
            for angle in range(start, end + 1, 10)]


def lettering(strokes: list[Stroke], width: int, colours: Sequence[Colour], side: Colour) -> Canvas:
    """The colours run from the top down, and `side` gives the letters depth."""
    face, canvas = Canvas(width, HEIGHT), Canvas(width, HEIGHT)
    for stroke in strokes:
        canvas.stroke([(x, y + 3) for x, y in stroke], 3.2, side)
        face.stroke(stroke, 3.2, rgb("ffffff"))
    for x, y in face.points():
        if face.has(x, y):
            colour = pick(colours, (y - 10 + 3 * dither(x, y)) / 36)
            canvas.put(x, y, colour if face.has(x, y - 1) else rgb("fffdf0"))
    return canvas.outline().outline()
