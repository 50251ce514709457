"""Builders for Gruble tests."""

from game.engine import Match
from game.engine.gruble.moves import Finish, Judge, Write
from tests.support.position import Position

ENGLISH = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PAPER = {"paper": True}
PHONE = {"phone": True}
LETTERS = "BCFMS"
CATEGORIES = ("animal", "author", "capital", "town", "fruit")
JUDGING_ORDER = [(row, column) for column in range(1, 6) for row in range(1, 6)]


def a_set(**changes):
    return {
        "name": "Small",
        "language": "en",
        "alphabet": ENGLISH,
        "dice": ["ABCDE_", "FGHIJ_", "KLMNOP", "RSTUVW"],
        "blank_cards": 2,
        "people": ["author"],
        "categories": {card: card.title() for card in (*CATEGORIES, "job", "sport")},
        **changes,
    }


def sheet_moves(letters=LETTERS, categories=CATEGORIES):
    """The moves that build this sheet. Each letter is chosen on a blank face, so that any will do."""
    moves = []
    for letter, card in zip(letters, categories, strict=False):
        moves += [
            {"do": "roll", "die": 0, "face": "_"},
            {"do": "letter", "letter": letter},
            {"do": "draw", "card": card},
        ]
    return moves


def a_record(seats=2, *, moves=(), seconds=300, seed=1, **set_changes):
    """`seats` is how many there are, or the keys of each."""
    seats = [{}] * seats if isinstance(seats, int) else seats
    return {
        "format": 1,
        "game": "gruble",
        "seed": seed,
        "options": {"seconds": seconds},
        "seats": [{"name": f"Player {number}", **seat} for number, seat in enumerate(seats, 1)],
        "components": a_set(**set_changes),
        "moves": list(moves),
    }


class Game(Position):
    @property
    def points(self):
        return self.each("points")

    def finish_writing(self):
        return self.play(*[Finish(seat) for seat in self.to_act])

    def judge_the_rest(self):
        """Nothing is accepted in the boxes still to be judged."""
        return self.play(*[Judge(*box, ()) for box in JUDGING_ORDER[len(self.state.judgements) :]])


def a_game(seats=2, **details):
    match = Match.from_record(a_record(seats, **details))
    return Game(match.rules, match.state)


def a_sheet(seats=2, **details):
    """A game in which the writing has just begun."""
    return a_game(seats, moves=sheet_moves(), **details)


def a_box(*answers, letter="B", category="animal", **details):
    """A game at the judging of its first box, with one answer, or `PAPER`, for each seat."""
    letters = [letter, *(other for other in LETTERS if other != letter)]
    categories = [category, *(other for other in CATEGORIES if other != category)]
    seats = [PAPER if answer is PAPER else {} for answer in answers]
    game = a_game(seats, moves=sheet_moves(letters, categories), **details)
    game.play(*[Write(seat, 1, 1, answer) for seat, answer in enumerate(answers) if answer is not PAPER])
    return game.finish_writing()
