"""The palette, and a canvas that draws large and shrinks for smooth edges."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Color = tuple[int, int, int]
Point = tuple[float, float]

NIGHT = (9, 8, 34)
INDIGO = (27, 20, 78)
VIOLET = (78, 36, 122)
MAGENTA = (190, 62, 134)
CORAL = (255, 124, 108)
EMBER = (255, 110, 40)
GOLD = (255, 204, 92)
CREAM = (255, 246, 216)
WHITE = (255, 255, 255)
ICE = (196, 226, 255)
STEEL = (104, 130, 204)
CYAN = (70, 226, 255)
MINT = (84, 255, 184)


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def blend(colors: Sequence[Color], share: float) -> Color:
    """The colour at `share` of the way through evenly spaced `colors`."""
    place = clamp(share) * (len(colors) - 1)
    first, second = colors[int(place)], colors[min(int(place) + 1, len(colors) - 1)]
    red, green, blue = (round(a + (b - a) * (place % 1)) for a, b in zip(first, second))
    return red, green, blue


def shade(size: tuple[int, int], pixel: Callable[[float, float], tuple[Color, float]]) -> Image.Image:
    """Asks for each pixel's colour and opacity, with x and y from -1 to 1 and y upwards."""
    width, height = size
    places = (((x + 0.5) / width * 2 - 1, 1 - (y + 0.5) / height * 2) for y in range(height) for x in range(width))
    shaded = ((color, round(255 * clamp(opacity))) for color, opacity in (pixel(*place) for place in places))
    picture = Image.new("RGBA", size)
    picture.putdata([(*color, alpha) if alpha else (0, 0, 0, 0) for color, alpha in shaded])
    return picture


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


class Canvas:
    """Shapes are masks, to be filled or made to glow. The origin is at the centre, and y is upwards."""

    OVERSAMPLING = 4

    def __init__(self, width: int, height: int, unit: float) -> None:
        self.size = (width, height)
        self.unit = unit * self.OVERSAMPLING
        self.picture = Image.new("RGBA", (width * self.OVERSAMPLING, height * self.OVERSAMPLING))

    def _pixel(self, point: Point) -> Point:
        return self.picture.width / 2 + point[0] * self.unit, self.picture.height / 2 - point[1] * self.unit

    def polygon(self, *outlines: Sequence[Point]) -> Image.Image:
        mask = Image.new("L", self.picture.size)
        for outline in outlines:
            ImageDraw.Draw(mask).polygon([self._pixel(point) for point in outline], fill=255)
        return mask

    def strokes(self, paths: Sequence[Sequence[Point]], width: float) -> Image.Image:
        """With round ends and joints, so a path of one point is a disc."""
        mask = Image.new("L", self.picture.size)
        pen, radius = ImageDraw.Draw(mask), width * self.unit / 2
        for path in paths:
            pixels = [self._pixel(point) for point in path]
            pen.line(pixels, fill=255, width=round(2 * radius))
            for x, y in pixels:
                pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
        return mask

    def fill(self, mask: Image.Image, *colors: Color, opacity: float = 1) -> None:
        """Several colours run from the top of the shape to its bottom."""
        _, top, _, bottom = mask.getbbox()
        ramp = Image.new("RGB", (1, mask.height))
        ramp.putdata([blend(colors, (y - top) / (bottom - top)) for y in range(mask.height)])
        coat = ramp.resize(mask.size, Image.NEAREST)
        coat.putalpha(mask.point(lambda value: min(255, round(value * opacity))))
        self.picture.alpha_composite(coat)

    def glow(self, mask: Image.Image, color: Color, radius: float, strength: float = 1) -> None:
        self.fill(mask.filter(ImageFilter.GaussianBlur(radius * self.unit)), color, opacity=strength)

    def rim(self, mask: Image.Image, depth: float) -> Image.Image:
        """The part of a shape that light from above would catch."""
        return ImageChops.subtract(mask, ImageChops.offset(mask, 0, round(depth * self.unit)))

    def finish(self) -> Image.Image:
        return self.picture.reduce(self.OVERSAMPLING)
