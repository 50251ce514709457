from bisect import bisect

import pytest

from game.engine import BadRecord, IllegalMove, Match
from game.engine.errors import BadComponents
from game.engine.games import game_of_set, mistakes_in
from game.engine.limits import MOST_VALUES
from tests.support import gruble
from tests.support.examples import example, example_set


def nested(depth):
    value = []
    for _ in range(depth - 1):
        value = [value]
    return value


def mistakes(components):
    with pytest.raises(BadComponents) as refusal:
        game_of_set(components).read_components(components)
    return list(refusal.value.mistakes)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"app": nested(40)}, "nested too deeply: more than 32 levels"),
        ({"app": nested(100_000)}, "nested too deeply"),
        ({"app": "a" * 1001}, "longer than 1,000 characters"),
        ({"app": {"a" * 1001: 1}}, "longer than 1,000 characters"),
        ({"app": [0] * 30_001}, "more than 30,000 keys and values"),
        ({"moves": [{"do": "end"}] * 20_001}, "at most 20,000 moves, not 20,001"),
    ],
    ids=range(6),
)
def test_a_record_past_a_limit_is_refused_by_name(change, said):
    with pytest.raises(BadRecord, match=said):
        Match.from_record({**example("grumblestone-midgame"), **change})


def test_a_record_at_the_limits_opens():
    record = {**example("grumblestone-midgame"), "app": [nested(30), "a" * 1000]}
    record["components"]["tiles"] |= {f"extra-{n}": ["A"] for n in range(960)}

    assert Match.from_record({**record, "moves": []}).to_record()["app"] == record["app"]


def test_a_match_never_grows_past_what_a_record_may_hold(monkeypatch):
    match = Match.from_record(example("grumblestone-midgame"))
    monkeypatch.setattr("game.engine.match.MOST_MOVES", len(match.steps))

    with pytest.raises(IllegalMove, match="a game has at most"):
        match.play({"do": "end"})


def test_a_set_past_a_limit_is_refused_by_name():
    tiles, categories = {f"t{n}": ["A"] for n in range(1001)}, {f"c{n}": "C" for n in range(1001)}

    assert mistakes({**example_set(), "tiles": tiles}) == ["tiles: a set has at most 1,000 tiles, not 1,001"]
    assert mistakes({**gruble.a_set(), "categories": categories}) == [
        "categories: a set has at most 1,000 categories, not 1,001"
    ]


def test_every_mistake_is_named_at_once_with_a_likely_fix():
    components = example_set()
    golems = components["golems"]
    golems["amber"]["max_heart"] = golems["amber"].pop("max_hearts")
    golems["petrocks"] = golems.pop("petrox")
    golems["cyclonia"]["hearts"] = "12"
    components["slot_costs"] = [4, 3, 4, 5, 5]
    components["tiles"]["t1"] = "AA"

    assert mistakes(components) == [
        "slot_costs: prices must run from the cheapest to the dearest, as in [3, 4, 4, 5, 5]",
        "golems.amber: unknown key max_heart; did you mean max_hearts?",
        "golems.cyclonia.hearts: expected a whole number, got text; write it in digits, without quotes",
        "golems.petrocks: unknown golem 'petrocks'; did you mean petrox?",
        "tiles.t1: expected a list, got text; put it in square brackets",
    ]


def test_a_set_from_a_newer_version_is_refused_by_name_and_nothing_else():
    assert mistakes({**example_set(), "format": 2, "wings": 1}) == [
        "format 2 is from a newer version of Grumblebox; this version reads format 1"
    ]


@pytest.mark.parametrize("letter", ["Å", "å", " Å ", "A\u030a"])
def test_a_letter_in_a_record_is_read_however_it_was_saved(letter):
    components = {**gruble.a_set(), "alphabet": "ABCDEÅ", "dice": ["ABCDÅ_"] * 4}
    for moves in (
        [{"do": "roll", "die": 0, "face": letter}],
        [{"do": "roll", "die": 0, "face": "_"}, {"do": "letter", "letter": letter}],
    ):
        record = {**gruble.a_record(2), "components": components, "moves": moves}
        assert Match.from_record(record).summary()["letters"] == ["Å"]


def test_every_mistake_in_a_list_is_named():
    components = example_set() | {"slot_costs": ["3", 4, 4.5, 5, -1]}
    components["tiles"]["t1"] = [1, "A", 2]
    cards = {**gruble.a_set(), "people": [1, 2], "lists": {"one": 1, "two": 2}}

    places = [mistake.partition(":")[0] for mistake in mistakes(components) + mistakes(cards)]
    assert places == [
        *("slot_costs[0]", "slot_costs[2]", "slot_costs[4]", "tiles.t1[0]", "tiles.t1[2]"),
        *("people[0]", "people[1]", "lists.one", "lists.two"),
    ]


def test_a_set_at_its_limit_fits_in_a_record():
    record = {**gruble.a_record(2), "moves": []}
    components = record["components"] | {"people": []}
    card = next(iter(components["categories"]))
    room = bisect(range(MOST_VALUES), False, key=lambda n: bool(mistakes_in(components | {"people": [card] * n}))) - 1

    assert Match.from_record(record | {"components": components | {"people": [card] * room}}).legal_moves()
