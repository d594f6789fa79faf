"""The game's name in each language."""

from atlas import Clip
from lettering import Stroke, arc, lettering
from pixels import ramp, rgb

ENGLISH: list[Stroke] = [
    [(28, 10), (12, 10), (12, 40), (28, 40)], [(12, 25), (25, 25)],
    [(38, 40), (38, 22)], [*arc(44, 28, 6, 180, 360), (50, 40)], [*arc(56, 28, 6, 180, 360), (62, 40)],
    [(73, 9), (73, 40)], arc(82, 31, 9, 0, 360),
    [(102, 31), (118, 31)], arc(109.5, 31, 9, 50, 360),
    [(129, 40), (129, 22)], arc(138, 31, 9, 180, 300),
]
# From the right: jeem, meem, reh, and teh marbuta.
ARABIC: list[Stroke] = [
    [(104, 18), (109, 14), (116, 15), (134, 27), (124, 30), (112, 32), (96, 32)], [(118, 43), (118.5, 43)],
    arc(87, 25, 8, 0, 360), [(96, 32), (62, 32)],
    [(59, 21), *arc(47, 31, 15, 0, 100)],
    arc(29, 27, 8.5, 0, 360), [(24, 8), (24.5, 8)], [(34, 8), (34.5, 8)],
]


def clips() -> dict[str, Clip]:
    heat = ramp("fff3b0 ffd95a ffb23f ff8a2f f0602f")
    return {code: Clip([lettering(strokes, 152, heat, rgb("93344a"))])
            for code, strokes in (("en", ENGLISH), ("ar", ARABIC))}
