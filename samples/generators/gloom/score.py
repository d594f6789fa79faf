"""The tunes and the sound effects."""

from foley import Sounds, run
from synth import bell, flute, harp, noise, strings, sweep
from tunes import Tune

VIGIL = """
    E5 - - B4 E5 - G5 -    G5 - - E5 C5 - . .    A4 - C5 - E5 - A5 G5    F#5 - - - D#5 - . .
    G5 - - F#5 E5 - B5 -    C6 - - B5 G5 - E5 -    A5 - G5 - F#5 - E5 -    D#5 - - - B4 - . ."""
HUNT = """
    E5 . E5 G5 B5 - A5 G5    F#5 - D5 - F#5 - A5 -    G5 . G5 E5 C5 - E5 G5    F#5 - - - B4 - D#5 F#5
    E5 . E5 G5 B5 - D6 B5    A5 - F#5 - D6 - C6 B5    C6 - B5 A5 G5 - E5 G5    B5 - - - - - . ."""
BELFRY = """
    A5 - - C6 - - E6 -    B5 - - G5 - - E5 -    C6 - - A5 - - F5 -    G5 - B5 - E6 - - -
    E6 - C6 - A5 - C6 -    G5 - E5 - C6 - G5 -    F#5 - B5 - D#6 - B5 -    F#6 - D#6 - B5 - F#5 -"""

TUNES = {
    "title": Tune(76, "Em C Am B Em C Am B", [(bell, VIGIL)], "0 2 3 4 5 4 3 2", "0 - - - - - - -", []),
    "night": Tune(144, "Em D C B Em D C B  Em C Am B Em C Am B  Am Em F Em Am C B B",
                  [(flute, HUNT), (flute, VIGIL), (bell, BELFRY)],
                  "0 3 2 3 4 3 2 3", "0 0 3 0 0 3 0 2", ["k . s k k . s .", "h h h h h h h t"]),
}


def effects() -> Sounds:
    return {
        "shot": (0.14, [(0, sweep(900, 320, 0.09, edge=0.4), 1), (0, noise(0.08, 1500, 6000), 0.5)]),
        "hit": (0.25, [(0, sweep(260, 80, 0.07, edge=1), 1), (0, noise(0.06, 400, 3000), 0.9)]),
        "gem": (0.2, run(harp, "B5 E6", 0.04, hold=0)),
        "heart": (0.45, run(harp, "E5 G#5 B5 E6", 0.06)),
        "dash": (0.35, [(0, noise(0.25, 500, 3500), 1), (0, sweep(200, 600, 0.16), 0.3)]),
        "hurt": (0.55, [(0, sweep(520, 110, 0.28, edge=1.8, wobble=2), 1), (0, noise(0.12, 500, 5000), 0.9)]),
        "level": (0.5, run(bell, "E5 G5 B5 E6 G6 B6", 0.06)),
        "toll": (0.7, [*run(bell, "E3 B3 G4 F5", 0, hold=1.6), *run(strings, "E2 F2", 0, hold=1.2)]),
        "dawn": (0.65, [*run(flute, "E4 G#4 B4 E5 G#5", 0.14), *run(bell, "E5 G#5 B5 E6", 0.09, 0.7, 0.8)]),
        "blip": (0.12, run(harp, "B4", 0, hold=0)),
    }
