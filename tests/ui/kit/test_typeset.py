import re

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.kit.render.sprites import draw_line
from game.ui.kit.text.fonts import font
from game.ui.kit.text.typeset import ICONS, fit, printable, say, width_of
from game.ui.kit.theme import Typeface, bold
from tools.messages import template

pytestmark = pytest.mark.usefixtures("visitor")


@pytest.mark.parametrize("text", ["\x00", "a\x00b", "\ud800", "\u200b\u200d", "\u0301", "\u034f", "", " ", "🦔"])
def test_no_text_of_a_players_can_stop_the_font(text):
    assert draw_line(printable(text), bold(20), 1.5, 100).surface.width >= 1


def test_a_players_text_is_never_markup():
    name = printable("{heart} {0} " + "".join(ICONS))

    assert say("{name} wins", name=name) == "{heart} {0}  wins"


def test_text_shrinks_before_it_is_broken():
    lines, style, cut = fit("Hippopotamus", bold(25), 110, 30)

    assert (lines, cut) == (("Hippopotamus",), False)
    assert 14 <= style.size < 25
    assert width_of(lines[0], style) <= 110


def test_text_that_cannot_fit_is_cut_with_an_ellipsis():
    lines, _style, cut = fit("word " * 50, bold(20), 100, 20)

    assert cut
    assert len(lines) == 1
    assert lines[0].endswith("…")


def test_fitted_text_keeps_every_letter_and_stays_in_its_box():
    @given(st.text("aWi æ-", max_size=60), st.integers(60, 300), st.integers(18, 80))
    def check(text, width, height):
        lines, style, cut = fit(text, bold(22), width, height)
        assert cut or "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert len(lines) == 1 or len(lines) * style.size <= height
        assert all(draw_line(line, style, 1, width).surface.width <= width for line in lines)

    check()


def test_the_display_face_has_every_character_of_our_own_texts():
    typeface = font(Typeface.DISPLAY, 40)
    missing = pygame.image.tobytes(typeface.render("\u0142", True, "black"), "RGBA")
    characters = set(re.sub(r"\s", "", template())) | set("×−–ÆØÅæøå")

    assert [c for c in characters if pygame.image.tobytes(typeface.render(c, True, "black"), "RGBA") == missing] == []
