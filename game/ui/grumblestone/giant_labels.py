"""Giants and their powers, in a player's words."""

from game.engine.grumblestone.components import GiantCard
from game.engine.grumblestone.powers import GIANT_POWERS, GiantPower
from game.language import _
from game.ui.common.characters import GIANTS, Character
from game.ui.grumblestone.labels import tile_name
from game.ui.kit.text.typeset import say


def giant_character(giant_id: str, card: GiantCard) -> Character:
    """One that we did not make looks like ours with the same power, and goes by its id."""
    ours = next((giant for giant in GIANTS.values() if giant.id == giant_id), None)
    return ours or GIANTS[card.power or "stoneskin"]._replace(message=tile_name(giant_id))


def giant_power_text(power: GiantPower) -> str:
    texts = (
        (power.shields, _("STONESKIN: +{count}{shield} against every strike")),
        (power.heals, _("REGROWTH: heals {count}{heart} more each turn")),
        (power.steals, _("GREED: takes {count} unspent {grumble} each turn")),
        (power.thorns, _("THORNS: a strike that hurts costs you {count}{heart}")),
        (power.pierces, _("LIGHTNING: goes through {count}{shield}")),
    )
    return ". ".join(say(text, count=count) for count, text in texts if count)


def giant_power_name(power: str) -> str:
    """Each text begins with it."""
    return giant_power_text(GIANT_POWERS[power][1]).partition(":")[0]
