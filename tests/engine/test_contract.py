"""What `Match` promises for any game. Every test here runs against both."""

import copy
import json

import pytest

from game.engine import BadRecord, IllegalMove, Match
from game.engine.match import refusal
from tests.support import gruble, grumblestone
from tests.support.examples import example
from tests.support.random_games import GAMES, a_new_record, random_play

pytestmark = pytest.mark.parametrize("game", GAMES)

UNDER_WAY = {"grumblestone": "grumblestone-midgame", "gruble": "gruble-judging"}
CHANCE = {"drawn", "dice", "freeze", "value", "face", "card"}
SUMMARY_KEYS = {
    "grumblestone": {"game", "phase", "round", "to_act", "winners", "market", "freeze", "dice", "seats"},
    "gruble": {"game", "phase", "to_act", "winners", "letters", "categories", "seats"},
}


def under_way(game, /, **changes):
    return {**example(UNDER_WAY[game]), **changes}


def at_a_choice(game, seed=1):
    """A match, two choices that it could take back, and a chance move that may follow either."""
    if game == "gruble":
        record = gruble.a_record(seed=seed, moves=[{"do": "roll", "die": 0, "face": "_"}])
        return Match.from_record(record), [{"do": "letter", "letter": letter} for letter in "AB"], {"do": "draw"}
    moves = [{"do": "deal", "drawn": list(grumblestone.MARKET)}]
    record = grumblestone.a_record(grumblestone.Golem(grumbles=9), grumblestone.Golem(), seed=seed, moves=moves)
    choices = [{"do": "perpetual", "kind": kind} for kind in ("attack", "shield")]
    return Match.from_record(record), choices, {"do": "roll"}


def luck_after(match, *moves):
    for move in moves:
        match.play(move)
    return match.to_record()["moves"][-1]


def wreck(data):
    """Empties every list and dict inside, as a careless caller might."""
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            wreck(inner)
        data.clear()


def is_plain(data):
    # By exact type: a tuple or a string enum compares equal often enough to hide.
    if type(data) is dict:
        return all(type(key) is str and is_plain(value) for key, value in data.items())
    return all(map(is_plain, data)) if type(data) is list else type(data) in (str, int, bool, type(None))


def test_everything_that_comes_out_is_plain_json_data(game):
    for match in random_play(game, 3):
        assert is_plain([match.summary(), match.legal_moves()[:40]])
    assert is_plain(match.to_record())


def test_the_summary_has_the_promised_keys_and_somebody_acts_until_the_judging_or_the_end(game):
    for match in random_play(game, 4):
        summary = match.summary()
        assert (summary["game"], set(summary)) == (game, SUMMARY_KEYS[game])
        assert bool(summary["to_act"]) == bool(match.legal_moves()) == (summary["phase"] not in ("judge", "over"))


def test_legal_moves_leave_chance_out(game):
    for match in random_play(game, 5):
        assert all(CHANCE.isdisjoint(move) for move in match.legal_moves())


def test_a_match_shares_nothing_with_the_record_that_it_came_from(game):
    record = under_way(game, app={"notes": [1]})
    original = copy.deepcopy(record)

    match = Match.from_record(record)
    assert record == original
    wreck(record)

    assert match.to_record() == original
    assert match.state == Match.from_record(original).state


def test_a_match_shares_nothing_with_what_it_hands_out(game):
    match = Match.from_record(under_way(game, app={"notes": [1]}))
    before = json.dumps([match.summary(), match.legal_moves(), match.to_record()])

    wreck([match.summary(), match.legal_moves(), match.to_record()])

    assert json.dumps([match.summary(), match.legal_moves(), match.to_record()]) == before


def test_a_match_neither_changes_nor_keeps_the_moves_that_it_is_given(game):
    match = Match.from_record(under_way(game, moves=[]))

    for move in under_way(game)["moves"]:
        match.play(move)
        wreck(move)

    assert match.to_record() == under_way(game)
    fresh = Match.from_record(a_new_record(game))
    move = fresh.legal_moves()[0]
    fresh.play(move)
    assert CHANCE.isdisjoint(move)


@pytest.mark.parametrize("app", [{"id": "x", "left": [1.5, None], "Å": {"moves": []}}, {}, [], "text", None])
def test_app_is_handed_back_untouched(game, app):
    match = Match.from_record({**a_new_record(game), "app": app})

    match.play(match.legal_moves()[0])

    assert match.to_record()["app"] == app


def test_app_is_not_made_up(game):
    assert "app" not in Match.from_record(a_new_record(game)).to_record()


def test_bot_and_phone_may_change_during_a_game(game):
    record = under_way(game)
    record["seats"][0]["bot"] = "hard"
    if game == "gruble":
        record["seats"][1]["phone"] = True

    match = Match.from_record(record)

    assert match.summary() == Match.from_record(under_way(game)).summary()
    assert match.to_record()["seats"] == record["seats"]


def test_chance_that_is_left_out_is_filled_in_and_recorded(game):
    match, choices, chance = at_a_choice(game)

    assert CHANCE & luck_after(match, choices[0], chance).keys()


def test_the_seed_decides_the_chance(game):
    def luck(seed):
        match, choices, chance = at_a_choice(game, seed)
        return str(luck_after(match, choices[0], chance))

    assert [luck(seed) for seed in range(12)] == [luck(seed) for seed in range(12)]
    assert len({luck(seed) for seed in range(12)}) > 3


def test_reloading_does_not_change_the_next_roll(game):
    steady = Match.from_record(a_new_record(game))
    reloaded = Match.from_record(a_new_record(game))

    for _ in range(10):
        move = steady.legal_moves()[0]
        reloaded = Match.from_record(json.loads(json.dumps(reloaded.to_record())))
        assert luck_after(reloaded, move) == luck_after(steady, move)


@pytest.mark.parametrize("seed", range(5))
def test_neither_undoing_nor_asking_nor_an_illegal_move_changes_the_next_roll(game, seed):
    plain, choices, chance = at_a_choice(game, seed)
    fickle = at_a_choice(game, seed)[0]

    fickle.play(choices[1])
    assert refusal(fickle.rules, fickle.state, fickle.rules.read_move(chance)) is None
    with pytest.raises(IllegalMove):
        fickle.play({"do": "draw", "card": "no such card"} if game == "gruble" else {"do": "end"})
    fickle.undo()

    assert luck_after(fickle, choices[0], chance) == luck_after(plain, choices[0], chance)


def test_undo_takes_back_a_choice_but_never_chance(game):
    match, choices, _ = at_a_choice(game)
    before = match.to_record(), match.summary()

    match.play(choices[0])
    assert match.can_undo
    match.undo()
    assert not match.can_undo
    match.undo()

    assert (match.to_record(), match.summary()) == before


def test_chance_that_is_given_need_only_be_possible(game):
    if game == "gruble":
        possible = [{"do": "draw", "card": card} for card in ("_", *gruble.CATEGORIES)]
    else:
        possible = [{"do": "roll", "dice": [first, 7 - first]} for first in range(1, 7)]

    for move in possible:
        match, choices, _ = at_a_choice(game)
        assert luck_after(match, choices[0], move) == move


def test_chance_that_is_not_possible_is_refused(game):
    match, choices, _ = at_a_choice(game)
    match.play(choices[0])

    with pytest.raises(IllegalMove, match=r"dragon|dice"):
        match.play({"do": "draw", "card": "dragon"} if game == "gruble" else {"do": "roll", "dice": [1, 7]})


def test_a_record_always_has_its_chance(game):
    record = under_way(game)
    (field,) = CHANCE & record["moves"][1].keys()
    del record["moves"][1][field]

    with pytest.raises(BadRecord, match=rf"moves\[1\].*{field}"):
        Match.from_record(record)


def test_a_view_gives_away_no_chance_to_come(game):
    views = [Match.from_record(under_way(game, seed=seed)).view(0) for seed in (1, 2)]

    assert views[0] == views[1]


def test_a_view_hides_other_sheets_and_nothing_that_lies_open(game):
    match = Match.from_record(under_way(game))

    assert match.rules.summary(match.view(1)) == match.summary()
    # Only the first seat of the Gruble example wrote this, in a box that is still face down.
    assert [("strawberry" in repr(match.view(seat))) for seat in (0, 1)] == [game == "gruble", False]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"options": {"avalanche": 3}}, "options: unknown key avalanche"),
        ({"moves": [{"do": "juggle"}]}, r"moves\[0\]: unknown move 'juggle'"),
        ({"format": 2}, "format 2 is from a newer version"),
        ({"format": 2, "game": "chess", "moves": 7}, "format 2 is from a newer version"),
        ({"format": 0}, "format 0"),
        ({"format": True}, "format"),
        ({"seed": 1.5}, "seed"),
        ({"components": {}}, "components: .*missing key"),
    ],
)
def test_what_this_version_does_not_know_is_refused_by_name(game, change, named):
    with pytest.raises(BadRecord, match=named):
        Match.from_record(under_way(game, **change))


def test_an_unknown_golem_or_bot_is_refused_by_name(game):
    record = under_way(game)
    record["seats"][1]["golem" if game == "grumblestone" else "bot"] = "granite"

    with pytest.raises(BadRecord, match=r"seats\[1\].*granite"):
        Match.from_record(record)


@pytest.mark.parametrize("key", ["format", "game", "seed", "seats", "components", "moves"])
def test_a_missing_key_is_named(game, key):
    record = under_way(game)
    del record[key]

    with pytest.raises(BadRecord, match=f"missing key {key}"):
        Match.from_record(record)


def test_an_option_that_is_absent_or_null_is_taken(game):
    for options in ({}, {"seconds" if game == "gruble" else "landslide": None}):
        assert Match.from_record({**a_new_record(game), "options": options}).to_record()["options"] == options


def test_every_move_of_a_record_is_checked(game):
    record = under_way(game)
    record["moves"].insert(7, record["moves"][0])

    with pytest.raises(BadRecord, match=r"moves\[7\]: .* cannot be played in the \w+ phase"):
        Match.from_record(record)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ({"do": "juggle"}, "unknown move 'juggle'"),
        ({"do": "roll", "die": 0, "dice": [1, 2]}, "unknown key"),
        ({"do": ["roll"]}, '"do"'),
        ({}, '"do"'),
        ("roll", '"do"'),
        (None, '"do"'),
    ],
)
def test_a_malformed_move_is_an_illegal_move_that_says_why(game, move, why):
    with pytest.raises(IllegalMove, match=why):
        Match.from_record(a_new_record(game)).play(move)
