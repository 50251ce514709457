import json
import multiprocessing
import shutil
import time

import pygame
import pytest

from game.cli import main
from game.engine.decoding import Mistake
from game.engine.gruble.finding import Mark
from game.storage.gruble import gruble_set
from game.storage.grumblestone import GRUMBLESTONE_SET, grumblestone_set
from game.storage.paths import assets
from game.storage.rulings import RulingsFile
from game.storage.sets import read_set
from game.workshop.gruble.parts import GrubleParts
from game.workshop.grumblestone.parts import GrumbleStoneParts
from tests.support.disk import failing_in_mid_write, files_in
from tools.sample_games import EXAMPLES, word_game


def the_set(home):
    (path,) = files_in(home / "sets")
    return read_set(path)


def own_file(home, text, name="mine.toml"):
    (home / "sets").mkdir(parents=True, exist_ok=True)
    (home / "sets" / name).write_text(text, encoding="utf-8")
    return home / "sets" / name


def test_a_box_is_entered_with_the_mouse_and_played(visitor, home):
    shipped = [path.read_bytes() for path in files_in(assets() / "grumblestone")]
    visitor.click("workshop", "new/grumblestone", "tile/none", "answer/empty")
    visitor.drag("cell/2/1", "cell/2/3")
    visitor.click("brush/.", "cell/3/3", "tile/name")
    visitor.type("Big Hook")
    assert not visitor.can("play")
    for brush in "1234":
        visitor.click("tile/new", "tile/new")
        visitor.key(brush)
        visitor.click("cell/6/6")
    visitor.click("tab/golems", "golem/petrox", "clear", "brush/G", "cell/1/6", "hearts/less", "grumbles/more")
    visitor.click("tab/prices", "slots/0/more", "slots/0/more", "slots/0/less", "shield/2/less", "play", "start")

    components = visitor.stage.scene.session.record()["components"]
    assert components | {"giants": grumblestone_set()["giants"]} == the_set(home)
    assert components["tiles"] == {
        "Big Hook": ["AAA", "__."],
        **{f"tile-{n}": [icon] for n, icon in enumerate("AHSG", 2)},
    }
    before = grumblestone_set()["golems"]["petrox"]
    changed = {"hearts": before["hearts"] - 1, "grumbles": before["grumbles"] + 1, "mat": [".....G", *["......"] * 5]}
    assert components["golems"]["petrox"] == before | changed
    assert (components["slot_costs"], components["perpetuals"]["shield"]) == ([4, 4, 4, 5, 5], [3, 4, 5])
    assert [path.read_bytes() for path in files_in(assets() / "grumblestone")] == shipped


def test_a_half_made_set_is_kept_and_opens_again_with_its_mistakes(start):
    start().click("workshop", "new/grumblestone", "tile/none", "answer/empty", "cell/1/1", "cell/3/3")

    visitor = start()
    visitor.click("workshop")
    assert visitor.nodes["set/0"].tip == "This set has mistakes"
    visitor.click("set/0", "standing")

    assert "Tile 1: is not one piece" in visitor.words
    assert "The bag: needs at least 5 tiles" in visitor.words


def test_changes_are_undone_in_the_file_too(visitor, home):
    visitor.click("workshop", "new/grumblestone", "tile/remove", "tile/none", "answer/empty", "undo")
    visitor.key("ctrl+z")

    assert the_set(home) == {**grumblestone_set(), "name": "My set 1"}


def test_a_file_keeps_its_comments_and_a_name_stays_text(visitor, home):
    path = own_file(home, GRUMBLESTONE_SET.read_text(encoding="utf-8"))
    visitor.click("workshop", "set/0", "name")
    visitor.type(' "/../\\ [x]')

    assert read_set(path)["name"] == 'Quarry "/../\\ [x]'
    assert "# She has next to no shields" in path.read_text(encoding="utf-8")
    assert files_in(home / "sets") == [path]


def test_a_set_that_painting_would_spoil_is_not_opened_or_changed(visitor, home):
    text = GRUMBLESTONE_SET.read_text(encoding="utf-8").replace("max_hearts", "max_heart", 1)
    path = own_file(home, text)
    visitor.click("workshop", "set/0")

    assert "golems.amber: unknown key max_heart; did you mean max_hearts?" in visitor.words
    assert path.read_text(encoding="utf-8") == text


def test_a_set_that_cannot_be_saved_says_so_and_asks_before_it_is_left(visitor):
    visitor.click("workshop", "new/grumblestone")
    with failing_in_mid_write():
        visitor.click("cell/1/2", "back")

    assert "No space left on device" in visitor.words.replace("\n", " ")


def test_the_balance_test_charts_its_games_and_can_be_cancelled(visitor):
    visitor.click("workshop", "new/grumblestone", "tab/trial", "players/3", "test")
    trial = visitor.stage.scene.tab.value.trial
    while trial.played < 5:
        time.sleep(0.05)
        visitor.wait(1)
    visitor.click("cancel")

    assert 5 <= trial.played < trial.games
    assert {"Wins by golem", "Wins by seat", "Seat 3", "Game length in rounds"} <= set(visitor.words.split("\n"))
    assert multiprocessing.active_children() == []


def test_cards_dice_and_words_are_entered_and_played(visitor, home, capsys):
    visitor.click("workshop", "new/en", "card/none", "answer/empty")
    for title in ("animal", "Trolls", "Fruit", "Pirates", "Sauces"):
        visitor.type(title)
        visitor.key("return")
    visitor.click("card/3/people", "tab/dice", "face/5", "letter/Q")
    visitor.key("z", "-")
    visitor.click("blank-cards/less", "tab/words", "list/trolls")
    for word in ("Bergtroll", "Slip"):
        visitor.type(word)
        visitor.key("return")
    visitor.click("word/0/remove", "play", "start")

    session = visitor.stage.scene.session
    components = session.record()["components"]
    assert list(components["categories"]) == ["animal", "trolls", "fruit", "pirates", "sauces"]
    assert (components["dice"][:2], components["blank_cards"], components["people"]) == (
        ["ABGKSQ", "Z_HMV_"],
        1,
        ["pirates"],
    )
    marks = [session.words.lexicon.referee("trolls").finding(word, "").mark for word in ("bergtroll", "slip")]
    assert marks == [Mark.KNOWN, Mark.UNKNOWN]
    assert main(["judge", "--category", "trolls", "--json", "bergtroll"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["verdict"] == "known"


def test_own_words_join_the_shipped_ones(visitor):
    visitor.click("workshop", "new/en", "tab/words", "list/animal")
    for word in ("Blorp", "badgers"):
        visitor.type(word)
        visitor.key("return")
    assert "knows “badgers” already" in visitor.words

    referee = visitor.open(word_game(2)).words.lexicon.referee("animal")
    assert {referee.finding(word, "B").mark for word in ("blorp", "badger")} == {Mark.KNOWN}


def test_a_dropped_set_joins_the_players_own_once_and_is_chosen(visitor, home):
    visitor.click("play/grumblestone")
    for _ in range(2):
        visitor.post(pygame.DROPFILE, file=str(EXAMPLES / "components.toml"))
    visitor.click("start")

    assert visitor.stage.scene.session.record()["components"] == the_set(home) == read_set(EXAMPLES / "components.toml")


def test_a_dropped_set_with_mistakes_names_them_and_is_not_taken(visitor, home, tmp_path):
    (tmp_path / "bad.toml").write_text('name = "Bad"\nslot_cost = [1]\n[tiles]\n')
    visitor.post(pygame.DROPFILE, file=str(tmp_path / "bad.toml"))

    assert "unknown key slot_cost; did you mean slot_costs?" in visitor.words
    assert not (home / "sets").exists()


def test_a_set_with_few_golems_seats_only_those(visitor, home):
    text = GRUMBLESTONE_SET.read_text(encoding="utf-8")
    own_file(home, text[: text.index("[golems.amber]")] + text[text.index("[golems.cyclonia]") :])
    visitor.click("play/grumblestone", "add/2", "set/more")
    assert "add/2" not in visitor.nodes
    visitor.click("start")

    assert {player.golem for player in visitor.stage.scene.session.state.players} == {"cyclonia", "rockbottom"}


@pytest.mark.parametrize("fate", [lambda path: path.unlink(), lambda path: path.write_text("[tiles]")])
def test_a_remembered_set_that_cannot_be_used_gives_way_and_says_so(start, home, fate):
    path = own_file(home, "")
    shutil.copy(EXAMPLES / "components.toml", path)
    start().click("play/grumblestone", "set/more", "start")
    fate(path)

    visitor = start()
    visitor.click("play/grumblestone")

    assert "Your last set is gone or has mistakes" in visitor.words
    assert visitor.can("start")


def test_rulings_in_a_language_of_the_players_own_are_kept(visitor, home):
    record = word_game(2, finished=True)
    record["components"]["language"] = "de"
    (home / "words" / "de").mkdir(parents=True)
    (home / "words" / "de" / "animal.txt").write_text("Bär")
    visitor.open(record)
    visitor.click("start", "no/0", "yes/1", "next")

    file = RulingsFile(home)
    assert (file.trouble, {ruling.language for ruling in file.values.rulings}) == (None, {"de"})


@pytest.mark.parametrize(
    ("draft", "other"), [(GrubleParts, grumblestone_set), (GrumbleStoneParts, lambda: gruble_set("en"))]
)
def test_the_other_games_set_makes_no_draft(draft, other):
    with pytest.raises(Mistake, match="missing key"):
        draft.of(other())
