"""Players who are remembered by name, and the picture that each chair has."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.decoding import caseless
from game.engine.gruble.components import MOST_PLAYERS
from game.storage.gruble import GrubleChoices, WriterChair

MOST_REGULARS = 48


def pictures(chairs: Sequence[WriterChair]) -> list[int]:
    """No two alike. Of two who want the same, the first has it."""
    owners: dict[int, int] = {}
    for number, chair in enumerate(chairs):
        if chair.mascot is not None:
            owners.setdefault(chair.mascot, number)
    for number in range(len(chairs)):
        if number not in owners.values():
            owners[next(picture for picture in (number, *range(MOST_PLAYERS)) if picture not in owners)] = number
    return sorted(owners, key=owners.__getitem__)


def give_picture(chairs: Sequence[WriterChair], number: int, picture: int) -> None:
    """Whoever had it gets this chair's in exchange."""
    shown = pictures(chairs)
    for chair, own in zip(chairs, shown, strict=True):
        chair.mascot = shown[number] if own == picture else own if chair.mascot is None else chair.mascot
    chairs[number].mascot = picture


def remember(table: GrubleChoices) -> None:
    """Everyone at the table who has a name."""
    seated: list[WriterChair] = []
    for chair, picture in zip(table.chairs, pictures(table.chairs), strict=True):
        if chair.name.strip() and not chair.bot and named(seated, chair.name) is None:
            chair.mascot = picture if chair.mascot is None else chair.mascot
            seated.append(replace(chair, name=chair.name.strip()))
    absent = [regular for regular in table.regulars if named(seated, regular.name) is None]
    table.regulars = (seated + absent)[:MOST_REGULARS]


def named(chairs: Sequence[WriterChair], name: str) -> WriterChair | None:
    wanted = caseless(name.strip())
    return next((chair for chair in chairs if not chair.bot and caseless(chair.name.strip()) == wanted), None)


def free_chair(table: GrubleChoices) -> int | None:
    """The first that nobody has, or else the number of a new one."""
    empty = (n for n, chair in enumerate(table.chairs) if not (chair.name.strip() or chair.bot or chair.members))
    return next(empty, len(table.chairs) if len(table.chairs) < MOST_PLAYERS else None)


class Recall:
    """Gives a chair a regular's choices as their name is typed, and takes them back if "Ann" goes on to "Anna"."""

    def __init__(self, table: GrubleChoices) -> None:
        self._table = table
        self._recalled: WriterChair | None = None
        self._replaced = WriterChair()

    def rename(self, number: int, name: str) -> None:
        chairs = self._table.chairs
        chair = chairs[number]
        if not named([chair], name):
            if chair is self._recalled:
                chair = self._replaced
            elif named(self._table.regulars, chair.name):
                # Last time's player has left the chair, and a grown-up must not inherit a child's help.
                chair = WriterChair(way=chair.way, bot=chair.bot, members=chair.members)
            if name.strip() and not chair.bot and (regular := named(self._table.regulars, name)):
                self._replaced, self._recalled = chair, replace(regular, members=chair.members or regular.members)
                chair = self._recalled
        chair.name, chairs[number] = name, chair
