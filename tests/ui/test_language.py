import ast
import copy
import gettext
import io
import json
import re
import string

import pygame
import pytest
from babel.messages.mofile import write_mo

from game.engine.phrase import Phrase
from game.language import speak, system_language
from game.storage.files import BadFile
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.records import read_match
from game.ui.common.error_text import bad_file_text
from game.ui.kit.text.fonts import font
from game.ui.kit.text.ring import render_with_rings
from game.ui.kit.theme import INK, Typeface
from tests.support.examples import example
from tools import messages

(NORWEGIAN,) = messages.TRANSLATIONS


def fields(text):
    return {field for _, field, _, _ in string.Formatter().parse(text) if field}


def test_every_message_is_translated_with_the_same_blanks_to_fill():
    for message in messages.translation(NORWEGIAN):
        english, norwegian = ([text] if isinstance(text, str) else text for text in (message.id, message.string))
        if message.id:
            assert all(norwegian), message.id
            assert not message.fuzzy, message.id
            assert [fields(text) for text in norwegian] == [fields(text) for text in english], message.id


def test_no_marked_text_hides_from_the_extractor():
    calls = [
        node
        for path in (messages.ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext", "Phrase")
    ]
    catalogue = messages.translation(NORWEGIAN)

    marked = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert [text for text in marked if text not in catalogue] == []


def test_the_compiled_translation_is_fresh():
    fresh = io.BytesIO()
    write_mo(fresh, messages.translation(NORWEGIAN))

    def texts(data):
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items() if key}

    assert texts(NORWEGIAN.with_suffix(".mo").read_bytes()) == texts(fresh.getvalue()), "run: tools/dev.py messages"


@pytest.mark.parametrize(
    ("environment", "desktop", "language"),
    [
        ({"LANG": "nb_NO.UTF-8"}, [], "nb"),
        ({"LANG": "nn_NO"}, [], "nb"),
        ({"LANGUAGE": "sv:no:en", "LANG": "en_GB"}, [], "nb"),
        ({"LC_ALL": "C", "LANG": "nb_NO"}, ["nb"], "en"),
        ({"LANG": "de_DE"}, [], "en"),
        ({}, ["de", "nb", "en"], "nb"),
        ({}, [], "en"),
    ],
)
def test_the_systems_language(monkeypatch, environment, desktop, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))

    assert system_language(desktop) == language


def test_it_follows_the_system_at_first_then_changes_at_once_and_is_remembered(start, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nb_NO")
    visitor = start()
    assert "Innstillinger" in visitor.words

    visitor.click("settings", "language/en")

    assert "Settings" in visitor.words
    assert "Settings" in start().words


@pytest.mark.parametrize(("choices", "sheet"), [([], "nb"), (["language/en"], "en")])
def test_the_sheets_language_is_chosen_apart_from_the_interfaces(visitor, choices, sheet):
    visitor.click("settings", "language/nb", "close", "play/gruble", *choices, "start")

    assert visitor.stage.scene.session.state.components.language == sheet
    assert "Regler" in visitor.words


def test_an_open_menu_changes_language_with_the_rest(visitor):
    visitor.open(example("grumblestone-midgame"))
    visitor.click("menu")
    english = set(visitor.words.split("\n"))

    visitor.click("language/nb")

    assert english & set(visitor.words.split("\n")) == {"English", "Norsk", "80%", "100%"}


def test_the_mistakes_in_a_set_are_told_in_norwegian_and_its_own_words_stay_as_they_are(visitor, tmp_path):
    text = GRUMBLESTONE_SET.read_text(encoding="utf-8").replace("max_hearts", "max_heart", 1)
    (tmp_path / "set.toml").write_text(text.replace("[tiles]\n", '[tiles]\n"{fix}" = "A"\n'), encoding="utf-8")
    visitor.click("settings", "language/nb", "close")

    visitor.post(pygame.DROPFILE, file=str(tmp_path / "set.toml"))

    assert "golems.amber: ukjent nøkkel max_heart; mente du max_hearts?" in visitor.words
    assert "tiles.{fix}: ventet en liste, men fikk tekst; sett det i hakeparenteser" in visitor.words


def test_a_copy_of_a_phrase_is_not_filled_in_twice():
    assert copy.deepcopy(Phrase("unknown key {key}", key="{key}")) == "unknown key {key}"


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"moves": [{"do": "draw", "card": "animal"}]}, "moves[0]: draw kan ikke spilles i fasen roll"),
        ({"moves": [{"do": "roll"}]}, "moves[0]: roll: nøkkelen die mangler"),
        ({"seats": []}, "seats: Gruble er for 2 til 8 spillere, ikke 0"),
        ({"options": {"minutes": 5}}, "options: ukjent nøkkel minutes"),
        ('{"format": 1', "ikke gyldig JSON: det mangler et komma (linje 1, kolonne 13)"),
        (None, "kan ikke leses: filen eller mappen finnes ikke"),
    ],
)
def test_what_is_wrong_with_a_record_is_told_in_norwegian(tmp_path, change, told):
    path = tmp_path / "game.json"
    if change:
        path.write_text(change if isinstance(change, str) else json.dumps(example("gruble-finished") | change))
    with pytest.raises(BadFile) as refusal:
        read_match(path)

    speak("nb")
    text = bad_file_text(refusal.value)
    speak("en")

    assert text == f"game.json: {told}"


def test_the_norwegian_has_one_word_for_a_game_and_no_sin_after_a_name():
    text = NORWEGIAN.read_text(encoding="utf-8")

    assert re.findall(r"(?i)\bparti(?:et|er|ene)?\b|\} si(?:n|tt|ne)\b", text) == []


@pytest.mark.parametrize("pixels", range(10, 30))
def test_the_ring_of_a_small_aa_is_open_and_clear_of_its_letter(pixels):
    pygame.font.init()
    typeface = font(Typeface.DISPLAY, pixels)
    ink = pygame.mask.from_surface(render_with_rings(typeface, "å", INK), 100)

    ring, _letter = sorted(ink.get_bounding_rects(), key=lambda part: part.top)

    assert not ink.get_at(ring.center)
