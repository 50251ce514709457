"""The portrait and the panel of the player whose seat the table is seen from."""

from collections.abc import Collection

from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.state import Player
from game.language import _
from game.ui.common.levels import level_badge, level_mark
from game.ui.grumblestone import colours
from game.ui.grumblestone.labels import power_level_name, power_text, powers_tip
from game.ui.grumblestone.layout import HeroLayout, ally_boxes
from game.ui.grumblestone.panels import player_parts
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import DEEP, INK, IVORY, MUTED, PALE_GOLD, PARCHMENT, WHITE, black, body, bold, display, mix
from game.ui.kit.widgets.shapes import glow, panel, slab

_MOST_NOTCHES = 34


def draw_portrait(ui: Frame, table: GolemTable) -> None:
    seat, golem, box = table.state.turn, table.golem(), HeroLayout(ui.prefs, table.state).portrait
    ui.add(Node("hero", box, _("{name} plays {golem}.").format(name=table.name, golem=golem.name)))
    glow(ui, box.moved(0, 8).centre, box.w * 0.41, mix(golem.light, colours.SUNGLOW, 0.4), 16, 0.7)
    draw_golem(ui, table, seat, box.centre, box.w, breathes=True)


def draw_active_player(ui: Frame, table: GolemTable, coming_shields: Collection[int] = ()) -> None:
    seat, player, hero = table.state.turn, table.state.active, HeroLayout(ui.prefs, table.state)
    player_parts.draw_owned_perpetuals(ui, "hero", player, hero.cards)
    player_parts.draw_freeze_die(
        ui, table, seat, hero.stage.foot(min(52, hero.stage.h / 2)).right_end(44).centre, min(38, hero.stage.h * 0.4)
    )
    if (level := table.bots[seat]) and ally_boxes(table.state):
        level_mark(ui, "hero/level", hero.stage.top(36).right_end(36).centre, level)
    elif level:
        level_badge(ui, "hero/level", hero.stage.top(36).right_end(104).centre, level)
    panel(ui, hero.panel)
    panel(ui, hero.nameplate.inset(ui.prefs.by_text(8, 4), 0), table.golem().dark, 12, 4, shadow=False)
    name, golem, _lip = hero.nameplate.inset(ui.prefs.by_text(16, 12), 3).down(REST, ui.prefs.by_text(17, 23), 2)
    ui.text(table.name, name, black(21, WHITE), "centre")
    ui.text(player_parts.byline(table, seat), golem, bold(14, IVORY), "centre")
    _draw_track(ui, player, hero.health)
    player_parts.draw_hearts(ui, "hero", player, hero.heart)
    for box in (hero.shields, hero.grumbles):
        slab(ui, box, PARCHMENT)
    player_parts.draw_counters(ui, "hero", player, hero.shields, hero.grumbles, 26, coming_shields)
    if hero.is_brief:
        draw_pill(ui, table, seat, f"power/{seat}", hero.power, counts=player.level < 2)
    else:
        draw_power(ui, table, seat, hero.power)


def draw_power(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    """What the golem can do or is working towards, and how near it is."""
    player, line = table.state.players[seat], ui.prefs.by_text(19, 24)
    ui.add(Node(f"power/{seat}", box, powers_tip(player.golem)))
    slab(ui, box, PALE_GOLD if player.level else PARCHMENT)
    last = _("Now topple the giant") if table.state.giant else _("Fill the whole mat to win")
    goals = (_("Fill a row or a column"), _("Fill both for superpower"), last)
    goal_lines = 2 if ui.prefs.large_text and seat == table.state.turn else 1
    title, power, goal, progress = box.inset(8, 4).down(line + 3, REST, goal_lines * (line - 1), 2 * line + 2)
    draw_level(ui, player, title, 15)
    ui.text(power_text(POWERS[player.golem][max(player.level, 1)]), power, body(15))
    ui.text(goals[player.level], goal, bold(14, mix(MUTED, INK, 0.2)))
    player_parts.draw_progress(ui, table, seat, progress)


def draw_pill(ui: Frame, table: GolemTable, seat: int, node_id: str, box: Box, *, counts: bool) -> None:
    player = table.state.players[seat]
    progress = _("{level}. Fullest row: {row} of 6. Fullest column: {column} of 6.").format(
        level=power_level_name(player.level), row=player.mat.best_row, column=player.mat.best_column
    )
    ui.add(Node(node_id, box, f"{progress}\n{powers_tip(player.golem)}"))
    slab(ui, box, PALE_GOLD if player.level else PARCHMENT, box.h / 2, 2 if player.level else 0)
    room = draw_level(ui, player, box.inset(6, 0), 14, named=not counts)
    if counts:
        lines = {"row": player.mat.best_row, "column": player.mat.best_column}
        for (glyph, filled), place in zip(lines.items(), room.columns(2, 0), strict=True):
            mark, figure = place.across(17, REST, gap=2)
            ui.glyph(glyph, mark.centre, table.golem(seat).dark, 17)
            ui.text(f"{filled}/{SIZE}", figure, display(14))


def draw_level(ui: Frame, player: Player, box: Box, size: float, *, named: bool = True) -> Box:
    """Returns the room beside the badge."""
    badge, words = box.across(17, REST, gap=5)
    if player.level == 2:
        ui.art("icons/crown", badge.centre, 20)
    else:
        ui.glyph("bolt" if player.level else "lock", badge.centre, size=19)
    if named:
        ui.text(power_level_name(player.level), words, display(size))
    return words


def _draw_track(ui: Frame, player: Player, box: Box) -> None:
    """It starts behind the heart."""
    track, words = box.foot(box.h - 7).right_end(box.w - box.h / 2).down(19, REST, gap=2)
    slab(ui, track, DEEP, 9.5, 2.5)
    notches = min(player.max_hearts, _MOST_NOTCHES)
    for number, notch in enumerate(track.inset(7, 4).right_end(box.w - box.h - 11).columns(notches, 1.3)):
        full = number < player.hearts * notches / player.max_hearts
        slab(ui, notch, colours.FULL_HEART if full else colours.LOST_HEART, 1.4)
    text = _("{count} of {most} hearts").format(count=player.hearts, most=player.max_hearts)
    ui.text(text, words.right_end(box.w - box.h + 2), bold(14, MUTED), "right")
