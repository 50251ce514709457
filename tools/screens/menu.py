"""The menu, set-up, the rules and the hall of fame."""

from collections.abc import Sequence
from itertools import cycle

from game.engine import Match
from game.engine.grumblestone.moves import Concede
from game.session.grumblestone.seating import seat_against
from game.session.registry import session_for
from game.storage.gruble import WriterChair
from game.storage.grumblestone import GiantChoices, GolemChair, grumblestone_set
from game.ui.menu.hall import HallOfFame
from tools.sample_games import LONGEST_NAMES, NAMES, example, word_game
from tools.screens.grumblestone import shop
from tools.screens.registry import screen
from tools.visitor import Visitor


def _some_saves(visitor: Visitor, names: Sequence[str]) -> None:
    visitor.open(word_game(8, finished=True, judged=7, crowded=names is LONGEST_NAMES))
    for _ in range(3):
        visitor.open(word_game(3, turns=2))
        shop(visitor, names)
    visitor.app.show_menu()
    visitor.settle()
    visitor.click("teach/no")


@screen
def menu(visitor: Visitor) -> None:
    _some_saves(visitor, NAMES)


@screen
def menu_first_start(visitor: Visitor) -> None:
    visitor.click("continue")


@screen
def continue_list(visitor: Visitor) -> None:
    _some_saves(visitor, NAMES)
    visitor.click("continue")


@screen
def settings(visitor: Visitor) -> None:
    visitor.click("settings", "fast-play")


@screen
def tutorials(visitor: Visitor) -> None:
    visitor.click("learn")


@screen
def grumblestone_rules(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/rumble")


@screen
def grumblestone_rules_powers(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/powers")


@screen
def gruble_rules(visitor: Visitor) -> None:
    visitor.click("rules", "guide/gruble", "chapter/compare")


@screen
def grumblestone_setup(visitor: Visitor) -> None:
    visitor.click("play/grumblestone", "level/1/more", "level/1/more", "name/0")
    visitor.type(NAMES[0])


@screen
def grumblestone_setup_crowded(visitor: Visitor) -> None:
    golems = ("petrox", "frostbite", "cyclonia", "rockbottom")
    visitor.app.settings.grumblestone.chairs = list(map(GolemChair, golems, LONGEST_NAMES))
    visitor.click("play/grumblestone", "landslide", "head_start", "starter/more")


@screen
def grumblestone_extra_hearts(visitor: Visitor) -> None:
    visitor.click("play/grumblestone", "add/2", "level/2/more", "extra_hearts", *["extra/1/more"] * 5)


@screen
def grumblestone_setup_echo(visitor: Visitor) -> None:
    visitor.click("play/grumblestone", "set/more", "golem/0/less", "golem/1/less", "golem/1/less")


@screen
def gruble_setup(visitor: Visitor) -> None:
    visitor.click("play/gruble", "add", "add", "level/3/less", "way/0/keyboard")
    visitor.click("details/2", "extra/more", "child", "done")


@screen
def gruble_setup_crowded(visitor: Visitor) -> None:
    visitor.app.settings.gruble.chairs = list(map(WriterChair, LONGEST_NAMES))
    visitor.click("play/gruble", "language/nb", "children")


@screen
def gruble_cards(visitor: Visitor) -> None:
    visitor.click("play/gruble", "cards", "children")


@screen
def gruble_cards_everyday(visitor: Visitor) -> None:
    visitor.click("play/gruble", "cards", "pack/everyday", "card/shop")


@screen
def gruble_cards_silly(visitor: Visitor) -> None:
    visitor.click("play/gruble", "cards", "pack/silly", "pack/classic", "show/silly")


def _hall(visitor: Visitor, names: Sequence[str]) -> None:
    for name in ("knockout", "full-mat", "landslide"):
        visitor.open(example(f"grumblestone-{name}", names))
    visitor.open(
        word_game(8 if names is LONGEST_NAMES else 4, finished=True, judged=25, crowded=names is LONGEST_NAMES)
    )
    _open_the_hall(visitor)


def _open_the_hall(visitor: Visitor) -> None:
    visitor.app.show_menu()
    visitor.click("hall")
    hall = visitor.stage.scene
    assert isinstance(hall, HallOfFame)
    while hall.is_reading:
        visitor.wait(0)


@screen
def hall_of_fame(visitor: Visitor) -> None:
    _hall(visitor, NAMES)


@screen
def hall_of_fame_crowded(visitor: Visitor) -> None:
    _hall(visitor, LONGEST_NAMES)


@screen
def hall_of_fame_games(visitor: Visitor) -> None:
    _hall(visitor, NAMES)
    visitor.click("games")


def _giants_in_the_hall(visitor: Visitor) -> None:
    components = grumblestone_set("echo")
    for golem, giant in zip(components["golems"], cycle(components["giants"])):
        session = seat_against(giant, GiantChoices([GolemChair(golem)]), components, NAMES[:1], [0], visitor.app.saves)
        session.open()
        session.play(Concede())
    session_for(Match.from_record(example("giant-together")), visitor.app.saves).open()
    _open_the_hall(visitor)


@screen
def hall_of_fame_giants(visitor: Visitor) -> None:
    _giants_in_the_hall(visitor)
    visitor.click("career/2")


@screen
def hall_of_fame_giant_games(visitor: Visitor) -> None:
    _giants_in_the_hall(visitor)
    visitor.click("games")


@screen
def damaged_save(visitor: Visitor) -> None:
    shop(visitor)
    (save,) = visitor.app.saves.unfinished()
    save.path.write_bytes(save.path.read_bytes()[:-500])
    visitor.app.show_menu()
    visitor.settle()
