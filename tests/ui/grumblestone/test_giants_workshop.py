import time

import pytest

from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set
from game.storage.own_sets import write_set
from game.workshop.grumblestone.parts import GrumbleStoneParts
from tests.support.climb import GIANTS
from tests.support.examples import example
from tests.ui.test_workshop import the_set

CARD = {"hearts": [9, 8, 7, 6], "price": [1, 2, 3, 4], "tiles": 1, "rage_every": 3, "mat": ["A....E"] * 6}


def with_giants(**giants):
    return grumblestone_set() | {"giants": giants}


@pytest.mark.parametrize(
    "components",
    [
        *map(grumblestone_set, SHIPPED_SETS),
        example("giant-together")["components"],
        with_giants(**{"Big Olaf!": CARD, "b": CARD | {"rage_every": [2, 2, 3, 3], "power": "greed"}}),
    ],
)
def test_a_set_with_giants_survives_a_draft_whole(components):
    drafted = GrumbleStoneParts.of(components).as_set()

    assert drafted == components
    assert list(drafted["giants"]) == list(components["giants"])


def test_the_echo_set_is_copied_and_echoes_are_painted(visitor, home):
    visitor.click("workshop", "new/echo")
    assert the_set(home) == grumblestone_set("echo") | {"name": "My set 1"}

    visitor.click("tile/new", "brush/E", "cell/1/1", "tab/golems", "golem/pyrite", "clear", "brush/E", "cell/1/2")

    assert list(the_set(home)["tiles"].values())[-1] == ["E"]
    assert the_set(home)["golems"]["pyrite"]["mat"][0] == ".E...."


def test_a_giant_is_edited_and_fought(visitor, home):
    write_set(home / "sets" / "mine.toml", with_giants(troll=CARD, ogre=CARD))
    visitor.click("workshop", "set/0", "tab/giants", "giant/1", "tiles/more", "against/2", "hearts/more", "price/less")
    visitor.click("rage_every/more", "power/less", "brush/S", "cell/6/2", "giant/name")
    visitor.key("ctrl+a")
    for letter in "Blå Troll":
        visitor.type(letter)

    changed = {"hearts": [9, 9, 7, 6], "price": [1, 1, 3, 4], "tiles": 2, "rage_every": [3, 4, 3, 3]}
    changed |= {"power": "lightning", "mat": [*CARD["mat"][:5], "AS...E"]}
    assert the_set(home) == with_giants(**{"troll": CARD, "Blå Troll": changed})
    visitor.click("play")
    assert {"Who fights the giant?", "Blå Troll"} <= set(visitor.words.split("\n"))
    visitor.click("start")
    assert visitor.stage.scene.session.state.giant.id == "Blå Troll"


def test_giants_are_removed_added_and_brought_back(visitor, home):
    visitor.click("workshop", "new/grumblestone", "tab/giants", *["giant/remove"] * len(GIANTS))
    assert "giants" not in the_set(home)
    assert not visitor.can("giant/remove")

    visitor.click(*["giant/new"] * 8)
    assert list(the_set(home)["giants"]) == ["New giant", *(f"New giant {n}" for n in range(2, 9))]
    assert "giant/7" in visitor.nodes

    visitor.click(*["undo"] * (8 + len(GIANTS)))
    assert the_set(home)["giants"] == grumblestone_set()["giants"]


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ({"power": "thorn"}, "giants.troll.power: unknown power 'thorn'; did you mean thorns?"),
        ({"rage": 2}, "giants.troll: unknown key rage"),
        ({"mat": ["A"] * 6}, "giants.troll.mat: row 1 needs 6 cells, not 1"),
        ({"hearts": 30}, "giants.troll.hearts"),
    ],
)
def test_a_giant_that_painting_would_spoil_is_named_and_left_as_it_is(visitor, home, mistake, told):
    path = home / "sets" / "mine.toml"
    write_set(path, with_giants(troll=CARD | mistake))
    before = path.read_bytes()
    visitor.click("workshop", "set/0")

    assert told in visitor.words
    assert path.read_bytes() == before


def test_the_balance_test_plays_against_a_giant(visitor, home, monkeypatch):
    monkeypatch.setattr("game.workshop.grumblestone.balance_test.GAMES", 5)
    write_set(home / "sets" / "mine.toml", with_giants(troll=CARD | {"hearts": [999] * 4, "mat": ["AAAAAA"] * 6}))
    visitor.click("workshop", "set/0", "tab/trial", "foe/more", "players/1", "test")
    while "cancel" in visitor.nodes:
        time.sleep(0.05)
        visitor.wait(1)

    assert "Easy\nNormal\nThe golems win\n0%\n0%\nThe giant wins\n100%\n100%" in visitor.words
    visitor.click("tab/giants", "giant/remove", "tab/trial")
    assert "Against each other" in visitor.words
    assert "players/1" not in visitor.nodes
