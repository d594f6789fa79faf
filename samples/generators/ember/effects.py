"""The particle effects."""

from pex import Effect

EFFECTS = {
    "dust": Effect("puff", 6, (0.3, 0.1), (22, 12), (5, 0), ("fff6e4", "e6c3ac"), (90, 90), spread=(4, 0)),
    "poof": Effect("puff", 14, (0.4, 0.12), (45, 25), (9, 0), ("ffffff", "cdb8e6"), gravity=(0, 50)),
    "sparkle": Effect("spark", 8, (0.4, 0.12), (45, 20), (6, 0), ("fffbe0", "ffc23a")),
    "starburst": Effect("spark", 36, (0.8, 0.3), (75, 45), (8, 0), ("ffffff", "4fc8ff"), gravity=(0, -70)),
    "splash": Effect("puff", 24, (0.6, 0.15), (115, 45), (4, 1), ("ffffff", "5b93c7"), (90, 25), (0, -420), (5, 0)),
    "rubble": Effect("puff", 9, (0.5, 0.15), (20, 15), (5, 1), ("c99c8c", "5c4058"), gravity=(0, -380), spread=(6, 3)),
    "fireworks": Effect("spark", 60, (1.1, 0.35), (60, 35), (7, 0), ("fff3b0", "ff5a6e"), gravity=(0, -55)),
    "embers": Effect("puff", 12, (1.4, 0.4), (14, 7), (2.4, 0.5), ("ffe873", "f0602f"), (90, 40), (3, 8), (3, 2),
                     is_endless=True),
    "leaves": Effect("leaf", 90, (6, 1), (16, 8), (4, 3), ("ffbb55", "cc503f"), (215, 20), (-1, -1), (480, 160),
                     (1, 0.6), is_endless=True),
    "motes": Effect("spark", 140, (4, 1), (5, 4), (4, 0), ("a8f2c0", "5fe6ff"), gravity=(0, 2), spread=(480, 160),
                    is_endless=True),
}
