"""The cards, the standings, the podium and its picture, and objections on an open card."""

import pygame
import pytest

from game.engine.gruble.moves import Finish, Write
from game.session.hall import Hall
from game.ui.gruble.judge.picture import draw_picture, picture_height
from game.ui.kit.snapshot import snapshot
from game.ui.menu.saved_games import describe
from tests.support.gruble import PHONE, a_record, sheet_moves
from tests.support.tables import a_judging
from tools.phone import Phone
from tools.sample_games import word_game

ANIMALS = ("Bear", "Bat", "Bee", "Boar", "Bison", "Badger", "Beaver", "Bonobo")
EXCUSES = ("Bus was late", "Bananas", "bus was late!")


def lines(visitor):
    return visitor.words.split("\n")


def a_second_sheet(sheets, judged):
    record = word_game(4, finished=True, judged=judged)
    earlier = {"letters": [], "categories": [], "points": [70, 0, 0, 0]}
    record["options"]["match"] = {"sheets": sheets, "earlier": [earlier]}
    return record


def standings(visitor, seats):
    return sorted(range(seats), key=lambda seat: visitor.nodes[f"player/{seat}"].box.y)


@pytest.mark.parametrize("seats", range(2, 9))
def test_answers_can_be_read_from_the_sofa(visitor, seats):
    a_judging(visitor, *ANIMALS[:seats])

    sizes = [text.style.size for text in visitor.stage.frame.written if text.text in ANIMALS]
    assert (len(sizes), min(sizes) >= 40) == (seats, True)


@pytest.mark.parametrize("answers", [("bear", "bat", "bee", "bear"), ("bat", "bear", *ANIMALS[2:7], "bear")])
def test_equal_answers_end_up_side_by_side(visitor, answers):
    a_judging(visitor, *answers)

    one, other = (visitor.nodes[f"answer/{n}"].box for n, answer in enumerate(answers) if answer == "bear")
    assert (one.x == other.x, round(abs(other.y - one.y) - one.h)) == (True, 9)


@pytest.mark.parametrize("calm", [False, True])
def test_the_standings_move_only_when_the_points_have_landed(visitor, calm):
    visitor.app.settings.reduced_motion = calm
    visitor.app.save_settings()
    moves = [{"do": "write", "seat": 1, "row": 1, "column": 1, "text": "bear"}]
    visitor.open(a_record(moves=[*sheet_moves(), *moves, *({"do": "finish", "seat": seat} for seat in (0, 1))]))

    visitor.tap("start")
    visitor.watch(1.5)
    assert ("bear" in lines(visitor), standings(visitor, 2)) == (True, [0, 1])

    visitor.watch(1.3)
    assert ("0 + 2 this box" in lines(visitor), standings(visitor, 2)) == (True, [1, 0])


@pytest.mark.parametrize(("reply", "badge"), [("y", "ok"), ("n", "no")])
def test_an_answered_question_loses_its_question_mark(visitor, monkeypatch, reply, badge):
    a_judging(visitor, "Blorptangle", "")
    drawn = []
    monkeypatch.setattr("game.ui.kit.frame.Frame.glyph", lambda _ui, name, at, *_, **__: drawn.append((name, at)))

    def badges():
        drawn.clear()
        visitor.stage.redraw()
        card = visitor.nodes["answer/0"].box
        return {name for name, at in drawn if card.holds(at)}

    assert badges() == {"question"}
    visitor.key(reply)
    assert badges() == {badge}


@pytest.mark.parametrize(("sheets", "headline"), [(3, "Granny wins this sheet!"), (2, "Mum wins the match!")])
def test_a_match_ranks_by_its_running_totals(visitor, sheets, headline):
    record = a_second_sheet(sheets, judged=25)

    visitor.open(record)

    assert {headline, f"Sheet 2 of {sheets}", "Rarest word", "Most in tune", "Best column"} <= {*lines(visitor)}
    assert standings(visitor, 4)[:2] == [0, 3]


def test_finished_games_name_the_winner_of_a_match(visitor):
    record = a_second_sheet(2, judged=25)

    assert describe(visitor.app, visitor.open(record)).standing == "match won by Mum"


def test_a_match_shows_its_running_totals_while_a_box_is_judged(visitor):
    record = a_second_sheet(2, judged=7)

    visitor.open(record)

    assert ({"82 + 1 this box", "83"} <= {*lines(visitor)}, standings(visitor, 4)[0]) == (True, 0)


@pytest.mark.parametrize("seats", [3, 8])
def test_the_picture_shows_everyones_sheet(visitor, seats):
    state = visitor.open(word_game(seats, finished=True, judged=25)).state
    frames = []

    def draw(ui):
        frames.append(ui)
        draw_picture(ui, visitor.stage.scene._table())

    assert isinstance(snapshot(draw, picture_height(state)), pygame.Surface)

    shown = [text.text for text in frames[0].written if frames[0].viewport.bounds.holds(text.box.centre)]
    answers = [answer for sheet in state.sheets for answer in sheet if answer]
    assert all(shown.count(answer) >= answers.count(answer) for answer in answers)


def test_the_hall_keeps_a_best_score_for_each_kind_of_table(visitor):
    two, five = (visitor.open(word_game(seats, finished=True, judged=25)).match.summary() for seats in (2, 5))
    hall = Hall(visitor.app.saves)
    list(hall.work())

    honours, (few, many) = hall.honours["gruble"], (game["seats"][0]["points"] for game in (two, five))
    assert honours.best_scores["Mum"] == {(2, 5): few, (5, 5): many}
    assert (few < many, honours.best_share("Mum")) == (True, few / 50)


def an_open_card(visitor, seats):
    """Returns the session, and the phones that have joined."""
    session, phones = visitor.open(a_record(seats, moves=sheet_moves(), open=["animal"])), []
    session.resume()
    for seat, text in enumerate(EXCUSES):
        if seats[seat] is PHONE:
            phones.append(phone := Phone(session.phones.server.url))
            phone.sit(seat)
            phone.post("/words", boxes=[{"box": 0, "text": text, "revision": 1}], done=True)
        else:
            session.play(Write(seat, 1, 1, text))
            session.play(Finish(seat))
    visitor.wait(2)
    visitor.stage.redraw()
    visitor.settle()
    return session, phones


@pytest.mark.parametrize(("key", "groups"), [("y", ((0, 2), (1,))), ("escape", ((0, 2), (1,))), ("n", ((1,),))])
def test_on_an_open_card_all_count_unless_the_table_upholds_an_objection(visitor, key, groups):
    session, _ = an_open_card(visitor, [{}] * 3)

    visitor.click("start", "object/2")
    visitor.key(key, "return")

    assert session.state.judgements == (groups,)


@pytest.mark.parametrize(("votes", "groups"), [((0, 1, 0), ((0, 2),)), ((1, 1, 0), ((0, 2), (1,)))])
def test_a_phone_objects_and_the_phones_decide(visitor, votes, groups):
    session, phones = an_open_card(visitor, [PHONE] * 3)
    visitor.tap("start")
    visitor.wait(0.1)
    assert "Bananas" not in phones[0].get().body.decode()
    visitor.settle()
    assert phones[0].get().json["floor"]["answers"] == [{"seat": 1, "names": "Player 2", "text": "Bananas"}]

    phones[0].post("/object", box=0, seat=1)
    visitor.wait(0.1)
    for phone, vote in zip(phones, votes, strict=True):
        assert "Objection!" in visitor.words
        phone.post("/vote", ballot=phone.get().json["floor"]["ballot"]["number"], counts=bool(vote))
        visitor.watch(2)

    assert phones[0].post("/object", box=0, seat=1).status == 409
    visitor.click("next")
    assert session.state.judgements == (groups,)


def test_phones_never_outvote_those_who_have_none(visitor):
    session, phones = an_open_card(visitor, [PHONE, PHONE, {}])
    visitor.click("start", "object/1")

    for phone in phones:
        phone.post("/vote", ballot=1, counts=False)
    visitor.watch(2)
    assert "It does not count (2)" in visitor.words

    visitor.click("stands", "next")
    assert session.state.judgements == (((0, 2), (1,)),)


def test_the_floor_is_only_for_seated_phones_and_the_box_on_show(visitor):
    session, (phone, *_) = an_open_card(visitor, [PHONE] * 3)
    stranger = Phone(session.phones.server.url)
    assert phone.post("/look-up", box=0, word="bear").status == 409
    visitor.click("start")

    assert stranger.post("/object", box=0, seat=1).status == stranger.post("/vote", ballot=0, counts=True).status == 403
    assert [phone.post("/object", box=box, seat=seat).status for box, seat in ((1, 1), (0, 9))] == [409, 409]
    assert [phone.post("/vote", ballot=0, counts=vote).status for vote in (True, "yes")] == [409, 400]

    visitor.click(*["next"] * 5)
    assert phone.post("/look-up", box=5, word="b" * 61).status == 400
    assert phone.post("/look-up", box=5, word="Brontë").json["floor"]["lookedUp"][0] is True
