"""Other layouts, the keypad, the clipboard, and what each system does its own way."""

from contextlib import suppress
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.engine.gruble.state import SheetBox
from game.language import _
from game.ui.kit.input.keys import name_of
from game.ui.kit.other_programs import hand_to_the_desktop
from game.ui.kit.window import Window, _icon
from tests.support.tables import a_shop, a_writer, at, lift, move_count

CTRL, SHIFT, ALT, NUM = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_NUM


def strike(visitor, key, place=0, mod=0, text=""):
    visitor.post(pygame.KEYDOWN, key=key, scancode=place, mod=mod)
    if text:
        visitor.type(text)
    visitor.post(pygame.KEYUP, key=key, scancode=place, mod=mod)


@pytest.fixture
def written(visitor):
    session = a_writer(visitor)
    visitor.type("brown bear")
    return lambda: session.state.answer(0, SheetBox(1, 1))


@pytest.fixture
def mac(visitor, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")


@pytest.mark.usefixtures("visitor")
@pytest.mark.parametrize(
    ("key", "place", "mod", "name"),
    [
        (ord("я"), pygame.KSCAN_Z, CTRL, "ctrl+z"),
        (ord("ζ"), pygame.KSCAN_Z, CTRL, "ctrl+z"),
        (ord("ש"), pygame.KSCAN_A, CTRL, "ctrl+a"),
        (0, pygame.KSCAN_V, CTRL, "ctrl+v"),
        # Latin layouts that move the letters keep them: French, then Turkish.
        (pygame.K_z, pygame.KSCAN_W, CTRL, "ctrl+z"),
        (ord("ı"), pygame.KSCAN_I, 0, "ı"),  # noqa: RUF001
        (pygame.K_KP7, 0, 0, "home"),
        (pygame.K_KP4, 0, CTRL | SHIFT, "ctrl+shift+left"),
        (pygame.K_KP7, 0, NUM, "7"),
        (pygame.K_KP_ENTER, 0, NUM, "return"),
        (pygame.K_r, pygame.KSCAN_R, ALT, "alt+r"),
        (pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LGUI, "alt+v"),
    ],
)
def test_a_key_has_the_same_name_in_every_layout(key, place, mod, name):
    assert name_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod)) == name


def test_a_russian_keyboard_turns_a_tile_and_undoes(visitor):
    session = a_shop(visitor)
    before = move_count(session)
    lift(visitor, session, "pair", at(3, 3))

    strike(visitor, ord("к"), pygame.KSCAN_R, text="к")
    visitor.release()
    visitor.settle()
    assert session.match.to_record()["moves"][-1]["cells"] == [[3, 3], [4, 3]]
    strike(visitor, ord("я"), pygame.KSCAN_Z, CTRL)

    assert move_count(session) == before


def test_a_letter_that_comes_along_with_a_ctrl_key_is_not_typed(visitor, written):
    strike(visitor, ord("ф"), pygame.KSCAN_A, CTRL, text="ф")
    assert written() == "brown bear"

    strike(visitor, ord("ф"), pygame.KSCAN_A, text="ф")

    assert written() == "ф"


def test_without_num_lock_the_keypad_edits(visitor, written):
    for key in (pygame.K_KP7, pygame.K_KP6, pygame.K_KP_PERIOD):
        strike(visitor, key)

    strike(visitor, pygame.K_KP7, mod=NUM, text="7")

    assert written() == "b7own bear"


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+x"])
def test_a_clipboard_that_refuses_loses_no_text_and_is_named(visitor, written, monkeypatch, key):
    monkeypatch.setattr("pygame.scrap.put_text", mock.Mock(side_effect=pygame.error("busy")))

    visitor.key("ctrl+a", key)

    assert written() == "brown bear"
    assert "The clipboard is busy" in visitor.words


def test_a_clipboard_that_cannot_be_read_pastes_nothing(visitor, written, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", mock.Mock(side_effect=pygame.error("busy")))

    visitor.key("ctrl+a", "ctrl+v")

    assert written() == "brown bear"


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (["cmd+a"], "*"),
        (["alt+left"], "brown *bear"),
        (["alt+shift+left", "cmd+x", "cmd+left", "cmd+v"], "bear*brown "),
        (["alt+backspace"], "brown *"),
        (["cmd+left", "cmd+shift+right"], "*"),
    ],
)
@pytest.mark.usefixtures("written", "mac")
def test_a_mac_edits_with_cmd_and_option(visitor, written, keys, result):
    visitor.key(*keys)
    visitor.type("*")

    assert written() == result


@pytest.mark.usefixtures("mac")
def test_a_mac_is_told_of_its_own_keys():
    assert _("Take back the last move (Ctrl+Z)") == "Take back the last move (Cmd+Z)"
    assert _("F11 switches this at any time.") == "Ctrl+Cmd+F switches this at any time."


@pytest.mark.usefixtures("mac")
def test_a_macs_key_leaves_our_full_screen_and_leaves_the_way_in_to_the_systems_menu(visitor):
    visitor.app.toggle_full_screen()

    for _press in range(2):
        visitor.key("ctrl+cmd+f")
        assert not visitor.app.settings.full_screen


@pytest.mark.usefixtures("mac")
def test_the_docks_icon_is_sharp_and_has_a_macs_margin():
    icon = _icon()

    assert icon.size == (512, 512)
    assert 400 <= icon.get_bounding_rect().w <= 432


@pytest.mark.parametrize("density", [1, 2])
def test_the_input_methods_box_is_placed_at_the_field_in_points(start, monkeypatch, density):
    monkeypatch.setattr("pygame.key.set_text_input_rect", place := mock.Mock())
    visitor = start((1280, 720))
    a_writer(visitor)
    monkeypatch.setattr(Window, "density", density)

    visitor.key("tab")

    field = visitor.nodes["box/1/2"].box
    assert tuple(place.call_args.args[0]) == pytest.approx([length / density for length in field], abs=1)


@pytest.mark.parametrize("failure", [None, OSError])
def test_on_windows_another_program_is_started_without_our_dll_folder(failure):
    calls = mock.Mock(**{"startfile.side_effect": failure})
    with (
        mock.patch("ctypes.windll", calls, create=True),
        mock.patch("os.startfile", calls.startfile, create=True),
        mock.patch.multiple("sys", platform="win32", _MEIPASS="bundle", create=True),
        suppress(OSError),
    ):
        hand_to_the_desktop(Path("sheets.html"))

    assert [(name, *arguments) for name, arguments, _keywords in calls.mock_calls] == [
        ("kernel32.SetDllDirectoryW", None),
        ("startfile", Path("sheets.html")),
        ("kernel32.SetDllDirectoryW", "bundle"),
    ]
