"""Setting up Gruble."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS, read_components
from game.language import _
from game.session.seating import AnySession, seat_gruble, writes_on_paper
from game.storage.sets import GRUBLE_LANGUAGES, gruble_set
from game.storage.settings import WriterChair
from game.ui.common.cast import avatar, mascot
from game.ui.common.shell import Shell
from game.ui.gruble.words import clock_text
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.shapes import panel
from game.ui.kit.theme import BLUSH, MINT, MUTED, PARCHMENT, body, bold, display
from game.ui.kit.widgets import Option, button, options, stepper, switch
from game.ui.menu.deck import Deck, DeckDialog
from game.ui.menu.setup import Setup

_PLAYERS = Box(24, 80, 820, 622)
_RULES = Box(860, 80, 396, 520)
_START = Box(860, 616, 396, 86)
_TIMES = (60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200)
_EXTRA_STEP = 30
_MOST_EXTRA = 600


class GrubleSetup(Setup):
    def __init__(self, shell: Shell) -> None:
        self._table = shell.settings.gruble
        self._sets = {language: read_components(gruble_set(language)) for language in GRUBLE_LANGUAGES}
        super().__init__(shell, self._table.chairs)

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        return seat_gruble(self._table, names, starters, self.shell.saves)

    def draw(self, ui: Frame) -> None:
        deck = Deck(self._sets[self._table.language], self._table)
        self.draw_frame(ui, _("Who is playing Gruble?"), _START, deck.refusal)
        self._draw_players(ui)
        self._draw_rules(ui, deck)

    def _draw_players(self, ui: Frame) -> None:
        chairs = self._table.chairs
        panel(ui, _PLAYERS, radius=22, lip=7)
        for x, width, heading in ((78, 230, _("Name")), (322, 250, _("Writes on")), (586, 164, _("Extra time"))):
            ui.text(heading, _PLAYERS.part(x, 14, width, 28), display(19))
        rows = [_PLAYERS.part(18, 48 + 63 * number, 784, 52) for number in range(MOST_PLAYERS)]
        for number, row in zip(range(len(chairs)), rows, strict=False):
            self._draw_chair(ui, number, row)
        if len(chairs) < MOST_PLAYERS:
            add = Node(
                "add",
                rows[len(chairs)].part(60, 0, 230, 52),
                _("Up to eight can play."),
                lambda: chairs.append(WriterChair()),
            )
            button(ui, add, _("Add a player"), MINT, glyph="plus", size=20)
        note = _(
            "Keyboard players type one after another while the rest look away. Paper players all write at once, so "
            "bring pencils."
        )
        ui.text(note, _PLAYERS.part(24, 556, 772, 50), body(16, MUTED), "centre")

    def _draw_chair(self, ui: Frame, number: int, row: Box) -> None:
        table, chair = self._table, self._table.chairs[number]

        def write_on(way: Literal["keyboard", "paper"]) -> None:
            chair.way = way

        def add_time(step: int) -> None:
            chair.extra_seconds = min(max(chair.extra_seconds + step * _EXTRA_STEP, 0), _MOST_EXTRA)

        def remove() -> None:
            del table.chairs[number]
            self.forget_chair(number)

        avatar(ui, mascot(number), row.at(25, 26), 50)
        self.draw_name(ui, number, row.part(60, 2, 230, 48))
        paper = writes_on_paper(table, chair)
        ways = (
            Option(
                "keyboard",
                _("Keyboard"),
                _("Types at this screen, in secret."),
                partial(write_on, "keyboard"),
                not paper,
                "keyboard",
            ),
            Option(
                "paper",
                _("Paper"),
                _("Writes by hand, and reads the words aloud."),
                partial(write_on, "paper"),
                paper,
                "paper",
            ),
        )
        options(ui, f"way/{number}", row.part(304, 3, 250, 46), ways)
        unlimited = "" if table.seconds else _("There is no time limit.")
        extra = Node(
            f"extra/{number}", row.part(568, 4, 164, 44), _("More time for a child or a slow typist"), refusal=unlimited
        )
        text = f"+{clock_text(chair.extra_seconds)}" if chair.extra_seconds and table.seconds else _("None")
        stepper(ui, extra, text, add_time, at_ends=(chair.extra_seconds <= 0, chair.extra_seconds >= _MOST_EXTRA))
        if len(table.chairs) > FEWEST_PLAYERS:
            button(
                ui,
                Node(f"remove/{number}", row.part(744, 6, 40, 40), _("Take this player out"), remove),
                fill=BLUSH,
                glyph="no",
            )

    def _draw_rules(self, ui: Frame, deck: Deck) -> None:
        table, stage = self._table, self.shell.stage
        panel(ui, _RULES, radius=22, lip=7)
        headings = (_("Language of the sheet"), _("Time to write"), _("Who starts"), _("Category cards"))
        for number, heading in enumerate(headings):
            ui.text(heading, _RULES.part(20, 14 + 100 * number, 356, 28), display(19))
        languages = [
            Option(
                code,
                components.name,
                _("Its letters and its category cards"),
                partial(setattr, table, "language", code),
                code == table.language,
            )
            for code, components in self._sets.items()
        ]
        options(ui, "language", _RULES.part(20, 48, 356, 48), languages, 19)
        time = Node(
            "time",
            _RULES.part(20, 148, 356, 46),
            _("Each player's time to fill the sheet. Past the longest there is no limit."),
        )
        text = clock_text(table.seconds) if table.seconds else _("No limit")
        stepper(ui, time, text, self._step_time, at_ends=(0 < (table.seconds or 0) <= _TIMES[0], not table.seconds))
        self.draw_starter(ui, _RULES.part(20, 248, 356, 46))
        ui.text(deck.count_text, _RULES.part(200, 316, 176, 26), bold(16, MUTED), "right")
        choose = Node(
            "cards",
            _RULES.part(20, 348, 356, 50),
            _("Take cards out of the deck"),
            lambda: stage.push(DeckDialog(stage, deck)),
        )
        button(ui, choose, _("Choose cards"), PARCHMENT, glyph="cards", size=19)
        tip = _("Keeps only the cards that children find easy.")
        preset = Node(
            "children",
            _RULES.part(20, 412, 356, 44),
            tip,
            deck.put_all_in if deck.is_childrens else deck.keep_childrens,
        )
        switch(ui, preset, _("Children's preset"), on=deck.is_childrens)
        ui.text(tip, _RULES.part(92, 452, 290, 44), body(15, MUTED), top=True)

    def _step_time(self, step: int) -> None:
        now = self._table.seconds or _TIMES[-1] + 1
        if step > 0:
            self._table.seconds = next((seconds for seconds in _TIMES if seconds > now), None)
        else:
            self._table.seconds = max(seconds for seconds in _TIMES if seconds < now)
