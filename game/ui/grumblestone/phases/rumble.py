"""RUMBLE: choosing whom to hit, with what each choice would do."""

from functools import partial

from game.engine.grumblestone.events import Fired
from game.engine.grumblestone.icons import HAUL_ICONS, Icon
from game.engine.grumblestone.moves import Attack, AttackMove, Smash
from game.engine.grumblestone.rumble import attacks
from game.language import _
from game.ui.common.characters import avatar
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.foresight.blows import Blow, blow_of, blow_text, obvious_blow
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.grumblestone.layout import ATTACK, TARGETS, RivalLayout, rival_boxes
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GOLD, INK, MUTED, PARCHMENT, RED, SEAM, black, body, bold, display
from game.ui.kit.widgets.badges import burst, keycap
from game.ui.kit.widgets.controls import plate
from game.ui.kit.widgets.shapes import halo, slab

_CARDS = TARGETS.rows(3, 7)


def attack_id(move: AttackMove) -> str:
    aim = f"/{move.target}" if isinstance(move, Attack) else f"/{move.tile}" if isinstance(move, Smash) else ""
    return move.name + aim + "/boost" * move.boost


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
        ui.add(Node("attack", ATTACK, _("The whole attack goes at one rival. Their shields are taken off it.")))
        attack = table.cue.aimed[0].attack if table.cue and table.cue.aimed else state.haul.attack
        title = _("Attack") if table.bots[state.turn] else _("Your attack")
        draw_count(ui, ATTACK, Icon.ATTACK, title, attack, faint=bool(table.playing(Fired)))
        if table.cue is None:
            self._draw_choices(ui, table)
        elif table.cue.aimed:
            attacked, before = table.cue.aimed
            room = _draw_target(ui, table, attacked.target, _CARDS[0])
            _draw_outcome(ui, blow_of(before, Attack(attacked.target)), room)
        else:
            slab(ui, _CARDS[0], "none", 14, 2, SEAM, dash=7)
            text = _("Taking aim…") if state.haul.attack else say(_("No {attack} fired this turn"))
            ui.text(text, _CARDS[0].inset(12), display(18, MUTED), "centre")
        draw_gains(ui, table, cards=len(state.rivals) if table.cue is None else 1)

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        """The rivals' own panels show the damage too, and can be clicked."""
        if table.cue:
            return
        for seat in table.state.rivals:
            plain, box = blow_of(table.state, Attack(seat)), rival_boxes(table.state)[seat]
            boost = Attack(seat, boost=True)
            shown = blow_of(table.state, boost) if table.state.can_boost and ui.is_on(attack_id(boost)) else plain
            rival = RivalLayout(ui.prefs, box)
            target = rival.target
            on = ui.add(Node(f"rival/{seat}/attack", target, blow_text(table, plain), partial(table.play, plain.move)))
            if on or ui.is_on(attack_id(shown.move)):
                halo(ui, box, 16)
            centre = rival.mat.top(60).right_end(60).centre
            burst(ui, f"−{shown.damage}" if shown.damage else "0", centre, RED if shown.damage else MUTED)

    @staticmethod
    def _draw_choices(ui: Frame, table: GolemTable) -> None:
        blows = [blow_of(table.state, move) for move in attacks(table.state)]
        obvious = obvious_blow(blows)
        rivals = [seat for seat in rival_boxes(table.state) if seat in table.state.rivals]
        for seat, card in zip(rivals, _CARDS, strict=False):
            room = _draw_target(ui, table, seat, card)
            theirs = [blow for blow in blows if blow.move.target == seat]
            for blow, box in zip(theirs, room.columns(len(theirs), 6), strict=True):
                keys = ("space",) * (blow is obvious)
                node = Node(
                    attack_id(blow.move), box, blow_text(table, blow), partial(table.play, blow.move), keys=keys
                )
                face, _ink = plate(ui, node, BLUSH if blow.move.boost else GOLD)
                _draw_outcome(ui, blow, face, _("Boost") if blow.move.boost else _("Attack"))
                if blow is obvious:
                    keycap(ui, _("Space"), card.right_end(186).top(44).centre)


def draw_gains(ui: Frame, table: GolemTable, cards: int) -> None:
    """What else the lines gave, in whatever room the rivals' cards leave."""
    if cards < len(_CARDS):
        gains = list(zip(HAUL_ICONS, table.state.haul, strict=True))[1:]
        room = TARGETS.foot(TARGETS.bottom - _CARDS[cards].y)
        for (icon, count), box in zip(gains, room.rows(len(gains), 6), strict=True):
            draw_count(ui, box, icon, _(ICON_WORDS[icon].name), count, faint=not count)


def draw_count(ui: Frame, box: Box, icon: Icon, name: str, count: int, *, faint: bool) -> None:
    picture, words, figure = box.across(ATTACK.h, REST, 56)
    slab(ui, box, PARCHMENT, 14)
    ui.art(icon_art(icon), picture.centre, min(44, box.h - 8), opacity=1 if count else 0.45)
    ui.text(name, words.middle(h=28), display(20, INK if count else MUTED))
    ui.label(str(count), figure.centre, display(min(38, round(box.h) - 14), MUTED if faint else INK))


def _draw_target(ui: Frame, table: GolemTable, seat: int, card: Box) -> Box:
    """Returns the room under the rival's name."""
    head, room = card.inset(6, 4).down(36, REST, gap=3)
    picture, name, _key, shields = head.across(36, REST, 60, 54, gap=2)
    slab(ui, card, PARCHMENT, 14)
    avatar(ui, table.golem(seat), picture.centre, 32)
    ui.text(table.names[seat], name, black(17))
    ui.text(say("{count}{shield}", count=table.state.players[seat].shields), shields, display(19), "right")
    return room


def _draw_outcome(ui: Frame, blow: Blow, face: Box, title: str = "") -> None:
    lost, line = blow.struck_back + blow.paid, ui.prefs.by_text(20, 23)
    terse = ui.prefs.large_text and face.w < TARGETS.w / 2
    heights = line * bool(title), 33 if ui.prefs.large_text else 28, line * bool(lost)
    heading, outcome, price = face.middle(face.w - 6, sum(heights)).down(*heights)
    result = _("−{count}{heart}") if blow.damage else _("No damage")
    if blow.fells:
        result = _("Out!") if terse else _("−{count}{heart} and out!")
    if blow.pilfered and not blow.fells:
        result += say(" +{n}{grumble}", n=blow.pilfered)
    ui.text(title, heading, display(16), "centre")
    ui.text(say(result, count=blow.damage), outcome, display(23 if blow.damage else 17), "centre")
    if lost and blow.fatal:
        ui.text(_("you crumble!"), price, bold(15), "centre")
    elif lost:
        text = _("you −{count}{heart}") if terse else _("you lose {count}{heart}")
        ui.text(say(text, count=lost), price, body(15), "centre")
