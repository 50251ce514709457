"""Each giant's name, power, figures and mat."""

from functools import partial

from game.engine.decoding import decode
from game.engine.grumblestone.components import MOST_PLAYERS, GiantCard
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import Cell
from game.engine.grumblestone.powers import GIANT_POWERS
from game.engine.grumblestone.tiles import GAP
from game.language import _, ngettext
from game.ui.common.characters import Character
from game.ui.common.shell import Shell
from game.ui.grumblestone.climb.giant_setup import GiantSetup
from game.ui.grumblestone.climb.parts import draw_ours, giant_powers_tip, powers_of, show
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.grumblestone.workshop.grid_painter import GRID_SIDE, PAINTER_WIDTH, GridPainter
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GREEN, MUTED, body, bold, display
from game.ui.kit.widgets.controls import Selection, button, options, pick, stepper
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.numbers import NumberSteppers
from game.ui.workshop.tab import Tab
from game.workshop.draft import LONGEST_NAME, Draft
from game.workshop.grumblestone.parts import GiantDraft, GrumbleStoneParts

_ACROSS = 7
_POWERS = (None, *GIANT_POWERS)


def card_of(giant: GiantDraft) -> GiantCard:
    return decode(giant.as_table(), GiantCard)


def character_of(giant: GiantDraft) -> Character:
    return giant_character(giant.id, card_of(giant))


class GiantsTab(Tab):
    id = "giants"

    def __init__(self, draft: Draft[GrumbleStoneParts], shell: Shell) -> None:
        self._draft, self._painter, self._pager = draft, GridPainter(for_tiles=False), Pager()
        self._chosen, self._golems = Selection(0), Selection(1)
        self._shell, self._numbers = shell, NumberSteppers()
        self._typed: dict[str, str] = {}
        """By the id that it gave. An id is trimmed and made unique, which must not show in the field meanwhile."""

    def title(self) -> str:
        return _("Giants")

    def draw(self, ui: Frame, room: Box) -> None:
        giants = self._draft.parts.giants
        self._chosen.pick(max(0, min(self._chosen.value, len(giants) - 1)))
        left, easel = room.across(REST, PAINTER_WIDTH, gap=28)
        heading, mat, foot = easel.down(46, GRID_SIDE, REST, gap=11)
        new, remove = foot.columns(2, 8)
        draw_ours(ui, heading.left_end(GRID_SIDE).middle(h=36))
        button(ui, Node("giant/new", new, _("Add a giant to this set"), self._add), _("New giant"), GREEN, glyph="plus")
        none = "" if giants else _("This set has no giants.")
        node = Node("giant/remove", remove, _("Take this giant out. Undo brings it back."), self._remove, none)
        button(ui, node, _("Remove"), BLUSH, glyph="bin")
        if none:
            ui.text(none, room.top(mat.bottom - room.y), bold(22, MUTED), "centre")
            return
        giant = giants[self._chosen.value]
        shelf, naming, figures = left.down(84 + 48 * (len(giants) > _ACROSS), 106, REST, gap=10)
        for number, other, box in self._pager.deal(ui, shelf, giants, shelf.top(84).columns(_ACROSS, 6)):
            face = character_of(other)
            pick(ui, Node(f"giant/{number}", box, face.name, partial(self._chosen.pick, number)), chosen=other is giant)
            ui.art(face.art, box.centre, box.h - 8)
        self._draw_name_and_power(ui, naming, giant)
        self._draw_figures(ui, figures, giant)
        self._painter.draw(ui, mat, character_of(giant).dark, giant.cells, self._paint)

    def tell(self, key: str, item: str, problem: str) -> str | None:
        giants = (giant for giant in self._draft.parts.giants if giant.id in (item, item.rpartition(".")[0]))
        return (
            f"{next((character_of(giant).name for giant in giants), self.title())}: {problem}"
            if key == "giants"
            else None
        )

    def play(self, set_file: str) -> bool:
        shell, giants = self._shell, self._draft.parts.giants
        if giants:
            shell.settings.grumblestone.giants.own_set = set_file
            show(shell, GiantSetup(shell, shell.open_workshop, giants[self._chosen.value].id))
        return bool(giants)

    def _draw_name_and_power(self, ui: Frame, box: Box, giant: GiantDraft) -> None:
        head, words = box.down(46, REST, gap=4)
        (field, power), card = head.columns(2, 10), card_of(giant)
        node, name = (
            Node("giant/name", field, _("The name of this giant")),
            self._typed.get(giant.id, character_of(giant).name),
        )
        text_field(ui, node, name, self._rename, LONGEST_NAME, hint=node.tip)
        names = [_("No power"), _("STONESKIN"), _("REGROWTH"), _("GREED"), _("THORNS"), _("LIGHTNING")]
        label = dict(zip(_POWERS, names, strict=True))[giant.power]
        stepper(ui, Node("power", power, giant_powers_tip(card)), label, self._step_power, glyphs=("back", "next"))
        ui.text(say("\n{crown} ").join(powers_of(card)) or giant_powers_tip(card), words, body(16, MUTED))

    def _draw_figures(self, ui: Frame, box: Box, giant: GiantDraft) -> None:
        tiles, against, *rows = box.rows(5, 8)
        tip = _("A giant has its own hearts, price and rage for each number of golems.")
        counts = [
            self._golems.option(str(n), ngettext("{count} golem", "{count} golems", n).format(count=n), tip, n)
            for n in range(1, MOST_PLAYERS + 1)
        ]
        options(ui, "against", against.middle(h=44), counts, 18)
        figures = {key: row[self._golems.value - 1] for key, row in giant.figures.items()} | {"tiles": giant.tiles}
        kinds = (
            ("tiles", say(_("{tile} at the start")), 0),
            ("hearts", say(_("{heart} at the start")), 1),
            ("price", say(_("{grumble} that it pays for a tile")), 0),
            ("rage_every", say(_("Rounds for each {rage}")), 1),
        )
        for (key, label, least), row in zip(kinds, (tiles, *rows), strict=True):
            words, place = row.middle(h=min(row.h, 50)).across(REST, 210, gap=10)
            ui.text(label, words, alike(ui, (kind[1] for kind in kinds), display(22), words))
            self._numbers.draw(ui, Node(key, place), figures[key], least, partial(self._set, key))

    def _set(self, key: str, value: int) -> None:
        with self._draft.changing(("giant", self._chosen.value, self._golems.value, key)) as parts:
            giant = parts.giants[self._chosen.value]
            if key == "tiles":
                giant.tiles = value
            else:
                giant.figures[key][self._golems.value - 1] = value

    def _rename(self, name: str) -> None:
        with self._draft.changing(("giant", self._chosen.value)) as parts:
            parts.name_giant(self._chosen.value, name)
            self._typed = {parts.giants[self._chosen.value].id: name}

    def _step_power(self, by: int) -> None:
        with self._draft.changing() as parts:
            giant = parts.giants[self._chosen.value]
            giant.power = _POWERS[(_POWERS.index(giant.power) + by) % len(_POWERS)]

    def _paint(self, cell: Cell, mark: str) -> None:
        with self._draft.changing() as parts:
            parts.giants[self._chosen.value].cells[cell] = Icon.NONE.value if mark == GAP else mark

    def _add(self) -> None:
        with self._draft.changing() as parts:
            parts.add_giant(_("New giant"))
            self._chosen.pick(len(parts.giants) - 1)
        self._pager.page = self._chosen.value // _ACROSS

    def _remove(self) -> None:
        with self._draft.changing() as parts:
            del parts.giants[self._chosen.value]
