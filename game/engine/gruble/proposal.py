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
        seats = range(len(answers))
        well_spelt = [
            seat
            for seat, alone in enumerate(self._alone)
            if not (alone.fault or alone.suggestion) and referee.leeway(answers[seat]).is_for_a_word
        ]
        self._models = [self._model(seat, well_spelt) for seat in seats]
        self.findings = [self._beside_its_model(seat) for seat in seats]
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
        if self._likely_meant(one, other) or self._likely_meant(other, one):
            return True
        # "Williams" may be Serena Williams, and nobody but the writer knows.
        if not referee.could_be(words[0]).isdisjoint(referee.could_be(words[1])):
            return False
        if all(referee.find(word) for word in words):
            return False if referee.sort is not Sort.THING and referee.sounds_like(*words) else None
        keys = [referee.key(word) for word in words]
        if referee.dictionary.is_empty or not LATIN.search(keys[0]):
            return None
        if (referee.sort is Sort.THING or referee.is_open) and referee.dictionary.are_forms(*keys):
            return True
        if referee.cost(*words, Leeway.NARROW) is None:
            return None
        # "Dear" is a word, so it is not corrected. But as an animal beside "deer" it should win no more than a share.
        return referee.sort is Sort.THING and any(map(referee.find, words)) and referee.sounds_like(*words)

    def _likely_meant(self, seat: int, other: int) -> bool:
        """Each slip has one model at most, so that it never ties two real words together."""
        if (model := self._models[seat]) is not None:
            return self.same(model, other)
        strange = all(self._is_strange(writer) for writer in (seat, other))
        return strange and self._cost(seat, other) is not None

    def _is_strange(self, seat: int) -> bool:
        """It is no word, and no slip of one."""
        is_word = self.referee.leeway(self.answers[seat]).is_for_a_word
        return not is_word and self._models[seat] is None and not self.findings[seat].suggestion

    def _cost(self, seat: int, other: int) -> float | None:
        """The table is asked about a name, so it may lie further off than it may from a listed one."""
        leeway = self.referee.leeway(self.answers[seat])
        return self.referee.cost(
            self.answers[seat], self.answers[other], Leeway.NARROW if leeway is Leeway.NAME else leeway
        )

    def _model(self, seat: int, well_spelt: list[int]) -> int | None:
        """What another player spelt right is the likeliest word for a slip, whether or not the list has it."""
        referee, answer, alone = self.referee, self.answers[seat], self._alone[seat]
        leeway = referee.leeway(answer)
        if leeway is Leeway.NONE or alone.mark is Mark.WRONG:
            return None
        # Of two real words that no list has, neither is the other's slip.
        others = [other for other in well_spelt if not leeway.is_for_a_word or referee.find(self.answers[other])]
        costs = [(cost, other) for other in others if (cost := self._cost(seat, other)) is not None]
        if not costs:
            return None
        cost, model = min(costs)
        listed = referee.cost(answer, alone.suggestion, leeway) if alone.suggestion else None
        if listed is None:
            return model
        # "Eagel" is an eagle, whoever wrote "eel".
        is_nearer = referee.is_a_key_from(answer, alone.suggestion) and not (
            referee.is_a_key_from(answer, self.answers[model]) or referee.sounds_like(answer, self.answers[model])
        )
        return None if listed + _BENEFIT < cost or (is_nearer and listed <= cost) else model

    def _beside_its_model(self, seat: int) -> Finding:
        referee, alone, model = self.referee, self._alone[seat], self._models[seat]
        if model is None or (alone.suggestion and referee.same(alone.suggestion, self.answers[model])):
            return alone
        word = self.answers[model].strip()
        # Whether Marith is a slip for Marit, only the table can say.
        if referee.leeway(self.answers[seat]) is Leeway.NAME:
            return alone._replace(suggestion="") if alone.remembered else referee.question(self.answers[seat])
        if self.hides(word):
            return Finding(Mark.UNKNOWN, suggestion=word, doubt=Doubt.COARSE)
        if alone.remembered:
            return alone._replace(suggestion=word)
        like = self._alone[model]
        return Finding(Mark.NEAR, suggestion=word) if like.mark is Mark.KNOWN else like._replace(suggestion=word)
