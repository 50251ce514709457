"""GrumbleStone at the table."""

from collections.abc import Mapping
from typing import Any

from game.engine import Match
from game.engine.grumblestone.events import Event
from game.engine.grumblestone.moves import Deal, Move
from game.engine.grumblestone.rumble import attacks
from game.engine.grumblestone.state import Phase, State
from game.session.session import Session
from game.storage.settings import USUAL_LANDSLIDE_ROUND

_OFFER = "landslide_offer"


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

    def answer_landslide(self, *, start: bool) -> None:
        self._notes[_OFFER] = "accepted" if start else "declined"
        if start:
            # It starts in a round still to come, so every move so far plays out as before.
            self.match = Match.from_record({**self.match.to_record(), "options": {"landslide": self.state.round + 1}})
        self.save()

    def _automatic_move(self) -> Move | None:
        if self.state.phase is Phase.DEAL:
            return Deal()
        if self.state.phase is Phase.RUMBLE and len(choices := attacks(self.state)) == 1:
            return choices[0]
        return None

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """A landslide that was called in to end this game is not a rule of the table."""
        return {} if self._notes.get(_OFFER) == "accepted" else super()._rematch_options(record)
