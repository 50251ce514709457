"""Setting up Gruble."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS, Components
from game.language import _
from game.session.gruble.seating import seat_gruble, way_to_write
from game.session.session import AnySession
from game.storage.choices import Language
from game.storage.gruble import GRUBLE_LANGUAGES, WriterChair, gruble_set
from game.ui.common.characters import avatar
from game.ui.common.levels import level_tip
from game.ui.common.shell import Shell
from game.ui.gruble.deck import DeckChoice, DeckDialog
from game.ui.gruble.labels import WAYS, clock_text, mascot
from game.ui.gruble.printing import print_sheets
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import BLUSH, MINT, MUTED, PARCHMENT, body, bold, display
from game.ui.kit.widgets.controls import Option, button, options, stepper, switch
from game.ui.kit.widgets.shapes import panel
from game.ui.menu.setup import SetupScene

_PLAYERS = Box(24, 80, 900, 622)
_RULES = Box(938, 80, 318, 520)
_START = Box(938, 616, 318, 86)
# The columns of a player's row.
_NAME = Box(54, 2, 150, 48)
_LEVEL = Box(210, 4, 172, 44)
_WAY = Box(388, 3, 306, 46)
_EXTRA = Box(700, 4, 128, 44)
_TIMES = (60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200)
_EXTRA_STEP = 30
_MOST_EXTRA = 600


class GrubleSetup(SetupScene):
    game = "gruble"

    def __init__(self, shell: Shell) -> None:
        self._table = shell.settings.gruble
        self._sets = {language: gruble_set(language) for language in GRUBLE_LANGUAGES}
        super().__init__(shell, self._table)

    @property
    def _language(self) -> Language:
        """Until the table chooses, the sheet is in the language of the menus."""
        return self._table.language or self.shell.language

    @property
    def _components(self) -> dict[str, Any]:
        return self.picker.own or self._sets[self._language]

    def _choose_language(self, language: Language) -> None:
        self._table.language = language
        self.picker.choose(None)

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        return seat_gruble(self._table, self._components, names, starters, self.shell.saves)

    def draw(self, ui: Frame) -> None:
        deck = DeckChoice(msgspec.convert(self._components, Components), self._table)
        self.draw_frame(ui, _("Who is playing Gruble?"), _START, deck.refusal)
        self._draw_players(ui)
        self._draw_rules(ui, deck)

    def _draw_players(self, ui: Frame) -> None:
        chairs = self._table.chairs
        panel(ui, _PLAYERS, radius=22, lip=7)
        headings = {_NAME: _("Name"), _LEVEL: _("Played by"), _WAY: _("Writes on"), _EXTRA: _("Extra time")}
        for column, heading in headings.items():
            ui.text(heading, _PLAYERS.part(14 + column.x, 14, column.w, 28), display(19))
        rows = [_PLAYERS.part(14, 48 + 63 * number, _PLAYERS.w - 28, 52) for number in range(MOST_PLAYERS)]
        for number, row in zip(range(len(chairs)), rows, strict=False):
            self._draw_chair(ui, number, row)
        if len(chairs) < MOST_PLAYERS:
            place = rows[len(chairs)].part(_NAME.x, 0, 230, 52)
            add = Node("add", place, _("Up to eight can play."), lambda: chairs.append(WriterChair()))
            button(ui, add, _("Add a player"), MINT, glyph="plus", size=20)
        note = _(
            "Keyboard players type one after another while the rest look away. On paper and phones, all write at once."
        )
        ui.text(note, _PLAYERS.part(24, 554, _PLAYERS.w - 290, 52), body(16, MUTED))
        blanks = partial(print_sheets, self.shell, [""] * max(2, sum(not chair.bot for chair in chairs)))
        node = Node("print", _PLAYERS.part(_PLAYERS.w - 250, 556, 234, 46), _("For players who write on paper"), blanks)
        button(ui, node, _("Print blank sheets"), PARCHMENT, glyph="print")

    def _draw_chair(self, ui: Frame, number: int, row: Box) -> None:
        chairs = self._table.chairs

        def remove() -> None:
            del chairs[number]
            self.forget_chair(number)

        avatar(ui, mascot(number), row.at(24, 26), 48)
        self.draw_name(ui, number, row.part(*_NAME))
        self.draw_level(ui, number, row.part(*_LEVEL))
        if level := chairs[number].bot:
            ui.text(level_tip(level), row.part(_WAY.x + 6, 0, _EXTRA.right - _WAY.x - 6, row.h), body(16, MUTED))
        else:
            self._draw_way(ui, number, row)
        if len(chairs) > FEWEST_PLAYERS:
            node = Node(f"remove/{number}", row.part(row.w - 38, 7, 38, 38), _("Take this player out"), remove)
            button(ui, node, fill=BLUSH, glyph="no")

    def _draw_way(self, ui: Frame, number: int, row: Box) -> None:
        table, chair = self._table, self._table.chairs[number]

        def add_time(step: int) -> None:
            chair.extra_seconds = min(max(chair.extra_seconds + step * _EXTRA_STEP, 0), _MOST_EXTRA)

        chosen = way_to_write(table, chair)
        choices = [
            Option(way, _(words.name), _(words.tip), partial(setattr, chair, "way", way), way == chosen, way)
            for way, words in WAYS.items()
        ]
        options(ui, f"way/{number}", row.part(*_WAY), choices, 14)
        unlimited = "" if table.seconds else _("There is no time limit.")
        tip = _("More time for a child or a slow typist")
        extra = Node(f"extra/{number}", row.part(*_EXTRA), tip, refusal=unlimited)
        text = f"+{clock_text(chair.extra_seconds)}" if chair.extra_seconds and table.seconds else _("None")
        stepper(ui, extra, text, add_time, at_ends=(chair.extra_seconds <= 0, chair.extra_seconds >= _MOST_EXTRA))

    def _draw_rules(self, ui: Frame, deck: DeckChoice) -> None:
        table, stage, room = self._table, self.shell.stage, _RULES.inset(16, 0)
        panel(ui, _RULES, radius=22, lip=7)
        headings = (_("Language of the sheet"), _("Time to write"), _("Who starts"), _("Category cards"))
        for number, heading in enumerate(headings):
            ui.text(heading, room.part(0, 14 + 100 * number, room.w, 28), display(19))
        tip = _("Its letters, its category cards and its word lists")
        languages = [
            Option(code, components["name"], tip, partial(self._choose_language, code), components is self._components)
            for code, components in self._sets.items()
        ]
        options(ui, "language", room.part(0, 48, room.w, 48), languages, 19)
        tip = _("Each player's time to fill the sheet. Past the longest there is no limit.")
        text = clock_text(table.seconds) if table.seconds else _("No limit")
        ends = 0 < (table.seconds or 0) <= _TIMES[0], not table.seconds
        stepper(ui, Node("time", room.part(0, 148, room.w, 46), tip), text, self._step_time, at_ends=ends)
        self.draw_starter(ui, room.part(0, 248, room.w, 46))
        tip = _("Take cards out of the deck")
        choose = Node("cards", room.part(0, 348, room.w, 50), tip, lambda: stage.push(DeckDialog(stage, deck)))
        button(ui, choose, _("Choose cards"), PARCHMENT, glyph="cards", size=19)
        ui.text(deck.count_text, room.part(0, 402, room.w, 26), bold(16, MUTED), "centre")
        tip = _("Keeps only the cards that children find easy.")
        toggle = deck.put_all_in if deck.is_childrens else deck.keep_childrens
        preset = Node("children", room.part(0, 444, room.w, 44), tip, toggle)
        switch(ui, preset, _("Children's preset"), on=deck.is_childrens)

    def _step_time(self, step: int) -> None:
        now = self._table.seconds or _TIMES[-1] + 1
        if step > 0:
            self._table.seconds = next((seconds for seconds in _TIMES if seconds > now), None)
        else:
            self._table.seconds = max(seconds for seconds in _TIMES if seconds < now)
