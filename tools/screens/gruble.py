"""Gruble's table, from building the sheet to the results."""

from collections.abc import Sequence
from unittest import mock

from game.session.gruble.session import GrubleSession
from tools.sample_games import LONGEST_ANSWER, Record, word_game
from tools.screens.registry import screen
from tools.visitor import Visitor


@screen
def gruble_tutorial(visitor: Visitor) -> None:
    visitor.click("teach/gruble", "guide/next")


@screen
def gruble_replay(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=25))
    visitor.wait(2)
    visitor.click("replay", "scrubber")


@screen
def gruble_building(visitor: Visitor) -> None:
    visitor.open(word_game(4, turns=3))
    visitor.point_at("die/2")


@screen
def gruble_card_turned(visitor: Visitor) -> None:
    visitor.open(word_game(8, turns=4, crowded=True, then=[{"do": "roll", "die": 3, "face": "T"}]))
    visitor.tap("deck")
    visitor.watch(0.7)


@screen
def gruble_blank_face(visitor: Visitor) -> None:
    visitor.open(word_game(2, turns=2, then=[{"do": "roll", "die": 0, "face": "_"}]))


@screen
def gruble_blank_card(visitor: Visitor) -> None:
    visitor.open(word_game(6, turns=2, then=[{"do": "roll", "die": 0, "face": "K"}, {"do": "draw", "card": "_"}]))


@screen
def gruble_cover(visitor: Visitor) -> None:
    visitor.open(word_game(2))


@screen
def gruble_writing(visitor: Visitor) -> None:
    gruble_cover(visitor)
    visitor.click("start")
    for word in ("Badger", "Moose", "Panda", "Sloth", "Tapir", "Bagel", "Meatballs", LONGEST_ANSWER):
        visitor.type(word)
        visitor.key("return")
    visitor.wait(47)
    visitor.type("Smørbrød")
    visitor.key("shift+left", "shift+left", "shift+left", "shift+left")


@screen
def gruble_paused(visitor: Visitor) -> None:
    gruble_writing(visitor)
    visitor.click("pause")


@screen
def gruble_copying(visitor: Visitor) -> None:
    visitor.open(word_game(4, on_paper=range(4)))


@screen
def gruble_writing_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, on_paper=range(1, 8), crowded=True))
    visitor.click("start")
    for word in ("Badger", "Moose", "Pan"):
        visitor.key("return")
        visitor.type(word)
    visitor.wait(292)


def _phones(visitor: Visitor, record: Record, joined: Sequence[int]) -> None:
    session = visitor.open(record)
    assert isinstance(session, GrubleSession)
    assert session.phones
    for seat in joined:
        session.phones.desk.seat_of(session.phones.desk.take(seat))
    visitor.wait(1)


@screen
def gruble_phones_joining(visitor: Visitor) -> None:
    _phones(visitor, word_game(4, on_phones=(1, 2, 3)), joined=(1, 3))


@screen
def gruble_phones_joining_crowded(visitor: Visitor) -> None:
    _phones(visitor, word_game(8, on_phones=range(8), crowded=True), joined=range(5))


@screen
def gruble_phones_writing(visitor: Visitor) -> None:
    gruble_phones_joining(visitor)
    visitor.click("start")


@screen
def gruble_phones_no_network(visitor: Visitor) -> None:
    visitor.app.host = None
    with mock.patch("game.session.gruble.phones.home_addresses", list):
        _phones(visitor, word_game(2, on_phones=(0, 1)), joined=())
    visitor.app.host = "127.0.0.1"


@screen
def gruble_pencils_down(visitor: Visitor) -> None:
    visitor.open(word_game(3, finished=True))


@screen
def gruble_judging(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=7))
    visitor.point_at("split/1")


@screen
def gruble_judging_doubts(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=4))


def _first_box(visitor: Visitor, category: str, answers: Sequence[str], **options: bool) -> None:
    """With B as its letter."""
    record = word_game(len(answers))
    record["moves"][1]["card"], record["options"] = category, options
    record["moves"] += [
        {"do": "write", "seat": seat, "row": 1, "column": 1, "text": text} for seat, text in enumerate(answers)
    ]
    record["moves"] += [{"do": "finish", "seat": seat} for seat in range(len(answers))]
    visitor.open(record)
    visitor.click("start")


@screen
def gruble_judging_names(visitor: Visitor) -> None:
    _first_box(visitor, "boy-name", ("Brian", "Bryan", "Bengamin"))


@screen
def gruble_judging_classroom(visitor: Visitor) -> None:
    answers = ("Bear", "Bass", "Barracuda", "Barakuda", "Bullshit", "Bdfghj", "Bonefish", "Bream")
    _first_box(visitor, "fish", answers, classroom=True, spelling_counts=True)


@screen
def gruble_setup_spelling(visitor: Visitor) -> None:
    visitor.click("play/gruble", "spells", "more", "spelling", "classroom", "sheets/3", "size/4", "done")


@screen
def gruble_against_the_computer(visitor: Visitor) -> None:
    blank_card: list[Record] = [{"do": "roll", "die": 0, "face": "K"}, {"do": "draw", "card": "_"}]
    visitor.open(word_game(5, turns=2, bots={0: "easy", 1: "hard", 3: "expert"}, then=blank_card))
    visitor.type("Things in a shed")


@screen
def rulings(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=4))
    visitor.click("no/0", "join/1", "answer/2", "refuse/3", "next", "refuse/0", "skip")
    visitor.wait(2)
    visitor.click("menu", "rulings")


@screen
def gruble_judging_eight(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=12))


@screen
def gruble_judging_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=17, crowded=True))


@screen
def gruble_judging_paper(visitor: Visitor) -> None:
    visitor.open(word_game(5, finished=True, judged=3, on_paper=(1, 2, 4)))
    visitor.click("paper/1/shared", "with/0", "paper/4/nothing")


@screen
def gruble_with_whom(visitor: Visitor) -> None:
    gruble_judging_paper(visitor)
    visitor.click("paper/2/shared")


@screen
def gruble_results(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=25))


@screen
def gruble_results_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=25, crowded=True))
