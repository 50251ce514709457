import pytest

from game.engine import Match
from tests.support.examples import EXAMPLES, EXPANSIONS, RECORDS, example, summary_of


def test_no_example_is_left_out():
    assert {path.name.split(".")[0] for path in EXAMPLES.glob("*.json")} == {*RECORDS, *EXPANSIONS}


@pytest.mark.parametrize("name", RECORDS + EXPANSIONS)
def test_every_example_replays_to_its_summary(name):
    assert Match.from_record(example(name)).summary() == summary_of(name)


@pytest.mark.parametrize("name", RECORDS + EXPANSIONS)
def test_every_example_is_written_back_as_it_was_read(name):
    assert Match.from_record(example(name)).to_record() == example(name)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_replays_the_same_under_any_seed(name):
    assert Match.from_record({**example(name), "seed": -(2**70)}).summary() == summary_of(name)
