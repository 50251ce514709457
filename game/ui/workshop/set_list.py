"""The workshop's front room: the shipped sets to copy, and the player's own."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.engine.decoding import Mistake
from game.engine.games import game_of_set
from game.language import _
from game.storage.files import BadFile, cause_of, read_toml
from game.storage.own_sets import OwnSet, OwnSets
from game.storage.sets import read_set
from game.ui.common.confirmations import ask_to_delete
from game.ui.common.error_text import in_words, tell_not_written
from game.ui.common.exports import show_file
from game.ui.common.file_row import file_row
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import GameScreens, Shell
from game.ui.common.top_bar import PAGE, draw_heading
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MINT, MUTED, PLUM, RED, black, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import panel


class SetList(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._sets, self._pager = shell, OwnSets(shell.saves.home), Pager()
        self._shipped = [(game, shipped) for game in shell.games.values() for shipped in game.shipped_sets()]

    def shown(self) -> None:
        self._listed = self._sets.listed()

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, self._shell, _("Workshop"))
        new, own = PAGE.across(440, REST, gap=16)
        for box, draw in ((new, self._draw_new), (own, self._draw_own)):
            panel(ui, box, radius=22, lip=7)
            draw(ui, box.inset(20))

    def _draw_new(self, ui: Frame, room: Box) -> None:
        picture, words, buttons = room.down(REST, ui.prefs.by_text(90, 170), 51 * len(self._shipped), gap=8)
        ui.art("props/anvil", picture.centre, picture.h)
        text = _("Own the printed game? Enter its real tiles, mats and cards, or make up your own. Start from a copy:")
        ui.text(text, words, body(20), "centre")
        for (game, shipped), box in zip(self._shipped, buttons.rows(len(self._shipped), 6), strict=True):
            tip = _("Make a copy to change. The original stays as it is.")
            node = Node(f"new/{shipped.id}", box, tip, partial(self._copy, game, shipped.components))
            button(ui, node, shipped.label, MINT, glyph="plus", size=22)

    def _draw_own(self, ui: Frame, room: Box) -> None:
        count = int(ui.prefs.by_text(6, 5))
        head, words, *rows, _pager = room.down(44, ui.prefs.by_text(36, 56), *[REST] * count, 44, gap=6)
        title, folder = head.across(REST, ui.prefs.by_text(220, 260))
        ui.text(_("Your sets"), title, display(26))
        node = Node("folder", folder, printable(str(self._sets.folder)), self._show_folder)
        button(ui, node, _("Show the folder"), PLUM, glyph="folder")
        note = _("Pick a set when you set up a game. To share one, copy its file, or drop it on the window.")
        ui.text(note, words, body(16, MUTED))
        if not self._listed:
            ui.text(_("There are none yet."), room, bold(22, MUTED), "centre")
        for number, entry, row in self._pager.deal(ui, room, self._listed, rows):
            self._draw_set(ui, f"set/{number % count}", entry, row)

    def _draw_set(self, ui: Frame, node_id: str, entry: OwnSet, row: Box) -> None:
        game = self._shell.games.get(entry.game or "")
        tip = _("Open this set") if entry.is_sound else _("This set has mistakes")
        node, art = Node(node_id, row, tip, partial(self._open, entry)), game.emblem if game else "props/rubble"
        room, ink = file_row(ui, node, art, _("Delete this set"), partial(self._ask, entry))
        words, sign = room.across(REST, 38)
        name, about = words.down(REST, ui.prefs.by_text(22, 27))
        if not entry.is_sound:
            ui.glyph("warning", sign.centre, RED, 30)
        ui.text(printable(entry.name), name, black(22, ink))
        kind = game.blurb.title if game else _("cannot be opened")
        ui.text(f"{kind} · {printable(entry.path.name)}", about, bold(15, MUTED))

    def _copy(self, game: GameScreens, components: Mapping[str, Any]) -> None:
        names = {entry.name for entry in self._listed}
        name = next(
            name for n in range(1, len(names) + 2) if (name := _("My set {number}").format(number=n)) not in names
        )
        game.edit(self._sets.free_path(game.name), {**components, "name": name}).save()

    def _open(self, entry: OwnSet) -> None:
        """A set with mistakes opens too, if they are of a kind that can be mended here."""
        try:
            try:
                game = entry.game or game_of_set(read_set(entry.path)).name
                self._shell.games[game].edit(entry.path, read_toml(entry.path))
            except Mistake as mistake:
                read_set(entry.path)
                raise BadFile(entry.path, mistake.text) from None
        except BadFile as error:
            self._shell.stage.push(MistakesDialog(self._shell.stage, str(error.path), error.causes))

    def _show_folder(self) -> None:
        try:
            self._sets.folder.mkdir(parents=True, exist_ok=True)
            show_file(self._shell, self._sets.folder)
        except OSError as error:
            tell_not_written(self._shell.stage, error)

    def _ask(self, entry: OwnSet) -> None:
        text = printable(entry.name) + "\n" + _("Saved games that use it still open.")
        ask_to_delete(self._shell.stage, _("Delete this set?"), text, partial(self._delete, entry))

    def _delete(self, entry: OwnSet) -> None:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            self._shell.stage.toast(
                _("The set could not be deleted ({cause}).").format(cause=in_words(cause_of(error)))
            )
        self.shown()
