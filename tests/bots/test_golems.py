"""What every computer golem must do, and what tells the levels apart."""

import random

import pytest
from msgspec.structs import replace

from game.bots import make_bot
from game.bots.grumblestone.styles import GolemBot
from game.engine import IllegalMove, Match
from game.engine.grumblestone.moves import Assign, Attack, Banish, Nudge, Perpetual, Place, Reroll
from game.engine.protocol import ALL_LEVELS, LEVELS
from tests.support.examples import example
from tests.support.grumblestone import (
    ATTACK,
    GRUMBLE,
    POWER,
    SUPERPOWER,
    WHOLE_MAT,
    Golem,
    a_game,
    a_record,
    a_shopper,
    attack_of,
    row,
)
from tests.support.random_games import a_new_record

THOUGHTFUL = ("normal", "hard", "expert")
SWORDS = dict.fromkeys(row(3), ATTACK)


def choice(level, game):
    return GolemBot(level, 1).move(game.state, game.state.turn)


def play_on(match, bots, moves=3000):
    for _ in range(moves):
        if not (to_act := match.summary()["to_act"]):
            break
        match.play(bots[to_act[0] % len(bots)].choose(match))
    return match


def all_but(*cells):
    return [cell for cell in WHOLE_MAT if cell not in cells]


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="unknown level 'wizard'"):
        make_bot("wizard", seed=1)


def test_there_is_nothing_to_choose_when_the_game_is_over_or_for_a_seat_that_waits():
    with pytest.raises(IllegalMove, match="over"):
        make_bot("hard", seed=1).choose(Match.from_record(example("grumblestone-knockout")))
    with pytest.raises(IllegalMove, match="not seat 1's move"):
        make_bot("hard", seed=1).choose(Match.from_record(a_record()), 1)


def test_random_picks_evenly_among_the_legal_moves():
    match = Match.from_record(a_record())
    match.play({"do": "deal"})
    match.play({"do": "roll", "dice": [2, 5]})
    bot, legal = make_bot("random", seed=1), match.legal_moves()

    picks = [bot.choose(match) for _ in range(200 * len(legal))]

    assert all(150 < picks.count(move) < 250 for move in legal)


@pytest.mark.parametrize("level", ALL_LEVELS)
def test_the_same_position_under_another_seed_gives_the_same_choice(level):
    record = example("grumblestone-knockout")
    for moves in range(20, 80, 4):
        cut = {**record, "moves": record["moves"][:moves]}
        matches = [Match.from_record({**cut, "seed": seed}) for seed in (1, 2)]

        first, second = (make_bot(level, seed=5).choose(match) for match in matches)

        assert first == second
        assert first in matches[0].legal_moves()


def test_what_an_expert_remembers_of_its_turn_does_not_change_its_choice():
    match, veteran = Match.from_record(example("grumblestone-midgame")), make_bot("expert", seed=1)

    for _ in range(8):
        move = veteran.choose(match)
        assert move == make_bot("expert", seed=1).choose(match)
        match.play(move)


@pytest.mark.parametrize("seed", range(6))
def test_a_mixed_table_of_two_to_four_plays_to_the_end(seed):
    levels = random.Random(seed).sample(["easy", "normal", "hard", "random"], 4)

    match = play_on(Match.from_record(a_new_record("grumblestone", seed)), [make_bot(level, seed) for level in levels])

    assert match.summary()["phase"] == "over"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("tiles", [["......"] * 6, ["AAA", "A_A", "AAA"], ["."]], ids=["whole mat", "ring", "blank"])
def test_any_valid_set_will_do(level, tiles):
    rich, frail = Golem(hearts=999, max_hearts=999, grumbles=999), Golem(hearts=1, max_hearts=1)
    record = a_record(frail, rich, tiles={f"t{number}": tiles for number in range(5)}, landslide=1)
    record["seats"].reverse()
    record["components"] |= {"slot_costs": [0] * 5, "perpetuals": {"attack": [0] * 20, "shield": []}}

    match = play_on(Match.from_record(record), [make_bot(level, seed=1)], moves=60)

    assert match.summary()["winners"] == [0]


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_the_way_that_wins(level):
    game = a_game(dice=(3, 5), mat=SWORDS, rivals=[Golem(hearts=5)])

    assert choice(level, game) == Assign((3,), (5,))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_nudges_for_a_sure_win(level):
    game = a_game(dice=(2, 6), mat=SWORDS, rivals=[Golem(hearts=6)])

    assert choice(level, game) == Nudge(0, 1)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_cyclonia_spends_her_free_reroll_on_dice_that_give_nothing(level):
    game = a_game("cyclonia", power=POWER, hearts=1, dice=(1, 2), mat={(3, 3): GRUMBLE, (4, 4): ATTACK, (5, 5): ATTACK})

    assert isinstance(choice(level, game), Reroll)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_does_not_pay_for_a_reroll_that_cannot_do_better(level):
    assert choice(level, a_game(dice=(3, 3), mat=SWORDS, rivals=[Golem(hearts=20)])) == Assign((3,), (3,))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_rockbottom_puts_both_dice_on_rows(level):
    game = a_game("rockbottom", power=SUPERPOWER, dice=(3, 3), mat=SWORDS, rivals=[Golem(hearts=10)])

    assert choice(level, game) == Assign((3, 3), ())


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_petrox_boosts_for_the_knockout(level):
    game = a_game("petrox", power=SUPERPOWER, mat=attack_of(2), rivals=[Golem(hearts=5)]).fire()

    assert choice(level, game) == Attack(1, boost=True)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_does_not_strike_an_amber_whose_answer_would_fell_it(level):
    game = a_game(hearts=2, mat=attack_of(3), rivals=[Golem("amber", power=SUPERPOWER), Golem()]).fire()

    assert choice(level, game) == Attack(2)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_buys_a_perpetual_before_assigning_if_that_wins(level):
    game = a_game(hearts=1, grumbles=5, dice=(1, 2), mat=attack_of(3), rivals=[Golem(hearts=4)])

    assert choice(level, game) == Perpetual("attack")


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_fills_the_mat_though_that_takes_three_tiles(level):
    game = a_shopper(grumbles=13, covered=all_but((1, 1), (1, 2), (1, 3), (2, 1), (4, 4), (6, 5), (6, 6)))

    for _ in range(3):
        game.play(choice(level, game))

    assert game.winners == [0]


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_it_takes_away_the_tile_that_would_fill_a_rivals_mat(level):
    rival = Golem(grumbles=5, covered=all_but((1, 1), (1, 2), (1, 3), (2, 1)))
    game = a_shopper(grumbles=5, covered=all_but((1, 1), (3, 3), (5, 5), (6, 1)), rivals=[rival])

    assert choice(level, game) == Banish("hook")


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_with_nothing_else_to_buy_it_banishes_to_heal(level):
    game = a_shopper(hearts=2, grumbles=4, covered=all_but((6, 6)), bag=(), rivals=[Golem(mat=attack_of(2))])
    game.state = replace(game.state, market=("pair", None, None, None, None))
    game.state.components.perpetuals.update(attack=(), shield=())

    assert choice(level, game) == Banish("pair")


def test_a_beginner_lays_a_tile_in_the_first_gap_where_a_better_player_spares_the_printed_icons():
    game = a_shopper(grumbles=5, mat={(1, 1): GRUMBLE})
    game.state.components.perpetuals.update(attack=(), shield=())

    easy, normal = choice("easy", game), choice("normal", game)

    assert isinstance(easy, Place)
    assert (1, 1) in easy.cells
    assert (1, 1) not in normal.cells
