"""The sounds of the two games."""

from tools.sounds.instruments import (
    BELL,
    BLOCK,
    BOARD,
    CHIME,
    PLATE,
    STONE,
    bounces,
    horn,
    knock,
    marimba,
    rubble,
    syllable,
)
from tools.sounds.recipes.recipe import recipe
from tools.sounds.synthesis import Random, Signal, burst, friction, glide, mix, noise, note, strike, swell, wind


@recipe(0.62, loudness=-25)
def dice(random: Random) -> Signal:
    first = bounces(random, 1350, (0, 0.105, 0.19, 0.262, 0.318, 0.362, 0.394, 0.416))
    second = bounces(random, 1620, (0.034, 0.152, 0.238, 0.3, 0.378, 0.437, 0.478, 0.506, 0.524))
    collision = knock(random, STONE, 2300, 0.025)
    return mix([(0, first), (0, 0.9 * second), (0.075, 0.45 * collision)])


@recipe(0.36, loudness=-27)
def die(random: Random) -> Signal:
    return bounces(random, 1480, (0, 0.085, 0.15, 0.198, 0.232, 0.256, 0.272))


@recipe(0.14, loudness=-36, room=0.1)
def lift(random: Random) -> Signal:
    scrape = friction(random, 0.08, 700, 2000, 200) * swell(0.08, 0.025)
    return mix([(0, knock(random, STONE, 760, 0.04, 0.003)), (0.004, 0.14 * scrape)])


@recipe(0.26, loudness=-28)
def tile(random: Random) -> Signal:
    return mix(
        [
            (0, knock(random, BOARD, 175, 0.18, 0.002)),
            (0, 0.55 * knock(random, STONE, 720, 0.05)),
            (0.038, 0.2 * knock(random, STONE, 880, 0.035)),
        ]
    )


@recipe(0.38, loudness=-24)
def attack(random: Random) -> Signal:
    grit = friction(random, 0.18, 450, 2200, 160) * swell(0.18, 0.012)
    return mix(
        [
            (0, knock(random, BOARD, 125, 0.22, 0.003)),
            (0.004, 1.1 * rubble(random, 0.24, 26, 500, 2200)),
            (0.004, 0.3 * grit),
        ]
    )


@recipe(0.65, loudness=-24)
def shield(random: Random) -> Signal:
    blow = burst(random, 0.04, 900, 4000)
    return mix([(0, strike(PLATE, note("G4"), 0.95)), (0, 0.6 * blow), (0, 0.6 * knock(random, BOARD, 200, 0.08))])


@recipe(0.8, loudness=-24, room=0.2)
def heart(random: Random) -> Signal:
    return mix([(0, 0.7 * strike(CHIME, note("E5"), 0.9, 0.004)), (0.085, strike(CHIME, note("A5"), 0.95, 0.004))])


@recipe(0.62, loudness=-26, room=0.1)
def grumble(random: Random) -> Signal:
    return mix(
        [
            (0, syllable(random, 0.2, (98, 118, 108), ("er", "uh", "m"))),
            (0.16, 0.7 * syllable(random, 0.14, (104, 110, 98), ("oo", "aw", "m"))),
            (0.28, 0.9 * syllable(random, 0.29, (108, 94, 76), ("uh", "aw", "oo", "m"))),
        ]
    )


@recipe(0.7, loudness=-27, room=0.3)
def freeze(random: Random) -> Signal:
    icicles = ((0, "E7"), (0.045, "A6"), (0.08, "G7"), (0.14, "C7"), (0.185, "D7"), (0.26, "G6"), (0.35, "C7"))
    frost = friction(random, 0.4, 3500, 6500, 120) * swell(0.4, 0.05)
    tinkles = [(time, (1 - 1.8 * time) * strike(CHIME, note(name), 0.38)) for time, name in icicles]
    return mix([*tinkles, (0, 0.025 * frost)])


@recipe(0.62, loudness=-25, room=0.2)
def banish(random: Random) -> Signal:
    return wind(random, glide(0.58, 300, 800, 1500, 800, 420, 260)) * swell(0.58, 0.2) ** 1.5


@recipe(0.8, loudness=-22)
def power(random: Random) -> Signal:
    notes = ((0, "C5", 0.75, 0.5), (0.12, "E5", 0.85, 0.5), (0.24, "G5", 1, 0.7))
    return mix((time, force * marimba(random, name, ring)) for time, name, force, ring in notes)


@recipe(1.05, loudness=-23, room=0.2)
def crumble(random: Random) -> Signal:
    boulders = ((0.07, 150, 0.8), (0.2, 110, 1), (0.34, 170, 0.65), (0.5, 205, 0.35))
    rumble = friction(random, 0.85, 90, 450, 40) * swell(0.85, 0.16)
    return mix(
        [
            (0, 0.7 * knock(random, STONE, 620, 0.06)),
            *((time, force * knock(random, BOARD, pitch, 0.2, 0.003)) for time, pitch, force in boulders),
            (0.05, 0.75 * rubble(random, 0.7, 38, 330, 1300)),
            (0.25, 0.4 * rubble(random, 0.7, 20, 1100, 2500)),
            (0.02, 0.16 * rumble),
        ]
    )


@recipe(1.55, loudness=-19, room=0.25)
def crown(random: Random) -> Signal:
    call = ((0, "G4", 0.15), (0.14, "C5", 0.15), (0.28, "E5", 0.2), (0.48, "D5", 0.15), (0.62, "E5", 0.85))
    chord = ("C4", "G4", "C5")
    return mix(
        [
            *((time, horn(random, name, seconds)) for time, name, seconds in call),
            *((time, 0.4 * marimba(random, name, 0.45)) for time, name, _ in call),
            *((0.625 + 0.008 * count, 0.5 * horn(random, name, 0.83)) for count, name in enumerate(chord)),
            (0.62, 0.5 * marimba(random, "C3", 0.9)),
            (0.64, 0.2 * strike(CHIME, note("C6"), 1.0, 0.003)),
        ]
    )


@recipe(0.34, loudness=-28)
def turn(random: Random) -> Signal:
    low, high = (strike(BLOCK, note(name), 0.14, 0.0015) for name in ("G4", "C5"))
    mallet = 0.2 * burst(random, 0.02, 600, 2500)
    return mix([(0, low), (0, mallet), (0.125, 0.9 * high), (0.125, mallet)])


@recipe(0.24, loudness=-31, room=0.1)
def card(random: Random) -> Signal:
    slide = friction(random, 0.13, 1200, 3800, 250) * swell(0.13, 0.08)
    return mix(
        [
            (0, 0.22 * slide),
            (0.115, 0.9 * burst(random, 0.05, 600, 3000, 0.0015)),
            (0.12, 0.25 * knock(random, BOARD, 240, 0.06, 0.003)),
        ]
    )


@recipe(0.08, loudness=-40, room=0.05)
def pencil(random: Random) -> Signal:
    scratch = friction(random, 0.072, 1700, 3800, 350) + 0.35 * noise(random, 0.072, 450, 900)
    return mix([(0, 0.6 * burst(random, 0.015, 600, 1800, 0.002)), (0.002, scratch * swell(0.072, 0.02))])


@recipe(0.1, loudness=-33, room=0.1)
def tick(random: Random) -> Signal:
    # An escapement lets go and catches again, and the case answers.
    return mix(
        [
            (0, knock(random, BLOCK, note("E6"), 0.035)),
            (0, 0.4 * knock(random, BOARD, 440, 0.055)),
            (0.013, 0.25 * knock(random, STONE, 2100, 0.018)),
        ]
    )


@recipe(1.4, loudness=-20, room=0.2)
def bell(random: Random) -> Signal:
    stroke = mix([(0, strike(BELL, note("G5"), 1.6, 0.0015)), (0, 0.15 * burst(random, 0.015, 1500, 4500))])
    # Twice, so that nobody takes it for a ding, and in step with the hum, so that the strokes do not cancel.
    return mix([(0, 0.7 * stroke), (80 / note("G4"), stroke)])


@recipe(0.55, loudness=-26)
def ding(random: Random) -> Signal:
    bar, cup = strike(CHIME, note("C6"), 0.7, 0.002), strike(BELL, note("C6"), 0.7, 0.002)
    return mix([(0, 0.6 * bar), (0, cup), (0, 0.15 * burst(random, 0.012, 1500, 4500))])


@recipe(0.24, loudness=-28, room=0.12)
def stamp(random: Random) -> Signal:
    peel = friction(random, 0.05, 1200, 3200, 300) * swell(0.05, 0.03)
    return mix(
        [
            (0, knock(random, BOARD, 135, 0.11, 0.003)),
            (0, 0.6 * burst(random, 0.07, 450, 2200, 0.002)),
            (0.125, 0.035 * peel),
        ]
    )
