"""An outlook on the screen and in words."""

from collections.abc import Iterator, Sequence

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move, Smash, Strike
from game.language import _
from game.ui.grumblestone.foresight.outlook import Outlook
from game.ui.grumblestone.labels import tile_name
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import FOREST, INK, RED, WHITE, display
from game.ui.kit.widgets.shapes import slab

_ROOM_FOR_A_HEART = 84


def draw_outlook(ui: Frame, table: GolemTable, outlook: Outlook, places: Sequence[Box], size: float = 18) -> None:
    """The golem's hearts in the first place, and the giant's in the second."""
    sides = (
        (table.golem(), outlook.hearts, outlook.lost and RED),
        (table.golem(GIANT), outlook.giant_hearts, outlook.won and FOREST),
    )
    for (character, hearts, fill), place in zip(sides, places, strict=True):
        box = place.middle(min(place.w, 104), min(place.h, 34))
        picture, figure = box.across(min(box.h, box.w * 0.44), REST)
        if fill:
            slab(ui, box, fill, 9)
        ui.art(f"{character.art}#{'calm' if hearts else 'ouch'}", picture.centre, picture.w - 2)
        text = say("{n}{heart}", n=hearts) if box.w >= _ROOM_FOR_A_HEART else str(hearts)
        ui.text(text, figure, display(size, WHITE if fill else INK), "centre")


def attack_text(move: Move) -> str:
    if isinstance(move, Smash):
        return (_("Boost, and smash {tile}") if move.boost else _("Smash {tile}")).format(tile=tile_name(move.tile))
    return _("Boost, and strike") if move == Strike(boost=True) else _("Strike")


def outlook_text(table: GolemTable, outlook: Outlook) -> str:
    giant = table.golem(GIANT).name
    if outlook.won:
        verdict = _("{giant} topples, and you win!")
    elif outlook.lost:
        verdict = _("You would crumble, and the fight would be lost.")
    else:
        verdict = _("After the giant's turn you have {count}{heart}, and {giant} has {left}{heart}.")
    return " ".join([*_details(outlook), say(verdict, giant=giant, count=outlook.hearts, left=outlook.giant_hearts)])


def _details(outlook: Outlook) -> Iterator[str]:
    for event in outlook.events:
        match event:
            case ev.Struck(damage=damage):
                yield _("{count} damage gets through.").format(count=damage)
            case ev.Hurt(hearts=hearts, cause=ev.Cause.BOOST):
                yield say(_("The boost costs you {count}{heart}."), count=hearts)
            case ev.Hurt(hearts=hearts, cause=ev.Cause.THORNS):
                yield say(_("The thorns cost you {count}{heart}."), count=hearts)
            case ev.Pilfered(grumbles=grumbles):
                yield say(_("You take {count}{grumble}."), count=grumbles)
            case ev.Smashed():
                yield _("The tile is your spoils.")
            case ev.ThreatFired(stolen=stolen) if stolen:
                yield say(_("It takes {count}{grumble} that you leave unspent."), count=stolen)
