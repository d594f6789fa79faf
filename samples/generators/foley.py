"""Mixing sound effects from parts."""

from pathlib import Path

from synth import RATE, Instrument, Samples, Track, hertz, key_of

Part = tuple[float, Samples, float]  # A start, a sound and its volume.
Sounds = dict[str, tuple[float, list[Part]]]  # Each effect's peak level and parts.


def run(instrument: Instrument, names: str, gap: float, start: float = 0, hold: float = 0.1) -> list[Part]:
    return [(start + index * gap, instrument(hertz(key_of(name)), hold), 1) for index, name in enumerate(names.split())]


def save_sounds(sounds: Sounds, folder: Path) -> None:
    for name, (peak, parts) in sounds.items():
        track = Track(max(start + len(samples) / RATE for start, samples, _ in parts) + 0.01, channels=1)
        for part in parts:
            track.add(*part)
        track.save(folder / f"{name}.ogg", peak)
