import subprocess
import sys

import numpy as np
import pygame
import pytest

from game.bots.grumblestone.forecast import omens
from tools import messages
from tools.golems.calibration import fitted


def test_the_template_for_translators_is_fresh():
    assert messages.TEMPLATE.read_text(encoding="utf-8") == messages.template(), "run: python3 tools/dev.py messages"


def test_the_gallery_writes_a_picture_at_the_size_asked_for(tmp_path):
    command = [sys.executable, "-m", "tools.gallery", "settings", "--size", "1000x700", "--out", tmp_path]

    subprocess.run(command, cwd=messages.ROOT, check=True)

    assert pygame.image.load(tmp_path / "nb" / "1000x700" / "settings.png").size == (1000, 700)


def test_fitting_the_forecast_finds_the_weights_that_decided_the_games():
    luck, weights, games = np.random.default_rng(1), [0.7, -1.0, 0.5, 0.3], 10_000
    seats = np.dstack([luck.dirichlet([1] * 3, games), *luck.integers(1, 36, (2, games, 3))])
    scores = np.array([[omens(*seat) for seat in game] for game in seats]) @ weights + luck.gumbel(size=(games, 3))

    table = np.dstack([seats, scores == scores.max(1, keepdims=True)])

    assert fitted([table], 3) == pytest.approx(weights, abs=0.2)
