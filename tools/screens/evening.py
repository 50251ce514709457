"""Gruble's own ways to play: matches, small sheets, spells, hints, teams and remembered players."""

from game.storage.gruble import WriterChair
from tools.sample_games import CLASS, LONGEST_NAMES, NAMES, word_game
from tools.screens.registry import screen
from tools.visitor import Visitor


@screen
def gruble_own_ways(visitor: Visitor) -> None:
    visitor.click("play/gruble", "more", "sheets/3")


@screen
def gruble_one_player(visitor: Visitor) -> None:
    visitor.click("play/gruble", "details/1", "picture/5", "extra/more", "child")


@screen
def gruble_regulars(visitor: Visitor) -> None:
    visitor.app.settings.gruble.regulars = [
        WriterChair(name, "phone" if n % 2 else "paper", 60 * (n % 3), child=n % 3 > 0, mascot=n % 8)
        for n, name in enumerate([*NAMES, *LONGEST_NAMES])
    ]
    visitor.click("play/gruble", "regulars", "regular/1")


@screen
def gruble_teams(visitor: Visitor) -> None:
    visitor.click("play/gruble", "teams")
    visitor.type(f"{CLASS}, {LONGEST_NAMES[0]}")
    visitor.click("add", *["count/more"] * 3)


@screen
def gruble_setup_teams(visitor: Visitor) -> None:
    gruble_teams(visitor)
    visitor.click("done", "details/0", "child", "extra/more", "done")


@screen
def gruble_match_building(visitor: Visitor) -> None:
    record = word_game(4, turns=2)
    earlier = {"letters": list("AEKLR"), "categories": ["bird", "film"], "points": [41, 38, 52, 7]}
    record["options"] |= {"size": 4, "match": {"sheets": 3, "earlier": [earlier]}}
    visitor.open(record)


@screen
def gruble_hint(visitor: Visitor) -> None:
    record = word_game(3, turns=3, on_paper=[2])
    record["options"] |= {"size": 3, "spell": 60}
    record["seats"][0]["child"] = True
    visitor.open(record)
    visitor.click("start")
    visitor.type("Bear")
    visitor.key("return", "ctrl+t")
    visitor.wait(18)


@screen
def gruble_next_spell(visitor: Visitor) -> None:
    gruble_hint(visitor)
    visitor.wait(42)


@screen
def gruble_paper_hint(visitor: Visitor) -> None:
    record = word_game(4, on_paper=(1, 2, 3))
    record["options"]["match"] = {"sheets": 3}
    record["seats"][3]["child"] = True
    visitor.open(record)
    visitor.click("start")
    visitor.type("Badger")
    visitor.click("hint/2/2")


@screen
def gruble_between_sheets(visitor: Visitor) -> None:
    record = word_game(4, finished=True, judged=25)
    earlier = {"letters": list("AEKLR"), "categories": ["bird", "film"], "points": [41, 38, 52, 7]}
    record["options"]["match"] = {"sheets": 3, "earlier": [earlier]}
    visitor.open(record)
    visitor.wait(2)


@screen
def gruble_toast(visitor: Visitor) -> None:
    record = word_game(2, on_paper=[1])
    record["seats"][0]["seconds"] = 400
    visitor.open(record)
    visitor.click("start")
    visitor.wait(300)
