"""The judgement of one box: what the app proposes, and the ways that the table can change it."""

import msgspec
from msgspec.structs import replace

from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Groups, Judge
from game.engine.gruble.referee import Finding, Mark, Referee
from game.engine.gruble.scoring import Standing, group_of, standing_in
from game.engine.gruble.state import SheetBox, State


class Verdict(msgspec.Struct, frozen=True):
    state: State
    box: SheetBox
    referee: Referee
    groups: Groups = ()
    unmatched: int | None = None
    """A paper seat marked Shared, while nobody has yet been marked as sharing with it."""

    @classmethod
    def of(cls, state: State, box: SheetBox, lexicon: Lexicon | None = None) -> "Verdict":
        """The table's judgement if it has made one, or else the proposal."""
        verdict = cls(state, box, (lexicon or Lexicon(state.components)).referee(state.categories[box.column - 1]))
        if (groups := state.judgement(box)) is not None:
            return replace(verdict, groups=groups)
        for seat in range(len(state.seats)):
            if seat not in verdict.typists or verdict.finding(seat).mark is not Mark.WRONG:
                verdict = verdict.accept(seat)
        return verdict

    @property
    def letter(self) -> str:
        return self.state.letters[self.box.row - 1]

    @property
    def typists(self) -> list[int]:
        """The seats whose answers the app can read."""
        return [number for number, seat in enumerate(self.state.seats) if not seat.paper]

    @property
    def is_plain(self) -> bool:
        """Whether there is nothing to ask the table."""
        everyone = range(len(self.state.seats))
        return len(self.typists) == len(everyone) and not any(
            self.finding(seat).is_doubtful or self.likely_match(seat) is not None for seat in everyone
        )

    @property
    def move(self) -> Judge:
        return Judge(self.box.row, self.box.column, self.groups)

    def standing(self, seat: int) -> Standing:
        return Standing.SHARED if seat == self.unmatched else standing_in(self.groups, seat)

    def answer(self, seat: int) -> str:
        return self.state.answer(seat, self.box)

    def finding(self, seat: int) -> Finding:
        return self.referee.finding(self.answer(seat), self.letter)

    def same(self, seat: int, other: int) -> bool:
        """Whether two typed answers are the same, without the table's say in this game."""
        typed = not self.state.seats[seat].paper and not self.state.seats[other].paper
        return typed and self.referee.same(self.answer(seat), self.answer(other))

    def likely_match(self, seat: int) -> int | None:
        """An accepted answer in another group that this one may well have meant."""
        answer, meant = self.answer(seat), self.finding(seat).suggestion
        for other in self.typed_matches(seat) if group_of(self.groups, seat) else ():
            if self.referee.may_be_same(answer, self.answer(other)):
                return other
            if (
                meant
                and self.referee.same(meant, self.answer(other))
                and not self.referee.is_ruled(answer, self.answer(other))
            ):
                return other
        return None

    def missed(self, count: int) -> list[str]:
        return self.referee.missed([self.answer(seat) for seat in self.typists], self.letter, count)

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

    def _shares_on_paper(self, group: tuple[int, ...]) -> bool:
        return len(group) > 1 and all(self.state.seats[seat].paper for seat in group)
