"""Particle effects, as Particle Designer's .pex files."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from pixels import Canvas, rgb
from xmlfile import add, save

GL_ONE, GL_ONE_MINUS_SRC_ALPHA = 1, 771
Varied = tuple[float, float]


@dataclass
class Effect:
    texture: str
    count: int
    life: Varied
    speed: Varied
    sizes: tuple[float, float]
    colours: tuple[str, str]
    angle: Varied = (90, 180)
    gravity: tuple[float, float] = (0, 0)
    spread: tuple[float, float] = (2, 2)
    opacity: tuple[float, float] = (1, 1)
    is_endless: bool = False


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
TEXTURES = {
    "puff": "..wwww.. .wwwwww. wwwwwwww wwwwwwww wwwwwwww wwwwwwww .wwwwww. ..wwww..",
    "spark": "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w...",
    "leaf": "..ww .www www. ww..",
}


def describe(effect: Effect) -> Element:
    root = Element("particleEmitterConfig")
    add(root, "texture", name=f"{effect.texture}.png")
    add(root, "sourcePositionVariance", x=effect.spread[0], y=effect.spread[1])
    add(root, "gravity", x=effect.gravity[0], y=effect.gravity[1])
    for tag, code, opacity in zip(("startColor", "finishColor"), effect.colours, effect.opacity):
        red, green, blue = (round(channel / 255, 3) for channel in rgb(code)[:3])
        add(root, tag, red=red, green=green, blue=blue, alpha=opacity)
    values = {
        "emitterType": 0, "maxParticles": effect.count, "duration": -1 if effect.is_endless else 0,
        "particleLifeSpan": effect.life[0], "particleLifespanVariance": effect.life[1],
        "speed": effect.speed[0], "speedVariance": effect.speed[1],
        "angle": effect.angle[0], "angleVariance": effect.angle[1],
        "startParticleSize": effect.sizes[0], "finishParticleSize": effect.sizes[1],
        "rotationEndVariance": 540 if effect.texture == "leaf" else 0,
        "blendFuncSource": GL_ONE, "blendFuncDestination": GL_ONE_MINUS_SRC_ALPHA,
    }
    for tag, value in values.items():
        add(root, tag, value=value)
    return root


def save_all(folder: Path) -> None:
    for name, rows in TEXTURES.items():
        size = len(rows.split())
        Canvas(size, size).sketch(rows, {"w": rgb("ffffff")}).image.save(folder / f"{name}.png", optimize=True)
    for name, effect in EFFECTS.items():
        save(describe(effect), folder / f"{name}.pex")
