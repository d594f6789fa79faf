"""The sound effects."""

from foley import Sounds, run
from synth import bell, flute, harp, noise, sweep


def effects() -> Sounds:
    return {
        "jump": (0.32, [(0, sweep(270, 720, 0.15, edge=0.6), 1)]),
        "land": (0.3, [(0, sweep(130, 60, 0.07), 1), (0, noise(0.08, 200, 1500), 0.7)]),
        "firefly": (0.34, run(harp, "D6 G6", 0.055, hold=0.03)),
        "star": (0.55, run(bell, "G5 B5 D6 G6 D6 G6 B6", 0.07)),
        "stomp": (0.55, [(0, sweep(520, 110, 0.12, edge=1), 1), (0, noise(0.1, 400, 3000), 0.8),
                         (0.07, sweep(500, 1000, 0.09), 0.5)]),
        "spring": (0.45, [(0, sweep(150, 760, 0.38, edge=0.5, wobble=2.5), 1)]),
        "hurt": (0.5, [(0, sweep(620, 130, 0.3, edge=1.8, wobble=2), 1), (0, noise(0.12, 500, 5000), 0.9)]),
        "splash": (0.5, [(0, noise(0.6, 500, 4000), 1), (0, sweep(320, 90, 0.14), 0.6),
                         *((0.14 + 0.09 * n, sweep(400 + 130 * n, 1100, 0.05), 0.16) for n in range(4))]),
        "crumble": (0.4, [(0.06 * n, noise(0.16, 100, 700 + 250 * (n % 3)), 1 - 0.12 * n) for n in range(6)]),
        "lantern": (0.5, [(0, noise(0.4, 300, 1800), 1), *run(bell, "D5 A5 D6", 0.1, 0.04)]),
        "beacon": (0.65, [(0, noise(0.9, 150, 1400), 2), *run(flute, "G4 B4 D5 G5 E5 G5 A5", 0.12),
                          *run(flute, "G4 D5 G5 B5", 0, 0.9, 0.9), *run(bell, "G5 B5 D6 G6", 0.09, 0.9, 0.6)]),
        "select": (0.25, run(harp, "D5", 0, hold=0)),
        "confirm": (0.35, run(harp, "G5 D6", 0.06)),
    }
