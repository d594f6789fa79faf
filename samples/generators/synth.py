"""A small synthesizer: instruments, a stereo track to mix them on, and Ogg Vorbis output."""

import math
import subprocess
from array import array
from functools import cache
from pathlib import Path
from random import Random
from typing import Callable

RATE = 32000
Samples = list[float]
Instrument = Callable[[float, float], Samples]  # Takes a frequency and a length.


def hertz(key: float) -> float:
    """The frequency of a MIDI key."""
    return 440 * math.pow(2, (key - 69) / 12)


def key_of(note: str) -> int:
    """The MIDI key of a note such as C4, F#5 or Bb3."""
    return "C.D.EF.G.A.B".index(note[0]) + {"#": 1, "b": -1}.get(note[1], 0) + 12 * (int(note[-1]) + 1)


def render(wave: Callable[[float], float], seconds: float, attack: float = 0.003, release: float = 0.03) -> Samples:
    """Samples a function of time, and fades both ends so that they do not click."""
    times = (index / RATE for index in range(round(seconds * RATE)))
    return [wave(t) * min(1, t / attack, (seconds - t) / release) for t in times]


@cache
def flute(pitch: float, seconds: float) -> Samples:
    def wave(t: float) -> float:
        phase = math.tau * pitch * t + min(1, t * 2.5) ** 2 * pitch * 0.0011 * math.sin(math.tau * 5.5 * t)
        return (math.sin(phase) + 0.22 * math.sin(2 * phase) + 0.2 * math.sin(3 * phase)
                + 0.06 * math.sin(5 * phase)) * (0.65 + 0.35 * math.exp(-7 * t))
    return render(wave, seconds + 0.03, 0.014, 0.07)


@cache
def bell(pitch: float, seconds: float) -> Samples:
    def wave(t: float) -> float:
        phase = math.tau * pitch * t
        return math.sin(phase + 0.9 * math.exp(-9 * t) * math.sin(4 * phase)) * math.exp(-3 * t)
    return render(wave, seconds + 0.5, 0.002, 0.3)


@cache
def harp(pitch: float, seconds: float) -> Samples:
    def wave(t: float) -> float:
        phase = math.tau * pitch * t
        return math.sin(phase + 1.7 * math.exp(-11 * t) * math.sin(phase)) * math.exp(-6 * t)
    return render(wave, seconds + 0.25, 0.002, 0.15)


@cache
def bass(pitch: float, seconds: float) -> Samples:
    def wave(t: float) -> float:
        phase = math.tau * pitch * t
        return math.sin(phase + (0.6 + math.exp(-12 * t)) * math.sin(phase)) * math.exp(-1.8 * t)
    return render(wave, seconds * 0.92, 0.005, 0.04)


@cache
def strings(pitch: float, seconds: float) -> Samples:
    def wave(t: float) -> float:
        low, high = math.tau * pitch * 0.997 * t, math.tau * pitch * 1.003 * t
        return (math.sin(low + 0.9 * math.sin(low)) + math.sin(high + 0.5 * math.sin(2 * high))) / 2
    return render(wave, seconds + 0.3, 0.3, 0.45)


def sweep(start: float, end: float, seconds: float, edge: float = 0.0, wobble: float = 0.0) -> Samples:
    """A fading tone that glides between two frequencies. `edge` makes it harsher."""
    growth = math.log(end / start) / seconds

    def wave(t: float) -> float:
        phase = math.tau * start * (math.exp(growth * t) - 1) / growth + wobble * math.sin(math.tau * 22 * t)
        return math.sin(phase + edge * math.sin(2 * phase)) * (1 - t / seconds)
    return render(wave, seconds, 0.002, 0.01)


def noise(seconds: float, low: float, high: float) -> Samples:
    """A fading hiss, mostly between two frequencies."""
    random, slow, fast = Random(1), 0.0, 0.0
    slow_rate, fast_rate = (1 - math.exp(-math.tau * cutoff / RATE) for cutoff in (low, high))

    def wave(t: float) -> float:
        nonlocal slow, fast
        fast += (random.uniform(-1, 1) - fast) * fast_rate
        slow += (fast - slow) * slow_rate
        return (fast - slow) * (1 - t / seconds) ** 3 / math.sqrt(fast_rate)
    return render(wave, seconds, 0.001, 0.005)


class Track:
    """Whatever runs past the end comes round to the start, so a track loops without a seam."""

    def __init__(self, seconds: float, channels: int = 2) -> None:
        self.length = round(seconds * RATE)
        self.channels = [[0.0] * self.length for _ in range(channels)]

    def add(self, seconds: float, samples: Samples, volume: float, pan: float = 0) -> None:
        start = round(seconds * RATE) % self.length
        fitting = min(len(samples), self.length - start)
        for channel, gain in zip(self.channels, (volume * (1 - pan), volume * (1 + pan))):
            for at, part in (start, samples[:fitting]), (0, samples[fitting:]):
                channel[at:at + len(part)] = [old + new * gain for old, new in zip(channel[at:at + len(part)], part)]

    def echo(self, seconds: float, volume: float) -> None:
        """Adds each channel to the other, later and duller."""
        shift = round(seconds * RATE)
        late = [channel[-shift:] + channel[:-shift] for channel in reversed(self.channels)]
        self.channels = [[now + (a + b) * volume / 2 for now, a, b in zip(channel, other, other[-2:] + other)]
                         for channel, other in zip(self.channels, late)]

    def save(self, path: Path, peak: float) -> None:
        gain = 32767 * peak / max(abs(sample) for channel in self.channels for sample in channel)
        pcm = array("h", (round(sample * gain) for frame in zip(*self.channels) for sample in frame))
        command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={len(self.channels)}",
                   "--quality=2", "--serial=1", f"--output={path}", "-"]
        subprocess.run(command, input=pcm.tobytes(), check=True)
