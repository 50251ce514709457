"""What an attack on a rival would do."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from game.engine.grumblestone.events import Attacked, Cause, Crumbled, Hurt, Pilfered, TurnBegan
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Attack
from game.engine.grumblestone.state import State
from game.language import _
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say


class Blow(NamedTuple):
    move: Attack
    damage: int
    struck_back: int
    paid: int
    fells: bool
    fatal: bool
    pilfered: int


def blow_of(state: State, move: Attack) -> Blow:
    events = GRUMBLESTONE.apply(state, move)[1]
    # What follows the turn's passing, a landslide perhaps, is not this blow's doing.
    events = tuple(takewhile(lambda event: not isinstance(event, TurnBegan), events))
    damage = sum(event.damage for event in events if isinstance(event, Attacked))
    back = sum(event.hearts for event in events if isinstance(event, Hurt) and event.cause is Cause.STRIKE_BACK)
    paid = sum(event.hearts for event in events if isinstance(event, Hurt) and event.cause is Cause.BOOST)
    fells, fatal = Crumbled(move.target) in events, Crumbled(state.turn) in events
    pilfered = sum(event.grumbles for event in events if isinstance(event, Pilfered))
    return Blow(move, damage, back, paid, fells, fatal, pilfered)


def obvious_blow(blows: Iterable[Blow]) -> Blow:
    """It pays for a boost only to fell a rival."""
    return max(blows, key=lambda blow: (not blow.fatal, blow.fells, not blow.paid, blow.damage - blow.struck_back))


def blow_text(table: GolemTable, blow: Blow) -> str:
    rival = table.names[blow.move.target]
    lines = [say(_("{rival} takes {count} damage."), rival=rival, count=blow.damage)]
    if blow.paid:
        lines.append(say(_("The boost costs you {count}{heart}."), count=blow.paid))
    if blow.pilfered:
        lines.append(say(_("You take {count}{grumble}."), count=blow.pilfered))
    if blow.fells:
        lines.append(_("That crumbles their golem."))
    if blow.struck_back:
        golem = table.golem(blow.move.target).name
        lines.append(say(_("{golem} strikes back for {count}{heart}."), golem=golem, count=blow.struck_back))
    if blow.fatal:
        lines.append(_("That crumbles yours!"))
    return " ".join(lines)
