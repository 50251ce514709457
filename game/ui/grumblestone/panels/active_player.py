"""The portrait and the panel of the player whose turn it is."""

from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.state import Player
from game.language import _
from game.ui.common.levels import level_badge
from game.ui.grumblestone import colours
from game.ui.grumblestone.labels import power_level_name, power_text, powers_tip
from game.ui.grumblestone.layout import GRUMBLES, HEARTS, OWNED_PERPETUALS, PORTRAIT, SHIELDS, STATUS
from game.ui.grumblestone.panels import player_parts
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import DEEP, INK, IVORY, MUTED, PALE_GOLD, PARCHMENT, WHITE, black, body, bold, display, mix
from game.ui.kit.widgets.shapes import glow, panel, slab

_NAMEPLATE = Box(24, 232, 184, 50)
_TRACK = Box(50, 289, 156, 19)
_POWER = Box(26, 379, 180, 128)
_MOST_NOTCHES = 34


def draw_portrait(ui: Frame, table: GolemTable) -> None:
    seat, golem = table.state.turn, table.golem()
    ui.add(Node("hero", PORTRAIT, _("It is {name}'s turn, with {golem}.").format(name=table.name, golem=golem.name)))
    glow(ui, PORTRAIT.moved(0, 8).centre, 80, mix(golem.light, colours.SUNGLOW, 0.4), 16, 0.7)
    draw_golem(ui, table, seat, PORTRAIT.centre, PORTRAIT.w, breathes=True)


def draw_active_player(ui: Frame, table: GolemTable) -> None:
    seat, player, golem = table.state.turn, table.state.active, table.golem()
    player_parts.draw_owned_perpetuals(ui, "hero", player, OWNED_PERPETUALS, (0, -25), 28)
    player_parts.draw_freeze_die(ui, table, seat, PORTRAIT.at(176, 146), 38)
    if level := table.bots[seat]:
        level_badge(ui, "hero/level", PORTRAIT.at(146, 18), level)
    panel(ui, STATUS)
    panel(ui, _NAMEPLATE, golem.dark, 12, 4, shadow=False)
    ui.text(table.name, _NAMEPLATE.part(8, 3, 168, 26), black(21, WHITE), "centre")
    ui.text(golem.name, _NAMEPLATE.part(8, 27, 168, 18), bold(14, IVORY), "centre")
    _draw_track(ui, player)
    player_parts.draw_hearts(ui, "hero", player, HEARTS, 52)
    for box in (SHIELDS, GRUMBLES):
        slab(ui, box, PARCHMENT)
    player_parts.draw_counters(ui, "hero", player, SHIELDS, GRUMBLES, 26)
    draw_power(ui, table, seat, _POWER)


def draw_power(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    """What the golem can do or is working towards, and how near it is."""
    player = table.state.players[seat]
    ui.add(Node(f"power/{seat}", box, powers_tip(player.golem)))
    slab(ui, box, PALE_GOLD if player.level else PARCHMENT)
    draw_level_badge(ui, player, box.at(16, 16))
    ui.text(power_level_name(player.level), box.part(30, 5, box.w - 36, 22), display(15))
    power = POWERS[player.golem][max(player.level, 1)]
    ui.text(power_text(power), box.part(9, 27, box.w - 16, 37), body(15))
    goals = (_("Fill a row or a column"), _("Fill both for superpower"), _("Fill the whole mat to win"))
    ui.text(goals[player.level], box.part(9, 64, box.w - 16, 18), bold(14, mix(MUTED, INK, 0.2)))
    player_parts.draw_progress(ui, table, seat, box.part(9, 82, box.w - 19, 42))


def draw_level_badge(ui: Frame, player: Player, centre: tuple[float, float]) -> None:
    if player.level == 2:
        ui.art("icons/crown", centre, 20)
    else:
        ui.glyph("bolt" if player.level else "lock", centre, size=19)


def _draw_track(ui: Frame, player: Player) -> None:
    slab(ui, _TRACK, DEEP, 9.5, 2.5)
    notches = min(player.max_hearts, _MOST_NOTCHES)
    for number, notch in enumerate(_TRACK.part(28, 4, 121, 11).columns(notches, 1.3)):
        slab(
            ui,
            notch,
            colours.FULL_HEART if number < player.hearts * notches / player.max_hearts else colours.LOST_HEART,
            1.4,
        )
    text = _("{count} of {most} hearts").format(count=player.hearts, most=player.max_hearts)
    ui.text(text, Box(80, 310, 124, 19), bold(14, MUTED), "right")
