"""The end of GrumbleStone: the King of the Mountains, and what each player did."""

from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.moves import Concede
from game.engine.grumblestone.tally import tally
from game.language import _
from game.session.grumblestone.seating import seat_grumblestone
from game.session.grumblestone.session import GrumbleStoneSession
from game.storage.grumblestone import GolemChair, GrumbleStoneChoices, grumblestone_set
from game.ui.common import paper
from game.ui.common.celebration import crowning
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.common.game_over import draw_game_over, play_for_real
from game.ui.common.shell import Shell
from game.ui.common.top_bar import rules_button
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.climb.afterwards import draw_after_a_giant
from game.ui.grumblestone.labels import power_level_name, powers_tip
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable, say
from game.ui.kit.theme import CREAM, GOLD, PALE_HIGHLIGHT, PEN, PLUM, WHITE, black, bold, display
from game.ui.kit.widgets.shapes import glow, panel, slab

KING, _RIGHT = CANVAS.inset(22, 20).across(452, REST, gap=18)
_SHEET, _BUTTONS = _RIGHT.foot(672).down(REST, 64, gap=22)


class ScoreSheet(Scene):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        self._shell, self._session, self._state = shell, session, session.state
        self._names = [printable(name) for name in session.names]
        self._tallies = tally(session.events, len(self._names))

    def draw(self, ui: Frame) -> None:
        self._draw_picture(ui)
        rules_button(ui, self._shell, "grumblestone", "end", KING.top(142).foot(46).left_end(ui.prefs.by_text(96, 116)))
        if self._state.giant:
            draw_after_a_giant(ui, self._shell, self._session, _BUTTONS, self._draw_picture)
        else:
            first_game = play_for_real(self._play_against_easy)._replace(
                tip=_("A whole game, against an easy computer")
            )
            ways = [first_game] if self._session.script else []
            draw_game_over(ui, self._shell, self._session, _BUTTONS, self._draw_picture, ways)

    def _play_against_easy(self) -> None:
        """The learner starts, with the golems of the tutorial. The table that set-up remembers is left as it is."""
        mine, theirs = (player.golem for player in self._state.players)
        table = GrumbleStoneChoices([GolemChair(mine), GolemChair(theirs, bot="easy")])
        names = [_("Player {number}").format(number=1), CHARACTERS[theirs].name]
        self._shell.open_game(seat_grumblestone(table, grumblestone_set(), names, [0], self._shell.saves))

    def _draw_picture(self, ui: Frame) -> None:
        ui.backdrop()
        self._draw_king(ui)
        self._draw_sheet(ui)

    def _draw_king(self, ui: Frame) -> None:
        state = self._state
        title = _("King of the Mountains") if state.winners else _("Nobody wins")
        heading, crown, king, peak = KING.down(88, 56, 280, 128)
        ui.text(title, heading.middle(h=56), display(38, GOLD, 3.5), "centre")
        ui.art("props/peak", peak.centre, 440)
        if state.winners:
            golem = CHARACTERS[state.players[state.winners[0]].golem]
            glow(ui, king.moved(0, -14).centre, 140, colours.SUNGLOW, 30, 0.75)
            ui.standing_art(f"{golem.art}#cheer", king.centre, king.h, 0.02 * ui.breath())
            crowning(ui, crown.centre, 84)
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
            ui.art("props/rubble", king.moved(0, 10).centre, 260)
            name, colour, how = _("Only rubble is left"), PLUM, _("The last two golems crumbled together.")
        plate = KING.foot(ui.prefs.by_text(120, 140))
        who, why = plate.inset(20, 12).down(54, REST)
        panel(ui, plate, colour, 22, 7)
        ui.text(name, who, black(40, WHITE), "centre")
        ui.text(how, why, bold(18, CREAM), "centre")

    def _rows(self, seat: int) -> list[tuple[str, str, str]]:
        """An icon, a heading and this player's figure."""
        player, tallied = self._state.players[seat], self._tallies[seat]
        perpetuals = "".join(say(f"{{{kind}}}") for kind in sorted(player.perpetuals)) or "–"
        extra = self._state.options.extra_hearts or {}
        return [
            *[("heart", _("Extra hearts"), str(extra.get(player.golem, 0)))] * bool(extra),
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
        paper.pad(ui, _SHEET)
        margin, players = _SHEET.inset(12, 6).across(ui.prefs.by_text(178, 212), REST)
        for seat, column in enumerate(players.columns(len(self._names), 0)):
            self._draw_player(ui, seat, column)
        rows = self._rows(0)
        head, *lines, foot = _ruled(margin, len(rows))
        for (icon, heading, _figure), line in zip(rows, lines, strict=True):
            picture, words = line.across(28, REST, gap=4)
            paper.rule_across(ui, _SHEET, line.y)
            ui.art(f"icons/{icon}", picture.centre, 24)
            ui.text(heading, words.middle(h=25), bold(16))
        paper.rule_across(ui, _SHEET, foot.y)
        paper.margin(ui, _SHEET, margin.right)
        ui.text(_("Score sheet"), head.inset(6), display(26))
        ui.text(_("The mats at the end"), foot.inset(6), bold(16))

    def _draw_player(self, ui: Frame, seat: int, column: Box) -> None:
        player, rows, won = self._state.players[seat], self._rows(seat), seat in self._state.winners
        head, *lines, foot = _ruled(column.inset(5, 0), len(rows))
        golem, (picture, name) = CHARACTERS[player.golem], head.down(REST, 35)
        if won:
            slab(ui, column.inset(3, 2), PALE_HIGHLIGHT)
            ui.art("icons/crown", picture.moved(36, -8).centre, 28, angle=14)
        if seat:
            paper.rule_down(ui, column.x, column.y + 6, column.bottom - 6)
        ui.add(Node(f"player/{seat}", column, f"{self._names[seat]}, {golem.name}\n{powers_tip(player.golem)}"))
        avatar(ui, golem, picture.centre, 44, "cheer" if won else "ouch")
        ui.text(self._names[seat], name, black(18), "centre")
        for (_icon, _heading, figure), line in zip(rows, lines, strict=True):
            size, box = (21, line) if figure.isdigit() else (17, line.middle(h=24))
            ui.text(figure, box, display(size, PEN), "centre")
        draw_small_mat(ui, self._state, player, foot.middle(102, 102))


def _ruled(column: Box, lines: int) -> list[Box]:
    """A head, the lines, and a foot for the mats."""
    return column.down(86, *[REST] * lines, 122)
