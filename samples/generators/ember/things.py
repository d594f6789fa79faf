"""What the fox collects, lights, pushes and stands on. Each is drawn about the middle of its map cell."""

import math

from atlas import Clip
from pixels import CLEAR, Canvas, dither, pick, ramp, rgb
from .themes import HILLS, RUINS

WOOD, STONE = HILLS.wood, RUINS.rock
FIRE = ramp("e8452f ff8a2f ffd23f fff8d0")
GOLD = ramp("d9822b ffc23a ffe873 fffbe0")
PALETTE = {"k": WOOD[0], "d": WOOD[1], "m": WOOD[2], "l": WOOD[3], "r": rgb("f0435c"), "s": rgb("b02850"),
           "w": rgb("fff6e4"), "e": rgb("54406a")}


def glow(radius: int, code: str, strength: int) -> Canvas:
    canvas = Canvas(2 * radius, 2 * radius)
    for x, y in canvas.points():
        light = max(0, 1 - math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius) ** 1.5
        if band := int(light * 6 + dither(x, y) * 0.6):
            canvas.put(x, y, rgb(code, band * strength // 6))
    return canvas


def firefly(frame: int) -> Canvas:
    canvas, rise = glow(10, "ffe873", 210), round(math.sin(frame * math.tau / 8))
    body = Canvas(20, 20)
    body.ball((10, 11 + rise), (3, 3), GOLD[1:])
    body.sketch(".dd. dddd", PALETTE, 8, 6 + rise).outline(rgb("8a4a30"))
    wings = "ww......ww .ww....ww." if frame % 2 else ".......... www....www w........w"
    return canvas.stamp(body).sketch(wings, PALETTE, 5, 5 + rise)


def star(frame: int) -> Canvas:
    canvas, width = Canvas(28, 28), max(0.25, abs(math.cos(frame * math.pi / 8)))
    for x, y in canvas.points():
        u, v = (x - 13.5) / width, y - 14
        spoke = (math.atan2(u, -v) + math.tau / 10) % (math.tau / 5) - math.tau / 10
        if math.hypot(u, v) * math.sin(0.48 + abs(spoke)) < 8.6 * math.sin(0.48):
            canvas.put(x, y, pick(ramp("3fa8e0 7fe6ff ffffff"), 0.5 + 0.3 * (spoke > 0) - v / 20))
    return glow(14, "9ff0ff", 200).stamp(canvas.outline(rgb("27387f")))


def flame(canvas: Canvas, x: float, base: float, size: float, frame: int) -> None:
    for colour, scale in zip(FIRE, (1, 0.78, 0.55, 0.3)):
        for step in range(9):
            up = step / 8
            sway = math.sin(up * 4 - frame * math.tau / 6) * up * size * 0.35
            canvas.disc((x + sway, base - size * scale * (0.6 + up * 2)), size * scale * (1 - up * 0.85), colour)


def lantern(frame: int, is_lit: bool) -> Canvas:
    canvas = Canvas(24, 48)
    canvas.rect(11, 16, 2, 16, WOOD[1])
    canvas.rect(12, 16, 1, 16, WOOD[2])
    canvas.sketch(".llll. mmmmmm", PALETTE, 9, 30)
    canvas.rect(8, 7, 8, 8, FIRE[1] if is_lit else PALETTE["e"])
    if is_lit:
        canvas.blob((12, 11.5), (3, 3.6 + frame % 2 * 0.6), lambda u, v: FIRE[2])
        canvas.blob((12 + (0, 0.5, 0, -0.5)[frame], 12), (1.4, 2.4), lambda u, v: FIRE[3])
    canvas.sketch("....ll.... ...srrr... .ssrrrrrr. ssssssssss", PALETTE, 7, 3)
    canvas.sketch("dddddddd .dmmmmd.", PALETTE, 8, 15)
    return canvas.outline()


def beacon(frame: int, is_lit: bool) -> Canvas:
    canvas = Canvas(40, 112)
    for top, reach, height in (60, 12, 4), (56, 9, 4), (42, 5, 14), (39, 8, 3):
        for x in range(-reach, reach):
            canvas.rect(20 + x, top, 1, height, pick(STONE[2:5], 0.55 + x / reach / 2))
        canvas.rect(20 - reach, top, 2 * reach, 1, STONE[5])
    canvas.sketch(".l. lml .l.", PALETTE, 19, 47)
    canvas.blob((20, 31), (13, 8), lambda u, v: pick([WOOD[1], *GOLD[:3]], 0.8 + u / 3 - v * 0.7) if v > 0 else None)
    canvas.sketch("..dm..md..dm.. dmmdkdmmdkmmdd", PALETTE, 13, 29).outline()
    fire = Canvas(40, 31)
    if is_lit:
        for x, size, delay in (14, 5, 2), (26, 5.5, 4), (20, 9.5, 0):
            flame(fire, x, 31, size, frame + delay)
    return canvas.stamp(fire)


def spring(height: int) -> Canvas:
    canvas = Canvas(24, 32)
    canvas.rect(10, 24 - height, 4, height, PALETTE["w"])
    canvas.rect(10, 24 - height, 1, height, rgb("d9b0a0"))
    cap = Canvas(24, 9)
    cap.ball((12, 7), (10.5 - height / 3, 4 + height / 4), ramp("b02850 f0435c ff7d7d"))
    cap.rect(0, 8, 24, 1, CLEAR)
    cap.sketch("....ww.... w...ww..ww w.......ww", PALETTE, 7, 4)
    return canvas.stamp(cap, 0, 16 - height).outline()


def crate() -> Canvas:
    canvas = Canvas(16, 16)
    for inset, shade in enumerate((0, 3, 2, 0, 1)):
        canvas.rect(inset, inset, 16 - 2 * inset, 16 - 2 * inset, WOOD[shade])
    canvas.stroke([(4, 12), (12, 4)], 1.2, WOOD[2])
    canvas.stroke([(4, 4), (12, 12)], 1.2, WOOD[3])
    for x, y in (2, 2), (13, 2), (2, 13), (13, 13):
        canvas.put(x, y, PALETTE["w"])
    return canvas


def board(width: int) -> Canvas:
    canvas = Canvas(width, 6)
    for y, shade in enumerate((3, 2, 2, 1), 1):
        canvas.rect(1, y, width - 2, 1, WOOD[shade])
    return canvas.outline()


def lift(frame: int) -> Canvas:
    canvas = Canvas(36, 20)
    for x in 8, 28:
        canvas.blob((x, 13), (2.5, 3.5 + frame % 2), lambda u, v: rgb("7fe6ff" if abs(u) > 0.4 else "ffffff"))
    canvas.stamp(board(36), 0, 7)
    for x in 7, 27:
        canvas.rect(x, 8, 2, 4, GOLD[1])
    return canvas


def crumble() -> Canvas:
    palette = dict(zip("abcd", ramp("5c4058 9a6f78 c99c8c f2d2ac")))
    return Canvas(16, 16).sketch("""
        .dddddadddddddd. dccccacccccadccc ccccbacccccaccbb bbccaadcccaacbbb bbbadccccbadabba
        .aaacccbbbaccaa. .bcabbbbbaccbb.. ..bbaabbaabbb... ...a..bb..ab.... .......a........""", palette).outline()


def sign() -> Canvas:
    return Canvas(16, 16).sketch("""
        llllllllllll lmmmmmmmmmmm lmkkmkkkmkmm lmmmmmmmmmmm lmkkkmkkmmmm lmmmmmmmmmmm dddddddddddd
        .....dd..... .....dm..... .....dm..... .....dm..... .....dm.....""", PALETTE, 2, 4).outline()


def heart(is_full: bool) -> Canvas:
    palette = PALETTE if is_full else dict.fromkeys("rsw", PALETTE["e"])
    return Canvas(11, 10).sketch(
        ".rrr.rrr. rwwrrrrrr rwrrrrrrs rrrrrrrrs .rrrrrrs. ..rrrss.. ...rss... ....s....", palette, 1, 1).outline()


def clips() -> dict[str, Clip]:
    return {
        "firefly": Clip([firefly(frame) for frame in range(8)], 90),
        "star": Clip([star(frame) for frame in (0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7)], 80),
        "lantern": Clip([lantern(0, False)]),
        "lantern lit": Clip([lantern(frame, True) for frame in range(4)], 130),
        "beacon": Clip([beacon(0, False)]),
        "beacon lit": Clip([beacon(frame, True) for frame in range(6)], 80),
        "spring": Clip([spring(4)]),
        "spring bounce": Clip([spring(height) for height in (1, 9, 7, 2, 5, 4)], 55),
        "crate": Clip([crate()]),
        "slat": Clip([board(10)]),
        "lift": Clip([lift(0), lift(1)], 80),
        "crumble": Clip([crumble()]),
        "sign": Clip([sign()]),
        "heart": Clip([heart(True)]),
        "heart lost": Clip([heart(False)]),
        "glow": Clip([glow(40, "ffb040", 130)]),
    }
