"""The judgement of one box: what the app proposes, and the ways that the table can change it."""

import msgspec
from msgspec.structs import replace

from game.engine.gruble.answers import Fault, Spelling
from game.engine.gruble.moves import Groups, Judge
from game.engine.gruble.scoring import Standing, group_of, standing_in
from game.engine.gruble.state import Box, State


class Verdict(msgspec.Struct, frozen=True):
    state: State
    box: Box
    groups: Groups = ()
    unmatched: int | None = None
    """A paper seat marked Shared, while nobody has yet been marked as sharing with it."""

    @classmethod
    def of(cls, state: State, box: Box) -> "Verdict":
        """The table's judgement if it has made one, or else the proposal."""
        if (groups := state.judgement(box)) is not None:
            return cls(state, box, groups)
        verdict = cls(state, box)
        for seat in range(len(state.seats)):
            if verdict.fault(seat) is None:
                verdict = verdict.accept(seat)
        return verdict

    @property
    def move(self) -> Judge:
        return Judge(self.box.row, self.box.column, self.groups)

    def standing(self, seat: int) -> Standing:
        return Standing.SHARED if seat == self.unmatched else standing_in(self.groups, seat)

    def fault(self, seat: int) -> Fault | None:
        if self.state.seats[seat].paper:
            return None
        person = self.state.categories[self.box.column - 1] in self.state.components.people
        return self._spelling.fault(self._answer(seat), self.state.letters[self.box.row - 1], person=person)

    def same(self, seat: int, other: int) -> bool:
        """Whether two typed answers are the same by the rules, without the table's say."""
        typed = not self.state.seats[seat].paper and not self.state.seats[other].paper
        return typed and self._spelling.same(self._answer(seat), self._answer(other))

    def refuse(self, seat: int) -> "Verdict":
        groups = (tuple(other for other in group if other != seat) for group in self.groups)
        unmatched = None if seat == self.unmatched else self.unmatched
        return replace(self, groups=tuple(sorted(group for group in groups if group)), unmatched=unmatched)

    def accept(self, seat: int) -> "Verdict":
        """Accepts the answer, together with any accepted ones that are the same."""
        verdict = self.split(seat)
        for group in verdict.groups:
            if seat not in group and any(self.same(seat, other) for other in group):
                verdict = verdict.join(seat, group[0])
        return verdict

    def split(self, seat: int) -> "Verdict":
        """Accepts the answer as one of its own."""
        verdict = self.refuse(seat)
        return replace(verdict, groups=tuple(sorted((*verdict.groups, (seat,)))))

    def join(self, seat: int, other: int) -> "Verdict":
        """Accepts both answers as the same. Each brings its group along."""
        joined = {seat, other, *group_of(self.groups, seat), *group_of(self.groups, other)}
        groups = (*(group for group in self.groups if joined.isdisjoint(group)), tuple(sorted(joined)))
        unmatched = None if self.unmatched in joined else self.unmatched
        return replace(self, groups=tuple(sorted(groups)), unmatched=unmatched)

    def share_on_paper(self, seat: int) -> "Verdict":
        """Marks a paper seat Shared. All that are so marked form one group: their points are the same either way."""
        if self._shares_on_paper(group_of(self.groups, seat)):
            return self
        verdict = self.split(seat)
        if verdict.unmatched is not None:
            return verdict.join(seat, verdict.unmatched)
        for group in verdict.groups:
            if self._shares_on_paper(group):
                return verdict.join(seat, group[0])
        return replace(verdict, unmatched=seat)

    def typed_matches(self, seat: int) -> list[int]:
        """One seat for each accepted, typed answer that this seat's answer could be joined to."""
        typed = ([other for other in group if not self.state.seats[other].paper] for group in self.groups)
        return [group[0] for group in typed if group and seat not in group_of(self.groups, group[0])]

    @property
    def _spelling(self) -> Spelling:
        return Spelling(self.state.components.language, self.state.components.alphabet)

    def _shares_on_paper(self, group: tuple[int, ...]) -> bool:
        return len(group) > 1 and all(self.state.seats[seat].paper for seat in group)

    def _answer(self, seat: int) -> str:
        return self.state.answer(seat, self.box)
