"""The climb: a map up the mountain through the giants, gentlest first."""

from collections.abc import Mapping
from functools import cache, partial

from game.engine.grumblestone.components import GiantCard, read_components
from game.engine.grumblestone.powers import POWERS
from game.language import _, ngettext
from game.session.grumblestone.climb import Climb
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set
from game.storage.grumblestone_progress import MOST_STARS
from game.ui.common.characters import CHARACTERS, Character
from game.ui.common.shell import Shell
from game.ui.grumblestone.climb.giant_setup import GiantSetup
from game.ui.grumblestone.climb.parts import (
    draw_bar,
    draw_power_and_plan,
    draw_stars,
    show,
    star_measure,
    tell_of_climb,
)
from game.ui.grumblestone.climb.summit import Summit
from game.ui.grumblestone.climb.today import TodaysGiant
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box, Point
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, DEEP, GOLD, GREEN, MUTED, PARCHMENT, PLUM, VIOLET, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import glow, halo, panel, slab

_ART = Box(0, 0, 760, 640)
_LEDGES = ((140, 492), (600, 462), (235, 318), (535, 252), (375, 96))
"""Where the giants sit in the art, from the foot up."""
_PORTRAIT = 110
_STARS_BELOW = 77


def open_the_climb(shell: Shell, giant: str | None = None) -> None:
    show(shell, Mountain(shell, giant))


def open_the_summit(shell: Shell, climb: Climb) -> None:
    show(shell, Summit(shell, climb, climb_giants(), partial(open_the_climb, shell)))


def open_todays_giant(shell: Shell) -> None:
    show(shell, TodaysGiant(shell, partial(open_the_climb, shell)))


@cache
def climb_giants() -> Mapping[str, GiantCard]:
    return read_components(grumblestone_set()).giants


class Mountain(Scene):
    def __init__(self, shell: Shell, giant: str | None) -> None:
        self._shell, self._climb, self._giants = shell, Climb(shell.saves), climb_giants()
        self._next = self._climb.next_giant(self._giants)
        self._chosen = giant or self._next or list(self._giants)[-1]
        tell_of_climb(shell, self._climb)

    def draw(self, ui: Frame) -> None:
        shell = self._shell
        spare = draw_bar(ui, shell, _("The climb"), partial(shell.set_up, "grumblestone"))
        node = Node(
            "today", spare, _("One fight a day, the same for everyone"), partial(open_todays_giant, shell), aside=True
        )
        button(ui, node, _("Today's giant"), VIOLET, glyph="clock", size=19, shadow=True)
        view, page = CANVAS.inset(16, 12).foot(_ART.h).across(REST, ui.prefs.by_text(474, 610), gap=14)
        art = view.shaped(_ART.w / _ART.h)
        art = view.foot(art.h).middle(art.w)
        ui.art("props/mountain", art.centre, art.w)
        scale = art.w / _ART.w
        for giant, (x, y) in zip(self._giants, _LEDGES, strict=True):
            self._draw_ledge(ui, giant, art.at(x * scale, y * scale), scale)
        total, _peak, summit = view.top(48).across(ui.prefs.by_text(190, 220), REST, ui.prefs.by_text(190, 220))
        self._draw_sky(ui, total, summit)
        self._draw_page(ui, page)

    def _in_the_way(self, giant: str) -> str:
        """Why it cannot be reached yet."""
        if self._next is None or giant == self._next or self._climb.best(giant):
            return ""
        return _("Topple {giant} first.").format(giant=giant_character(self._next, self._giants[self._next]).name)

    def _choose(self, giant: str) -> None:
        self._chosen = giant
        self._shell.stage.speaker.play(f"giant-{giant}")

    def _draw_ledge(self, ui: Frame, name: str, centre: Point, scale: float) -> None:
        giant, stars = giant_character(name, self._giants[name]), self._climb.best(name)
        portrait, closed = Box.around(centre, _PORTRAIT * scale), self._in_the_way(name)
        shelf = portrait.moved(0, _STARS_BELOW * scale)
        ledge = portrait.top(shelf.cy + 20 * scale - portrait.y).inset(-10 * scale, -2)
        on = ui.add(Node(f"ledge/{name}", ledge, f"{giant.name}. {closed}".strip(), partial(self._choose, name)))
        chosen = name == self._chosen
        mood = "ouch" if stars and not chosen else "fierce" if chosen and not closed else "calm"
        with ui.faded(0.55 if closed and not (on or chosen) else 1):
            ui.standing_art(f"{giant.art}#{mood}", centre, portrait.w, 0.03 * ui.breath() * chosen + 0.04 * on)
        if closed:
            ui.glyph("lock", shelf.centre, CREAM, 28 * scale)
        else:
            draw_stars(ui, stars, shelf.centre, 32 * scale, DEEP)
        if chosen:
            halo(ui, ledge.inset(-4), 20)

    def _draw_sky(self, ui: Frame, total: Box, summit: Box) -> None:
        stars = [self._climb.stars(giant, golem) for giant in self._giants for golem in POWERS]
        ui.add(Node("total", total, _("Every golem can win three stars from every giant.")))
        slab(ui, total, PLUM, 24, 2.5)
        text = say(_("{count} of {most}{star}"), count=sum(stars), most=MOST_STARS * len(stars))
        ui.text(text, total.inset(10, 2), display(20, CREAM), "centre")
        closed = _("Topple every giant to reach it.") if self._next else ""
        go = partial(open_the_summit, self._shell, self._climb)
        node = Node("summit", summit, _("The top of the mountain"), go, closed, aside=True)
        button(ui, node, _("The summit"), PLUM if closed else GOLD, glyph="flag", size=19, shadow=True)

    def _draw_page(self, ui: Frame, box: Box) -> None:
        name, card = self._chosen, self._giants[self._chosen]
        giant = giant_character(name, card)
        panel(ui, box, radius=22, lip=7)
        banner, ways, golems, measure, foot = (
            box.inset(14)
            .top(box.h - 34)
            .down(REST, ui.prefs.by_text(184, 222), 84, ui.prefs.by_text(48, 62), 62, gap=8)
        )
        slab(ui, banner, giant.dark, 15, 3)
        portrait, words = banner.inset(10, 3).across(banner.h - 6, REST, gap=10)
        title, hearts = words.middle(h=min(words.h, 112)).down(REST, ui.prefs.by_text(48, 58))
        glow(ui, portrait.centre, portrait.h / 3, giant.light, 12)
        ui.standing_art(giant.art, portrait.centre, portrait.h, 0.02 * ui.breath())
        ui.text(giant.name, title, display(34, WHITE))
        text = say(
            _("{alone}{heart} against one golem\n{most}{heart} against four"),
            alone=card.hearts[0],
            most=card.hearts[-1],
        )
        ui.text(text, hearts, bold(17, CREAM), top=True)
        draw_power_and_plan(ui, ways, card)
        for golem, place in zip(POWERS, golems.columns(len(POWERS), 4), strict=True):
            self._draw_golem(ui, CHARACTERS[golem], place)
        ui.text(star_measure(), measure, body(16, MUTED), "centre")
        node = Node("fight", foot, _("Choose who fights: one to four golems."), self._fight, self._in_the_way(name))
        button(
            ui,
            node,
            node.refusal or _("Fight {giant}").format(giant=giant.name),
            GREEN,
            glyph="lock" if node.refusal else "play",
            size=25,
        )

    def _draw_golem(self, ui: Frame, golem: Character, box: Box) -> None:
        stars = self._climb.stars(self._chosen, golem.id)
        tip = ngettext("{golem} has {count} star from this giant.", "{golem} has {count} stars from this giant.", stars)
        ui.add(Node(f"stars/{golem.id}", box, tip.format(golem=golem.name, count=stars)))
        slab(ui, box, PLUM if stars else PARCHMENT)
        picture, row = box.inset(2, 4).down(REST, 22)
        ui.art(golem.art + "#cheer" * bool(stars), picture.centre, picture.shaped().w)
        draw_stars(ui, stars, row.centre, min(22, row.w / MOST_STARS))

    def _fight(self) -> None:
        table = self._shell.settings.grumblestone.giants
        table.own_set = table.own_set if table.own_set in SHIPPED_SETS else None
        show(self._shell, GiantSetup(self._shell, partial(open_the_climb, self._shell, self._chosen), self._chosen))
