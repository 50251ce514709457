"""Test balance: computer golems play the set, and three charts for each level grow as they do."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.grumblestone.figures import Figures, Share
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.grumblestone.events import Ending
from game.language import _, ngettext
from game.storage.files import cause_of
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.common.error_text import in_words
from game.ui.common.levels import level_name
from game.ui.grumblestone.workshop.giants import character_of
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, GOLD, GREEN, ICE, INK, MUTED, PARCHMENT, SALMON, WHITE, body, bold, display
from game.ui.kit.widgets.controls import Selection, button, options, stepper
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.grumblestone.balance_test import FAMILY_LEVELS, GAMES, BalanceTest
from game.workshop.grumblestone.parts import GrumbleStoneParts

_POLL = 0.25
_LONGEST = 30
_FEWEST_ROWS = 5


class _Bar(NamedTuple):
    label: str
    shares: Sequence[Share]
    """For each level."""
    colour: str
    golem: str = ""


class BalanceTab(Tab):
    id = "trial"

    def __init__(self, draft: Draft[GrumbleStoneParts], stage: Stage) -> None:
        self._draft, self._stage, self._players = draft, stage, Selection(FEWEST_PLAYERS)
        self.trial: BalanceTest | None = None
        self._tried: object = None
        self._giant: str | None = None

    def title(self) -> str:
        return _("Test balance")

    def close(self) -> None:
        if self.trial:
            self.trial.stop()

    def draw(self, ui: Frame, room: Box) -> None:
        trial = self.trial
        head, progress, charts = room.down(50, 32, REST, gap=8)
        foe, players, place = head.across(ui.prefs.by_text(330, 360), REST, ui.prefs.by_text(230, 270), gap=16)
        self._draw_table(ui, foe.inset(0, 2), players.inset(0, 2))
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
            self._draw_progress(ui, trial, progress)
        if trial and all(figures.games for figures in trial.figures.values()):
            _draw_charts(ui, charts, trial)
        else:
            text = _(
                "Easy computer golems play {count} games with this set, and so do normal ones, "
                "taking every seat and golem in turn."
            )
            ui.text(text.format(count=GAMES), charts.inset(260, 60), body(22, MUTED), "centre")

    def _draw_table(self, ui: Frame, foe: Box, players: Box) -> None:
        """Whom the golems fight, and how many they are. Either may have gone from the set since it was chosen."""
        parts, against = self._draft.parts, _("Against {giant}")
        foes = {None: _("Against each other")} | {
            g.id: against.format(giant=character_of(g).name) for g in parts.giants
        }
        self._giant = self._giant if self._giant in foes else None

        def step(by: int) -> None:
            self._giant = list(foes)[(list(foes).index(self._giant) + by) % len(foes)]

        none = "" if parts.giants else _("This set has no giants.")
        node = Node("foe", foe, _("Whom the golems fight. Giants are our own expansion."), refusal=none)
        stepper(ui, node, foes[self._giant], step, glyphs=("back", "next"))
        most, tip = min(MOST_PLAYERS, max(FEWEST_PLAYERS, len(parts.golems))), _("How many golems sit at the table")
        counts = range(FEWEST_PLAYERS if self._giant is None else 1, most + 1)
        self._players.pick(self._players.value if self._players.value in counts else FEWEST_PLAYERS)
        labels = {n: ngettext("{count} player", "{count} players", n).format(count=n) for n in counts}
        options(ui, "players", players, [self._players.option(str(n), labels[n], tip, n) for n in counts], 18)

    def _draw_progress(self, ui: Frame, trial: BalanceTest, bar: Box) -> None:
        slab(ui, bar, WHITE, 16)
        with ui.clipped(bar.left_end(bar.w * trial.played / trial.games)):
            slab(ui, bar, GOLD, 16)
        slab(ui, bar, "none", 16, 2.5)
        text = _("{done} of {count} games")
        if self._tried != self._draft.parts.as_set():
            text = _("{done} games, before your last change")
        ui.text(text.format(done=trial.played, count=trial.games), bar.inset(14, 1), bold(18), "centre")

    def _start(self) -> None:
        self._tried = components = self._draft.parts.as_set()
        try:
            self.trial = BalanceTest(components, self._players.value, self._giant)
        except OSError as error:
            self._stage.toast(_("The test could not be started ({cause}).").format(cause=in_words(cause_of(error))))


def _draw_charts(ui: Frame, room: Box, trial: BalanceTest) -> None:
    (left, middle, right), levels = room.columns(3, 12), list(trial.figures.values())

    def endings(ending: Ending) -> list[Share]:
        return [figures.share(figures.endings[ending]) for figures in levels]

    golems = [CHARACTERS[golem] for golem in sorted(levels[0].games_by_golem)]
    by_golem = [_Bar(golem.name, [f.golem(golem.id) for f in levels], golem.light, golem.id) for golem in golems]
    if trial.giant is None:
        note = _("The upright line is an even share. The thin line is how far luck alone could move a bar.")
        evens, seat = [1 / trial.players] * len(levels), _("Seat {number}")
        wins = ([f.share(f.wins_by_seat[n]) for f in levels] for n in range(trial.players))
        bars = [_Bar(seat.format(number=n), shares, ICE) for n, shares in enumerate(wins, 1)]
        _draw_wins(ui, _frame(ui, "seats", middle, _("Wins by seat"), note), bars, evens)
        length = _("The median is {rounds} rounds. A full mat wins {share} of the games.")
    else:
        note = _("The upright line is all golems together. The thin line is how far luck alone could move a bar.")
        won, lost = endings(Ending.TOPPLED), endings(Ending.CRUMBLED)
        evens = [share.rate for share in won]
        bars = [_Bar(_("The golems win"), won, GREEN), _Bar(_("The giant wins"), lost, SALMON)]
        _draw_wins(ui, _frame(ui, "endings", middle, _("Who wins"), _("The golems win or lose together.")), bars, ())
        length = _("The median is {rounds} rounds.")
    _draw_wins(ui, _frame(ui, "golems", left, _("Wins by golem"), note), by_golem, evens)
    ui.add(Node("chart/lengths", right, _("Game length in rounds")))
    slab(ui, right, PARCHMENT, 16)
    heading, *places = right.inset(16, 8).down(36, *[REST] * len(levels), gap=6)
    ui.text(_("Game length in rounds"), heading, display(21))
    for (level, figures), full, place in zip(trial.figures.items(), endings(Ending.FULL_MAT), places, strict=True):
        note = length.format(rounds=round(figures.median_rounds), share=f"{full.rate:.0%}")
        _draw_lengths(ui, place, figures, f"{level_name(level)}: {note}")


def _frame(ui: Frame, name: str, box: Box, title: str, note: str) -> Box:
    ui.add(Node(f"chart/{name}", box, note))
    slab(ui, box, PARCHMENT, 16)
    heading, chart, words = box.inset(16, 8).down(36, REST, ui.prefs.by_text(40, 68), gap=6)
    ui.text(title, heading, display(21))
    ui.text(note, words, body(15, MUTED))
    return chart


def _draw_wins(ui: Frame, chart: Box, bars: Sequence[_Bar], evens: Sequence[float]) -> None:
    """A column for each level. `evens` are where their upright lines stand, if they have any."""
    head, room = chart.down(26, REST)
    label_width = 40 if bars[0].golem else ui.prefs.by_text(96, 112)
    for level, place in zip(
        FAMILY_LEVELS, head.right_end(head.w - label_width).columns(len(FAMILY_LEVELS), 10), strict=True
    ):
        ui.text(level_name(level), place, display(16), "centre")
    for (label, shares, colour, golem), row in zip(bars, room.rows(max(_FEWEST_ROWS, len(bars)), 0), strict=False):
        who, tracks = row.across(label_width, REST)
        if golem:
            ui.add(Node(f"bar/{golem}", row, label))
            avatar(ui, CHARACTERS[golem], who.left_end(36).centre, min(36, row.h - 3))
        else:
            ui.text(label, who.left_end(who.w - 4), bold(16))
        for number, (share, place) in enumerate(zip(shares, tracks.columns(len(shares), 10), strict=True)):
            track, rate = place.across(REST, ui.prefs.by_text(48, 56))
            ui.text(f"{share.rate:.0%}", rate, display(17), "right")
            _draw_bar(ui, track.middle(h=22), share, colour, evens[number] if evens else None)


def _draw_bar(ui: Frame, bar: Box, share: Share, colour: str, even: float | None) -> None:
    low, high = share.interval
    slab(ui, bar, WHITE, 6)
    slab(ui, bar.left_end(max(4, round(bar.w * share.rate))), colour, 6, 2)
    slab(ui, bar.left_end(bar.w * high).right_end(max(1, round(bar.w * (high - low)))).middle(h=2), INK, 0)
    if even is not None:
        slab(ui, Box.around((bar.x + bar.w * even, bar.cy), 3, bar.h + 6), INK, 1)


def _draw_lengths(ui: Frame, box: Box, figures: Figures, note: str) -> None:
    chart, axis, scale, words = box.down(REST, 2, 26, ui.prefs.by_text(40, 68))
    ui.text(note, words, body(15, MUTED), top=True)
    counts = Counter(min(rounds, _LONGEST) for rounds in figures.rounds)
    for rounds, column in enumerate(chart.columns(_LONGEST, 1.5), 1):
        if height := round(column.h * counts[rounds] / max(counts.values())):
            slab(ui, column.foot(height), GOLD, 2, 1.5)
        if rounds % 5 == 0:
            ui.label(f"{rounds}+" if rounds == _LONGEST else str(rounds), (column.cx, scale.cy), bold(15))
    slab(ui, axis, INK, 0)
