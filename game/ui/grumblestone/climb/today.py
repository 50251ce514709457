"""Today's giant: the fight, the streak, and the line that tells the result."""

from datetime import date
from functools import partial

from game.engine.grumblestone.components import read_components
from game.language import _
from game.session import days
from game.session.grumblestone import daily
from game.session.grumblestone.climb import Climb
from game.storage.files import BadFile
from game.ui.common.characters import CHARACTERS, Character
from game.ui.common.shell import Shell
from game.ui.common.streak import streak_text, week_until
from game.ui.common.top_bar import PAGE
from game.ui.grumblestone.climb.parts import (
    draw_bar,
    draw_power_and_plan,
    draw_stars,
    giant_powers_tip,
    star_measure,
    tell_of_climb,
)
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.grumblestone.labels import powers_tip
from game.ui.kit import clipboard
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable, say
from game.ui.kit.theme import CREAM, GREEN, MUTED, PALE_GOLD, PARCHMENT, PLUM, RED, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.menu.saved_games import opened


def result_line(climb: Climb, day: date, star: str = "★") -> str:
    """Empty until the day's first try is over."""
    result = climb.first_try(day)
    if result is None or result.stars is None:
        return ""
    fight = daily.DailyFight.of(day)
    giant = giant_character(result.giant, read_components(fight.components).giants[fight.giant])
    if result.stars:
        text = _("Grumblebox {day}: {golem} toppled {giant} in round {number} {stars} Streak: {streak}")
    else:
        text = _("Grumblebox {day}: {golem} crumbled before {giant} in round {number}")
    names = {"golem": CHARACTERS[result.golem].name, "giant": giant.name}
    return text.format(day=day, number=result.rounds, stars=star * result.stars, streak=climb.streak(day), **names)


def copy_result(shell: Shell, climb: Climb, day: date) -> None:
    copied = clipboard.copy(result_line(climb, day))
    told = _("Copied: {line}") if copied else _("The clipboard would not take it: {line}")
    shell.stage.toast(told.format(line=result_line(climb, day, say("{star}"))))


class TodaysGiant(Scene):
    def __init__(self, shell: Shell, back: Action) -> None:
        self._shell, self._back = shell, back
        self._begin_the_day()

    def _begin_the_day(self) -> None:
        self._fight, self._climb = daily.DailyFight.of(days.today()), Climb(self._shell.saves)
        self._components = read_components(self._fight.components)
        self._line = result_line(self._climb, self._fight.day, say("{star}"))
        tell_of_climb(self._shell, self._climb)

    def draw(self, ui: Frame) -> None:
        spare = draw_bar(ui, self._shell, _("Today's giant"), self._back)
        ui.text(str(self._fight.day), spare, display(22, CREAM, 2), "centre")
        fight, standing = PAGE.columns(2, 16)
        for box, draw in ((fight, self._draw_fight), (standing, self._draw_standing)):
            panel(ui, box, radius=22, lip=7)
            draw(ui, box.inset(16).top(box.h - 38))

    def _draw_fight(self, ui: Frame, room: Box) -> None:
        fight, card = self._fight, self._components.giants[self._fight.giant]
        pair, ways = room.down(REST, ui.prefs.by_text(184, 222), gap=10)
        left, between_them, right = pair.across(REST, ui.prefs.by_text(64, 84), REST)
        golem, giant = CHARACTERS[fight.golem], giant_character(fight.giant, card)
        _draw_fighter(ui, Node("golem", left, powers_tip(golem.id)), golem, self._components.golems[golem.id].hearts)
        _draw_fighter(ui, Node("giant", right, giant_powers_tip(card)), giant, card.hearts[0])
        ui.text(_("vs"), between_them.inset(7, 0), display(25, RED), "centre")
        draw_power_and_plan(ui, ways, card)

    def _draw_standing(self, ui: Frame, room: Box) -> None:
        day, climb = self._fight.day, self._climb
        streak, week, news, measure, foot = room.down(60, 104, REST, ui.prefs.by_text(48, 92), 66, gap=10)
        ui.add(Node("streak", streak, _("Days in a row on which the first try toppled the giant")))
        ui.text(streak_text(climb.streak(day)), streak, display(32), "centre")
        for earlier, place in week_until(day, week):
            self._draw_day(ui, earlier, place)
        self._draw_news(ui, news)
        ui.text(star_measure(), measure, body(16, MUTED), "centre")
        if climb.first_try(day) is None:
            button(
                ui, Node("fight", foot, _("Begin the first try"), self._start), _("Start"), GREEN, glyph="play", size=27
            )
        elif day in climb.waiting and not self._line:
            node = Node("carry-on", foot, _("Carry on with this game"), self._carry_on)
            button(ui, node, _("Continue"), GREEN, glyph="play", size=27)
        else:
            again, copy = foot.columns(2, 10)
            node = Node("practise", again, _("The same fight again. It counts for nothing."), self._start)
            button(ui, node, _("Practise"), PARCHMENT, glyph="turn", size=21)
            none = "" if self._line else _("There is no result today.")
            node = Node(
                "copy",
                copy,
                _("Copy a line that tells the result"),
                partial(copy_result, self._shell, climb, day),
                none,
            )
            button(ui, node, _("Copy the line"), GREEN, glyph="copy", size=21)

    def _draw_news(self, ui: Frame, box: Box) -> None:
        result = self._climb.first_try(self._fight.day)
        art = "hourglass" if not self._line else "trophy" if result and result.stars else "rubble"
        slab(ui, box, PALE_GOLD if self._line else PARCHMENT)
        picture, words = box.inset(16, 6).across(ui.prefs.by_text(130, 84), REST, gap=16)
        ui.art(f"props/{art}", picture.centre, picture.w)
        ui.text(self._line or self._news(), words, bold(21))

    def _news(self) -> str:
        if self._climb.first_try(self._fight.day) is None:
            return _(
                "The date decides the giant, the golem and the luck, so everyone has the same fight. "
                "Only your first try counts."
            )
        if self._fight.day in self._climb.waiting:
            return _("Your first try is under way. It still counts.")
        return _("Your first try was given up. There is a new giant tomorrow.")

    def _draw_day(self, ui: Frame, day: date, box: Box) -> None:
        result, is_today = self._climb.first_try(day), day == self._fight.day
        stars = result.stars if result else None
        told = (
            say("{star}") * stars
            if stars
            else _("lost")
            if stars == 0
            else _("unfinished")
            if result
            else _("not played")
        )
        ui.add(Node(f"day/{day}", box, f"{day}: {told}"))
        slab(ui, box, PLUM if stars else PARCHMENT, 12, 3 * is_today)
        number, picture, row = box.inset(4).down(28, REST, 22)
        ui.text(str(day.day), number, display(17, CREAM if stars else MUTED), "centre")
        if result and stars is not None:
            ui.art(f"{CHARACTERS[result.golem].art}#cheer" if stars else "props/rubble", picture.centre, picture.h + 4)
            draw_stars(ui, stars, row.centre, 22)
        else:
            ui.glyph("pause" if result else "question" if is_today else "minus", picture.centre, MUTED, 26)

    def _start(self) -> None:
        if days.today() != self._fight.day:
            # The screen has stood open over midnight.
            self._begin_the_day()
            return
        shell, table = self._shell, self._shell.settings.grumblestone.giants
        names = (printable(chair.name).strip() for chair in table.chairs if not chair.bot)
        name = next(filter(None, names), _("Player {number}").format(number=1))
        shell.open_game(self._fight.seat(name, shell.saves, hints=table.hints))

    def _carry_on(self) -> None:
        session = opened(self._climb.waiting[self._fight.day], self._shell.saves)
        if isinstance(session, BadFile):
            self._begin_the_day()
        else:
            self._shell.open_game(session)


def _draw_fighter(ui: Frame, node: Node, fighter: Character, hearts: int) -> None:
    ui.add(node)
    slab(ui, node.box, fighter.dark, 15, 3)
    picture, name, figure = node.box.inset(8).down(REST, ui.prefs.by_text(40, 70), 36)
    glow(ui, picture.centre, picture.shaped().w / 3, fighter.light, 14)
    ui.standing_art(f"{fighter.art}#fierce", picture.centre, picture.shaped().w, 0.02 * ui.breath())
    ui.text(fighter.name, name, display(22, WHITE), "centre")
    ui.text(say("{count}{heart}", count=hearts), figure, display(22, CREAM), "centre")
