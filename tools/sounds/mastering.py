"""Turns a recipe into a finished file: room, length, level and clean ends."""

import wave
import zlib
from pathlib import Path

import numpy as np

from tools.sounds.recipes.recipe import Recipe
from tools.sounds.synthesis import RATE, Signal, band, clock, ease, filtered, in_room, samples

# Headroom for sounds that overlap, and for the mixer's resampling.
CEILING = -3.1
FULL_SCALE = 32767
# About how long the ear adds up a sound: anything shorter seems quieter.
HEARING_SECONDS = 0.15


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def peak(sound: Signal) -> float:
    return float(np.abs(sound).max())


def _a_weighting(frequency: Signal) -> Signal:
    square = frequency**2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2)
    return 1.259 * 12194**2 * square**2 / poles


def loudness(sound: Signal) -> float:
    """The A-weighted level of the loudest stretch, in decibels from full scale."""
    window = samples(HEARING_SECONDS)
    energy = np.cumsum(filtered(np.pad(sound, window), _a_weighting) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def render(recipe: Recipe) -> Signal:
    # Seeded by name, so that changing one recipe leaves the other files alone.
    random = np.random.RandomState(zlib.crc32(recipe.play.__name__.encode()))
    time = clock(recipe.seconds)
    sound = in_room(random, recipe.play(random), recipe.room)
    # The lead-in lets the fade finish before the first blow.
    sound = np.pad(sound, (samples(0.002), len(time)))[: len(time)]
    sound = filtered(sound, lambda frequency: band(frequency, 60, 7500))
    fades = ease(time / 0.002) * ease((time[-1] - time) / (0.18 * recipe.seconds))
    # Taking the offset out before the fades keeps the ends at zero.
    sound = (sound - np.average(sound, weights=fades)) * fades
    gain = min(recipe.loudness - loudness(sound), CEILING - decibels(peak(sound)))
    return sound * float(10 ** (gain / 20))


def write(sound: Signal, path: Path) -> None:
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * FULL_SCALE).astype(np.int16).tobytes())
