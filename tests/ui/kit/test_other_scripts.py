"""Names that our own fonts cannot draw. `.ci/run` installs the fonts that these tests find."""

import os
import subprocess
import sys

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.engine.gruble.state import SheetBox
from game.storage.paths import assets
from game.ui.kit.render.sprites import draw_line
from game.ui.kit.text import fonts
from game.ui.kit.text.stretches import PLAIN, _mixed, stretches
from game.ui.kit.text.typeset import caret_offset, printable, width_of
from game.ui.kit.theme import Typeface, bold, display
from tests.support.tables import a_writer

pytestmark = pytest.mark.usefixtures("visitor")

STYLE = bold(20)
PAIRS = [("小明", "大山"), ("علي", "عمر"), ("שרה", "דוד"), ("민준", "서연"), ("🦔", "🐸"), ("🇳🇴", "🇸🇪"), ("👍", "👍🏽")]
FAMILY = "👨\u200d👩\u200d👧"


def forget():
    fonts._found.clear()
    _mixed.cache_clear()
    width_of.cache_clear()


@pytest.fixture
def system(monkeypatch):
    """Makes these the computer's fonts: a file for each family."""

    def install(files):
        monkeypatch.setattr("pygame.font.get_fonts", lambda: list(files))
        monkeypatch.setattr("pygame.font.match_font", lambda family, bold: files[family])
        forget()

    yield install
    forget()


@pytest.fixture
def usual_fonts(system):
    files = {family: pygame.font.match_font(family) for family in ("dejavusans", "notocoloremoji", "wenquanyimicrohei")}
    if not all(files.values()) and not os.environ.get("CI"):
        pytest.skip("needs fonts-dejavu-core, fonts-noto-color-emoji and fonts-wqy-microhei")
    system(files)
    return files


def picture(text):
    return pygame.image.tobytes(draw_line(printable(text), STYLE, 1, 0).surface, "RGBA")


def sources(text, face=Typeface.BOLD):
    return [stretch.source for stretch in stretches(text, face)]


@pytest.mark.parametrize(("one", "other"), PAIRS)
def test_a_name_is_drawn_in_a_font_of_the_systems_that_has_it(usual_fonts, one, other):
    assert set(sources(one + other)) <= set(usual_fonts.values())
    assert picture(one) != picture(other)


@pytest.mark.parametrize(("one", "other"), [*PAIRS, ("🩷", "🩵"), ("खेल", "खाल")])
def test_with_no_font_for_them_two_names_still_differ(system, one, other):
    system({})

    assert set(sources(one)) == {None}
    assert picture(one) != picture(other)


def test_only_the_letters_that_we_lack_are_borrowed(usual_fonts):
    assert sources("Åse 小明 wins") == [Typeface.BOLD, usual_fonts["wenquanyimicrohei"], Typeface.BOLD]
    assert sources("Жук Nguyễn") == [Typeface.BOLD]
    assert sources("Ж1", Typeface.DISPLAY) == [Typeface.NAME, Typeface.DISPLAY]


def test_a_font_that_is_gone_broken_or_a_last_resort_is_passed_over(usual_fonts, system, tmp_path):
    chinese = usual_fonts["wenquanyimicrohei"]
    (tmp_path / "broken.ttf").write_text("no font")
    (tmp_path / "last.ttc").symlink_to(chinese)
    others = {"gone": "gone.ttf", "broken": "broken.ttf", "lastresort": "last.ttc"}
    system({family: str(tmp_path / file) for family, file in others.items()} | {"song": chinese})

    assert sources("小") == [chinese]


@pytest.mark.usefixtures("usual_fonts")
def test_arabic_letters_join_and_a_name_runs_from_the_right():
    # The same letters in their joined forms, which need no shaping.
    assert picture("علي") == picture("\ufecb\ufee0\ufef2")
    assert [part.text for part in stretches("Hi, محمد علي, سارة!", Typeface.BOLD)] == [
        *("Hi, ", "علي", " ", "محمد", ", ", "سارة", "!")
    ]


@pytest.mark.usefixtures("usual_fonts")
def test_the_caret_moves_leftwards_through_arabic():
    first, middle, last = (caret_offset("علي", place, STYLE) for place in (0, 1, 3))

    assert width_of("علي", STYLE) == first > middle > last == 0


@pytest.mark.usefixtures("usual_fonts")
@pytest.mark.parametrize("emoji", ["🦔", FAMILY, "🇳🇴", "👍🏽", "❤\ufe0f"])
def test_an_emoji_is_one_picture_of_the_texts_size(emoji):
    assert 20 <= width_of(printable(emoji), STYLE) <= 25
    assert 40 <= draw_line(printable(emoji), STYLE, 2, 0).surface.width <= 50


@pytest.mark.usefixtures("usual_fonts")
def test_the_caret_passes_and_deletes_an_emoji_whole(visitor):
    session = a_writer(visitor)
    visitor.type(f"b{FAMILY}🇳🇴")

    visitor.key("left", "backspace")

    assert session.state.answer(0, SheetBox(1, 1)) == "b🇳🇴"


@pytest.mark.parametrize("has_fonts", [True, False])
def test_any_text_is_drawn_about_as_wide_as_it_measures(usual_fonts, system, has_fonts):
    system(usual_fonts if has_fonts else {})

    @settings(max_examples=40)
    @example("a\u200c\u0301")
    @given(
        st.text(st.sampled_from("a 1,小علي\u0651ש🦔🇳🇴🏽\u200d\u200c\ufe0f\u0301\u20e3खे"), max_size=12)
        | st.text(max_size=4)
    )
    def check(text):
        text = printable(text)
        assert printable(text) == text
        for style in (STYLE, display(20)):
            width = width_of(text, style)
            assert draw_line(text, style, 5, 0).surface.width == pytest.approx(5 * width, abs=1)
            assert all(-1 <= caret_offset(text, place, style) <= width + 20 for place in range(len(text) + 1))

    check()


@pytest.mark.parametrize("face", Typeface)
def test_every_typeface_of_ours_has_the_plain_characters(face):
    plain = [
        character for character in map(chr, range(0x2300)) if PLAIN.fullmatch(printable(character).strip() or "小")
    ]

    assert len(plain) > 190
    assert [character for character in plain if fonts.own_face_with(character, face) is not face] == []


def test_our_own_texts_need_no_font_of_the_systems():
    catalogue = (assets() / "locale" / "nb" / "LC_MESSAGES" / "grumblebox.po").read_text(encoding="utf-8")

    assert [c for c in set(catalogue) if not PLAIN.fullmatch(c) and not fonts.own_face_with(c, Typeface.BODY)] == []


def test_starting_looks_for_no_font(home, pytestconfig):
    script = f"""
import pathlib, pygame.sysfont, tools.visitor
tools.visitor.Visitor(pathlib.Path({str(home)!r}), language="nb")
print(pygame.sysfont.is_init)"""

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath, text=True)

    assert printed.split()[-1] == "False"
