"""The table shows what would happen, and what the rivals may do."""

import pytest

from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.moves import Nudge
from game.ui.grumblestone.foresight.dice import Fate, best_way, better_faces, ways_of
from game.ui.kit.text.typeset import say
from tests.support.giant_tables import ROLL, a_fight
from tests.support.grumblestone import (
    ATTACK,
    GRUMBLE,
    HEART,
    POWER,
    SHIELD,
    SUPERPOWER,
    Golem,
    a_game,
    a_record,
    attack_of,
)
from tests.support.tables import DEAL, a_tumble, last_move
from tools.sample_games import fight_until


def said_in(visitor, node_id):
    box = visitor.nodes[node_id].box
    return [text.text for text in visitor.stage.frame.written if text.text and box.holds(text.box.centre)]


def a_duel(visitor, mine, theirs, dice=(1, 2)):
    return visitor.open(a_record(mine, theirs, moves=[DEAL, {"do": "roll", "dice": list(dice)}]))


def test_a_way_gives_the_damage_that_gets_through_and_the_hearts_that_there_is_room_for():
    mat = attack_of(3) | {(3, 2): HEART, (4, 2): HEART}
    state = a_game(dice=(1, 2), mat=mat, hearts=19, rivals=[Golem(shields=3), Golem(shields=2)]).state

    assert (ways_of(state)[0].gain, ways_of(state)[0].blow.move.target) == (Haul(attack=1, hearts=1), 2)


@pytest.mark.parametrize(
    ("mine", "rivals", "fate"),
    [
        ({}, [Golem(hearts=3)], Fate.WINS),
        ({}, [Golem(hearts=4)], Fate.GOES_ON),
        ({}, [Golem(), Golem(hearts=3)], Fate.FELLS),
        ({"golem": "petrox", "power": POWER}, [Golem(hearts=4)], Fate.WINS),
        ({"hearts": 1}, [Golem("amber", power=POWER)], Fate.FALLS),
    ],
)
def test_a_way_knows_who_would_fall(mine, rivals, fate):
    assert ways_of(a_game(dice=(1, 2), mat=attack_of(3), rivals=rivals, **mine).state)[0].fate is fate


def test_icons_that_would_do_nothing_are_not_more(visitor):
    a_tumble(visitor, mat={(2, 1): HEART, (2, 3): HEART}, hearts=20)

    assert "more" not in visitor.words
    assert "of 2" in said_in(visitor, "way/0")


def test_a_winning_way_is_marked_and_space_plays_it_rather_than_more_icons(visitor):
    coins = {(2, column): GRUMBLE for column in (3, 4, 5, 6)}
    session = a_duel(visitor, Golem(mat=coins | {(1, 3): ATTACK}), Golem(hearts=1))

    assert "Wins!" in said_in(visitor, "way/0")
    visitor.key("space")

    assert session.state.winners == (0,)


def test_a_face_is_better_if_it_gives_more_once_the_reroll_is_paid_for():
    mat = {(1, 1): ATTACK, (1, 3): ATTACK, (4, 5): GRUMBLE}

    assert better_faces(a_game(dice=(2, 2), mat=mat).state, 0) == [1]
    assert better_faces(a_game("cyclonia", power=POWER, dice=(2, 2), mat=mat).state, 0) == [1, 3, 4, 5]
    assert better_faces(a_game(dice=(2, 2), mat=mat, rivals=[Golem(shields=2)]).state, 0) == []


def test_the_price_of_a_nudge_comes_off_its_hearts():
    state = a_game(dice=(2, 2), mat={(1, 1): HEART}, hearts=20).state

    assert best_way(ways_of(state, Nudge(0, -1))).gain == Haul(hearts=-1)


def test_pointing_at_a_nudge_or_a_reroll_shows_what_it_would_give_and_plays_nothing(visitor):
    session = a_duel(visitor, Golem(mat=attack_of(3)), Golem(hearts=3), dice=(2, 2))

    visitor.point_at("die/0/down")
    assert said_in(visitor, "preview")[4:6] == ["Row 1, column 2", "Wins!"]
    visitor.point_at("die/1/reroll")

    assert said_in(visitor, "preview").count("Wins!") == 1
    assert last_move(session)["do"] == "roll"


def test_the_threat_and_the_shields_follow_the_way_that_is_pointed_at(visitor):
    mine = Golem(mat={(1, 3): SHIELD, (1, 4): SHIELD}, hearts=5)
    a_duel(visitor, mine, Golem(mat=attack_of(4), hearts=1))
    assert said_in(visitor, "hero/shields") == ["0–2"]

    visitor.point_at("way/0")
    assert [said_in(visitor, node)[0] for node in ("hero/shields", "rival/1/blows", "rival/1/chance")] == [
        "2",
        "0, max 3",
        "0%",
    ]
    visitor.point_at("way/1")

    assert [said_in(visitor, node)[0] for node in ("rival/1/blows", "rival/1/chance")] == ["1, max 5", "19%"]
    assert say("your 5{heart}") in visitor.nodes["rival/1/chance"].tip


def test_the_threat_counts_the_hearts_that_the_way_itself_would_cost():
    state = a_game(dice=(1, 2), mat=attack_of(3), hearts=5, rivals=[Golem("amber", power=POWER)], golem="petrox").state

    assert ways_of(state)[0].exposed.active.hearts == 4


def test_a_giant_shows_its_usual_and_its_hardest_blow_before_the_roll(visitor):
    a_fight(visitor, laid=("beam",), mat=["......", *["A....."] * 2, *["AA...."] * 3])

    # Column 1 has five swords, and a lower row two. The median is that of a low row with an empty column.
    assert said_in(visitor, "giant/blow")[0] == say("{attack} 2, max 7")


def test_no_figure_of_a_giants_blow_is_left_open_while_a_die_is_rerolled(visitor):
    a_fight(visitor, ROLL)
    before = said_in(visitor, "giant/blow")

    visitor.tap("die/0/reroll")
    visitor.watch(0.1)

    assert said_in(visitor, "giant/blow") == before
    assert "?" not in "".join(before)


def test_after_the_superpower_the_goal_is_counted_in_cells(visitor):
    record = fight_until("grumblestone-full-mat", lambda state: state.active.level == SUPERPOWER and state.dice)
    state = visitor.open(record).state

    assert f"{state.active.mat.covered} of 36 cells" in said_in(visitor, f"power/{state.turn}")
    assert said_in(visitor, f"rival/{state.next_seat}/cells")[0] == str(36 - state.players[state.next_seat].mat.covered)
