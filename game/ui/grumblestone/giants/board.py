"""Whose mat lies on the board. Against a giant it may be an ally's, or the giant's own."""

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Give, Move, Place
from game.engine.grumblestone.state import Phase
from game.ui.grumblestone.phases.ghost import receiver_of
from game.ui.grumblestone.table import GIANT, GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame


def with_owner(ui: Frame, table: GolemTable, marks: MatMarks, move: Move | None) -> MatMarks:
    """`move` is the one on show: the computer's, a hint's or the replay's."""
    if not table.state.giant:
        return marks
    owner = _owner(ui, table, move) if marks.owner is None else marks.owner
    if owner == table.state.turn:
        return marks._replace(owner=owner)
    if owner == GIANT:
        return MatMarks(threat_lines(table), threat_lines(table), owner=owner, move=marks.move)
    return MatMarks(completed=marks.completed, owner=owner, move=marks.move)


def looked_at(ui: Frame, table: GolemTable) -> int | None:
    """The owner of the small mat, or the portrait, that the player is on."""
    allies = table.state.mode.allies(table.state)
    owners = {"giant/mat": GIANT, "hero": table.state.turn} | {f"ally/{seat}/mat": seat for seat in allies}
    return next((owner for node_id, owner in owners.items() if ui.is_on(node_id)), None)


def is_threatening(table: GolemTable) -> bool:
    """From when its dice have settled until its blow has fallen."""
    if table.cue and isinstance(table.cue.event, ev.Rolled | ev.Froze | ev.GiantRolled):
        return False
    if table.state.winners:
        return False
    playing = table.state.phase in (Phase.TUMBLE, Phase.RUMBLE, Phase.GRUMBLE)
    return playing or bool(table.giant.rows or table.giant.columns)


def threat_lines(table: GolemTable) -> Lines:
    return Lines(table.giant.rows, table.giant.columns) if is_threatening(table) else Lines()


def _owner(ui: Frame, table: GolemTable, move: Move | None) -> int:
    if isinstance(move, Place | Give):
        return receiver_of(table, move)
    match table.cue and table.cue.event:
        case ev.Placed(seat) | ev.Unlocked(seat):
            return seat
        case ev.Smashed():
            return GIANT
        case None if (owner := looked_at(ui, table)) is not None:
            return owner
        case None if table.state.phase is Phase.RUMBLE:
            return GIANT
    return table.state.turn
