import pytest

from game.engine import Match
from game.engine.errors import RefusalReason
from game.engine.grumblestone.events import Hurt, Thawed, TurnBegan
from game.engine.grumblestone.moves import Attack, Banish, Concede, End, Perpetual, Place
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import (
    HEART,
    POWER,
    SUPERPOWER,
    WHOLE_MAT,
    Golem,
    a_game,
    a_record,
    a_shopper,
    attack_of,
)


def test_at_no_hearts_a_golem_crumbles_and_is_out():
    game = a_game(mat=attack_of(5), rivals=[Golem(hearts=2), Golem()])

    game.take_turns()

    assert (game.hearts, game.to_act) == ([10, 0, 10], [2])


def test_felling_one_of_several_rivals_does_not_end_your_turn():
    game = a_game(mat=attack_of(1), rivals=[Golem(hearts=1), Golem()]).fire().play(Attack(1))

    assert (game.phase, game.to_act, game.winners) == ("grumble", [0], [])


def test_if_a_golem_crumbles_on_its_own_turn_the_turn_passes_at_once():
    game = a_game(hearts=1, mat=attack_of(1), rivals=[Golem("amber", power=POWER), Golem()])

    game.fire().play(Attack(1))

    assert (game.hearts, game.phase, game.to_act) == ([0, 9, 10], "roll", [1])


def test_a_heart_healed_this_turn_saves_you_from_amber():
    game = a_game(hearts=1, mat={**attack_of(1), (1, 3): HEART}, rivals=[Golem("amber", power=POWER)])

    assert game.fire().play(Attack(1)).hearts == [1, 9]


def test_the_last_golem_standing_is_king_of_the_mountains():
    game = a_game(mat=attack_of(2), rivals=[Golem(hearts=0), Golem(hearts=2)])

    game.fire().play(Attack(2))

    assert (game.phase, game.winners, game.to_act, game.legal()) == ("over", [0], [], set())


def test_amber_can_win_by_striking_back():
    game = a_game(hearts=1, mat=attack_of(1), rivals=[Golem("amber", power=SUPERPOWER)])

    game.fire().play(Attack(1))

    assert (game.hearts, game.winners) == ([0, 9], [1])


def test_if_the_last_two_crumble_together_nobody_wins():
    game = a_game(hearts=1, mat=attack_of(1), rivals=[Golem("amber", power=POWER, hearts=1)])

    game.fire().play(Attack(1))

    assert (game.phase, game.hearts, game.winners) == ("over", [0, 0], [])


def test_if_two_of_three_crumble_together_the_third_wins():
    game = a_game(hearts=1, mat=attack_of(1), rivals=[Golem("amber", power=POWER, hearts=1), Golem()])

    assert game.fire().play(Attack(1)).winners == [2]


def test_covering_all_36_cells_wins_on_the_spot():
    game = a_shopper(hearts=1, covered=WHOLE_MAT[2:], rivals=[Golem(), Golem()])
    assert game.play(Place("blank", ((1, 1),))).phase == "grumble"

    game.play(Place("coin", ((1, 2),)))

    assert (game.phase, game.winners, game.hearts) == ("over", [0], [1, 10, 10])


def test_a_crumbled_golems_grumbles_and_perpetuals_leave_the_game():
    game = a_game(grumbles=4, mat=attack_of(1), rivals=[Golem(hearts=1, grumbles=9, perpetuals=("shield",)), Golem()])

    game.fire().play(Attack(1))

    assert game.active.grumbles == 4
    assert game.refuses(Perpetual("shield")) is GolemRefusal.TOO_DEAR


def test_a_crumbled_golems_tiles_do_not_go_back_in_the_bag():
    game = a_shopper(bag=[], rivals=[Golem(), Golem()]).play(Place("sword", ((1, 1),)), Concede())

    assert game.take_turns().market == ["coin", "blank", "pair", "hook", None]


def test_a_crumbled_seat_has_no_hearts_and_keeps_its_other_figures():
    game = a_game(grumbles=4, shields=2, power=POWER, perpetuals=("attack",)).play(Concede())

    kept = {"grumbles": 4, "shields": 2, "power": 1, "covered": 6, "perpetuals": {"attack": 1, "shield": 0}}
    assert game.summary["seats"][0] == {"hearts": 0, **kept}


def test_a_crumbled_rockbottom_is_not_cured():
    game = a_game(rivals=[Golem("rockbottom", power=POWER, hearts=0), Golem()])

    assert game.take_turns(3).hearts == [10, 0, 10]


@pytest.mark.parametrize("phase", ["roll", "tumble", "rumble", "grumble"])
def test_a_player_can_concede_at_any_point_of_their_turn(phase):
    game = a_game(phase=phase, dice=(1, 2), rivals=[Golem(), Golem()])
    assert not game.legal(Concede)

    game.play(Concede())

    assert (game.hearts, game.phase, game.to_act, game.summary["dice"]) == ([0, 10, 10], "roll", [1], [])


@pytest.mark.parametrize("phase", ["deal", "over"])
def test_nobody_can_concede_outside_a_turn(phase):
    assert a_game(phase=phase).refuses(Concede()) is RefusalReason.WRONG_PHASE


def test_conceding_to_the_last_rival_ends_the_game():
    game = a_game(dice=(1, 2)).play(Concede())

    assert (game.phase, game.winners, game.summary["dice"]) == ("over", [1], [])


def test_after_a_concession_the_upgrade_board_stays_as_it_is_until_the_next_end():
    game = a_shopper(rivals=[Golem(), Golem()]).play(Banish("sword"), Concede())
    assert game.market == [None, "coin", "blank", "pair", "hook"]

    game.fire().play(End(("spare2",)))

    assert game.market == ["coin", "blank", "pair", "hook", "spare2"]


def test_the_landslide_is_off_unless_the_table_turns_it_on():
    assert a_game(round=30).take_turns(4).hearts == [10, 10]


def test_from_the_chosen_round_the_landslide_takes_one_heart_then_two_then_three():
    game = a_game(round=3, landslide=4)

    hearts = [game.take_turns().hearts for _ in range(7)]

    assert hearts == [[10, 10], [9, 10], [9, 9], [7, 9], [7, 7], [4, 7], [4, 4]]


def test_a_landslide_from_the_first_round_strikes_the_very_first_turn():
    match = Match.from_record(a_record(landslide=1))

    match.play({"do": "deal"})

    assert [seat["hearts"] for seat in match.summary()["seats"]] == [9, 10]


def test_the_landslide_is_no_attack_so_shields_do_not_block_it():
    assert a_shopper(landslide=1, rivals=[Golem("amber", power=POWER, shields=3)]).play(End()).hearts == [10, 9]


def test_the_landslide_can_fell_one_golem_after_another():
    game = a_shopper(landslide=1, rivals=[Golem(hearts=1), Golem(hearts=1), Golem()]).play(End())

    assert (game.hearts, game.to_act) == ([10, 0, 0, 9], [3])


def test_the_landslide_stops_when_one_golem_is_left():
    game = a_shopper(landslide=1, hearts=1, rivals=[Golem(hearts=1)]).play(End())

    assert (game.hearts, game.winners) == ([1, 0], [0])


def test_cure_comes_before_the_landslide():
    def rockbottom_after_his_start(hearts):
        rockbottom = Golem("rockbottom", power=POWER, hearts=hearts, max_hearts=10)
        return a_shopper(landslide=1, rivals=[rockbottom]).play(End()).hearts[1]

    assert (rockbottom_after_his_start(1), rockbottom_after_his_start(10)) == (1, 9)


def test_frostbites_freeze_ends_before_the_landslide():
    game = a_shopper(landslide=1, frozen=3, rivals=[Golem("frostbite", power=POWER)]).play(End())

    assert [type(event) for event in game.events] == [TurnBegan, Thawed, Hurt]
