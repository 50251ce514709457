"""The answers of one box, read beside each other: which count, which are the same, and what the table is asked."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.gruble.categories import Sort
from game.engine.gruble.finding import Doubt, Finding, Mark
from game.engine.gruble.referee import Referee
from game.engine.gruble.slips import Leeway
from game.engine.gruble.sounds import LATIN

_BENEFIT = 3
"""How much nearer a listed word must be, to outweigh the one that another player wrote."""


class Question(NamedTuple):
    seat: int
    leans_to_yes: bool
    other: int | None = None
    """With it, the question is whether the two answers are the same. Without, whether the answer fits."""


class Proposal:
    def __init__(
        self,
        referee: Referee,
        answers: Sequence[str],
        letter: str,
        must_spell: Collection[int] = (),
        classroom: bool = False,
    ) -> None:
        """A slip is wrong from the seats that `must_spell`."""
        self.referee, self.answers, self.letter = referee, answers, letter
        self._classroom = classroom
        self._alone = [referee.finding(answer, letter) for answer in answers]
        self._well_spelt = [seat for seat in range(len(answers)) if self._is_well_spelt(seat)]
        self.findings = [self._beside_the_others(seat) for seat in range(len(answers))]
        for seat, finding in enumerate(self.findings):
            if finding.mark is not Mark.WRONG and self.hides(answers[seat]):
                self.findings[seat] = Finding(Mark.UNKNOWN, doubt=Doubt.COARSE)
            elif seat in must_spell and finding.suggestion and not finding.remembered:
                self.findings[seat] = Finding(Mark.WRONG, suggestion=finding.suggestion)

    def groups(self) -> list[int | None]:
        """With every question answered as it leans: a number that equal answers share, from 0, or None for no score."""
        counted = [seat for seat, finding in enumerate(self.findings) if finding.counts]
        first = {seat: seat for seat in counted}
        for one, other in combinations(counted, 2):
            if self.belong_together(one, other):
                kept, dropped = sorted((first[one], first[other]))
                first = {seat: kept if leader == dropped else leader for seat, leader in first.items()}
        order = sorted(set(first.values()))
        return [order.index(first[seat]) if seat in first else None for seat in range(len(self.answers))]

    def belong_together(self, one: int, other: int) -> bool:
        return self.same(one, other) or self.likeness(one, other) is True

    def look_alikes(self, seat: int) -> list[int]:
        """The earlier seats of which "the same?" is asked, if every question is answered as it leans."""
        counted = [other for other in range(seat) if self.findings[other].counts and self.findings[seat].counts]
        return [other for other in counted if self.likeness(other, seat) is not None]

    def hides(self, answer: str) -> bool:
        """Whether it is kept off the big screen."""
        return self._classroom and self.referee.is_coarse(answer)

    def meant(self, seat: int) -> str:
        return self.findings[seat].suggestion or self.answers[seat]

    def same(self, one: int, other: int) -> bool:
        typed = self.answers[one], self.answers[other]
        if self.referee.same(*typed):
            return True
        return not self.referee.ruling(*typed) and self.referee.same(self.meant(one), self.meant(other))

    def likeness(self, one: int, other: int) -> bool | None:
        """Whether "the same?" leans to Yes, or None if it need not be asked."""
        referee, words = self.referee, (self.meant(one), self.meant(other))
        if self.same(one, other) or referee.ruling(*words) or referee.ruling(self.answers[one], self.answers[other]):
            return None
        # "Williams" may be Serena Williams, and nobody but the writer knows.
        if not referee.could_be(words[0]).isdisjoint(referee.could_be(words[1])):
            return False
        keys = [referee.key(word) for word in words]
        sound_alike = referee.sounds_like(*words)
        if all(referee.find(word) for word in words):
            return False if sound_alike and referee.sort is not Sort.THING else None
        if referee.dictionary.is_empty or not LATIN.search(keys[0]):
            return None
        if referee.sort is Sort.THING and referee.dictionary.are_forms(*keys):
            return True
        if self._is_slip(*words) or self._is_slip(*reversed(words)):
            return True
        return False if sound_alike or referee.cost(*words, Leeway.NARROW) is not None else None

    def _is_slip(self, typed: str, word: str) -> bool:
        """The table is asked, so a strange name may lie as far off as a strange word."""
        leeway = self.referee.leeway(typed)
        wider = Leeway.WIDE if leeway is Leeway.NARROW else leeway
        return not leeway.is_for_a_word and self.referee.cost(typed, word, wider) is not None

    def _beside_the_others(self, seat: int) -> Finding:
        """What another player spelt right is the likeliest word for a slip, whether or not the list has it."""
        referee, answer, alone = self.referee, self.answers[seat], self._alone[seat]
        if alone.mark is Mark.WRONG or (alone.remembered and not alone.suggestion):
            return alone
        leeway = referee.leeway(answer)
        # Of two real words that no list has, neither is the other's slip.
        models = [other for other in self._well_spelt if not leeway.is_for_a_word or referee.find(self.answers[other])]
        costs = [
            (cost, other) for other in models if (cost := referee.cost(answer, self.answers[other], leeway)) is not None
        ]
        if not costs:
            return alone
        cost, other = min(costs)
        word, model = self.answers[other].strip(), self._alone[other]
        if self.hides(word):
            return Finding(Mark.UNKNOWN, suggestion=word, doubt=Doubt.COARSE)
        listed = referee.cost(answer, alone.suggestion, leeway) if alone.suggestion else None
        if listed is not None and (referee.same(alone.suggestion, word) or listed + _BENEFIT < cost):
            return alone
        if alone.remembered:
            return alone._replace(suggestion=word)
        return Finding(Mark.NEAR, suggestion=word) if model.mark is Mark.KNOWN else model._replace(suggestion=word)

    def _is_well_spelt(self, seat: int) -> bool:
        return (
            not (self._alone[seat].fault or self._alone[seat].suggestion)
            and self.referee.leeway(self.answers[seat]).is_for_a_word
        )
