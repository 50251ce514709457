"""Building the sheet: pick a die, turn a card, and choose on a blank."""

import math
from collections.abc import Sequence
from functools import partial

from game.engine.gruble.components import BLANK, DICE
from game.engine.gruble.events import CategoryAdded, Drew, Event, LetterAdded, Rolled
from game.engine.gruble.moves import Draw, Roll
from game.engine.gruble.scoring import earlier_totals
from game.engine.gruble.state import Phase, Seat
from game.language import _, ngettext
from game.ui.common.characters import avatar
from game.ui.common.levels import level_name
from game.ui.gruble.build.blanks import CategoryChooser, draw_letter_chooser
from game.ui.gruble.labels import WAYS, way_of
from game.ui.gruble.layout import BODY, HEAD, LEFT, MISSED, PANEL
from game.ui.gruble.players import Plaque, draw_players
from game.ui.gruble.series import sheet_text
from game.ui.gruble.sheet import DIE_COLOURS, Grid, draw_category, draw_sheet, letter_die
from game.ui.gruble.table import GrubleTable, Pondering, SheetPhaseView
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import (
    CREAM,
    GOLD,
    HIGHLIGHT,
    INK,
    MUTED,
    PAPER,
    PARCHMENT,
    RED,
    SEAM,
    TEAL,
    WHITE,
    black,
    bold,
    display,
)
from game.ui.kit.timeline import along, between, bounce, ease_out
from game.ui.kit.widgets.badges import keycap, pill
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import glow, header, panel, slab

_DICE, _CARDS = BODY.down(186, REST, gap=8)
_TRAYS = [tray.inset(14, 8).down(REST, 56, gap=6) for tray in _DICE.columns(DICE, 8)]
"""For each die: where it lies, and where its faces are listed."""
_TURNED, _DECK, _BESIDE = _CARDS.middle(h=196).right_end(440).across(140, 140, REST, gap=28)
_DIE = 84


class BuildingView(SheetPhaseView):
    def __init__(self, deal_quickly: Action | None = None) -> None:
        self._deal_quickly = deal_quickly
        self._last_roll: Rolled | None = None
        self._faces: dict[int, str] = {}
        self._dice_of_rows: dict[int, int] = {}
        self._chooser = CategoryChooser()

    def note(self, events: Sequence[Event]) -> None:
        """Each die lies as it fell."""
        for event in events:
            if isinstance(event, Rolled):
                self._last_roll, self._faces[event.die] = event, event.face
                self._chooser = CategoryChooser()
            elif isinstance(event, LetterAdded) and self._last_roll:
                self._dice_of_rows[event.row] = self._last_roll.die

    def prompt(self, ui: Frame, table: GrubleTable) -> str:
        roll = self._last_roll
        if table.playing(Rolled):
            text = _("{name} rolls…")
        elif table.playing(Drew):
            text = _("{name} turns a card…")
        elif table.playing(Pondering):
            text = _("{name} is thinking…")
        elif table.cue:
            text = _("Onto the sheet it goes.")
        elif table.state.phase is Phase.ROLL:
            text = _("{name}, pick a die and roll a letter.")
            if roll and roll.face in table.state.resting_letters and roll.taken:
                text = _("{letter} was on an earlier sheet. {name}, roll another die.")
            elif roll and roll.taken:
                text = _("{letter} is on the sheet already. {name}, roll any die again.")
        elif table.state.phase is Phase.LETTER:
            text = _("A blank face! {name}, choose any letter.")
        elif table.state.phase is Phase.DRAW:
            text = _("{name}, turn a card.")
        else:
            text = _("A blank card! {name}, choose a category or make one up.")
        return text.format(name=table.names[table.state.builder], letter=roll.face if roll else "")

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        state, seat = table.state, table.state.builder
        draw_sheet(ui, table, _grid(table))
        panel(ui, PANEL, CREAM, 18, 6)
        portrait, words, quick = HEAD.across(60, REST, 176 * bool(self._deal_quickly), gap=12)
        title, line = words.down(40, REST)
        avatar(ui, table.mascot(seat), portrait.centre, 56)
        ui.text(_("{name}'s turn").format(name=table.names[seat]), title, black(28))
        count = _("Letter and category {number} of {count}").format(number=len(state.categories) + 1, count=state.size)
        ui.text(count, line, bold(15, MUTED))
        if self._deal_quickly:
            tip = _("Our own shortcut: deals the rest of the sheet at once (Ctrl+D)")
            node = Node("quick-deal", quick.middle(h=52), tip, self._deal_quickly, keys=("ctrl+d",), aside=True)
            button(ui, node, _("Quick deal"), GOLD, glyph="" if ui.prefs.large_text else "fast", size=19)
        if state.phase is Phase.LETTER and not table.cue:
            draw_letter_chooser(ui, table, BODY)
        elif state.phase is Phase.CATEGORY and not table.cue:
            self._chooser.draw(ui, table, BODY)
        else:
            self._draw_cards(ui, table)
            self._draw_dice(ui, table)
            self._draw_flight(ui, table)
        so_far = [str(points) if any(earlier_totals(state)) else "" for points in earlier_totals(state)]
        plaques = [Plaque(_role(state.seats[n], building=n == seat), so_far[n], n == seat) for n in table.seats]
        draw_players(ui, table, plaques)
        if which := sheet_text(state):
            pill(ui, which, MISSED.moved(0, -4).centre, GOLD, display(15))

    def _draw_dice(self, ui: Frame, table: GrubleTable) -> None:
        state, rolling = table.state, table.playing(Rolled)
        live, taken = state.phase is Phase.ROLL and not table.cue, state.taken_letters
        for die, box in enumerate(_DICE.columns(DICE, 8)):
            faces, (bed, listing) = state.components.dice[die], _TRAYS[die]
            tip = _("Roll this die.") + (" " + _("On its blank face you choose the letter.") if BLANK in faces else "")
            on = not table.cue and ui.add(
                Node(f"die/{die}", box, tip, partial(table.play, Roll(die)), "" if live else _("Turn a card first."))
            )
            slab(ui, box, HIGHLIGHT if on and live else PARCHMENT, 14, 2.5 if live else 0)
            for face, place in zip(faces, listing.grid(2, 3, 3), strict=True):
                slab(ui, place, PARCHMENT if face in taken else WHITE, 6, 1.5, SEAM)
                if face != BLANK:
                    ui.label(face, place.centre, black(16, MUTED if face in taken else INK))
                if face in taken:
                    slab(ui, place.middle(place.w - 8, 2), RED, 1)
            if not (rolling and rolling.die == die):
                centre = bed.moved(0, -4 * (on and live)).centre
                letter_die(ui, self._faces.get(die, faces[0]), centre, _DIE, DIE_COLOURS[die])
        if rolling:
            thrown, colour = between(table.progress, 0, 0.62), DIE_COLOURS[rolling.die]
            faces, left = state.components.dice[rolling.die], 1 - ease_out(thrown)
            face = faces[(faces.index(rolling.face) + math.floor(left * 11)) % len(faces)]
            centre = _TRAYS[rolling.die][0].moved(0, -60 * bounce(thrown)).centre
            letter_die(ui, face, centre, _DIE, colour, spin=-720 * left, zoom=1 + 0.25 * bounce(thrown))

    @staticmethod
    def _draw_cards(ui: Frame, table: GrubleTable) -> None:
        state, drew = table.state, table.playing(Drew)
        live = state.phase is Phase.DRAW and not table.cue
        slab(ui, _CARDS, PARCHMENT, 14, 2.5 if live else 0)
        turned = _TURNED.middle(ui.prefs.by_text(_DECK.w, 176))
        slab(ui, turned.inset(3), "none", 14, 2, SEAM, dash=7)
        early = "" if live else _("Roll a letter first.")
        node = Node("deck", _DECK, _("Turn the top card."), partial(table.play, Draw()), early, ("space",))
        on = not table.cue and ui.add(node)
        count, key = _BESIDE.moved(-11, 0).middle(h=68).rows(2, 0)
        if live:
            glow(ui, _DECK.centre, 84, GOLD, 12)
            keycap(ui, _("Space"), key.centre)
        for depth in (2, 1, 0):
            card = _DECK.moved(3 * depth, 3 * depth - 6 * (on and live and not depth))
            ui.art("props/card-back", card.centre, card.w)
        left = ngettext("{count} card", "{count} cards", len(state.deck)).format(count=len(state.deck))
        ui.text(left, count, bold(16, MUTED), "centre")
        if drew:
            flipped = between(table.progress, 0, 0.35)
            centre = along(_DECK.centre, _TURNED.centre, ease_out(flipped), 18)
            # Narrowing to an edge and widening again reads as a card that is turned over.
            with ui.clipped(Box.around(centre, max(4, (turned.w + 8) * abs(1 - 2 * flipped)), _DECK.h + 30)):
                if flipped < 0.5:
                    ui.art("props/card-back", centre, _DECK.w)
                else:
                    title = "" if drew.card == BLANK else table.title(drew.card)
                    _draw_card(ui, Box.around(centre, turned.w, turned.h), title)

    def _draw_flight(self, ui: Frame, table: GrubleTable) -> None:
        flown = ease_out(table.progress)
        if added := table.playing(LetterAdded):
            die = self._dice_of_rows.get(added.row, 0)
            centre = along(_TRAYS[die][0].centre, _grid(table).letter(added.row), flown, 50)
            letter_die(ui, added.letter, centre, _DIE, DIE_COLOURS[die], zoom=1 - 0.48 * flown)
        elif card := table.playing(CategoryAdded):
            heading = _grid(table).heading(ui, card.column)
            box = Box.around(along(_TURNED.centre, heading.centre, flown, 30), heading.w, heading.h)
            draw_category(ui, table.title(card.category), box)


def _grid(table: GrubleTable) -> Grid:
    return Grid(LEFT.inset(0, 6), table.state.size, foot=34)


def _role(seat: Seat, *, building: bool) -> str:
    if seat.bot:
        return level_name(seat.bot)
    return _("Your turn") if building else _(WAYS[way_of(seat)].name)


def _draw_card(ui: Frame, box: Box, title: str) -> None:
    slab(ui, box, PAPER, 14, 3)
    band, words = box.down(44, REST)
    header(ui, band, TEAL, 14, 3)
    ui.text(_("Category"), band.inset(6), display(18, WHITE), "centre")
    ui.text(title or _("Blank: you choose!"), words.inset(10), black(24, INK if title else MUTED), "centre")
