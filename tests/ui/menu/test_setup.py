import pytest

from game.storage.gruble import gruble_set
from tests.support.examples import example


def record_of(visitor):
    return visitor.stage.scene.session.match.to_record()


def name(visitor, *names):
    visitor.click("name/0")
    for text in names:
        visitor.key("ctrl+a")
        visitor.type(text)
        visitor.key("return")


def test_grumblestones_names_golems_starter_and_house_rule_reach_the_record(visitor):
    visitor.click("play/grumblestone", "add/2", "golem/0/less", "landslide", "landslide/round/less")
    name(visitor, "Åse", "Bo", "Łucja")

    visitor.click("starter/less", "start")

    record = record_of(visitor)
    seats = [(seat["name"], seat["golem"]) for seat in record["seats"]]
    assert seats == [("Łucja", "petrox"), ("Åse", "rockbottom"), ("Bo", "frostbite")]
    assert record["options"] == {"landslide": 24}


def test_the_house_rule_is_off_unless_the_table_turns_it_on(visitor):
    visitor.click("play/grumblestone", "start")

    assert record_of(visitor)["options"] == {"landslide": None}


def test_no_two_chairs_can_get_the_same_golem(visitor):
    visitor.click("play/grumblestone", "add/2", "add/3")

    for _ in range(5):
        visitor.click("golem/1/more")
        assert len({chair.golem for chair in visitor.app.settings.grumblestone.chairs}) == 4


def test_two_players_may_type_the_same_name(visitor):
    visitor.click("play/grumblestone")
    name(visitor, "Bo", "bo")

    visitor.click("starter/more", "start")

    assert visitor.stage.scene.names == ["Bo", "bo (2)"]


def test_the_grumbliest_player_starts(visitor):
    visitor.open(example("grumblestone-full-mat"))
    visitor.click("leave", "play/gruble")
    name(visitor, "Rockbottom", "Cyclonia")
    assert "Grumbliest: Cyclonia" in visitor.words

    visitor.click("start")

    assert visitor.stage.scene.names == ["Cyclonia", "Rockbottom"]


def test_grubles_language_times_ways_and_cards_reach_the_record(visitor):
    visitor.click("play/gruble", "language/nb", "time/less", "way/0/paper", "starter/more")
    visitor.click("details/1", "extra/more", "done")

    visitor.click("cards", "card/river", "done", "start")

    record = record_of(visitor)
    assert record["options"] == {"seconds": 240}
    assert [(seat.get("paper"), seat.get("seconds")) for seat in record["seats"]] == [(True, None), (None, 270)]
    assert record["components"]["language"] == "nb"
    assert gruble_set("nb")["categories"].keys() - record["components"]["categories"].keys() == {"river"}


def test_past_the_longest_time_there_is_no_limit(visitor):
    visitor.click("play/gruble")

    while visitor.can("time/more"):
        visitor.tap("time/more")
    visitor.click("start")

    assert record_of(visitor)["options"] == {"seconds": None}


def test_the_childrens_preset_is_one_click(visitor):
    visitor.click("play/gruble", "children", "start")

    assert set(record_of(visitor)["components"]["categories"]) == set(gruble_set("en")["children"])


def test_a_pack_is_mixed_in_and_the_last_one_cannot_be_taken_out(visitor):
    visitor.click("play/gruble", "cards", "pack/silly", "card/late", "pack/classic")
    assert not visitor.can("pack/silly")

    visitor.click("done", "start")

    cards = record_of(visitor)["components"]["categories"]
    assert cards.keys() == gruble_set("silly-en")["categories"].keys() - {"late"}


def test_a_deck_too_thin_to_fill_a_sheet_cannot_start(visitor):
    visitor.app.settings.gruble.left_out = list(gruble_set("en")["categories"])[4:]

    visitor.click("play/gruble", "start")

    assert "The deck needs at least 5 categories." in visitor.words
    assert visitor.app.saves.unfinished() == []


def test_set_up_remembers_the_last_table(start):
    visitor = start()
    visitor.click("play/gruble", "add", "language/nb", "way/2/keyboard")
    name(visitor, "Åse", "Bo", "Cato")
    visitor.click("remove/1", "start")

    visitor = start()
    visitor.click("play/gruble", "starter/more", "start")

    assert visitor.stage.scene.names == ["Åse", "Cato"]
    assert record_of(visitor)["components"]["language"] == "nb"


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
def test_tab_goes_from_one_name_to_the_next(visitor, game):
    visitor.click(f"play/{game}", "name/0")

    visitor.key("a", "tab", "b", "space", "c")

    assert [chair.name for chair in getattr(visitor.app.settings, game).chairs] == ["a", "b c"]
