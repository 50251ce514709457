import json
from datetime import date, timedelta

import pytest

from game.engine import Match
from game.engine.grumblestone.moves import Roll
from game.session.grumblestone.climb import Climb
from game.session.grumblestone.daily import DailyFight
from game.session.grumblestone.seating import seat_against
from game.session.hall import Hall
from game.session.registry import session_for
from game.session.seating import grumbliest, recent_losers
from game.storage.grumblestone import GiantChoices, GolemChair, grumblestone_set
from game.storage.saves import Saves
from tests.support import disk
from tests.support.climb import GIANTS, feeble_giants, finish

FIRST, SECOND = GIANTS[:2]
DAY = date(2027, 3, 14)


@pytest.fixture
def saves(home, tmp_path):
    with feeble_giants(tmp_path):
        yield Saves(home)


def a_fight(saves, *chairs, giant=FIRST, components=None):
    table = GiantChoices(list(chairs) or [GolemChair("amber")])
    names = ["Ann", "Bob"][: len(table.chairs)]
    return seat_against(giant, table, components or grumblestone_set(), names, [0], saves)


def a_try(saves, day=DAY):
    return DailyFight.of(day).seat("Ann", saves, hints=True)


def test_only_a_practice_has_hints(saves):
    assert [a_try(saves).notes.hints for _ in range(2)] == [False, True]


def test_each_golem_keeps_its_best_against_each_giant(saves):
    for stars in (1, 3, 2, 0):
        finish(a_fight(saves), stars)
    finish(a_fight(saves, GolemChair("quartz"), components=grumblestone_set("echo")), 2)

    climb = Climb(saves)
    assert [climb.stars(FIRST, golem) for golem in ("amber", "quartz", "petrox")] == [3, 2, 0]
    assert (climb.best(FIRST), climb.best(SECOND), climb.next_giant(GIANTS)) == (3, 0, SECOND)


def test_together_the_peoples_golems_get_the_stars_of_the_weakest(saves):
    finish(a_fight(saves, GolemChair("amber", bot="easy"), GolemChair("petrox")), 2)

    assert [Climb(saves).stars(FIRST, golem) for golem in ("amber", "petrox")] == [0, 2]


def handed_over_and_back(saves):
    session = a_fight(saves)
    session.seat_bot(0, "expert")
    session.seat_bot(0, None)
    return session


@pytest.mark.parametrize(
    "fight",
    [
        lambda saves: a_fight(saves, GolemChair("amber", bot="easy")),
        lambda saves: a_fight(saves, components=grumblestone_set() | {"slot_costs": [0] * 5}),
        lambda saves: finish(a_fight(saves), 0).branch(1),
        lambda saves: session_for(Match.from_record(a_fight(saves).record()), saves),
        handed_over_and_back,
    ],
    ids=["computers", "own set", "played on from a replay", "an exported record", "handed over and back"],
)
def test_a_win_that_earns_nothing(saves, home, fight):
    assert finish(fight(saves), 3).state.winners

    assert Climb(saves).best(FIRST) == 0


def test_a_rematch_is_the_same_giant_and_counts(saves):
    finish(finish(a_fight(saves, giant=SECOND), 0).rematch(), 3)

    assert Climb(saves).best(SECOND) == 3


def test_a_fight_still_counts_when_it_is_continued(saves, home):
    a_fight(saves).open()
    finish(disk.unopened(home), 2)

    assert Climb(saves).best(FIRST) == 2


def test_stars_outlive_their_game(saves):
    finish(a_fight(saves), 3)
    saves.delete(*saves.finished())

    assert Climb(saves).best(FIRST) == 3


@pytest.mark.parametrize("fate", [lambda path: path.unlink(), lambda path: path.write_text('{"stars": 3')])
def test_lost_progress_is_worked_out_from_the_games(saves, home, fate):
    finish(a_fight(saves, giant=SECOND), 2)
    finish(a_try(saves, DAY - timedelta(1)), 1)
    a_try(saves).open()
    Climb(saves)
    before = json.loads((home / "progress.json").read_bytes())
    fate(home / "progress.json")

    assert Climb(saves).streak(DAY) == 1
    assert json.loads((home / "progress.json").read_bytes()) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"stars": {FIRST: {"amber": 4}}}, "expected a whole number <= 3"),
        ({"stars": {FIRST: {"ambre": 1}}}, f"stars.{FIRST}: unknown golem 'ambre'"),
        ({"days": {"2027-03-14": {"giant": FIRST, "golem": "imp"}}}, "days.2027-03-14: unknown golem 'imp'"),
        ({"days": {"14.03.2027": {"giant": FIRST, "golem": "amber"}}}, "date"),
    ],
)
def test_damaged_progress_is_kept_aside_with_the_cause_named(saves, home, content, cause):
    home.mkdir()
    (home / "progress.json").write_text(json.dumps(content))

    trouble = Climb(saves).trouble

    assert cause in str(trouble)
    assert json.loads(trouble.path.read_bytes()) == content


def test_ids_may_be_typed_in_any_case(saves, home):
    home.mkdir()
    (home / "progress.json").write_text(json.dumps({"stars": {FIRST.upper(): {" Amber": 2}}}))

    assert Climb(saves).stars(FIRST, "amber") == 2


def test_progress_from_a_newer_version_is_left_as_it_is_and_the_games_still_count(saves, home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 2}')
    finish(a_fight(saves), 3)

    assert Climb(saves).best(FIRST) == 3
    assert (home / "progress.json").read_text() == '{"format": 2}'


def test_with_no_disk_the_fight_ends_and_the_trouble_is_known(saves, home):
    disk.block(home)

    climb = finish(a_fight(saves), 3).climb

    assert climb.best(FIRST) == 3
    assert climb.trouble


def test_two_copies_of_the_program_both_keep_their_stars(saves):
    one, other = a_fight(saves), a_fight(saves, giant=SECOND)
    for session in (one, other):
        finish(session, 3)
        saves.delete(*saves.finished())

    assert Climb(saves).next_giant(GIANTS) == GIANTS[2]


def test_the_date_alone_decides_the_fight(saves, tmp_path):
    records = []
    for folder in (saves, Saves(tmp_path / "next door")):
        session = a_try(folder)
        session.open()
        session.play(Roll())
        records.append(session.record())
    fights = [DailyFight.of(DAY + timedelta(days)) for days in range(60)]

    assert records[0] == records[1]
    assert {fight.giant for fight in fights} == set(GIANTS)
    assert {fight.golem for fight in fights} == set(grumblestone_set("echo")["golems"])
    assert len({fight.seed for fight in fights}) == len(fights)


def test_only_the_first_try_counts(saves):
    finish(a_try(saves), 0)
    finish(a_try(saves), 3)

    assert (Climb(saves).first_try(DAY).stars, Climb(saves).best(DailyFight.of(DAY).giant)) == (0, 0)


def test_a_first_try_that_is_left_counts_when_it_is_continued(saves, home):
    a_try(saves).open()
    finish(a_try(saves), 3)
    assert (Climb(saves).first_try(DAY).stars, list(Climb(saves).waiting)) == (None, [DAY])

    finish(disk.unopened(home), 2)

    assert (Climb(saves).first_try(DAY).stars, Climb(saves).streak(DAY)) == (2, 1)


@pytest.mark.parametrize(
    "abandon", [lambda saves, _: saves.delete(*saves.unfinished()), lambda _, session: session.seat_bot(0, "easy")]
)
def test_an_abandoned_first_try_gives_no_second_and_ends_the_streak(saves, abandon):
    finish(a_try(saves, DAY - timedelta(1)), 3)
    session = a_try(saves)
    session.open()
    abandon(saves, session)
    finish(a_try(saves), 3)

    assert (Climb(saves).first_try(DAY).stars, Climb(saves).streak(DAY)) == (None, 0)


def test_a_rematch_of_todays_giant_is_not_todays(saves):
    finish(finish(a_try(saves), 0).rematch(), 3)

    assert Climb(saves).first_try(DAY).stars == 0


def test_a_streak_is_days_won_in_a_row_and_lasts_until_a_day_is_lost_or_missed(saves):
    for days, stars in enumerate((3, 0, 1, 2)):
        finish(a_try(saves, DAY + timedelta(days)), stars)

    assert [Climb(saves).streak(DAY + timedelta(days)) for days in range(6)] == [1, 0, 1, 2, 2, 0]


@pytest.mark.parametrize(("stars", "wins", "grumbly"), [(3, 1, []), (0, 0, [0, 1])])
def test_in_the_hall_and_for_the_grumbliest_all_win_or_all_lose(saves, stars, wins, grumbly):
    finish(a_fight(saves, GolemChair("amber"), GolemChair("petrox")), stars)
    hall = Hall(saves)
    list(hall.work())

    assert [(career.games.total(), career.wins.total()) for career in hall.careers] == [(1, wins)] * 2
    assert grumbliest(["Ann", "Bob"], recent_losers(saves)) == grumbly
