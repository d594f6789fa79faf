"""Pick-ups, spells, icons and scenery. Scenery stands on the middle of its picture, where it is sorted."""

import math
from random import Random

from atlas import Clip
from pixels import Canvas, Point, ramp, rgb

PALETTE = {"w": rgb("ffffff"), "c": rgb("7df5ff"), "t": rgb("2fb5d9"), "n": rgb("2a62b0"), "r": rgb("e8384f"),
           "p": rgb("ff9aa0"), "d": rgb("962548"), "y": rgb("ffd95a"), "o": rgb("f5962f"), "b": rgb("a06a44"),
           "u": rgb("5f3a34"), "g": rgb("b8bfd6"), "s": rgb("777c9e"), "h": rgb("4b4c6e"), "m": rgb("4f8a5a")}
ICONS = {
    "heart": ".rr...rr. rpwr.rrrr rprrrrrrr rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d....",
    "power": "....ywww. ...yywy.. ..yyyo... .yywyyyy. ..ooyyo.. ...yyo... ..yyo.... ..yo..... .yo......",
    "volley": "......yw. ...ooyyy. ......... .......yw .ooooyyyy ......... ......yw. ...ooyyy.",
    "haste": "bbbbbbb.. .gcccg... .gtttg... ..gtg.... ...c..... ..g.g.... .g.c.g... .gtttg... bbbbbbb..",
    "boots": "w.bbbb... gwbyyb... .gbbbb... ..bbbu... ..bbbu... ..bbbbbb. .bbbbbbbb .uuu.uuuu",
    "magnet": "ww...ww gg...gg rr...rr rr...rr rp...rr rrr.rrd .rrrrd. ..ddd..",
    "pierce": ".....wwww ......wwg .....bwgg ....b...g ...b..... rrb...... .rr...... r.r......",
}
GRAVES = (
    "..gggg.. .gggggg. sggggggg sghhhhgg sggggggg sghhhggg sggggggg sggggggg msgggmgg mmsssmms",
    "...sg... ...sg... .sgggggg .sssggss ...sg... ...sg... ...sg... ...sg... ..sggg.. .msssmm.",
    "........ ........ sgg..... sgggg.g. sghggggg sgghgggg sgghhggg sgggghgg sgggggmg mmssssmm",
)
FIRE = ramp("d9402f f5862f ffd95a fffbe0")


def small(rows: str, side: int = 12) -> Canvas:
    lines = rows.split()
    return Canvas(side, side).sketch(rows, PALETTE, (side - len(lines[0])) // 2, (side - len(lines)) // 2).outline()


def gem(step: int) -> Canvas:
    canvas = small("..c.. .cct. ccttn .ttn. .tnn. ..n..")
    if step < 3:
        canvas.put(5 + step // 2, 3 + step, PALETTE["w"])
    return canvas


def flame(canvas: Canvas, foot: Point, size: float, phase: float, colours: str = "") -> Canvas:
    for index, colour in enumerate(ramp(colours) if colours else FIRE):
        radius = size * (1 - index / 4.6)
        for rise in range(5):
            sway = math.sin(math.tau * phase - rise) * rise / 4
            canvas.disc((foot[0] + sway, foot[1] - rise * radius * 0.5), radius * (1 - rise / 5.5), colour)
    return canvas


def bolt() -> Canvas:
    canvas = Canvas(14, 8)
    for colour, length, radius in zip(FIRE[1:], (9, 5, 2), (2.8, 2, 1.3)):
        for back in range(length):
            canvas.disc((10 - back, 4), radius * (1 - back / 10), colour)
    return canvas


def brazier(phase: float) -> Canvas:
    canvas = Canvas(16, 44).sketch("sgggggggg. .ssgggg... ...sg..... ...sg..... ...sg..... ..sggg....", PALETTE, 4, 17)
    return flame(canvas.outline(), (8.5, 14), 3.6, phase)


def tree(seed: int) -> Canvas:
    canvas, random = Canvas(48, 88), Random(seed)

    def grow(start: Point, angle: float, length: float, radius: float) -> None:
        end = start[0] + length * math.sin(angle), start[1] - length * math.cos(angle)
        canvas.stroke([start, end], radius, rgb("54405c"))
        canvas.stroke([(x + radius / 2, y) for x, y in (start, end)], radius / 3, rgb("8a7086"))
        if radius > 0.7:
            for side in 1, -1:
                fork = side * random.uniform(0.35, 0.8)
                grow(end, angle * 0.7 + fork, length * random.uniform(0.6, 0.85), radius * 0.6)

    for side in 1, -1:
        canvas.stroke([(24, 41), (24 + 5 * side, 45)], 1.2, rgb("54405c"))
    grow((24, 43), random.uniform(-0.2, 0.2), 14, 2.8)
    return canvas.outline()


def clips() -> dict[str, Clip]:
    return {
        **{name: Clip([small(rows)]) for name, rows in ICONS.items()},
        **{f"grave{n}": Clip([Canvas(12, 22).sketch(rows, PALETTE, 2, 2).outline()])
           for n, rows in enumerate(GRAVES, 1)},
        **{f"tree{n}": Clip([tree(n)]) for n in (1, 2, 3)},
        "gem": Clip([gem(step) for step in range(8)]),
        "bolt": Clip([bolt()]),
        "wisp": Clip([flame(Canvas(12, 14), (6, 9), 3.4, step / 6, "2a62b0 2fb5d9 7df5ff ffffff")
                      for step in range(6)], 70),
        "brazier": Clip([brazier(step / 6) for step in range(6)], 90),
    }
