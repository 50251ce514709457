"""Test balance: computer golems play the set, and three charts grow as they do."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.bots.grumblestone.figures import Figures, Share
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.grumblestone.events import Ending
from game.language import _
from game.storage.files import cause_of
from game.ui.common.characters import CHARACTERS
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, GOLD, GREEN, ICE, INK, MUTED, PARCHMENT, WHITE, body, bold, display
from game.ui.kit.widgets.controls import Option, button, options
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.set_editor import ROOM, Tab
from game.workshop.draft import Draft
from game.workshop.grumblestone.balance_test import GAMES, BalanceTest
from game.workshop.grumblestone.parts import GrumbleStoneParts

_CHARTS = ROOM.part(0, 72, ROOM.w, ROOM.h - 72)
_POLL = 0.25
_LONGEST = 30


class BalanceTab(Tab):
    id = "trial"

    def __init__(self, draft: Draft[GrumbleStoneParts], stage: Stage) -> None:
        self._draft, self._stage, self._players = draft, stage, FEWEST_PLAYERS
        self.trial: BalanceTest | None = None
        self._tried: object = None

    def title(self) -> str:
        return _("Test balance")

    def close(self) -> None:
        if self.trial:
            self.trial.stop()

    def draw(self, ui: Frame) -> None:
        trial, tip = self.trial, _("How many golems sit at the table")
        most = min(MOST_PLAYERS, max(FEWEST_PLAYERS, len(self._draft.parts.golems)))
        choices = [
            Option(
                str(n),
                _("{count} players").format(count=n),
                tip,
                partial(setattr, self, "_players", n),
                n == self._players,
            )
            for n in range(FEWEST_PLAYERS, most + 1)
        ]
        options(ui, "players", ROOM.part(0, 4, 400, 50), choices, 18)
        place = ROOM.part(416, 2, 230, 54)
        if trial and trial.is_running:
            trial.collect()
            ui.redraw_in(_POLL)
            button(
                ui, Node("cancel", place, _("Stop, and keep the games so far"), trial.stop), _("Cancel"), BLUSH, size=21
            )
        else:
            refusal = _("Mend its mistakes first.") if self._draft.mistakes else ""
            node = Node("test", place, _("The computer plays this set against itself."), self._start, refusal)
            button(ui, node, _("Test balance"), GREEN, glyph="scales", size=21)
        if trial:
            self._draw_progress(ui, trial, ROOM.part(664, 8, 544, 42))
        if trial and trial.figures.games:
            _draw_charts(ui, trial.figures, trial.players)
        else:
            text = _("Normal computer golems play {count} games with this set, taking every seat and golem in turn.")
            ui.text(text.format(count=GAMES), _CHARTS.inset(260, 60), body(22, MUTED), "centre")

    def _draw_progress(self, ui: Frame, trial: BalanceTest, bar: Box) -> None:
        slab(ui, bar, WHITE, 21)
        with ui.clipped(bar._replace(w=bar.w * trial.figures.games / trial.games)):
            slab(ui, bar, GOLD, 21)
        slab(ui, bar, "none", 21, 2.5)
        text = _("{done} of {count} games")
        if self._tried != self._draft.parts.as_set():
            text = _("{done} games, before your last change")
        ui.text(text.format(done=trial.figures.games, count=trial.games), bar.inset(14, 2), bold(18), "centre")

    def _start(self) -> None:
        self._tried = components = self._draft.parts.as_set()
        try:
            self.trial = BalanceTest(components, self._players)
        except OSError as error:
            self._stage.toast(_("The test could not be started ({cause}).").format(cause=cause_of(error)))


def _draw_charts(ui: Frame, figures: Figures, players: int) -> None:
    golems, seats, lengths = _CHARTS.columns(3, 12)
    shares = [
        (CHARACTERS[golem].name, figures.golem(golem), CHARACTERS[golem].light)
        for golem in sorted(figures.games_by_golem)
    ]
    _draw_wins(ui, "golems", golems, _("Wins by golem"), shares, 1 / players)
    shares = [
        (_("Seat {number}").format(number=n + 1), figures.share(figures.wins_by_seat[n]), ICE) for n in range(players)
    ]
    _draw_wins(ui, "seats", seats, _("Wins by seat"), shares, 1 / players)
    _draw_lengths(ui, lengths, figures)


def _frame(ui: Frame, name: str, box: Box, title: str, note: str) -> Box:
    ui.add(Node(f"chart/{name}", box, note))
    slab(ui, box, PARCHMENT, 16)
    ui.text(title, box.part(16, 8, box.w - 32, 36), display(21))
    ui.text(note, box.part(16, box.h - 62, box.w - 32, 56), body(15, MUTED))
    return box.part(16, 50, box.w - 32, box.h - 120)


def _draw_wins(
    ui: Frame, name: str, box: Box, title: str, shares: Sequence[tuple[str, Share, str]], even: float
) -> None:
    room = _frame(
        ui,
        name,
        box,
        title,
        _("The upright line is an even share. The thin line is how far luck alone could move a bar."),
    )
    for (label, share, colour), row in zip(shares, room.rows(max(5, len(shares)), 0), strict=False):
        bar, (low, high) = row.part(0, 30, row.w, 24), share.interval
        ui.text(label, row.part(0, 2, row.w - 80, 26), bold(17))
        ui.text(f"{share.rate:.0%}", row.part(row.w - 76, 2, 76, 26), display(18), "right")
        slab(ui, bar, WHITE, 6)
        slab(ui, bar._replace(w=max(4, round(bar.w * share.rate))), colour, 6, 2)
        slab(ui, Box(bar.x + bar.w * low, bar.cy - 1, max(1, round(bar.w * (high - low))), 2), INK, 0)
        slab(ui, Box(bar.x + bar.w * even - 1.5, bar.y - 3, 3, bar.h + 6), INK, 1)


def _draw_lengths(ui: Frame, box: Box, figures: Figures) -> None:
    note = _("The median is {rounds} rounds. A full mat wins {share} of the games.")
    full = f"{figures.share(figures.endings[Ending.FULL_MAT]).rate:.0%}"
    room = _frame(
        ui, "lengths", box, _("Game length in rounds"), note.format(rounds=round(figures.median_rounds), share=full)
    )
    counts = Counter(min(rounds, _LONGEST) for rounds in figures.rounds)
    for rounds, column in enumerate(room._replace(h=room.h - 26).columns(_LONGEST, 1.5), 1):
        if height := round(column.h * counts[rounds] / max(counts.values())):
            slab(ui, Box(column.x, column.bottom - height, column.w, height), GOLD, 2, 1.5)
        if rounds % 5 == 0:
            ui.label(f"{rounds}+" if rounds == _LONGEST else str(rounds), (column.cx, column.bottom + 15), bold(15))
    slab(ui, Box(room.x, room.bottom - 26, room.w, 2), INK, 0)
