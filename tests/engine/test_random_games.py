"""Properties that hold at every point of any game."""

import json
import random
from itertools import combinations_with_replacement, product

import pytest

from game.engine import IllegalMove, Match
from game.engine.gruble.state import BOXES
from game.engine.gruble.verdict import Verdict
from game.engine.grumblestone.events import Healed, Hurt
from game.engine.match import refusal
from tests.support.gruble import ENGLISH
from tests.support.grumblestone import GOLEMS, LINES, WHOLE_MAT, column, row
from tests.support.random_games import GAMES, a_new_record, random_play

SEEDS = range(14)


def why_not(match, move):
    return refusal(match.rules, match.state, match.rules.read_move(move))


def grumblestone_moves(match):
    """Every move but a placement that could be legal at some point, and some that never are."""
    lines = [list(numbers) for count in range(3) for numbers in combinations_with_replacement(LINES, count)]
    return [
        *({"do": name} for name in ("deal", "roll", "end")),
        *({"do": "reroll", "die": die} for die in (0, 1)),
        *({"do": "nudge", "die": die, "by": by} for die in (0, 1) for by in (-1, 1)),
        *({"do": "assign", "rows": a, "columns": b} for a in lines for b in lines if len(a + b) <= 2),
        *({"do": "attack", "target": seat, "boost": boost} for seat in range(-1, 5) for boost in (False, True)),
        *({"do": "banish", "tile": tile} for tile in match.state.components.tiles),
        *({"do": "perpetual", "kind": kind} for kind in ("attack", "shield")),
    ]


def gruble_moves(match):
    return [
        {"do": "draw"},
        *({"do": "roll", "die": die} for die in range(4)),
        *({"do": "letter", "letter": letter} for letter in ENGLISH + "Å_"),
        *({"do": "category", "category": card} for card in match.state.components.categories),
        *({"do": "finish", "seat": seat} for seat in range(-1, 9)),
    ]


ALL_MOVES = {"grumblestone": grumblestone_moves, "gruble": gruble_moves}


def drawn_icons(rows):
    return {(r, c): icon for r, line in enumerate(rows) for c, icon in enumerate(line) if icon != "_"}


def every_way_to_lay(rows):
    """Worked out here from the drawing, so that it checks the engine's table of placements."""
    for swap, down, right in product((False, True), (1, -1), (1, -1)):
        shape = [(c * down, r * right) if swap else (r * down, c * right) for r, c in drawn_icons(rows)]
        for top, left in WHOLE_MAT:
            cells = [[r - shape[0][0] + top, c - shape[0][1] + left] for r, c in shape]
            if all(r in LINES and c in LINES for r, c in cells):
                yield cells


def covered_cells(player):
    return [cell for laid in player.laid for cell in laid.cells]


@pytest.mark.parametrize("seed", SEEDS)
def test_grumblestones_invariants_hold(seed):
    components, last_round = a_new_record("grumblestone", seed)["components"], 1
    for match in random_play("grumblestone", seed):
        summary, state = match.summary(), match.state
        for seat, player in zip(summary["seats"], state.players, strict=True):
            cells = set(covered_cells(player))
            assert 0 <= seat["hearts"] <= components["golems"][player.golem]["max_hearts"]
            assert min(seat["grumbles"], seat["shields"]) >= 0
            assert seat["covered"] == len(cells) == len(covered_cells(player))
            assert seat["power"] == sum(any(cells >= set(line(n)) for n in LINES) for line in (row, column))
        living = [number for number, seat in enumerate(summary["seats"]) if seat["hearts"]]
        full = [number for number, seat in enumerate(summary["seats"]) if seat["covered"] == 36]
        assert (summary["phase"] == "over") == (len(living) < 2 or bool(full))
        assert summary["winners"] == ((full or living) if summary["phase"] == "over" else [])
        assert set(summary["to_act"]) <= set(living)
        assert len(summary["dice"]) == (2 if summary["phase"] == "tumble" else 0)
        assert all(sum(seat["perpetuals"][kind] for seat in summary["seats"]) <= 3 for kind in ("attack", "shield"))
        assert summary["freeze"] is None or any(p.golem == "frostbite" and p.hearts and p.level for p in state.players)
        assert summary["round"] >= last_round
        last_round = summary["round"]
        sold = [step.move.tile for step in match.steps if step.move.name in ("place", "banish")]
        assert sorted([*state.bag, *filter(None, summary["market"]), *sold]) == sorted(components["tiles"])


def test_the_random_games_reach_every_power_and_every_move():
    matches = [list(random_play("grumblestone", seed))[-1] for seed in SEEDS]

    steps = [step for match in matches for step in match.steps]
    powers = {(step.state.active.golem, step.state.active.level) for step in steps if step.move.name == "roll"}
    assert powers == set(product(GOLEMS, range(3)))
    assert len({step.move.name for step in steps}) == 11


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_the_events_account_for_every_heart(seed):
    *_, match = random_play("grumblestone", seed)

    hearts = [match.state.components.golems[player.golem].hearts for player in match.state.players]
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Healed | Hurt):
                hearts[event.seat] += event.hearts if isinstance(event, Healed) else -event.hearts
        assert hearts == [player.hearts for player in step.state.players]


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_what_fires_is_what_shows_on_the_mat(seed):
    *_, match = random_play("grumblestone", seed)
    components = match.to_record()["components"]

    for before, step in zip(match.steps, match.steps[1:], strict=False):
        if step.move.name == "assign":
            player = before.state.active
            printed = drawn_icons(components["golems"][player.golem]["mat"]).values()
            shown = dict(zip(WHOLE_MAT, printed, strict=True))
            for tile, cells in player.laid:
                shown.update(zip(cells, drawn_icons(components["tiles"][tile]).values(), strict=True))
            lines = [*map(row, step.move.rows), *map(column, step.move.columns)]
            fired = [shown[cell] for line in lines for cell in line]
            after = step.state.active
            assert after.hearts == min(player.hearts + fired.count("H"), player.max_hearts)
            assert after.grumbles == player.grumbles + fired.count("G")
            assert after.shields == fired.count("S") + player.perpetuals.count("shield")
            assert step.state.haul.attack == fired.count("A") + player.perpetuals.count("attack")


@pytest.mark.parametrize("seed", SEEDS)
def test_grubles_invariants_hold(seed):
    for match in random_play("gruble", seed):
        summary = match.summary()
        letters, categories = summary["letters"], summary["categories"]
        assert len(set(letters)) == len(letters) <= 5
        assert len(letters) - len(categories) == (summary["phase"] in ("draw", "category"))
        assert (len(categories) == 5) == (summary["phase"] in ("write", "judge", "over"))
        assert bool(summary["winners"]) == (summary["phase"] == "over")

    players = len(summary["seats"])
    alone, shared = {2: (2, 1), 3: (2, 1), 4: (3, 1)}.get(players, (5, 2))
    last = {(m["row"], m["column"]): m["groups"] for m in match.to_record()["moves"] if m["do"] == "judge"}
    groups = [group for box in last.values() for group in box]
    totals = [sum(alone if len(group) == 1 else shared for group in groups if seat in group) for seat in range(players)]
    assert [seat["points"] for seat in summary["seats"]] == totals
    assert summary["winners"] == [seat for seat, total in enumerate(totals) if total == max(totals)]


@pytest.mark.parametrize("seed", SEEDS[:7])
def test_the_proposal_and_whatever_the_table_makes_of_it_is_a_legal_judgement(seed):
    luck = random.Random(seed)
    for match in random_play("gruble", seed):
        if (box := match.state.next_box) is None:
            continue
        verdict = Verdict.of(match.state, luck.choice([box, luck.choice(BOXES[: match.state.order(box) + 1])]))
        seats = [seat for seat in range(len(match.state.seats)) if match.state.can_score(seat, verdict.box)]
        assert refusal(match.rules, match.state, verdict.move) is None
        for seat in luck.choices(seats, k=5) if seats else []:
            changes = [verdict.accept(seat), verdict.refuse(seat), verdict.split(seat)]
            changes += [verdict.share_on_paper(seat)] * match.state.seats[seat].paper
            verdict = luck.choice([*changes, verdict.join(seat, luck.choice(seats))])
            assert refusal(match.rules, match.state, verdict.move) is None


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("game", GAMES)
def test_legal_moves_are_all_legal_and_complete(game, seed):
    for match in random_play(game, seed):
        listed = [json.dumps(move, sort_keys=True) for move in match.legal_moves() if move["do"] != "place"]
        taken = [json.dumps(move, sort_keys=True) for move in ALL_MOVES[game](match) if not why_not(match, move)]
        assert sorted(listed) == sorted(taken)


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_legal_moves_give_every_mat_that_a_placement_can_make_and_play_takes_every_placement(seed):
    def result(tile, cells):
        return tile, frozenset(zip(map(tuple, cells), drawn_icons(tiles[tile]).values(), strict=True))

    for number, match in enumerate(random_play("grumblestone", seed)):
        summary, tiles, player = match.summary(), match.state.components.tiles, match.state.active
        if summary["phase"] != "grumble" or number % 4:
            continue
        possible, taken = set(), set(covered_cells(player))
        for tile, price in zip(summary["market"], (3, 4, 4, 5, 5), strict=True):
            for cells in every_way_to_lay(tiles[tile]) if tile else []:
                fits = price <= player.grumbles and taken.isdisjoint(map(tuple, cells))
                assert (why_not(match, {"do": "place", "tile": tile, "cells": cells}) is None) == fits
                possible |= {result(tile, cells)} if fits else set()
        assert {result(m["tile"], m["cells"]) for m in match.legal_moves() if m["do"] == "place"} == possible


@pytest.mark.parametrize("seed", SEEDS[:6])
@pytest.mark.parametrize("game", GAMES)
def test_a_record_replays_to_the_same_state(game, seed):
    for number, match in enumerate(random_play(game, seed)):
        if number % 17 == 0 or match.summary()["phase"] == "over":
            replayed = Match.from_record(json.loads(json.dumps(match.to_record())))
            assert (replayed.state, replayed.to_record()) == (match.state, match.to_record())


@pytest.mark.parametrize("seed", SEEDS[:4])
@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_move_says_why_and_changes_nothing(game, seed):
    *_, undisturbed = random_play(game, seed)
    luck, moves = random.Random(seed), undisturbed.to_record()["moves"] + ALL_MOVES[game](undisturbed)

    for match in random_play(game, seed):
        state = match.state
        for move in luck.sample(moves, 12):
            if why_not(match, move):
                with pytest.raises(IllegalMove, match=r"\w"):
                    match.play(move)
                assert match.state == state

    assert match.to_record() == undisturbed.to_record()
