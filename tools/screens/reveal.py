"""Gruble's judging beyond the plain box: the reveal in motion, paper, open cards, matches and the podium."""

from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.state import BOXES
from game.phones.gruble.notes import Typed
from game.session.gruble.session import GrubleSession
from game.storage.gruble import all_cards
from tools.sample_games import NAMES, SHEETS, Record, word_game
from tools.screens.registry import screen
from tools.visitor import Visitor

EXCUSES = ("Bus broke down", "Bear in the garden", "bus broke down!", "Bananas")


def _open_card(visitor: Visitor, *, on_phones: bool) -> GrubleSession:
    record = word_game(len(EXCUSES), on_phones=range(len(EXCUSES) * on_phones))
    record["components"], record["moves"][1]["card"] = all_cards("en"), "late"
    session = visitor.open(record)
    assert isinstance(session, GrubleSession)
    session.resume()
    for seat, text in enumerate(EXCUSES):
        if phones := session.phones:
            phones.desk.write(phones.desk.take(seat), seat, [Typed(0, text, 1)], done=True)
        else:
            session.play(Write(seat, 1, 1, text))
            session.play(Finish(seat))
    visitor.wait(2)
    visitor.stage.redraw()
    visitor.settle()
    visitor.click("start")
    return session


def _in_a_match(record: Record, sheets: int) -> Record:
    points = [31 + 7 * seat % 20 for seat in range(len(record["seats"]))]
    record["options"]["match"] = {"sheets": sheets, "earlier": [{"letters": [], "categories": [], "points": points}]}
    return record


@screen
def gruble_reveal_turning(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=14))
    visitor.tap("next")
    visitor.watch(1.65)


@screen
def gruble_reveal_flying(visitor: Visitor) -> None:
    visitor.open(word_game(6, finished=True, judged=9))
    visitor.tap("next")
    visitor.watch(3.95)


@screen
def gruble_reveal_two(visitor: Visitor) -> None:
    visitor.open(word_game(2, finished=True, judged=6))


@screen
def gruble_reveal_match(visitor: Visitor) -> None:
    visitor.open(_in_a_match(word_game(5, finished=True, judged=9, bots={4: "hard"}), 3))


@screen
def gruble_reveal_small(visitor: Visitor) -> None:
    record = word_game(3, turns=3)
    record["options"]["size"] = 3
    for seat in range(3):
        words = zip(BOXES, SHEETS[seat].split(), strict=True)
        record["moves"] += [
            {"do": "write", "seat": seat, "row": row, "column": column, "text": word.strip("-")}
            for (row, column), word in words
            if max(row, column) <= 3
        ]
        record["moves"].append({"do": "finish", "seat": seat})
    visitor.open(record)
    visitor.click("start", "next", "next")


@screen
def gruble_reveal_sheet(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=17))
    visitor.click("player/2")


@screen
def gruble_open_card(visitor: Visitor) -> None:
    _open_card(visitor, on_phones=False)


@screen
def gruble_open_card_vote(visitor: Visitor) -> None:
    phones = _open_card(visitor, on_phones=True).phones
    assert phones
    visitor.click("object/3")
    for seat in range(3):
        phones.desk.floor.vote(1, seat, counts=seat == 1)
    visitor.wait(1)


@screen
def gruble_paper_five(visitor: Visitor) -> None:
    visitor.open(word_game(5, finished=True, judged=7, on_paper=range(5)))
    visitor.key("1", "w", "r")
    visitor.click("missed")


@screen
def gruble_paper_eight(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=2, on_paper=range(8), crowded=True))
    visitor.click("paper/2/nothing")


@screen
def gruble_paper_look_up(visitor: Visitor) -> None:
    visitor.open(word_game(3, finished=True, judged=4, on_paper=range(3)))
    visitor.click("look-up")
    visitor.type("Tractor")


@screen
def gruble_paper_totals(visitor: Visitor) -> None:
    visitor.open(word_game(5, finished=True, on_paper=range(5)))
    visitor.click("start", "totals")
    for total in ("64", "71", "580"):
        visitor.type(total)
        visitor.key("return")


@screen
def gruble_podium_of_totals(visitor: Visitor) -> None:
    tally = {"do": "tally", "points": [64, 71, 58, 71, 40]}
    visitor.open(word_game(5, finished=True, on_paper=range(5), then=[tally]))


@screen
def gruble_podium_of_a_match(visitor: Visitor) -> None:
    record = _in_a_match(word_game(3, finished=True, judged=25), 2)
    for seat, team in enumerate(record["seats"]):
        team["members"] = list(NAMES[4 + seat : 6 + seat])
    visitor.open(record)
