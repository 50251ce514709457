"""What setting up any game has in common: the heading, the names, who starts, and Start."""

from collections.abc import Sequence
from functools import partial

from game.engine.protocol import Level
from game.language import _, listed
from game.session.seating import grumbliest, recent_losers
from game.session.session import AnySession, distinct
from game.storage.choices import Chair, Choices
from game.storage.files import BadFile
from game.ui.common.error_text import bad_file_text
from game.ui.common.levels import level_stepper
from game.ui.common.shell import Shell, ShippedSet
from game.ui.common.top_bar import back_button, bar_places, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GREEN, display
from game.ui.kit.widgets.controls import button, stepper
from game.ui.kit.widgets.text_field import text_field
from game.ui.menu.set_picker import SetPicker

LONGEST_NAME = 16
_GRUMBLIEST, _LOTS = -2, -1


class SetupScene(Scene):
    game: str
    chapter = ""
    """Where the rules open."""

    def __init__(self, shell: Shell, table: Choices, expansions: Sequence[ShippedSet] = ()) -> None:
        self.shell = shell
        self.picker = SetPicker(shell, self.game, table, expansions)
        self._chairs: Sequence[Chair] = table.chairs
        self._losers = recent_losers(shell.saves)
        self._starter = _GRUMBLIEST

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        raise NotImplementedError

    def set_changed(self) -> None:
        """Another component set has been picked."""

    def hidden(self) -> None:
        self.shell.save_settings()

    @property
    def names(self) -> list[str]:
        return distinct([printable(chair.name).strip() or self.nameless(n) for n, chair in enumerate(self._chairs)])

    def nameless(self, number: int) -> str:
        """What a chair is called until a name is typed."""
        return (_("Computer {number}") if self._chairs[number].bot else _("Player {number}")).format(number=number + 1)

    def rename(self, number: int, name: str) -> None:
        self._chairs[number].name = name

    def draw_frame(self, ui: Frame, title: str, start: Box, refusal: str = "") -> None:
        ui.backdrop(dim=0.15)
        self.draw_back(ui)
        rules_button(ui, self.shell, self.game, self.chapter)
        heading, sets = bar_places(ui)[1].across(REST, 300, gap=14)
        ui.text(title, heading.middle(h=54), display(36, CREAM, 3), "centre")
        self.picker.draw(ui, sets, self.set_changed)
        node = Node("start", start, _("Begin the game"), self._start, refusal)
        button(ui, node, _("Start"), GREEN, glyph="play", size=32, shadow=True)

    def draw_back(self, ui: Frame) -> None:
        back_button(ui, _("Back to the main menu (Esc)"), self.shell.show_menu)

    def draw_name(self, ui: Frame, number: int, box: Box) -> None:
        chair, rename = self._chairs[number], partial(self.rename, number)

        def tab(key: str) -> bool:
            """Straight to the next name, so that typing on cannot press a button."""
            other = number + {"tab": 1, "shift+tab": -1}.get(key, 0)
            if found := other != number and 0 <= other < len(self._chairs):
                self.shell.stage.keyboard.focus(f"name/{other}")
            return found

        node = Node(f"name/{number}", box, _("Click and type a name."))
        text_field(ui, node, chair.name, rename, LONGEST_NAME, hint=self.nameless(number), size=20, leave=tab)

    def draw_level(self, ui: Frame, number: int, box: Box) -> None:
        chair = self._chairs[number]

        def choose(level: Level | None) -> None:
            chair.bot = level

        level_stepper(ui, f"level/{number}", box, chair.bot, choose)

    def draw_starter(self, ui: Frame, box: Box) -> None:
        names, choices = self.names, self._choices()
        chosen = self._chosen()
        tip = _("The grumbliest player, who lost a game most recently, starts. Or pick someone, or draw lots.")
        if chosen == _GRUMBLIEST:
            losers = [names[chair] for chair in self._starters()]
            named = _("Grumbliest: {names}").format(names=listed(losers))
            label = named if len(losers) < 3 else _("Lots among the grumbliest")
            if ui.prefs.large_text:
                label, tip = _("The grumbliest"), f"{named}\n{tip}"
        else:
            label = _("Draw lots") if chosen == _LOTS else names[chosen]

        def step(by: int) -> None:
            self._starter = choices[(choices.index(chosen) + by) % len(choices)]

        alone = _("There is only one player.") if len(names) == 1 else ""
        stepper(
            ui, Node("starter", box, tip, refusal=alone), names[0] if alone else label, step, glyphs=("back", "next")
        )

    def forget_chair(self, number: int) -> None:
        """Keeps the chosen starter the same person when a chair is taken away."""
        self._starter = _GRUMBLIEST if self._starter == number else self._starter - (self._starter > number)

    def _choices(self) -> list[int]:
        return [_GRUMBLIEST] * bool(grumbliest(self.names, self._losers)) + [_LOTS, *range(len(self._chairs))]

    def _chosen(self) -> int:
        return self._starter if self._starter in self._choices() else _LOTS

    def _starters(self) -> Sequence[int]:
        chosen = self._chosen()
        if chosen == _GRUMBLIEST:
            return grumbliest(self.names, self._losers)
        return range(len(self._chairs)) if chosen == _LOTS else [chosen]

    def _start(self) -> None:
        self.shell.settings.offer_tutorials = False
        try:
            self.shell.open_game(self.seat(self.names, self._starters()))
        except BadFile as error:
            self.shell.stage.toast(bad_file_text(error))
