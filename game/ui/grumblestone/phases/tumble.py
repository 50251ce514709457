"""TUMBLE: changing the dice, and placing them by drag or by choosing a way."""

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce

from game.engine.grumblestone.events import DieChanged, Froze, Rolled
from game.language import _
from game.ui.grumblestone.foresight.dice import DiceWay, best_way, ways_of
from game.ui.grumblestone.layout import BOARD, DIE, ActionLayout, cell_at, cell_box
from game.ui.grumblestone.panels.mat import sockets_of
from game.ui.grumblestone.phases.changes import draw_changes
from game.ui.grumblestone.phases.ways import draw_unknown_ways, draw_ways
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks, TurnPhaseView
from game.ui.kit.frame import DragItem, Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import FROST, ICE, MUTED, PARCHMENT, SEAM, bold
from game.ui.kit.widgets.shapes import slab


class HeldDie(DragItem):
    def __init__(self, view: "TumbleView", table: GolemTable, die: int) -> None:
        self.die = die
        self._view, self._table = view, table

    def drop(self, point: Point) -> None:
        self._view.put_down(self._table, self.die, point)


class TumbleView(TurnPhaseView):
    def __init__(self, explain: Callable[[str], None]) -> None:
        self._explain = explain
        self._placed: dict[int, Lines] = {}
        """A die that lies in its socket while the other is still to be placed."""

    def prompt(self, ui: Frame, table: GolemTable) -> str:
        state = table.state
        if table.is_rolling:
            return _("{name} rolls…").format(name=table.name)
        if isinstance(held := ui.input.carried, HeldDie) or self._placed:
            return self._where_to(table, held.die if isinstance(held, HeldDie) else 1 - next(iter(self._placed)))
        if state.frozen in state.dice:
            text = _("{name}, the {n} is frozen: change it, or play on without it.")
            return text.format(name=table.name, n=state.frozen)
        return _("{name}, drag the dice to the mat, or click a way to play them.").format(name=table.name)

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        if table.is_rolling:
            return MatMarks()
        held = ui.input.carried
        if isinstance(held, HeldDie):
            aim = self._aim(table, held.die, ui.input.pointer) or Lines()
            lit = self._lying().joined(aim)
            move = next((way.move for way in ways_of(table.state) if way.lines == lit), None)
            return MatMarks(self._lying(), lit, self._sockets(table, held.die), move=move)
        for way in ways_of(table.state):
            if ui.is_on(way.id):
                return MatMarks(dice=way.lines, lit=way.lines, move=way.move)
        waiting = self._sockets(table, 1 - next(iter(self._placed))) if self._placed else Lines()
        return MatMarks(self._lying(), self._lying(), waiting)

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        layout = ActionLayout(ui.prefs)
        if table.is_rolling:
            draw_unknown_ways(ui, layout.ways)
        else:
            obvious = best_way(self._open_ways(table, self._lying()))
            draw_ways(ui, table, layout.ways, ways_of(table.state), self.marks(ui, table).lit, obvious)
        ui.text(_("Bad luck? Spend hearts."), layout.advice, bold(15, MUTED), "centre")
        for die, box in enumerate(layout.die_rows):
            slab(ui, box, PARCHMENT, 14)
            self._draw_die(ui, table, die)
            if not table.playing(Rolled) and not table.playing(Froze):
                draw_changes(ui, table, die, box)

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        for die, lines in self._placed.items():
            box = Box.around(sockets_of(lines)[0][1], DIE)
            ui.add(Node(f"placed/{die}", box, _("Drag it to move it."), lift=partial(self._lift, table, die)))
        if isinstance(held := ui.input.carried, HeldDie) and ui.input.pointer:
            die_in_hand = table.die(table.state.dice[held.die], DIE + 2, angle=-13, lift=9)
            ui.figure(die_in_hand, ui.input.pointer, angle=ui.towards((held, "tilt"), 0, 0.1, start=13))

    def put_down(self, table: GolemTable, die: int, point: Point) -> None:
        if aim := self._aim(table, die, point):
            self._placed[die] = aim
            for way in ways_of(table.state):
                if way.lines == self._lying():
                    table.play(way.move)
                    return
        elif BOARD.holds(point):
            self._explain(self._where_to(table, die))

    def _where_to(self, table: GolemTable, die: int) -> str:
        rows, columns = self._sockets(table, die)
        texts = (_("Drop the {n} beside row {n}."), _("Drop the {n} above column {n}."))
        text = _("Drop the {n} beside row {n} or above column {n}.") if rows and columns else texts[not rows]
        return text.format(n=table.state.dice[die])

    def _lift(self, table: GolemTable, die: int, _point: Point) -> DragItem:
        self._placed.pop(die, None)
        return HeldDie(self, table, die)

    def _lying(self) -> Lines:
        return reduce(Lines.joined, self._placed.values(), Lines())

    @staticmethod
    def _open_ways(table: GolemTable, so_far: Lines) -> list[DiceWay]:
        """The ways that these dice, already placed, could still become."""
        return [
            way
            for way in ways_of(table.state)
            if all(Counter(placed) <= Counter(needed) for placed, needed in zip(so_far, way.lines, strict=True))
        ]

    def _sockets(self, table: GolemTable, die: int) -> Lines:
        value = (table.state.dice[die],)
        row, column = (self._lying().joined(to) for to in (Lines(rows=value), Lines(columns=value)))
        return Lines(value if self._open_ways(table, row) else (), value if self._open_ways(table, column) else ())

    def _aim(self, table: GolemTable, die: int, point: Point | None) -> Lines | None:
        """The line that a die let go here would take: anywhere along it counts."""
        if point is None or not BOARD.holds(point):
            return None
        rows, columns = self._sockets(table, die)
        cell = cell_at(point)
        on_row, on_column = cell[0] in rows, cell[1] in columns
        if on_row and on_column:
            on_row = point[0] - cell_box(cell).x < point[1] - cell_box(cell).y
        return Lines(rows=rows) if on_row else Lines(columns=columns) if on_column else None

    def _draw_die(self, ui: Frame, table: GolemTable, die: int) -> None:
        value, box = table.state.dice[die], Box.around(ActionLayout(ui.prefs).die_seats[die], DIE)
        held, changed = ui.input.carried, table.playing(DieChanged)
        away = die in self._placed or (isinstance(held, HeldDie) and held.die == die)
        if away or table.playing(Rolled) or (changed and changed.die == die):
            slab(ui, box.inset(2), "none", 12, 2, SEAM, dash=6)
            return
        frozen = value == table.state.frozen
        refusal = _("Frozen: this die is lost unless you change it.") if frozen else ""
        tip = "" if frozen else _("Drag it to row {n} or column {n}.").format(n=value)
        on = ui.add(Node(f"die/{die}", box, tip, refusal=refusal, lift=partial(self._lift, table, die)))
        ui.figure(table.die(value, DIE - 2), box.moved(0, -2 * (on and not frozen)).centre)
        if frozen:
            with ui.faded(0.55):
                slab(ui, box, ICE, 12, 3, FROST)
            ui.art("icons/freeze", box.top(16).right_end(12).centre, 24)
