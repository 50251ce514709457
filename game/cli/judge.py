"""`grumblebox judge`."""

import argparse
import json
import sys
import unicodedata
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.terminal import harmless
from game.engine.gruble.components import read_components
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.referee import Mark
from game.language import N_, _
from game.session.gruble.findings import finding_text
from game.storage.files import decoded
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.paths import home
from game.storage.rulings import RulingsFile
from game.storage.word_lists import word_list

PURPOSE = N_("propose a judgement of some Gruble answers")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=GRUBLE_LANGUAGES, default="en", help=_("the language of the sheet (en)"))
    parser.add_argument("--category", required=True, metavar="ID", help=_("such as animal or girl-name"))
    parser.add_argument(
        "--letter", type=_letter, default="", metavar="L", help=_("the letter; without it, any will do")
    )
    parser.add_argument("--json", action="store_true", help=_("print the proposal as JSON"))
    parser.add_argument("words", nargs="*", metavar="WORD", help=_("the answers, or else the lines of standard input"))


def run(arguments: argparse.Namespace) -> None:
    components, rulings = read_components(gruble_set(arguments.language)), RulingsFile(home())
    if rulings.trouble:
        print(rulings.trouble, file=sys.stderr)
    lexicon = Lexicon(components, partial(word_list, home=home()), rulings.values.rulings)
    referee = lexicon.referee(components.category_called(arguments.category))
    if referee.words is None:
        made_up = _("There is no word list for {category!r}, so it counts as a made-up category.")
        print(made_up.format(category=arguments.category), file=sys.stderr)
    answers = arguments.words or _lines_of_input()
    findings = [referee.finding(answer, arguments.letter) for answer in answers]
    proposal = list(zip(answers, findings, referee.groups(answers, arguments.letter), strict=True))
    if arguments.json:
        rows: list[dict[str, Any]] = [
            {"text": text, "verdict": finding.mark.value, "group": group}
            | ({"suggestion": finding.suggestion} if finding.mark is Mark.NEAR else {})
            for text, finding, group in proposal
        ]
        print(json.dumps(rows))
        return
    for text, finding, group in proposal:
        print(harmless(f"{'-' if group is None else group:>2}  {text}: {finding_text(finding, arguments.letter)}"))


def _letter(text: str) -> str:
    letter = unicodedata.normalize("NFC", text.strip()).upper()
    if text and not (len(letter) == 1 and letter.isalpha()):
        raise argparse.ArgumentTypeError(_("{text!r} is not one letter").format(text=text))
    return letter


def _lines_of_input() -> list[str]:
    text = decoded(Path("standard input"), sys.stdin.buffer.read()) if sys.stdin else ""
    return text.removesuffix("\n").split("\n") if text else []
