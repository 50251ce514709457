"""`grumblebox judge`."""

import argparse
import json
import sys
import unicodedata
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.terminal import harmless
from game.engine.gruble.components import read_components, tidy_letters
from game.engine.gruble.finding import Mark
from game.engine.gruble.proposal import Proposal
from game.language import N_, _
from game.session.gruble.findings import finding_text
from game.storage.files import decoded
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.paths import home
from game.storage.rulings import RulingsFile

PURPOSE = N_("propose a judgement of some Gruble answers")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=GRUBLE_LANGUAGES, default="en", help=_("the language of the sheet (en)"))
    parser.add_argument("--category", required=True, metavar="ID", help=_("such as animal or girl-name"))
    parser.add_argument(
        "--letter", type=_letter, default="", metavar="L", help=_("the letter; without it, any will do")
    )
    parser.add_argument("--spelling-counts", action="store_true", help=_("a slip is wrong"))
    parser.add_argument("--classroom", action="store_true", help=_("coarse answers lean to No"))
    parser.add_argument("--json", action="store_true", help=_("print the proposal as JSON"))
    parser.add_argument("words", nargs="*", metavar="WORD", help=_("the answers, or else the lines of standard input"))


def run(arguments: argparse.Namespace) -> None:
    components, rulings = read_components(all_cards(arguments.language)), RulingsFile(home())
    if rulings.trouble:
        print(rulings.trouble, file=sys.stderr)
    lexicon = full_lexicon(components, home(), rulings.values.rulings, partial(print, file=sys.stderr))
    referee = lexicon.referee(components.category_called(arguments.category))
    if referee.words is None:
        made_up = _("There is no word list for {category!r}, so it counts as a made-up category.")
        print(made_up.format(category=arguments.category), file=sys.stderr)
    answers = arguments.words or _lines_of_input()
    must_spell = range(len(answers) if arguments.spelling_counts else 0)
    proposal = Proposal(referee, answers, arguments.letter, must_spell, arguments.classroom)
    rows = [_row(proposal, seat, group) for seat, group in enumerate(proposal.groups())]
    if arguments.json:
        print(json.dumps(rows))
        return
    for seat, row in enumerate(rows):
        print(_line(proposal, seat, row))


def _row(proposal: Proposal, seat: int, group: int | None) -> dict[str, Any]:
    finding = proposal.findings[seat]
    row: dict[str, Any] = {"text": proposal.answers[seat], "verdict": finding.mark.value, "group": group}
    if (word := finding.suggestion or finding.hint) and finding.mark is not Mark.KNOWN:
        row["suggestion"] = word
    if finding.doubt:
        row |= {"leans": "yes" if finding.counts else "no", "doubt": finding.doubt.value}
    if finding.listed_in:
        row["listed_in"] = finding.listed_in
    if alike := proposal.look_alikes(seat):
        row["same_as"] = alike
    return row


def _line(proposal: Proposal, seat: int, row: dict[str, Any]) -> str:
    text = finding_text(proposal, seat)
    if "leans" in row:
        leaning = _("{finding}; leans to Yes") if row["leans"] == "yes" else _("{finding}; leans to No")
        text = leaning.format(finding=text)
    for other in row.get("same_as", ()):
        text = _("{finding}; the same as {word}?").format(finding=text, word=proposal.answers[other])
    return harmless(f"{'-' if row['group'] is None else row['group']:>2}  {row['text']}: {text}")


def _letter(text: str) -> str:
    """With any marks that belong to it, as a vowel does in Devanagari."""
    letter = tidy_letters(text)
    if text and not (letter[:1].isalpha() and all(unicodedata.category(mark)[0] == "M" for mark in letter[1:])):
        raise argparse.ArgumentTypeError(_("{text!r} is not one letter").format(text=text))
    return letter


def _lines_of_input() -> list[str]:
    text = decoded(Path("standard input"), sys.stdin.buffer.read()) if sys.stdin else ""
    return text.removesuffix("\n").split("\n") if text else []
