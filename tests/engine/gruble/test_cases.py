"""The boxes of tests/words/cases.txt, which explains its own notation."""

import re

import pytest

from game.engine.gruble.proposal import Proposal
from tools.referee import ANSWERS, lexicon_for

CASES = [line for line in (ANSWERS / "cases.txt").read_text("utf-8").splitlines() if line and line[0] != "#"]
MARKS = {"": {"known"}, "~": {"known", "near"}, "?": {"known", "unknown"}, "!": {"wrong"}}


@pytest.mark.parametrize("order", [1, -1], ids=["forwards", "backwards"])
@pytest.mark.parametrize("case", CASES)
def test_the_proposal(case, order):
    language, category, letter, box = re.fullmatch(r"(\w+) (\S+) (\S+): (.*)", case).groups()
    written = [
        (group, *re.fullmatch("([~?!]?)(.*)", answer).groups())
        for group, same in enumerate(box.split(" | "))
        for answer in same.split(" = ")
    ][::order]
    _, signs, answers = zip(*written, strict=True)

    proposal = Proposal(lexicon_for(language).referee(category), answers, letter)

    marks = [finding.mark for finding in proposal.findings]
    assert [mark in MARKS[sign] for mark, sign in zip(marks, signs, strict=True)] == [True] * len(marks), marks
    counted = list(dict.fromkeys(group for group, sign, _ in written if sign != "!"))
    assert proposal.groups() == [None if sign == "!" else counted.index(group) for group, sign, _ in written]
