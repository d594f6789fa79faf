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


def save_effects(effects: dict[str, Effect], folder: Path) -> None:
    for name in {effect.texture for effect in effects.values()}:
        rows = TEXTURES[name]
        size = len(rows.split())
        Canvas(size, size).sketch(rows, {"w": rgb("ffffff")}).image.save(folder / f"{name}.png", optimize=True)
    for name, effect in effects.items():
        save(describe(effect), folder / f"{name}.pex")
