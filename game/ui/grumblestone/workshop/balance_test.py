"""Test balance: computer golems play the set, and three charts grow as they do."""

from collections import Counter
from collections.abc import Sequence

from game.bots.grumblestone.figures import Figures, Share
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.grumblestone.events import Ending
from game.language import _
from game.storage.files import cause_of
from game.ui.common.characters import CHARACTERS
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, GOLD, GREEN, ICE, INK, MUTED, PARCHMENT, WHITE, body, bold, display
from game.ui.kit.widgets.controls import Selection, button, options
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.set_editor import Tab
from game.workshop.draft import Draft
from game.workshop.grumblestone.balance_test import GAMES, BalanceTest
from game.workshop.grumblestone.parts import GrumbleStoneParts

_POLL = 0.25
_LONGEST = 30


class BalanceTab(Tab):
    id = "trial"

    def __init__(self, draft: Draft[GrumbleStoneParts], stage: Stage) -> None:
        self._draft, self._stage, self._players = draft, stage, Selection(FEWEST_PLAYERS)
        self.trial: BalanceTest | None = None
        self._tried: object = None

    def title(self) -> str:
        return _("Test balance")

    def close(self) -> None:
        if self.trial:
            self.trial.stop()

    def draw(self, ui: Frame, room: Box) -> None:
        trial, tip = self.trial, _("How many golems sit at the table")
        most = min(MOST_PLAYERS, max(FEWEST_PLAYERS, len(self._draft.parts.golems)))
        head, charts = room.down(54, REST, gap=16)
        players, place, progress = head.across(ui.prefs.by_text(400, 430), ui.prefs.by_text(230, 270), REST, gap=16)
        counts = range(FEWEST_PLAYERS, most + 1)
        choices = [self._players.option(str(n), _("{count} players").format(count=n), tip, n) for n in counts]
        options(ui, "players", players.inset(0, 2), choices, 18)
        if trial and trial.is_running:
            trial.collect()
            ui.redraw_in(_POLL)
            node = Node("cancel", place, _("Stop, and keep the games so far"), trial.stop)
            button(ui, node, _("Cancel"), BLUSH, size=21)
        else:
            refusal = _("Mend its mistakes first.") if self._draft.mistakes else ""
            node = Node("test", place, _("The computer plays this set against itself."), self._start, refusal)
            button(ui, node, _("Test balance"), GREEN, glyph="scales", size=21)
        if trial:
            self._draw_progress(ui, trial, progress.middle(h=42))
        if trial and trial.figures.games:
            _draw_charts(ui, charts, trial.figures, trial.players)
        else:
            text = _("Normal computer golems play {count} games with this set, taking every seat and golem in turn.")
            ui.text(text.format(count=GAMES), charts.inset(260, 60), body(22, MUTED), "centre")

    def _draw_progress(self, ui: Frame, trial: BalanceTest, bar: Box) -> None:
        slab(ui, bar, WHITE, 21)
        with ui.clipped(bar.left_end(bar.w * trial.figures.games / trial.games)):
            slab(ui, bar, GOLD, 21)
        slab(ui, bar, "none", 21, 2.5)
        text = _("{done} of {count} games")
        if self._tried != self._draft.parts.as_set():
            text = _("{done} games, before your last change")
        ui.text(text.format(done=trial.figures.games, count=trial.games), bar.inset(14, 2), bold(18), "centre")

    def _start(self) -> None:
        self._tried = components = self._draft.parts.as_set()
        try:
            self.trial = BalanceTest(components, self._players.value)
        except OSError as error:
            self._stage.toast(_("The test could not be started ({cause}).").format(cause=cause_of(error)))


def _draw_charts(ui: Frame, room: Box, figures: Figures, players: int) -> None:
    golems, seats, lengths = room.columns(3, 12)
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
    heading, chart, words = box.inset(16, 8).down(36, REST, ui.prefs.by_text(54, 96), gap=6)
    ui.text(title, heading, display(21))
    ui.text(note, words, body(15, MUTED))
    return chart


def _draw_wins(
    ui: Frame, name: str, box: Box, title: str, shares: Sequence[tuple[str, Share, str]], even: float
) -> None:
    note = _("The upright line is an even share. The thin line is how far luck alone could move a bar.")
    rows = _frame(ui, name, box, title, note).rows(max(5, len(shares)), 0)
    for (label, share, colour), row in zip(shares, rows, strict=False):
        words, bar = row.down(ui.prefs.by_text(28, 30), ui.prefs.by_text(24, 22), gap=2)
        (who, rate), (low, high) = words.across(REST, 76), share.interval
        ui.text(label, who, bold(17))
        ui.text(f"{share.rate:.0%}", rate, display(18), "right")
        slab(ui, bar, WHITE, 6)
        slab(ui, bar.left_end(max(4, round(bar.w * share.rate))), colour, 6, 2)
        slab(ui, bar.left_end(bar.w * high).right_end(max(1, round(bar.w * (high - low)))).middle(h=2), INK, 0)
        slab(ui, Box.around((bar.x + bar.w * even, bar.cy), 3, bar.h + 6), INK, 1)


def _draw_lengths(ui: Frame, box: Box, figures: Figures) -> None:
    note = _("The median is {rounds} rounds. A full mat wins {share} of the games.")
    full = f"{figures.share(figures.endings[Ending.FULL_MAT]).rate:.0%}"
    note = note.format(rounds=round(figures.median_rounds), share=full)
    chart, axis, scale = _frame(ui, "lengths", box, _("Game length in rounds"), note).down(REST, 2, 26)
    counts = Counter(min(rounds, _LONGEST) for rounds in figures.rounds)
    for rounds, column in enumerate(chart.columns(_LONGEST, 1.5), 1):
        if height := round(column.h * counts[rounds] / max(counts.values())):
            slab(ui, column.foot(height), GOLD, 2, 1.5)
        if rounds % 5 == 0:
            ui.label(f"{rounds}+" if rounds == _LONGEST else str(rounds), (column.cx, scale.cy), bold(15))
    slab(ui, axis, INK, 0)
