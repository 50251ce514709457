import pytest

from tools.visitor import Visitor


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
