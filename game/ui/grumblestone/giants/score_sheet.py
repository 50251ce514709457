"""The end of a fight with a giant: who fell, the stars, and what each golem did."""

from game.engine.grumblestone.giant_turn import giant_of
from game.engine.grumblestone.moves import Concede
from game.engine.grumblestone.tally import stars
from game.language import _
from game.storage.grumblestone_progress import MOST_STARS
from game.ui.common.celebration import sparks
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone import colours
from game.ui.grumblestone.climb.parts import star_measure
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.grumblestone.score_sheet import KING, ScoreSheet
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, FAINT_LILAC, GOLD, WHITE, black, bold, display
from game.ui.kit.timeline import between, overshoot
from game.ui.kit.widgets.shapes import glow, panel

_AWARDING = 2.5


class GiantScoreSheet(ScoreSheet):
    def _draw_king(self, ui: Frame) -> None:
        state, giant = self._state, giant_of(self._state)
        character = giant_character(giant.id, giant.card)
        heading, stage, plate = KING.down(88, REST, ui.prefs.by_text(140, 180))
        title = _("The giant is toppled!") if state.winners else _("The giant stands")
        ui.text(title, heading.middle(h=56), display(38, GOLD, 3.5), "centre")
        if state.winners:
            self._draw_victors(ui, stage, character.art)
            how = _("Toppled in round {number}.")
        else:
            ui.art(f"{character.art}#cheer", stage.foot(340).centre, 384)
            conceded = isinstance(self._session.match.steps[-1].move, Concede)
            how = _("{name} conceded in round {number}.") if conceded else _("{name} crumbled in round {number}.")
            how += " " + _("The giant had {count}{heart} left.")
        who, why, ours = plate.inset(20, 10).down(50, REST, ui.prefs.by_text(22, 30))
        panel(ui, plate, character.dark, 22, 7)
        ui.text(character.name, who, black(36, WHITE), "centre")
        ui.text(
            say(how, name=self._names[state.turn], number=state.round, count=giant.hearts),
            why,
            bold(18, CREAM),
            "centre",
        )
        ui.text(_("Giants are our own design."), ours, bold(15, CREAM), "centre")

    def _draw_victors(self, ui: Frame, stage: Box, fallen: str) -> None:
        row, scene = stage.down(REST, 270)
        self._draw_stars(ui, row.foot(100).top(84).middle(240))
        glow(ui, scene.centre, 140, colours.SUNGLOW, 30, 0.75)
        ui.art(f"{fallen}#ouch", scene.top(270).centre, 300, angle=24)
        players = self._state.players
        size = min(132, 1.15 * scene.w / len(players))
        for player, place in zip(players, scene.foot(size * 0.85).inset(6, 0).columns(len(players), 0), strict=True):
            ui.art(f"{CHARACTERS[player.golem].art}#cheer", place.centre, size)

    def _draw_stars(self, ui: Frame, row: Box) -> None:
        count, awarded = stars(self._state), ui.towards("stars", 1, _AWARDING, start=0)
        ui.add(Node("stars", row, _("{count} of 3 stars.").format(count=count) + " " + star_measure()))
        for number, place in enumerate(row.columns(MOST_STARS, 6)):
            ui.glyph("star", place.centre, FAINT_LILAC, 60)
            if number < count:
                landed = between(awarded, 0.2 + 0.2 * number, 0.6 + 0.2 * number)
                sparks(ui, place.centre, 70, landed)
                ui.art("icons/star", place.centre, 76, zoom=overshoot(landed))

    def _rows(self, seat: int) -> list[tuple[str, str, str]]:
        *usual, perpetuals, power = super()._rows(seat)
        tallied = self._tallies[seat]
        given = [("tile", _("Tiles given"), str(tallied.given))] * (len(self._names) > 1)
        return [*usual, ("tile", _("Tiles smashed"), str(tallied.smashed)), *given, perpetuals, power]
