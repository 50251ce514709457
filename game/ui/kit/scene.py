"""A screen, or a dialog over one."""

from pathlib import Path

from game.ui.kit.frame import Frame


class Scene:
    is_overlay = False
    """The scene below shows through, and takes no input."""

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Time passes, for the top scene only."""

    def shown(self) -> None:
        """It has come to the top."""

    def hidden(self) -> None:
        """It is being covered or closed."""

    def takes_file(self, path: Path) -> bool:
        """Whether it has a use of its own for a file that is dropped on the window."""
        return False

    def out_of_sight(self) -> None:
        """The window is minimised. It is told so at every turn of the loop."""

    def slept(self) -> None:
        """The computer has woken up. The time that it slept is not passed on."""

    @property
    def keeps_the_screen_on(self) -> bool:
        return False

    @property
    def is_busy(self) -> bool:
        """Whether an animation is playing."""
        return False

    def skip(self) -> None:
        """Finishes the animation at once."""

    @property
    def resting_focus(self) -> str | None:
        """The node that has the keyboard focus when no other does."""
        return None
