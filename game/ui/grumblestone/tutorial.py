"""The tutorial. Its dice, its set and the rival's moves are in `assets/tutorials/grumblestone.json`."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.grumblestone.moves import Place
from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.guide import Lesson
from game.ui.grumblestone.analysis.hint import Hint
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import bounds_of
from game.ui.grumblestone.layout import CELL, GRID, RIVALS
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.text.typeset import say

_BELOW_THE_HEARTS = CANVAS.inset(8).foot(370)
_RIGHT = _BELOW_THE_HEARTS.right_end(RIVALS.w + 14)
LEFT = _BELOW_THE_HEARTS.left_end(284)
_HOLDING = ("held/*", "parked/*", "lay")
_ALSO = {"roll": ("tray",), "way/0": ("die/?", "placed/*"), "slot/0": _HOLDING, "spoils": _HOLDING}
"""What else may be used, to do what the hand points at."""


class Syllabus(NamedTuple):
    """Makes the lessons of one script."""

    session: GrumbleStoneSession
    room: Box
    """Where the notes usually stand."""

    def read(self, text: str, target: str, *spots: Box) -> Lesson:
        return Lesson(say(text), target, self.room, spots=spots)

    def play(self, text: str, target: str, move: int, *allowed: str, room: Box | None = None) -> Lesson:
        """Until the script's move of this number has been played."""
        place, allowed = self.session.script[move], allowed + _ALSO.get(target, ())
        spots = (bounds_of(place.cells, CELL).moved(*CELL_ORIGIN),) if isinstance(place, Place) else ()
        return Lesson(
            say(text), target, room or self.room, lambda: len(self.session.match.steps) > move, allowed, spots
        )


def lessons(session: GrumbleStoneSession, hint: Callable[[], Hint]) -> list[Lesson]:
    syllabus = Syllabus(session, _RIGHT)
    read, play = syllabus.read, syllabus.play
    return [
        read(_("This is you: Amber, a golem with 10{heart}. At 0 a golem crumbles."), "hero/hearts"),
        read(_("Your rival has 8{heart}. Knock them all off, and you are King of the Mountains."), "rival/1/hearts"),
        read(_("This is your mat. The dice pick a row and a column, and every icon on them fires."), "", GRID),
        play(_("Every turn begins with two dice. Roll them."), "roll", 1),
        play(_("One die takes a row, the other a column. Row 2 and column 5 give the most: click it."), "way/0", 2),
        read(
            _("You earned 5{grumble}, the golems' money. Where the lines crossed, the icon fired twice."),
            "hero/grumbles",
        ),
        play(
            _("Your mat has no {attack} yet. Drag this tile to the lit cells, or click it and click there."),
            "slot/0",
            3,
        ),
        read(_("A tile can also go into the pit. You pay for it, heal 1{heart}, and no rival gets it."), "pit"),
        play(_("Grumbles that you do not spend are kept. End your turn."), "end", 4),
        play(_("Now watch your rival's turn, beside your mat."), "", 9),
        read(
            _("Your rival had 2{attack}, but your {shield} blocked one. Shields last until your dice next fire."),
            "hero/shields",
        ),
        read(_("Here is what a rival's blow usually takes, its hardest, and its chance to fell you."), "rival/1/blows"),
        play(_("Your turn again. Roll."), "roll", 10),
        read(
            _("Reroll costs 1{heart}. Its 3/6 counts the faces that would give more. Point at it to see all six."),
            "die/0/reroll",
        ),
        play(_("Your swords are in row 3, and no die shows a 3. Pay 1{heart} to reroll the 5."), "die/0/reroll", 11),
        play(_("A 3! Play row 3 and column 1. Your {attack} hit the rival, less their {shield}."), "way/0", 12),
        play(
            _("This tile can finish row 3. Take it, click Turn or press R, and lay it on the lit cells."), "slot/0", 14
        ),
        read(
            _("A full row or column unlocks your power. Both unlock your superpower. A full mat wins on the spot."),
            "power/0",
        ),
        play(_("A perpetual fires every turn, whatever the dice. Buy this one."), "perpetual/attack", 15, room=LEFT),
        play(_("End your turn."), "end", 16),
        play(_("Watch Amber's power: whoever hurts her loses 1{heart}."), "", 20),
        play(_("Your rival is down to 4{heart}. Roll."), "roll", 21),
        Lesson(_("Not sure what is best? Press Hint."), "hint", _RIGHT, lambda: hint().move or session.is_over),
        play(_("A hint shows a strong move, and says why. Play it, and win!"), "way/0", 22, "hint*"),
    ]
