"""The things that make the sounds: wood, stone, metal, a horn and a golem's throat."""

import numpy as np

from tools.sounds.synthesis import (
    Modes,
    Random,
    Signal,
    burst,
    clock,
    ease,
    glide,
    mix,
    noise,
    note,
    resonance,
    strike,
    swell,
    voiced,
)

BOARD: Modes = ((1, 1, 1), (1.58, 0.9, 0.8), (2.31, 0.8, 0.65), (3.17, 0.6, 0.5), (4.4, 0.4, 0.4), (6.1, 0.25, 0.3))
STONE: Modes = ((1, 1, 1), (1.37, 0.7, 0.8), (1.83, 0.55, 0.65), (2.46, 0.35, 0.5), (3.2, 0.2, 0.4))
BLOCK: Modes = ((1, 1, 1), (1.52, 0.2, 0.4), (2.63, 0.28, 0.35), (4.15, 0.1, 0.2))
# A marimba's bars are carved until their overtones lie near 4 and 10 times the note.
MARIMBA: Modes = ((1, 1, 1), (3.99, 0.3, 0.28), (9.9, 0.07, 0.1))
# Real metal is never quite even, so its modes come in close pairs that beat.
CHIME: Modes = ((1, 1, 1), (1.003, 0.25, 0.9), (2.756, 0.2, 0.45), (5.404, 0.06, 0.2))
BELL: Modes = (
    (0.5, 0.25, 1),
    (1, 1, 1),
    (1.004, 0.35, 0.9),
    (2, 0.4, 0.65),
    (2.007, 0.2, 0.6),
    (3.01, 0.22, 0.4),
    (4.17, 0.14, 0.25),
    (5.43, 0.08, 0.15),
)
PLATE: Modes = (
    (1, 0.9, 1),
    (1.012, 0.4, 0.9),
    (1.51, 0.7, 0.8),
    (2.02, 0.8, 0.8),
    (2.33, 0.65, 0.55),
    (2.37, 0.4, 0.6),
    (3.08, 0.55, 0.5),
    (3.86, 0.45, 0.4),
    (4.71, 0.35, 0.3),
    (5.93, 0.28, 0.25),
    (7.37, 0.2, 0.18),
    (9.6, 0.12, 0.12),
)

# The first two formants of a large throat.
VOWELS = {"m": (240, 900), "oo": (320, 720), "aw": (500, 820), "uh": (540, 1120), "er": (430, 1250)}


def knock(random: Random, modes: Modes, pitch: float, ring: float, attack: float = 0.0008) -> Signal:
    """Each blow lands on another spot, and so wakes the modes in other proportions."""
    woken = tuple((ratio, strength * random.uniform(0.5, 1), lasting) for ratio, strength, lasting in modes)
    contact = burst(random, max(ring / 3, 0.012), pitch, min(pitch * 5, 6000), attack)
    return mix([(0, strike(woken, pitch, ring, attack)), (0, 0.4 * contact)])


def bounces(random: Random, pitch: float, times: tuple[float, ...]) -> Signal:
    """A die that lands at these times, each more lightly. Only the heavy landings wake the table."""
    parts = []
    for count, time in enumerate(times):
        force = 0.78**count * random.uniform(0.8, 1)
        parts.append((time, force * knock(random, STONE, pitch * random.uniform(0.92, 1.08), 0.035)))
        parts.append((time, 0.7 * force**1.3 * knock(random, BOARD, 290 * random.uniform(0.97, 1.03), 0.09)))
    return mix(parts)


def rubble(random: Random, seconds: float, pieces: int, low: float, high: float) -> Signal:
    """Chips of stone that land ever more seldom and lightly."""
    parts = []
    for place in (np.arange(pieces) + random.uniform(size=pieces)) / pieces:
        when = place**1.6
        pitch = low * (high / low) ** random.uniform()
        force = random.uniform(0.3, 1) * (1 - 0.85 * when)
        parts.append((when * seconds, force * knock(random, STONE, pitch, 0.012 + 16 / pitch)))
    return mix(parts)


def marimba(random: Random, name: str, ring: float) -> Signal:
    return mix([(0, strike(MARIMBA, note(name), ring, 0.002)), (0, 0.1 * burst(random, 0.025, 300, 1800))])


def horn(random: Random, name: str, seconds: float) -> Signal:
    """Brass is brighter the harder it is blown, and slides up into the note."""
    time = clock(seconds)
    breath = ease(time / 0.03) * ease((seconds - time) / (0.55 * seconds))
    vibrato = 0.004 * np.sin(2 * np.pi * 5.2 * time) * ease(time / 0.4)
    pitch = note(name) * (1 - 0.025 * np.exp(-time / 0.02) + vibrato + 0.0012 * noise(random, seconds, 8, 30))
    tone = voiced(pitch, lambda number, frequency: breath ** (1 + 0.3 * number) / (1 + (frequency / 900) ** 2.6))
    return tone / float(np.abs(tone).max()) + 0.01 * breath * noise(random, seconds, 600, 2000)


def syllable(random: Random, seconds: float, pitches: tuple[float, ...], vowels: tuple[str, ...]) -> Signal:
    first, second = (glide(seconds, *(VOWELS[vowel][formant] for vowel in vowels)) for formant in (0, 1))

    def throat(number: int, frequency: Signal) -> Signal:
        formants = resonance(frequency, first, 130) + 0.6 * resonance(frequency, second, 170)
        muffling: Signal = np.sqrt(number) * (1 + (frequency / 1700) ** 4)
        return (formants + 0.15 * resonance(frequency, 2200, 250)) / muffling

    # An unsteady pitch and a rattle make it a creature and not an organ pipe.
    pitch = glide(seconds, *pitches) * (1 + 0.015 * noise(random, seconds, 20, 70))
    rattle = 1 + 0.3 * np.sin(2 * np.pi * 31 * clock(seconds))
    voice = voiced(pitch, throat) * rattle + 0.04 * noise(random, seconds, 300, 1100)
    return voice * swell(seconds, 0.3 * seconds)
