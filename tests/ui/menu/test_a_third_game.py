"""The shared screens are cut from the number of games."""

import pytest

from game.session.registry import SESSIONS
from game.storage.grumblestone import grumblestone_set
from game.ui.common.shell import Blurb, GameScreens, ShippedSet
from game.ui.grumblestone.screens import GrumbleStoneScreens
from tests.ui.test_screens import check_the_screen, not_larger
from tools.screens import SCREENS


class ThirdScreens(GameScreens):
    name = "third"
    blurb = Blurb("Grumbleweed", "Sow, reap and complain about the weather.", "1–6 players", "Card game")

    def rules(self):
        return GrumbleStoneScreens(self.shell).rules()._replace(id=self.name, title=self.blurb.title)

    def draw_box_art(self, ui, box):
        ui.art("menu/grumblestone", box.centre, box.w)

    def shipped_sets(self):
        return [ShippedSet(self.name, self.blurb.title, grumblestone_set())]

    def best(self, honours, player):
        return "Best crop", "12"


@pytest.mark.parametrize(
    "name", ["menu", "menu-first-start", "tutorials", "grumblestone-rules", "hall-of-fame", "workshop"]
)
def test_a_screen_has_room_for_a_third_game(visitor, monkeypatch, name):
    monkeypatch.setitem(SESSIONS, "third", SESSIONS["grumblestone"])
    visitor.app.games = {**visitor.app.games, "third": ThirdScreens(visitor.app)}
    visitor.app.show_menu()
    SCREENS[name](visitor)
    usual = visitor.stage.frame

    visitor.app.settings.text_size = 150
    visitor.app.save_settings()
    visitor.wait(0)

    assert "Grumbleweed" in visitor.words
    check_the_screen(usual, name)
    check_the_screen(visitor.stage.frame, name)
    assert not_larger(usual, visitor.stage.frame) == []
