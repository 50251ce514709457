"""A screen, or a dialog over one."""

from game.ui.kit.frame import Frame
from game.ui.kit.rehearsal import Rehearsal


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

    @property
    def is_busy(self) -> bool:
        """Whether an animation is playing."""
        return False

    @property
    def rehearsal(self) -> Rehearsal | None:
        """The pictures that are soon to come, if it knows them."""
        return None

    def skip(self) -> None:
        """Finishes the animation at once."""

    @property
    def resting_focus(self) -> str | None:
        """The node that has the keyboard focus when no other does."""
        return None
