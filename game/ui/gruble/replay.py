"""Gruble played back: the sheet as it was built, and then each box as it was judged."""

from msgspec.structs import replace

from game.engine.gruble.moves import Judge
from game.engine.gruble.state import BUILDING, Phase, SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.session import GrubleSession
from game.ui.common.replay_scene import ReplayScene
from game.ui.common.shell import Shell
from game.ui.gruble.build.building import BuildingView
from game.ui.gruble.cues import cues
from game.ui.gruble.judge.answer_cards import AnswerCards
from game.ui.gruble.judge.missed import draw_missed
from game.ui.gruble.judge.places import FACE, head_cards_and_strip
from game.ui.gruble.judge.scoreboard import Scoreboard
from game.ui.gruble.rules_book import chapter_for
from game.ui.gruble.table import GrubleCue, GrubleTable
from game.ui.kit.frame import Frame
from game.ui.kit.widgets.controls import Selection


class GrubleReplay(ReplayScene[GrubleSession, GrubleCue]):
    rest = 1.6

    def __init__(self, shell: Shell, session: GrubleSession) -> None:
        self._steps, self._sheet = session.match.steps, Selection[int | None](None)
        self._positions = [state for state in session.match.positions if state.phase in BUILDING]
        self._built = len(self._positions)
        self._positions += _judging(session)
        super().__init__(shell, session, range(len(self._positions)))

    def animate(self, position: int) -> None:
        for cue, beat in cues(
            self._positions[position], self._steps[position].events if position < self._built else ()
        ):
            self.timeline.add(cue, beat)

    def draw(self, ui: Frame) -> None:
        cue, position, lexicon = self.timeline.cue, self.position, self.session.words.lexicon
        state = cue.state if cue else self._positions[position]
        table = GrubleTable(
            state, self.names, lexicon, lambda _move: None, cue, self.timeline.progress(calm=ui.prefs.calm)
        )
        ui.backdrop(dim=0.15)
        self.draw_bar(ui, chapter_for(state.phase))
        if state.phase in BUILDING:
            building = BuildingView()
            building.note([event for step in self._steps[:position] for event in step.events])
            with ui.watching(_("This is a replay.")):
                building.draw(ui, table)
            return
        board = Scoreboard(table, self._sheet, self._open)
        board.draw_stage(ui)
        if state.next_box is None or self._sheet.value is not None:
            board.draw_sheet_or_podium(ui, FACE)
            return
        verdict = Verdict.of(self.session.state, state.next_box, lexicon)
        head, room, strip = head_cards_and_strip(FACE)
        cards = AnswerCards(table, verdict, room)
        board.draw_heading(ui, verdict.box, head)
        cards.draw(ui)
        draw_missed(ui, verdict, strip)
        board.draw_points(ui, verdict, cards, are_counted=False)

    def _open(self, box: SheetBox) -> None:
        self.go_to(self._built + self.session.state.order(box))


def _judging(session: GrubleSession) -> list[State]:
    """Before each box, and at the end. Each has its last words and its last judgement from the start."""
    if session.state.tally:
        return [session.state]
    states = [replace(session.state, phase=Phase.JUDGE, judgements=())]
    for box, groups in zip(session.state.boxes, session.state.judgements, strict=True):
        states.append(session.match.rules.apply(states[-1], Judge(box.row, box.column, groups))[0])
    return states
