"""Replays, the hall of fame, and the files that leave or enter the app."""

import json

import pygame
import pytest

from game.session.hall import Hall
from game.session.seating import recent_losers
from game.storage.records import read_match
from tools.sample_games import example, word_game

FINISHED = {
    "grumblestone": lambda: example("grumblestone-full-mat"),
    "gruble": lambda: word_game(3, finished=True, judged=25),
}
either_game = pytest.mark.parametrize("game", FINISHED)


def finished(visitor, game):
    session = visitor.open(FINISHED[game]())
    visitor.wait(2)
    return session


@either_game
def test_a_replay_steps_scrubs_and_plays_and_changes_nothing(visitor, game):
    finished(visitor, game)
    (save,) = visitor.app.saves.finished()
    before = save.path.read_bytes()
    visitor.click("replay")
    scene = visitor.stage.scene
    first = scene.position

    visitor.click("replay/later", "replay/later")
    visitor.key("left")
    assert scene.position == first + 1
    visitor.key("end")
    last = scene.position
    visitor.drag("scrubber", (box := visitor.nodes["scrubber"].box).at(0.9 * box.w, 20))
    assert 0.8 * last < scene.position < last
    visitor.key("space")
    for _ in range(40):
        visitor.stage.update(2)
        scene.skip()
    assert scene.position == last
    visitor.key("escape")

    assert "rematch" in visitor.nodes
    assert save.path.read_bytes() == before


def test_a_turning_point_leads_to_its_turn(visitor):
    finished(visitor, "grumblestone")
    visitor.click("replay")
    for _ in range(200):
        visitor.stage.update(0)
    visitor.wait(0)

    visitor.click(next(node.id for node in visitor.nodes.values() if node.tip == "Turning point 2"))
    assert "Turning point 2:" in visitor.words
    visitor.click(next(node for node in visitor.nodes if node.startswith("slip/") and node[-1].isdigit()), "slip/show")
    assert "Better: " in visitor.words


def test_a_move_is_named_while_it_plays(visitor):
    finished(visitor, "grumblestone")
    visitor.click("replay")

    visitor.tap("replay/later")

    assert visitor.stage.scene.is_busy
    assert "Roll" in visitor.words.split("\n")


def test_playing_on_in_a_game_of_computers_hands_the_turn_to_a_person(visitor):
    record = FINISHED["grumblestone"]()
    visitor.open({**record, "seats": [{**seat, "bot": "easy"} for seat in record["seats"]]})

    visitor.click("replay", "play-on")

    assert visitor.stage.scene.session.bots[:2] == [None, "easy"]


def test_playing_on_starts_a_new_game_from_that_point_with_fresh_dice(visitor):
    old = finished(visitor, "grumblestone")
    visitor.click("replay", "graph")
    position = visitor.stage.scene.position
    visitor.click("play-on")

    (save,) = visitor.app.saves.unfinished()
    record = read_match(save.path).to_record()
    assert record["moves"][:position] == old.record()["moves"][:position]
    assert len(record["moves"]) <= position + 1
    assert record["seed"] != old.match.seed
    assert len(visitor.app.saves.finished()) == 1


@either_game
def test_a_score_sheet_is_saved_as_a_picture_and_never_over_another(visitor, home, game):
    finished(visitor, game)
    visitor.click("picture", "answer/ok", "picture")

    first, second = sorted((home / "exports").glob(f"{game}-*.png"))
    assert pygame.image.load(first).size == (1920, 2805 if game == "gruble" else 1080)
    assert str(second) in visitor.words.replace("\n", "")


@either_game
def test_an_exported_record_opens_when_it_is_dropped_on_the_window(visitor, home, desktop, game):
    session = finished(visitor, game)
    visitor.click("export", "answer/folder", "leave")
    (file,) = (home / "exports").iterdir()
    assert desktop == [file.parent]
    assert "app" not in json.loads(file.read_bytes())

    visitor.post(pygame.DROPFILE, file=str(file))

    assert visitor.app._session.match.summary() == session.match.summary()


@either_game
def test_somebody_elses_record_stays_out_of_the_hall_and_so_does_playing_on_in_it(visitor, tmp_path, game):
    (tmp_path / "theirs.json").write_text(json.dumps(FINISHED[game]()))
    visitor.post(pygame.DROPFILE, file=str(tmp_path / "theirs.json"))
    theirs, saves = visitor.app._session, visitor.app.saves
    theirs.branch(len(theirs.record()["moves"])).open()

    hall = Hall(saves)
    list(hall.work())
    assert len(saves.finished()) == 2
    assert (hall.careers, hall.grumbliest, recent_losers(saves)) == ([], [], [])
    assert not theirs.rematch().notes.guest


def test_a_dropped_file_that_is_no_record_is_named_and_the_game_goes_on(visitor, tmp_path):
    session = visitor.open(example("grumblestone-midgame"))
    (tmp_path / "notes.json").write_text("{")

    visitor.post(pygame.DROPFILE, file=str(tmp_path / "notes.json"))

    assert "notes.json: not valid JSON" in visitor.words
    assert visitor.stage.scene.session is session


def test_a_folder_that_cannot_be_written_is_told(visitor, home):
    finished(visitor, "gruble")
    (home / "exports").write_text("in the way")
    visitor.click("export")

    assert "The file could not be written" in visitor.words


def test_sheets_are_printed_for_paper_seats_and_a_name_stays_text(visitor, desktop):
    record = word_game(3, on_paper=(0, 2))
    record["seats"][0]["name"] = "<b>{{7*7}}"
    visitor.open(record)
    visitor.click("print")

    page = desktop[0].read_text(encoding="utf-8")
    assert page.count("<section>") == page.count("<th>Capital city</th>") == page.count("<th>P</th>") == 2
    assert "&lt;b&gt;{{7*7}}" in page


def test_blank_sheets_are_printed_from_set_up(visitor, desktop):
    visitor.click("play/gruble", "add", "print")

    assert desktop[0].read_text(encoding="utf-8").count("<section>") == 3


def test_the_hall_of_fame_is_worked_out_from_the_records(visitor, home):
    visitor.open(example("grumblestone-knockout", ["Mum", "Dad", "Grandpa"]))
    for _ in range(2):
        visitor.open(example("grumblestone-full-mat", ["MUM", "Dad"]))
    words = word_game(2, finished=True, judged=25)
    words["seats"][1]["bot"] = "easy"
    visitor.open(words)
    (home / "finished" / "torn.json").write_text("{")
    hall = Hall(visitor.app.saves)
    list(hall.work())
    scores = hall.honours["gruble"].best_scores

    mum, grandpa, dad = sorted(hall.careers, key=lambda career: career.name.lower(), reverse=True)
    assert (mum.games, mum.wins["grumblestone"]) == ({"grumblestone": 2, "gruble": 1}, 2)
    assert (hall.honours["grumblestone"].games[mum.name], scores[mum.name]) == (
        {"petrox": 1, "rockbottom": 1},
        {(2, 5): visitor.app._session.match.summary()["seats"][0]["points"]},
    )
    assert "Mandolin" in [rare.word for rare in hall.honours["gruble"].rarest[mum.name]]
    assert (dad.games, scores.get(dad.name), grandpa.wins.total()) == ({"grumblestone": 2}, None, 0)
    assert hall.grumbliest == (["Mum"] if 0 in visitor.app._session.losers() else ["Dad"])


def test_the_hall_gives_no_score_for_a_game_that_was_never_played(visitor):
    finished(visitor, "grumblestone")
    visitor.click("leave", "hall")

    assert "not played yet" in visitor.words
    assert "0 of 0" not in visitor.words


def test_a_finished_game_opens_from_the_hall_and_keeps_its_date(visitor):
    finished(visitor, "grumblestone")
    saves = visitor.app.saves.finished()
    visitor.click("leave", "hall", "games", "game/0")

    assert "replay" in visitor.nodes
    assert visitor.app.saves.finished() == saves
