"""The moves that put a late word into the record, once the table has accepted it."""

from msgspec.structs import replace

from game.engine.gruble.game import GRUBLE
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Amend, Groups, Judge, Move, Write
from game.engine.gruble.scoring import group_of
from game.engine.gruble.state import BOXES, State
from game.engine.gruble.verdict import Verdict
from game.phones.gruble.notes import LateWord


def accepting(word: LateWord, state: State, lexicon: Lexicon) -> list[Move]:
    """In a box that has been judged the word gets the app's proposal, and the other answers keep their rulings."""
    seat, box = word.seat, BOXES[word.typed.box]
    if seat in state.writing:
        return [Write(seat, *box, word.typed.text)]
    amend = Amend(seat, *box, word.typed.text)
    state = GRUBLE.apply(state, amend)[0]
    if (ruled := state.judgement(box)) is None:
        return [amend]
    proposal = Verdict.of(replace(state, judgements=state.judgements[: box.order]), box, lexicon)
    return [amend, Judge(*box, _placed(seat, group_of(proposal.groups, seat), ruled))]


def _placed(seat: int, alike: tuple[int, ...], ruled: Groups) -> Groups:
    """It fares as those with the same word did, also where the table refused them."""
    if alike == (seat,):
        return (*ruled, alike)
    joined = next((group for group in ruled if set(group) & set(alike)), None)
    return tuple(tuple(sorted((*group, seat))) if group == joined else group for group in ruled)
