"""The lists of saved games: the unfinished ones under Continue, and the finished ones in the hall of fame."""

import math
from functools import partial
from typing import NamedTuple

from game.language import _, listed
from game.session.registry import session_for
from game.session.session import AnySession
from game.storage.files import BadFile, cause_of
from game.storage.saves import Save, Saves
from game.ui.common.confirmations import ask_to_delete
from game.ui.common.error_text import bad_file_text
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, PARCHMENT, WHITE, bold, display
from game.ui.kit.widgets.controls import button, pager, plate

_PAGE = 5


class Description(NamedTuple):
    session: AnySession | None
    art: str
    game: str
    standing: str
    detail: str


def opened(save: Save, saves: Saves) -> AnySession | BadFile:
    try:
        return session_for(saves.open(save), saves, save.path.stem)
    except BadFile as error:
        return error


def describe(shell: Shell, session: AnySession | BadFile) -> Description:
    if isinstance(session, BadFile):
        return Description(None, "props/rubble", _("A saved game"), _("cannot be opened"), bad_file_text(session))
    game, names = shell.games[session.game], [printable(name) for name in session.names]
    winners = [name for seat, name in enumerate(names) if seat not in session.losers()]
    won = _("won by {names}").format(names=listed(winners)) if 0 < len(winners) < 3 else _("no single winner")
    standing = won if session.is_over else game.standing(session)
    return Description(session, game.picture(session), game.blurb.title, standing, listed(names))


class SavedGames(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell
        self._page = 0
        self._saves: list[Save] = []
        self._described: dict[Save, Description] = {}

    def shown(self) -> None:
        self._saves = self._shell.saves.unfinished()

    def words(self) -> tuple[str, str, str]:
        """The title, what an empty list says, and a row's tooltip."""
        return _("Continue a game"), _("No unfinished games"), _("Carry on with this game")

    def draw(self, ui: Frame) -> None:
        pages = max(1, math.ceil(len(self._saves) / _PAGE))
        rows = max(1, min(len(self._saves), _PAGE))
        title, empty, _tip = self.words()
        room = self.draw_panel(ui, title, 860, 94 + 92 * rows + 54 * (pages > 1))
        self._page = pager(ui, "games", room, self._page, pages, self._turn_to)
        if not self._saves:
            ui.text(empty, room, bold(20, MUTED), "centre")
        for number, save in enumerate(self._saves[self._page * _PAGE :][:_PAGE]):
            # Only the page in view is read, so the list opens at once however long it is.
            if save not in self._described:
                self._described[save] = describe(self._shell, opened(save, self._shell.saves))
            self._draw_game(ui, f"game/{number}", save, room.part(0, number * 92, room.w, 84))

    def _draw_game(self, ui: Frame, node_id: str, save: Save, row: Box) -> None:
        game = self._described[save]
        carry_on = partial(self._shell.open_game, game.session) if game.session else None
        node = Node(
            node_id,
            row._replace(w=row.w - 62),
            self.words()[2] if carry_on else "",
            carry_on,
            "" if carry_on else game.detail,
            keys=("space", "return") if save == self._saves[0] else (),
        )
        face, ink = plate(ui, node, WHITE)
        ui.art(game.art, face.at(44, face.h / 2), 62)
        width = ui.text(game.game, face.part(88, 10, 200, 30), display(23, ink))
        ui.text(game.standing, face.part(100 + width, 11, 500 - width, 30), bold(18, ink))
        ui.text(game.detail, face.part(88, 41, 644, 36), bold(16, MUTED))
        ui.text(f"{save.played:%Y-%m-%d %H:%M}", face.part(face.w - 140, 12, 126, 26), bold(15, MUTED), "right")
        delete = Node(
            f"{node_id}/delete",
            row.part(row.w - 52, 16, 52, 52),
            _("Delete this game"),
            partial(self._ask_to_delete, save),
        )
        button(ui, delete, fill=PARCHMENT, glyph="bin")

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _ask_to_delete(self, save: Save) -> None:
        game = self._described[save]
        text = f"{game.game}, {game.standing}\n{game.detail}"
        ask_to_delete(self.stage, _("Delete this game?"), text, partial(self._delete, save))

    def _delete(self, save: Save) -> None:
        try:
            self._shell.saves.delete(save)
        except OSError as error:
            self.stage.toast(_("The game could not be deleted ({cause}).").format(cause=cause_of(error)))
        self.shown()


class FinishedGames(SavedGames):
    def shown(self) -> None:
        self._saves = self._shell.saves.finished()

    def words(self) -> tuple[str, str, str]:
        return _("Finished games"), _("There are none yet."), _("Open its score sheet, with Replay and Export")
