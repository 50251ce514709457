"""The rules reference: a chapter for each part of a game, with a picture, and our rulings marked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import say, size_of
from game.ui.kit.theme import MINT, PLUM, TEAL, body, display, mix
from game.ui.kit.widgets.controls import Option, option, options
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab

_TEXT = body(21)
_GAP = 10
_TAG = 34


class Chapter(NamedTuple):
    id: str
    title: str
    picture: Callable[[Canvas, Box], object]
    rules: Sequence[str]
    rulings: Sequence[str] = ()
    is_ours: bool = False
    """It tells of an expansion of our own. These come last."""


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

    def __init__(self, stage: Stage, guides: Sequence[RulesBook], game: str, chapter: str) -> None:
        super().__init__(stage)
        self._guides = guides
        self._open(next((guide for guide in guides if guide.id == game), guides[0]), chapter)

    def draw(self, ui: Frame) -> None:
        guide = self._guide
        room = self.draw_panel(ui, "", 1240, 690)
        title, tabs = self.head.across(REST, ui.prefs.by_text(175, 220) * len(self._guides), gap=10)
        ui.text(_("The rules of {game}").format(game=guide.title), title, display(30))
        games = [
            Option(other.id, other.title, _("Show this game"), partial(self._open, other), other is guide)
            for other in self._guides
        ]
        options(ui, "guide", tabs.middle(h=44), games, 18)
        contents, picture, text = room.across(ui.prefs.by_text(210, 250), 260, REST, gap=18)
        self._draw_contents(ui, contents)
        slab(ui, picture, PLUM, 16, 3)
        if self._chapter.is_ours:
            picture, tag = picture.down(REST, ui.prefs.by_text(62, 88))
            ui.add(Node("ours", tag, _("The published rules announce this, but give no rules for it.")))
            slab(ui, tag.inset(10), MINT, 14, 2.5)
            ui.text(_("Our own expansion"), tag.inset(16, 12), display(19), "centre")
        self._chapter.picture(ui, picture)
        self._draw_text(ui, text)

    def _draw_contents(self, ui: Frame, box: Box) -> None:
        guide, published = self._guide, sum(not chapter.is_ours for chapter in self._guide.chapters)
        has_ours = published < len(guide.chapters)
        places = box.rows(max(9, len(guide.chapters) + has_ours), 4 if has_ours else 6)
        if has_ours:
            ui.text(_("Our own:"), places.pop(published).inset(6, 0), display(17, mix(TEAL, PLUM, 0.3)), "centre")
        size = alike(ui, (chapter.title for chapter in guide.chapters), display(19), places[0].inset(6, 4)).size
        for chapter, place in zip(guide.chapters, places, strict=False):
            turn = partial(self._open, guide, chapter.id)
            choice = Option(chapter.id, chapter.title, _("Read this chapter"), turn, chapter is self._chapter)
            option(ui, "chapter", place, choice, size)

    def _draw_text(self, ui: Frame, room: Box) -> None:
        pages = _pages(ui, self._chapter, room)
        if len(pages) > 1:
            pages = _pages(ui, self._chapter, room.top(room.h - 50))
        tagged = False
        for text, is_ruling, height in pages[self._pager.turn(ui, room, len(pages))]:
            if is_ruling and not tagged:
                (tag, room), tagged = room.down(_TAG - 4, REST, gap=4), True
                sign, words = tag.across(28, REST, gap=6)
                ui.add(Node("ruling", tag, _("The published rules are silent here, so this is our decision.")))
                ui.glyph("scales", sign.centre, TEAL, 24)
                ui.text(_("Our rulings"), words, display(19, mix(TEAL, PLUM, 0.3)))
            place, room = room.down(height, REST, gap=_GAP)
            if is_ruling:
                slab(ui, place.inset(0, -3), MINT, 10)
            ui.text(text, place.inset(12, 0), _TEXT, top=True)

    def _open(self, guide: RulesBook, chapter: str = "") -> None:
        self._guide, self._pager = guide, Pager()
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
