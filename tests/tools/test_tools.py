import subprocess
import sys

import pygame

from tools import messages


def test_the_template_for_translators_is_fresh():
    assert messages.TEMPLATE.read_text(encoding="utf-8") == messages.template(), "run: python3 tools/dev.py messages"


def test_the_gallery_writes_a_picture_at_the_size_asked_for(tmp_path):
    command = [sys.executable, "-m", "tools.gallery", "settings", "--size", "1000x700", "--out", tmp_path]

    subprocess.run(command, cwd=messages.ROOT, check=True)

    assert pygame.image.load(tmp_path / "nb" / "1000x700" / "settings.png").size == (1000, 700)
