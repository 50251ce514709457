"""Why the game turned where it did."""

from collections.abc import Sequence

from game.bots.grumblestone.review import Review, Source, Turn
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move, Reroll, Roll
from game.engine.grumblestone.state import State
from game.engine.protocol import Step
from game.language import _, listed, ngettext
from game.ui.grumblestone.analysis.graph import sides
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say

Steps = Sequence[Step[State, Move, ev.Event]]


def turning_point_text(table: GolemTable, review: Review, turn: Turn, steps: Steps, *, brief: bool = False) -> str:
    """How far the chances moved, the luck or the slip that did it, and what came of it. In brief, only the cause."""
    number, seat = review.turning_points.index(turn) + 1, review.most_moved(turn)
    events = [event for step in steps[turn.start : turn.end] for event in step.events]
    cause, deed = _cause(table, review, turn, steps), _deed(table, events)
    if brief:
        return _("Turning point {number}").format(number=number) + ": " + (cause or deed)
    before, later = (f"{review.chances[end][seat]:.0%}" for end in turn)
    text = _("Turning point {number}: {name} goes from {before} to {later}.")
    text = text.format(number=number, name=sides(table)[0 if table.state.giant else seat], before=before, later=later)
    return " ".join(filter(None, (text, cause, deed)))


def _cause(table: GolemTable, review: Review, turn: Turn, steps: Steps) -> str:
    if (swing := review.cause(turn)) is None:
        return ""
    move, lucky = steps[swing.position].move, swing.change[review.actor(turn)] > 0
    if swing.source is Source.CHOICE:
        return _("A slip did it.")
    if isinstance(move, Roll):
        text = _("A lucky roll, {dice}.") if lucky else _("An unlucky roll, {dice}.")
        if table.state.giant:
            text = _("The dice, the giant's too, fell well.") if lucky else _("The dice, the giant's too, fell badly.")
        return text.format(dice=listed(move.dice or ()))
    if isinstance(move, Reroll):
        return (_("A lucky reroll, a {n}.") if lucky else _("An unlucky reroll, a {n}.")).format(n=move.value)
    return _("A lucky draw from the bag.") if lucky else _("An unlucky draw from the bag.")


def _deed(table: GolemTable, events: Sequence[ev.Event]) -> str:
    """The weightiest thing that happened in the turn."""
    deeds = [(0.0, _("The turn gave no damage and no tile."))]
    laid = sum(isinstance(event, ev.Placed) for event in events)
    for event in events:
        match event:
            case ev.Ended(ending=ev.Ending.FULL_MAT):
                deeds.append((99, _("The mat was filled.")))
            case ev.Ended(ending=ev.Ending.TOPPLED):
                deeds.append((99, _("The giant toppled.")))
            case ev.Crumbled(seat):
                deeds.append((98, _("{name} crumbled.").format(name=table.names[seat])))
            case ev.Unlocked(power=power):
                deeds.append((6, _("A superpower was unlocked.") if power == 2 else _("A power was unlocked.")))
            case ev.Attacked(damage=damage) | ev.Struck(damage=damage) if damage:
                deeds.append((damage, _("{count} damage got through.").format(count=damage)))
            case ev.Hurt(hearts=hearts, cause=ev.Cause.GIANT):
                deeds.append((hearts, say(_("The giant's blow took {count}{heart}."), count=hearts)))
            case ev.Smashed():
                deeds.append((3, _("A tile was smashed.")))
            case ev.Placed():
                text = ngettext("{count} tile was laid.", "{count} tiles were laid.", laid)
                deeds.append((2 * laid, text.format(count=laid)))
    return max(deeds)[1]
