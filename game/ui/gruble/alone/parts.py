"""What the screens for one player share: points, the ladder of levels, and the grid to copy."""

from datetime import date

from game.engine.gruble.components import SIZE
from game.engine.protocol import LEVELS
from game.language import _, ngettext
from game.session.gruble.alone.diary import Diary
from game.session.gruble.regulars import pictures
from game.storage.gruble import gruble_pack
from game.storage.gruble_days import FirstSheet
from game.ui.common.error_text import tell_of_bad_file
from game.ui.common.levels import level_name
from game.ui.common.shell import Shell
from game.ui.common.streak import streak_text
from game.ui.kit import clipboard
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GOLD, GREEN, LEAF, LILAC, PALE_GOLD, PARCHMENT, SAND, SKY, WHITE, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab

_FILLS = (SAND, WHITE, LEAF, SKY, LILAC, GOLD)
_SQUARES = "⬛⬜🟩🟦🟪🟨"
"""By points, like the fills."""


def start(shell: Shell, diary: Diary, day: date | None) -> None:
    """For the first person of the set-up's table."""
    chairs = shell.settings.gruble.chairs
    people = ((chair, picture) for chair, picture in zip(chairs, pictures(chairs), strict=True) if not chair.bot)
    name, mascot = next(((printable(chair.name).strip(), picture) for chair, picture in people), ("", 0))
    names = [name or _("Player {number}").format(number=1), *map(level_name, LEVELS)]
    shell.open_game(diary.seat(day, names, mascot))


def tell_of_diary(shell: Shell, diary: Diary) -> None:
    if diary.trouble:
        text = _("The file with your streak could not be used, so it is worked out from your games. {trouble}")
        tell_of_bad_file(shell.stage, diary.trouble, text)
        diary.trouble = None


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def standing_text(result: FirstSheet) -> str:
    beaten = [level for level in LEVELS if result.total > result.levels.get(level, result.total)]
    if not beaten:
        return points_text(result.total)
    return _("{points}, ahead of {level}").format(points=points_text(result.total), level=level_name(beaten[-1]))


def grid_text(diary: Diary, day: date) -> str:
    """It names no letter, card or word."""
    result = diary.first_try(day) or FirstSheet()
    rows = ("".join(_SQUARES[points] for points in (result.points or ())[row::SIZE]) for row in range(SIZE))
    title = f"{_('Gruble')} {day} ({gruble_pack('classic', diary.language)['name']})"
    return "\n".join((title, standing_text(result), *rows, streak_text(diary.streak(day))))


def copy_button(ui: Frame, shell: Shell, diary: Diary, day: date, box: Box) -> None:
    def copy() -> None:
        copied = clipboard.copy(grid_text(diary, day))
        shell.stage.toast(_("The grid is copied.") if copied else _("The clipboard would not take the grid."))

    node = Node("copy", box, _("Copy your points as coloured squares. They give no word away."), copy)
    button(ui, node, _("Copy the grid"), GREEN, glyph="copy", size=21)


def draw_points(ui: Canvas, points: int, box: Box, size: float) -> None:
    slab(ui, box, _FILLS[points], box.h * 0.28, 2)
    with ui.picture():
        ui.label(str(points), box.centre, display(size))


def draw_ladder(ui: Frame, box: Box, result: FirstSheet) -> None:
    """The player among the levels. A tie goes to the player."""
    rivals = [(result.levels[level], False, level_name(level)) for level in LEVELS if level in result.levels]
    rungs = sorted([(result.total, True, _("You")), *rivals], reverse=True)
    ui.add(Node("ladder", box, _("What each computer level scored on the same sheet")))
    style = held_to(ui, display(21), 26)
    for (points, is_own, name), row in zip(rungs, box.rows(len(LEVELS) + 1, 5), strict=False):
        slab(ui, row, PALE_GOLD if is_own else PARCHMENT, 12, 3 * is_own)
        sign, words, figure = row.inset(10, 2).across(26, REST, 58, gap=8)
        ui.glyph("person" if is_own else "robot", sign.centre, size=24)
        ui.text(name, words, style)
        ui.text(str(points), figure, style, "right")
