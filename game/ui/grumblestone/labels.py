"""The engine's powers, icons and refusals, in a player's words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.bots.grumblestone.odds import average_haul
from game.engine import IllegalMove
from game.engine.errors import RefusalReason
from game.engine.grumblestone.icons import HAUL_ICONS, Haul, Icon
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.powers import POWERS, PUBLISHED_GOLEMS, Power
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import Player
from game.language import N_, _, listed, ngettext, spoken
from game.ui.kit.text.typeset import printable, say


class IconWords(NamedTuple):
    name: str
    tip: str


ICON_WORDS = {
    Icon.ATTACK: IconWords(N_("Attack"), N_("{attack} adds 1 to your attack.")),
    Icon.HEART: IconWords(N_("Healing"), N_("{heart} heals 1, up to the top of your track.")),
    Icon.SHIELD: IconWords(N_("Shields"), N_("{shield} blocks 1 damage from every attack until your next RUMBLE.")),
    Icon.GRUMBLE: IconWords(N_("Grumbles"), N_("{grumble} earns 1 grumble to spend.")),
    Icon.ECHO: IconWords(N_("Echo"), N_("{echo} fires each cell beside it once more.")),
    Icon.NONE: IconWords(N_("Stone with no icon"), N_("Nothing fires here.")),
}

_REFUSALS: dict[Enum, str] = {
    RefusalReason.WRONG_PHASE: N_("Not now: tiles are bought in GRUMBLE, after your dice have fired."),
    GolemRefusal.LAST_HEART: N_("It costs {price}{heart}, and you can never pay your last heart."),
    GolemRefusal.NO_WRAP: N_("A die goes no lower than 1 and no higher than 6."),
    GolemRefusal.TOO_DEAR: N_("Too dear: it costs {price}{grumble} and you have {grumbles}{grumble}."),
    GolemRefusal.SOLD_OUT: N_("These are sold out."),
    GolemRefusal.OFF_THE_MAT: N_("It hangs off the mat."),
    GolemRefusal.TOO_BIG_TO_SMASH: N_("Too big: it has {cells} cells, and your attack is {attack}."),
    GolemRefusal.OVERLAP: N_("It overlaps another tile."),
}


def refusal_text(refusal: IllegalMove | None) -> str:
    if refusal is None:
        return ""
    message = _REFUSALS.get(refusal.why, N_("The rules do not allow that now."))
    return say(_(message), **refusal.facts)


def icons_text(icons: Iterable[Icon]) -> str:
    return "".join(say(f"{{{icon.name.lower()}}}") for icon in icons if icon is not Icon.NONE)


def tile_name(tile: str) -> str:
    """A set names its tiles and its giants by their ids. One with a capital is just as its maker wrote it."""
    if tile != tile.lower():
        return printable(tile)
    return _(printable(tile).replace("-", " ").capitalize() or "?")


def haul_text(haul: Haul) -> str:
    return " ".join(f"{count}{icons_text([icon])}" for icon, count in zip(HAUL_ICONS, haul, strict=True) if count)


def span_text(counts: Collection[int]) -> str:
    return str(min(counts)) if min(counts) == max(counts) else f"{min(counts)}–{max(counts)}"


def lines_text(rows: Sequence[int], columns: Sequence[int]) -> str:
    if rows and columns:
        return _("Row {row}, column {column}").format(row=rows[0], column=columns[0])
    if rows:
        return ngettext("Row {numbers}", "Rows {numbers}", len(rows)).format(numbers=listed(rows))
    if columns:
        return ngettext("Column {numbers}", "Columns {numbers}", len(columns)).format(numbers=listed(columns))
    return _("Both dice are frozen")


def yield_change(before: Player, later: Player) -> str:
    """Of the average roll, with echoes and PRISM. It is empty if nothing changes."""
    changes = zip(
        HAUL_ICONS, *(average_haul(player.mat, player.power.prism) for player in (before, later)), strict=True
    )
    return _decimals(f"{new - old:+.1f}{icons_text([icon])}" for icon, old, new in changes if new != old)


def average_text(mat: Mat) -> str:
    amounts = zip(HAUL_ICONS, average_haul(mat), strict=True)
    return _decimals(f"{amount:.1f}{icons_text([icon])}" for icon, amount in amounts)


def _decimals(figures: Iterable[str]) -> str:
    return " ".join(figures).replace("-", "−").replace(".", "," if spoken() == "nb" else ".")


def power_text(power: Power) -> str:
    return ". ".join(_abilities(power))


def _abilities(power: Power) -> Iterator[str]:
    if power.strike_back:
        yield say(_("Whoever hurts me loses {count}{heart}"), count=power.strike_back)
    if power.heal_on_frozen_roll:
        yield say(_("FREEZE, and heal {count}{heart} when a foe rolls it"), count=power.heal_on_frozen_roll)
    elif power.freezes:
        yield _("FREEZE a number that foes cannot use")
    if power.boost:
        yield say(_("May pay {price}{heart} for +{more}{attack}"), price=power.boost.hearts, more=power.boost.attack)
    if power.free_nudges:
        yield _("One free +1 or −1 a turn")
    if power.free_rerolls:
        yield _("One free reroll a turn")
    if power.prism:
        yield (
            _("PRISM, and the cells beside it fire again")
            if power.prism > 1
            else _("PRISM: the crossing fires three times")
        )
    if power.pilfers:
        yield say(_("When I do damage, I take {count}{grumble}"), count=power.pilfers)
    if power.same_axis:
        yield _("CURE, and may play two rows or two columns") if power.cure else _("May play two rows or two columns")
    elif power.cure:
        yield say(_("CURE: heal {count}{heart} each turn"), count=power.cure)


def power_level_name(level: int) -> str:
    return (_("Power locked"), _("Power"), _("Superpower"))[level]


def powers_tip(golem: str) -> str:
    _locked, power, superpower = POWERS[golem]
    text = _("Power, for a full row or column of tiles: {power}.\nSuperpower, for both: {superpower}.")
    ours = "" if golem in PUBLISHED_GOLEMS else "\n" + _("This golem is our own design.")
    return text.format(power=power_text(power), superpower=power_text(superpower)) + ours
