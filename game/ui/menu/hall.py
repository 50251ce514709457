"""The hall of fame: each player's record, and the way to every finished game."""

import time
from collections.abc import Iterator
from functools import partial

from game.language import _, listed, ngettext
from game.session.hall import Career, Hall
from game.ui.common.characters import Character, avatar
from game.ui.common.shell import Shell
from game.ui.common.top_bar import PAGE, draw_heading
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GOLD, MUTED, PEN, PLUM, WHITE, black, bold, display
from game.ui.kit.widgets.controls import Selection, button, pick
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.menu.saved_games import FinishedGames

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
        self._done, self._pager = 0.0, Pager()
        self._chosen: Selection[Career | None] = Selection(None)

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
        draw_heading(ui, shell, _("Hall of fame"))
        left, page = PAGE.across(REST, 556, gap=16)
        ranking, foot = left.down(REST, 68, gap=14)
        news, games = foot.across(REST, ui.prefs.by_text(246, 260), gap=14)
        panel(ui, ranking, radius=22, lip=7)
        panel(ui, page, radius=22, lip=7)
        if careers:
            chosen = self._chosen.value or careers[0]
            self._draw_list(ui, ranking.inset(14), chosen)
            self._draw_career(ui, page.inset(16), chosen)
        else:
            ui.art("props/trophy", page.centre, 240)
            ui.text(_("Finish a game, and your name goes up here."), ranking.inset(60), bold(24, MUTED), "centre")
        panel(ui, news, PLUM)
        ui.add(Node("grumbliest", news, _("Whoever lost most recently is grumbliest, and starts the next game.")))
        icon, words = news.inset(12, 3).top(58).across(48, REST, gap=8)
        ui.art("icons/grumble", icon.centre, 44)
        ui.text(self._news(), words, bold(19, CREAM))
        tip = _("See the score of any finished game, replay it or export it")
        node = Node("games", games, tip, lambda: shell.stage.push(FinishedGames(shell)))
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

    def _draw_list(self, ui: Frame, room: Box, chosen: Career) -> None:
        headings = self._figures(chosen)
        widths = (40, 44, REST, *[ui.prefs.by_text(97, 90)] * len(headings))
        head, *rows, _pager = room.down(ui.prefs.by_text(36, 54), *[REST] * _PAGE, 48, gap=5)
        columns = head.inset(2, 0).across(*widths, gap=6)[3:]
        style = alike(ui, headings, display(16, MUTED), columns[0])
        for heading, column in zip(headings, columns, strict=True):
            ui.text(heading, column, style, "centre")
        for number, career, row in self._pager.deal(ui, room, self._hall.careers, rows):
            name = printable(career.name)
            pick(ui, Node(f"career/{number}", row, name, partial(self._chosen.pick, career)), chosen=career is chosen)
            rank, face, words, *columns = row.inset(2).across(*widths, gap=6)
            ui.label(str(number + 1), rank.centre, display(20, MUTED))
            avatar(ui, self._face_of(career), face.centre, face.w)
            ui.text(name, words.right_end(words.w - 4), black(22))
            for figure, column in zip(self._figures(career).values(), columns, strict=True):
                ui.text(str(figure), column, display(23, PEN), "centre")

    def _figures(self, career: Career) -> dict[str, object]:
        """By heading."""
        bests = (game.best(self._hall.honours[name], career.name) for name, game in self._shell.games.items())
        return {_("Games"): career.games.total(), _("Wins"): career.wins.total()} | dict(filter(None, bests))

    def _face_of(self, career: Career) -> Character:
        faces = (game.face(self._hall.honours[name], career.name) for name, game in self._shell.games.items())
        return next(filter(None, faces))

    def _draw_career(self, ui: Frame, box: Box, career: Career) -> None:
        games, face = self._shell.games, self._face_of(career)
        banner, sections = box.down(128 if len(games) < 3 else 88, REST, gap=10)
        portrait, words, trophy = banner.inset(12, 3).across(banner.h + 8, REST, banner.h * 0.64, gap=8)
        slab(ui, banner, face.dark, 15, 3)
        glow(ui, portrait.centre, portrait.h / 3, face.light, 10)
        mood = "#cheer" * bool(career.wins.total())
        ui.standing_art(face.art + mood, portrait.centre, portrait.h, 0.02 * ui.breath())
        ui.text(printable(career.name), words, black(34, WHITE))
        if career.wins.total():
            ui.art("props/trophy", trophy.centre, trophy.w)
        share = (sections.h - 10 * (len(games) - 1)) / sum(game.honours_share for game in games.values())
        places = sections.down(*(round(share * game.honours_share) for game in games.values()), gap=10)
        for (name, game), section in zip(games.items(), places, strict=True):
            heading, room = section.down(36, REST, gap=4)
            title, score = heading.across(240, REST, gap=4)
            text = ngettext("won {wins} of {count} game", "won {wins} of {count} games", career.games[name])
            text = text if career.games[name] else _("not played yet")
            ui.text(game.blurb.title, title, display(23))
            ui.text(text.format(wins=career.wins[name], count=career.games[name]), score, bold(18, MUTED), "right")
            game.draw_honours(ui, room, self._hall.honours[name], career.name)
