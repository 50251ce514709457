"""Setting up Gruble."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.language import _
from game.session.gruble.deck import DeckChoice
from game.session.gruble.regulars import Recall, pictures, remember
from game.session.gruble.seating import keyboard_is_shared, seat_gruble, spell_for, way_to_write
from game.session.gruble.teams import teams_among
from game.session.session import AnySession
from game.storage.choices import Language
from game.storage.gruble import GRUBLE_LANGUAGES, WriterChair, WritingWay, gruble_set
from game.ui.common.characters import avatar
from game.ui.common.levels import level_tip
from game.ui.common.shell import Shell
from game.ui.gruble.alone.today import TodaysSheet
from game.ui.gruble.choices.chair import ChairDialog, details_of
from game.ui.gruble.choices.own_ways import OwnWaysDialog, own_ways_of
from game.ui.gruble.choices.regulars import RegularsDialog
from game.ui.gruble.choices.teams import TeamsDialog
from game.ui.gruble.deck import DeckDialog, draw_childrens_switch
from game.ui.gruble.labels import WAYS, clock_text, mascot
from game.ui.gruble.printing import print_sheets
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.theme import BLUSH, GOLD, MINT, MUTED, PARCHMENT, VIOLET, body, bold, display
from game.ui.kit.widgets.controls import Option, button, option, options, stepper, switch
from game.ui.kit.widgets.shapes import panel
from game.ui.menu.setup import SetupScene

_PLAYERS, _SIDE = CANVAS.foot(658).inset(24, 18).across(REST, 318, gap=14)
_RULES, _QUICK, _START = _SIDE.down(REST, 56, 68, gap=10)
_TIMES = (60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200)


class ChairColumns(NamedTuple):
    portrait: Box
    name: Box
    level: Box
    way: Box
    details: Box
    remove: Box

    @classmethod
    def of(cls, ui: Frame, row: Box) -> "ChairColumns":
        by_text = ui.prefs.by_text
        return cls(*row.across(48, 150, by_text(172, 200), REST, by_text(128, 156), 38, gap=6))


class GrubleSetup(SetupScene):
    game = "gruble"

    def __init__(self, shell: Shell) -> None:
        self._table = shell.settings.gruble
        self._sets = {language: gruble_set(language) for language in GRUBLE_LANGUAGES}
        self._recall, self._quick_deal = Recall(self._table), False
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

    def nameless(self, number: int) -> str:
        chair = self._table.chairs[number]
        is_team = chair.members and not chair.bot
        return _("Team {number}").format(number=number + 1) if is_team else super().nameless(number)

    def rename(self, number: int, name: str) -> None:
        self._recall.rename(number, name)

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        remember(self._table)
        session = seat_gruble(self._table, self._components, names, starters, self.shell.saves)
        session.notes.quick_deal = self._quick_deal
        return session

    def _deal_quickly(self) -> None:
        self._quick_deal = True
        self._start()
        self._quick_deal = False

    def _open_chair(self, number: int) -> None:
        self.shell.stage.push(ChairDialog(self.shell.stage, self._table, number, self.names[number]))

    def draw(self, ui: Frame) -> None:
        deck = DeckChoice(self._components, self._table)
        self.draw_frame(ui, _("Who is playing Gruble?"), _START, deck.refusal)
        tip = _("Our own shortcut: begin with the sheet dealt for you (Ctrl+D)")
        quick = Node("quick-deal", _QUICK, tip, self._deal_quickly, deck.refusal, ("ctrl+d",))
        button(ui, quick, _("Quick deal"), GOLD, glyph="fast", size=23, shadow=True)
        self._draw_players(ui)
        self._draw_rules(ui, deck)

    def _draw_players(self, ui: Frame) -> None:
        chairs = self._table.chairs
        panel(ui, _PLAYERS, radius=22, lip=7)
        head, body_rows, note, foot = _PLAYERS.top(_PLAYERS.h - 4).inset(14, 12).down(30, REST, 66, 46, gap=6)
        columns, rows = ChairColumns.of(ui, head), [row.top(48) for row in body_rows.rows(MOST_PLAYERS, 4)]
        ui.text(_("Name"), columns.name, display(19))
        ui.text(_("Played by"), columns.level, display(19))
        ui.text(_("Writes on"), columns.way, display(19))
        for number, row in enumerate(rows[: len(chairs)]):
            self._draw_chair(ui, number, ChairColumns.of(ui, row))
        if len(chairs) < MOST_PLAYERS:
            place = ChairColumns.of(ui, rows[len(chairs)]).name.left_end(ui.prefs.by_text(230, 290))
            add = Node("add", place, _("Up to eight can play."), lambda: chairs.append(WriterChair()))
            button(ui, add, _("Add a player"), MINT, glyph="plus", size=20)
        self._draw_note(ui, note)
        self._draw_foot(ui, foot)

    def _draw_note(self, ui: Frame, box: Box) -> None:
        table = self._table

        def turn_spells() -> None:
            table.spells = not table.spells

        if not keyboard_is_shared(table):
            note = _(
                "Keyboard players type one after another while the rest look away. On paper and phones, all write at "
                "once."
            )
            ui.text(note, box.inset(4, 0), body(16, MUTED))
            return
        note = _("Keyboard players type one after another, so the later ones get longer to think.")
        if table.spells:
            note = _("The keyboard changes hands every {time}, so all get about as long to think.")
        words, place = box.inset(4, 0).across(REST, ui.prefs.by_text(274, 310), gap=12)
        ui.text(note.format(time=clock_text(spell_for(table))), words, body(16, MUTED))
        tip = _("Our own fair way: everyone has the full time, but takes it in short turns.")
        switch(ui, Node("spells", place.middle(h=44), tip, turn_spells), _("Type in short spells"), on=table.spells)

    def _draw_foot(self, ui: Frame, box: Box) -> None:
        stage, table = self.shell.stage, self._table
        regulars, teams, blanks, alone = box.across(REST, 150, ui.prefs.by_text(250, 270), 220, gap=8)
        nobody = "" if table.regulars else _("Players are remembered by name once they have played.")
        tip = _("Seat someone with the picture and the choices that they had")
        node = Node("regulars", regulars, tip, lambda: stage.push(RegularsDialog(stage, table)), nobody)
        button(ui, node, _("Played before"), PARCHMENT, glyph="person")
        tip = _("Our own way for a crowd: several people share one sheet.")
        dialog = partial(TeamsDialog, stage, table, lambda: self.names, self.forget_chair)
        nobody = "" if teams_among(table.chairs) else _("The computer plays every seat.")
        button(ui, Node("teams", teams, tip, lambda: stage.push(dialog()), nobody), _("Teams"), PARCHMENT, glyph="team")
        names = [""] * max(2, sum(not chair.bot for chair in table.chairs))
        action = partial(print_sheets, self.shell, names, size=table.size)
        node = Node("print", blanks, _("For players who write on paper"), action)
        button(ui, node, _("Print blank sheets"), PARCHMENT, glyph="print")
        tip = _("Our own way to play alone: a new sheet every day, and practice sheets")
        button(ui, Node("alone", alone, tip, self._play_alone), _("Today's sheet"), VIOLET, glyph="star")

    def _play_alone(self) -> None:
        self.shell.stage.show(TodaysSheet(self.shell, self._language))

    def _draw_chair(self, ui: Frame, number: int, row: ChairColumns) -> None:
        chairs = self._table.chairs

        def remove() -> None:
            del chairs[number]
            self.forget_chair(number)

        open_chair = partial(self._open_chair, number)
        on = ui.add(Node(f"portrait/{number}", row.portrait, _("Choose a picture"), open_chair, aside=True))
        avatar(ui, mascot(pictures(chairs)[number]), row.portrait.centre, 48, "cheer" if on else "calm")
        self.draw_name(ui, number, row.name)
        self.draw_level(ui, number, row.level.inset(0, 2))
        if level := chairs[number].bot:
            ui.text(level_tip(level), row.way.left_end(row.way.w + row.details.w).inset(6, 0), body(16, MUTED))
        else:
            self._draw_way(ui, number, row.way)
            tip = _("Picture, extra time, and whether this is a child")
            node = Node(f"details/{number}", row.details.inset(0, 1), tip, open_chair)
            _draw_choices(ui, node, _("More…"), details_of(self._table, chairs[number]), 15)
        if len(chairs) > FEWEST_PLAYERS:
            node = Node(f"remove/{number}", row.remove.middle(h=38), _("Take this player out"), remove)
            button(ui, node, fill=BLUSH, glyph="no")

    def _draw_way(self, ui: Frame, number: int, box: Box) -> None:
        chair = self._table.chairs[number]

        def choose(way: WritingWay) -> None:
            chair.way = way

        # Where three names have no room, only the chosen way has one.
        chosen, roomy = way_to_write(self._table, chair), box.w >= 300 * ui.prefs.text_scale
        places = box.inset(0, 1).across(*(REST if roomy or way == chosen else 42 for way in WAYS), gap=6)
        for (way, words), place in zip(WAYS.items(), places, strict=True):
            label, tip = (
                (_(words.name), _(words.tip)) if roomy or way == chosen else ("", f"{_(words.name)}\n{_(words.tip)}")
            )
            option(ui, f"way/{number}", place, Option(way, label, tip, partial(choose, way), way == chosen, way), 14)

    def _draw_rules(self, ui: Frame, deck: DeckChoice) -> None:
        table, stage = self._table, self.shell.stage
        panel(ui, _RULES, radius=22, lip=7)
        headings = (_("Language of the sheet"), _("Time to write"), _("Who starts"), _("Category cards"))
        room = _RULES.top(_RULES.h - 12).inset(16, 5)
        *groups, count, children, more = room.down(*[REST] * len(headings), 26, 44, 48, gap=2)
        for heading, group in zip(headings, groups, strict=True):
            ui.text(heading, group.foot(75).top(29), display(19))
        language, time, starter, cards = (group.foot(45) for group in groups)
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
        tip = _("Our own ways to play: a match of several sheets, smaller sheets, and switches for a class")
        node = Node("more", more, tip, lambda: stage.push(OwnWaysDialog(stage, table)))
        _draw_choices(ui, node, _("Match, size and more"), own_ways_of(table), 18)

    def _step_time(self, step: int) -> None:
        now = self._table.seconds or _TIMES[-1] + 1
        if step > 0:
            self._table.seconds = next((seconds for seconds in _TIMES if seconds > now), None)
        else:
            self._table.seconds = max(seconds for seconds in _TIMES if seconds < now)


def _draw_choices(ui: Frame, node: Node, label: str, chosen: Sequence[str], size: float) -> None:
    """A button that opens more choices. It names the first of those that are on, and its tooltip all of them."""
    if not chosen:
        button(ui, node, label, PARCHMENT, size=size)
        return
    room = 1 if ui.prefs.large_text else 2
    label = " · ".join(chosen[:room]) + " …" * (len(chosen) > room)
    button(ui, replace(node, tip=f"{' · '.join(chosen)}\n{node.tip}"), label, MINT, size=size)
