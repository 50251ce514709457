"""The sounds of GrumbleStone's expansions: the giants, the echo, and the powers of Quartz and Pyrite."""

from tools.sounds.instruments import BLOCK, BOARD, CHIME, PLATE, STONE, horn, knock, marimba, rubble, syllable
from tools.sounds.recipes.recipe import recipe
from tools.sounds.synthesis import Random, Signal, burst, friction, glide, mix, note, strike, swell, voiced

_giant = recipe(0.37, loudness=-25, room=0.2)


@_giant
def giant_old_crag(random: Random) -> Signal:
    """A yawn that shakes a few pebbles loose."""
    yawn = syllable(random, 0.36, (72, 84, 68, 52), ("uh", "aw", "oo", "m"))
    return mix([(0, yawn), (0.16, 0.07 * rubble(random, 0.13, 4, 700, 1400))])


@_giant
def giant_mossback(random: Random) -> Signal:
    """A hum through rising bubbles."""
    hum = syllable(random, 0.35, (124, 165, 156, 131), ("m", "oo", "oo", "m"))
    bubbles = [
        (time, 0.3 * voiced(glide(0.05, pitch, 2 * pitch), lambda number, _: swell(0.05, 0.01) / number**4))
        for time, pitch in ((0.02, 330), (0.17, 440), (0.25, 520))
    ]
    return mix([(0, hum), *bubbles])


@_giant
def giant_goldmaw(random: Random) -> Signal:
    """A chuckle with a mouthful of coins."""
    chuckle = [
        (0.11 * count, syllable(random, 0.13, (pitch, 1.1 * pitch, 0.85 * pitch), ("uh", "aw")))
        for count, pitch in enumerate((104, 92, 80))
    ]
    coins = [(time, 0.1 * knock(random, PLATE, note(name), 0.15)) for time, name in ((0.07, "E6"), (0.18, "G6"))]
    return mix([*chuckle, *coins])


@_giant
def giant_thornhide(random: Random) -> Signal:
    """A snarl, and a rattle of quills."""
    snarl = syllable(random, 0.35, (58, 74, 88, 60), ("er", "er", "uh", "er"))
    rasp = friction(random, 0.3, 700, 2200, 60) * swell(0.3, 0.12)
    quills = [(0.05 + 0.03 * count, 0.14 * knock(random, BLOCK, 1500 + 90 * count, 0.025)) for count in range(7)]
    return mix([(0, snarl), (0, 0.04 * rasp), *quills])


@_giant
def giant_stormcrown(random: Random) -> Signal:
    """A cry inside a thunderclap."""
    cry = syllable(random, 0.33, (175, 220, 208, 147), ("uh", "aw", "aw", "oo"))
    thunder = friction(random, 0.36, 80, 420, 35) * swell(0.36, 0.05)
    return mix([(0, 0.4 * burst(random, 0.12, 900, 4200, 0.002)), (0, 0.18 * thunder), (0.03, cry)])


@recipe(0.22, loudness=-25)
def smash(random: Random) -> Signal:
    return mix(
        [
            (0, knock(random, STONE, 540, 0.12)),
            (0, 0.7 * knock(random, BOARD, 160, 0.15, 0.003)),
            (0.012, 0.9 * rubble(random, 0.15, 18, 900, 3000)),
        ]
    )


@recipe(0.52, loudness=-23, room=0.2)
def topple(random: Random) -> Signal:
    return mix(
        [
            (0, 0.7 * syllable(random, 0.22, (110, 84, 54), ("aw", "oo"))),
            (0.17, knock(random, BOARD, 92, 0.4, 0.004)),
            (0.17, 0.9 * rubble(random, 0.28, 24, 300, 1400)),
            (0.29, 0.5 * knock(random, BOARD, 130, 0.2, 0.003)),
        ]
    )


@recipe(0.27, loudness=-26)
def rage(random: Random) -> Signal:
    growl = syllable(random, 0.25, (66, 84, 126), ("oo", "er", "uh"))
    return mix([(0, growl), *((time, 0.4 * knock(random, BOARD, 110, 0.12, 0.004)) for time in (0, 0.11))])


@recipe(0.27, loudness=-28, room=0.25)
def echo(random: Random) -> Signal:
    # A whole number of waves apart, so that the repeats do not cancel.
    return mix((count * 66 / note("A5"), 0.55**count * marimba(random, "A5", 0.17)) for count in range(3))


@recipe(0.23, loudness=-28, room=0.25)
def prism(random: Random) -> Signal:
    facets = [(0.035 * count, strike(CHIME, note(name), 0.24, 0.002)) for count, name in enumerate(("G6", "C7", "E7"))]
    return mix([*facets, (0, 0.1 * burst(random, 0.1, 3500, 6500, 0.01))])


@recipe(0.16, loudness=-28, room=0.1)
def pilfer(random: Random) -> Signal:
    swipe = friction(random, 0.05, 1200, 3600, 250) * swell(0.05, 0.03)
    clinks = [(time, knock(random, PLATE, note(name), 0.13)) for time, name in ((0.025, "D6"), (0.065, "A6"))]
    return mix([(0, 0.15 * swipe), *clinks])


@recipe(0.8, loudness=-19, room=0.25)
def summit(random: Random) -> Signal:
    call = ((0, "G4", 0.11), (0.1, "C5", 0.11), (0.2, "E5", 0.11), (0.3, "C6", 0.48))
    return mix(
        [
            *((time, horn(random, name, seconds)) for time, name, seconds in call),
            *((time, 0.4 * marimba(random, name, 0.35)) for time, name, _ in call),
            *((0.305, 0.45 * horn(random, name, 0.47)) for name in ("E4", "G4", "G5")),
            (0.3, 0.5 * marimba(random, "C3", 0.5)),
        ]
    )
