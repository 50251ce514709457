"""Computer golems against a giant, and among echoes."""

import pytest
from msgspec.structs import replace

from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.features import features_of
from game.bots.grumblestone.stock import Stock
from game.bots.grumblestone.styles import GolemBot
from game.engine.grumblestone.moves import Give, Place, Smash, Strike
from game.engine.protocol import ALL_LEVELS, LEVELS
from game.storage.grumblestone import grumblestone_set
from tests.support.giants import GIANT_TILES, a_giant
from tests.support.grumblestone import ATTACK, WHOLE_MAT, Golem, a_game, attack_of


def choice(level, game):
    return GolemBot(level).move(game.state, game.state.turn)


@pytest.mark.parametrize("level", ALL_LEVELS)
def test_every_level_plays_a_giant_to_the_end(level):
    components = grumblestone_set("echo")
    components["giants"]["goldmaw"]["hearts"] = [5] * 4

    assert Series(components, [Entrant(level), Entrant("easy")], 1, {"giant": "goldmaw"}).play(0).state.ending


@pytest.mark.parametrize("level", LEVELS)
def test_it_strikes_when_that_topples_the_giant(level):
    assert choice(level, a_giant(Golem(mat=attack_of(3)), laid=["fangs"], giant_hearts=3).fire()) == Strike()


@pytest.mark.parametrize("level", LEVELS)
def test_it_smashes_the_tile_that_would_crumble_it(level):
    game = a_giant(Golem(mat=attack_of(3), hearts=3), laid=["fangs", "wall"], giant_hearts=4).fire()

    assert choice(level, game) == Smash("fangs")


def test_it_gives_a_shield_to_the_weakest_ally():
    game = a_giant(Golem(mat=attack_of(1), hearts=18), Golem(hearts=18), Golem(hearts=4), laid=["wall"]).fire()

    move = choice("normal", game.play(Smash("wall")))

    assert (type(move), move.seat) == (Give, 2)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_with_a_full_mat_it_gives_its_spoils_away(level):
    game = a_giant(Golem(perpetuals=("attack",) * 2, covered=WHOLE_MAT), Golem(), laid=["fangs"], rage_every=2).fire()

    assert isinstance(choice(level, game.play(Smash("fangs"))), Give)


def test_the_estimate_falls_as_the_giant_has_more_hearts():
    golem = Golem(mat=attack_of(4), hearts=10)
    games = (a_giant(golem, giant_hearts=hearts, rage_every=2) for hearts in (3, 10, 20, 40))
    chances = [Estimate().value(game.state, 0) for game in games]

    assert 1 > chances[0] > chances[1] > chances[2] > chances[3] > 0


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_lays_an_echo_among_icons(level):
    around = dict.fromkeys([(2, 3), (4, 3), (3, 2), (3, 4)], ATTACK)
    game = a_giant(
        Golem(mat=around | {(1, 1): ATTACK}), laid=["bell"], pieces={**GIANT_TILES, "bell": ["E"]}, rage_every=2
    )

    assert choice(level, game.fire(1, 6).play(Smash("bell"))) == Place("bell", ((3, 3),))


@pytest.mark.parametrize("golem", ["quartz", "pyrite"])
def test_the_estimate_counts_the_new_powers(golem):
    mat = {(row, column): "AG"[column % 2] for row in range(1, 5) for column in range(1, 5)}
    state = a_game(golem, mat=mat, power=2).state
    other = replace(state, players=(replace(state.active, golem="amber"), state.players[1]))

    # The icons' group, which no power but these two changes.
    assert features_of(state, [0, 1], Stock(state))[0][1] > features_of(other, [0, 1], Stock(state))[0][1]
