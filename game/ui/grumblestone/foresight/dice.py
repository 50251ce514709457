"""What the dice would really give: as they lie, after a nudge, and on each face of a reroll."""

from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.grumblestone.search import after
from game.bots.memory import once_per_position
from game.engine.grumblestone.events import Pilfered, Struck
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Assign, AttackMove, Move, Nudge, Reroll, Strike
from game.engine.grumblestone.rumble import attacks
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tumble import ways_to_assign
from game.engine.grumblestone.turn import with_player
from game.ui.grumblestone.foresight.blows import Blow, blow_of, obvious_blow
from game.ui.grumblestone.foresight.outlook import Outlook, after_firing
from game.ui.grumblestone.table import GolemTable, Lines


class Fate(IntEnum):
    FALLS = -1
    GOES_ON = 0
    FELLS = 1
    WINS = 2


class DiceWay(NamedTuple):
    """A way to assign the dice, followed by the obvious attack."""

    id: str
    move: Assign
    fired: State
    gain: Haul
    """Damage that gets through, and hearts that there is room for, less those paid to change a die."""
    fate: Fate = Fate.GOES_ON
    blow: Blow | None = None
    against_a_giant: tuple[AttackMove | None, Outlook] | None = None

    @property
    def lines(self) -> Lines:
        return Lines(self.move.rows, self.move.columns)

    @property
    def exposed(self) -> State:
        """As the golem would meet the rivals' blows, once its own is paid for and struck back."""
        if not self.blow or self.blow.fatal:
            return self.fired
        golem = self.fired.active
        hearts = golem.hearts - self.blow.paid - self.blow.struck_back
        return with_player(self.fired, self.fired.turn, replace(golem, hearts=hearts))

    @property
    def worth(self) -> tuple[Fate, int]:
        return self.fate, sum(self.gain)

    @property
    def appeal(self) -> tuple[object, ...]:
        return self.worth, self.gain, self.fired.haul


@once_per_position
def ways_of(state: State, change: Nudge | Reroll | None = None) -> list[DiceWay]:
    """A reroll must name its face."""
    changed = after(state, change) if change else state
    moves = enumerate(ways_to_assign(changed))
    return [_played_out(f"way/{number}", move, after(changed, move), state) for number, move in moves]


def best_way(ways: list[DiceWay]) -> DiceWay:
    return max(ways, key=lambda way: way.appeal)


def ways_in_view(table: GolemTable, weighed: Move | None) -> list[DiceWay]:
    """Once the dice lie still: the way that the player is weighing, or else all."""
    if table.state.phase is not Phase.TUMBLE or table.is_rolling:
        return []
    ways = ways_of(table.state)
    return [way for way in ways if way.move == weighed] or ways


def faces_of(state: State, die: int) -> dict[int, DiceWay]:
    """The best way with each face that a reroll may show."""
    return {face: best_way(ways_of(state, Reroll(die, face))) for face in NUMBERS}


def better_faces(state: State, die: int) -> list[int]:
    """Those that give more than any way does now, once the reroll is paid for."""
    now = best_way(ways_of(state))
    return [face for face, way in faces_of(state, die).items() if way.worth > now.worth]


def _played_out(name: str, move: Assign, fired: State, before: State) -> DiceWay:
    gain = fired.haul._replace(attack=0, hearts=fired.active.hearts - before.active.hearts)
    if fired.giant:
        attack, outlook = sequel = _against_a_giant(fired)
        # A smash does no damage, so the figure is then that of a plain strike.
        events = (outlook if attack is None or isinstance(attack, Strike) else Outlook.of(fired, Strike())).events
        damage = sum(event.damage for event in events if isinstance(event, Struck))
        taken = sum(event.grumbles for event in events if isinstance(event, Pilfered))
        fate = Fate.WINS if outlook.won else Fate.FALLS if outlook.lost else Fate.GOES_ON
        return DiceWay(name, move, fired, _with_attack(gain, damage, taken), fate, against_a_giant=sequel)
    if fired.phase is not Phase.RUMBLE:
        return DiceWay(name, move, fired, gain)
    blow = obvious_blow(blow_of(fired, attack) for attack in attacks(fired))
    felled = Fate.WINS if blow.fells and after(fired, blow.move).winners else Fate.FELLS
    fate = Fate.FALLS if blow.fatal else felled if blow.fells else Fate.GOES_ON
    return DiceWay(name, move, fired, _with_attack(gain, blow.damage, blow.pilfered), fate, blow)


def _with_attack(gain: Haul, damage: int, pilfered: int) -> Haul:
    return gain._replace(attack=damage, grumbles=gain.grumbles + pilfered)


def _against_a_giant(fired: State) -> tuple[AttackMove | None, Outlook]:
    """Every smash is played out only where it may matter, since a reroll has a dozen ways."""
    if fired.phase is Phase.RUMBLE and not fired.can_boost and not (plain := Outlook.of(fired, Strike())).lost:
        return Strike(), plain
    return after_firing(fired)
