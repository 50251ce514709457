"""Gruble, put together to meet the protocol that `Match` runs."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.decoding import Mistake, decode, wrong_player_count
from game.engine.gruble import rules
from game.engine.gruble.components import (
    BLANK,
    DICE,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    proofread,
    read_components,
    tidy_letters,
)
from game.engine.gruble.events import Event
from game.engine.gruble.moves import Amend, Category, Draw, Finish, Judge, Letter, Move, Reopen, Roll, Totals, Write
from game.engine.gruble.scoring import match_totals, match_winners, totals, winners
from game.engine.gruble.state import BUILDING, Log, Options, Phase, Seat, State
from game.engine.protocol import RawRecord, Step
from game.engine.rulebook import Rulebook

_RULES: dict[type[Move], tuple[tuple[Phase, ...], Callable[[State, Any, Log], State]]] = {
    Roll: ((Phase.ROLL,), rules.roll),
    Letter: ((Phase.LETTER,), rules.letter),
    Draw: ((Phase.DRAW,), rules.draw),
    Category: ((Phase.CATEGORY,), rules.category),
    Write: ((Phase.WRITE,), rules.write),
    Finish: ((Phase.WRITE,), rules.finish),
    Reopen: ((Phase.WRITE, Phase.JUDGE), rules.reopen),
    Amend: ((Phase.WRITE, Phase.JUDGE, Phase.OVER), rules.amend),
    Judge: ((Phase.JUDGE, Phase.OVER), rules.judge),
    Totals: ((Phase.JUDGE, Phase.OVER), rules.tally),
}


class Gruble(Rulebook[State, Move, Event]):
    name = "gruble"
    set_keys = frozenset({"categories", "alphabet", "dice", "blank_cards"})

    def read_components(self, data: object) -> dict[str, Any]:
        return proofread(data)

    def start(self, raw: RawRecord) -> State:
        components = read_components(raw.components)
        seats = decode(raw.seats, tuple[Seat, ...], "seats")
        if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
            raise Mistake("seats", wrong_player_count("Gruble", FEWEST_PLAYERS, MOST_PLAYERS, len(seats)))
        options = decode(raw.options, Options, "options")
        if options.match:
            options.match.check(len(seats))
        state = State(components, options, seats, (), (("",) * options.size**2,) * len(seats))
        return replace(state, deck=tuple(sorted([*state.cards_in_play, *[BLANK] * components.blank_cards])))

    def read_move(self, data: object) -> Move:
        """A letter may be in either case, and "å" in one code point or two."""
        match move := super().read_move(data):
            case Roll(die, str(face)):
                return Roll(die, tidy_letters(face))
            case Letter(letter):
                return Letter(tidy_letters(letter))
        return move

    def legal_moves(self, state: State) -> list[Move]:
        """Without the open-ended moves (`write`, `judge`, `tally`, a category of one's own) or `reopen` and `amend`."""
        match state.phase:
            case Phase.ROLL:
                return [Roll(die) for die in range(DICE)]
            case Phase.LETTER:
                taken = state.taken_letters
                return [Letter(letter) for letter in state.components.alphabet if letter not in taken]
            case Phase.DRAW:
                return [Draw()]
            case Phase.CATEGORY:
                return [Category(card) for card in state.cards_in_play]
            case Phase.WRITE:
                return [Finish(seat) for seat in state.writing]
        return []

    def is_chance(self, move: Move) -> bool:
        return isinstance(move, Roll | Draw)

    def with_chance(self, state: State, move: Move, chance: Chance) -> Move:
        match move:
            case Roll(face=None):
                # Late in a match most faces rest, and rolling past them would take many turns.
                faces, resting = state.components.dice[move.die], state.resting_letters
                return Roll(move.die, chance.pick([face for face in faces if face not in resting] or list(faces)))
            case Draw(card=None) if state.deck:
                return Draw(chance.pick(state.deck))
        return move

    def can_undo(self, step: Step[State, Move, Event]) -> bool:
        """A choice on a blank, or a judgement."""
        return isinstance(step.move, Letter | Category | Judge | Totals)

    def worth_keeping(self, moves: Sequence[Move]) -> Sequence[Move]:
        """Only the last `write` in each box: the app sends one for every key."""
        last = {(move.seat, move.row, move.column): n for n, move in enumerate(moves) if isinstance(move, Write)}
        kept = set(last.values())
        return [move for n, move in enumerate(moves) if n in kept or not isinstance(move, Write)]

    def view(self, state: State, seat: int) -> State:
        """Other sheets are blank beyond the boxes that judging has turned up."""
        face_up = min(len(state.judgements) + (state.phase is Phase.JUDGE), len(state.boxes))
        sheets = (
            sheet if owner == seat else sheet[:face_up] + ("",) * (len(sheet) - face_up)
            for owner, sheet in enumerate(state.sheets)
        )
        return replace(state, sheets=tuple(sheets))

    def summary(self, state: State) -> dict[str, Any]:
        summary: dict[str, Any] = {
            "game": self.name,
            "phase": state.phase.value,
            "to_act": [state.builder] if state.phase in BUILDING else state.writing,
            "winners": winners(state),
            "letters": list(state.letters),
            "categories": list(state.categories),
            "seats": [{"points": points} for points in totals(state)],
        }
        if series := state.options.match:
            standing = {"totals": match_totals(state), "winners": match_winners(state)}
            summary["match"] = {"sheet": series.number, "sheets": series.sheets, **standing}
        return summary


GRUBLE = Gruble(_RULES)
