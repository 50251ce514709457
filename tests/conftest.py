import gc
import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from game import language
from game.ui.kit.render.sprite_cache import sprites_for
from tools.visitor import Visitor

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

# The same examples on every machine, and no verdict that depends on how fast it is.
settings.register_profile(
    "grumblebox", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("grumblebox")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves. The folder does not exist yet, as on a first start."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GRUMBLEBOX_HOME", str(folder))
    language.speak("en")
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """No test listens anywhere but on 127.0.0.1."""
    monkeypatch.setattr("game.session.gruble.phones.home_addresses", list)


@pytest.fixture(autouse=True)
def desktop(monkeypatch):
    """What the app has asked other programs to open. None is started."""
    opened = []
    monkeypatch.setattr("game.ui.common.exports.hand_to_the_desktop", opened.append)
    return opened


@pytest.fixture(autouse=True, scope="session")
def spend_memory_on_speed():
    """A run has memory to spare: it keeps the sprites of every window size, and seldom tidies the heap."""
    gc.freeze()
    gc.set_threshold(50_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.ui.kit.stage.sprites_for", cache(sprites_for.__wrapped__))
        patch.setattr("game.ui.kit.stage.return_freed_memory", lambda: None)
        yield


def pytest_addoption(parser):
    parser.addoption("--monkey-steps", type=int, default=50, help="how long the monkey plays on each screen")


@pytest.fixture
def start(home):
    """Starts the program. Starting it again first kills the one that runs."""
    running = []

    def start(size=(960, 540)):
        if running:
            running.pop().leave()
        running.append(Visitor(home, size))
        return running[0]

    yield start
    for visitor in running:
        visitor.leave()


@pytest.fixture
def visitor(start):
    return start()
