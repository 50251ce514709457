"""Making teams: names are typed in, and shared out among the seats."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.language import _, ngettext
from game.session.gruble.regulars import pictures
from game.session.gruble.teams import LARGEST_TEAM, even_out, everyone_in, has_room, share_out, shuffle, teams_among
from game.storage.gruble import GrubleChoices, WriterChair
from game.ui.common.characters import avatar
from game.ui.gruble.labels import mascot
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MINT, MUTED, PARCHMENT, RED, SEAM, WHITE, black, body, bold
from game.ui.kit.widgets.controls import button, pick, stepper
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field
from game.ui.menu.setup import LONGEST_NAME

_FIELD = "members"
_LONGEST_LIST = MOST_PLAYERS * LARGEST_TEAM * (LONGEST_NAME + 2)


class TeamsDialog(Dialog):
    def __init__(
        self, stage: Stage, table: GrubleChoices, names: Callable[[], Sequence[str]], chair_gone: Callable[[int], None]
    ) -> None:
        super().__init__(stage)
        self._chairs, self._names, self._chair_gone = table.chairs, names, chair_gone
        self._typed = self._trouble = ""
        self._chosen: WriterChair | None = None
        """The team that new names join. With none, each joins the smallest."""

    @property
    def resting_focus(self) -> str:
        return _FIELD

    @property
    def _teams(self) -> list[WriterChair]:
        return teams_among(self._chairs)

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Teams"), 1220, 700)
        entry, note, cards, foot = room.down(52, 30, REST, 54, gap=8)
        field, add, count = entry.across(REST, 170, 250, gap=12)
        node = Node(_FIELD, field, _("Type a name and press Enter, or paste a list."))
        hint = _("Names, with commas between…")
        text_field(
            ui, node, self._typed, self._type, _LONGEST_LIST, hint=hint, size=21, leave=self._enter, line_break=", "
        )
        button(ui, Node("add", add, _("Put these names in teams"), self._add), _("Add"), MINT, glyph="plus", size=20)
        self._draw_count(ui, count.inset(0, 3))
        about = _("Each name joins the smallest team, unless you pick one. A team shares one phone, paper or keyboard.")
        ui.text(self._trouble or about, note, bold(16, RED) if self._trouble else body(16, MUTED))
        numbers = [number for number, chair in enumerate(self._chairs) if not chair.bot]
        for number, card in zip(numbers, cards.grid(2, MOST_PLAYERS // 2, 10), strict=False):
            self._draw_team(ui, number, card)
        self._draw_foot(ui, foot)

    def _draw_count(self, ui: Frame, box: Box) -> None:
        teams = self._teams
        fewest = len(teams) <= FEWEST_PLAYERS or not has_room(teams[1:], len(everyone_in(teams)))
        text = ngettext("{count} team", "{count} teams", len(teams)).format(count=len(teams))
        node = Node("count", box, _("Up to eight teams of six"))
        stepper(ui, node, text, self._step_count, at_ends=(fewest, len(self._chairs) == MOST_PLAYERS))

    def _draw_team(self, ui: Frame, number: int, card: Box) -> None:
        team = self._chairs[number]
        head, people = card.inset(8).down(52, REST, gap=6)
        slab(ui, card, "none", 14, 2, SEAM)
        node = Node(f"team/{number}", head, _("New names join this team"), partial(self._choose, team))
        pick(ui, node, chosen=team is self._chosen)
        portrait, name = head.inset(5, 0).across(44, REST, gap=8)
        avatar(ui, mascot(pictures(self._chairs)[number]), portrait.centre, 44)
        ui.text(self._names()[number], name, held_to(ui, black(21), 27))
        for place, (member, box) in enumerate(zip(team.members, people.grid(LARGEST_TEAM // 2, 2, 5), strict=False)):
            tip = _("Take {name} out of the team").format(name=printable(member))
            on = ui.add(Node(f"member/{number}/{place}", box, tip, partial(self._take_out, team, place)))
            slab(ui, box, BLUSH if on else WHITE, 10, 2, SEAM)
            ui.text(printable(member), box.inset(5, 2), held_to(ui, bold(17), 22), "centre")

    def _draw_foot(self, ui: Frame, box: Box) -> None:
        people, width = len(everyone_in(self._teams)), ui.prefs.by_text(190, 240)
        mix, clear, count, done = box.across(width, width, REST, 190, gap=12)
        nobody = "" if people else _("Nobody is in a team yet.")
        node = Node("shuffle", mix, _("Draw lots for new teams"), partial(shuffle, self._teams), nobody)
        button(ui, node, _("Shuffle"), PARCHMENT, glyph="dice", size=19)
        node = Node("clear", clear, _("Take everyone out of the teams"), self._clear, nobody)
        button(ui, node, _("No teams"), PARCHMENT, glyph="bin", size=19)
        text = ngettext("{count} person", "{count} people", people).format(count=people)
        ui.text(text, count, bold(19, MUTED), "centre")
        button(ui, Node("done", done, _("Back to the set-up"), self._finish), _("Done"), GREEN, glyph="ok", size=22)

    def _type(self, text: str) -> None:
        self._typed, self._trouble = text, ""

    def _enter(self, key: str) -> bool:
        if key == "return":
            self._add()
        return key == "return"

    def _add(self) -> None:
        """A list that cannot be used stays in the field. More teams are made when those at the table are full."""
        names = [" ".join(name.split()) for name in re.split("[,;]", self._typed) if name.strip()]
        spare = [WriterChair(way=self._teams[0].way) for _ in range(MOST_PLAYERS - len(self._chairs))]
        teams, spare = ([self._chosen], []) if self._chosen else (self._teams, spare)
        people = len(everyone_in(teams)) + len(names)
        if any(len(name) > LONGEST_NAME for name in names):
            self._trouble = _("A name has at most {count} letters. Put commas between names.").format(
                count=LONGEST_NAME
            )
        elif not has_room(teams + spare, people):
            self._trouble = _("There is no room for so many. A team has at most {count}.").format(count=LARGEST_TEAM)
        else:
            while not has_room(teams, people):
                teams.append(spare.pop())
                self._chairs.append(teams[-1])
            share_out(teams, names)
            self._type("")
        self.stage.keyboard.focus(_FIELD)

    def _finish(self) -> None:
        self._add()
        if not self._trouble:
            self.close()

    def _choose(self, team: WriterChair) -> None:
        self._chosen = None if team is self._chosen else team
        self.stage.keyboard.focus(_FIELD)

    def _step_count(self, step: int) -> None:
        self._chosen = None
        if step > 0:
            self._chairs.append(WriterChair(way=self._teams[0].way))
        else:
            last = max(number for number, chair in enumerate(self._chairs) if not chair.bot)
            leaving = self._chairs.pop(last).members
            share_out(self._teams, leaving)
            self._chair_gone(last)
        even_out(self._teams)

    @staticmethod
    def _take_out(team: WriterChair, place: int) -> None:
        team.members = team.members[:place] + team.members[place + 1 :]

    def _clear(self) -> None:
        for team in self._teams:
            team.members = ()
