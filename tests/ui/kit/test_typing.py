"""Text fields, tried on Gruble's sheet."""

import pygame
import pytest

from game.engine.gruble.state import SheetBox
from tests.support.tables import a_writer


@pytest.fixture
def written(visitor):
    session = a_writer(visitor)
    return lambda row=1, column=1: session.state.answer(0, SheetBox(row, column))


def test_text_comes_from_text_events_and_never_from_keys(visitor, written):
    visitor.post(pygame.KEYDOWN, key=pygame.K_b, mod=0, unicode="b")
    assert written() == ""

    visitor.type("blåbærøl")

    assert written() == "blåbærøl"


def test_a_dead_key_is_shown_but_not_written_until_it_is_finished(visitor, written):
    visitor.type("b")
    visitor.post(pygame.TEXTEDITING, text="¨", start=0, length=1)
    assert (written(), visitor.stage.keyboard.editor.composing) == ("b", "¨")

    visitor.type("ö")

    assert (written(), visitor.stage.keyboard.editor.composing) == ("bö", "")


def test_a_letter_that_arrives_as_two_code_points_is_one_letter(visitor, written):
    visitor.type("ba")
    visitor.type("\u030a")
    assert written() == "bå"

    visitor.key("backspace")

    assert written() == "b"


def test_altgr_is_not_ctrl(visitor, written):
    visitor.type("bo")

    visitor.key("ctrl+alt+a")
    visitor.type("ą")

    assert written() == "boą"


def test_a_held_backspace_repeats(visitor, written):
    visitor.type("badger")

    for _ in range(4):
        visitor.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)

    assert written() == "ba"
    assert pygame.key.get_repeat() != (0, 0)


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (["left", "left"], "brown be*ar"),
        (["home"], "*brown bear"),
        (["home", "right", "end"], "brown bear*"),
        (["home", "delete"], "*rown bear"),
        (["shift+left", "shift+left"], "brown be*"),
        (["shift+left", "shift+left", "left"], "brown be*ar"),
        (["ctrl+left"], "brown *bear"),
        (["ctrl+shift+left"], "brown *"),
        (["ctrl+backspace"], "brown *"),
        (["ctrl+a"], "*"),
        (["shift+home", "backspace"], "*"),
        (["ctrl+shift+left", "ctrl+x", "home", "ctrl+v"], "bear*brown "),
        (["ctrl+a", "ctrl+c", "end", "ctrl+v"], "brown bearbrown bear*"),
    ],
)
def test_the_caret_and_the_selection(visitor, written, keys, result):
    visitor.type("brown bear")

    visitor.key(*keys)
    visitor.type("*")

    assert written() == result


def test_a_click_places_the_caret_a_drag_selects_and_a_double_click_selects_all(visitor, written):
    visitor.type("bear")
    field = visitor.nodes["box/1/1"].box

    visitor.click(field.at(4, 20))
    visitor.type("a ")
    assert written() == "a bear"
    visitor.drag(field.at(150, 20), field.at(4, 20))
    visitor.type("bat")
    assert written() == "bat"
    visitor.tap(field.centre)
    visitor.tap(field.centre)
    visitor.type("bee")
    assert written() == "bee"


def test_pasted_text_loses_its_line_breaks_and_control_characters(visitor, written):
    pygame.scrap.put_text("\tbrown\r\nbear\x07\u200b\n")

    visitor.key("ctrl+v")

    assert written() == "brown bear"


def test_a_field_takes_no_more_than_the_record_allows(visitor, written):
    visitor.type("b" * 59 + "e")
    visitor.key("home")

    visitor.type("xyz")

    assert written() == "b" * 59 + "e"


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        (["tab"], (1, 2)),
        (["tab"] * 5, (2, 1)),
        (["tab", "shift+tab"], (1, 1)),
        (["return"], (2, 1)),
        (["enter"], (2, 1)),
        (["return"] * 5, (1, 2)),
        (["shift+return"], (5, 5)),
        (["shift+tab"], (5, 5)),
        (["tab"] * 25, (1, 1)),
        (["down", "down", "right", "right", "up", "left"], (2, 2)),
        (["up", "left"], (1, 1)),
    ],
)
def test_tab_enter_and_the_arrows_move_between_boxes(visitor, written, keys, box):
    visitor.key(*keys)

    visitor.type("here")

    assert written(*box) == "here"


def test_hotkeys_do_not_fire_in_a_field(visitor, written):
    visitor.key("b", "space", "r", "f")

    assert written() == "b rf"


def test_a_click_beside_the_boxes_does_not_lose_the_keyboard(visitor, written):
    visitor.key("down")

    visitor.click("clock")
    visitor.type("cat")

    assert written(2, 1) == "cat"
