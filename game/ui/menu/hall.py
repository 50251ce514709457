"""The hall of fame: each player's record, and the way to every finished game."""

import math
import time
from collections.abc import Iterator
from functools import partial

from game.language import _, listed, ngettext
from game.session.hall import Career, Hall
from game.ui.common.characters import Character, avatar
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GOLD, MUTED, PALE_GOLD, PARCHMENT, PEN, PLUM, WHITE, black, bold, display
from game.ui.kit.widgets.controls import button, pager
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.menu.saved_games import FinishedGames

_LIST = Box(24, 80, 660, 540)
_CAREER = Box(700, 80, 556, 622)
_GRUMBLIEST = Box(24, 634, 400, 68)
_PAGE = 7
_SLICE = 0.02
"""Seconds of reading in each frame."""


class HallOfFame(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def shown(self) -> None:
        """Afresh, since a game may have been deleted meanwhile."""
        self._hall = Hall(self._shell.saves)
        self._work: Iterator[float] | None = self._hall.work()
        self._done, self._page = 0.0, 0
        self._chosen: Career | None = None

    @property
    def is_reading(self) -> bool:
        return self._work is not None

    def update(self, seconds: float) -> None:
        until = time.monotonic() + _SLICE
        while self._work and time.monotonic() < until:
            if (done := next(self._work, None)) is None:
                self._work = None
            self._done = done or self._done

    def draw(self, ui: Frame) -> None:
        shell, careers = self._shell, self._hall.careers
        ui.backdrop(dim=0.15)
        back_button(ui, _("Back to the main menu (Esc)"), shell.show_menu)
        rules_button(ui, shell)
        ui.text(_("Hall of fame"), Box(330, 8, 620, 54), display(36, GOLD, 3), "centre")
        panel(ui, _LIST, radius=22, lip=7)
        panel(ui, _CAREER, radius=22, lip=7)
        if careers:
            chosen = self._chosen or careers[0]
            self._draw_list(ui, chosen)
            self._draw_career(ui, chosen)
        else:
            ui.art("props/trophy", _CAREER.centre, 240)
            ui.text(_("Finish a game, and your name goes up here."), _LIST.inset(60), bold(24, MUTED), "centre")
        panel(ui, _GRUMBLIEST, PLUM)
        ui.add(
            Node("grumbliest", _GRUMBLIEST, _("Whoever lost most recently is grumbliest, and starts the next game."))
        )
        ui.art("icons/grumble", _GRUMBLIEST.at(36, 31), 44)
        ui.text(self._news(), _GRUMBLIEST.part(68, 6, 320, 52), bold(19, CREAM))
        node = Node(
            "games",
            Box(438, 634, 246, 68),
            _("See the score of any finished game, replay it or export it"),
            lambda: shell.stage.push(FinishedGames(shell)),
        )
        button(ui, node, _("Finished games"), GOLD, glyph="chart", size=21, shadow=True)
        if self._work:
            ui.redraw_in(0)

    def _news(self) -> str:
        if self._work:
            return _("Reading the records… {share}").format(share=f"{self._done:.0%}")
        names = [printable(name) for name in self._hall.grumbliest]
        if len(names) > 3:
            return _("Grumbliest: {name} and {count} more").format(name=names[0], count=len(names) - 1)
        return _("Grumbliest: {names}").format(names=listed(names)) if names else _("Nobody is grumbliest yet.")

    def _draw_list(self, ui: Frame, chosen: Career) -> None:
        room, careers = _LIST.inset(14), self._hall.careers
        self._page = pager(
            ui, "page", room, self._page, math.ceil(len(careers) / _PAGE), partial(setattr, self, "_page")
        )
        headings = self._figures(chosen)
        columns = room.top(36).inset(2, 0).right_end(300).columns(len(headings), 4)
        for heading, column in zip(headings, columns, strict=True):
            ui.text(heading, column, display(16, MUTED), "centre")
        for number, career in list(enumerate(careers))[self._page * _PAGE :][:_PAGE]:
            row, name = room.part(0, 40 + number % _PAGE * 60, room.w, 55), printable(career.name)
            on = ui.add(Node(f"career/{number}", row, name, partial(setattr, self, "_chosen", career)))
            slab(ui, row, PALE_GOLD if career is chosen else WHITE if on else PARCHMENT, 13, 2.5 * (career is chosen))
            ui.label(str(number + 1), row.at(24, 27), display(20, MUTED))
            avatar(ui, self._face_of(career), row.at(70, 27), 44)
            ui.text(name, row.part(102, 3, 222, 49), black(22))
            for figure, column in zip(self._figures(career).values(), columns, strict=True):
                ui.text(str(figure), column._replace(y=row.y, h=row.h), display(23, PEN), "centre")

    def _figures(self, career: Career) -> dict[str, object]:
        """By heading."""
        bests = (game.best(self._hall.honours[name], career.name) for name, game in self._shell.games.items())
        return {_("Games"): career.games.total(), _("Wins"): career.wins.total()} | dict(filter(None, bests))

    def _face_of(self, career: Career) -> Character:
        faces = (game.face(self._hall.honours[name], career.name) for name, game in self._shell.games.items())
        return next(filter(None, faces))

    def _draw_career(self, ui: Frame, career: Career) -> None:
        games, face = self._shell.games, self._face_of(career)
        box, sections = _CAREER.inset(16).down(128, REST, gap=10)
        slab(ui, box, face.dark, 15, 3)
        glow(ui, box.at(80, 66), 42, face.light, 10)
        ui.standing_art(face.art + "#cheer" * bool(career.wins.total()), box.at(80, 66), 122, 0.02 * ui.breath())
        ui.text(printable(career.name), box.part(156, 12, 270, 104), black(34, WHITE))
        ui.art("props/trophy", box.at(box.w - 52, 64), 84)
        for (name, game), section in zip(games.items(), sections.rows(len(games), 10), strict=True):
            heading, room = section.down(36, REST, gap=4)
            title, score = heading.across(240, REST, gap=4)
            text = ngettext("won {wins} of {count} game", "won {wins} of {count} games", career.games[name])
            ui.text(game.blurb.title, title, display(23))
            ui.text(text.format(wins=career.wins[name], count=career.games[name]), score, bold(18, MUTED), "right")
            game.draw_honours(ui, room, self._hall.honours[name], career.name)
