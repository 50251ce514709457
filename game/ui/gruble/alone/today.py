"""Today's sheet: how it is scored, the streak, and the ways to start."""

from datetime import date
from functools import partial

from game.engine.gruble.components import SIZE
from game.engine.gruble.rarity import MOST_POINTS
from game.language import _
from game.session import days
from game.session.gruble.alone.diary import Diary
from game.storage.choices import Language
from game.storage.files import BadFile
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_pack
from game.storage.gruble_days import FirstSheet
from game.ui.common.shell import Shell
from game.ui.common.streak import streak_text, week_until
from game.ui.common.top_bar import PAGE, back_button, bar_places, rules_button
from game.ui.gruble.alone import parts
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.scene import Scene
from game.ui.kit.theme import CREAM, GOLD, GREEN, MUTED, PALE_GOLD, PARCHMENT, PEN, PLUM, body, bold, display
from game.ui.kit.widgets.controls import Option, button, options
from game.ui.kit.widgets.shapes import panel, slab
from game.ui.menu.saved_games import opened


class TodaysSheet(Scene):
    def __init__(self, shell: Shell, language: Language) -> None:
        self._shell = shell
        self._begin_the_day(language)

    def _begin_the_day(self, language: Language) -> None:
        self._day, self._diary = days.today(), Diary(self._shell.saves, language)
        parts.tell_of_diary(self._shell, self._diary)

    def draw(self, ui: Frame) -> None:
        ui.backdrop(dim=0.15)
        back_button(ui, _("Go back (Esc)"), partial(self._shell.set_up, "gruble"))
        rules_button(ui, self._shell, "gruble", "alone")
        side = ui.prefs.by_text(230, 250)
        day, heading, _spare = bar_places(ui)[1].across(side, REST, side, gap=10)
        ui.text(str(self._day), day, display(22, CREAM, 2), "centre")
        ui.text(_("Today's sheet"), heading.middle(h=60), display(36, GOLD, 3), "centre")
        left, right = PAGE.columns(2, 16)
        for box in (left, right):
            panel(ui, box, radius=22, lip=7)
        result = self._diary.first_try(self._day)
        if result and result.points:
            self._draw_result(ui, left.inset(16).top(left.h - 38), result)
        else:
            _draw_scoring(ui, left.inset(16).top(left.h - 38))
        self._draw_standing(ui, right.inset(16).top(right.h - 38))

    def _draw_result(self, ui: Frame, room: Box, result: FirstSheet) -> None:
        heading, middle, foot = room.down(60, REST, 66, gap=16)
        ui.text(parts.standing_text(result), heading, display(32), "centre")
        grid, ladder = middle.middle(h=330).across(330, REST, gap=16)
        for column, places in enumerate(grid.columns(SIZE, 6)):
            for row, place in enumerate(places.rows(SIZE, 6)):
                parts.draw_points(ui, (result.points or ())[column * SIZE + row], place, 30)
        parts.draw_ladder(ui, ladder, result)
        parts.copy_button(ui, self._shell, self._diary, self._day, foot)

    def _draw_standing(self, ui: Frame, room: Box) -> None:
        day, diary = self._day, self._diary
        streak, week, news, language, foot = room.down(60, 104, REST, 48, 66, gap=12)
        ui.add(Node("streak", streak, _("Days in a row on which the first try scored")))
        ui.text(streak_text(diary.streak(day)), streak, display(32), "centre")
        for earlier, place in week_until(day, week):
            self._draw_day(ui, earlier, place)
        first = diary.first_try(day)
        is_done = bool(first and first.points)
        slab(ui, news, PALE_GOLD if is_done else PARCHMENT)
        picture, words = news.inset(16, 6).across(ui.prefs.by_text(130, 84), REST, gap=16)
        ui.art("props/trophy" if is_done else "props/hourglass", picture.centre, picture.w)
        ui.text(self._news(first), words, bold(21))
        tip = _("Each language has its own sheet and its own streak.")
        choices = [
            Option(code, gruble_pack("classic", code)["name"], tip, partial(self._choose, code), code == diary.language)
            for code in GRUBLE_LANGUAGES
        ]
        options(ui, "language", language, choices, 19)
        practice, main = foot.columns(2, 10)
        tip = _("A fresh sheet, scored the same way. It counts for nothing.")
        node = Node("practise", practice, tip, partial(parts.start, self._shell, diary, None))
        button(ui, node, _("Practice sheet"), PARCHMENT, glyph="turn", size=21)
        if first is None:
            node, label = Node("begin", main, _("Begin the first try"), self._start), _("Start")
        elif is_done:
            gone = "" if day in diary.games else _("Its game has been deleted.")
            node = Node("look", main, _("Your words, and others that you could have written"), self._open, gone)
            label = _("See the sheet")
        else:
            gone = "" if day in diary.games else _("Its game has been deleted.")
            node, label = Node("carry-on", main, _("Carry on with this game"), self._open, gone), _("Continue")
        button(ui, node, label, GREEN, glyph="paper" if is_done else "play", size=21 if is_done else 27)

    def _news(self, first: FirstSheet | None) -> str:
        if first is None:
            return _("Everyone has the same sheet today, and five minutes for it. Only your first try counts.")
        if first.points:
            return _("Today's sheet is done. There is a new one tomorrow.")
        if self._day in self._diary.games:
            return _("Your first try is under way. It still counts.")
        return _("Your first try was given up. There is a new sheet tomorrow.")

    def _draw_day(self, ui: Frame, day: date, box: Box) -> None:
        first, is_today = self._diary.first_try(day), day == self._day
        is_done = bool(first and first.points)
        told = parts.standing_text(first) if first and is_done else _("unfinished") if first else _("not played")
        ui.add(Node(f"day/{day}", box, f"{day}: {told}"))
        slab(ui, box, PLUM if is_done else PARCHMENT, 12, 3 * is_today)
        number, figure = box.inset(4, 6).down(28, REST)
        ui.text(str(day.day), number, display(17, CREAM if is_done else MUTED), "centre")
        if first and is_done:
            ui.text(str(first.total), figure, display(30, GOLD), "centre")
        else:
            ui.glyph("pause" if first else "question" if is_today else "minus", figure.centre, MUTED, 26)

    def _choose(self, language: Language) -> None:
        self._shell.settings.gruble.language = language
        self._shell.save_settings()
        self._begin_the_day(language)

    def _start(self) -> None:
        if days.today() == self._day:
            parts.start(self._shell, self._diary, self._day)
        else:
            # The screen has stood open over midnight.
            self._begin_the_day(self._diary.language)

    def _open(self) -> None:
        session = opened(self._diary.games[self._day], self._shell.saves)
        if isinstance(session, BadFile):
            self._begin_the_day(self._diary.language)
        else:
            self._shell.open_game(session)


def _draw_scoring(ui: Frame, room: Box) -> None:
    heading, rows, note = room.down(60, REST, ui.prefs.by_text(76, 130), gap=10)
    ui.text(_("The rarer, the better"), heading, display(32), "centre")
    grades = (
        (_("Everyone's first thought"), _("cat")),
        (_("Well known"), _("cheetah")),
        (_("Most people know it"), _("capybara")),
        (_("Few think of it"), _("caracal")),
        (_("Rare"), _("capelin")),
    )
    for points, ((grade, example), row) in enumerate(zip(grades, rows.rows(MOST_POINTS, 8), strict=True), 1):
        slab(ui, row, PARCHMENT)
        stamp, words, word = row.inset(14, 4).across(48, REST, ui.prefs.by_text(150, 170), gap=14)
        parts.draw_points(ui, points, stamp.middle(h=48), 28)
        ui.text(grade, words, held_to(ui, bold(22), 28))
        ui.text(example, word, held_to(ui, body(24, PEN), 30), "right")
    text = _(
        "Our own way to play alone. The word lists are the judge, and the four computer levels write the same sheet."
    )
    ui.text(text, note, body(18, MUTED), "centre")
