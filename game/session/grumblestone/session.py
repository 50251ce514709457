"""GrumbleStone at the table: hints, the tutor, the offer of the landslide, and the stars that a giant is worth."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, Self

from game.bots.grumblestone.advice import CHOOSING, Course
from game.bots.grumblestone.review import as_chosen
from game.bots.grumblestone.search import after
from game.bots.grumblestone.sure_wins import Plan
from game.engine import Match
from game.engine.grumblestone.events import Event
from game.engine.grumblestone.moves import Concede, Deal, Move, Place
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND, Phase, State
from game.engine.protocol import Level, Step
from game.language import _
from game.session.grumblestone.climb import Climb
from game.session.grumblestone.honours import GolemHonours
from game.session.grumblestone.notes import GrumbleStoneNotes
from game.session.grumblestone.study import PlanJob, TutorJob
from game.session.session import Session
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set
from game.storage.saves import Saves


class GrumbleStoneSession(Session[State, Move, Event]):
    honours = GolemHonours

    def __init__(self, match: Match[State, Move, Event], saves: Saves, game_id: str | None = None) -> None:
        super().__init__(match, saves, game_id)
        self.notes: GrumbleStoneNotes = self.autosave.notes(GrumbleStoneNotes)

    @property
    def events(self) -> list[Event]:
        return [event for step in self.match.steps for event in step.events]

    @property
    def offers_landslide(self) -> bool:
        """A game that drags on is offered the landslide, once."""
        state = self.state
        dragging = state.round >= USUAL_LANDSLIDE_ROUND and state.phase is not Phase.OVER and not state.giant
        return dragging and state.options.landslide is None and not self.notes.landslide_offer

    def hint(self) -> Plan | None:
        """The coach's move and those that would follow it, once it has decided."""
        if not (scripted := self.scripted):
            plan: Plan | None = self.worker.answer(PlanJob(self.state))
            return plan
        if self.match.rules.is_chance(scripted):
            return (as_chosen(scripted),)
        return tuple(takewhile(lambda move: not self.match.rules.is_chance(move), self.script[len(self.match.steps) :]))

    def objection(self, move: Move) -> Sequence[Course] | None:
        """The tutor's better course and this move's, or nothing if it lets the move pass. None while it thinks."""
        state = self.state
        if state.active.golem not in self.notes.tutored or state.phase not in CHOOSING or isinstance(move, Concede):
            return ()
        courses: Sequence[Course] | None = self.worker.answer(TutorJob(state, move))
        return courses

    def switch_tutor(self, seat: int) -> None:
        self.notes.tutored = tuple(sorted({*self.notes.tutored} ^ {self.state.players[seat].golem}))
        self.save()

    def keeps_to_the_script(self, move: Move) -> bool:
        """A tile may lie either way round, if that makes the same mat."""
        if (scripted := self.scripted) is None:
            return True
        if isinstance(move, Place) and isinstance(scripted, Place):
            return after(self.state, move).active.mat == after(self.state, scripted).active.mat
        return move.name == scripted.name and (self.match.rules.is_chance(move) or move == scripted)

    def rematch(self) -> Self:
        rematch = super().rematch()
        rematch.notes.hints, rematch.notes.tutored = self.notes.hints, self.notes.tutored
        rematch.enter_for_stars()
        return rematch

    def branch(self, moves: int) -> Self:
        branch = super().branch(moves)
        branch.notes.tutored = self.notes.tutored
        return branch

    def seat_bot(self, seat: int, level: Level | None) -> None:
        self.notes.first_bots = self._first_bots
        super().seat_bot(seat, level)

    def seat_changes(self) -> Sequence[str]:
        changes = []
        for name, first, now in zip(self.names, self._first_bots, self.bots, strict=True):
            if first and now and first != now:
                changes.append(_("{name} changed level.").format(name=name))
            elif first != now:
                text = _("The computer took over from {name}.") if now else _("A person took over from {name}.")
                changes.append(text.format(name=name))
        return changes

    def keep_seat_changes(self) -> None:
        self.notes.first_bots = ()

    def enter_for_stars(self) -> None:
        """A fight that is about to begin counts on the climb, if a person is in it and its set is a shipped one."""
        if self.state.giant and not all(self.bots):
            self.notes.for_stars = self.record()["components"] in map(grumblestone_set, SHIPPED_SETS)

    @cached_property
    def climb(self) -> Climb:
        """For a fight that is over: it is read only once."""
        return Climb(self.autosave.saves)

    def save(self) -> None:
        super().save()
        if self.notes.for_stars and self.is_over and not self.notes.guest:
            self.climb.count(self.match, self.notes)

    def answer_landslide(self, *, start: bool) -> None:
        self.notes.landslide_offer = "declined"
        if start:
            self._call_in_the_landslide(self.state.round + 1)
        self.save()

    def report(self) -> Iterator[str]:
        summary = self.match.summary()
        yield _("GrumbleStone, round {round}").format(**summary)
        levels = (_("no power"), _("power"), _("superpower"))
        line = _("  {name}: hearts {hearts}, grumbles {grumbles}, shields {shields}, cells covered {covered}, {level}")
        for name, seat in zip(self.names, summary["seats"], strict=True):
            yield line.format(name=name, level=levels[seat["power"]], **seat)

    def _catch_up(self) -> list[Step[State, Move, Event]]:
        if all(self.bots):
            # What the computer wins alone is not the players', even if one of them sits down again.
            self.notes.for_stars = self.notes.day = None
        if all(self.bots) and self.state.options.landslide is None and not (self.is_over or self.state.giant):
            # Nobody is there to be asked.
            self._call_in_the_landslide(max(USUAL_LANDSLIDE_ROUND, self.state.round + 1))
        return super()._catch_up()

    def _call_in_the_landslide(self, first_round: int) -> None:
        """It starts in a round still to come, so every move so far plays out as before."""
        self.notes.landslide_offer = "accepted"
        record = self.match.to_record()
        self.match = Match.from_record({**record, "options": {**record.get("options", {}), "landslide": first_round}})

    def _forced_move(self) -> Move | None:
        if self.state.phase is Phase.DEAL:
            return Deal()
        if self.state.phase is Phase.RUMBLE and len(choices := self.state.mode.attacks(self.state)) == 1:
            return choices[0]
        return None

    @property
    def _first_bots(self) -> tuple[Level | None, ...]:
        return self.notes.first_bots if len(self.notes.first_bots) == len(self.bots) else tuple(self.bots)

    def _rematch_seats(self, record: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        return [
            {key: value for key, value in seat.items() if key != "bot"} | ({"bot": bot} if bot else {})
            for seat, bot in zip(record["seats"], self._first_bots, strict=True)
        ]

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """A landslide that was called in to end this game is not a rule of the table."""
        options = super()._rematch_options(record)
        if self.notes.landslide_offer == "accepted":
            options.pop("landslide", None)
        return options
