"""GrumbleStone's chapters of the rules reference."""

from game.engine.grumblestone.icons import HAUL_ICONS, Icon
from game.engine.grumblestone.powers import PUBLISHED_GOLEMS
from game.engine.grumblestone.state import Phase
from game.language import _
from game.ui.common.characters import CHARACTERS
from game.ui.common.rules_dialog import Chapter, RulesBook
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import line_map
from game.ui.grumblestone.art.stone import Stone, icon_art
from game.ui.grumblestone.expansion_rules import both_powers, expansion_chapters
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.grumblestone.panels.player_parts import draw_card
from game.ui.grumblestone.table import Lines
from game.ui.kit.geometry import REST, Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, RED, bold, display
from game.ui.kit.widgets.badges import burst
from game.ui.kit.widgets.shapes import die


def chapter_for(phase: Phase) -> str:
    return {Phase.RUMBLE: "rumble", Phase.GRUMBLE: "grumble", Phase.OVER: "end"}.get(phase, "tumble")


def rules_book() -> RulesBook:
    published = [_goal(), *_turn(), _perpetuals(), _powers(), *_endings()]
    return RulesBook("grumblestone", _("GrumbleStone"), [*published, *expansion_chapters()])


def _goal() -> Chapter:
    rules = (
        _(
            "Two to four golems fight to be King of the Mountains. Knock every rival down to 0{heart}, or cover all 36 "
            "cells of your mat with tiles."
        ),
        _("Each golem has hearts, grumbles to spend, two dice, and a mat with some icons printed on it."),
        _(
            "The grumbliest player, who lost a game most recently, starts. A turn has three steps: TUMBLE, RUMBLE and "
            "GRUMBLE."
        ),
    )
    rulings = (_("The tiles, the mats, the starting values and the prices of perpetuals are our own."),)
    return Chapter("goal", _("The goal"), _king, rules, rulings)


def _turn() -> list[Chapter]:
    tumble = (
        _("Roll both dice. Put one on the row of its number and the other on the column of its number."),
        _("Before that you may reroll a die for 1{heart}, or turn it up or down by one for 2{heart}."),
    )
    tumble_rulings = (
        _("Both changes can be repeated. A 6 does not wrap round to 1."),
        _("You can never pay your last heart."),
    )
    rumble = (
        _("Every icon that shows in that row and that column fires. The cell where they cross fires twice."),
        _(
            "{heart} heals 1, up to the top of your track. {grumble} earns 1 grumble. {shield} blocks 1 damage from "
            "every attack on you."
        ),
        _("Add up your {attack} and attack a rival of your choice. They lose your attack less their shields."),
    )
    rumble_rulings = (
        _("Healing, earning and shields come before the attack."),
        _("The whole attack goes at one rival, and cannot be skipped."),
        _("Shields last until your next RUMBLE. Blocking does not use them up."),
    )
    grumble = (
        _("Spend {grumble} on as many tiles as you like, each at the price of its slot."),
        _(
            "Lay a tile on your mat. It may cover printed icons, which then no longer count. It may not overlap a tile "
            "or hang off the mat."
        ),
        _("Or banish it: the tile leaves the game, and you heal 1{heart}."),
        _("When you end your turn, the unsold tiles slide to the cheapest slots and the bag fills the rest."),
    )
    grumble_rulings = (
        _("A tile may be turned and flipped, need not touch another, and never moves again."),
        _("Unspent grumbles are kept. You may banish at full health. When the bag runs out, slots stay empty."),
    )
    return [
        Chapter("tumble", _("1. TUMBLE"), _dice, tumble, tumble_rulings),
        Chapter("rumble", _("2. RUMBLE"), _icons, rumble, rumble_rulings),
        Chapter("grumble", _("3. GRUMBLE"), _tile, grumble, grumble_rulings),
    ]


def _perpetuals() -> Chapter:
    rules = (
        _(
            "At any point of your turn you may buy a perpetual. It adds 1{attack} or 1{shield} every turn, for the "
            "rest of the game."
        ),
        _("Each costs more than the one before."),
    )
    rulings = (_("It first counts when your dice next fire, so one bought before you place them counts this turn."),)
    return Chapter("perpetuals", _("Perpetuals"), _cards, rules, rulings)


def _powers() -> Chapter:
    rules = (
        _(
            "A full row or a full column of tiles unlocks your power. A full row and a full column unlock your "
            "superpower. Printed icons do not count."
        ),
        *map(both_powers, PUBLISHED_GOLEMS),
    )
    rulings = (
        _("Amber strikes back only if damage got through, and also on the blow that fells her."),
        _(
            "A rival's die that shows the frozen number is lost unless they change it. A frozen cell still fires as "
            "part of another line. Frostbite heals for rolls and rerolls, not for a die that is turned."
        ),
        _("Petrox boosts at most once a turn, before shields, and even from an attack of 0."),
        _("Cyclonia's first change of the turn is the free one. She may use it on her last heart."),
        _("Rockbottom heals on his own turns only. Doubles on two rows or two columns fire that line twice."),
    )
    return Chapter("powers", _("Powers"), _golems, rules, rulings)


def _endings() -> list[Chapter]:
    end = (
        _("At 0{heart} a golem crumbles and is out. The last one standing is King of the Mountains."),
        _("Covering all 36 cells of your mat wins on the spot."),
    )
    end_rulings = (
        _("A crumbled golem's tiles, grumbles and perpetuals leave the game."),
        _("If the last two crumble together, nobody wins."),
        _("A player who must leave can concede on their turn."),
    )
    house = (
        _(
            "Landslide: from the chosen round each golem loses hearts at the start of its turn, first 1, then 2, then "
            "3, and so on. If it is off, the app offers it once, in round 25."
        ),
        _("Head start: going first is a real advantage, so later seats start with extra grumbles."),
        _("Extra hearts: for a fair fight with a child, a golem starts with more hearts, and has room for them."),
    )
    return [
        Chapter("end", _("The end"), _rubble, end, end_rulings),
        Chapter("house", _("House rules"), _landslide, (_("Each is chosen in set-up, and off at first."),), house),
    ]


def _king(ui: Canvas, box: Box) -> None:
    ui.art("props/peak", box.moved(0, 120).centre, 240)
    ui.art(CHARACTERS["rockbottom"].art + "#cheer", box.moved(0, -14).centre, 190)
    ui.art("icons/crown", box.moved(0, -130).centre, 70)


def _dice(ui: Canvas, box: Box) -> None:
    grid = Box.around(box.moved(20, 0).centre, 180)
    ui.figure(line_map(Lines((2,), (5,)), CHARACTERS["amber"].dark, grid.w), grid.centre)
    ui.figure(die(38, colours.RED_DIE, 2), grid.at(-28, 45))
    ui.figure(die(38, colours.RED_DIE, 5), grid.at(135, -30))
    burst(ui, "×2", grid.at(154, 64), RED)
    caption = _("Row {row}, column {column}").format(row=2, column=5)
    ui.text(caption, box.inset(10).middle(h=grid.h + 112).foot(40), bold(19, CREAM), "centre")


def _icons(ui: Canvas, box: Box) -> None:
    *rows, example = box.inset(14, 80).down(*[80] * len(HAUL_ICONS), REST)
    for icon, row in zip(HAUL_ICONS, rows, strict=True):
        picture, name = row.across(70, REST, gap=8)
        ui.art(icon_art(icon), picture.centre, 58)
        ui.text(_(ICON_WORDS[icon].name), name, display(22, CREAM))
    ui.text(say("4{attack} − 1{shield} = 3"), example.middle(h=50), display(28, GOLD), "centre")


def _tile(ui: Canvas, box: Box) -> None:
    icons = (Icon.ATTACK, Icon.HEART, Icon.SHIELD, Icon.GRUMBLE)
    tile, pit = box.inset(0, 60).rows(2, 0)
    stone, unit, corner = Stone(((0, 0), (0, 1), (0, 2), (1, 1)), icons, colours.SANDSTONE).fitted(tile, 66)
    ui.figure(stone.figure(unit), corner)
    ui.art("props/pit", pit.centre, 220)
    ui.art("icons/heart", pit.moved(0, -38).centre, 44)


def _cards(ui: Canvas, box: Box) -> None:
    draw_card(ui, "attack", Box.around(box.moved(-40, -56).centre, 120, 150))
    draw_card(ui, "shield", Box.around(box.moved(40, 56).centre, 120, 150))


def _golems(ui: Canvas, box: Box) -> None:
    for number, (golem, row) in enumerate(
        zip(PUBLISHED_GOLEMS, box.inset(0, 24).rows(len(PUBLISHED_GOLEMS), 0), strict=True)
    ):
        ui.art(CHARACTERS[golem].art + "#fierce", row.moved(50 if number % 2 else -50, 0).centre, 140)


def _rubble(ui: Canvas, box: Box) -> None:
    ui.art(CHARACTERS["petrox"].art + "#ouch", box.moved(0, -130).centre, 180)
    ui.art("props/rubble", box.moved(0, 90).centre, 210)


def _landslide(ui: Canvas, box: Box) -> None:
    ui.art("props/landslide", box.centre, 190)
