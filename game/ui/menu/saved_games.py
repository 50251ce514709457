"""The lists of saved games: the unfinished ones under Continue, and the finished ones in the hall of fame."""

from functools import partial
from typing import NamedTuple

from game.language import _, listed
from game.session.registry import session_for
from game.session.session import AnySession
from game.storage.files import BadFile, cause_of
from game.storage.saves import Save, Saves
from game.ui.common.confirmations import ask_to_delete
from game.ui.common.error_text import bad_file_text, in_words
from game.ui.common.file_row import file_row
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, bold, display
from game.ui.kit.widgets.pager import Pager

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
    standing = (game.outcome(session) or won) if session.is_over else game.standing(session)
    return Description(session, game.picture(session), game.blurb.title, standing, listed(names))


class SavedGames(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell
        self._pager = Pager("games")
        self._saves: list[Save] = []
        self._described: dict[Save, Description] = {}

    def shown(self) -> None:
        self._saves = self._shell.saves.unfinished()

    def words(self) -> tuple[str, str, str]:
        """The title, what an empty list says, and a row's tooltip."""
        return _("Continue a game"), _("No unfinished games"), _("Carry on with this game")

    def draw(self, ui: Frame) -> None:
        rows, height = max(1, min(len(self._saves), _PAGE)), ui.prefs.by_text(84, 96)
        title, empty, _tip = self.words()
        tall = 94 + (height + 8) * rows + 54 * (len(self._saves) > rows)
        room = self.draw_panel(ui, title, ui.prefs.by_text(860, 1200), tall)
        if not self._saves:
            ui.text(empty, room, bold(20, MUTED), "centre")
        for number, save, row in self._pager.deal(ui, room, self._saves, room.down(*[height] * rows, gap=8)):
            # Only the page in view is read, so the list opens at once however long it is.
            if save not in self._described:
                self._described[save] = describe(self._shell, opened(save, self._shell.saves))
            self._draw_game(ui, f"game/{number % rows}", save, row)

    def _draw_game(self, ui: Frame, node_id: str, save: Save, row: Box) -> None:
        game = self._described[save]
        carry_on = partial(self._shell.open_game, game.session) if game.session else None
        tip, refusal = (self.words()[2], "") if carry_on else ("", game.detail)
        node = Node(node_id, row, tip, carry_on, refusal, keys=("space", "return") if save == self._saves[0] else ())
        words, ink = file_row(ui, node, game.art, _("Delete this game"), partial(self._ask_to_delete, save))
        head, detail = words.rows(2, 0)
        title, date = head.across(REST, 126 * ui.prefs.text_scale, gap=6)
        width = ui.text(game.game, title, display(23, ink))
        ui.text(game.standing, title.right_end(title.w - width - 12), bold(18, ink))
        ui.text(game.detail, detail, bold(16, MUTED))
        ui.text(f"{save.played:%Y-%m-%d %H:%M}", date, bold(15, MUTED), "right")

    def _ask_to_delete(self, save: Save) -> None:
        game = self._described[save]
        text = f"{game.game}, {game.standing}\n{game.detail}"
        ask_to_delete(self.stage, _("Delete this game?"), text, partial(self._delete, save))

    def _delete(self, save: Save) -> None:
        try:
            self._shell.saves.delete(save)
        except OSError as error:
            self.stage.toast(_("The game could not be deleted ({cause}).").format(cause=in_words(cause_of(error))))
        self.shown()


class FinishedGames(SavedGames):
    def shown(self) -> None:
        self._saves = self._shell.saves.finished()

    def words(self) -> tuple[str, str, str]:
        return _("Finished games"), _("There are none yet."), _("Open its score sheet, with Replay and Export")
