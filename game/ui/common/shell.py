"""What the program around the scenes offers them, and what each game offers it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.session.bot_worker import BotWorker
from game.session.session import AnySession
from game.storage.choices import Language
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.ui.common.characters import Character
from game.ui.common.rules_dialog import RulesBook
from game.ui.kit.frame import Action, Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.workshop.draft import Draft

BOX_ART = Box(0, 0, 400, 244)
"""The size at which a game's box art is drawn. Its top seventh is for what sticks out of the frame."""


class Shell(Protocol):
    stage: Stage
    saves: Saves
    settings: Settings
    games: Mapping[str, "GameScreens"]
    worker: BotWorker
    host: str | None
    """The only address on which phones may be served, if the command line named one."""

    def save_settings(self) -> None:
        """And puts them to work."""

    @property
    def language(self) -> Language: ...

    def choose_language(self, language: Language) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def show_menu(self) -> None: ...

    def show_rules(self, game: str = "", chapter: str = "") -> None: ...

    def set_up(self, game: str) -> None: ...

    def open_workshop(self) -> None: ...

    def teach(self, game: str, tutorial: str = "") -> None:
        """`tutorial` is a record in `assets/tutorials`, if it is not the game's first."""

    def replay(self, session: AnySession) -> None: ...

    def open_game(self, session: AnySession) -> None: ...

    def clear_the_table(self) -> None: ...

    def quit(self) -> None: ...


class Blurb(NamedTuple):
    """What a game's box says."""

    title: str
    pitch: str
    players: str
    kind: str


class ShippedSet(NamedTuple):
    id: str
    label: str
    components: Mapping[str, Any]


class Practice(NamedTuple):
    """Something to try once the rules are known."""

    id: str
    label: str
    glyph: str
    text: str
    begin: Action


class GameScreens:
    """All that the shared screens know of a game. Each game has a subclass, named in `ui/registry.py`.

    A subclass imports a scene where it opens it, so that the menu waits for none.
    """

    name: str
    emblem: str
    """The art that stands for it in a list."""
    honours_share = 3
    """How much of a player's page in the hall it takes, against the other games' shares."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def blurb(self) -> Blurb:
        raise NotImplementedError

    def rules(self) -> RulesBook:
        raise NotImplementedError

    def setup(self) -> Scene:
        raise NotImplementedError

    def table(self, session: Any) -> Scene:
        raise NotImplementedError

    def replay(self, session: Any) -> Scene:
        raise NotImplementedError

    def standing(self, session: Any) -> str:
        """How far an unfinished game has come."""
        raise NotImplementedError

    def outcome(self, session: Any) -> str | None:
        """How a finished game ended, where its winners' names would not tell."""
        return None

    def picture(self, session: Any) -> str:
        """The art for one saved game."""
        return self.emblem

    @property
    def tutorial(self) -> str:
        """Its record in `assets/tutorials`."""
        return self.name

    def further_tutorials(self) -> Mapping[str, str]:
        """Their records and titles."""
        return {}

    def practice(self) -> Sequence[Practice]:
        """What Learn to play offers under the tutorials."""
        return ()

    def draw_box_art(self, ui: Frame, box: Box) -> None:
        """`box` has the shape of `BOX_ART`."""
        ui.art(f"menu/{self.name}", box.centre, box.w)

    def draw_settings(self, ui: Frame, free_rows: Iterator[Box]) -> None:
        """It takes a row for each setting of its own."""

    def shipped_sets(self) -> Sequence[ShippedSet]:
        """Those that the workshop can copy."""
        return ()

    def edit(self, path: Path, components: Mapping[str, Any]) -> Draft[Any]:
        """Opens a set in the workshop. Raises `Mistake` if it cannot be edited there."""
        raise NotImplementedError

    def advice_on(self, path: Path) -> str:
        """Where to drop a file that is the game's, but neither a set nor a record."""
        return ""

    def face(self, honours: Any, player: str) -> Character | None:
        """Who stands for a player in the hall of fame."""
        return None

    def best(self, honours: Any, player: str) -> tuple[str, str] | None:
        """A column of its own in the hall's list: the heading, and this player's figure."""
        return None

    def draw_honours(self, ui: Frame, box: Box, honours: Any, player: str) -> None:
        """Its part of one player's page in the hall."""
