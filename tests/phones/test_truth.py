"""What a phone says when things go wrong, in Chromium and in WebKit."""

import socket

import pytest

from game.engine.gruble.moves import Finish, Judge, Write
from game.engine.gruble.state import BOXES
from game.session.gruble.phones import GRACE
from game.session.gruble.second_thoughts import decide_on, reopen
from tests.support.gruble import PHONE, a_record, sheet_moves
from tools.phone import Phone

ANN, BOB = {**PHONE, "name": "Ann"}, {**PHONE, "name": "Bob"}
WAITING = "Waiting for the table"


@pytest.fixture
def table(serve):
    return serve([ANN, BOB])


@pytest.fixture
def ann(table, handset):
    """Her clock runs, and her first word has reached the table."""
    table.resume()
    handset.join(table).type(1, "bear")
    table.tick(1.1)
    return handset


def ring(table):
    table.resume()
    table.tick(60 + GRACE)


def ann_wins(table):
    ring(table)
    for box in BOXES:
        table.play(Judge(*box, ((0,),) if table.state.answer(0, box) else ()))


def late(table):
    return [word.typed.text for word in table.phones.late]


def test_words_that_arrived_raise_no_warning_after_continue(serve, table, ann):
    ann.type(2, "cat")
    table.close()
    back = serve()

    assert "Paused" in ann.scan(back).text
    ring(back)

    assert ("Look at the big screen" in ann.wait().text, ann.loose, late(back)) == (True, "", [])
    assert back.state.sheets[0][:2] == ("bear", "cat")


def test_words_that_arrived_raise_no_warning_after_a_move_to_the_keyboard(serve, table, ann):
    table.leave_phone(0)
    table.play(Write(0, 1, 1, "bison"))
    assert ann.wait().loose == ann.scan(table).loose == ""

    table.close()
    back = serve()

    assert ("Ann now writes at the big screen" in ann.scan(back).text, ann.loose, late(back)) == (True, "", [])


def test_the_phone_follows_a_box_that_is_judged_again_long_after_the_end(table, ann):
    ann_wins(table)
    assert "You win! Points 2" in ann.wait().text

    table.tick(600)
    table.play(Judge(1, 1, ()))
    assert "Points 0" in ann.wait().text

    table.undo()
    assert "Points 2" in ann.wait().text


def test_a_phone_that_slept_through_the_end_gets_the_result(table, ann):
    ann_wins(table)
    table.tick(600)

    ann.sleep(660)

    assert ("You win! Points 2" in ann.text, WAITING in ann.text) == (True, False)


def test_a_phone_says_so_when_the_table_has_gone(table, ann):
    ann_wins(table)
    ann.wait()

    table.close()

    assert "This is the last that it said" in ann.wait(2).text


@pytest.mark.parametrize(("accept", "said", "word"), [(True, "lets them count", "cat"), (False, "left them out", "")])
def test_the_table_decides_on_words_typed_offline_past_the_bell(table, ann, accept, said, word):
    ann.network(offline=True).sleep(65).type(2, "cat")
    ring(table)

    assert "The table is asked whether they count: cat" in ann.network(offline=False).wait().loose
    assert (late(table), table.state.sheets[0][1]) == (["cat"], "")
    decide_on(table, table.phones.late, accept=accept)

    assert f"{said}: cat" in ann.wait().loose
    assert (late(table), table.state.sheets[0][1]) == ([], word)
    assert f"B bear C {word or '–'} F" in ann.text


def test_a_freed_phones_unsent_words_go_to_the_table_even_if_another_has_written_there(table, ann):
    ann.network(offline=True).type(2, "cat")
    table.free_seat(0)
    other = Phone(table.phones.server.url)
    other.sit(0)
    other.type(1, "cow", 2**50)

    assert "The table has freed Ann's seat" in ann.network(offline=False).wait().text
    assert (ann.loose.endswith("whether they count: cat"), late(table)) == (True, ["cat"])
    decide_on(table, table.phones.late, accept=True)

    assert other.get().json["words"][:2] == ["bear", "cat"] == list(table.state.sheets[0][:2])


def test_words_that_come_back_only_in_the_rematch_are_shown_and_kept_off_the_new_sheet(table, ann, rematch):
    ann.network(offline=True).type(2, "cat")
    ann_wins(table)
    again = rematch(table, built=True)
    again.resume()

    assert "may never have reached the table: cat" in ann.network(offline=False).wait().loose
    again.tick(1.1)
    assert (ann.fields, again.state.sheets) == ([""] * 5, (("",) * 25,) * 2)
    assert ann.tap("#dismiss").loose == ann.scan(again).loose == ""


def test_a_phone_out_of_contact_rings_no_bell_of_its_own(table, ann):
    ann.network(offline=True)
    table.pause()

    ann.sleep(90).type(2, "cat")
    assert (WAITING in ann.text, "Pencils down" in ann.text, "0:00" in ann.text) == (True, False, False)

    assert ("Paused" in ann.network(offline=False).wait().text, WAITING in ann.text) == (True, False)
    table.resume()
    table.tick(60)
    assert ("Pencils down" in ann.wait().text, table.state.sheets[0][1]) == (True, "cat")


def test_a_phone_joins_and_writes_when_each_answer_takes_two_seconds(table, handset):
    table.resume()

    assert WAITING in handset.scan(table, delay=2).wait(1).text
    handset.wait(2).tap("#seat-0", then=6).type(1, "bear").wait(6)

    assert (handset.fields[0], table.phones.desk.sheet(0)[0][0].text) == ("bear", "bear")
    assert WAITING not in handset.text


def test_a_seat_is_the_phones_own_even_if_the_answer_is_lost(table, handset):
    handset.scan(table).network(losesAnswers=True).tap("#seat-0", then=3)

    assert "You are in, Ann!" in handset.network(losesAnswers=False).wait(6).text


def test_two_tabs_lose_no_words(table, ann, second_tab):
    second_tab.scan(table).network(offline=True).type(2, "cat")
    ann.network(offline=True).type(3, "fox").put_away()
    second_tab.type(4, "moose").put_away()

    assert ann.scan(table).fields == ["bear", "cat", "fox", "moose", ""]
    ring(table)
    assert table.state.sheets[0][:4] == ("bear", "cat", "fox", "moose")


def test_no_word_is_lost_when_the_game_is_continued_on_another_port(serve, table, ann):
    port = table.phones.server.port
    ann.type(2, "cat")
    table.phones.stop()
    assert "scan the code again" in ann.type(3, "fox").network(offline=True).sleep(21).text

    with socket.create_server(("127.0.0.1", port)):
        back = serve()
    back.resume()

    assert ann.scan(back).fields == ["bear", "cat", "fox", "", ""]
    ring(back)
    assert back.state.sheets[0][:3] == ("bear", "cat", "fox")


def test_a_wrong_name_is_always_shown_and_can_be_given_back_or_freed(table, handset):
    handset.join(table, 1)
    table.resume()
    assert "Bob" in handset.wait().text
    assert "Who are you?" in handset.tap("#writer").tap("#not-mine").text

    handset.tap("#seat-1").type(1, "bear")
    assert "Ask the table to free this seat" in handset.tap("#writer").text
    table.pause()
    assert "Bob Paused" in handset.wait().text
    table.free_seat(1)
    table.resume()

    assert ("Ann" in handset.wait().tap("#seat-0").text, handset.fields, handset.loose) == (True, [""] * 5, "")


def test_a_sheet_handed_in_by_mistake_can_be_reopened(table, ann):
    assert "Ann Handed in" in ann.hand_in().text
    assert "Ask the table to reopen your sheet" in ann.text
    table.play(Finish(1))
    assert table.state.phase == "judge"

    reopen(table, 0)
    table.resume()

    assert ann.wait().type(2, "cat").fields[:2] == ["bear", "cat"]
    ring(table)
    assert table.state.sheets[0][:2] == ("bear", "cat")


def test_a_sheet_handed_in_offline_is_not_called_handed_in_until_it_is(table, ann):
    ann.network(offline=True).type(2, "cat").hand_in()
    assert ("Handing in…" in ann.text, ann.loose) == (True, "Not at the table yet: cat")
    table.pause()

    assert ("Handed in" in ann.network(offline=False).wait().text, ann.loose) == (True, "")


@pytest.mark.parametrize(
    ("level", "said"), [(None, "Ann now writes at the big screen."), ("easy", "The computer now plays for Ann.")]
)
def test_the_last_phone_is_told_where_its_seat_went_and_has_it_back_in_the_rematch(
    serve, rematch, handset, level, said
):
    table = serve([ANN, {}])
    table.resume()
    handset.join(table).type(1, "bear")

    table.seat_bot(0, level) if level else table.leave_phone(0)

    assert (handset.wait().text, handset.fields) == (f"{said} The sheet has left this phone.", [])
    rematch(table)
    assert "You are in, Ann!" in handset.wait().text


def test_a_double_tap_on_a_name_joins_once(table, handset):
    handset.scan(table).network(delay=100)

    # The later taps land on whatever is there by then.
    handset.tap("#seat-1", then=0).tap("#seat-1", then=0).tap("#seat-0", then=0.3).tap("#not-me", then=2)

    assert ("You are in, Bob!" in handset.text, list(table.phones.desk.taken.values())) == (True, [1])
    assert "Who are you?" in handset.tap("#not-me").text


@pytest.mark.parametrize("seconds", [60, None])
def test_a_reload_while_paused_says_paused(serve, handset, seconds):
    table = serve(record=a_record([ANN, {}], moves=sheet_moves(), seconds=seconds))
    handset.join(table)
    table.resume()
    table.pause()

    assert ("Paused" in handset.scan(table).text, "You are in" in handset.text) == (True, False)


def test_a_phone_stays_joined_through_a_rematch_in_its_players_new_seat(table, ann, rematch):
    ann_wins(table)
    assert "You win!" in ann.wait().text

    again = rematch(table, built=True)
    assert (again.names, "You are in, Ann!" in ann.wait().text, ann.loose) == (["Bob", "Ann"], True, "")
    again.resume()
    assert ann.wait().type(2, "cat").fields == ["", "cat", "", "", ""]

    ring(again)
    assert [sheet[:2] for sheet in again.state.sheets] == [("", ""), ("", "cat")]


def test_an_overlong_word_from_an_input_method_does_not_block_the_others(table, ann):
    ann.run("void Object.assign(document.querySelector('input'), { value: 'b'.repeat(70) }).oninput()")
    ann.type(2, "cat")
    ring(table)

    assert table.state.sheets[0][:2] == ("b" * 60, "cat") == tuple(ann.fields[:2])
