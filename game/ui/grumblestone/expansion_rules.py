"""The chapters of the rules reference that tell of our own expansions."""

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.powers import GIANT_POWERS, POWERS, PUBLISHED_GOLEMS
from game.language import _
from game.ui.common.characters import CHARACTERS, GIANTS
from game.ui.common.rules_dialog import Chapter
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.climb.parts import draw_stars, star_measure
from game.ui.grumblestone.giant_labels import giant_power_text
from game.ui.grumblestone.labels import power_text
from game.ui.kit.geometry import REST, Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import GOLD, display

_OUR_GOLEMS = [golem for golem in POWERS if golem not in PUBLISHED_GOLEMS]


def expansion_chapters() -> list[Chapter]:
    return [chapter._replace(is_ours=True) for chapter in (_echo(), _two_golems(), _giants(), _climb())]


def both_powers(golem: str) -> str:
    return _in_a_line(CHARACTERS[golem].name, *map(power_text, POWERS[golem][1:]))


def _in_a_line(name: str, power: str, superpower: str) -> str:
    return _("{golem}: {power}. Superpower: {superpower}.").format(golem=name, power=power, superpower=superpower)


def _echo() -> Chapter:
    rules = (
        _(
            "{echo} is a fifth icon. When it fires, each of the up to four cells beside it fires once more. Diagonals "
            "do not."
        ),
        _("An echo that is fired by an echo does nothing. At the crossing an echo fires twice, like any icon."),
        _("So where a tile lies matters as much as what is on it. To play with echoes, pick the echo set in set-up."),
    )
    return Chapter("echo", _("The echo"), _echo_tile, rules)


def _two_golems() -> Chapter:
    rules = (
        _("The echo set has two more golems. Their powers unlock like the others'."),
        *map(both_powers, _OUR_GOLEMS),
        _(
            "PRISM needs a crossing, so it does nothing if a die is lost to FREEZE. An echo that it fires does fire "
            "its neighbours."
        ),
        _("Pyrite takes his grumbles from the one that he hurt, and only as many as they have."),
    )
    return Chapter("new-golems", _("Quartz, Pyrite"), _golems, rules)


def _giants() -> Chapter:
    rules = (
        _(
            "One to four golems fight a giant. You all win when it has 0{heart}, and you all lose if one of you "
            "crumbles or concedes. A full mat wins nothing, and there are no house rules."
        ),
        _(
            "When you roll, so does the giant: a row and a column of its own mat. The icons there, with the crossing "
            "twice, are its threat. You see it before you choose."
        ),
        _(
            "In RUMBLE, strike: the giant loses your {attack} less the {shield} in its threat. Or smash one of its "
            "tiles that has no more cells than your {attack}. Shields do not guard tiles."
        ),
        _(
            "A smashed tile is your spoils, and costs nothing until your turn ends. In GRUMBLE you may also give: pay "
            "for a tile, and lay it on an ally's mat."
        ),
        _(
            "When you end your turn the threat fires. The giant heals and earns, and you lose its {attack} plus its "
            "{rage}, less your {shield}."
        ),
        _(
            "Then, if it can pay its price, it takes the cheapest tile and lays it in the first place that fits. If "
            "there is no tile or no place, it gains 1{rage} instead. It also gains 1{rage} every few rounds."
        ),
        _(
            "Amber strikes back at a giant, and if both fall, the golems win. FREEZE binds the giant's dice and no "
            "golem's. Petrox may boost a strike or a smash. Pyrite takes from the giant."
        ),
        _("A giant's power unlocks like a golem's, and is lost again when the line is smashed."),
        *(_in_a_line(giant.name, *map(giant_power_text, GIANT_POWERS[power][1:])) for power, giant in GIANTS.items()),
    )
    return Chapter("giants", _("Giants"), _giant_and_golem, rules)


def _climb() -> Chapter:
    rules = (
        _("The climb goes up the mountain through the giants, gentlest first. Topple them all to reach the summit."),
        star_measure(),
        _(
            "The best result is kept for each golem that a person played. Only fights on a shipped set count, and "
            "playing on from a replay earns nothing."
        ),
        _(
            "Today's giant is one fight that the date decides. The first try counts, also if you leave it and come "
            "back. Win it day after day for a streak."
        ),
    )
    return Chapter("climb", _("The climb"), _mountain, rules)


def _echo_tile(ui: Canvas, box: Box) -> None:
    tile, sum_ = box.inset(14).middle(h=330).down(REST, 80)
    icons = (Icon.ATTACK, Icon.GRUMBLE, Icon.ECHO, Icon.ATTACK, Icon.SHIELD)
    stone, unit, corner = Stone(((0, 1), (1, 0), (1, 1), (1, 2), (2, 1)), icons, colours.SANDSTONE).fitted(tile, 72)
    ui.figure(stone.figure(unit), corner)
    ui.text(say("{echo} = {attack}{attack}{grumble}{shield}"), sum_, display(26, GOLD), "centre")


def _golems(ui: Canvas, box: Box) -> None:
    for golem, row in zip(_OUR_GOLEMS, box.inset(0, 30).rows(len(_OUR_GOLEMS), 0), strict=True):
        ui.art(CHARACTERS[golem].art + "#fierce", row.centre, 200)


def _giant_and_golem(ui: Canvas, box: Box) -> None:
    giant, blow, golem = box.inset(10).middle(h=440).down(240, REST, 120)
    ui.art(GIANTS["stoneskin"].art + "#fierce", giant.centre, giant.h)
    ui.text(say("5{attack} + 2{rage} − 3{shield} = 4"), blow.middle(h=40), display(20, GOLD), "centre")
    ui.art(CHARACTERS["amber"].art + "#fierce", golem.centre, golem.h)


def _mountain(ui: Canvas, box: Box) -> None:
    stars, mountain = box.inset(8).middle(h=310).down(90, REST)
    draw_stars(ui, 3, stars.centre, 60)
    ui.art("props/mountain", mountain.centre, mountain.w)
