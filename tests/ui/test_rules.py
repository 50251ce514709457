import pytest

from tests.support.tables import a_judging, a_shop, a_tumble, a_writer
from tests.ui.test_screens import check_the_screen
from tools.screens import SCREENS


@pytest.mark.parametrize(
    ("reach", "said"),
    [
        (a_tumble, "You can never pay your last heart."),
        (a_shop, "A tile may be turned and flipped"),
        (a_writer, "What is in a box when the time runs out counts."),
        (lambda visitor: a_judging(visitor, "bear", "bat"), "Synonyms are different answers."),
    ],
)
def test_the_rules_open_at_the_present_phase_and_mark_our_rulings(visitor, reach, said):
    reach(visitor)
    visitor.key("f1")

    assert said in visitor.words.partition("Our rulings")[2]


@pytest.mark.parametrize(
    "name", ["menu", "gruble-setup", "grumblestone-setup", "grumblestone-score-sheet", "gruble-replay", "hall-of-fame"]
)
def test_the_rules_are_one_click_away(visitor, name):
    SCREENS[name](visitor)
    visitor.click("rules")

    assert "The rules of" in visitor.words


@pytest.mark.parametrize("tongue", ["en", "nb"])
def test_every_chapter_can_be_read_whole_at_the_largest_size(visitor, tongue):
    visitor.app.settings.text_size = 150
    visitor.app.choose_language(tongue)
    visitor.app.show_rules("gruble")
    for guide in visitor.stage.scene._guides:
        visitor.click(f"guide/{guide.id}")
        for chapter in guide.chapters:
            visitor.click(f"chapter/{chapter.id}")
            check_the_screen(visitor.stage.frame, chapter.id)
            written = list(visitor.stage.frame.written)
            while visitor.can("page/more"):
                visitor.click("page/more")
                written += visitor.stage.frame.written
            paragraphs = [text for text in written if text.box.x > 540 and text.box.w > 230 and text.box.y > 80]
            assert len(paragraphs) == len(chapter.rules) + len(chapter.rulings)
            assert {(text.style.size, text.cut, text.box.bottom < 684) for text in paragraphs} == {(32, False, True)}
