import pytest

from game.engine import BadRecord, Match
from game.engine.errors import RefusalReason
from game.engine.gruble.events import CategoryAdded, Drew, LetterAdded, Rolled
from game.engine.gruble.moves import Category, Draw, Finish, Judge, Letter, Roll, Write
from game.engine.gruble.refusals import GrubleRefusal
from tests.support.gruble import CATEGORIES, ENGLISH, LETTERS, a_game, a_record, a_sheet, sheet_moves


def after_one_turn(**details):
    """B and animal are on the sheet."""
    return a_game(moves=sheet_moves("B"), **details)


def on_a_blank_card():
    return after_one_turn().play(Roll(0, "A"), Draw("_"))


@pytest.mark.parametrize("players", range(2, 9))
def test_two_to_eight_can_play(players):
    assert a_game(players).points == [0] * players


@pytest.mark.parametrize("players", [0, 1, 9])
def test_fewer_or_more_cannot(players):
    with pytest.raises(BadRecord, match=f"2 to 8 players, not {players}"):
        Match.from_record(a_record(players))


@pytest.mark.parametrize(("players", "turns"), [(2, [0, 1, 0, 1, 0]), (3, [0, 1, 2, 0, 1]), (8, [0, 1, 2, 3, 4])])
def test_players_take_turns_from_the_first_seat(players, turns):
    games = [a_game(players, moves=sheet_moves(LETTERS[:built])) for built in range(5)]

    assert [game.to_act for game in games] == [[seat] for seat in turns]


def test_a_turn_is_a_letter_and_then_a_category_from_the_same_player():
    game = a_game()

    steps = [(game.play(move).phase, game.to_act) for move in (Roll(0, "_"), Letter("B"), Draw("_"), Category("job"))]

    assert steps == [("letter", [0]), ("draw", [0]), ("category", [0]), ("roll", [1])]


def test_the_sheet_is_done_at_five_letters_and_five_categories():
    summary = a_sheet().summary

    assert (summary["phase"], summary["letters"], summary["categories"]) == ("write", [*LETTERS], [*CATEGORIES])


def test_any_of_the_four_dice_may_be_picked_also_one_that_was_rolled_before():
    assert after_one_turn().legal() == {Roll(0), Roll(1), Roll(2), Roll(3)}


def test_the_rolled_letter_goes_on_the_sheet():
    game = a_game().play(Roll(2, "M"))

    assert (game.summary["letters"], game.legal()) == (["M"], {Draw()})


@pytest.mark.parametrize("face", ["A", "_", "m", "KL", ""])
def test_a_die_shows_only_its_own_faces(face):
    assert a_game().refuses(Roll(2, face)) is GrubleRefusal.NO_SUCH_FACE


def test_a_letter_already_on_the_sheet_is_rolled_again_with_any_die():
    game = after_one_turn().play(Roll(0, "B"))
    assert (game.phase, game.to_act, game.summary["letters"]) == ("roll", [1], ["B"])

    assert game.play(Roll(3, "S")).summary["letters"] == ["B", "S"]


def test_on_a_blank_face_any_letter_of_the_alphabet_can_be_chosen_also_one_that_is_on_no_die():
    game = a_game().play(Roll(1, "_"))
    assert game.legal() == {Letter(letter) for letter in ENGLISH}

    assert game.play(Letter("Q")).summary["letters"] == ["Q"]


def test_a_letter_already_on_the_sheet_cannot_be_chosen():
    game = after_one_turn().play(Roll(0, "_"))

    assert game.refuses(Letter("B")) is GrubleRefusal.LETTER_TAKEN
    assert Letter("B") not in game.legal()


@pytest.mark.parametrize("letter", ["Å", "_", "7", "AB", ""])
def test_what_is_not_in_the_alphabet_cannot_be_chosen(letter):
    assert a_game().play(Roll(0, "_")).refuses(Letter(letter)) is GrubleRefusal.NOT_IN_ALPHABET


def test_the_drawn_card_goes_on_the_sheet():
    assert a_game().play(Roll(0, "A"), Draw("job")).summary["categories"] == ["job"]


def test_a_drawn_card_does_not_go_back_in_the_deck():
    assert after_one_turn().play(Roll(0, "A")).refuses(Draw("animal")) is GrubleRefusal.NOT_IN_DECK


def test_nor_does_a_blank_card():
    game = a_game(blank_cards=2)
    for face in "AB":
        game.play(Roll(0, face), Draw("_"), Category("job"))

    assert game.play(Roll(0, "C")).refuses(Draw("_")) is GrubleRefusal.NOT_IN_DECK


@pytest.mark.parametrize(
    "category", ["job", "animal", "Things in a shed"], ids=["from the deck", "on the sheet", "made up"]
)
def test_on_a_blank_card_you_choose_the_category(category):
    assert on_a_blank_card().play(Category(category)).summary["categories"] == ["animal", category]


def test_every_card_is_offered_on_a_blank_also_one_on_the_sheet():
    assert on_a_blank_card().legal() == {Category(card) for card in (*CATEGORIES, "job", "sport")}


@pytest.mark.parametrize("category", ["", "  ", "_"])
def test_a_chosen_category_cannot_be_blank(category):
    assert on_a_blank_card().refuses(Category(category)) is GrubleRefusal.NO_CATEGORY


@pytest.mark.parametrize(
    "move", [Letter("A"), Draw("job"), Category("job"), Write(0, 1, 1, "ant"), Finish(0), Judge(1, 1, ())]
)
def test_nothing_comes_before_the_roll(move):
    assert a_game().refuses(move) is RefusalReason.WRONG_PHASE


@pytest.mark.parametrize("move", [Roll(0), Letter("A"), Draw("job"), Category("job")])
def test_a_full_sheet_takes_no_more(move):
    assert a_sheet().refuses(move) is RefusalReason.WRONG_PHASE


def test_the_events_tell_what_was_rolled_and_drawn_and_where_it_went():
    game = after_one_turn().play(Roll(0, "B"), Roll(3, "S"), Draw("job"))

    assert game.events == [
        Rolled(0, "B", taken=True),
        Rolled(3, "S", taken=False),
        LetterAdded(row=2, letter="S"),
        Drew("job"),
        CategoryAdded(column=2, category="job"),
    ]
