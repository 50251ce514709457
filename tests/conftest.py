import os

import pytest
from hypothesis import HealthCheck, settings

from game import language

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


def pytest_addoption(parser):
    parser.addoption("--monkey-steps", type=int, default=50, help="how long the monkey plays on each screen")
