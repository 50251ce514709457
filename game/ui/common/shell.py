"""What a scene may ask of the program around it."""

from typing import Protocol

from game.session.bot_worker import BotWorker
from game.session.seating import AnySession
from game.storage.saves import Saves
from game.storage.settings import Language, Settings
from game.ui.kit.stage import Stage


class Shell(Protocol):
    stage: Stage
    saves: Saves
    settings: Settings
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

    def show_rules(self, game: str, chapter: str = "") -> None: ...

    def set_up(self, game: str) -> None: ...

    def open_workshop(self) -> None: ...

    def teach(self, game: str) -> None: ...

    def replay(self, session: AnySession) -> None: ...

    def open_game(self, session: AnySession) -> None: ...

    def quit(self) -> None: ...
