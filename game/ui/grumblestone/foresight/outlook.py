"""What a choice would leave a golem and the giant with. The engine plays it out, and this reads the result."""

from itertools import product, takewhile
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.giant_turn import fire_the_threat, giant_of, roll
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import AttackMove, End, Move, Roll, Smash, Strike
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tiles import Cells


class Outlook(NamedTuple):
    """After the giant's blow, if nothing more is bought."""

    hearts: int
    giant_hearts: int
    won: bool
    lost: bool
    events: tuple[ev.Event, ...]

    @classmethod
    def of(cls, state: State, move: Move | None = None) -> "Outlook":
        """The attack must be spent by then."""
        events: list[ev.Event] = []
        if move:
            state, played = GRUMBLESTONE.apply(state, move)
            events += played
        if state.phase is Phase.GRUMBLE:
            # The draw is a guess, which tells nothing of the real one. What the next turn brings is not counted.
            ending = GRUMBLESTONE.unfold(state, GRUMBLESTONE.with_chance(state, End(), Chance(0, 0)))
            told, states = zip(*takewhile(lambda step: not isinstance(step[0], ev.TurnBegan), ending), strict=True)
            state = states[-1]
            events += told
        lost = state.ending is ev.Ending.CRUMBLED
        return cls(state.active.hearts, giant_of(state).hearts, bool(state.winners), lost, tuple(events))

    @property
    def fate(self) -> int:
        """For sorting: a win, then going on, then a loss."""
        return self.won - self.lost


def attack_outlooks(state: State) -> dict[AttackMove, Outlook]:
    """In RUMBLE. A boost is left out where the same tile can be smashed without it."""
    moves = state.mode.attacks(state)
    useful = [move for move in moves if not (isinstance(move, Smash) and move.boost and Smash(move.tile) in moves)]
    return {move: Outlook.of(state, move) for move in sorted(useful, key=lambda move: not isinstance(move, Strike))}


def obvious_attack(outlooks: dict[AttackMove, Outlook]) -> AttackMove:
    """A plain strike, unless something else wins, or saves the golem."""
    return max(outlooks, key=lambda move: outlooks[move].fate)


def after_firing(fired: State) -> tuple[AttackMove | None, Outlook]:
    """The obvious attack, if there is any to make, and what it leaves."""
    if fired.phase is not Phase.RUMBLE:
        return None, Outlook.of(fired)
    outlooks = attack_outlooks(fired)
    return (move := obvious_attack(outlooks)), outlooks[move]


class NextTile(NamedTuple):
    tile: str | None
    """None if the upgrade board is empty."""
    cells: Cells | None

    @classmethod
    def of(cls, state: State) -> "NextTile":
        tile = next(filter(None, state.market), None)
        return cls(tile, giant_of(state).place_for(state.components.tile(tile)) if tile else None)

    def enrages(self, state: State) -> bool:
        """A tile that is still in the bag may or may not fit."""
        return not self.cells and bool(self.tile or not state.bag)


def buys_this_turn(state: State) -> bool:
    """As its threat stands now."""
    giant = giant_of(fire_the_threat(state, []))
    return giant.grumbles >= giant.price


def coming_blows(state: State) -> list[int]:
    """Attack and rage, before shields, for each of the giant's 36 rolls."""
    rolled = (giant_of(roll(state, Roll(giant=dice), [])) for dice in product(NUMBERS, NUMBERS))
    return [giant.blow(0).damage for giant in rolled]


def next_rage_round(state: State) -> int:
    return state.round + -state.round % giant_of(state).rage_every
