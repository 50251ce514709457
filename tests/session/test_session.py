"""What a session does for either game."""

import pytest

from game.engine import IllegalMove
from game.engine.errors import RefusalReason
from game.session.session import distinct
from game.storage.saves import Saves
from tests.support.disk import block, continued, failing_in_mid_write, files_in, saved_record
from tests.support.examples import example
from tests.support.random_games import GAMES, a_new_record, random_play
from tests.support.sessions import a_session

both_games = pytest.mark.parametrize("game", GAMES)
FINISHED = {"grumblestone": "grumblestone-knockout", "gruble": "gruble-finished"}


def play_one(session):
    session.play(session.match.rules.legal_moves(session.state)[0])


@both_games
def test_every_move_is_saved_so_a_killed_program_comes_back_at_the_same_move(home, game):
    session = a_session(home, a_new_record(game))

    for _ in range(8):
        play_one(session)
        assert continued(home).state == session.state


@both_games
def test_a_continued_game_goes_on_in_its_own_file_with_the_same_luck(home, tmp_path, game):
    a_session(home, a_new_record(game))
    unbroken = a_session(tmp_path / "elsewhere", a_new_record(game))

    for _ in range(6):
        play_one(continued(home))
        play_one(unbroken)

    assert saved_record(home)["moves"] == unbroken.match.to_record()["moves"]


@both_games
def test_a_new_game_never_overwrites_one(home, game):
    play_one(a_session(home, a_new_record(game)))
    (first,) = files_in(home)
    before = first.read_bytes()

    # The second is a copy of the first, id and all, as when a save is opened as FILE.
    play_one(a_session(home, saved_record(home)))
    a_session(home, a_new_record(game))

    assert (len(Saves(home).unfinished()), first.read_bytes()) == (3, before)


@both_games
def test_the_id_in_a_record_does_not_decide_where_it_is_saved(home, tmp_path, game):
    session = a_session(home, {**a_new_record(game), "app": {"id": "../../elsewhere"}})

    assert files_in(tmp_path) == [home / "saves" / f"{session.autosave.id}.json"]


@both_games
def test_other_notes_in_a_record_are_kept(home, game):
    a_session(home, {**a_new_record(game), "app": {"started": "long ago", "mood": ["grumpy"]}})

    assert {"started": "long ago", "mood": ["grumpy"]}.items() <= saved_record(home)["app"].items()


@both_games
@pytest.mark.parametrize("app", [None, "text", [1]])
def test_notes_of_another_shape_do_not_stop_the_game(home, game, app):
    session = a_session(home, {**a_new_record(game), "app": app})

    assert continued(home).state == session.state


@both_games
def test_an_illegal_move_is_explained_and_not_saved(home, game):
    session = a_session(home, a_new_record(game))
    move, before = session.match.rules.read_move({"do": "draw" if game == "gruble" else "end"}), saved_record(home)

    assert session.refusal(move).why is RefusalReason.WRONG_PHASE
    with pytest.raises(IllegalMove):
        session.play(move)
    assert saved_record(home) == before


@both_games
def test_with_an_unwritable_home_play_goes_on_and_says_that_it_is_not_being_saved(home, game):
    block(home)
    session = a_session(home, a_new_record(game))
    before = session.state

    play_one(session)

    assert session.state != before
    assert session.autosave.trouble


@both_games
def test_saving_catches_up_when_the_disk_has_room_again(home, game):
    session = a_session(home, a_new_record(game))
    last_good = saved_record(home)

    with failing_in_mid_write():
        play_one(session)
    assert (session.autosave.trouble, saved_record(home)) == ("No space left on device", last_good)

    play_one(session)
    assert (session.autosave.trouble, continued(home).state) == (None, session.state)


@both_games
def test_a_game_leaves_continue_with_its_last_move(home, game):
    *_, match = random_play(game, 2)
    record = match.to_record()
    last = record["moves"].pop()
    session = a_session(home, record)
    assert len(Saves(home).unfinished()) == 1

    session.play(session.match.rules.read_move(last))

    assert (Saves(home).unfinished(), len(Saves(home).finished())) == ([], 1)


@both_games
def test_a_rematch_is_the_same_table_with_a_new_seed_in_a_new_file(home, game):
    record = example(FINISHED[game])
    session = a_session(home, record)

    rematches = [session.rematch(), session.rematch()]
    records = [rematch.match.to_record() for rematch in rematches]
    for rematch in rematches:
        rematch.open()

    assert len({record["seed"], *(new["seed"] for new in records)}) == len(files_in(home)) == 3
    for new in records:
        first = record["seats"].index(new["seats"][0])
        assert new["seats"] == record["seats"][first:] + record["seats"][:first]
        assert (new["options"], new["components"], new["moves"]) == (record["options"], record["components"], [])


@both_games
def test_a_loser_starts_the_rematch(home, game):
    session = a_session(home, example(FINISHED[game]))
    (winner,) = session.match.summary()["winners"]

    assert session.names[winner] not in {session.rematch().names[0] for _ in range(40)}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Ann", "Bob"], ["Ann", "Bob"]),
        (["Ann", "ann", "Ann"], ["Ann", "ann (2)", "Ann (3)"]),
        (["Ann (2)", "Ann", "Ann"], ["Ann (2)", "Ann", "Ann (3)"]),
        (["Åse", "A\N{COMBINING RING ABOVE}se"], ["Åse", "A\N{COMBINING RING ABOVE}se (2)"]),
    ],
)
def test_two_players_may_type_the_same_name(typed, shown):
    assert distinct(typed) == shown


@both_games
def test_every_seat_of_a_record_gets_a_name_of_its_own(home, game):
    record = a_new_record(game)
    for seat, name in zip(record["seats"], ["Ann", " Ann ", " "], strict=True):
        seat["name"] = name

    assert a_session(home, record).names == ["Ann", "Ann (2)", "#3"]
