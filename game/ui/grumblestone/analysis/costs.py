"""The hall's chart of what a person's choices have cost, game by game."""

from collections.abc import Sequence
from statistics import fmean

from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.costs import CostHistory, PlayedSeat
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.accounts import cost_text, cost_tip
from game.ui.grumblestone.analysis.notebook import tell_of_notebook
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, PEN, SEAM, WHITE, black, body, bold, display, mix
from game.ui.kit.widgets.shapes import slab

_LATELY = 5
_LEAST_SCALE = 5


class CostsDialog(Dialog):
    def __init__(self, shell: Shell, player: str, games: Sequence[PlayedSeat]) -> None:
        super().__init__(shell.stage)
        self._shell, self._player = shell, printable(player)
        self.history = CostHistory(shell.saves.home, games)

    def update(self, seconds: float) -> None:
        if self.history.advance(self._shell.worker):
            self.stage.redraw()
        tell_of_notebook(self.stage, self.history.notebook)

    def hidden(self) -> None:
        self._shell.worker.stop()

    def draw(self, ui: Frame) -> None:
        history, by_text = self.history, ui.prefs.by_text
        room = self.draw_panel(ui, _("Cost per turn"), by_text(1100, 1240), by_text(560, 620))
        ui.text(self._player, self.head.right_end(self.head.w / 2), black(24, MUTED), "right")
        note, chart, foot = room.moved(0, -4).down(by_text(28, 64), REST, by_text(32, 40), gap=8)
        ui.text(cost_tip() + " " + _("The latest game is on the right."), note, body(17, MUTED))
        slab(ui, chart, WHITE, 12, 1.5, SEAM)
        games = history.games
        top = max([_LEAST_SCALE, *filter(None, map(history.cost, games))])
        places = chart.inset(10, 8).middle(min(chart.w - 20, 110 * len(games))).columns(len(games), 4)
        for number, (game, place) in enumerate(zip(games, places, strict=True)):
            self._draw_game(ui, number, game, place, top)
        if not history.is_done:
            ui.redraw_in(POLL)
        ui.text(self._summary(), foot, bold(19), "centre")

    def _draw_game(self, ui: Frame, number: int, game: PlayedSeat, box: Box, top: float) -> None:
        state, cost = game.match.state, self.history.cost(game)
        golem, won = CHARACTERS[state.players[game.seat].golem], game.seat in state.winners
        tip = _("Won with {golem}.") if won else _("Lost with {golem}.")
        company = _("There were {count} players.").format(count=len(state.players))
        tip += " " + (_("It was against a giant.") if state.giant else company)
        ui.add(Node(f"cost/{number}", box, tip.format(golem=golem.name)))
        column, face = box.down(REST, 44, gap=4)
        bar = column.foot(4 + (column.h - 36) * (cost or 0) / top).middle(min(column.w - 8, 56))
        if cost is not None:
            slab(ui, bar, mix(golem.light, golem.dark, 0.4), min(6, bar.h / 2), 2)
        figure = cost_text(cost) if self.history.knows(game) else "…"
        ui.label(figure, (bar.cx, bar.y - 15), display(16, PEN))
        avatar(ui, golem, face.centre, 42, "cheer" if won else "ouch")

    def _summary(self) -> str:
        history = self.history
        if not history.is_done:
            return _("Going through the games…")
        costs = [cost for game in history.games if (cost := history.cost(game)) is not None]
        if len(costs) <= _LATELY:
            return _("On average: {cost}").format(cost=cost_text(fmean(costs) if costs else None))
        lately, before = cost_text(fmean(costs[-_LATELY:])), cost_text(fmean(costs[:-_LATELY]))
        return _("The last {count} games: {cost}. Before those: {before}.").format(
            count=_LATELY, cost=lately, before=before
        )
