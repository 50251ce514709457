"""Gruble, as the shared screens know it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.gruble.components import SIZE
from game.engine.gruble.scoring import Standing, match_winners, points_for
from game.engine.gruble.state import Phase
from game.language import _, listed
from game.storage.gruble import EXTRA_PACKS, GRUBLE_LANGUAGES, gruble_set
from game.ui.common.characters import Character
from game.ui.common.rules_dialog import RulesBook
from game.ui.common.shell import BOX_ART, Blurb, GameScreens, ShippedSet
from game.ui.gruble import colours
from game.ui.gruble.labels import mascot
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, PARCHMENT, PEN, RED, SMALLEST_TYPE, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab
from game.workshop.draft import Draft

if TYPE_CHECKING:
    from game.session.gruble.honours import GrubleHonours, TableKind
    from game.session.gruble.session import GrubleSession

_PAPER = Box(97, 51, 226, 120)
"""Where the box art has its sheet."""


class GrubleScreens(GameScreens):
    name = "gruble"
    emblem = "menu/gruble-die"
    honours_share = 4

    @property
    def blurb(self) -> Blurb:
        pitch = _("Five letters, five categories. Find the rarest words.")
        return Blurb(_("Gruble"), pitch, _("2–8 players"), _("Word game"))

    def rules(self) -> RulesBook:
        from game.ui.gruble.rules_book import rules_book

        return rules_book()

    def setup(self) -> Scene:
        from game.ui.gruble.setup import GrubleSetup

        return GrubleSetup(self.shell)

    def table(self, session: GrubleSession) -> Scene:
        from game.ui.gruble.alone.scene import AloneScene
        from game.ui.gruble.scene import GrubleScene

        return (AloneScene if session.notes.alone else GrubleScene)(self.shell, session)

    def replay(self, session: GrubleSession) -> Scene:
        from game.ui.gruble.replay import GrubleReplay

        return GrubleReplay(self.shell, session)

    def edit(self, path: Path, components: Mapping[str, Any]) -> Draft[Any]:
        from game.ui.gruble.workshop.tabs import edit_set

        return edit_set(self.shell, path, components)

    def standing(self, session: GrubleSession) -> str:
        state = session.state
        if session.notes.alone:
            return _alone_text(session)
        stage = _("writing") if state.phase is Phase.WRITE else _("building the sheet")
        if box := state.next_box:
            stage = _("box {number} of {count}").format(number=state.order(box) + 1, count=len(state.boxes))
        if series := state.options.match:
            return _("sheet {number} of {count}, {stage}").format(
                number=series.number, count=series.sheets, stage=stage
            )
        return stage

    def outcome(self, session: GrubleSession) -> str | None:
        if session.notes.alone:
            return _alone_text(session)
        if (series := session.state.options.match) and session.has_sequel:
            return _("{number} of {count} sheets played").format(number=series.number, count=series.sheets)
        if series and (winners := match_winners(session.state)):
            names = listed([printable(session.names[seat]) for seat in winners])
            return _("match won by {names}").format(names=names) if len(winners) < 3 else _("no single winner")
        return None

    @property
    def tutorial(self) -> str:
        return f"gruble-{self.shell.language}"

    def draw_box_art(self, ui: Frame, box: Box) -> None:
        super().draw_box_art(ui, box)
        scale = box.w / BOX_ART.w
        with ui.picture():
            _draw_sample_sheet(ui, box.part(*(length * scale for length in _PAPER)), scale)

    def draw_settings(self, ui: Frame, free_rows: Iterator[Box]) -> None:
        from game.ui.gruble.rulings import RulingsDialog

        stage, tip = self.shell.stage, _("See and forget what the table has ruled about words in Gruble")
        node = Node("rulings", next(free_rows), tip, lambda: stage.push(RulingsDialog(stage, self.shell.saves.home)))
        button(ui, node, _("Remembered rulings"), PARCHMENT, glyph="scales", size=19)

    def advice_on(self, path: Path) -> str:
        from game.storage.gruble_own_words import is_word_list

        text = _(
            "To add a word list, open a Gruble set in the workshop, pick its card under Word lists, and drop it there."
        )
        return text if is_word_list(path) else ""

    def shipped_sets(self) -> Sequence[ShippedSet]:
        packs = [f"{pack}-{self.shell.language}" for pack in EXTRA_PACKS]
        sets = {code: gruble_set(code) for code in (*GRUBLE_LANGUAGES, *packs)}
        return [ShippedSet(code, f"{self.blurb.title}, {cards['name']}", cards) for code, cards in sets.items()]

    def face(self, honours: GrubleHonours, player: str) -> Character:
        return mascot(honours.mascots.get(player, 0))

    def best(self, honours: GrubleHonours, player: str) -> tuple[str, str]:
        share = honours.best_share(player)
        return _("Best Gruble"), "–" if share is None else _("{percent}%").format(percent=round(100 * share))

    def draw_honours(self, ui: Frame, box: Box, honours: GrubleHonours, player: str) -> None:
        if scores := honours.best_scores[player]:
            bests, box = box.across(ui.prefs.by_text(196, 230), REST, gap=8)
            _draw_best_scores(ui, bests, scores)
        ui.add(Node("rarest", box, _("Words that nobody else at the table had, and that our lists call least common")))
        slab(ui, box, PARCHMENT)
        heading, words = box.inset(12, 8).down(32, REST, gap=2)
        ui.text(_("Rarest words"), heading, display(18))
        rows = min(3, max(1, int(words.h // 44)))
        for rare, place in zip(honours.rarest[player], words.grid(rows, 2, 6), strict=False):
            slab(ui, place, WHITE, 10)
            ui.text(printable(rare.word), place.inset(8, 3), bold(21, PEN), "centre")
        if not honours.rarest[player]:
            ui.text(_("There are none yet."), box, body(18, MUTED), "centre")


def _draw_best_scores(ui: Frame, box: Box, scores: Mapping[TableKind, int]) -> None:
    """One for each kind of table, from the one that was played at last."""
    players = {points_for(Standing.ALONE, count): text for count, text in ((2, "2–3"), (4, "4"), (5, "5–8"))}
    lines = [
        (_("{count} players").format(count=players[kind.alone]), f"{kind.size}×{kind.size}", kind, points)
        for kind, points in scores.items()
    ]
    tip = _("Tables and sheets of different sizes score differently, so the list shows the best share of the points.")
    every = (f"{table}, {size}: {points}/{kind.most}" for table, size, kind, points in lines)
    ui.add(Node("best-scores", box, "\n".join((tip, *every))))
    slab(ui, box, PARCHMENT)
    heading, rows = box.inset(12, 8).down(32, REST, gap=2)
    ui.text(_("Best scores"), heading, display(18))
    for (table, size, kind, points), row in zip(lines, rows.rows(min(3, max(1, int(rows.h // 44))), 6), strict=False):
        slab(ui, row, WHITE, 10)
        words, score = row.inset(8, 0).across(REST, 48)
        ui.text(table if kind.size == SIZE else f"{table}\n{size}", words, held_to(ui, bold(16, MUTED), 20))
        ui.label(str(points), score.centre, display(23, PEN))


def _alone_text(session: GrubleSession) -> str:
    return _("the sheet of {day}").format(day=session.notes.day) if session.notes.day else _("a practice sheet")


def _draw_sample_sheet(ui: Frame, paper: Box, scale: float) -> None:
    small, medium, large = (max(SMALLEST_TYPE, round(size * scale)) for size in (15, 17, 19))
    (_corner, *headings), *lines = (line.across(36 * scale, REST, REST) for line in paper.rows(4, 0))
    for heading, cell in zip((_("Animal"), _("Food")), headings, strict=True):
        ui.text(heading, cell, display(small, colours.DARK_TEAL), "centre")
    # The last word is still being written: it stops at the pencil.
    rows = ((_("B"), _("Badger"), _("Banana")), (_("M"), _("Moose"), _("Mango")), (_("S"), _("Sloth"), _("Sou")))
    for (letter, *words), (margin, *cells) in zip(rows, lines, strict=True):
        ui.label(letter, margin.centre, display(large, RED))
        for word, cell in zip(words, cells, strict=True):
            ui.text(word, cell.inset(8 * scale, 0), body(medium, PEN))
