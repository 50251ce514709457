"""The workshop's front room: the shipped sets to copy, and the player's own."""

import math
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
from game.ui.common.error_text import tell_not_written
from game.ui.common.exports import show_file
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import GameScreens, Shell
from game.ui.common.top_bar import back_button, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GOLD, MINT, MUTED, PARCHMENT, PLUM, RED, WHITE, black, body, bold, display
from game.ui.kit.widgets.controls import button, pager, plate
from game.ui.kit.widgets.shapes import panel

_NEW = Box(24, 80, 440, 622)
_OWN = Box(480, 80, 776, 622)
_PAGE = 6


class SetList(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._sets, self._page = shell, OwnSets(shell.saves.home), 0
        self._shipped = [(game, shipped) for game in shell.games.values() for shipped in game.shipped_sets()]

    def shown(self) -> None:
        self._listed = self._sets.listed()

    def draw(self, ui: Frame) -> None:
        ui.backdrop(dim=0.15)
        back_button(ui, _("Back to the main menu (Esc)"), self._shell.show_menu)
        rules_button(ui, self._shell)
        ui.text(_("Workshop"), Box(330, 8, 620, 54), display(36, GOLD, 3), "centre")
        self._draw_new(ui, _NEW.inset(20))
        self._draw_own(ui, _OWN.inset(20))

    def _draw_new(self, ui: Frame, room: Box) -> None:
        panel(ui, _NEW, radius=22, lip=7)
        ui.art("props/anvil", room.at(room.w / 2, 96), 200)
        text = _("Own the printed game? Enter its real tiles, mats and cards, or make up your own. Start from a copy:")
        ui.text(text, room.part(0, 204, room.w, 120), body(20), "centre")
        places = room.foot(242).inset(0, 6).rows(len(self._shipped), 10)
        for (game, shipped), box in zip(self._shipped, places, strict=True):
            tip = _("Make a copy to change. The original stays as it is.")
            node = Node(f"new/{shipped.id}", box, tip, partial(self._copy, game, shipped.components))
            button(ui, node, shipped.label, MINT, glyph="plus", size=22)

    def _draw_own(self, ui: Frame, room: Box) -> None:
        panel(ui, _OWN, radius=22, lip=7)
        ui.text(_("Your sets"), room.part(0, 0, 400, 44), display(26))
        node = Node("folder", room.part(room.w - 220, 0, 220, 44), printable(str(self._sets.folder)), self._show_folder)
        button(ui, node, _("Show the folder"), PLUM, glyph="folder")
        note = _("Pick a set when you set up a game. To share one, copy its file, or drop it on the window.")
        ui.text(note, room.part(0, 46, room.w, 40), body(16, MUTED))
        pages = max(1, math.ceil(len(self._listed) / _PAGE))
        self._page = pager(ui, "page", room, self._page, pages, partial(setattr, self, "_page"))
        if not self._listed:
            ui.text(_("There are none yet."), room, bold(22, MUTED), "centre")
        for number, entry in enumerate(self._listed[self._page * _PAGE :][:_PAGE]):
            row = room.part(0, 92 + 74 * number, room.w, 68)
            tip = _("Open this set") if entry.is_sound else _("This set has mistakes")
            node = Node(f"set/{number}", row._replace(w=row.w - 62), tip, partial(self._open, entry))
            face, ink = plate(ui, node, WHITE)
            game = self._shell.games.get(entry.game or "")
            ui.art(game.emblem if game else "props/rubble", face.at(36, face.h / 2), 46)
            if not entry.is_sound:
                ui.glyph("warning", face.at(face.w - 32, face.h / 2), RED, 30)
            ui.text(printable(entry.name), face.part(72, 5, face.w - 130, 32), black(22, ink))
            about = " · ".join((game.blurb.title if game else _("cannot be opened"), printable(entry.path.name)))
            ui.text(about, face.part(72, 38, face.w - 84, 22), bold(15, MUTED))
            node = Node(
                f"set/{number}/delete", row.part(row.w - 52, 8, 52, 52), _("Delete this set"), partial(self._ask, entry)
            )
            button(ui, node, fill=PARCHMENT, glyph="bin")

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
                self._shell.games[entry.game or game_of_set(read_set(entry.path)).name].edit(
                    entry.path, read_toml(entry.path)
                )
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
            self._shell.stage.toast(_("The set could not be deleted ({cause}).").format(cause=cause_of(error)))
        self.shown()
