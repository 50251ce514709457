"""Setting up Gruble."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.language import _
from game.session.gruble.deck import DeckChoice
from game.session.gruble.seating import seat_gruble, way_to_write
from game.session.session import AnySession
from game.storage.choices import Language
from game.storage.gruble import GRUBLE_LANGUAGES, GrubleChoices, WriterChair, WritingWay, gruble_set
from game.ui.common.characters import avatar
from game.ui.common.levels import level_tip
from game.ui.common.shell import Shell
from game.ui.gruble.deck import DeckDialog, draw_childrens_switch
from game.ui.gruble.labels import WAYS, clock_text, mascot
from game.ui.gruble.printing import print_sheets
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.theme import BLUSH, MINT, MUTED, PARCHMENT, body, bold, display
from game.ui.kit.widgets.controls import Option, button, option, options, stepper, switch
from game.ui.kit.widgets.shapes import panel
from game.ui.menu.setup import SetupScene

_PLAYERS, _SIDE = CANVAS.foot(658).inset(24, 18).across(REST, 318, gap=14)
_RULES, _START = _SIDE.down(REST, 86, gap=16)
_TIMES = (60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200)
_EXTRA_STEP = 30
_MOST_EXTRA = 600


class ChairColumns(NamedTuple):
    portrait: Box
    name: Box
    level: Box
    way: Box
    extra: Box
    child: Box
    remove: Box

    @classmethod
    def of(cls, ui: Frame, row: Box, table: GrubleChoices) -> "ChairColumns":
        """Who is a child matters only where spelling counts."""
        by_text = ui.prefs.by_text
        name, child = (by_text(150, 142), 48) if table.spelling_counts else (150, 0)
        *first, last = row.across(48, name, by_text(172, 200), REST, by_text(128, 156), child + 38, gap=6)
        return cls(*first, *last.across(child, REST))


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
        deck = DeckChoice(self._components, self._table)
        self.draw_frame(ui, _("Who is playing Gruble?"), _START, deck.refusal)
        self._draw_players(ui)
        self._draw_rules(ui, deck)

    def _draw_players(self, ui: Frame) -> None:
        table, chairs = self._table, self._table.chairs
        panel(ui, _PLAYERS, radius=22, lip=7)
        head, body_rows, foot = _PLAYERS.inset(14).down(30, REST, 52, gap=6)
        columns, rows = ChairColumns.of(ui, head, table), [row.top(48) for row in body_rows.rows(MOST_PLAYERS, 4)]
        ui.text(_("Name"), columns.name, display(19))
        ui.text(_("Played by"), columns.level, display(19))
        ui.text(_("Writes on"), columns.way, display(19))
        ui.text(_("Extra time"), columns.extra, display(19))
        if table.spelling_counts:
            ui.text(_("Child"), columns.child.left_end(columns.child.w + columns.remove.w), display(19))
        for number, row in enumerate(rows[: len(chairs)]):
            self._draw_chair(ui, number, ChairColumns.of(ui, row, table))
        if len(chairs) < MOST_PLAYERS:
            place = ChairColumns.of(ui, rows[len(chairs)], table).name.left_end(ui.prefs.by_text(230, 290))
            add = Node("add", place, _("Up to eight can play."), lambda: chairs.append(WriterChair()))
            button(ui, add, _("Add a player"), MINT, glyph="plus", size=20)
        note = _(
            "Keyboard players type one after another while the rest look away. On paper and phones, all write at once."
        )
        words, place = foot.inset(4, 0).across(REST, ui.prefs.by_text(234, 310), gap=12)
        ui.text(note, words, body(16, MUTED))
        blanks = partial(print_sheets, self.shell, [""] * max(2, sum(not chair.bot for chair in chairs)))
        node = Node("print", place.top(46), _("For players who write on paper"), blanks)
        button(ui, node, _("Print blank sheets"), PARCHMENT, glyph="print")

    def _draw_chair(self, ui: Frame, number: int, row: ChairColumns) -> None:
        chairs = self._table.chairs

        def remove() -> None:
            del chairs[number]
            self.forget_chair(number)

        avatar(ui, mascot(number), row.portrait.centre, 48)
        self.draw_name(ui, number, row.name)
        self.draw_level(ui, number, row.level.inset(0, 2))
        if level := chairs[number].bot:
            ui.text(level_tip(level), row.way.left_end(row.way.w + row.extra.w).inset(6, 0), body(16, MUTED))
        else:
            self._draw_way(ui, number, row)
        if len(chairs) > FEWEST_PLAYERS:
            node = Node(f"remove/{number}", row.remove.middle(h=38), _("Take this player out"), remove)
            button(ui, node, fill=BLUSH, glyph="no")

    def _draw_way(self, ui: Frame, number: int, row: ChairColumns) -> None:
        table, chair = self._table, self._table.chairs[number]

        def add_time(step: int) -> None:
            chair.extra_seconds = min(max(chair.extra_seconds + step * _EXTRA_STEP, 0), _MOST_EXTRA)

        def choose(way: WritingWay) -> None:
            chair.way = way

        def mark_as_child() -> None:
            chair.child = not chair.child

        if table.spelling_counts:
            tip = _("A child's slips still score.")
            choice = Option(str(number), "", tip, mark_as_child, chair.child, "ok" if chair.child else "")
            option(ui, "child", row.child.left_end(42).inset(0, 1), choice, 14)
        # Where three names have no room, only the chosen way has one.
        chosen, roomy = way_to_write(table, chair), row.way.w >= 300 * ui.prefs.text_scale
        places = row.way.inset(0, 1).across(
            *(REST if roomy or way == chosen else 36 if table.spelling_counts else 42 for way in WAYS), gap=6
        )
        for (way, words), place in zip(WAYS.items(), places, strict=True):
            label, tip = (
                (_(words.name), _(words.tip)) if roomy or way == chosen else ("", f"{_(words.name)}\n{_(words.tip)}")
            )
            option(ui, f"way/{number}", place, Option(way, label, tip, partial(choose, way), way == chosen, way), 14)
        unlimited = "" if table.seconds else _("There is no time limit.")
        tip = _("More time for a child or a slow typist")
        extra = Node(f"extra/{number}", row.extra.inset(0, 2), tip, refusal=unlimited)
        text = f"+{clock_text(chair.extra_seconds)}" if chair.extra_seconds and table.seconds else _("None")
        stepper(ui, extra, text, add_time, at_ends=(chair.extra_seconds <= 0, chair.extra_seconds >= _MOST_EXTRA))

    def _draw_rules(self, ui: Frame, deck: DeckChoice) -> None:
        table, stage = self._table, self.shell.stage
        panel(ui, _RULES, radius=22, lip=7)
        headings = (_("Language of the sheet"), _("Time to write"), _("Who starts"), _("Category cards"))
        *groups, count, switches = _RULES.top(_RULES.h - 12).inset(16, 6).down(*[REST] * len(headings), 30, 132, gap=2)
        children, *judging = switches.rows(3, 0)
        for heading, group in zip(headings, groups, strict=True):
            ui.text(heading, group.foot(78).top(29), display(19))
        language, time, starter, cards = (group.foot(46) for group in groups)
        tip = _("Its letters, its category cards and its word lists")
        languages = [
            Option(code, components["name"], tip, partial(self._choose_language, code), components is self._components)
            for code, components in self._sets.items()
        ]
        options(ui, "language", language, languages, 19)
        tip = _("Each player's time to fill the sheet. Past the longest there is no limit.")
        text = clock_text(table.seconds) if table.seconds else _("No limit")
        ends = 0 < (table.seconds or 0) <= _TIMES[0], not table.seconds
        stepper(ui, Node("time", time, tip), text, self._step_time, at_ends=ends)
        self.draw_starter(ui, starter)
        tip = _("Mix in card packs, or take cards out of the deck")
        choose = Node("cards", cards, tip, lambda: stage.push(DeckDialog(stage, deck)))
        button(ui, choose, _("Choose cards"), PARCHMENT, glyph="cards", size=19)
        ui.text(deck.count_text, count, bold(16, MUTED), "centre")
        draw_childrens_switch(ui, children, deck)
        self._draw_judging(ui, *judging)

    def _draw_judging(self, ui: Frame, spelling: Box, classroom: Box) -> None:
        table = self._table

        def turn_spelling() -> None:
            table.spelling_counts = not table.spelling_counts

        def turn_classroom() -> None:
            table.classroom = not table.classroom

        tip = _("A misspelt word is proposed as wrong, except from the players that you mark as children.")
        switch(ui, Node("spelling", spelling, tip, turn_spelling), _("Spelling counts"), on=table.spelling_counts)
        tip = _("Coarse answers are hidden on this screen, and their questions lean to No.")
        switch(ui, Node("classroom", classroom, tip, turn_classroom), _("Classroom"), on=table.classroom)

    def _step_time(self, step: int) -> None:
        now = self._table.seconds or _TIMES[-1] + 1
        if step > 0:
            self._table.seconds = next((seconds for seconds in _TIMES if seconds > now), None)
        else:
            self._table.seconds = max(seconds for seconds in _TIMES if seconds < now)
