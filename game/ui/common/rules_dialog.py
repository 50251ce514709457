"""The rules reference: a chapter for each part of a game, with a picture, and our rulings marked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import say, size_of
from game.ui.kit.theme import MINT, PLUM, TEAL, body, display, mix
from game.ui.kit.widgets.controls import Option, option, options, pager
from game.ui.kit.widgets.shapes import slab

_TEXT = body(21)
_GAP = 10
_TAG = 32


class Chapter(NamedTuple):
    id: str
    title: str
    picture: Callable[[Canvas, Box], object]
    rules: Sequence[str]
    rulings: Sequence[str] = ()


class RulesBook(NamedTuple):
    id: str
    title: str
    chapters: Sequence[Chapter]


class Paragraph(NamedTuple):
    text: str
    is_ruling: bool
    height: float


class RulesDialog(Dialog):
    _chapter: Chapter
    _page: int

    def __init__(self, stage: Stage, guides: Sequence[RulesBook], game: str, chapter: str) -> None:
        super().__init__(stage)
        self._guides = guides
        self._open(next((guide for guide in guides if guide.id == game), guides[0]), chapter)

    def draw(self, ui: Frame) -> None:
        guide = self._guide
        room = self.draw_panel(ui, _("The rules of {game}").format(game=guide.title), 1240, 690)
        games = [
            Option(other.id, other.title, _("Show this game"), partial(self._open, other), other is guide)
            for other in self._guides
        ]
        options(ui, "guide", Box(room.right - 400, room.y - 58, 350, 44), games, 18)
        for number, chapter in enumerate(guide.chapters):
            turn = partial(self._open, guide, chapter.id)
            choice = Option(chapter.id, chapter.title, _("Read this chapter"), turn, chapter is self._chapter)
            option(ui, "chapter", room.part(0, 62 * number, 210, 56), choice, 19)
        picture = room.part(226, 0, 260, room.h)
        slab(ui, picture, PLUM, 16, 3)
        self._chapter.picture(ui, picture)
        self._draw_text(ui, room.part(506, 0, room.w - 506, room.h))

    def _draw_text(self, ui: Frame, room: Box) -> None:
        pages = _pages(ui, self._chapter, room)
        if len(pages) > 1:
            pages = _pages(ui, self._chapter, room._replace(h=room.h - 50))
        self._page = pager(ui, "page", room, self._page, len(pages), partial(setattr, self, "_page"))
        y, tagged = room.y, False
        for text, is_ruling, height in pages[self._page]:
            if is_ruling and not tagged:
                tag = Box(room.x, y, room.w, _TAG - 4)
                ui.add(Node("ruling", tag, _("The published rules are silent here, so this is our decision.")))
                ui.glyph("scales", tag.at(14, 14), TEAL, 24)
                ui.text(_("Our rulings"), tag.part(34, 0, 300, tag.h), display(19, mix(TEAL, PLUM, 0.3)))
                y, tagged = y + _TAG, True
            if is_ruling:
                slab(ui, Box(room.x, y - 3, room.w, height + 6), MINT, 10)
            ui.text(text, Box(room.x + 12, y, room.w - 24, height), _TEXT, top=True)
            y += height + _GAP

    def _open(self, guide: RulesBook, chapter: str = "") -> None:
        self._guide, self._page = guide, 0
        self._chapter = next((other for other in guide.chapters if other.id == chapter), guide.chapters[0])


def _pages(ui: Frame, chapter: Chapter, room: Box) -> list[list[Paragraph]]:
    pages: list[list[Paragraph]] = [[]]
    for is_ruling, texts in ((False, chapter.rules), (True, chapter.rulings)):
        for text in map(say, texts):
            paragraph = Paragraph(text, is_ruling, size_of(text, ui.grown(_TEXT), room.w - 24)[1])
            if pages[-1] and sum(part.height + _GAP for part in [*pages[-1], paragraph]) + _TAG * is_ruling > room.h:
                pages.append([])
            pages[-1].append(paragraph)
    return pages
