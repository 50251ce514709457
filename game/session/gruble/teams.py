"""Sharing people out among the chairs, as teams."""

import random
from collections.abc import Sequence

from game.storage.gruble import WriterChair

LARGEST_TEAM = 6


def teams_among(chairs: Sequence[WriterChair]) -> list[WriterChair]:
    return [chair for chair in chairs if not chair.bot]


def everyone_in(teams: Sequence[WriterChair]) -> list[str]:
    return [name for team in teams for name in team.members]


def has_room(teams: Sequence[WriterChair], people: int) -> bool:
    return people <= LARGEST_TEAM * len(teams)


def share_out(teams: Sequence[WriterChair], names: Sequence[str]) -> None:
    """Each joins the smallest team."""
    for name in names:
        min(teams, key=lambda team: len(team.members)).members += (name,)


def even_out(teams: Sequence[WriterChair]) -> None:
    """Moves as few people as it takes."""
    while True:
        by_size = sorted(teams, key=lambda team: len(team.members))
        smallest, largest = by_size[0], by_size[-1]
        if len(largest.members) - len(smallest.members) < 2:
            return
        largest.members, smallest.members = largest.members[:-1], (*smallest.members, largest.members[-1])


def shuffle(teams: Sequence[WriterChair]) -> None:
    names = everyone_in(teams)
    for team in teams:
        team.members = ()
    share_out(teams, random.sample(names, len(names)))
