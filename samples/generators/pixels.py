"""Drawing a pixel at a time."""

import math
from typing import Callable, Iterator, Optional, Sequence

from PIL import Image

Colour = tuple[int, int, int, int]
Point = tuple[float, float]

CLEAR: Colour = (0, 0, 0, 0)
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def rgb(code: str, alpha: int = 255) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue, alpha


def ramp(codes: str) -> list[Colour]:
    return [rgb(code) for code in codes.split()]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(p + (q - p) * share) for p, q in zip(a, b))
    return red, green, blue, alpha


def pick(colours: Sequence[Colour], level: float) -> Colour:
    """The colour at a level from 0 to 1."""
    return colours[max(0, min(len(colours) - 1, int(level * len(colours))))]


def dither(x: int, y: int) -> float:
    return (BAYER[y % 4][x % 4] + 0.5) / 16


INK = rgb("24162e")


class Canvas:
    """A picture with y downwards. One that wraps can be repeated sideways without a seam."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.image = Image.new("RGBA", (width, height))
        self._pixels = self.image.load()

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> Colour:
        x = x % self.width if self.wraps else x
        colour: Colour = self._pixels[x, y] if 0 <= x < self.width and 0 <= y < self.height else CLEAR
        return colour

    def has(self, x: int, y: int) -> bool:
        return self.get(x, y)[3] > 0

    def put(self, x: float, y: float, colour: Colour) -> None:
        column, row = math.floor(x), math.floor(y)
        column = column % self.width if self.wraps else column
        if 0 <= column < self.width and 0 <= row < self.height:
            self._pixels[column, row] = colour

    def rect(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, colour)

    def blob(self, centre: Point, radii: Point, shade: Callable[[float, float], Optional[Colour]]) -> None:
        """An ellipse. `shade` gets a place in it, from -1 to 1 each way."""
        for y in range(math.floor(centre[1] - radii[1]), math.ceil(centre[1] + radii[1])):
            for x in range(math.floor(centre[0] - radii[0]), math.ceil(centre[0] + radii[0])):
                u, v = (x + 0.5 - centre[0]) / radii[0], (y + 0.5 - centre[1]) / radii[1]
                if u * u + v * v <= 1 and (colour := shade(u, v)):
                    self.put(x, y, colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self.blob(centre, (radius, radius), lambda u, v: colour)

    def ball(self, centre: Point, radii: Point, colours: Sequence[Colour]) -> None:
        """An ellipse lit from the top right."""
        self.blob(centre, radii, lambda u, v: pick(colours, 1.05 - 0.62 * math.hypot(u - 0.35, v + 0.55)))

    def stroke(self, path: Sequence[Point], radius: float, colour: Colour) -> None:
        for (x0, y0), (x1, y1) in zip(path, path[1:]):
            steps = max(1, round(2 * math.hypot(x1 - x0, y1 - y0)))
            for step in range(steps + 1):
                at = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                self.disc(at, radius, colour)
                self.put(*at, colour)

    def stamp(self, other: "Canvas", left: int = 0, top: int = 0) -> "Canvas":
        for x, y in other.points():
            if other.has(x, y):
                self.put(left + x, top + y, other.get(x, y))
        return self

    def sketch(self, rows: str, palette: dict[str, Colour], left: int = 0, top: int = 0) -> "Canvas":
        """Draws a pixel for each letter of the rows. A full stop draws nothing."""
        for y, row in enumerate(rows.split()):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.put(left + x, top + y, palette[letter])
        return self

    def outline(self, colour: Colour = INK) -> "Canvas":
        sides = (1, 0), (-1, 0), (0, 1), (0, -1)
        edge = [(x, y) for x, y in self.points()
                if not self.has(x, y) and any(self.has(x + dx, y + dy) for dx, dy in sides)]
        for x, y in edge:
            self.put(x, y, colour)
        return self
