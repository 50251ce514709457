"""The ways on from a fight with a giant."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.game_over import WayOn, draw_game_over, play_for_real, rematch
from game.ui.common.shell import Shell
from game.ui.grumblestone.climb.mountain import climb_giants, open_the_climb, open_the_summit, open_todays_giant
from game.ui.grumblestone.climb.parts import (
    tell_of_climb,
)
from game.ui.grumblestone.climb.today import copy_result
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


def draw_after_a_giant(
    ui: Frame, shell: Shell, session: GrumbleStoneSession, box: Box, picture: Callable[[Frame], object]
) -> None:
    """`picture` draws the score sheet with no buttons."""
    draw_game_over(ui, shell, session, box, picture, _ways_on(shell, session))


def _ways_on(shell: Shell, session: GrumbleStoneSession) -> list[WayOn]:
    to_the_map = partial(open_the_climb, shell)
    if session.script:
        return [play_for_real(to_the_map)]
    again, back = rematch(shell, session), WayOn("climb", _("Map"), "flag", _("To the map of the climb"), to_the_map)
    if not (session.notes.for_stars):
        return [back, again]
    climb, giants = session.climb, list(climb_giants())
    tell_of_climb(shell, climb)
    if day := session.notes.day:
        copy = partial(copy_result, shell, climb, day)
        return [
            WayOn(
                "today", _("Streak"), "clock", _("To today's giant, and your streak"), partial(open_todays_giant, shell)
            ),
            WayOn("copy", _("Copy the line"), "copy", _("Copy a line that tells the result"), copy),
        ]
    if not session.state.winners:
        return [back, again]
    if following := climb.next_giant(giants):
        return [again, WayOn("next", _("Next giant"), "next", back.tip, partial(to_the_map, following))]
    return [
        again,
        WayOn("summit", _("The summit"), "flag", _("The top of the mountain"), partial(open_the_summit, shell, climb)),
    ]
