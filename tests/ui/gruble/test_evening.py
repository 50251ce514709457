"""An evening through the screens: quick deal, a match, spells, hints, teams and remembered players."""

import pygame
import pytest

from game.engine.gruble.moves import Finish, Judge
from game.language import LANGUAGES
from game.storage.gruble import WriterChair, gruble_set
from tests.support.gruble import PAPER, PHONE, a_record, sheet_moves
from tools.phone import Phone
from tools.sample_games import CLASS

CHILD = {"child": True}


def session_of(visitor):
    return visitor.stage.scene.session


def name(visitor, number, text):
    visitor.click(f"name/{number}")
    visitor.key("ctrl+a")
    for letter in text:
        visitor.type(letter)


def end_the_sheet(visitor):
    session = session_of(visitor)
    for move in (*map(Finish, session.state.writing), *(Judge(*box, ()) for box in session.state.boxes)):
        session.play(move)
    visitor.stage.redraw()
    visitor.wait(9)
    visitor.settle()
    visitor.wait(9)


def a_sheet(visitor, *seats, **options):
    record = a_record(list(seats), moves=sheet_moves()) | {"components": gruble_set("en")}
    return visitor.open(record | {"options": record["options"] | options})


@pytest.mark.parametrize("way", ["keyboard", "paper", "phone"])
def test_last_times_table_is_writing_three_clicks_from_the_menu(start, way):
    visitor = start()
    visitor.click("play/gruble", f"way/0/{way}", f"way/1/{way}")
    name(visitor, 0, "Ann")
    visitor.click("start")

    visitor = start()
    visitor.click("play/gruble")
    visitor.tap("quick-deal")
    visitor.watch(3)
    visitor.tap("start")

    assert (session_of(visitor).clock.running, "Ann" in session_of(visitor).names, visitor.clicks) == (True, True, 3)


@pytest.mark.parametrize("tongue", LANGUAGES)
def test_a_match_is_set_up_dealt_and_carried_on_by_keys(visitor, tongue):
    visitor.app.choose_language(tongue)
    visitor.click("play/gruble")
    for node in ("more", "sheets/2", "size/3", "done"):
        visitor.go_by_keys(node)
        visitor.key("return")
        visitor.settle()
    visitor.key("ctrl+d")
    visitor.settle()
    first = session_of(visitor).state
    end_the_sheet(visitor)

    visitor.go_by_keys("next-sheet")
    visitor.key("return")
    visitor.settle()
    visitor.key("return")

    second = session_of(visitor)
    assert (second.clock.running, second.state.components.language, len(second.state.letters)) == (True, tongue, 3)
    assert set(first.letters).isdisjoint(second.state.letters)
    assert {"en": "Sheet 2 of 2", "nb": "Skjema 2 av 2"}[tongue] in visitor.words


def test_phones_stay_joined_through_a_match_that_is_left_between_sheets(start):
    visitor = start()
    phone = Phone(a_sheet(visitor, PHONE, PHONE, match={"sheets": 2}).phones.server.url)
    phone.sit(1)
    end_the_sheet(visitor)
    assert phone.get().json["goesOn"]

    visitor = start()
    assert "1 of 2 sheets played" in visitor.words
    visitor.click("continue", "game/0")
    visitor.wait(9)
    visitor.click("next-sheet", "quick-deal", "start")

    told = phone.get().json
    assert (told["name"], told["seat"], told["stage"]) == ("Player 2", 0, "writing")
    assert told["match"].startswith("Sheet 2 of 2")
    assert (len(visitor.app.saves.finished()), len(visitor.app.saves.unfinished())) == (1, 1)


@pytest.mark.parametrize(("answer", "on_phone"), [("began", True), ("ended", False)])
def test_the_next_sheet_offers_to_give_back_a_seat_that_left_its_phone(visitor, answer, on_phone):
    a_sheet(visitor, PHONE, {}, match={"sheets": 2}).leave_phone(0)
    end_the_sheet(visitor)

    visitor.click("next-sheet", f"answer/{answer}")

    assert session_of(visitor).state.seats[1].on_phone == on_phone


def test_set_up_owns_up_to_the_later_typists_advantage_and_offers_spells(visitor):
    visitor.click("play/gruble")
    assert "the later ones get longer to think" in visitor.words

    visitor.click("spells", "quick-deal")

    assert "You have 1:00 now, and 5:00 in all." in visitor.words


def test_between_spells_the_sheet_is_covered_and_each_typist_comes_back_to_their_box(visitor):
    session = a_sheet(visitor, {}, {}, spell=60)
    visitor.click("start")
    visitor.key("down")
    visitor.type("cam")

    visitor.wait(60)
    visitor.key("space")
    assert ("Player 2's turn" in visitor.words, "cam" in visitor.words) == (True, False)
    for text in ("bee", "el"):
        visitor.wait(3)
        visitor.click("start")
        visitor.type(text)
        visitor.wait(60)

    assert [sheet[:2] for sheet in session.state.sheets] == [("", "camel"), ("bee", "")]


@pytest.mark.parametrize("other", [{}, PAPER], ids=["alone", "beside paper"])
def test_ctrl_enter_and_then_enter_hands_the_sheet_in(visitor, other):
    session = a_sheet(visitor, {}, other)
    visitor.click("start")

    visitor.key("ctrl+return", "return")

    assert session.state.finished == {0}


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_toast_keeps_off_the_prompt(visitor, text_size):
    visitor.app.settings.text_size = text_size
    visitor.app.save_settings()
    a_sheet(visitor, {"seconds": 400}, PAPER)
    visitor.click("start")
    visitor.wait(300)

    (prompt,) = [text.box for text in visitor.stage.frame.written if text.text.startswith("Pencils down!")]
    (toast,) = [text.box for text in visitor.stage.frame.written if text.text.startswith("Time is up")]
    assert not toast.inset(-24).overlap(prompt)


def test_only_a_child_at_the_keyboard_gets_a_hint_and_types_on(visitor):
    session = a_sheet(visitor, CHILD, {})
    visitor.click("start")
    assert session.hints(0)[0] not in visitor.words

    visitor.key("ctrl+t")
    visitor.type("bat")
    assert (session.hints(0)[0] in visitor.words, session.state.sheets[0][0]) == (True, "bat")

    visitor.click("finish", "answer/finish", "start")
    assert "hint" not in visitor.nodes


def test_children_on_paper_get_their_hints_in_turn_and_the_typist_types_on(visitor):
    session = a_sheet(visitor, {}, PAPER | CHILD, PAPER | CHILD, PAPER)
    assert "hint/1/1" not in visitor.nodes
    visitor.click("start")
    shown = []

    for letter in "bee":
        visitor.click("hint/2/1")
        visitor.type(letter)
        shown.append([child for child in (1, 2) if session.hints(child)[1] in visitor.words])

    assert shown == [[1], [2], []]
    assert session.state.sheets[0][0] == "bee"


def test_a_hint_on_paper_is_reached_by_keys(visitor):
    session = a_sheet(visitor, PAPER | CHILD, PAPER)
    visitor.click("start")

    visitor.go_by_keys("hint/1/1")
    visitor.key("return")

    assert session.hints(0)[0] in visitor.words


def test_a_player_is_remembered_by_name_in_any_chair(start):
    visitor = start()
    visitor.click("play/gruble", "way/0/paper", "details/0", "picture/5", "extra/more", "child", "done")
    name(visitor, 0, "Åse")
    visitor.click("start")

    visitor = start()
    visitor.click("play/gruble")
    name(visitor, 0, "Grandpa")
    name(visitor, 1, "åse")
    visitor.click("start")

    seats = {seat.name: seat for seat in session_of(visitor).state.seats}
    assert (seats["åse"].mascot, seats["åse"].paper, seats["åse"].seconds, seats["åse"].child) == (5, True, 330, True)
    assert (seats["Grandpa"].seconds, seats["Grandpa"].child) == (None, False)


def test_typing_past_a_remembered_name_takes_nothing_from_it(visitor):
    table = visitor.app.settings.gruble
    table.regulars = [WriterChair("Ann", "phone", child=True)]
    visitor.click("play/gruble")

    name(visitor, 0, "Anna")

    assert table.chairs[0] == WriterChair("Anna")


def test_one_who_has_played_is_seated_by_a_click_and_can_be_forgotten(visitor):
    table, ann = visitor.app.settings.gruble, WriterChair("Ann", "phone", child=True)
    table.regulars = [ann, WriterChair("Bo")]

    visitor.click("play/gruble", "regulars", "regular/0", "forget/1")

    assert (table.chairs[0], table.regulars) == (ann, [ann])


@pytest.mark.parametrize("between", [", ", ";", "\r\n", "\n\n", ",\n"])
def test_a_pasted_class_of_thirty_plays_as_eight_teams_on_phones(visitor, between):
    pupils = [*CLASS.split(", "), "Anne Marie"]
    pygame.scrap.put_text(between.join(pupils) + between)
    visitor.click("play/gruble", "teams")

    visitor.key("ctrl+v", "return")
    visitor.click(*["count/more"] * 3, "done", "way/0/phone", "quick-deal")

    session = session_of(visitor)
    teams = [seat.members for seat in session.state.seats]
    assert (len(pupils), sorted(map(len, teams))) == (30, [3] * 2 + [4] * 6)
    assert sorted(pupil for team in teams for pupil in team) == sorted(pupils)
    assert [seat["members"] for seat in Phone(session.phones.server.url).get().json["seats"]] == [
        ", ".join(team) for team in teams
    ]


def test_a_team_keeps_its_people_when_it_takes_a_remembered_name(visitor):
    table = visitor.app.settings.gruble
    table.regulars, table.chairs[0].members = [WriterChair("Owls", members=("Ann",))], ("Bo", "Cy")
    visitor.click("play/gruble")

    name(visitor, 0, "Owls")

    assert table.chairs[0].members == ("Bo", "Cy")


@pytest.mark.parametrize(("typed", "cause"), [("Ann Bo Cy Dag Eli Finn", "commas"), ("Ann," * 49, "no room")])
def test_a_list_that_cannot_be_used_is_kept_and_told_why(visitor, typed, cause):
    visitor.click("play/gruble", "teams")
    visitor.type(typed)

    visitor.click("done")

    assert (cause in visitor.words, visitor.nodes["members"].field.text) == (True, typed)
