"""The end of the climb: dawn on the summit, with every golem that has toppled a giant."""

from collections.abc import Mapping

from game.engine.grumblestone.components import GiantCard
from game.engine.grumblestone.powers import POWERS
from game.language import _
from game.session.grumblestone.climb import Climb
from game.storage.grumblestone_progress import MOST_STARS
from game.ui.common.celebration import crowning, sparks
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell
from game.ui.common.top_bar import PAGE, back_button, rules_button
from game.ui.grumblestone.climb.parts import draw_ours, draw_stars
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, PLUM, WHITE, bold, display
from game.ui.kit.timeline import between, overshoot
from game.ui.kit.widgets.shapes import panel

_STANDING_ROOM = Box(330, 375, 615, 180)
"""In the art. Feet go on its lower edge."""
_ARRIVAL = 4.0


class Summit(Scene):
    def __init__(self, shell: Shell, climb: Climb, giants: Mapping[str, GiantCard], back: Action) -> None:
        self._shell, self._climb, self._giants, self._back = shell, climb, giants, back
        stars = {golem: sum(climb.stars(giant, golem) for giant in giants) for golem in POWERS}
        self._stars = {golem: count for golem, count in stars.items() if count}
        shell.stage.speaker.play("summit")

    def draw(self, ui: Frame) -> None:
        window, arrived = ui.viewport.bounds, ui.towards("arrival", 1, _ARRIVAL, start=0)
        # The art fills a window of any shape, and the golems keep their footing on it.
        scale = max(window.w / CANVAS.w, window.h / CANVAS.h)
        art = CANVAS.middle(CANVAS.w * scale, CANVAS.h * scale)
        ui.art("props/summit", art.centre, art.w + 2)
        self._draw_giants(ui, arrived)
        self._draw_golems(ui, art.part(*(length * scale for length in _STANDING_ROOM)), arrived)
        back_button(ui, _("Go back (Esc)"), self._back)
        rules_button(ui, self._shell, "grumblestone", "climb")
        draw_ours(ui, PAGE.top(36).moved(-8, -10).left_end(ui.prefs.by_text(190, 230)))
        sky = CANVAS.inset(0, 8).middle(760)
        title, story, tally = sky.down(72, ui.prefs.by_text(36, 80), ui.prefs.by_text(84, 100), gap=4)
        ui.text(_("The summit is yours!"), title, display(54, GOLD, 4), "centre")
        text = _("The sun comes up, the giants cheer, and for a whole minute nobody grumbles.")
        ui.text(text, story, bold(21, WHITE)._replace(outline=3), "centre")
        self._draw_tally(ui, tally.middle(ui.prefs.by_text(440, 600)))

    def _draw_giants(self, ui: Frame, arrived: float) -> None:
        """They look on from below."""
        places = CANVAS.inset(90, 8).foot(142).columns(len(self._giants), 0)
        for number, ((name, card), place) in enumerate(zip(self._giants.items(), places, strict=True)):
            risen, giant = between(arrived, 0.4 + 0.1 * number, 0.6 + 0.1 * number), giant_character(name, card)
            seat, shelf = place.middle(140).moved(0, 40 * (1 - risen)).down(REST, 34, gap=-8)
            ui.add(Node(f"giant/{name}", place.middle(140), giant.name))
            with ui.faded(risen):
                ui.standing_art(f"{giant.art}#cheer", seat.centre, seat.h, 0.02 * ui.breath())
                panel(ui, shelf, giant.dark, 16, 4)
                draw_stars(ui, self._climb.best(name), shelf.top(30).centre, 26)

    def _draw_golems(self, ui: Frame, room: Box, arrived: float) -> None:
        """The one with the most stars stands in the middle, and is crowned."""
        ranked = sorted(self._stars, key=lambda golem: -self._stars[golem])
        line = [*reversed(ranked[1::2]), *ranked[::2]]
        step = min(room.h, room.w / len(line))
        places = dict(zip(line, room.middle(step * len(line)).columns(len(line), 0), strict=True))
        for rank, golem in reversed(list(enumerate(ranked))):
            size = min(room.h, step * (1.2 if rank else 1.6))
            place, landed = places[golem].foot(size).middle(size), between(arrived, 0.08 * rank, 0.4 + 0.08 * rank)
            tip = say("{golem}: {count}{star}", golem=CHARACTERS[golem].name, count=self._stars[golem])
            ui.add(Node(f"golem/{golem}", places[golem], tip))
            with ui.faded(between(landed, 0, 0.3)):
                centre = place.moved(0, -90 * (1 - overshoot(landed))).centre
                ui.standing_art(f"{CHARACTERS[golem].art}#cheer", centre, size, 0.03 * ui.breath())
            sparks(ui, place.centre, size, between(landed, 0.5, 1))
            if not rank:
                crowning(ui, (place.cx, place.y - size * 0.14), size * 0.4)

    def _draw_tally(self, ui: Frame, box: Box) -> None:
        won, most = sum(self._stars.values()), MOST_STARS * len(self._giants) * len(POWERS)
        panel(ui, box, PLUM, 22, 6)
        figure, words = box.inset(16, 6).top(box.h - 18).rows(2, 0)
        ui.text(say(_("{count} of {most}{star}"), count=won, most=most), figure, display(27, GOLD), "centre")
        more = _("Every golem has stars of its own to win.") if won < most else _("There is not a star left to win.")
        ui.text(more, words, bold(18, CREAM), "centre")
