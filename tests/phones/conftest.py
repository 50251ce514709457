import os

import pytest

from game.engine import Match
from game.session.registry import session_for
from game.storage.saves import Saves
from tests.support import browsers
from tests.support.disk import unopened
from tests.support.gruble import PHONE, a_record, sheet_moves
from tests.support.handset import Handset, rigged_app

SMALL_PHONE = {"width": 320, "height": 568}


@pytest.fixture
def serve(home):
    """Brings a game to the table: a new one with these seats, this record, or with neither, the saved one."""
    sessions = []

    def serve(seats=None, *, record=None, host="127.0.0.1"):
        record = record or (seats and a_record(seats, moves=sheet_moves(), seconds=60))
        session = session_for(Match.from_record(record), Saves(home)) if record else unopened(home)
        sessions.append(session)
        session.open(host=host)
        return session

    yield serve
    for session in sessions:
        if session.phones:
            session.phones.stop()


@pytest.fixture
def session(serve):
    return serve([PHONE, PHONE, {}])


@pytest.fixture
def rematch():
    """As the app does it: the next game is made, the last one closes, and then the next opens."""
    sessions = []

    def rematch(session, *, built=False):
        sessions.append(again := session.rematch())
        session.close()
        again.open(host="127.0.0.1")
        for move in sheet_moves() if built else ():
            again.play(again.match.rules.read_move(move))
        return again

    yield rematch
    for session in sessions:
        session.close()


def needs(program, name):
    if not program and "CI" not in os.environ:
        pytest.skip(f"the phone's page needs {name}")
    assert program, f"{name} is not installed"


@pytest.fixture(scope="session")
def chromium():
    needs(browsers.CHROMIUM, "Chromium")
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def chromium_tab(chromium):
    return browsers.ChromiumTab(chromium.new_context(viewport=SMALL_PHONE, is_mobile=True))


@pytest.fixture(scope="session")
def webkit_tab():
    needs(browsers.WEBKIT, "WebKitWebDriver and Xvfb")
    with browsers.webkit() as driver:
        tab = browsers.WebKitTab(driver, driver.window)
        tab.resize(**SMALL_PHONE)
        yield tab


@pytest.fixture(autouse=True)
def rigged(request, monkeypatch):
    """Before any server starts. A driven clock polls faster than a real phone may."""
    if "handset" in request.fixturenames:
        monkeypatch.setattr("game.phones.gruble.routes.make_app", rigged_app)
        monkeypatch.setattr("game.phones.throttle.MOST_IN_A_SECOND", 10**6)


@pytest.fixture(params=["chromium", "webkit"])
def handset(request):
    """The tests share a tab. Each game has a code of its own, and so its own cookies and storage."""
    handset = Handset(request.getfixturevalue(f"{request.param}_tab"))
    yield handset
    handset.put_away()


@pytest.fixture
def second_tab(handset):
    second = Handset(handset.tab.another())
    yield second
    second.tab.close()
