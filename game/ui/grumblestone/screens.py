"""GrumbleStone, as the shared screens know it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.language import _
from game.storage.grumblestone import grumblestone_set
from game.ui.common.characters import CHARACTERS, Character
from game.ui.common.rules_dialog import RulesBook
from game.ui.common.shell import Blurb, GameScreens, Practice, ShippedSet
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MINT, MUTED, PARCHMENT, PEN, body, display
from game.ui.kit.widgets.controls import plate
from game.ui.kit.widgets.shapes import slab
from game.workshop.draft import Draft

if TYPE_CHECKING:
    from game.session.grumblestone.costs import PlayedSeat
    from game.session.grumblestone.honours import GolemHonours
    from game.session.grumblestone.session import GrumbleStoneSession


class GrumbleStoneScreens(GameScreens):
    name = "grumblestone"
    emblem = "icons/tile"

    @property
    def blurb(self) -> Blurb:
        pitch = _("Roll dice, build your golem, and fight rivals or giants.")
        return Blurb(_("GrumbleStone"), pitch, _("1–4 players"), _("Dice + tiles"))

    def further_tutorials(self) -> Mapping[str, str]:
        return {"giant": _("Giants")}

    def practice(self) -> Sequence[Practice]:
        text = _("Know GrumbleStone already? Find the way to win in one turn.")
        return [Practice("puzzles", _("Puzzles"), "puzzle", text, self._open_the_puzzles)]

    def rules(self) -> RulesBook:
        from game.ui.grumblestone.rules_book import rules_book

        return rules_book()

    def setup(self) -> Scene:
        from game.ui.grumblestone.setup import GrumbleStoneSetup

        return GrumbleStoneSetup(self.shell)

    def table(self, session: GrumbleStoneSession) -> Scene:
        from game.ui.grumblestone.scene import GrumbleStoneScene

        return GrumbleStoneScene(self.shell, session)

    def replay(self, session: GrumbleStoneSession) -> Scene:
        from game.ui.grumblestone.replay import GrumbleStoneReplay

        return GrumbleStoneReplay(self.shell, session)

    def edit(self, path: Path, components: Mapping[str, Any]) -> Draft[Any]:
        from game.ui.grumblestone.workshop.tabs import edit_set

        return edit_set(self.shell, path, components)

    def standing(self, session: GrumbleStoneSession) -> str:
        state = session.state
        if giant := _giant_of(session):
            return _("round {number} against {giant}").format(number=state.round, giant=giant.name)
        return _("round {number}, {name}'s turn").format(number=state.round, name=printable(session.names[state.turn]))

    def outcome(self, session: GrumbleStoneSession) -> str | None:
        if giant := _giant_of(session):
            return (_("won against {giant}") if session.state.winners else _("lost to {giant}")).format(
                giant=giant.name
            )
        return None

    def picture(self, session: GrumbleStoneSession) -> str:
        state = session.state
        if giant := _giant_of(session):
            return giant.art + "#ouch" * bool(state.winners)
        seats = state.winners if state.ending else [state.turn]
        return next((CHARACTERS[state.players[seat].golem].art for seat in seats), "props/rubble")

    def shipped_sets(self) -> Sequence[ShippedSet]:
        return [
            ShippedSet(self.name, self.blurb.title, grumblestone_set()),
            ShippedSet("echo", _("Echo set (ours)"), grumblestone_set("echo")),
        ]

    def face(self, honours: GolemHonours, player: str) -> Character | None:
        return next((CHARACTERS[golem] for golem, _games in honours.games[player].most_common()), None)

    def draw_honours(self, ui: Frame, box: Box, honours: GolemHonours, player: str) -> None:
        played, wins = honours.games[player], honours.wins[player]
        if latest := honours.latest[player]:
            box, place = box.across(REST, ui.prefs.by_text(96, 116), gap=6)
            node = Node(
                "costs",
                place,
                _("What this player's choices have cost, game by game"),
                partial(self._show_costs, player, latest),
            )
            face, ink = plate(ui, node, MINT)
            picture, words = face.inset(6).down(REST, ui.prefs.by_text(44, 58))
            ui.glyph("chart", picture.centre, ink, 34)
            ui.text(_("Cost per turn"), words, display(16, ink), "centre")
        for (golem, games), place in zip(played.most_common(), box.columns(max(5, len(played)), 6), strict=False):
            tip = _("{golem}: won {wins} of {count}").format(
                golem=CHARACTERS[golem].name, wins=wins[golem], count=games
            )
            ui.add(Node(f"golem/{golem}", place, tip))
            slab(ui, place, PARCHMENT)
            picture, figure = place.inset(4, 6).down(REST, 30)
            ui.art(CHARACTERS[golem].art, picture.centre, picture.shaped().w)
            score = _("{page} of {pages}") if len(played) < 5 else "{page}/{pages}"
            ui.text(score.format(page=wins[golem], pages=games), figure, display(18, PEN), "centre")
        if not played:
            ui.text(_("No golem has been played yet."), box, body(18, MUTED), "centre")

    def _show_costs(self, player: str, games: Sequence[PlayedSeat]) -> None:
        from game.ui.grumblestone.analysis.costs import CostsDialog

        self.shell.stage.push(CostsDialog(self.shell, player, games))

    def _open_the_puzzles(self) -> None:
        from game.ui.grumblestone.puzzles.shelf import PuzzleShelf

        self.shell.stage.show(PuzzleShelf(self.shell))


def _giant_of(session: GrumbleStoneSession) -> Character | None:
    giant = session.state.giant
    return giant_character(giant.id, giant.card) if giant else None
