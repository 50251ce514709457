"""GrumbleStone at the table."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from game.bots.grumblestone.review import as_chosen
from game.bots.grumblestone.search import after
from game.engine import Match
from game.engine.grumblestone.events import Event
from game.engine.grumblestone.moves import Deal, Move, Place
from game.engine.grumblestone.rumble import attacks
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND, Phase, State
from game.engine.protocol import Level, Step
from game.session.bot_worker import BotRequest, BotWorker
from game.session.session import Session

_OFFER = "landslide_offer"
_HINTS = "hints"
_HINT_LEVEL: Level = "expert"


class GrumbleStoneSession(Session[State, Move, Event]):
    @property
    def events(self) -> list[Event]:
        return [event for step in self.match.steps for event in step.events]

    @property
    def offers_landslide(self) -> bool:
        """A game that drags on is offered the landslide, once."""
        state = self.state
        dragging = state.round >= USUAL_LANDSLIDE_ROUND and state.phase is not Phase.OVER
        return dragging and state.options.landslide is None and _OFFER not in self._notes

    @property
    def bot_to_act(self) -> Level | None:
        return None if self.state.ending else self.bots[self.state.turn]

    def bot_move(self, worker: BotWorker) -> Move | None:
        """What the computer will play, once it has decided."""
        level = self.bot_to_act
        return self._advice(worker, level) if level else None

    @property
    def gives_hints(self) -> bool:
        return self._notes.get(_HINTS) is not False

    def allow_hints(self, allowed: bool) -> Self:
        self._notes[_HINTS] = allowed
        return self

    def hint(self, worker: BotWorker) -> Move | None:
        """What the expert would play, once it has decided."""
        return self._advice(worker, _HINT_LEVEL)

    def hint_at(self, state: State, worker: BotWorker) -> Move | None:
        """Likewise, for an earlier position."""
        return self._ask(worker, _HINT_LEVEL, state)

    def keeps_to_the_script(self, move: Move) -> bool:
        """A tile may lie either way round, if that makes the same mat."""
        if (scripted := self.scripted) is None:
            return True
        if isinstance(move, Place) and isinstance(scripted, Place):
            return after(self.state, move).active.mat == after(self.state, scripted).active.mat
        return move.name == scripted.name and (self.match.rules.is_chance(move) or move == scripted)

    def rematch(self) -> Self:
        return super().rematch().allow_hints(self.gives_hints)

    def open(self) -> Sequence[Step[State, Move, Event]]:
        if all(self.bots) and self.state.options.landslide is None and not self.is_over:
            # Nobody is there to be asked.
            self._call_in_the_landslide(max(USUAL_LANDSLIDE_ROUND, self.state.round + 1))
        return super().open()

    def answer_landslide(self, *, start: bool) -> None:
        self._notes[_OFFER] = "declined"
        if start:
            self._call_in_the_landslide(self.state.round + 1)
        self.save()

    def _advice(self, worker: BotWorker, level: Level) -> Move | None:
        if scripted := self.scripted:
            return as_chosen(scripted)
        return self._ask(worker, level, self.state)

    def _ask(self, worker: BotWorker, level: Level, state: State) -> Move | None:
        return worker.answer(BotRequest(level, self.match.rules.view(state, state.turn)))

    def _call_in_the_landslide(self, first_round: int) -> None:
        """It starts in a round still to come, so every move so far plays out as before."""
        self._notes[_OFFER] = "accepted"
        record = self.match.to_record()
        self.match = Match.from_record({**record, "options": {**record.get("options", {}), "landslide": first_round}})

    def _automatic_move(self) -> Move | None:
        if self.state.phase is Phase.DEAL:
            return Deal()
        if self.state.phase is Phase.RUMBLE and len(choices := attacks(self.state)) == 1:
            return choices[0]
        return None

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """A landslide that was called in to end this game is not a rule of the table."""
        options = super()._rematch_options(record)
        if self._notes.get(_OFFER) == "accepted":
            options.pop("landslide", None)
        return options
