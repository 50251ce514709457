"""The published game: every golem for itself."""

import msgspec

from game.engine.grumblestone.events import Ended, Ending
from game.engine.grumblestone.moves import Attack
from game.engine.grumblestone.rumble import attacks
from game.engine.grumblestone.state import Log, State
from game.engine.grumblestone.turn import pass_turn


class Fight(msgspec.Struct, frozen=True):
    def rivals(self, state: State) -> list[int]:
        return [seat for seat, player in enumerate(state.players) if player.hearts and seat != state.turn]

    def allies(self, state: State) -> list[int]:
        return []

    def attacks(self, state: State) -> list[Attack]:
        return attacks(state)

    def after_turn(self, state: State, log: Log) -> State:
        return pass_turn(state, log)

    def result(self, state: State, ending: Ending) -> Ended | None:
        """A full mat wins, and so does the last golem standing."""
        if ending is Ending.FULL_MAT:
            return Ended((state.turn,), ending)
        standing = tuple([seat for seat, player in enumerate(state.players) if player.hearts])
        return Ended(standing, ending) if len(standing) <= 1 else None
