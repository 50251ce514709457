import random

import pygame
import pytest

from game.ui.kit.render.canvas import Blit
from game.ui.kit.render.compositor import Compositor

SIZE = 640, 480


def a_blit(luck):
    corner = luck.randint(-50, 500), luck.randint(-50, 400)
    size, source = (luck.randint(1, 400), luck.randint(1, 400)), f"#{luck.getrandbits(24):06x}"
    if luck.random() < 0.4:
        picture = pygame.Surface(size, pygame.SRCALPHA)
        picture.fill(source + "a0")
        source = picture.premul_alpha()
    return Blit(source, corner, luck.choice([255, 255, 90]), corner + size)


def one_by_one(blits):
    surface = pygame.Surface(SIZE)
    for blit in blits:
        Compositor().paint(surface, [blit])
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("seed", range(4))
def test_painting_only_what_has_changed_and_is_not_hidden_gives_the_whole_picture(seed):
    luck, surface, compositor = random.Random(seed), pygame.Surface(SIZE), Compositor()
    ground, blits = Blit("#204060", (0, 0), 255, (0, 0, *SIZE)), [a_blit(luck) for _ in range(20)]

    for _ in range(8):
        taken = blits.pop(luck.randrange(len(blits)))
        blits.insert(luck.randrange(len(blits)), luck.choice([taken, a_blit(luck)]))
        compositor.paint(surface, [ground, *blits])

        assert pygame.image.tobytes(surface, "RGB") == one_by_one([ground, *blits])
