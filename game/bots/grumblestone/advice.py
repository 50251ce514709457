"""What the coach would play, and what another move gives up. Hints, the tutor and the replay all ask here.

It is handed a position alone, so it sees no future dice.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.review import NOTICEABLE, Better, as_chosen
from game.bots.grumblestone.search import Effort, Search, after
from game.bots.grumblestone.styles import GolemBot
from game.bots.grumblestone.sure_wins import Plan, sure_win
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Concede, End, Move, Nudge, Perpetual, Reroll
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.turn import with_player

CHOOSING = (Phase.TUMBLE, Phase.RUMBLE, Phase.GRUMBLE)

_EFFORT = Effort(changes=2, purchases=3, baskets=3, placements=4, shops_ahead=True)
_HEARTS_FOR_ANY_DICE = 99


class Weighing(NamedTuple):
    cost: float
    """In chance to win."""
    better: Better | None = None
    """If the cost is noticeable."""


class Course(NamedTuple):
    """A move with the hints that would follow it, and the chance to win that they leave."""

    plan: Plan
    chance: float


class Adviser:
    """For one turn, and one roll of a giant's dice."""

    def __init__(self, seat: int) -> None:
        self._seat, self._estimate, self._expert = seat, Estimate(), GolemBot("expert")
        self._search = Search(self._estimate, _EFFORT, seat)
        self._win_in_reach: dict[int, bool] = {}
        self._with_dice: dict[object, Move] = {}

    def move(self, state: State) -> Move:
        """A sure win if there is one, and else the expert's move. The position alone decides it."""
        if state.phase is not Phase.TUMBLE:
            return self._strongest(state)
        if (key := (state.dice, state.players, state.rerolls, state.nudges)) not in self._with_dice:
            move = self._strongest(state)
            regretted = isinstance(move, Nudge) and self._is_taken_back(state, move)
            self._with_dice[key] = self._search.tumble(state, 0).move if regretted else move
        return self._with_dice[key]

    def plan(self, state: State, first: Move | None = None) -> Plan:
        """The hints that would follow each other, up to the next luck.

        A plan that opens with a reroll holds the face that it hopes for, and goes on from there.
        """
        moves: list[Move] = []
        while state.phase in CHOOSING:
            move = as_chosen(first) if first and not moves else self.move(state)
            if isinstance(move, Reroll) and not moves:
                move = self._best_face(state, move.die)
            elif isinstance(move, Reroll | End):
                return (*moves, move)
            moves.append(move)
            state = after(state, move)
        return tuple(moves)

    def courses(self, state: State, moves: Sequence[Move]) -> list[Course]:
        """The hint's, and then one for each of these moves."""
        return [Course(self.plan(state, move), self.worth(state, move)) for move in (self.move(state), *moves)]

    def weigh(self, state: State, move: Move) -> Weighing:
        """A short search finds the suspects, and those are weighed against the hint, which is never faulted."""
        if state.phase not in CHOOSING or isinstance(move, Concede):
            return Weighing(0)
        played = self.worth(state, move := as_chosen(move))
        if (suspected := self.outlook(state) - played) < NOTICEABLE:
            return Weighing(max(0, suspected))
        hinted = self.move(state)
        better = Better(hinted, played if hinted == move else self.worth(state, hinted), played)
        return Weighing(max(0, better.gain), better if better.gain >= NOTICEABLE else None)

    def worth(self, state: State, move: Move) -> float:
        """The chance to win after this move, if the rest of the turn is played well. Luck counts by its odds."""
        if isinstance(move, End):
            return self._estimate.value(state, self._seat)
        if isinstance(move, Reroll):
            return fmean(self.worth_of_face(state, move.die, face) for face in NUMBERS)
        return self.outlook(after(state, move), _EFFORT.changes - isinstance(move, Nudge))

    def worth_of_face(self, state: State, die: int, face: int) -> float:
        return self.outlook(after(state, Reroll(die, face)), _EFFORT.changes - 1)

    def outlook(self, state: State, changes: int = _EFFORT.changes) -> float:
        if state.phase not in CHOOSING:
            return self._estimate.value(state, self._seat)
        if self._may_win(state) and sure_win(state):
            return 1
        if state.phase is Phase.TUMBLE:
            return self._search.tumble(state, changes).value
        return self._search.rumble(state).value if state.phase is Phase.RUMBLE else self._search.grumble(state)[0].value

    def _strongest(self, state: State) -> Move:
        return win[0] if (win := sure_win(state)) else self._expert.move(state, self._seat)

    def _is_taken_back(self, state: State, nudge: Nudge) -> bool:
        """Each step looks a little further than the last, and might undo what the last was paid for."""
        later = after(state, nudge)
        while isinstance(move := self.move(later), Nudge | Perpetual):
            later = after(later, move)
            if move == Nudge(nudge.die, 1 if nudge.by < 0 else -1) or sorted(later.dice) == sorted(state.dice):
                return True
        return move == Reroll(nudge.die)

    def _may_win(self, state: State) -> bool:
        """If no dice at all would win, no roll needs a search of its own."""
        if state.phase is not Phase.TUMBLE:
            return True
        if (owned := len(state.active.perpetuals)) not in self._win_in_reach:
            hearty = replace(state.active, hearts=_HEARTS_FOR_ANY_DICE, max_hearts=_HEARTS_FOR_ANY_DICE)
            self._win_in_reach[owned] = bool(sure_win(with_player(state, self._seat, hearty)))
        return self._win_in_reach[owned]

    def _best_face(self, state: State, die: int) -> Reroll:
        """Among faces that are as good, the one that needs no further change."""

        def worth(face: int) -> tuple[float, float]:
            rerolled = after(state, Reroll(die, face))
            return self.worth_of_face(state, die, face), self._search.tumble(rerolled, 0).value

        return Reroll(die, max(NUMBERS, key=worth))
