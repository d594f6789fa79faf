"""The witch and what rises against her. All face right."""

import math

from atlas import Clip
from pixels import INK, Canvas, ramp, rgb

PALETTE = {"k": INK, "n": rgb("3b2f7a"), "v": rgb("5c4bb8"), "l": rgb("8f7cf0"), "y": rgb("ffd95a"),
           "s": rgb("ffd9b8"), "p": rgb("f0a08c"), "r": rgb("c2412f"), "o": rgb("f57d3a"), "w": rgb("f4efe0"),
           "g": rgb("b9ad9f"), "d": rgb("6b5f6e"), "e": rgb("ff4a5e"), "c": rgb("7df5ff"), "b": rgb("5a3a34")}

HEAD = """
    ..nvl.......
    ....nvl.....
    ....nvvl....
    ...nvvvvl...
    ...yyyyyy...
    nnvvvvvvvvll
    ..rorsssso..
    .rorsskssk..
    .rorspssss..
    ..rr.ssss...
"""
ROBE = """
    ..vlyl..
    .nvvvll.
    .nvvvvl.
    nnvvvvvl
"""
SKULL = """
    .wwwwww.
    gwwwwwww
    gwkkwkkw
    gwkewkew
    .gwwkwww
    ..gwgwg.
"""
RIBS = """
    ..g..
    gwwww
    ..g..
    .gww.
"""


def witch(phase: float, is_running: bool) -> Canvas:
    canvas, turn = Canvas(24, 24), math.tau * phase
    bob = -(math.sin(2 * turn) < -0.3) if is_running else int(phase >= 0.5)
    for side in 1, -1:
        reach, lift = (3 * side * math.cos(turn), max(0, 2 * side * math.sin(turn))) if is_running else (2 * side, 0)
        canvas.sketch("bb", PALETTE, round(11 + reach), round(18 - lift))
    canvas.sketch(ROBE, PALETTE, 8, 13 + bob).sketch(HEAD, PALETTE, 6, 3 + bob)
    swing = round(math.sin(turn)) if is_running else 0
    canvas.sketch("ss", PALETTE, 15, 14 + bob).sketch(".b. byb ywy byb", PALETTE, 17 + swing, 14 + bob)
    return canvas.outline()


def slime(phase: float) -> Canvas:
    canvas, squash = Canvas(18, 18), 1.1 * math.sin(math.tau * phase)
    height = 4.5 - squash
    canvas.ball((9, 14 - height), (5.5 + squash, height), ramp("1f6b58 2f9c5c 62cf5e b4f58c"))
    return canvas.sketch("k..k k..k", PALETTE, 8, round(13 - height)).outline()


def bat(phase: float) -> Canvas:
    canvas, flap = Canvas(20, 18), 4 * math.sin(math.tau * phase)
    middle = 8 + flap / 4
    for side in 1, -1:
        for reach, drop in (8, 0), (6.5, 2.5), (4, 3.5):
            tip = 10 + side * reach, middle + drop - flap * reach / 8
            canvas.stroke([(10, middle), tip], 0.9, rgb("b0457f" if drop == 0 else "73305f"))
    canvas.ball((10, middle + 0.5), (3, 3), ramp("4a2450 73305f b0457f"))
    canvas.sketch("p..p .... .... y..y .ww.", PALETTE, 8, round(middle) - 3)
    return canvas.outline()


def skeleton(phase: float) -> Canvas:
    canvas, turn = Canvas(20, 22), math.tau * phase
    bob = -(math.sin(2 * turn) < -0.3)
    for side, shade in (1, "g"), (-1, "w"):
        foot = 10 + 2.5 * side * math.cos(turn), 17 - max(0, 2 * side * math.sin(turn))
        canvas.stroke([(10, 13 + bob), foot], 0.5, PALETTE[shade])
    canvas.stroke([(11, 11 + bob), (16, 11 + bob + math.sin(turn))], 0.5, PALETTE["w"])
    return canvas.sketch(RIBS, PALETTE, 7, 10 + bob).sketch(SKULL, PALETTE, 6, 4 + bob).outline()


def shroud(canvas: Canvas, radius: float, length: int, colours: str, phase: float) -> float:
    """Draws a round head with a hem that ripples, and returns the height of its middle."""
    x, y = canvas.width / 2, (canvas.height - length) / 2 + math.sin(math.tau * phase)
    shades = ramp(colours)
    for column in range(round(x - radius), round(x + radius)):
        hem = length + radius / 4 * math.sin(column * 7 / radius + math.tau * phase)
        for row in range(round(hem)):
            is_lit = column > x - radius / 2 and row < hem - 2
            canvas.put(column - row / 5, y + row, shades[is_lit + (column % 4 == 0)])
    canvas.ball((x, y), (radius, radius), shades)
    return y


def ghost(phase: float) -> Canvas:
    canvas = Canvas(20, 22)
    y = shroud(canvas, 5, 7, "5a86c2 8fc4e8 c9f0f7 ffffff", phase)
    return canvas.sketch("k..k k..k .... .kk.", PALETTE, 9, round(y) - 1).outline()


def reaper(phase: float) -> Canvas:
    canvas = Canvas(44, 44)
    y = round(shroud(canvas, 8, 16, "3d1735 6b1f3f a02c48 d9505a", phase))
    canvas.disc((24, y + 1), 5.5, INK)
    canvas.sketch(SKULL, PALETTE, 20, y - 2).stroke([(34, y - 9), (32, y + 18)], 0.9, rgb("8a5a44"))
    for radius, shade in (1.6, "g"), (0.6, "w"):
        canvas.stroke([(34, y - 9), (38, y - 7), (40, y - 3)], radius, PALETTE[shade])
    canvas.stroke([(40, y - 3), (41, y + 3)], 0.5, PALETTE["w"])
    return canvas.sketch("ww wg", PALETTE, 32, y + 6).outline()


def clips() -> dict[str, Clip]:
    foes = (slime, 110), (bat, 60), (skeleton, 100), (ghost, 120), (reaper, 120)
    return {
        "idle": Clip([witch(step / 2, False) for step in range(2)], 450),
        "run": Clip([witch(step / 6, True) for step in range(6)], 75),
        **{draw.__name__: Clip([draw(step / 6) for step in range(6)], pace) for draw, pace in foes},
    }
