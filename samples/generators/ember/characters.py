"""The fox and the creatures in her way. All face right."""

import math

from atlas import Clip
from pixels import INK, Canvas, Point, ramp, rgb

PALETTE = {"k": INK, "d": rgb("5a2a38"), "r": rgb("cf5230"), "o": rgb("f5862f"), "l": rgb("ffb558"),
           "w": rgb("fff6e4"), "g": rgb("e6c3ac"), "p": rgb("ff9f9a"), "t": rgb("1f8f9c"), "c": rgb("4fe0cf")}

HEAD = """
    .dd.....dd...
    .dod...dod...
    .opoo..opo...
    .opoollloo...
    roooolllloo..
    roooooooooo..
    roooooooooo..
    wroooooooowwk
    gwwwoowwwwww.
    .ggwwwwwwgg..
"""
EYES = {"open": "k...k k...k", "shut": "..... kk..k", "wide": "kw..k kk..k"}
BODY = """
    tccccct
    .rtwwo.
    .rowwo.
    .rowwo.
"""


def fox(bob: int = 0, feet: tuple[Point, Point] = ((-2, 0), (2, 0)), hand: Point = (-1, 2), tail: float = 0.6,
        scarf: float = 3, eyes: str = "open", lean: int = 0) -> Canvas:
    """Feet are measured from the ground, and `tail` is its angle above the horizontal."""
    canvas, hip = Canvas(32, 24), 20 + bob
    for along, radius, shade in (2, 1.5, "r"), (4.5, 2.4, "r"), (6.5, 2.7, "o"), (9, 2.1, "w"), (10.8, 1.2, "w"):
        bend = tail * along / 11
        canvas.disc((13.5 - along * math.cos(bend), hip - 1 - along * math.sin(bend)), radius, PALETTE[shade])
    for (x, up), start, shade in zip(feet, (15, 17), "rr"):
        canvas.stroke([(start, hip), (16 + x, 22 - up)], 0.9, PALETTE[shade])
        canvas.sketch("ddd", PALETTE, round(15 + x), round(22 - up))
    canvas.sketch(BODY, PALETTE, 13, hip - 4)
    canvas.stroke([(13, hip - 4), (11, hip - 4 + scarf * 0.3), (8 + abs(scarf), hip - 4 + scarf)], 0.9, PALETTE["c"])
    head = Canvas(15, 11).sketch(HEAD, PALETTE, 1, 1).outline()
    canvas.outline().stamp(head, 10 + lean, hip - 15)
    canvas.sketch(EYES[eyes], PALETTE, 16 + lean, hip - 9)
    canvas.sketch("dd", PALETTE, round(15 + hand[0]), round(hip - 4 + hand[1]))
    return canvas


def stride(phase: float, is_pushing: bool = False) -> Canvas:
    def foot(turn: float) -> Point:
        return 4 * math.cos(turn) - 2 * is_pushing, max(0, -3 * math.sin(turn))

    turn = math.tau * phase
    return fox(bob=-(math.sin(2 * turn) < -0.3), feet=(foot(turn), foot(turn + math.pi)),
               hand=(5, 1) if is_pushing else (3 * math.cos(turn), 2), tail=0.3 + 0.25 * math.sin(2 * turn),
               scarf=math.cos(2 * turn) - 0.5, eyes="shut" if is_pushing else "open", lean=1)


def hero() -> dict[str, Clip]:
    breaths = [fox(bob=int(frame % 6 > 2), tail=0.7 + 0.25 * math.sin(frame * math.tau / 6),
                   eyes="shut" if frame == 10 else "open") for frame in range(12)]
    return {
        "idle": Clip(breaths, 150),
        "run": Clip([stride(frame / 8) for frame in range(8)], 55),
        "push": Clip([stride(frame / 6, is_pushing=True) for frame in range(6)], 110),
        "jump": Clip([fox(-1, ((-3, 0), (3, 3)), (4, 0), -0.3, 3)]),
        "fall": Clip([fox(-1, ((-3, 2), (3, 1)), (-4, 0), tail, -2, "wide") for tail in (1.0, 1.2)], 90),
        "hurt": Clip([fox(0, ((1, 2), (5, 3)), (4, 0), 1.2, -2, "shut", -1)]),
        "cheer": Clip([fox(-up, ((-2, up), (2, up)), (5, 1 - up), 0.5 + 0.2 * up, 2 - up, "shut")
                       for up in (0, 2, 3, 2)], 110),
    }


def legs(canvas: Canvas, frame: int) -> None:
    for index, x in enumerate((7, 11, 15)):
        canvas.rect(x + (0, 1, 0, -1)[(frame + 2 * index) % 4], 13, 2, 2, PALETTE["d"])


def beetle(frame: int) -> Canvas:
    canvas, dip = Canvas(24, 16), frame % 2
    canvas.ball((11, 11 + dip), (7, 7.5), ramp("3a2f8f 4a56c9 5b8def 9fd4ff"))
    canvas.rect(0, 13, 24, 3, (0, 0, 0, 0))
    legs(canvas, frame)
    canvas.rect(5, 12, 12, 1, rgb("2c2566"))
    canvas.ball((18, 10.5), (3.3, 3), ramp("4a2f5c 6b4478"))
    canvas.sketch("...l ..l. .... ww.. wk..", PALETTE, 18, 6)
    return canvas.outline()


def hedgehog(frame: int) -> Canvas:
    canvas = Canvas(24, 16)
    legs(canvas, frame)
    canvas.ball((11, 10), (6.5, 4), ramp("5c1f3c 8f2848 c93a50"))
    for quill in range(6):
        angle = 0.95 + quill * 0.46 + frame % 2 * 0.06
        root, middle, tip = ((11 + reach * math.cos(angle), 11 - reach * math.sin(angle)) for reach in (3, 6.5, 9.4))
        canvas.stroke([root, middle], 1, rgb("e04858"))
        canvas.stroke([middle, tip], 0.4, PALETTE["w"])
    canvas.sketch("gww... gwkw.. gwwwwk .ggg..", PALETTE, 16, 9)
    return canvas.outline()


def wasp(frame: int) -> Canvas:
    canvas = Canvas(24, 16)
    canvas.blob((10 - frame % 2, (3.5, 5, 6, 5)[frame]), (2.5 + frame % 2, (2.8, 2, 1.2, 2)[frame]),
                lambda u, v: rgb("e4f6ff"))
    canvas.blob((10, 10.5), (5.5, 3.6),
                lambda u, v: PALETTE["d"] if int(u * 2.8 + 4) % 2 else rgb("ffd23f" if v < 0.3 else "e09428"))
    canvas.ball((16.5, 9), (3.2, 3.2), ramp("e09428 ffd23f fff09a"))
    canvas.sketch("k k", PALETTE, 17, 8).sketch(".w w.", PALETTE, 3, 11)
    return canvas.outline()


def creatures() -> dict[str, Clip]:
    return {draw.__name__: Clip([draw(frame) for frame in range(4)], milliseconds)
            for draw, milliseconds in ((beetle, 120), (hedgehog, 110), (wasp, 45))}
