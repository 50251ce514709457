"""The workshop."""

import time
from unittest import mock

from tools.screens.registry import screen
from tools.visitor import Visitor


@screen
def workshop(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "back", "new/nb", "back")


@screen
def workshop_tiles(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tile/33", "brush/H", "cell/3/1")


@screen
def workshop_golems(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/golems", "golem/petrox")


@screen
def workshop_echoes(visitor: Visitor) -> None:
    visitor.click("workshop", "new/echo", "tab/golems", "golem/quartz", "brush/E", "cell/3/3")


@screen
def workshop_giants(visitor: Visitor) -> None:
    visitor.click("workshop", "new/echo", "tab/giants", "giant/3", "against/2")


@screen
def workshop_prices(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/prices")


@screen
def workshop_balance(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/trial")
    _test_balance(visitor)


@screen
def workshop_balance_giant(visitor: Visitor) -> None:
    visitor.click("workshop", "new/echo", "tab/trial", "foe/more", "players/1")
    _test_balance(visitor)


def _test_balance(visitor: Visitor) -> None:
    with mock.patch("game.workshop.grumblestone.balance_test.GAMES", 10):
        visitor.click("test")
    while "cancel" in visitor.nodes:
        time.sleep(0.1)
        visitor.wait(1)
    visitor.point_at((0, 0))


@screen
def workshop_mistakes(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tile/none", "answer/empty", "cell/1/1", "cell/2/2", "standing")


@screen
def workshop_cards(visitor: Visitor) -> None:
    visitor.click("workshop", "new/en", "page/more")


@screen
def workshop_list_picker(visitor: Visitor) -> None:
    visitor.click("workshop", "new/nb", "card/1/list")


@screen
def workshop_clash(visitor: Visitor) -> None:
    visitor.click("workshop", "new/en", "name")
    (path,) = (visitor.app.saves.home / "sets").iterdir()
    path.write_text(path.read_text(encoding="utf-8").replace('name = "', 'name = "Our ', 1), encoding="utf-8")
    visitor.type("!")


@screen
def workshop_dropped_list(visitor: Visitor) -> None:
    visitor.click("workshop", "new/en")
    path = visitor.app.saves.home / "trolls.txt"
    path.write_text("wumpus;3\nsnark;7\nboojum, jubjub\n", encoding="utf-8")
    visitor.app.open_file(path)
    visitor.settle()


@screen
def workshop_dice(visitor: Visitor) -> None:
    visitor.click("workshop", "new/nb", "tab/dice", "face/8")


@screen
def workshop_words(visitor: Visitor) -> None:
    (folder := visitor.app.saves.home / "words" / "en").mkdir(parents=True)
    (folder / "animal.txt").write_text("zarnik | 7\n", encoding="utf-8")
    visitor.click("workshop", "new/en", "tab/words", "list/animal")
    for word in ("Rubble", "Smørbrød"):
        visitor.type(word)
        visitor.key("return")
