import pytest

from game.engine.grumblestone.moves import Assign, Attack, Banish, Concede, End, Nudge, Perpetual, Place, Reroll, Roll
from tests.support.disk import continued, saved_record
from tests.support.grumblestone import MARKET, TILES, Golem, a_record, attack_of
from tests.support.sessions import a_session, play

DEAL = {"do": "deal", "drawn": list(MARKET)}
ROLL, ASSIGN = Roll((1, 2)), Assign((1,), (2,))
QUIET_TURN = [
    {"do": "roll", "dice": [1, 2]},
    {"do": "assign", "rows": [1], "columns": [2]},
    {"do": "end", "drawn": []},
]


def a_fight(home, *rivals, **mine):
    """The first seat has rolled dice that give an attack of 2."""
    first = Golem(**{"mat": attack_of(2), "grumbles": 20, **mine})
    return play(a_session(home, a_record(first, *(rivals or [Golem()]), moves=[DEAL])), ROLL)


def after_turns(home, turns, **options):
    return a_session(home, a_record(moves=[DEAL, *QUIET_TURN * turns], **options))


def hearts(session):
    return [player.hearts for player in session.state.players]


def test_the_tiles_are_dealt_when_the_game_is_opened(home):
    assert a_session(home, a_record()).state.phase == "roll"
    assert [move["do"] for move in saved_record(home)["moves"]] == ["deal"]


def test_with_one_rival_and_no_boost_the_attack_plays_by_itself(home):
    session = a_fight(home)

    steps = session.play(ASSIGN)

    assert [step.move for step in steps] == [ASSIGN, Attack(1)]
    assert (hearts(continued(home)), session.state.phase) == ([10, 8], "grumble")


def test_with_two_rivals_the_player_chooses(home):
    assert play(a_fight(home, Golem(), Golem()), ASSIGN).state.phase == "rumble"


def test_with_one_rival_left_of_two_the_attack_plays_by_itself(home):
    session = play(a_fight(home, Golem(), Golem()), ASSIGN, Attack(2), End(), Concede())

    play(session, ROLL, ASSIGN, End(), ROLL, ASSIGN)

    assert hearts(session) == [10, 0, 6]


def test_with_a_boost_to_choose_the_player_chooses(home):
    record = a_record(Golem("petrox", grumbles=3), Golem(), tiles={**TILES, "sword": ["......"]}, moves=[DEAL])
    session = play(a_session(home, record), ROLL, ASSIGN, Place("sword", tuple((6, n) for n in range(1, 7))), End())

    play(session, ROLL, ASSIGN, End(), ROLL, ASSIGN)

    assert session.state.phase == "rumble"


def test_undo_takes_back_the_automatic_attack_together_with_the_assignment(home):
    session = play(a_fight(home), Nudge(0, 1), Nudge(0, -1))
    before = session.state

    play(session, ASSIGN).undo()

    assert session.state == continued(home).state == before


def test_undo_takes_back_a_chosen_attack_alone(home):
    session = play(a_fight(home, Golem(hearts=1), Golem()), ASSIGN, Attack(1))

    session.undo()

    assert (session.state.phase, hearts(session)) == ("rumble", [10, 1, 10])


def test_undo_goes_back_move_by_move_to_the_last_roll_and_no_further(home):
    session = play(a_fight(home), Reroll(1, 3))
    states = []
    for move in (Nudge(1, -1), ASSIGN, Place("sword", ((3, 3),)), Banish("coin"), Perpetual("shield")):
        states.append(session.state)
        session.play(move)

    for state in [*reversed(states), states[0]]:
        session.undo()
        assert session.state == state


def test_undo_works_in_a_continued_game(home):
    before = a_fight(home).state
    continued(home).play(ASSIGN)

    session = continued(home)
    session.undo()

    assert session.state == before


@pytest.mark.parametrize("moves", [[ASSIGN, Attack(1), End()], [Concede()]], ids=["end", "concede"])
def test_undo_does_not_reach_into_the_turn_before(home, moves):
    session = play(a_fight(home, Golem(), Golem()), *moves)

    session.undo()

    assert (session.state.turn, session.match.can_undo) == (1, False)


def test_the_winning_blow_is_not_taken_back(home):
    session = play(a_fight(home, Golem(hearts=2)), ASSIGN)

    session.undo()

    assert session.is_over


def test_the_landslide_is_offered_when_round_25_begins(home):
    session = after_turns(home, 47)
    assert (session.state.round, session.offers_landslide) == (24, False)

    play(session, ROLL, ASSIGN, End())

    assert (session.state.round, session.offers_landslide) == (25, True)


def test_the_landslide_is_not_offered_if_it_is_on_or_the_game_is_over(home):
    assert not after_turns(home, 48, landslide=40).offers_landslide
    assert not play(after_turns(home, 48), Concede()).offers_landslide


def test_an_offer_that_was_not_answered_is_made_again_in_the_continued_game(home):
    after_turns(home, 48)

    assert continued(home).offers_landslide


@pytest.mark.parametrize(("start", "in_round_26"), [(True, [9, 10]), (False, [10, 10])])
def test_the_landslide_is_offered_once_and_starts_next_round_if_the_table_says_so(home, start, in_round_26):
    after_turns(home, 48).answer_landslide(start=start)

    session = play(continued(home), ROLL, ASSIGN, End())
    assert hearts(session) == [10, 10]
    play(session, ROLL, ASSIGN, End())

    assert (session.state.round, hearts(session), session.offers_landslide) == (26, in_round_26, False)


def test_accepting_the_landslide_does_not_change_the_next_roll(home):
    sessions = [after_turns(home, 48), after_turns(home, 48)]

    sessions[0].answer_landslide(start=True)

    assert sessions[0].play(Roll())[0].move == sessions[1].play(Roll())[0].move


def test_a_rematch_keeps_a_landslide_that_was_chosen_but_not_one_that_was_called_in(home):
    called_in = after_turns(home, 48)
    called_in.answer_landslide(start=True)

    assert play(called_in, Concede()).rematch().state.options.landslide is None
    assert play(after_turns(home, 0, landslide=12), Concede()).rematch().state.options.landslide == 12
