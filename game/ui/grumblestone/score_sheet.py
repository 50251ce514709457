"""The end of GrumbleStone: the King of the Mountains, and what each player did."""

from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.moves import Concede
from game.engine.grumblestone.tally import tally
from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common import paper
from game.ui.common.celebration import crowning
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.common.game_over import draw_game_over
from game.ui.common.shell import Shell
from game.ui.common.top_bar import rules_button
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.labels import power_level_name, powers_tip
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable, say
from game.ui.kit.theme import CREAM, GOLD, PALE_HIGHLIGHT, PEN, PLUM, WHITE, black, bold, display
from game.ui.kit.widgets.shapes import glow, panel, slab

_SHEET = Box(500, 30, 752, 582)
_MARGIN = 190
_HEAD = 92
_ROW = 33


class ScoreSheet(Scene):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        self._shell, self._session, self._state = shell, session, session.state
        self._names = [printable(name) for name in session.names]
        self._tallies = tally(session.events, len(self._names))

    def draw(self, ui: Frame) -> None:
        self._draw_picture(ui)
        rules_button(ui, self._shell, "grumblestone", "end", Box(24, 116, 96, 46))
        draw_game_over(ui, self._shell, self._session, Box(_SHEET.x, 636, _SHEET.w, 64), self._draw_picture)

    def _draw_picture(self, ui: Frame) -> None:
        ui.backdrop()
        self._draw_king(ui)
        self._draw_sheet(ui)

    def _draw_king(self, ui: Frame) -> None:
        state = self._state
        title = _("King of the Mountains") if state.winners else _("Nobody wins")
        ui.text(title, Box(20, 36, 456, 56), display(38, GOLD, 3.5), "centre")
        ui.art("props/peak", (248, 508), 440)
        if state.winners:
            golem = CHARACTERS[state.players[state.winners[0]].golem]
            glow(ui, (248, 290), 140, colours.SUNGLOW, 30, 0.75)
            ui.standing_art(f"{golem.art}#cheer", (248, 304), 280, 0.02 * ui.breath())
            crowning(ui, (248, 136), 84)
            name, colour = self._names[state.winners[0]], golem.dark
            hows = {
                Ending.FULL_MAT: _("{golem} covered the whole mat in round {number}."),
                Ending.LANDSLIDE: _("{golem} outlasted the landslide in round {number}."),
            }
            how = hows.get(state.ending or Ending.KNOCKOUT, _("{golem} stood alone in round {number}."))
            if isinstance(self._session.match.steps[-1].move, Concede):
                how = _("{golem} stood alone when the last rival conceded in round {number}.")
            how = how.format(golem=golem.name, number=state.round)
        else:
            ui.art("props/rubble", (248, 314), 260)
            name, colour, how = _("Only rubble is left"), PLUM, _("The last two golems crumbled together.")
        plate = Box(24, 580, 448, 120)
        panel(ui, plate, colour, 22, 7)
        ui.text(name, plate.part(20, 12, 408, 54), black(40, WHITE), "centre")
        ui.text(how, plate.part(20, 64, 408, 40), bold(18, CREAM), "centre")

    def _rows(self, seat: int) -> list[tuple[str, str, str]]:
        """An icon, a heading and this player's figure."""
        player, tallied = self._state.players[seat], self._tallies[seat]
        perpetuals = "".join(say(f"{{{kind}}}") for kind in sorted(player.perpetuals)) or "–"
        return [
            ("heart", _("Hearts left"), str(player.hearts)),
            ("attack", _("Damage dealt"), str(tallied.damage_dealt)),
            ("attack", _("Damage taken"), str(tallied.damage_taken)),
            ("shield", _("Damage blocked"), str(tallied.blocked)),
            ("heart", _("Hearts healed"), str(tallied.healed)),
            ("heart", _("Hearts spent"), str(tallied.spent)),
            ("grumble", _("Grumbles earned"), str(tallied.earned)),
            ("tile", _("Tiles laid"), str(tallied.placed)),
            ("tile", _("Tiles banished"), str(tallied.banished)),
            ("shield", _("Perpetuals"), perpetuals),
            ("crown", _("Power"), power_level_name(player.level) if player.level else "–"),
        ]

    def _draw_sheet(self, ui: Frame) -> None:
        state = self._state
        paper.pad(ui, _SHEET)
        columns = _SHEET.part(_MARGIN, 6, _SHEET.w - _MARGIN - 14, _SHEET.h - 14).columns(len(self._names), 0)
        for seat, column in enumerate(columns):
            player, rows = state.players[seat], self._rows(seat)
            if seat in state.winners:
                slab(ui, column.inset(3, 2), PALE_HIGHLIGHT)
                ui.art("icons/crown", (column.cx + 36, column.y + 18), 28, angle=14)
            if seat:
                paper.rule_down(ui, column.x, column.y + 6, column.bottom - 6)
            ui.add(
                Node(
                    f"player/{seat}",
                    column,
                    f"{self._names[seat]}, {CHARACTERS[player.golem].name}\n{powers_tip(player.golem)}",
                )
            )
            avatar(
                ui,
                CHARACTERS[player.golem],
                (column.cx, column.y + 26),
                44,
                "cheer" if seat in state.winners else "ouch",
            )
            ui.text(self._names[seat], column.part(6, 50, column.w - 12, 35), black(18), "centre")
            for number, (_icon, _heading, figure) in enumerate(rows):
                box = Box(column.x + 6, _SHEET.y + _HEAD + number * _ROW, column.w - 12, _ROW)
                ui.text(figure, box, display(21 if figure.isdigit() else 17, PEN), "centre")
            draw_small_mat(ui, state, player, Box.around((column.cx, _SHEET.bottom - 65), 102))
        rows = self._rows(0)
        for number, (icon, heading, _figure) in enumerate(rows):
            y = _SHEET.y + _HEAD + number * _ROW
            paper.rule_across(ui, _SHEET, y)
            ui.art(f"icons/{icon}", (_SHEET.x + 26, y + _ROW / 2), 24)
            ui.text(heading, Box(_SHEET.x + 44, y, _MARGIN - 54, _ROW), bold(16))
        last = _SHEET.y + _HEAD + len(rows) * _ROW
        paper.rule_across(ui, _SHEET, last)
        paper.margin(ui, _SHEET, _SHEET.x + _MARGIN)
        ui.text(_("Score sheet"), _SHEET.part(16, 10, _MARGIN - 30, _HEAD - 16), display(26))
        ui.text(_("The mats at the end"), Box(_SHEET.x + 16, last, _MARGIN - 30, _SHEET.bottom - last), bold(16))
