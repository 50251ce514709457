"""One to four golems against a giant. These rules are our own."""

import msgspec
from msgspec.structs import replace

from game.engine.grumblestone.events import Ended, Ending
from game.engine.grumblestone.giant_turn import enrage, fire_the_threat, giant_of, shop
from game.engine.grumblestone.moves import Smash, Strike
from game.engine.grumblestone.state import Log, State
from game.engine.grumblestone.turn import pass_turn, settle


class GiantFight(msgspec.Struct, frozen=True):
    def rivals(self, state: State) -> list[int]:
        return []

    def allies(self, state: State) -> list[int]:
        return [seat for seat in range(len(state.players)) if seat != state.turn]

    def attacks(self, state: State) -> list[Strike | Smash]:
        moves: list[Strike | Smash] = []
        for boost in (False, True) if state.can_boost else (False,):
            attack = state.attack(boost=boost)
            moves.append(Strike(boost))
            moves += [Smash(tile, boost) for tile, cells in giant_of(state).laid if len(cells) <= attack]
        return moves

    def after_turn(self, state: State, log: Log) -> State:
        state = settle(fire_the_threat(replace(state, spoils=None), log), Ending.KNOCKOUT, log)
        if state.ending:
            return state
        state = shop(state, log)
        if state.turn == len(state.players) - 1 and state.round % giant_of(state).rage_every == 0:
            state = enrage(state, log)
        return pass_turn(replace(state, giant=replace(giant_of(state), rows=(), columns=())), log)

    def result(self, state: State, ending: Ending) -> Ended | None:
        """They win together and lose together. If a golem falls with the giant, they win."""
        if not giant_of(state).hearts:
            return Ended(tuple(range(len(state.players))), Ending.TOPPLED)
        return None if all(player.hearts for player in state.players) else Ended((), Ending.CRUMBLED)
