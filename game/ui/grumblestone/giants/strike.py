"""RUMBLE against a giant: a strike, or one of its tiles to smash, with what each would leave."""

from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.moves import AttackMove, Smash, Strike
from game.language import _
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.foresight.outlook import Outlook, attack_outlooks, obvious_attack
from game.ui.grumblestone.foresight.previews import attack_text, draw_outlook, outlook_text
from game.ui.grumblestone.giants.board import looked_at
from game.ui.grumblestone.layout import ATTACK, TARGETS, cell_box
from game.ui.grumblestone.phases.ghost import draw_ring
from game.ui.grumblestone.phases.rumble import attack_id, draw_count, draw_gains
from game.ui.grumblestone.table import GIANT, GolemTable, Lines, MatMarks, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, GOLD, MUTED, SEAM, WHITE, body, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import plate
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import disc, slab

_ROWS = TARGETS.rows(6, 5)
_ADVICE_FROM = 4


class StrikeView(TurnPhaseView):
    def __init__(self) -> None:
        self._pager = Pager("attacks")

    def prompt(self, ui: Frame, table: GolemTable) -> str:
        if table.cue:
            return _("{golem} rumbles!").format(golem=table.golem().name)
        if _smashes(table):
            return _("{name}, strike the giant, or click one of its tiles to smash it.").format(name=table.name)
        return _("{name}, will you boost your attack?").format(name=table.name)

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        lines = Lines(table.state.rows, table.state.columns)
        return MatMarks(dice=lines, lit=lines, move=None if table.cue else _weighed(ui, table))

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        state, struck = table.state, table.playing(ev.Struck)
        ui.add(Node("attack", ATTACK, _("The whole attack goes into one strike, or smashes one tile.")))
        title = _("Attack") if table.bots[state.turn] else _("Your attack")
        attack = struck.attack if struck else state.haul.attack
        draw_count(ui, ATTACK, Icon.ATTACK, title, attack, faint=bool(table.playing(ev.Fired)))
        if table.cue is None:
            self._draw_choices(ui, table)
            return
        card = TARGETS.rows(3, 7)[0]
        slab(ui, card, "none", 14, 2, SEAM, dash=7)
        ui.text(_outcome(table), card.inset(12), display(20, MUTED), "centre")
        draw_gains(ui, table, cards=1)

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        """The giant's tiles, where its mat lies on the board."""
        if table.cue or looked_at(ui, table) not in (None, GIANT):
            return
        smashes, weighed = _smashes(table), _weighed(ui, table)
        for tile, cells in table.giant.laid:
            move = smashes.get(tile, Smash(tile))
            refusal = table.refusal(move)
            # Only the tile under the pointer needs playing out.
            tip = _tip(table, move, Outlook.of(table.state, move)) if move == weighed else attack_text(move)
            for number, cell in enumerate(cells):
                smash = partial(table.play, move)
                ui.add(Node(f"giant/tile/{tile}/{number}", cell_box(cell), tip, smash, refusal, aside=True))
            if move == weighed:
                draw_ring(ui, cells, WHITE)
            if not refusal:
                badge = cell_box(cells[0]).top(28).left_end(28).centre
                disc(ui, badge, 15, BLUSH if move.boost else GOLD, 2.5)
                ui.glyph("hammer", badge, size=20)

    def _draw_choices(self, ui: Frame, table: GolemTable) -> None:
        outlooks = attack_outlooks(table.state)
        obvious = obvious_attack(outlooks)
        moves = sorted(outlooks, key=lambda move: move != obvious)
        for _number, move, row in self._pager.deal(
            ui, TARGETS, moves, _ROWS[: -1 if len(moves) > len(_ROWS) else None]
        ):
            _draw_choice(ui, table, move, outlooks[move], row, obvious=move == obvious)
        if len(moves) <= _ADVICE_FROM:
            text = _("Each choice shows the hearts that are left after the giant's turn.")
            room = TARGETS.foot(TARGETS.bottom - _ROWS[_ADVICE_FROM].y)
            ui.text(text, room.inset(6, 0), body(16, MUTED), "centre")


def _outcome(table: GolemTable) -> str:
    match table.cue and table.cue.event:
        case ev.Struck(_seat, attack, damage):
            return say("{n}{attack} − {m}{shield} = {d}", n=attack, m=table.giant.threat.shields, d=damage)
        case ev.Smashed() | ev.GiantLevelled():
            return _("Smashed!")
        case ev.GiantHurt() | ev.Pilfered() | ev.Hurt(cause=ev.Cause.THORNS) | ev.Crumbled():
            return _("A hit!")
    return _("Taking aim…") if table.state.haul.attack else say(_("No {attack} fired this turn"))


def _smashes(table: GolemTable) -> dict[str, Smash]:
    """By tile, with a boost only where one is needed."""
    moves = table.state.mode.attacks(table.state)
    return {move.tile: move for move in reversed(moves) if isinstance(move, Smash)}


def _weighed(ui: Frame, table: GolemTable) -> AttackMove | None:
    """The choice that the pointer is on, or else the keyboard focus."""
    smashes, moves = _smashes(table), table.state.mode.attacks(table.state)
    named = {attack_id(move): move for move in moves} | {f"giant/tile/{tile}": move for tile, move in smashes.items()}
    for node_id in filter(None, (ui.input.hovered, ui.input.focused)):
        if move := named.get(node_id) or named.get(node_id.rpartition("/")[0]):
            return move
    return None


def _tip(table: GolemTable, move: AttackMove, outlook: Outlook) -> str:
    broken = [_("It breaks the giant's power.")] * _disarms(outlook)
    return "\n".join([attack_text(move), *broken, outlook_text(table, outlook)])


def _disarms(outlook: Outlook) -> bool:
    return any(isinstance(event, ev.GiantLevelled) and event.level < event.before for event in outlook.events)


def _draw_choice(ui: Frame, table: GolemTable, move: AttackMove, outlook: Outlook, box: Box, *, obvious: bool) -> None:
    node = Node(attack_id(move), box, _tip(table, move, outlook), partial(table.play, move), keys=("space",) * obvious)
    face, _ink = plate(ui, node, BLUSH if move.boost else GOLD if isinstance(move, Strike) else CREAM)
    picture, words = face.inset(6, 3).across(56, REST, gap=2)
    title, figures = words.rows(2, 0)
    if isinstance(move, Smash):
        stone = Stone.of(table.state.components, move.tile, dict(table.giant.laid)[move.tile])
        stone, unit, corner = stone.fitted(picture.inset(2), 24)
        ui.figure(stone.figure(unit), corner)
        label = _("Boost, and smash") if move.boost else _("Smash its power") if _disarms(outlook) else _("Smash")
    else:
        ui.art("icons/attack", picture.centre, 44)
        damage = sum(event.damage for event in outlook.events if isinstance(event, ev.Struck))
        label = say("{word}: {n}{attack}", word=_("Boost") if move.boost else _("Strike"), n=damage)
    if obvious:
        title, key = title.across(REST, 58)
        keycap(ui, _("Space"), key.centre)
    ui.text(label, title.inset(3, 0), display(16))
    draw_outlook(ui, table, outlook, figures.columns(2, 4), 17)
