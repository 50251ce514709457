"""GrumbleStone, put together to meet the protocol that `Match` runs."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.decoding import decode
from game.engine.grumblestone import grumble, rumble, tumble, turn
from game.engine.grumblestone.components import KINDS, proofread, read_components
from game.engine.grumblestone.events import Ended, Event, TurnBegan
from game.engine.grumblestone.moves import (
    Assign,
    Attack,
    Banish,
    Concede,
    Deal,
    End,
    Give,
    Move,
    Nudge,
    Perpetual,
    Place,
    Reroll,
    Roll,
    Smash,
    Strike,
)
from game.engine.grumblestone.setting_up import set_up
from game.engine.grumblestone.state import Log, Options, Phase, Seat, State
from game.engine.protocol import RawRecord, Step
from game.engine.rulebook import Rulebook

# Named here because reading a member off an enum is slow, and `legal_moves` is the hottest code there is.
_WHOLE_TURN = _ROLL, _TUMBLE, _RUMBLE, _GRUMBLE = Phase.ROLL, Phase.TUMBLE, Phase.RUMBLE, Phase.GRUMBLE
_CHANCE_MOVES = frozenset((Deal, Roll, Reroll, End))

_RULES: dict[type[Move], tuple[tuple[Phase, ...], Callable[[State, Any, Log], State]]] = {
    Deal: ((Phase.DEAL,), grumble.deal),
    Roll: ((Phase.ROLL,), tumble.roll),
    Reroll: ((Phase.TUMBLE,), tumble.reroll),
    Nudge: ((Phase.TUMBLE,), tumble.nudge),
    Assign: ((Phase.TUMBLE,), tumble.assign),
    Attack: ((Phase.RUMBLE,), rumble.attack),
    Strike: ((Phase.RUMBLE,), rumble.strike),
    Smash: ((Phase.RUMBLE,), rumble.smash),
    Give: ((Phase.GRUMBLE,), grumble.give),
    Place: ((Phase.GRUMBLE,), grumble.place),
    Banish: ((Phase.GRUMBLE,), grumble.banish),
    End: ((Phase.GRUMBLE,), grumble.end),
    Perpetual: (_WHOLE_TURN, grumble.perpetual),
    Concede: (_WHOLE_TURN, turn.concede),
}


class GrumbleStone(Rulebook[State, Move, Event]):
    name = "grumblestone"
    set_keys = frozenset({"golems", "tiles", "slot_costs", "perpetuals"})

    def read_components(self, data: object) -> dict[str, Any]:
        return proofread(data)

    def start(self, raw: RawRecord) -> State:
        components = read_components(raw.components)
        seats = decode(raw.seats, list[Seat], "seats")
        options = decode(raw.options, Options, "options")
        return set_up(components, [seat.golem for seat in seats], options)

    def legal_moves(self, state: State) -> list[Move]:
        moves: list[Move]
        phase = state.phase
        if phase is _TUMBLE:
            moves = [*tumble.ways_to_assign(state), *tumble.die_changes(state)]
        elif phase is _GRUMBLE:
            moves = [End(), *grumble.tile_purchases(state)]
        elif phase is _ROLL:
            moves = [Roll()]
        elif phase is _RUMBLE:
            moves = [*state.mode.attacks(state)]
        else:
            return [Deal()] if phase is Phase.DEAL else []
        moves += grumble.perpetual_purchases(state)
        return moves

    def is_chance(self, move: Move) -> bool:
        return type(move) in _CHANCE_MOVES

    def with_chance(self, state: State, move: Move, chance: Chance) -> Move:
        if type(move) is Roll:
            dice, freeze = (chance.die(), chance.die()), chance.die() if state.active.power.freezes else None
            giant = (chance.die(), chance.die()) if state.giant else None
            return Roll(move.dice or dice, move.freeze or freeze, move.giant or giant)
        if type(move) is Reroll and move.value is None:
            return Reroll(move.die, chance.die())
        if isinstance(move, (Deal, End)) and move.drawn is None:
            move = replace(move, drawn=chance.draw(state.bag, state.to_draw))
        if type(move) is Deal and state.giant and move.giant is None:
            left = [tile for tile in state.bag if tile not in (move.drawn or ())]
            return Deal(move.drawn, chance.draw(left, min(state.giant.card.tiles, len(left))))
        return move

    def can_undo(self, step: Step[State, Move, Event]) -> bool:
        """Within a turn, back to the last roll."""
        return not self.is_chance(step.move) and not any(isinstance(e, TurnBegan | Ended) for e in step.events)

    def worth_keeping(self, moves: Sequence[Move]) -> Sequence[Move]:
        return moves

    def view(self, state: State, seat: int) -> State:
        return state

    def summary(self, state: State) -> dict[str, Any]:
        summary = {
            "game": self.name,
            "phase": state.phase.value,
            "round": state.round,
            "to_act": [] if state.phase is Phase.OVER else [state.turn],
            "winners": list(state.winners),
            "market": list(state.market),
            "freeze": state.freeze.number if state.freeze else None,
            "dice": list(state.dice),
            "seats": [
                {
                    "hearts": player.hearts,
                    "grumbles": player.grumbles,
                    "shields": player.shields,
                    "power": player.level,
                    "covered": player.mat.covered,
                    "perpetuals": {kind: player.perpetuals.count(kind) for kind in KINDS},
                }
                for player in state.players
            ],
        }
        if giant := state.giant:
            figures = {"hearts": giant.hearts, "grumbles": giant.grumbles, "rage": giant.rage}
            return summary | {"spoils": state.spoils, "giant": figures | {"tiles": sorted(dict(giant.laid))}}
        return summary


GRUMBLESTONE = GrumbleStone(_RULES)
