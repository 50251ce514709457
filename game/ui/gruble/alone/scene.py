"""The table for one player: it is written as any sheet is, and then scored with no judging."""

from game.session.gruble.session import GrubleSession
from game.storage.gruble import GRUBLE_LANGUAGES
from game.ui.common.shell import Shell
from game.ui.common.table_menu import MenuItem
from game.ui.gruble.alone.result import AloneResult
from game.ui.gruble.scene import GrubleScene
from game.ui.kit.frame import Frame


class AloneScene(GrubleScene):
    def __init__(self, shell: Shell, session: GrubleSession) -> None:
        super().__init__(shell, session)
        self._result: AloneResult | None = None

    def menu_items(self) -> list[MenuItem]:
        """The computer may not take over, and the record holds its words."""
        return [item for item in super().menu_items() if item.id == "leave"]

    def draw(self, ui: Frame) -> None:
        if not self.session.is_over:
            super().draw(ui)
            return
        if self._result is None:
            written_in = self.session.state.components.language
            language = next((code for code in GRUBLE_LANGUAGES if code == written_in), self.shell.language)
            self._result = AloneResult(self.shell, self.session, language)
            self.timeline.skip()
            self.sound("crown")
        self._result.draw(ui)
