"""Seeded games of both kinds, played at random through the public interface."""

import random

from game.engine import Match
from tests.support import gruble
from tests.support.examples import example_set
from tests.support.grumblestone import GOLEMS

GAMES = ("grumblestone", "gruble")
WORDS = ("", " ", "bear", "Bear", "the cat", "Ål", "x" * 60)


def a_new_record(game, seed=1):
    luck = random.Random(seed)
    if game == "gruble":
        return gruble.a_record([{"paper": luck.random() < 0.3} for _ in range(2 + seed % 7)], seed=seed)
    components = example_set()
    for golem in components["golems"].values():
        # Rich golems reach their powers before random play has worn them out.
        golem["grumbles"] = luck.choice([0, 30, 60])
    seats = [{"name": golem, "golem": golem} for golem in luck.sample(GOLEMS, 2 + seed % 3)]
    header = {"format": 1, "game": game, "seed": seed, "options": {"landslide": luck.choice([6, 12])}}
    return {**header, "seats": seats, "components": components, "moves": []}


def random_play(game, seed):
    """Yields one match: before its first move, and again after each, until it is over."""
    match, luck = Match.from_record(a_new_record(game, seed)), random.Random(seed)
    choose = _gruble_move if game == "gruble" else _grumblestone_move
    yield match
    for _ in range(3000):
        if match.summary()["phase"] == "over":
            return
        match.play(choose(match, luck))
        yield match
    raise AssertionError(f"{game} with seed {seed} does not end")


def _grumblestone_move(match, luck):
    moves = match.legal_moves()
    if match.summary()["phase"] != "deal" and luck.random() < 0.002:
        return {"do": "concede"}
    # The kind is drawn first, or the many placements would crowd out everything else.
    kinds = sorted({move["do"] for move in moves})
    (kind,) = luck.choices(kinds, [{"place": 8, "assign": 5}.get(kind, 1) for kind in kinds])
    return luck.choice([move for move in moves if move["do"] == kind])


def _gruble_move(match, luck):
    summary, state = match.summary(), match.state
    if summary["phase"] == "write" and luck.random() < 0.9:
        box = {"row": luck.randint(1, 5), "column": luck.randint(1, 5)}
        return {"do": "write", "seat": luck.choice(summary["to_act"]), **box, "text": luck.choice(WORDS)}
    if summary["phase"] == "category" and luck.random() < 0.5:
        return {"do": "category", "category": "Things in a shed"}
    if summary["phase"] != "judge":
        return luck.choice(match.legal_moves())
    reached = len(state.judgements)
    place = reached if luck.random() < 0.8 else luck.randint(0, reached)
    groups = [[], [], [], []]
    for number, seat in enumerate(state.seats):
        if seat.paper or state.sheets[number][place].strip():
            luck.choice(groups).append(number)
    row, column = gruble.JUDGING_ORDER[place]
    return {"do": "judge", "row": row, "column": column, "groups": [group for group in groups[1:] if group]}
