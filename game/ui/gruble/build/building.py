"""Building the sheet: pick a die, turn a card, and choose on a blank."""

import math
from collections.abc import Sequence
from functools import partial

from game.engine.gruble.components import BLANK, DICE, SIZE
from game.engine.gruble.events import CategoryAdded, Drew, Event, LetterAdded, Rolled
from game.engine.gruble.moves import Draw, Roll
from game.engine.gruble.state import Phase, Seat
from game.language import _, ngettext
from game.ui.common.characters import avatar
from game.ui.common.levels import level_name
from game.ui.gruble.build.blanks import CategoryChooser, draw_letter_chooser
from game.ui.gruble.labels import WAYS, way_of
from game.ui.gruble.players import Plaque, draw_players
from game.ui.gruble.sheet import DIE_COLOURS, Grid, draw_sheet, letter_die
from game.ui.gruble.table import PANEL, SHEET, GrubleTable, Pondering, SheetPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import (
    CREAM,
    GOLD,
    HIGHLIGHT,
    INK,
    MINT,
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
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.shapes import glow, header, panel, slab

_GRID = Grid(Box(SHEET.x, 76, SHEET.w, SHEET.bottom - 76), foot=34)
_DICE = PANEL.part(14, 84, 532, 186)
_CARDS = PANEL.part(14, 278, 532, 234)
_DECK = Box.around(_CARDS.at(330, 117), 140, 196)
_TURNED = _DECK.moved(-168, 0)
_DIE = 84


class BuildingView(SheetPhaseView):
    def __init__(self) -> None:
        self._last_roll: Rolled | None = None
        self._faces: dict[int, str] = {}
        self._chooser = CategoryChooser()

    def note(self, events: Sequence[Event]) -> None:
        """Each die lies as it fell."""
        for event in events:
            if isinstance(event, Rolled):
                self._last_roll, self._faces[event.die] = event, event.face
                self._chooser = CategoryChooser()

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
            text = (
                _("{letter} is on the sheet already. {name}, roll any die again.")
                if roll and roll.taken
                else _("{name}, pick a die and roll a letter.")
            )
        elif table.state.phase is Phase.LETTER:
            text = _("A blank face! {name}, choose any letter.")
        elif table.state.phase is Phase.DRAW:
            text = _("{name}, turn a card.")
        else:
            text = _("A blank card! {name}, choose a category or make one up.")
        return text.format(name=table.names[table.state.builder], letter=roll.face if roll else "")

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        state, seat = table.state, table.state.builder
        draw_sheet(ui, table, _GRID)
        panel(ui, PANEL, CREAM, 18, 6)
        avatar(ui, table.mascot(seat), PANEL.at(44, 43), 56)
        ui.text(_("{name}'s turn").format(name=table.names[seat]), PANEL.part(86, 12, 456, 38), black(28))
        count = _("Letter and category {number} of {count}").format(number=len(state.categories) + 1, count=SIZE)
        ui.text(count, PANEL.part(87, 50, 456, 22), bold(15, MUTED))
        room = PANEL.part(14, 84, 532, 428)
        if state.phase is Phase.LETTER and not table.cue:
            draw_letter_chooser(ui, table, room)
        elif state.phase is Phase.CATEGORY and not table.cue:
            self._chooser.draw(ui, table, room)
        else:
            self._draw_cards(ui, table)
            self._draw_dice(ui, table)
            self._draw_flight(ui, table)
        draw_players(ui, table, [Plaque(_role(state.seats[n], building=n == seat), lit=n == seat) for n in table.seats])

    def _draw_dice(self, ui: Frame, table: GrubleTable) -> None:
        state, rolling = table.state, table.playing(Rolled)
        live = state.phase is Phase.ROLL and not table.cue
        for die, box in enumerate(_DICE.columns(DICE, 8)):
            faces = state.components.dice[die]
            tip = _("Roll this die.") + (" " + _("On its blank face you choose the letter.") if BLANK in faces else "")
            on = not table.cue and ui.add(
                Node(f"die/{die}", box, tip, partial(table.play, Roll(die)), "" if live else _("Turn a card first."))
            )
            slab(ui, box, HIGHLIGHT if on and live else PARCHMENT, 14, 2.5 if live else 0)
            for face, place in zip(faces, box.part(14, 122, box.w - 28, 56).grid(2, 3, 3), strict=True):
                slab(ui, place, PARCHMENT if face in state.letters else WHITE, 6, 1.5, SEAM)
                if face != BLANK:
                    ui.label(face, place.centre, black(16, MUTED if face in state.letters else INK))
                if face in state.letters:
                    slab(ui, Box.around(place.centre, place.w - 8, 2), RED, 1)
            if not (rolling and rolling.die == die):
                centre = box.at(box.w / 2, 62 - 4 * (on and live))
                letter_die(ui, self._faces.get(die, faces[0]), centre, _DIE, DIE_COLOURS[die])
        if rolling:
            box, thrown = _DICE.columns(DICE, 8)[rolling.die], between(table.progress, 0, 0.62)
            faces, left = state.components.dice[rolling.die], 1 - ease_out(thrown)
            face = faces[(faces.index(rolling.face) + math.floor(left * 11)) % len(faces)]
            centre, height = box.at(box.w / 2, 62), bounce(thrown)
            letter_die(
                ui,
                face,
                (centre[0], centre[1] - 60 * height),
                _DIE,
                DIE_COLOURS[rolling.die],
                spin=-720 * left,
                zoom=1 + 0.25 * height,
            )

    @staticmethod
    def _draw_cards(ui: Frame, table: GrubleTable) -> None:
        state, drew = table.state, table.playing(Drew)
        live = state.phase is Phase.DRAW and not table.cue
        slab(ui, _CARDS, PARCHMENT, 14, 2.5 if live else 0)
        slab(ui, _TURNED.inset(3), "none", 14, 2, SEAM, dash=7)
        node = Node(
            "deck",
            _DECK,
            _("Turn the top card."),
            partial(table.play, Draw()),
            "" if live else _("Roll a letter first."),
            ("space",),
        )
        on = not table.cue and ui.add(node)
        if live:
            glow(ui, _DECK.centre, 84, GOLD, 12)
            keycap(ui, _("Space"), (_DECK.right + 66, _DECK.cy + 22))
        for depth in (2, 1, 0):
            ui.art(
                "props/card-back", _DECK.moved(3 * depth, 3 * depth - 6 * (on and live and not depth)).centre, _DECK.w
            )
        left = ngettext("{count} card", "{count} cards", len(state.deck)).format(count=len(state.deck))
        ui.text(left, Box(_DECK.right + 14, _DECK.cy - 24, 106, 26), bold(16, MUTED), "centre")
        if drew:
            flipped = between(table.progress, 0, 0.35)
            centre = along(_DECK.centre, _TURNED.centre, ease_out(flipped), 18)
            # Narrowing to an edge and widening again reads as a card that is turned over.
            with ui.clipped(Box.around(centre, max(4, (_DECK.w + 8) * abs(1 - 2 * flipped)), _DECK.h + 30)):
                if flipped < 0.5:
                    ui.art("props/card-back", centre, _DECK.w)
                else:
                    _draw_card(
                        ui, Box.around(centre, _DECK.w, _DECK.h), "" if drew.card == BLANK else table.title(drew.card)
                    )

    def _draw_flight(self, ui: Frame, table: GrubleTable) -> None:
        flown = ease_out(table.progress)
        if added := table.playing(LetterAdded):
            die = self._last_roll.die if self._last_roll else 0
            start = _DICE.columns(DICE, 8)[die].at(64, 62)
            letter_die(
                ui,
                added.letter,
                along(start, _GRID.letter(added.row), flown, 50),
                _DIE,
                DIE_COLOURS[die],
                zoom=1 - 0.48 * flown,
            )
        elif card := table.playing(CategoryAdded):
            heading = _GRID.heading(card.column)
            box = Box.around(along(_TURNED.centre, heading.centre, flown, 30), heading.w, heading.h)
            slab(ui, box, MINT, 9, 2.5)
            ui.text(table.title(card.category), box.inset(4, 2), black(17), "centre")


def _role(seat: Seat, *, building: bool) -> str:
    if seat.bot:
        return level_name(seat.bot)
    return _("Your turn") if building else _(WAYS[way_of(seat)].name)


def _draw_card(ui: Frame, box: Box, title: str) -> None:
    slab(ui, box, PAPER, 14, 3)
    header(ui, box._replace(h=44), TEAL, 14, 3)
    ui.text(_("Category"), box.part(6, 6, box.w - 12, 32), display(18, WHITE), "centre")
    ui.text(
        title or _("Blank: you choose!"),
        box.part(10, 50, box.w - 20, box.h - 62),
        black(24, INK if title else MUTED),
        "centre",
    )
