"""The giant's panel: all that it has, and all that it is about to do."""

from collections.abc import Sequence
from statistics import median_high

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.giant import GiantBlow
from game.engine.grumblestone.moves import Assign, Move, Smash
from game.engine.grumblestone.state import Phase
from game.language import _, ngettext
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.climb.parts import giant_powers_tip
from game.ui.grumblestone.foresight.dice import ways_of
from game.ui.grumblestone.foresight.outlook import NextTile, buys_this_turn, coming_blows, next_rage_round
from game.ui.grumblestone.giant_labels import giant_power_name
from game.ui.grumblestone.giants import layout
from game.ui.grumblestone.giants.board import is_threatening
from game.ui.grumblestone.giants.small_mat import draw_giants_mat
from game.ui.grumblestone.labels import span_text, tile_name
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import (
    BLUSH,
    CREAM,
    DEEP,
    GOLD,
    INK,
    LILAC,
    MUTED,
    PALE_GOLD,
    PARCHMENT,
    WHITE,
    black,
    bold,
    display,
)
from game.ui.kit.widgets.shapes import header, panel, slab


def draw_giant_panel(ui: Frame, table: GolemTable, events: Sequence[ev.Event], move: Move | None) -> None:
    """It shows the threat as the `move` that is being weighed would leave it."""
    panel(ui, layout.PANEL)
    _draw_nameplate(ui, table)
    if isinstance(move, Assign | Smash):
        state, played = table.preview(move)
        table, events = table._replace(state=state), [*events, *played]
    draw_giants_mat(ui, table)
    _draw_next_tile(ui, table)
    _draw_gains(ui, table)
    _draw_blow(ui, table)
    _draw_rage(ui, table)
    _draw_power(ui, table, events)


def _draw_nameplate(ui: Frame, table: GolemTable) -> None:
    giant, character = table.giant, table.golem(GIANT)
    name, track, _margin = layout.NAME.inset(4, 2).down(REST, 11, 3)
    header(ui, layout.NAMEPLATE, character.dark, 16, 3)
    ui.text(character.name, name, black(19, WHITE))
    slab(ui, track, DEEP, 5.5, 2)
    with ui.clipped(track.inset(2).left_end((track.w - 4) * giant.hearts / giant.max_hearts)):
        slab(ui, track.inset(2), colours.FULL_HEART, 3.5)
    tip = _("{count} of {most} hearts. At 0 the giant topples, and the golems win.")
    ui.add(Node("giant/hearts", layout.NAMEPLATE, tip.format(count=giant.hearts, most=giant.max_hearts), in_view=True))
    ui.art("icons/heart", layout.HEART.centre, layout.HEART.w + 8)
    ui.label(str(giant.hearts), layout.HEART.moved(0, -3).centre, display(22 if giant.hearts < 100 else 18, WHITE, 2))


def _draw_next_tile(ui: Frame, table: GolemTable) -> None:
    state, giant, coming = table.state, table.giant, NextTile.of(table.state)
    now = is_threatening(table) and buys_this_turn(state)
    title, picture, purse = layout.NEXT.inset(2, 0).down(24, REST, layout.PURSE.h)
    slab(ui, layout.NEXT, PALE_GOLD if now else PARCHMENT, 10, 2 * now)
    ui.text(_("Now!") if now else _("Next"), title, display(14), "centre")
    if coming.enrages(state):
        text = _("No tile fits or is left, so for its {price}{grumble} it gains 1{rage} instead.")
        ui.art("icons/rage", picture.centre, 42)
    elif coming.tile:
        text = _("For {price}{grumble} it takes the cheapest tile, {tile}, and lays it on the dashed cells.")
        stone, unit, corner = Stone.of(state.components, coming.tile, coming.cells).fitted(
            picture.inset(2), layout.UNIT
        )
        ui.figure(stone.figure(unit), corner)
    else:
        text = _("For {price}{grumble} it takes the next tile from the bag.")
        ui.art("props/bag", picture.centre, 46)
    when = _("It can pay when this turn ends.") if now else say(_("It has {count}{grumble}."), count=giant.grumbles)
    ui.add(Node("giant/next", layout.NEXT, f"{say(text, price=giant.price, tile=tile_name(coming.tile or ''))} {when}"))
    icon, figure = purse.across(16, REST)
    ui.art("icons/grumble", icon.centre, 18)
    ui.text(f"{giant.grumbles}/{giant.price}", figure, bold(14), "centre")


def _draw_gains(ui: Frame, table: GolemTable) -> None:
    threat, known = table.giant.threat, is_threatening(table)
    stolen, earning = table.giant.theft(table.state.active.grumbles), _("What it earns when the turn ends.")
    if stolen:
        earning += " " + say(_("That counts {count}{grumble} of yours, unless you spend it all."), count=stolen)
    gains = (
        ("shield", "{n}", threat.shields, _("Its shields are taken off a strike. They do not guard its tiles.")),
        ("heart", "+{n}", threat.hearts, _("What it heals when the turn ends.")),
        ("grumble", "+{n}", threat.grumbles + stolen, earning),
    )
    for (icon, text, count, tip), row in zip(gains, layout.GAINS.rows(len(gains), 0), strict=True):
        picture, figure = row.inset(4, 0).across(22, REST)
        ui.add(Node(f"giant/{icon}", row, tip))
        ui.art(f"icons/{icon}", picture.centre, 20, opacity=1 if known and count else 0.45)
        ui.text(
            text.format(n=count) if known else "?", figure, display(15, INK if known and count else MUTED), "centre"
        )


def _draw_blow(ui: Frame, table: GolemTable) -> None:
    """Until the dice are rolled it is a matter of odds. Until they fire, it depends on the way."""
    state = table.state
    if not is_threatening(table):
        _draw_coming_blows(ui, coming_blows(state))
    elif state.phase is Phase.TUMBLE:
        # While a die is rerolled, its ways would give the face away.
        ways = ways_of(table.cue.before if table.cue and table.is_rolling else state)
        _draw_possible_blows(ui, [table.giant.blow(way.fired.active.shields) for way in ways])
    else:
        _draw_known_blow(ui, table.giant.blow(state.active.shields), state.active.shields)


def _draw_coming_blows(ui: Frame, blows: Sequence[int]) -> None:
    figures = _("{usual}, max {most}").format(usual=median_high(blows), most=max(blows))
    tip = _("Its usual blow and its hardest, with its rage. The shields of this turn's dice come off that.")
    _draw_sum(ui, say("{attack} ") + figures, _("usual blow, before shields"), tip, CREAM)


def _draw_known_blow(ui: Frame, blow: GiantBlow, shields: int) -> None:
    terms, is_pierced = {"a": blow.attack, "r": blow.rage, "s": blow.shields, "d": blow.damage}, blow.shields < shields
    sentence = (
        _("{a} attack + {r} rage − {s} of {all} shields = {d}")
        if is_pierced
        else ngettext("{a} attack + {r} rage − {s} shield = {d}", "{a} attack + {r} rage − {s} shields = {d}", shields)
    ).format(all=shields, **terms)
    tip = _("The blow that falls when the turn ends: {blow}.").format(blow=sentence)
    if is_pierced:
        tip += " " + _("Its lightning goes through the rest of your shields.")
    _draw_sum(ui, say("{a}{attack} + {r}{rage} − {s}{shield} = {d}", **terms), sentence, tip, GOLD)


def _draw_possible_blows(ui: Frame, blows: Sequence[GiantBlow]) -> None:
    damage, shields = span_text([blow.damage for blow in blows]), span_text([blow.shields for blow in blows])
    figures = say("{a}{attack}+{r}{rage}−{shield} = {d}", a=blows[0].attack, r=blows[0].rage, d=damage)
    tip = _("The blow that falls when the turn ends. Point at a way to see it with that way's shields.")
    _draw_sum(ui, figures, _("Shields will block {count}").format(count=shields), tip, CREAM)


def _draw_sum(ui: Frame, figures: str, sentence: str, tip: str, colour: str) -> None:
    ui.add(Node("giant/blow", layout.BLOW, tip))
    slab(ui, layout.BLOW, DEEP, 10)
    top, words = layout.BLOW.inset(3, 1).down(REST, 0 if ui.prefs.large_text else 17)
    ui.text(figures, top, display(19, colour), "centre")
    if words.h:
        ui.text(sentence, words, bold(14, LILAC), "centre")


def _draw_rage(ui: Frame, table: GolemTable) -> None:
    number = next_rage_round(table.state)
    text = _("Rage {count}: +1 this round") if number == table.state.round else _("Rage {count}: +1 in round {number}")
    tip = _("Rage adds to every blow. It next grows when round {number} ends.").format(number=number)
    ui.add(Node("giant/rage", layout.RAGE, tip))
    badge, words = layout.RAGE.across(24, REST, gap=2)
    ui.art("icons/rage", badge.centre, 21)
    ui.text(text.format(count=table.giant.rage, number=number), words, bold(15))


def _draw_power(ui: Frame, table: GolemTable, events: Sequence[ev.Event]) -> None:
    giant, (badge, words) = table.giant, layout.POWER.across(24, REST, gap=2)
    if giant.card.power is None:
        ui.glyph("minus", badge.centre, MUTED, 18)
        ui.text(_("It has no power"), words, bold(15, MUTED))
        return
    lost = not giant.level and any(isinstance(event, ev.GiantLevelled) for event in events)
    texts = _("{power}: lost") if lost else _("{power}: locked"), _("{power}: on"), _("{power}: super")
    tip = giant_powers_tip(giant.card) + "\n" + _("Smash a tile of the line, and it is lost again.")
    ui.add(Node("giant/power", layout.POWER, tip))
    if giant.level:
        slab(ui, layout.POWER, BLUSH, 10)
    ui.glyph("bolt" if giant.level else "hammer" if lost else "lock", badge.centre, size=19)
    ui.text(texts[giant.level].format(power=giant_power_name(giant.card.power)), words, bold(15))
