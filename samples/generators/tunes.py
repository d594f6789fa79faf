"""Playing tunes. A bar has eight steps: a note starts on one, "-" holds it, and "." is a rest."""

from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import synth
from synth import Instrument, Track, hertz, key_of

DRUMS = {"k": (synth.sweep(150, 42, 0.14), 0.5), "s": (synth.noise(0.16, 900, 6000), 0.3),
         "h": (synth.noise(0.05, 6000, 14000), 0.26), "t": (synth.sweep(260, 150, 0.1), 0.2)}


@dataclass
class Tune:
    beats_a_minute: int
    chords: str  # One a bar: the root, and "m" if it is minor.
    verses: list[tuple[Instrument, str]]
    harp: str  # Notes of the chord, counted from its root.
    bass: str
    drums: list[str]


def notes(steps: str) -> Iterator[tuple[int, str, int]]:
    """Each note's first step, name and number of steps."""
    names = steps.split()
    for start, name in enumerate(names):
        if name not in "-.":
            yield start, name, next(count for count, later in enumerate([*names[start + 1:], "."], 1) if later != "-")


def chord_keys(chord: str) -> list[int]:
    """Two octaves of a chord, from a root between E3 and D#4."""
    root = (key_of(chord.rstrip("m") + "3") - 52) % 12 + 52
    return [root + octave + interval for octave in (0, 12) for interval in (0, 3 if chord.endswith("m") else 4, 7)]


def perform(tune: Tune) -> Track:
    step, chords = 30 / tune.beats_a_minute, tune.chords.split()
    track = Track(8 * step * len(chords))
    for verse, (instrument, melody) in enumerate(tune.verses):
        for start, name, length in notes(melody):
            track.add((64 * verse + start) * step, instrument(hertz(key_of(name)), length * step), 0.3, 0.1)
    for bar, chord in enumerate(chords):
        keys = chord_keys(chord)
        for start, name, length in notes(tune.harp):
            track.add((8 * bar + start) * step, synth.harp(hertz(keys[int(name)]), length * step), 0.14, -0.4)
        for key, pan in zip(keys[1:4], (-0.5, 0.2, 0.6)):
            track.add(8 * bar * step, synth.strings(hertz(key), 8 * step), 0.06, pan)
    for seconds, volume in (3 * step / 2, 0.22), (0.067, 0.2), (0.109, 0.18), (0.173, 0.15):
        track.echo(seconds, volume)
    # These come after the echo, which would blur them.
    for bar, chord in enumerate(chords):
        for start, name, length in notes(tune.bass):
            pitch = hertz(chord_keys(chord)[int(name)] - 12)
            track.add((8 * bar + start) * step, synth.bass(pitch, length * step), 0.26)
        for line in tune.drums:
            for start, name, _ in notes(line):
                track.add((8 * bar + start) * step, *DRUMS[name], 0.3 if name == "h" else 0)
    return track


def save_tunes(tunes: dict[str, Tune], folder: Path) -> None:
    for name, tune in tunes.items():
        perform(tune).save(folder / f"{name}.ogg", peak=0.8)
