from datetime import date, timedelta

import pygame
import pytest

from game.session.grumblestone.climb import Climb
from game.session.grumblestone.daily import DailyFight
from game.storage.grumblestone import grumblestone_set
from game.storage.own_sets import write_set
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone.climb.afterwards import draw_after_a_giant
from game.ui.kit.geometry import CANVAS
from game.ui.kit.scene import Scene
from tests.support.climb import GIANTS, feeble_giants, finish
from tests.ui.test_screens import check_the_screen, not_larger
from tools.sample_games import EXAMPLES
from tools.screens import SCREENS

DAY = date(2027, 3, 14)


@pytest.fixture(autouse=True)
def feeble(tmp_path, monkeypatch):
    monkeypatch.setattr("game.session.days.today", lambda: DAY)
    with feeble_giants(tmp_path):
        yield


def through(visitor, door):
    visitor.app.show_menu()
    visitor.click("play/grumblestone", "giants", f"door/{door}")


def record_of(visitor):
    return visitor.stage.scene.session.record()


class Afterwards(Scene):
    """The foot of a score sheet."""

    def __init__(self, shell, session):
        self._shell, self._session = shell, session

    def draw(self, ui):
        ui.backdrop()
        draw_after_a_giant(ui, self._shell, self._session, CANVAS.inset(28, 20).foot(64).right_end(752), self.draw)


def fight(visitor, stars):
    """Ends the fight that is at the table, and shows the ways on."""
    session = finish(visitor.stage.scene.session, stars)
    visitor.stage.show(Afterwards(visitor.app, session))
    visitor.settle()
    return session


def test_the_echo_set_is_picked_in_set_up_and_remembered(start):
    start().click("play/grumblestone", "set/more", "golem/0/less", "start")

    visitor = start()
    visitor.click("play/grumblestone")
    assert {"Echo set (ours)", "Pyrite", "Ours"} <= set(visitor.words.split("\n"))
    visitor.click("start")

    assert record_of(visitor)["components"] | {"giants": {}} == grumblestone_set("echo") | {"giants": {}}
    assert "giants" not in record_of(visitor)["components"]


def test_any_giant_is_fought_by_people_and_computers_with_no_house_rules(visitor):
    visitor.click("play/grumblestone", "landslide", "set/more", "giants", "door/any")
    assert "House rules" not in visitor.words
    assert "remove/0" not in visitor.nodes
    visitor.click("giant/less", "add/1", "level/1/more", "starter/more", "start")

    record = record_of(visitor)
    assert (record["options"], record["components"]) == ({"giant": GIANTS[-1]}, grumblestone_set("echo"))
    assert [seat.get("bot") for seat in record["seats"]] == [None, "easy"]


def test_after_a_giant_play_still_sets_up_the_published_game_as_it_was(start):
    visitor = start()
    through(visitor, "any")
    visitor.click("golem/0/more", "start")

    visitor = start()
    visitor.click("play/grumblestone", "start")

    assert record_of(visitor)["options"] == {"landslide": None}
    assert {seat["golem"] for seat in record_of(visitor)["seats"]} == {"amber", "frostbite"}


def test_a_set_with_no_giants_cannot_start_and_says_why(visitor):
    visitor.post(pygame.DROPFILE, file=str(EXAMPLES / "components.toml"))
    through(visitor, "any")

    assert "This set has no giants" in visitor.nodes["start"].refusal


def test_an_own_set_earns_no_stars_so_the_climb_does_not_use_it(visitor, home):
    write_set(home / "sets" / "mine.toml", grumblestone_set() | {"name": "Mine"})
    visitor.click("play/grumblestone", "set/more", "giants", "door/any")
    assert "No stars" in visitor.words

    through(visitor, "climb")
    visitor.click("fight", "start")

    assert record_of(visitor)["components"] == grumblestone_set()


def test_the_climb_goes_giant_by_giant_to_the_summit(visitor, monkeypatch):
    heard = []
    monkeypatch.setattr(visitor.stage.speaker, "play", heard.append)
    through(visitor, "climb")
    visitor.click(f"ledge/{GIANTS[1]}")
    assert (visitor.can("fight"), visitor.can("summit")) == (False, False)
    visitor.click(f"ledge/{GIANTS[0]}")

    for giant in GIANTS:
        visitor.click("fight", "start")
        assert fight(visitor, 2).state.giant.id == giant
        visitor.click("summit" if giant == GIANTS[-1] else "next")

    assert "The summit is yours!" in visitor.words
    assert "summit" in heard
    visitor.click("back")
    assert visitor.nodes["stars/amber"].tip == "Amber has 2 stars from this giant."
    assert visitor.can("summit")


def test_a_lost_fight_leads_to_a_rematch_or_the_map(visitor):
    through(visitor, "climb")
    visitor.click("fight", "start")
    fight(visitor, 0)
    visitor.click("rematch")
    fight(visitor, 0)
    visitor.click("climb")

    assert "Fight Old Crag" in visitor.words


def test_a_giant_is_reached_by_keys(visitor):
    for node in ("play/grumblestone", "giants", "door/climb", f"ledge/{GIANTS[0]}", "fight", "start"):
        visitor.go_by_keys(node)
        visitor.key("return")
        visitor.settle()

    assert record_of(visitor)["options"] == {"giant": GIANTS[0]}


def test_the_tutorial_is_offered_before_a_first_giant(visitor, monkeypatch):
    taught = []
    monkeypatch.setattr(visitor.app, "teach", lambda *lesson: taught.append(lesson))
    visitor.click("play/grumblestone", "giants", "teach/giant")

    assert "Your first giant?" in visitor.words
    assert taught == [("grumblestone", "giant")]


def test_todays_giant_is_left_continued_won_and_copied(start, monkeypatch):
    copied = []
    monkeypatch.setattr("pygame.scrap.put_text", copied.append)
    visitor = start()
    through(visitor, "today")
    visitor.click("fight")

    visitor = start()
    through(visitor, "today")
    visitor.click("carry-on")
    session = fight(visitor, 2)
    visitor.click("copy", "today", "copy")

    golem = CHARACTERS[DailyFight.of(DAY).golem].name
    giant = session.state.giant.id.replace("-", " ").title()
    assert copied == [f"Grumblebox 2027-03-14: {golem} toppled {giant} in round 1 ★★ Streak: 1"] * 2
    assert (visitor.can("fight"), visitor.can("practise")) == (False, True)


def test_a_clipboard_that_refuses_leaves_the_line_on_the_screen(visitor, monkeypatch):
    def refuse(_text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr("pygame.scrap.put_text", refuse)
    through(visitor, "today")
    visitor.click("fight")
    fight(visitor, 0)
    visitor.click("copy")

    assert "The clipboard would not take it: Grumblebox 2027-03-14" in visitor.words


def test_yesterdays_screen_does_not_start_yesterdays_fight(visitor, monkeypatch):
    through(visitor, "today")
    monkeypatch.setattr("game.session.days.today", lambda: DAY + timedelta(1))
    visitor.click("fight")

    assert "2027-03-15" in visitor.words
    assert Climb(visitor.app.saves).is_untried


def test_damaged_progress_is_told_of(visitor, home):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text("{")
    visitor.click("play/grumblestone", "giants")

    assert "The file with your stars could not be used" in visitor.words


@pytest.mark.parametrize(("stars", "told"), [(None, "round 1 against"), (3, "won against"), (0, "lost to")])
def test_the_lists_of_games_name_the_giant(visitor, stars, told):
    through(visitor, "any")
    visitor.click("start")
    if stars is not None:
        fight(visitor, stars)
    visitor.app.show_menu()
    visitor.click(*(["continue"] if stars is None else ["hall", "games"]))

    assert f"{told} Old Crag" in visitor.words


def test_extra_hearts_at_the_usual_table_are_not_promised_against_a_giant(visitor):
    visitor.app.settings.grumblestone.chairs[0].extra_hearts = 5
    through(visitor, "any")
    promised = next(node.tip for node in visitor.nodes.values() if "can heal up to" in node.tip)
    visitor.click("start")

    assert promised.startswith(f"Starts with {visitor.stage.scene.session.state.players[0].hearts} hearts")


def check_at_both_sizes(visitor):
    frames = []
    for size in (100, 150):
        visitor.app.settings.text_size = size
        visitor.app.save_settings()
        visitor.wait(0)
        check_the_screen(visitor.stage.frame, "climb")
        frames.append(visitor.stage.frame)
    assert not_larger(*frames) == []


@pytest.mark.parametrize("tongue", ["en", "nb"])
@pytest.mark.parametrize(("door", "stars"), [("any", 0), ("any", 3), ("today", 3)])
def test_the_ways_on_are_legible_at_the_largest_size(visitor, tongue, door, stars):
    visitor.app.choose_language(tongue)
    through(visitor, door)
    visitor.click("start" if door == "any" else "fight")
    fight(visitor, stars)

    check_at_both_sizes(visitor)


@pytest.mark.parametrize("tongue", ["en", "nb"])
def test_every_giants_page_is_legible_at_the_largest_size(visitor, tongue):
    visitor.app.choose_language(tongue)
    SCREENS["climb"](visitor)
    for giant in GIANTS:
        visitor.click(f"ledge/{giant}")
        check_at_both_sizes(visitor)


def test_the_published_chapters_know_nothing_of_the_expansions_and_the_others_are_marked(visitor):
    visitor.app.show_rules("grumblestone")
    chapters = visitor.stage.scene._guides[0].chapters
    for chapter in chapters:
        visitor.click(f"chapter/{chapter.id}")
        assert ("Our own expansion" in visitor.words) == chapter.is_ours
        told = " ".join([*chapter.rules, *chapter.rulings])
        assert chapter.is_ours or not any(word in told for word in ("Quartz", "Pyrite", "giant", "{echo}"))

    assert [chapter.id for chapter in chapters if chapter.is_ours] == ["echo", "new-golems", "giants", "climb"]


def test_learn_to_play_has_the_giants_tutorial(visitor):
    visitor.click("learn", "teach/giant")

    assert visitor.stage.scene.session.script
    assert visitor.stage.scene.session.state.giant
