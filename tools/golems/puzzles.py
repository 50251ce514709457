"""Finds "win this turn" puzzles in self-play, and proves and grades them: `python3 tools/dev.py puzzles`."""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.sure_wins import Plan, sure_wins
from game.engine.grumblestone.moves import Assign, Attack, Nudge, Perpetual, Place, Roll
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND, State
from game.session.grumblestone.seating import without_giants
from game.storage.grumblestone import grumblestone_set
from game.storage.grumblestone_puzzles import PUZZLES_FILE, Puzzle

WANTED = {1: 12, 2: 13, 3: 13, 4: 12}
"""By grade."""
_TABLES = (("normal", "normal"), ("normal", "hard"), ("normal", "normal", "normal"))
_MOST_NUDGES = 3
_MOST_WAYS = 2
_MOST_ALIKE = 6


class Recipe(NamedTuple):
    """What a win takes."""

    nudges: int
    perpetuals: int
    boosts: int
    tiles: int

    @classmethod
    def of(cls, plan: Plan) -> "Recipe":
        kinds = Counter(map(type, plan))
        boosts = sum(isinstance(move, Attack) and move.boost for move in plan)
        return cls(kinds[Nudge], kinds[Perpetual], boosts, kinds[Place])

    @property
    def steps(self) -> int:
        """A perpetual bought before the dice fire is easily overlooked, and counts double."""
        return self.nudges + 2 * self.perpetuals + self.boosts + self.tiles

    @property
    def grade(self) -> int:
        return min(self.steps, max(WANTED))


def recipe_for(state: State) -> Recipe | None:
    """That of the simplest win, if the position makes a puzzle: the win takes some finding, and few ways lead to it."""
    wins = list(sure_wins(state))
    recipe = min(map(Recipe.of, wins), key=lambda recipe: recipe.steps, default=None)
    if recipe is None or not recipe.steps or recipe.nudges > _MOST_NUDGES:
        return None
    ways = {move for win in wins for move in win if isinstance(move, Assign)}
    # With several tiles to lay, the fitting is puzzle enough.
    return recipe if len(ways) <= _MOST_WAYS or recipe.tiles > 1 else None


def candidates(components: dict[str, Any], seed: int, number: int) -> list[tuple[Recipe, Puzzle]]:
    """From one game, the hardest first."""
    lap, table = divmod(number, len(_TABLES))
    match = Series(components, [Entrant(level) for level in _TABLES[table]], seed + table).play(lap)
    moves, found = match.to_record()["moves"], []
    for count, (move, state, _events) in enumerate(match.steps, 1):
        if isinstance(move, Roll) and state.round < USUAL_LANDSLIDE_ROUND and (recipe := recipe_for(state)):
            name = hashlib.blake2b(msgspec.json.encode(moves[:count]), digest_size=5).hexdigest()
            golems = [player.golem for player in state.players]
            found.append((recipe, Puzzle(name, recipe.grade, golems, state.turn, moves[:count])))
    return sorted(found, key=lambda pair: -pair[0].steps)


def choose(games: Iterable[list[tuple[Recipe, Puzzle]]]) -> list[Puzzle]:
    """At most one from a game, and only a few of one recipe."""
    chosen, grades, recipes = list[tuple[Recipe, Puzzle]](), Counter[int](), Counter[Recipe]()
    for found in games:
        for recipe, puzzle in found:
            if grades[recipe.grade] < WANTED[recipe.grade] and recipes[recipe] < _MOST_ALIKE:
                chosen.append((recipe, puzzle))
                grades[recipe.grade] += 1
                recipes[recipe] += 1
                break
        if grades == WANTED:
            break
    for recipe, count in sorted(recipes.items(), key=lambda pair: pair[0].steps):
        print(f"grade {recipe.grade}: {count} of {recipe}")
    return [puzzle for _recipe, puzzle in sorted(chosen, key=lambda pair: pair[0].steps)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=4001)
    parser.add_argument("--games", type=int, default=5000, help="the most to search")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=PUZZLES_FILE)
    arguments = parser.parse_args()
    components = without_giants(grumblestone_set())
    games = on_cores(partial(candidates, components, arguments.seed), arguments.games, arguments.jobs)
    puzzles = choose(tqdm(games, unit=" games", leave=False, disable=None))
    if len(puzzles) < sum(WANTED.values()):
        print(f"Only {len(puzzles)} were found, so nothing is written. Search more --games.", file=sys.stderr)
        return 1
    lines = b",\n".join(map(msgspec.json.encode, puzzles))
    arguments.out.write_bytes(b'{"components":%s,\n"puzzles":[\n%s\n]}\n' % (msgspec.json.encode(components), lines))
    print(f"{len(puzzles)} puzzles in {arguments.out}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
