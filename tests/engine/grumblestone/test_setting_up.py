import pytest

from game.engine import BadRecord, IllegalMove, Match
from game.engine.errors import RefusalReason
from game.engine.grumblestone.moves import Assign, Attack, Banish, Deal, End, Nudge, Place, Reroll, Roll
from tests.support.grumblestone import MARKET, TILES, Golem, a_game, a_record, attack_of


@pytest.mark.parametrize("players", [2, 3, 4])
def test_two_to_four_can_play(players):
    assert len(Match.from_record(a_record(*[Golem()] * players)).summary()["seats"]) == players


@pytest.mark.parametrize("players", [0, 1, 5])
def test_fewer_or_more_cannot(players):
    record = a_record(*[Golem()] * 5)
    del record["seats"][players:]

    with pytest.raises(BadRecord, match=f"2 to 4 players, not {players}"):
        Match.from_record(record)


def test_no_two_players_share_a_golem():
    with pytest.raises(BadRecord, match=r"share.*amber"):
        Match.from_record(a_record(Golem("amber"), Golem("amber"), Golem("petrox")))


def test_each_golem_starts_with_its_own_hearts_and_grumbles_and_nothing_else():
    match = Match.from_record(a_record(Golem(hearts=7, grumbles=2), Golem(hearts=12)))

    nothing = {"shields": 0, "power": 0, "covered": 0, "perpetuals": {"attack": 0, "shield": 0}}
    assert match.summary() == {
        "game": "grumblestone",
        "phase": "deal",
        "round": 1,
        "to_act": [0],
        "winners": [],
        "market": [None] * 5,
        "freeze": None,
        "dice": [],
        "seats": [{"hearts": 7, "grumbles": 2, **nothing}, {"hearts": 12, "grumbles": 0, **nothing}],
    }


def test_the_deal_lays_five_tiles_cheapest_slot_first_and_the_first_seat_rolls():
    match = Match.from_record(a_record())

    match.play({"do": "deal", "drawn": list(MARKET)})

    summary = match.summary()
    assert (summary["market"], summary["phase"], summary["to_act"]) == (list(MARKET), "roll", [0])


def test_a_fresh_deal_takes_five_different_tiles_from_the_bag():
    match = Match.from_record(a_record())

    match.play({"do": "deal"})

    assert len(TILES.keys() & set(match.summary()["market"])) == 5


@pytest.mark.parametrize(
    "drawn", [[], MARKET[:4], [*MARKET, "spare1"], [*MARKET[:4], "sword"], [*MARKET[:4], "no such tile"]]
)
def test_a_deal_that_the_bag_could_not_give_is_refused(drawn):
    with pytest.raises(IllegalMove, match="the bag gives 5"):
        Match.from_record(a_record()).play({"do": "deal", "drawn": list(drawn)})


def test_turns_go_round_the_table_and_the_round_ends_when_they_wrap():
    game = a_game(rivals=[Golem(), Golem()])

    turns = [(game.take_turns().to_act, game.summary["round"]) for _ in range(4)]

    assert turns == [([1], 1), ([2], 1), ([0], 2), ([1], 2)]


def test_a_round_ends_at_the_first_living_seat():
    game = a_game(hearts=1, rivals=[Golem(mat=attack_of(1)), Golem()])

    game.take_turns(3)

    assert (game.hearts, game.to_act, game.summary["round"]) == ([0, 10, 10], [1], 2)


def test_a_turn_is_tumble_then_rumble_then_grumble():
    game = a_game(mat=attack_of(1))

    phases = [game.play(move).phase for move in (Roll((1, 2)), Assign((1,), (2,)), Attack(1), End())]

    assert phases == ["tumble", "rumble", "grumble", "roll"]


@pytest.mark.parametrize(
    ("move", "its_phase"),
    [
        (Deal(), "deal"),
        (Roll(), "roll"),
        (Reroll(0), "tumble"),
        (Nudge(0, 1), "tumble"),
        (Assign((1,), (2,)), "tumble"),
        (Attack(1), "rumble"),
        (Place("sword", ((1, 1),)), "grumble"),
        (Banish("sword"), "grumble"),
        (End(), "grumble"),
    ],
)
def test_each_move_belongs_to_its_own_phase(move, its_phase):
    for phase in {"deal", "roll", "tumble", "rumble", "grumble", "over"} - {its_phase}:
        assert a_game(phase=phase, dice=(1, 2), grumbles=9).refuses(move) is RefusalReason.WRONG_PHASE


def test_a_head_start_gives_later_seats_extra_grumbles():
    match = Match.from_record(a_record(Golem(grumbles=1), Golem(grumbles=1), Golem(), head_start=[0, 1, 2]))

    assert [seat["grumbles"] for seat in match.summary()["seats"]] == [1, 2, 2]


@pytest.mark.parametrize("extras", [[], [0], [0, 1, 2], [0, -1], 2])
def test_a_head_start_needs_a_count_for_each_seat(extras):
    with pytest.raises(BadRecord, match=r"options\.head_start"):
        Match.from_record(a_record(head_start=extras))


def test_extra_hearts_raise_one_golems_hearts_and_the_top_of_its_track():
    match = Match.from_record(a_record(Golem("amber"), Golem("petrox"), extra_hearts={"petrox": 5}))

    assert [(player.hearts, player.max_hearts) for player in match.state.players] == [(10, 20), (15, 25)]


@pytest.mark.parametrize("extras", [[0, 5], {"petrox": -1}, {"cyclonia": 5}, {"petrox": 1000}, 5])
def test_extra_hearts_are_counts_for_golems_at_the_table(extras):
    with pytest.raises(BadRecord, match=r"options\.extra_hearts"):
        Match.from_record(a_record(Golem("amber"), Golem("petrox"), extra_hearts=extras))
