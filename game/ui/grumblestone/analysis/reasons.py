"""A plan in the game's words: its moves, what they cost and gain, and how it ends."""

from collections.abc import Iterator

from game.bots.grumblestone.sure_wins import Plan
from game.engine.grumblestone.icons import HAUL_ICONS
from game.engine.grumblestone.moves import (
    Assign,
    Attack,
    Banish,
    End,
    Give,
    Move,
    Nudge,
    Perpetual,
    Place,
    Reroll,
    Smash,
    Strike,
)
from game.language import _
from game.ui.grumblestone.analysis.trade import Trade
from game.ui.grumblestone.foresight.dice import faces_of
from game.ui.grumblestone.labels import icons_text, lines_text
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say


def move_text(table: GolemTable, move: Move, instead_of: Move | None = None) -> str:
    """As an instruction. A tile goes by its icons, so whoever shows this draws the tile too."""
    if instead_of and (difference := _difference(table, move, instead_of)):
        return difference
    dice = table.state.dice
    match move:
        case Assign(rows, columns):
            return lines_text(rows, columns)
        case Reroll(die):
            return _("Reroll the {n}").format(n=dice[die])
        case Nudge(die, by):
            return _("Turn the {n} into a {other}").format(n=dice[die], other=dice[die] + by)
        case Attack(target, boost):
            return (_("Boost, and attack {rival}") if boost else _("Attack {rival}")).format(rival=table.names[target])
        case Strike(boost):
            return _("Boost, and strike") if boost else _("Strike")
        case Smash(tile, boost):
            return (_("Boost, and smash {tile}") if boost else _("Smash {tile}")).format(tile=_icons(table, tile))
        case Give(tile, seat):
            return _("Give {tile} to {name}").format(tile=_icons(table, tile), name=table.names[seat])
        case Place(tile):
            return _("Lay {tile}").format(tile=_icons(table, tile))
        case Banish(tile):
            return _("Banish {tile}").format(tile=_icons(table, tile))
        case Perpetual(kind):
            return say(_("Buy a {icon} perpetual"), icon=say(f"{{{kind}}}"))
    return {"end": _("End turn"), "concede": _("Concede")}.get(move.name, _("Roll"))


def reason(table: GolemTable, plan: Plan, instead_of: Move | None = None) -> str:
    """A line each for the moves, the cost, the gain and the end."""
    trade, first = Trade.of(table, plan), plan[0]
    moves = move_text(table, first, instead_of) + "."
    if steps := "; ".join(text[0].lower() + text[1:] for text in _later_steps(trade, plan)):
        hope = first.value if isinstance(first, Reroll) else None
        moves += " " + (_("With a {n}: {steps}.") if hope else _("Then: {steps}.")).format(n=hope, steps=steps)
    costs, gains = ", ".join(trade.costs()), ", ".join(trade.gains())
    lines = [moves]
    if costs or gains:
        lines.append(_("Cost: {costs}").format(costs=costs or _("nothing")))
    if gains:
        lines.append(_("Gain: {gains}").format(gains=gains))
    return "\n".join(filter(None, [*lines, *trade.later_rolls(), trade.end() or _hope(trade, plan[-1])]))


def _hope(trade: Trade, last: Move) -> str:
    """A plan that stops at a reroll has gained nothing yet, so this is what its best face would give."""
    if not isinstance(last, Reroll) or last.value is not None:
        return ""
    face, way = max(faces_of(trade.positions[-1], last.die).items(), key=lambda item: item[1].appeal)
    gain = way.gain._replace(hearts=way.gain.hearts + trade.positions[-1].reroll_price)
    gains = [f"{count}{icons_text([icon])}" for icon, count in zip(HAUL_ICONS, gain, strict=True) if count > 0]
    return _("At best, a {n} gives {gains}.").format(n=face, gains=" ".join(gains) or _("nothing"))


def _later_steps(trade: Trade, plan: Plan) -> Iterator[str]:
    """An attack that leaves no choice goes without saying, and so does the end of the turn."""
    for state, move in zip(trade.positions[1:], plan[1:], strict=False):
        forced = isinstance(move, Attack | Strike) and len(state.mode.attacks(state)) == 1
        if not (forced or isinstance(move, End)):
            yield move_text(trade.table._replace(state=state), move)


def _difference(table: GolemTable, move: Move, other: Move) -> str:
    """For two moves that would read alike."""
    if move == other or move_text(table, move) != move_text(table, other):
        return ""
    if isinstance(move, Place | Give) and isinstance(other, Place | Give) and move.tile == other.tile:
        turned = set(move.cells) == set(other.cells)
        return _("The same tile, another way round") if turned else _("The same tile, in another place")
    return _("{move}, but the other one").format(move=move_text(table, move))


def _icons(table: GolemTable, tile: str) -> str:
    return icons_text(table.state.components.tile(tile).icons) or _("a blank tile")
