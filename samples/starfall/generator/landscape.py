"""The sky, what hangs in it, and three ridges that repeat sideways."""

import math
import random
from collections.abc import Callable

from PIL import Image

from paint import CORAL, CREAM, CYAN, GOLD, INDIGO, MAGENTA, MINT, NIGHT, VIOLET
from paint import Canvas, Color, Point, blend, clamp, shade

RIDGE_WIDTH, RIDGE_HEIGHT = 2048, 400


def waves(seed: int, lowest: int, highest: int) -> Callable[[float], float]:
    """A smooth random function of about -1 to 1 that repeats with period 1."""
    dice = random.Random(seed)
    phases = {cycles: dice.random() for cycles in range(lowest, highest + 1)}
    scale = math.sqrt(sum(1 / cycles**2 for cycles in phases)) * 1.5
    return lambda x: sum(math.sin((x * cycles + phase) * math.tau) / cycles for cycles, phase in phases.items()) / scale


def sky() -> Image.Image:
    colors = [GOLD, CORAL, MAGENTA, (118, 44, 130), (66, 32, 114), (40, 24, 94), INDIGO, (17, 14, 56), NIGHT]
    return shade((1, 512), lambda x, y: (blend(colors, (y + 1) / 2 * 1.1 - 0.1), 1))


def aurora() -> Image.Image:
    hem, folds, rays = waves(4, 1, 3), waves(2, 2, 6), waves(3, 14, 46)

    def curtain(x: float, y: float) -> tuple[Color, float]:
        height = y + 0.45 - 0.3 * hem(x * 0.45)
        ray = rays(x / 2 + height * 0.02)
        fading = math.exp(-height * (2.9 - 0.9 * ray)) if height > 0 else math.exp(-((height * 9) ** 2))
        edges = clamp(1.6 * (1 - x * x)) ** 2 * clamp(2 * (1 - y))
        return blend([MINT, CYAN, (130, 90, 255), MAGENTA], height), fading * edges * (0.36 + 0.16 * folds(x / 2))

    return shade((480, 160), curtain)


def planet() -> Image.Image:
    bands, grooves, radius, tilt = waves(8, 2, 9), waves(5, 4, 16), 0.46, 0.32

    def pixel(x: float, y: float) -> tuple[Color, float]:
        y /= 1.6
        along, up = x * math.cos(tilt) + y * math.sin(tilt), y * math.cos(tilt) - x * math.sin(tilt)
        distance = math.hypot(x, y) / radius
        color, opacity = MAGENTA, 0.3 * math.exp((1 - distance) * 12) if distance > 1 else 1
        if distance <= 1:
            depth = math.sqrt(1 - distance**2)
            light = clamp(0.26 + (-0.5 * x - 0.52 * y) / radius + 0.06 * depth)
            stripe = bands((up / radius + 0.2 * depth) / 2)
            color = blend([INDIGO, VIOLET, MAGENTA, CORAL, (255, 206, 160)], light * (0.92 + 0.14 * stripe))
        orbit = math.hypot(along, up * 4.4)
        if 0.6 < orbit < 0.97 and (up < 0 or distance > 1) and not 0.82 < orbit < 0.845:
            dust = 0.55 + 0.25 * grooves(orbit)
            opacity += dust * (1 - opacity)
            color = blend([color, blend([(255, 190, 160), MAGENTA, VIOLET], (along + 1) / 2)], dust / opacity)
        return color, opacity

    return shade((1280, 800), pixel).reduce(2)


def new_ridge() -> Canvas:
    return Canvas(RIDGE_WIDTH, RIDGE_HEIGHT, 1)


def on_ridge(share: float, height: float) -> Point:
    return (share - 0.5) * RIDGE_WIDTH, height - RIDGE_HEIGHT / 2


def under(skyline: list[Point]) -> list[Point]:
    return [(skyline[0][0], -RIDGE_HEIGHT), *skyline, (skyline[-1][0], -RIDGE_HEIGHT)]


def mountains(seed: int, peaks: int, heights: tuple[float, float], rock: Color, lit: Color, mist: Color) -> Image.Image:
    dice, canvas = random.Random(seed), new_ridge()
    for index in dice.sample(range(peaks), peaks):
        height, steps = dice.uniform(*heights), 6
        share, spread = (index + dice.uniform(-0.3, 0.3)) / peaks, dice.uniform(1.15, 1.6)
        left, spine, right = (
            [(slope * height * step / steps + (dice.uniform(-20, 20) if step else 0), height * (1 - step / steps))
             for step in range(steps + 1)]
            for slope in (-spread, -0.15, spread))
        for faces, color in (((left, right), rock), ((left, spine), lit)):
            outline = [*reversed(faces[0]), *faces[1]]
            copies = [[on_ridge(share + lap + x / RIDGE_WIDTH, y) for x, y in outline] for lap in (-1, 0, 1)]
            canvas.fill(canvas.polygon(*copies), color, blend([color, mist], 0.45), mist)
    return canvas.finish()


def forest() -> Image.Image:
    dice, canvas, hills = random.Random(11), new_ridge(), waves(6, 2, 5)

    def ground(share: float) -> float:
        return 62 + 24 * hills(share)

    shapes = [under([on_ridge(step / 256, ground(step / 256)) for step in range(257)])]
    villages = (0.2, 0.66)
    for _ in range(190):
        share, height = dice.random(), dice.uniform(22, 62)
        if any(abs(share - village) < 0.05 for village in villages):
            continue
        for lap in (-1, 0, 1):
            x, y = on_ridge(share + lap, ground(share) - 6)
            for tier in range(4):
                reach, foot = height * (0.26 - 0.05 * tier), y + height * 0.19 * tier
                shapes.append([(x - reach, foot), (x, foot + height * 0.45), (x + reach, foot)])
    windows = []
    for share in (village + house * 0.017 for village in villages for house in range(-2, 3)):
        (x, y), wall = on_ridge(share, ground(share)), dice.uniform(12, 24)
        shapes.append([(x - 12, y - 12), (x - 12, y + wall), (x, y + wall + 12), (x + 12, y + wall), (x + 12, y - 12)])
        windows.append([(x - 3, y + wall - 9), (x - 3, y + wall - 1), (x + 3, y + wall - 1), (x + 3, y + wall - 9)])
    canvas.fill(canvas.polygon(*shapes), (22, 14, 54), NIGHT)
    canvas.glow(canvas.polygon(*windows), GOLD, 8, 2.2)
    canvas.fill(canvas.polygon(*windows), CREAM, GOLD)
    return canvas.finish()


def pictures() -> dict[str, Image.Image]:
    return {
        "sky": sky(),
        "aurora": aurora(),
        "planet": planet(),
        "ridge-far": mountains(3, 11, (190, 330), (112, 48, 132), (206, 92, 146), (236, 112, 122)),
        "ridge-middle": mountains(9, 15, (130, 215), (42, 24, 88), (84, 38, 116), (122, 46, 120)),
        "ridge-near": forest(),
    }
