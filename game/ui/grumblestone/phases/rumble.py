"""RUMBLE: choosing whom to hit, with what each choice would do."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from game.engine.grumblestone.events import Attacked, Cause, Crumbled, Fired, Hurt, TurnBegan
from game.engine.grumblestone.icons import HAUL_ICONS
from game.engine.grumblestone.moves import Attack
from game.engine.grumblestone.rumble import attacks
from game.language import _
from game.ui.common.characters import avatar
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.grumblestone.layout import ATTACK, heart_of, rival_boxes
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GOLD, INK, MUTED, PARCHMENT, RED, SEAM, black, body, bold, display
from game.ui.kit.widgets.badges import burst, keycap, keycap_width
from game.ui.kit.widgets.controls import plate
from game.ui.kit.widgets.shapes import halo, slab

_TARGETS = Box(738, 140, 252, 410)
_CARD_HEIGHT = 132


class Blow(NamedTuple):
    move: Attack
    damage: int
    struck_back: int
    paid: int
    fells: bool
    fatal: bool

    @property
    def id(self) -> str:
        return attack_id(self.move)


def attack_id(move: Attack) -> str:
    return f"attack/{move.target}" + "/boost" * move.boost


def blow_of(table: GolemTable, move: Attack) -> Blow:
    events = table.preview(move)[1]
    # What follows the turn's passing, a landslide perhaps, is not this blow's doing.
    events = tuple(takewhile(lambda event: not isinstance(event, TurnBegan), events))
    damage = sum(event.damage for event in events if isinstance(event, Attacked))
    back = sum(event.hearts for event in events if isinstance(event, Hurt) and event.cause is Cause.STRIKE_BACK)
    paid = sum(event.hearts for event in events if isinstance(event, Hurt) and event.cause is Cause.BOOST)
    return Blow(
        move, damage, back, paid, fells=Crumbled(move.target) in events, fatal=Crumbled(table.state.turn) in events
    )


class RumbleView(TurnPhaseView):
    def prompt(self, ui: Frame, table: GolemTable) -> str:
        if table.cue and table.cue.aimed:
            return _("{name} attacks {rival}!").format(name=table.name, rival=table.names[table.cue.aimed[0].target])
        if table.cue:
            return _("{golem} rumbles!").format(golem=table.golem().name)
        if len(table.state.rivals) == 1:
            return _("{name}, will you boost your attack?").format(name=table.name)
        return _("{name}, choose a rival to attack.").format(name=table.name)

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        lines = Lines(table.state.rows, table.state.columns)
        return MatMarks(dice=lines, lit=lines)

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        state = table.state
        top = Box(738, 76, 252, 56)
        ui.add(Node("attack", top, _("The whole attack goes at one rival. Their shields are taken off it.")))
        slab(ui, top, PARCHMENT, 14)
        ui.art("icons/attack", ATTACK, 44)
        ui.text(_("Attack") if table.bots[state.turn] else _("Your attack"), top.part(60, 0, 130, 56), display(20))
        attack = table.cue.aimed[0].attack if table.cue and table.cue.aimed else state.haul.attack
        ui.label(str(attack), top.at(218, 28), display(38, MUTED if table.playing(Fired) else INK))
        if table.cue is None:
            self._draw_choices(ui, table)
        elif table.cue.aimed:
            attacked, before = table.cue.aimed
            room = _draw_target(ui, table, attacked.target, _TARGETS._replace(h=_CARD_HEIGHT))
            _draw_outcome(ui, blow_of(table._replace(state=before), Attack(attacked.target)), room)
        else:
            card = _TARGETS._replace(h=_CARD_HEIGHT)
            slab(ui, card, "none", 14, 2, SEAM, dash=7)
            text = _("Taking aim…") if state.haul.attack else say(_("No {attack} fired this turn"))
            ui.text(text, card.inset(12), display(18, MUTED), "centre")
        _draw_gains(ui, table, cards=len(state.rivals) if table.cue is None else 1)

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        """The rivals' own panels show the damage too, and can be clicked."""
        if table.cue:
            return
        for seat in table.state.rivals:
            plain, box = blow_of(table, Attack(seat)), rival_boxes(table.state)[seat]
            boosted = table.state.can_boost and ui.is_on(f"{plain.id}/boost")
            shown = blow_of(table, Attack(seat, boost=True)) if boosted else plain
            target = box._replace(w=140, h=122)
            on = ui.add(Node(f"rival/{seat}/attack", target, _tip(table, plain), partial(table.play, plain.move)))
            if on or ui.is_on(shown.id):
                halo(ui, box, 16)
            x, y = heart_of(table.state, seat)
            burst(ui, f"−{shown.damage}" if shown.damage else "0", (x - 46, y - 24), RED if shown.damage else MUTED)

    @staticmethod
    def _draw_choices(ui: Frame, table: GolemTable) -> None:
        blows = [blow_of(table, move) for move in attacks(table.state)]
        obvious = max(
            blows, key=lambda blow: (not blow.move.boost, not blow.fatal, blow.fells, blow.damage - blow.struck_back)
        )
        rivals = [seat for seat in rival_boxes(table.state) if seat in table.state.rivals]
        for number, seat in enumerate(rivals):
            card = _TARGETS.part(0, number * (_CARD_HEIGHT + 7), _TARGETS.w, _CARD_HEIGHT)
            room = _draw_target(ui, table, seat, card)
            theirs = [blow for blow in blows if blow.move.target == seat]
            for blow, box in zip(theirs, room.columns(len(theirs), 6), strict=True):
                node = Node(
                    blow.id, box, _tip(table, blow), partial(table.play, blow.move), keys=("space",) * (blow is obvious)
                )
                face, _ink = plate(ui, node, BLUSH if blow.move.boost else GOLD)
                _draw_outcome(ui, blow, face, _("Boost") if blow.move.boost else _("Attack"))
                if blow is obvious:
                    keycap(ui, _("Space"), (card.right - 62 - keycap_width(_("Space")) / 2, box.y - 10))


def _draw_gains(ui: Frame, table: GolemTable, cards: int) -> None:
    """What else the lines gave, in whatever room the rivals' cards leave."""
    used = cards * (_CARD_HEIGHT + 7)
    if used + _CARD_HEIGHT > _TARGETS.h:
        return
    gains = list(zip(HAUL_ICONS, table.state.haul, strict=True))[1:]
    room = _TARGETS.part(0, used, _TARGETS.w, _TARGETS.h - used)
    for (icon, count), box in zip(gains, room.rows(len(gains), 6), strict=True):
        slab(ui, box, PARCHMENT, 14)
        ui.art(icon_art(icon), (box.x + 30, box.cy), min(44, box.h - 8), opacity=1 if count else 0.45)
        ui.text(_(ICON_WORDS[icon].name), box.part(60, 0, 130, box.h), display(20, INK if count else MUTED))
        ui.label(str(count), (box.x + 218, box.cy), display(min(38, box.h - 14), INK if count else MUTED))


def _tip(table: GolemTable, blow: Blow) -> str:
    rival = table.names[blow.move.target]
    lines = [say(_("{rival} takes {count} damage."), rival=rival, count=blow.damage)]
    if blow.paid:
        lines.append(say(_("The boost costs you {count}{heart}."), count=blow.paid))
    if blow.fells:
        lines.append(_("That crumbles their golem."))
    if blow.struck_back:
        golem = table.golem(blow.move.target).name
        lines.append(say(_("{golem} strikes back for {count}{heart}."), golem=golem, count=blow.struck_back))
    if blow.fatal:
        lines.append(_("That crumbles yours!"))
    return " ".join(lines)


def _draw_target(ui: Frame, table: GolemTable, seat: int, card: Box) -> Box:
    """Returns the room under the rival's name."""
    slab(ui, card, PARCHMENT, 14)
    avatar(ui, table.golem(seat), card.at(24, 22), 32)
    ui.text(table.names[seat], card.part(46, 4, 84, 36), black(17))
    shields = say("{count}{shield}", count=table.state.players[seat].shields)
    ui.text(shields, card.part(card.w - 58, 6, 50, 32), display(19), "right")
    return card.part(6, 44, card.w - 12, card.h - 50)


def _draw_outcome(ui: Frame, blow: Blow, face: Box, title: str = "") -> None:
    lost = blow.struck_back + blow.paid
    height = 20 * bool(title) + 28 + 20 * bool(lost)
    inner = Box.around(face.centre, face.w - 12, height).moved(0, -26 + 20 * bool(title))
    ui.text(title, inner.part(0, 5, inner.w, 20), display(16), "centre")
    result = _("−{count}{heart} and out!") if blow.fells else _("−{count}{heart}") if blow.damage else _("No damage")
    ui.text(
        say(result, count=blow.damage), inner.part(0, 26, inner.w, 28), display(23 if blow.damage else 17), "centre"
    )
    if lost:
        text = _("you crumble!") if blow.fatal else say(_("you lose {count}{heart}"), count=lost)
        ui.text(text, inner.part(0, 55, inner.w, 20), bold(15) if blow.fatal else body(15), "centre")
