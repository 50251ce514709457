import pytest

from game.engine.grumblestone.moves import Concede
from game.session.gruble.seating import seat_gruble, way_to_write
from game.session.grumblestone.seating import seat_grumblestone
from game.session.seating import grumbliest, recent_losers
from game.storage.gruble import GrubleChoices, WriterChair, gruble_set
from game.storage.grumblestone import GolemChair, GrumbleStoneChoices, grumblestone_set
from game.storage.saves import Saves
from tests.support.disk import date
from tests.support.examples import example
from tests.support.sessions import a_session

NAMES = ["Ann", "Bob", "Åse"]
THREE_GOLEMS = GrumbleStoneChoices([GolemChair("amber"), GolemChair("petrox"), GolemChair("cyclonia")])


def lose(home, loser, winner, *, day):
    session = seat_grumblestone(GrumbleStoneChoices(), grumblestone_set(), [loser, winner], [0], Saves(home))
    session.open()
    session.play(Concede())
    date(home / "finished" / f"{session.autosave.id}.json", day)


def grumbliest_at(home, names):
    return grumbliest(names, recent_losers(Saves(home)))


def test_the_chosen_player_starts_and_the_others_follow_round_the_table_with_their_golems(home):
    record = seat_grumblestone(THREE_GOLEMS, grumblestone_set(), NAMES, [1], Saves(home)).match.to_record()

    assert [(seat["name"], seat["golem"]) for seat in record["seats"]] == [
        ("Bob", "petrox"),
        ("Åse", "cyclonia"),
        ("Ann", "amber"),
    ]
    assert record["components"] | {"giants": grumblestone_set()["giants"]} == grumblestone_set()
    assert "giants" not in record["components"]


@pytest.mark.parametrize(("drawn", "starter"), [(min, "Ann"), (max, "Åse")])
def test_lots_are_drawn_among_those_who_might_start(home, monkeypatch, drawn, starter):
    monkeypatch.setattr("secrets.choice", drawn)

    assert seat_grumblestone(THREE_GOLEMS, grumblestone_set(), NAMES, [0, 2], Saves(home)).names[0] == starter


def test_players_with_the_same_name_are_numbered_by_chair_whoever_starts(home):
    session = seat_grumblestone(GrumbleStoneChoices(), grumblestone_set(), ["Ann", "Ann"], [1], Saves(home))

    assert session.names == ["Ann (2)", "Ann"]


@pytest.mark.parametrize(("switch", "first_round"), [(False, None), (True, 12)])
def test_the_landslide_follows_its_switch(home, switch, first_round):
    table = GrumbleStoneChoices(landslide=switch, landslide_round=12)

    assert (
        seat_grumblestone(table, grumblestone_set(), NAMES[:2], [0], Saves(home)).state.options.landslide == first_round
    )


def test_the_grumbliest_is_the_one_who_lost_a_game_most_recently(home):
    lose(home, "Bob", "Ann", day=20)
    lose(home, "Ann", "Bob", day=10)

    assert grumbliest_at(home, NAMES) == [1]


def test_a_loser_who_is_not_at_the_table_is_passed_over_and_spelling_in_another_case_is_no_disguise(home):
    lose(home, "A\N{COMBINING RING ABOVE}SE", "Ann", day=10)
    lose(home, "Grandpa", "Ann", day=20)

    assert grumbliest_at(home, NAMES) == [2]


def test_the_grumbliest_of_two_with_the_same_name_is_told_by_the_number(home):
    lose(home, "Ann (2)", "Ann", day=10)

    assert grumbliest_at(home, ["Ann", "Ann"]) == [1]


def test_all_who_lost_the_same_game_are_equally_grumbly(home):
    record = example("gruble-finished")
    a_session(home, record)

    assert grumbliest_at(home, [seat["name"] for seat in record["seats"]]) == [0, 2, 3, 4]


def test_unfinished_and_damaged_games_make_nobody_grumbly(home):
    a_session(home, example("gruble-judging"))
    lose(home, "Ann", "Bob", day=10)
    Saves(home).finished()[0].path.write_bytes(b"{")

    assert grumbliest_at(home, ["Ann", "Player 1"]) == []


@pytest.mark.parametrize(("players", "paper"), [(2, False), (3, True), (8, True)])
def test_with_three_or_more_people_paper_is_the_default(players, paper):
    table = GrubleChoices([WriterChair() for _ in range(players)])

    assert way_to_write(table, table.chairs[0]) == ("paper" if paper else "keyboard")


def test_each_seat_picks_how_it_writes_and_may_be_given_more_time(home):
    table = GrubleChoices([WriterChair(way="keyboard", extra_seconds=60), WriterChair(), WriterChair()], seconds=120)

    record = seat_gruble(table, gruble_set(table.language or "en"), NAMES, [0], Saves(home)).match.to_record()

    assert record["options"] == {"seconds": 120}
    assert record["seats"][:2] == [
        {"name": "Ann", "mascot": 0, "seconds": 180},
        {"name": "Bob", "mascot": 1, "paper": True},
    ]


def test_with_no_limit_extra_time_sets_none(home):
    table = GrubleChoices([WriterChair(extra_seconds=60), WriterChair()], seconds=None)

    assert seat_gruble(table, gruble_set(table.language or "en"), NAMES[:2], [0], Saves(home)).clock.time_left == [
        None,
        None,
    ]


def test_the_deck_is_the_chosen_language_without_the_cards_left_out(home):
    table = GrubleChoices(language="nb", left_out=["author", "river", "a card that is gone"])

    state = seat_gruble(table, gruble_set(table.language or "en"), NAMES[:2], [0], Saves(home)).state

    assert state.components.language == "nb"
    assert sorted(state.deck) == sorted(["_", "_", *gruble_set("nb")["categories"].keys() - {"author", "river"}])
