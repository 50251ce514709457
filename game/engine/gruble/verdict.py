"""The judgement of one box: what the app proposes, and the ways that the table can change it."""

from itertools import combinations

import msgspec
from msgspec.structs import replace

from game.engine.gruble.could_have import could_have_written
from game.engine.gruble.finding import Finding
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Groups, Judge
from game.engine.gruble.proposal import Proposal, Question
from game.engine.gruble.referee import Referee
from game.engine.gruble.scoring import Standing, group_of, standing_in
from game.engine.gruble.state import SheetBox, State


class Verdict(msgspec.Struct, frozen=True):
    state: State
    box: SheetBox
    proposal: Proposal
    groups: Groups = ()
    unmatched: int | None = None
    """A paper seat marked Shared, while nobody has yet been marked as sharing with it."""
    decided: frozenset[frozenset[int]] = frozenset()
    """What the table has settled by its own act: whether one answer fits, or whether two are the same."""

    @classmethod
    def of(cls, state: State, box: SheetBox, lexicon: Lexicon | None = None) -> "Verdict":
        """The table's judgement if it has made one, or else the proposal, with each question answered as it leans."""
        proposal = (lexicon or Lexicon(state.components)).proposal(state, box)
        if (groups := state.judgement(box)) is not None:
            return cls(state, box, proposal, groups)
        numbers = proposal.groups()
        typed = {tuple(n for n, other in enumerate(numbers) if other == number) for number in {*numbers} - {None}}
        on_paper = {(number,) for number, seat in enumerate(state.seats) if seat.paper}
        return cls(state, box, proposal, tuple(sorted(typed | on_paper)))

    @property
    def referee(self) -> Referee:
        return self.proposal.referee

    @property
    def letter(self) -> str:
        return self.proposal.letter

    @property
    def typists(self) -> list[int]:
        """The seats whose answers the app can read."""
        return [number for number, seat in enumerate(self.state.seats) if not seat.paper]

    @property
    def questions(self) -> list[Question]:
        """Those that the table has yet to answer: one for each doubtful word, then one for each pair of look-alikes."""
        if not self.is_new:
            return []
        doubtful = [seat for seat in self.typists if self.finding(seat).is_doubtful and not self.is_decided(seat)]
        fits = [
            Question(seat, self.finding(seat).counts) for seat in doubtful if self._twins(seat, doubtful)[0] == seat
        ]
        accepted = [seat for seat in self.typists if group_of(self.groups, seat)]
        words = [seat for seat in accepted if self._twins(seat, accepted)[0] == seat]
        pairs = ((one, other) for one, other in combinations(words, 2) if not self.is_decided(one, other))
        leanings = ((other, self.proposal.likeness(one, other), one) for one, other in pairs)
        return fits + [Question(seat, leans, other) for seat, leans, other in leanings if leans is not None]

    @property
    def in_doubt(self) -> set[int]:
        """The seats whose points wait for the reply to a question."""
        asked = {n for question in self.questions for n in (question.seat, question.other) if n is not None}
        return {seat for seat in self.typists if any(n == seat or self.same(n, seat) for n in asked)}

    @property
    def is_new(self) -> bool:
        """Whether the box has yet to be scored."""
        return self.state.judgement(self.box) is None

    @property
    def is_plain(self) -> bool:
        """Whether there is nothing to ask the table. On an open card it must get the chance to object."""
        may_object = self.referee.is_open and bool(self.groups)
        return len(self.typists) == len(self.state.seats) and not self.questions and not may_object

    @property
    def unmarked(self) -> list[int]:
        """The paper seats that are Alone only because the table has not said otherwise."""
        return [n for n, seat in enumerate(self.state.seats) if seat.paper and not self.is_decided(n)]

    @property
    def move(self) -> Judge:
        return Judge(self.box.row, self.box.column, self.groups)

    def standing(self, seat: int) -> Standing:
        return Standing.SHARED if seat == self.unmatched else standing_in(self.groups, seat)

    def answer(self, seat: int) -> str:
        return self.state.answer(seat, self.box)

    def finding(self, seat: int) -> Finding:
        return self.proposal.findings[seat]

    def is_answered(self, seat: int) -> bool:
        """Whether the table was asked about this answer, and has replied."""
        return self.finding(seat).is_doubtful and (self.is_decided(seat) or not self.is_new)

    def is_decided(self, *seats: int) -> bool:
        return frozenset(seats) in self.decided

    def same(self, seat: int, other: int) -> bool:
        """Whether two typed answers are the same, without the table's say in this game."""
        return {seat, other} <= {*self.typists} and self.proposal.same(seat, other)

    def missed(self, count: int) -> list[str]:
        """Words that nobody wrote, from common to rare."""
        written = [self.proposal.meant(seat) for seat in self.typists]
        return [entry.word for entry in could_have_written(self.referee, self.letter, written, count)]

    def reply(self, question: Question, yes: bool) -> "Verdict":
        """It holds for everyone who has that word."""
        seat, other, verdict = question.seat, question.other, self
        if other is None:
            for twin in self._twins(seat, [n for n in self.typists if self.finding(n).is_doubtful]):
                verdict = verdict.accept(twin) if yes else verdict.refuse(twin)
            return verdict
        if yes:
            return self._joined(seat, other)._deciding((seat, other))
        for twin in self._twins(seat, list(group_of(self.groups, seat))):
            verdict = verdict._alone(twin) if twin == seat else verdict._without(twin)._joined(twin, seat)
        return verdict._deciding((seat, other))

    def after_objection(self, seat: int, stands: bool) -> "Verdict":
        """It holds for everyone who has that answer."""
        verdict = self
        for twin in group_of(self.groups, seat):
            verdict = verdict._deciding((twin,)) if stands else verdict.refuse(twin)
        return verdict

    def refuse(self, seat: int) -> "Verdict":
        return self._without(seat)._deciding((seat,))

    def accept(self, seat: int) -> "Verdict":
        """Accepts the answer, together with any accepted ones that are the same."""
        verdict = self._alone(seat)
        for other in self.typists if seat in self.typists else ():
            if other != seat and group_of(verdict.groups, other) and self.proposal.belong_together(seat, other):
                verdict = verdict._joined(seat, other)
        return verdict._deciding((seat,))

    def split(self, seat: int) -> "Verdict":
        """Accepts the answer as one of its own."""
        return self._alone(seat)._deciding(*((seat, other) for other in (seat, *group_of(self.groups, seat))))

    def join(self, seat: int, other: int) -> "Verdict":
        """Accepts both answers as the same. Each brings its group along."""
        verdict = self._joined(seat, other)
        return verdict._deciding((seat,), (other,), *combinations(group_of(verdict.groups, seat), 2))

    def share_on_paper(self, seat: int) -> "Verdict":
        """Marks a paper seat Shared. All that are so marked form one group: their points are the same either way."""
        if self._shares_on_paper(group_of(self.groups, seat)):
            return self
        verdict = self._alone(seat)
        if verdict.unmatched is not None:
            return verdict._joined(seat, verdict.unmatched)
        for group in verdict.groups:
            if self._shares_on_paper(group):
                return verdict._joined(seat, group[0])
        return replace(verdict, unmatched=seat)

    def mark(self, seat: int, standing: Standing) -> "Verdict":
        """Of a paper seat. Whoever it shared with on paper stays Shared, and waits for another."""
        group = group_of(self.groups, seat)
        if standing is Standing.SHARED:
            return self.share_on_paper(seat)._deciding((seat,))
        verdict = self.split(seat) if standing is Standing.ALONE else self.refuse(seat)
        if len(group) == 2 and self._shares_on_paper(group):
            return verdict.share_on_paper(next(other for other in group if other != seat))
        return verdict

    def mark_the_rest(self, standing: Standing) -> "Verdict":
        verdict = self
        for seat in self.unmarked:
            verdict = verdict.mark(seat, standing)
        return verdict

    def typed_matches(self, seat: int) -> list[int]:
        """One seat for each accepted, typed answer that this seat's answer could be joined to."""
        typed = ([other for other in group if not self.state.seats[other].paper] for group in self.groups)
        return [group[0] for group in typed if group and seat not in group_of(self.groups, group[0])]

    def _twins(self, seat: int, among: list[int]) -> list[int]:
        """Those with the same word as this seat. Whoever spelt it right comes first."""
        twins = [other for other in among if other == seat or self.same(seat, other)]
        return sorted(twins, key=lambda twin: bool(self.finding(twin).suggestion))

    def _deciding(self, *points: tuple[int, ...]) -> "Verdict":
        return replace(self, decided=self.decided.union(map(frozenset, points)))

    def _without(self, seat: int) -> "Verdict":
        groups = (tuple(other for other in group if other != seat) for group in self.groups)
        unmatched = None if seat == self.unmatched else self.unmatched
        return replace(self, groups=tuple(sorted(group for group in groups if group)), unmatched=unmatched)

    def _alone(self, seat: int) -> "Verdict":
        verdict = self._without(seat)
        return replace(verdict, groups=tuple(sorted((*verdict.groups, (seat,)))))

    def _joined(self, seat: int, other: int) -> "Verdict":
        joined = {seat, other, *group_of(self.groups, seat), *group_of(self.groups, other)}
        groups = (*(group for group in self.groups if joined.isdisjoint(group)), tuple(sorted(joined)))
        unmatched = None if self.unmatched in joined else self.unmatched
        return replace(self, groups=tuple(sorted(groups)), unmatched=unmatched)

    def _shares_on_paper(self, group: tuple[int, ...]) -> bool:
        return len(group) > 1 and all(self.state.seats[seat].paper for seat in group)
