"""What must hold on every screen of the gallery, in the smallest window."""

import gettext
import itertools
import random
import re
from functools import cache

import pygame
import pytest

from game import language
from game.session.registry import session_for
from game.storage.gruble import EXTRA_PACKS, GRUBLE_LANGUAGES, gruble_pack
from game.storage.grumblestone import grumblestone_set
from game.storage.records import read_match
from game.ui.gruble.alone.scene import AloneScene
from game.ui.kit.geometry import CANVAS
from game.ui.kit.theme import SMALLEST_TYPE
from tests.support.contrast import contrasts
from tools import sample_games
from tools.screens import SCREENS, reveal

every_screen = pytest.mark.parametrize("name", SCREENS)

# Things in flight, a popped-up mat and a tooltip lie over other text on purpose.
LAYERED = ("rolling", "flying", "first-start", "grumblestone-grumble", "in-hand")
KEYS = ("space", "return", "escape", "tab", "shift+tab", "r", "f", "up", "down", "left", "right", "backspace", "delete")
CHORDS = ("ctrl+z", "ctrl+a", "ctrl+v", "ctrl+x", "shift+home", "ctrl+left")
TEXTS = ("a", "Blåbær", "{heart}{0}%s", "\x00", "\u200b\u200d", "\u0301", "🦔 日本", "W" * 80, " ", "\ufdd0", "\n\t")
SIZES = ((960, 540), (1000, 800), (1366, 600), (961, 541))


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.x, other.x) > 2
        and min(one.bottom, other.bottom) - max(one.y, other.y) > 4
    )


def pixels(visitor):
    return pygame.image.tobytes(visitor.app.window.surface, "RGB")


@every_screen
@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_a_screen_is_legible_and_explains_itself(visitor, name, tongue):
    visitor.app.choose_language(tongue)
    SCREENS[name](visitor)
    check_the_screen(visitor.stage.frame, name)

    usual = visitor.stage.frame
    visitor.app.settings.text_size = 150
    visitor.app.save_settings()
    visitor.wait(0)
    check_the_screen(visitor.stage.frame, name)

    assert not_larger(usual, visitor.stage.frame) == []

    # Repainting only what changed must have left the same picture as painting it all.
    patched = pixels(visitor)
    visitor.stage.expose()
    visitor.wait(0)
    assert pixels(visitor) == patched


def not_larger(usual, large):
    """Small type must grow by a fifth, and the rest by 4 units. Names and answers of the greatest length need not."""
    sizes = {text.text: text.style.size for text in sorted(usual.written, key=lambda text: -text.style.size)}
    longest = (sample_games.LONGEST_NAMES[0][:8], sample_games.LONGEST_ANSWER[1:])
    labels = [text for text in large.written if text.text and not any(part in text.text for part in longest)]
    return [
        (text.text, size, text.style.size)
        for text in labels
        if not text.is_picture and text.style.size < min(1.2 * (size := sizes.get(text.text, SMALLEST_TYPE)), size + 4)
    ]


def check_the_screen(frame, name):
    written = [text for text in frame.written if text.text]
    assert written
    assert [text.text for text in written if text.cut] == []
    assert [text.text for text in written if text.style.size < SMALLEST_TYPE] == []
    assert [
        text.text
        for text in written
        if not (CANVAS.holds(text.box.corner) and CANVAS.holds(text.box.at(*text.box[2:])))
    ] == []
    if not name.endswith(LAYERED):
        assert [(a.text, b.text) for a, b in itertools.combinations(written, 2) if overlap(a.box, b.box)] == []
    assert [node.id for node in frame.nodes.values() if not (node.tip or node.refusal or node.scroll)] == []
    assert [node.id for node in frame.nodes.values() if node.is_live and min(node.box.w, node.box.h) < 33] == []

    buttons = [node for node in frame.nodes.values() if node.is_live and node.box.h < 80]
    assert [node.id for node in buttons if not frame.node_at(node.box.centre, carrying=False).tip] == []
    assert [(text.text, ratio) for text, ratio in contrasts(frame) if ratio < 4.5] == []


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return f"«{plural}»"


@pytest.fixture
def bracketed(visitor):
    language.use(Bracketed())
    visitor.stage.redraw()


@cache
def words_of_players_and_sets():
    sets = [gruble_pack(pack, code) for code in GRUBLE_LANGUAGES for pack in ("classic", *EXTRA_PACKS)]
    titles = [title for cards in sets for title in (cards["name"], *cards["categories"].values())]
    typed = [
        *sample_games.NAMES,
        *sample_games.LONGEST_NAMES,
        *sample_games.SHEETS,
        sample_games.CLASS,
        *reveal.EXCUSES,
        "An excuse for being late",
        "Tapir Pan Smørbrød Things in a shed",
        "Brian Bryan Bengamin Barracuda Barakuda Bdfghj Bonefish Bream",
    ]
    return set(re.findall(r"[^\W\d]{2,}", " ".join([*titles, *typed])))


def words_played_alone(visitor):
    """A sheet for one shows words from its cards' lists."""
    if not isinstance(scene := visitor.stage.scene, AloneScene):
        return set()
    state, lexicon = scene.session.state, scene.session.words.lexicon
    listed = [entry.word for card in state.categories for entry in lexicon.words(card).showable]
    return set(re.findall(r"[^\W\d]{2,}", " ".join([*listed, *state.components.categories.values(), *state.sheets[0]])))


@every_screen
@pytest.mark.usefixtures("bracketed")
def test_every_text_goes_through_gettext(visitor, name):
    SCREENS[name](visitor)

    frame = visitor.stage.frame
    texts = [text.text for text in frame.written] + [f"{node.tip} {node.refusal}" for node in frame.nodes.values()]
    assert any("«" in text for text in texts)
    # Words that nobody found come from the lists, and the phones' address is in no language.
    texts = [text for text in texts if " · " not in text and not text.startswith("http://")]
    # A child's hint comes from the lists too.
    texts = [text for text in texts if not re.fullmatch(r"\w{1,4}…", text)]
    # Nor are the names of files and tiles.
    texts = [
        re.sub(r"/\S+\.json$", "", text.replace("\n", "")) if "/damaged" in text.replace("\n", "") else text
        for text in texts
    ]
    tiles = "|".join(grumblestone_set()["tiles"])
    texts = [re.sub(rf"(?s)\S+\.toml|^/.*|^({tiles}) ?$", "", text) for text in texts]
    unmarked = " ".join(re.sub("(?s)«.*»", "", text) for text in texts if sample_games.LONGEST_ANSWER[1:] not in text)
    assert set(re.findall(r"[^\W\d]{2,}", unmarked)) <= words_of_players_and_sets() | words_played_alone(visitor)


def monkey_step(visitor, luck):
    live = [node.id for node in visitor.nodes.values() if node.is_live and node.id != "quit"]

    def somewhere():
        return luck.choice(live) if live and luck.random() < 0.75 else (luck.uniform(-40, 1320), luck.uniform(70, 760))

    roll = luck.random()
    if roll < 0.4:
        visitor.tap(somewhere(), luck.choice([1, 1, 1, 1, 1, 2, 3]))
    elif roll < 0.55:
        visitor.point_at(somewhere())
        visitor.press()
        visitor.point_at((luck.uniform(200, 1280), luck.uniform(60, 600)))
        if luck.random() < 0.9:
            visitor.release()
    elif roll < 0.75:
        visitor.key(luck.choice(KEYS + CHORDS))
    elif roll < 0.86:
        visitor.type(luck.choice(TEXTS))
    elif roll < 0.92:
        visitor.wheel(luck.choice([-1, 1]))
    elif roll < 0.94:
        visitor.post(pygame.TEXTEDITING, text=luck.choice(["", "¨"]), start=0, length=1)
    elif roll < 0.97:
        visitor.post(luck.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
    elif roll < 0.985:
        visitor.resize(luck.choice(SIZES))
    visitor.wait(luck.choice([0, 0.02, 0.1, 0.4, 0.4, 70]))


@every_screen
def test_a_monkey_cannot_crash_a_screen_or_spoil_a_save(visitor, name, monkeypatch, request):
    luck = random.Random(name)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("secrets.choice", luck.choice)
    SCREENS[name](visitor)

    for _ in range(request.config.getoption("--monkey-steps")):
        monkey_step(visitor, luck)

    saves = visitor.app.saves
    waiting = [session_for(read_match(save.path), saves) for save in saves.unfinished()]
    assert all(session.has_sequel or not session.is_over for session in waiting)
    assert all(read_match(save.path).summary()["phase"] == "over" for save in saves.finished())
    assert visitor.nodes
