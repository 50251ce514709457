import pytest

from tests.support.gruble import a_record
from tests.support.tables import last_move

BLANK_FACE = {"do": "roll", "die": 0, "face": "_"}
ONE_TURN = [{"do": "roll", "die": 0, "face": "B"}, {"do": "draw", "card": "animal"}]
BLANK_CARD = [{"do": "roll", "die": 0, "face": "C"}, {"do": "draw", "card": "_"}]


def test_a_die_is_picked_and_rolls_before_its_letter_is_on_the_sheet(visitor):
    session = visitor.open(a_record())
    assert visitor.nodes["deck"].refusal == "Roll a letter first."

    visitor.tap("die/2")

    assert all(visitor.wait(0.05) for _ in range(6))
    assert "row/1" not in visitor.nodes
    visitor.settle()
    assert session.state.letters[0] in "KLMNOP"
    assert "row/1" in visitor.nodes


def test_a_card_is_turned_and_the_turn_passes(visitor):
    session = visitor.open(a_record(moves=ONE_TURN[:1], blank_cards=0))

    visitor.click("deck")

    assert visitor.nodes["column/1"].tip == session.state.categories[0].title()
    assert "Player 2, pick a die" in visitor.words


def test_a_letter_that_is_taken_asks_for_another_roll(visitor):
    visitor.open(a_record(moves=[*ONE_TURN, ONE_TURN[0]]))

    assert "B is on the sheet already. Player 2, roll any die again." in visitor.words


def test_on_a_blank_face_any_free_letter_can_be_chosen_and_taken_back(visitor):
    session = visitor.open(a_record(moves=[*ONE_TURN, BLANK_FACE]))
    assert not visitor.can("letter/B")

    visitor.click("letter/X")
    assert session.state.letters == ("B", "X")
    visitor.click("undo")

    assert visitor.can("letter/X")


@pytest.mark.parametrize(("typed", "category"), [(" Things in  a shed ", "Things in a shed"), ("SPORT", "sport")])
def test_on_a_blank_card_a_category_can_be_typed(visitor, typed, category):
    session = visitor.open(a_record(moves=BLANK_CARD))
    assert not visitor.can("category/use")

    visitor.type(typed)
    visitor.key("return")

    assert last_move(session) == {"do": "category", "category": category}


def test_on_a_blank_card_the_deck_can_be_searched(visitor):
    session = visitor.open(a_record(moves=BLANK_CARD))

    visitor.type("ow")
    assert [node for node in visitor.nodes if node.startswith("card/")] == ["card/town"]
    visitor.click("card/town")

    assert session.state.categories == ("town",)
