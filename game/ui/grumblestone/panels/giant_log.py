"""What a giant did, and what was done to it, in words."""

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.icons import Haul
from game.language import _
from game.ui.grumblestone.labels import haul_text
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.text.typeset import say

GIANTS_OWN = ev.GiantRolled | ev.ThreatFired | ev.GiantTook | ev.GiantLevelled | ev.Enraged | ev.GiantHurt | ev.Ended


def told_of_a_giant(table: GolemTable, event: ev.Event) -> str:
    names, giant = table.names, table.golem(GIANT).name
    match event:
        case ev.GiantRolled((row, column)):
            return _("{giant} rolled row {row}, column {column}").format(giant=giant, row=row, column=column)
        case ev.Struck(seat, damage=damage):
            text = _("{name} hit {rival} for {count}{attack}") if damage else _("{name} did not get through to {rival}")
            return say(text, name=names[seat], rival=giant, count=damage)
        case ev.Smashed(seat):
            return _("{name} smashed a tile").format(name=names[seat])
        case ev.GiantHurt(hearts, ev.Cause.STRIKE_BACK):
            return say(_("{name} was struck back for {count}{heart}"), name=giant, count=hearts)
        case ev.ThreatFired(seat, blow, healed, earned, stolen):
            text = (
                _("{name} hit {rival} for {count}{attack}")
                if blow.damage
                else _("{name} did not get through to {rival}")
            )
            parts = [say(text, name=giant, rival=names[seat], count=blow.damage)]
            if gains := haul_text(Haul(hearts=healed, grumbles=earned)):
                parts.append(_("got {icons}").format(icons=gains))
            if stolen:
                parts.append(say(_("stole {count}{grumble}"), count=stolen))
            return ", ".join(parts)
        case ev.GiantTook(cells=None):
            return _("{giant} found no tile that fits").format(giant=giant)
        case ev.GiantTook(price=price):
            text = _("{name} laid a tile for {price}{grumble}") if price else _("{name} began with a tile")
            return say(text, name=giant, price=price)
        case ev.GiantLevelled(level, before) if level > before:
            text = _("{name} unlocked the superpower!") if level == 2 else _("{name} unlocked the power!")
            return text.format(name=giant)
        case ev.GiantLevelled(level):
            return (_("{giant} lost the superpower") if level else _("{giant} lost the power")).format(giant=giant)
        case ev.Enraged(rage):
            return say(_("{giant}'s rage grew to {count}{rage}"), giant=giant, count=rage)
        case ev.Ended(ending=ev.Ending.TOPPLED):
            return _("{giant} topples!").format(giant=giant)
    return ""
