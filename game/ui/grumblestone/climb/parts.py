"""What the giants' screens share: the bar, stars, and a giant's page."""

from game.engine.grumblestone.components import GiantCard
from game.engine.grumblestone.powers import GIANT_POWERS
from game.language import _
from game.session.grumblestone.climb import Climb
from game.storage.grumblestone_progress import MOST_STARS
from game.ui.common.error_text import tell_of_bad_file
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button, bar_places, rules_button
from game.ui.grumblestone.giant_labels import giant_power_text
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import alike
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import FAINT_LILAC, GOLD, MINT, PALE_GOLD, PARCHMENT, body, display
from game.ui.kit.widgets.shapes import slab


def show(shell: Shell, scene: Scene) -> None:
    shell.clear_the_table()
    shell.stage.show(scene)


def tell_of_climb(shell: Shell, climb: Climb) -> None:
    if climb.trouble:
        text = _("The file with your stars could not be used, so they are worked out from your games. {trouble}")
        tell_of_bad_file(shell.stage, climb.trouble, text)
        climb.trouble = None


def draw_bar(ui: Frame, shell: Shell, title: str, back: Action) -> Box:
    """The backdrop and the bar. Returns a place for one more button."""
    ui.backdrop(dim=0.15)
    back_button(ui, _("Go back (Esc)"), back)
    rules_button(ui, shell, "grumblestone", "climb")
    side = ui.prefs.by_text(230, 290)
    tag, heading, spare = bar_places(ui)[1].across(side, REST, side, gap=10)
    draw_ours(ui, tag.middle(h=36))
    ui.text(title, heading.middle(h=60), display(36, GOLD, 3), "centre")
    return spare


def draw_ours(ui: Frame, box: Box) -> None:
    ui.add(
        Node(
            "ours",
            box,
            _("The published rules announce this, but give no rules for it."),
        )
    )
    slab(ui, box, MINT, box.h / 2, 2.5)
    ui.text(_("Our own expansion"), box.inset(10, 2), display(17), "centre")


def draw_stars(ui: Canvas, count: int, centre: Point, size: float, hollow: str = FAINT_LILAC) -> None:
    """Those that are not won are empty hollows."""
    for number, place in enumerate(Box.around(centre, MOST_STARS * size, size).columns(MOST_STARS, 0)):
        if number < count:
            ui.art("icons/star", place.centre, size)
        else:
            ui.glyph("star", place.centre, hollow, size * 0.8)


def star_measure() -> str:
    return say(
        _(
            "{star} for a win. {star}{star} if every golem keeps a third of its starting hearts, and "
            "{star}{star}{star} for two thirds."
        )
    )


def plan_for(card: GiantCard) -> str:
    plans = {
        "stoneskin": _("Slow and thick-skinned. Build first, then strike when his shields are down."),
        "regrowth": _("She mends what small blows do. Save up for great ones, and smash the row that makes her grow."),
        "greed": _("He buys tiles fast, and robs your purse. Spend it all, and live off the spoils."),
        "thorns": _("Every strike costs hearts while his thorns are out. Strike seldom and hard, and keep healing."),
        "lightning": _("Her lightning goes through shields, so there is no hiding. Race her."),
    }
    return plans.get(card.power or "", "")


def powers_of(card: GiantCard) -> list[str]:
    """Its power and its superpower, or nothing."""
    return [giant_power_text(power) for power in GIANT_POWERS[card.power][1:]] if card.power else []


def giant_powers_tip(card: GiantCard) -> str:
    if not card.power:
        return _("This giant has no power.")
    power, superpower = powers_of(card)
    text = _("Power, for a full row or column of tiles: {power}.\nSuperpower, for both: {superpower}.")
    return text.format(power=power, superpower=superpower)


def draw_power_and_plan(ui: Frame, box: Box, card: GiantCard) -> None:
    row = ui.prefs.by_text(44, 54)
    rows = zip(
        ("power", "superpower", "plan"),
        [*(powers_of(card) or [giant_powers_tip(card)] * 2), plan_for(card)],
        (PARCHMENT, PALE_GOLD, MINT),
        box.down(row, row, REST, gap=6),
        strict=True,
    )
    for name, text, fill, place in rows:
        ui.add(Node(name, place, _("The plan that this giant asks for") if name == "plan" else giant_powers_tip(card)))
        slab(ui, place, fill)
        sign, words = place.inset(6, 2).across(36, REST, gap=6)
        if name == "superpower":
            ui.art("icons/crown", sign.centre, 28)
        else:
            ui.glyph("hint" if name == "plan" else "bolt", sign.centre, size=26)
        ui.text(text, words, body(17) if name == "plan" else alike(ui, powers_of(card), body(17), words))
