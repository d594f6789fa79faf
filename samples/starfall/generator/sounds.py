"""A small synthesiser, the effects, and a loop of music in A minor."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

Voice = Callable[[float], float]  # From seconds to a sample.


class Sound:
    def __init__(self, seconds: float, peak: float, rate: int = 22050) -> None:
        self.samples, self.peak, self.rate = [0.0] * round(seconds * rate), peak, rate

    def add(self, voice: Voice, seconds: float, start: float = 0, gain: float = 1, attack: float = 0.004) -> "Sound":
        """The voice swells, then dies away. What passes the end wraps round, so that loops have no seam."""
        for frame in range(round(seconds * self.rate)):
            time = frame / self.rate
            level = gain * min(1, time / attack) * (1 - time / seconds) ** 2
            self.samples[(round(start * self.rate) + frame) % len(self.samples)] += level * voice(time)
        return self

    def save(self, path: Path) -> None:
        scale = 32767 * self.peak / max(abs(value) for value in self.samples)
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(self.rate)
            file.writeframes(struct.pack(f"<{len(self.samples)}h", *(round(value * scale) for value in self.samples)))


def bell(semitones: int, brightness: float = 1.2) -> Voice:
    """A note, counted from the A at 440 Hz, whose overtones fade first."""
    speed = math.tau * 440 * 2 ** (semitones / 12)
    return lambda time: math.sin(speed * time + brightness * math.exp(-6 * time) * math.sin(2 * speed * time))


def dive(from_hertz: float, to_hertz: float, pace: float) -> Voice:
    return lambda time: math.sin(
        math.tau * (to_hertz * time + (from_hertz - to_hertz) * (1 - math.exp(-pace * time)) / pace))


def rumble(brightness: float) -> Voice:
    """Noise through a low-pass filter that closes."""
    dice, level = random.Random(1), 0.0

    def voice(time: float) -> float:
        nonlocal level
        level += (dice.uniform(-3, 3) - level) * (0.02 + brightness * math.exp(-9 * time))
        return level

    return voice


def tune(notes: list[int], beat: float, peak: float) -> Sound:
    sound = Sound(beat * (len(notes) - 1) + 0.45, peak)
    for index, note in enumerate(notes):
        sound.add(bell(note), 0.45, index * beat)
    return sound


def music() -> Sound:
    beat = 0.15
    chords = [(-12, -5, 0, 3, 7), (-16, -9, -4, 0, 3), (-9, -2, 3, 7, 10), (-14, -7, -2, 2, 5)]
    sound = Sound(beat * 16 * len(chords), 0.3, 11025)
    for bar, chord in enumerate(chords):
        for note in chord[:4]:
            sound.add(bell(note, 0), beat * 26, bar * 16 * beat, 0.3, attack=0.7)
        for step in range(16):
            start = (bar * 16 + step) * beat
            voice = bell(chord[(1, 2, 4, 3, 2, 4, 3, 2)[step % 8]], 0.7)
            sound.add(voice, 0.4, start, 0.22).add(voice, 0.4, start + 3 * beat, 0.07)
            if step % 8 in (0, 3, 6):
                sound.add(bell(chord[0] - 12, 1.6), 0.42, start, 0.5)
            if step % 4 == 0:
                sound.add(dive(160, 48, 30), 0.2, start, 0.55)
    return sound


def all_sounds() -> dict[str, Sound]:
    return {
        "shoot": Sound(0.11, 0.1).add(dive(1900, 320, 32), 0.11),
        "chip": Sound(0.07, 0.12).add(rumble(0.7), 0.07),
        "burst": Sound(0.55, 0.35).add(rumble(0.35), 0.55).add(dive(170, 45, 14), 0.3, gain=0.8),
        "crash": Sound(1.1, 0.5).add(rumble(0.5), 1.1).add(dive(520, 36, 5), 1),
        "orb": Sound(0.2, 0.13).add(dive(220, 760, 9), 0.2),
        "star": tune([12, 19, 24], 0.055, 0.28),
        "miss": tune([-5, -9], 0.1, 0.18),
        "wave": tune([0, 3, 7, 12], 0.09, 0.3),
        "over": tune([7, 3, 2, -5, -12], 0.19, 0.35),
        "music": music(),
    }
