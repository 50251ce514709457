"""Signals, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 22050
# Partials above this would fold back as unrelated tones, or be coloured by the mixer's resampling.
HIGHEST = 0.45 * RATE

Signal: TypeAlias = NDArray[np.float64]
# NumPy promises the same stream in every release for RandomState, but not for Generator.
Random: TypeAlias = np.random.RandomState
# Each mode's frequency, strength and ringing time, relative to the first.
Modes: TypeAlias = tuple[tuple[float, float, float], ...]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def note(name: str) -> float:
    """The frequency of a note such as "G4". There are no sharps, which keeps everything in C major."""
    semitones = "C.D.EF.G.A.B".index(name[0]) + 12 * (int(name[1]) - 4) - 9
    return float(440 * 2 ** (semitones / 12))


def ease(fraction: Signal) -> Signal:
    return np.sin(np.clip(fraction, 0, 1) * np.pi / 2) ** 2


def decay(time: Signal, ring: float, attack: float) -> Signal:
    """Rises for `attack`, and is 60 dB down after `ring`."""
    return ease(time / attack) * np.power(1000.0, -time / ring)


def swell(seconds: float, crest: float) -> Signal:
    """Rises from silence until `crest`, and falls back to it."""
    time = clock(seconds)
    return ease(time / crest) * ease((seconds - time) / (seconds - crest))


def glide(seconds: float, *values: float) -> Signal:
    """Passes through the values at even intervals."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Adds up signals, each from its own starting time."""
    placed = [(samples(start), part) for start, part in parts]
    whole = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        whole[start : start + len(part)] += part
    return whole


def band(frequency: Signal, low: float, high: float) -> Signal:
    """The gain of a band-pass filter that falls 12 dB an octave on each side."""
    return frequency**2 / np.sqrt((frequency**4 + low**4) * (1 + (frequency / high) ** 4))


def resonance(frequency: Signal, centre: Signal | float, width: float) -> Signal:
    return 1 / np.sqrt(1 + (2 * (frequency - centre) / width) ** 2)


def filtered(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    # The padding keeps the end from wrapping round to the start.
    size = 1 << (2 * len(signal)).bit_length()
    frequency = np.fft.rfftfreq(size, 1 / RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(signal, size) * gain(frequency), size)[: len(signal)]


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, of unit power however wide the band is."""
    hiss = filtered(random.standard_normal(samples(seconds)), lambda frequency: band(frequency, low, high))
    return hiss / float(hiss.std())


def burst(random: Random, ring: float, low: float, high: float, attack: float = 0.0006) -> Signal:
    return noise(random, ring, low, high) * decay(clock(ring), ring, attack)


def friction(random: Random, seconds: float, low: float, high: float, grain: float) -> Signal:
    """Noise that catches and slips about `grain` times a second, as one surface does on another."""
    return noise(random, seconds, low, high) * np.exp(0.45 * noise(random, seconds, grain / 3, grain))


def wind(random: Random, centre: Signal) -> Signal:
    """Noise whose band follows `centre`, by fading between fixed bands a third of an octave apart."""
    air = np.zeros(len(centre))
    for frequency in 160 * 2 ** (np.arange(16) / 3):
        nearness = np.exp(-((np.log2(centre / frequency) / 0.45) ** 2))
        air += nearness * noise(random, len(centre) / RATE, frequency / 1.1, frequency * 1.1)
    return air


def strike(modes: Modes, pitch: float, ring: float, attack: float = 0.001) -> Signal:
    """A struck body, as a sum of dying sines. A longer attack is a softer mallet."""
    time = clock(ring)
    body = np.zeros(len(time))
    for ratio, strength, lasting in modes:
        if pitch * ratio < HIGHEST:
            body += strength * np.sin(2 * np.pi * pitch * ratio * time) * decay(time, ring * lasting, attack)
    return body


def voiced(pitch: Signal, strength: Callable[[int, Signal], Signal]) -> Signal:
    """A tone that follows `pitch`. `strength` gives each harmonic's level from its number and frequency."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    tone = np.zeros(len(pitch))
    for number in range(1, int(HIGHEST / 2 / pitch.max()) + 1):
        tone += strength(number, number * pitch) * np.sin(number * phase)
    return tone


def in_room(random: Random, dry: Signal, wet: float) -> Signal:
    """Adds the echo of a small furnished room, where the treble dies first."""
    echo = mix([(0.009, burst(random, 0.34, 200, 1500, 0.004)), (0.007, burst(random, 0.18, 1500, 4500, 0.004))])
    echo *= wet / np.linalg.norm(echo)
    echo[0] = 1
    length = len(dry) + len(echo)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo, size), size)[:length]
