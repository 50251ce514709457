"""One page of a set that is being edited."""

from pathlib import Path

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


class Tab:
    id: str

    def title(self) -> str:
        raise NotImplementedError

    def draw(self, ui: Frame, room: Box) -> None:
        raise NotImplementedError

    def tell(self, key: str, item: str, problem: str) -> str | None:
        """A mistake that is mended here, in this page's words. `key` and `item` are its place in the file."""
        return None

    def takes_file(self, path: Path) -> bool:
        """Whether it has a use for a file that is dropped on the window."""
        return False

    def play(self, set_file: str) -> bool:
        """Whether it has set up a game of its own kind."""
        return False

    def close(self) -> None:
        """The bench is left."""
