"""GrumbleStone, put together to meet the protocol that `Match` runs."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.decoding import Mistake, decode, wrong_player_count
from game.engine.grumblestone import grumble, rumble, tumble, turn
from game.engine.grumblestone.components import FEWEST_PLAYERS, KINDS, MOST_PLAYERS, SLOTS, proofread, read_components
from game.engine.grumblestone.events import Ended, Event, TurnBegan
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.modes.fight import Fight
from game.engine.grumblestone.modes.giant_fight import GiantFight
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
from game.engine.grumblestone.state import Log, Options, Phase, Player, Seat, State
from game.engine.phrase import Phrase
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
        fewest = FEWEST_PLAYERS if options.giant is None else 1
        if not fewest <= len(seats) <= MOST_PLAYERS:
            raise Mistake("seats", wrong_player_count("GrumbleStone", fewest, MOST_PLAYERS, len(seats)))
        if options.giant is not None:
            if options.giant not in components.giants:
                raise Mistake("options.giant", Phrase("unknown giant {giant!r}", giant=options.giant))
            # The house rules do not apply.
            options = Options(giant=options.giant)
        extras = (0,) * len(seats) if options.head_start is None else options.head_start
        if len(extras) != len(seats):
            raise Mistake(
                "options.head_start",
                Phrase("needs a number for each of the {due} seats, not {count}", due=len(seats), count=len(extras)),
            )
        extra_hearts = options.extra_hearts or {}
        if absent := extra_hearts.keys() - {seat.golem for seat in seats}:
            raise Mistake("options.extra_hearts", Phrase("no seat has the golem {golem!r}", golem=min(absent)))
        players: list[Player] = []
        for number, (seat, extra) in enumerate(zip(seats, extras, strict=True)):
            if seat.golem not in components.golems:
                raise Mistake(f"seats[{number}]", Phrase("unknown golem {golem!r}", golem=seat.golem))
            if any(player.golem == seat.golem for player in players):
                raise Mistake(
                    f"seats[{number}]", Phrase("two players cannot share the golem {golem!r}", golem=seat.golem)
                )
            golem, more = components.golems[seat.golem], extra_hearts.get(seat.golem, 0)
            hearts, most = golem.hearts + more, golem.max_hearts + more
            players.append(Player(seat.golem, hearts, most, golem.grumbles + extra, golem.printed))
        bag = tuple(sorted(components.tiles))
        state = State(components, options, Fight(), tuple(players), bag, market=(None,) * SLOTS)
        if options.giant is None:
            return state
        giant = Giant.against(len(players), options.giant, components.giants[options.giant])
        return replace(state, mode=GiantFight(), giant=giant)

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
