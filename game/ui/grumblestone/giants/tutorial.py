"""The tutorial for a first giant. Its dice and its set are in `assets/tutorials/giant.json`."""

from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.guide import Lesson
from game.ui.grumblestone.tutorial import LEFT, Syllabus


def giant_lessons(session: GrumbleStoneSession) -> list[Lesson]:
    syllabus = Syllabus(session, LEFT)
    read, play = syllabus.read, syllabus.play
    return [
        read(
            _("Giants are our own design. This one has 10{heart}. Knock them off before you crumble."), "giant/hearts"
        ),
        play(_("Roll. The giant's two dice are rolled with yours."), "roll", 1),
        read(_("Its lit lines are its threat: 6{attack}, which hit you when your turn ends."), "giant/mat"),
        play(_("Each way shows the hearts that you and the giant would have left. Play row 2, column 3."), "way/0", 2),
        read(
            _("Here is the blow: its {attack}, plus its {rage}, less your {shield}. That would be 5{heart}!"),
            "giant/blow",
        ),
        play(
            _("This is the giant's mat. Your 3{attack} can smash a tile of 3 cells. Click this one."),
            "giant/tile/spear/1",
            3,
            "giant/tile/spear/*",
            "smash/spear",
        ),
        play(_("The blow is down to 1, and the tile is your spoils. Drag it to the lit cells."), "spoils", 4),
        play(_("End your turn, and take the blow."), "end", 5),
        play(_("Your turn again. Roll."), "roll", 6),
        play(_("Row 3 and column 1 fire your new tile. Play them."), "way/0", 7),
        play(_("Now strike. The giant loses your 6{attack}, less its 1{shield}."), "strike", 8),
        read(
            _("It will earn its price this turn, and take the cheapest tile. That lands on the dashed cells."),
            "giant/next",
        ),
        read(_("A full row or column gives it a power, until you smash a tile of that line."), "giant/power"),
        play(_("End your turn, and watch the giant's."), "end", 9),
        read(_("Its rage has grown. Rage adds to every blow, so do not take too long."), "giant/rage"),
        read(_("With friends, you win or lose together. Carry a tile to an ally to give it."), ""),
        play(_("The giant is down to 5{heart}. Roll."), "roll", 10),
        play(_("This way leaves the giant with 0{heart}. Play it."), "way/0", 11),
        play(_("Strike, and topple it!"), "strike", 12),
    ]
