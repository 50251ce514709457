"""Whatever is done to a record or a set, it gives a game or a named error, and nothing else."""

import copy
import json
from typing import Annotated

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import BadRecord, IllegalMove, Match
from game.engine.decoding import Mistake, decode
from game.engine.errors import BadComponents
from game.engine.games import game_of_set
from tests.support import gruble
from tests.support.examples import example, example_set
from tests.support.random_games import GAMES, a_new_record

RECORDS = {"grumblestone": example("grumblestone-midgame"), "gruble": example("gruble-finished")}
SETS = {"grumblestone": example_set(), "gruble": gruble.a_set()}

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 5, 7, 999, 10**30, 1.0, float("nan")),
    *("", " ", "_", "A", "t1", "amber", "roll", "{x}", "a - at `$.b`", "\n", "\0", "\ud800", "Å" * 99),
    *([], [[]], [None], [0, 0], [[0, 1]], ["A"], ["_"], ["\ud800"], {}, {"": {}}, {"do": "end"}, {"\ud800": 1}),
]


@st.composite
def damaged(draw, original):
    """A copy with one or two values replaced, removed, doubled or renamed, at any depth."""
    data = copy.deepcopy(original)
    for _ in range(draw(st.integers(1, 2))):
        holder = data
        while holder:
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4)):
                holder = holder[key]
                continue
            harm = draw(st.sampled_from(["replace", "replace", "remove", "move"]))
            if harm == "replace":
                holder[key] = copy.deepcopy(draw(st.sampled_from(ODD_VALUES)))
            elif harm == "remove":
                del holder[key]
            elif isinstance(holder, list):
                holder.append(copy.deepcopy(holder[key]))
            else:
                holder[draw(st.sampled_from(["", "_", "x.y", "game", "\ud800"]))] = holder.pop(key)
            break
    return data


def outcome(read, data, error):
    """What was read, or None after an error that has something to say."""
    try:
        return read(data)
    except error as refusal:
        message = str(refusal)
    assert message.strip()
    return None


def check_that_it_plays_on(match):
    for _ in range(12):
        if moves := match.legal_moves():
            match.play(moves[-1])
    assert Match.from_record(json.loads(json.dumps(match.to_record()))).summary() == match.summary()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_record_gives_a_game_or_a_bad_record(game, data):
    if match := outcome(Match.from_record, data.draw(damaged(RECORDS[game])), BadRecord):
        check_that_it_plays_on(match)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_set_gives_a_game_or_its_mistakes(game, data):
    def read(components):
        return game_of_set(components).read_components(components)

    if components := outcome(read, data.draw(damaged(SETS[game])), BadComponents):
        assert read(components) == components
        record = {**a_new_record(game), "components": components}
        if game == "grumblestone":
            record["seats"] = [{"name": golem, "golem": golem} for golem in components["golems"]][:4]
        check_that_it_plays_on(Match.from_record(record))


@pytest.mark.parametrize("game", GAMES)
def test_an_odd_value_in_any_field_of_any_move_is_played_or_is_an_illegal_move(game):
    moves = RECORDS[game]["moves"]
    for place in {move["do"]: place for place, move in reversed(list(enumerate(moves)))}.values():
        record = {**RECORDS[game], "moves": moves[:place]}
        match = Match.from_record(record)
        for field in moves[place]:
            for value in ODD_VALUES:
                before = len(match.steps)
                outcome(match.play, {**moves[place], field: value}, IllegalMove)
                if len(match.steps) > before:
                    assert Match.from_record(match.to_record()).state == match.state
                    match = Match.from_record(record)


@pytest.mark.parametrize("record", [value for value in ODD_VALUES if not isinstance(value, str)], ids=ascii)
def test_what_is_no_record_at_all_is_a_bad_record(record):
    with pytest.raises(BadRecord, match=r"\w"):
        Match.from_record(record)


@pytest.mark.parametrize(
    ("value", "kind", "message"),
    [
        ("x", float | None, "expected a decimal number, got text"),
        (1, dict | None, "expected a table of keys, got a whole number"),
        (None, int | list, "expected a whole number or a list, got nothing"),
        (101, Annotated[float, msgspec.Meta(le=100)], "expected a decimal number <= 100"),
    ],
)
def test_a_wrong_type_is_told_in_plain_words(value, kind, message):
    with pytest.raises(Mistake) as raised:
        decode(value, kind)

    assert str(raised.value) == message
