"""Why a strike or a smash is good."""

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move, Smash
from game.language import _
from game.ui.grumblestone.foresight.outlook import Outlook
from game.ui.grumblestone.labels import tile_name
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.text.typeset import say


def attack_gains(table: GolemTable, move: Move) -> list[str]:
    outlook, (later, events) = Outlook.of(table.state, move), table.preview(move)
    if outlook.won:
        return [_("it topples {giant}").format(giant=table.golem(GIANT).name), _("you win")]
    gains = []
    for event in events:
        match event:
            case ev.Struck(damage=damage) if damage:
                gains.append(_("{count} damage gets through").format(count=damage))
            case ev.Smashed(tile=tile):
                gains.append(_("you get {tile} for nothing").format(tile=tile_name(tile)))
            case ev.GiantLevelled():
                gains.append(_("it breaks the giant's power"))
    if isinstance(move, Smash) and later.giant:
        before, now = (giant.blow(later.active.shields).damage for giant in (table.giant, later.giant))
        if now < before:
            gains.append(say(_("the blow falls from {before} to {count}{heart}"), before=before, count=now))
    return gains or [_("it does you least harm")]
