"""What each Gruble move does. Each function returns the next state and appends what happened to the log."""

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.gruble.components import BLANK
from game.engine.gruble.events import CategoryAdded, Drew, Finished, Judged, LetterAdded, Rolled
from game.engine.gruble.moves import (
    LONGEST_TEXT,
    Amend,
    Category,
    Draw,
    Finish,
    Judge,
    Letter,
    Reopen,
    Roll,
    Totals,
    Write,
)
from game.engine.gruble.refusals import GrubleRefusal
from game.engine.gruble.scoring import box_points, most_points
from game.engine.gruble.state import Log, Phase, SheetBox, State
from game.engine.limits import LONGEST_STRING


def roll(state: State, move: Roll, log: Log) -> State:
    face = move.given(move.face, "face")
    if face not in tuple(state.components.dice[move.die]):
        raise IllegalMove(GrubleRefusal.NO_SUCH_FACE, {"die": move.die, "face": face})
    log.append((Rolled(move.die, face, taken=face in state.taken_letters), state))
    if face == BLANK:
        return replace(state, phase=Phase.LETTER)
    return state if face in state.taken_letters else _add_letter(state, face, log)


def letter(state: State, move: Letter, log: Log) -> State:
    if move.letter not in tuple(state.components.alphabet):
        raise IllegalMove(GrubleRefusal.NOT_IN_ALPHABET, {"letter": move.letter})
    if move.letter in state.letters:
        raise IllegalMove(GrubleRefusal.LETTER_TAKEN, {"letter": move.letter})
    if move.letter in state.resting_letters:
        raise IllegalMove(GrubleRefusal.USED_EARLIER, {"part": move.letter})
    return _add_letter(state, move.letter, log)


def draw(state: State, move: Draw, log: Log) -> State:
    card = move.given(move.card, "card")
    if card not in state.deck:
        raise IllegalMove(GrubleRefusal.NOT_IN_DECK, {"card": card})
    place = state.deck.index(card)
    state = replace(state, deck=state.deck[:place] + state.deck[place + 1 :])
    log.append((Drew(card), state))
    return replace(state, phase=Phase.CATEGORY) if card == BLANK else _add_category(state, card, log)


def category(state: State, move: Category, log: Log) -> State:
    if move.category.strip() in ("", BLANK):
        raise IllegalMove(GrubleRefusal.NO_CATEGORY)
    if len(move.category) > LONGEST_STRING:
        raise IllegalMove(GrubleRefusal.LONG_CATEGORY, {"limit": LONGEST_STRING})
    if move.category in state.components.categories and move.category not in state.cards_in_play:
        raise IllegalMove(GrubleRefusal.USED_EARLIER, {"part": move.category})
    return _add_category(state, move.category, log)


def write(state: State, move: Write, _log: Log) -> State:
    _check_still_writing(state, move.seat)
    return _fill_in(state, move)


def finish(state: State, move: Finish, log: Log) -> State:
    _check_still_writing(state, move.seat)
    state = replace(state, finished=state.finished | {move.seat})
    log.append((Finished(move.seat), state))
    return state if state.writing else replace(state, phase=Phase.JUDGE)


def reopen(state: State, move: Reopen, _log: Log) -> State:
    _check_finished(state, move.seat)
    if state.judgements:
        raise IllegalMove(GrubleRefusal.JUDGING_BEGUN)
    return replace(state, finished=state.finished - {move.seat}, phase=Phase.WRITE)


def amend(state: State, move: Amend, _log: Log) -> State:
    """If the box has been judged, it was another word that was accepted, so the seat leaves its group."""
    _check_finished(state, move.seat)
    judgements, place = list(state.judgements), _place_of(state, move)
    if place < len(judgements):
        groups = (tuple(seat for seat in group if seat != move.seat) for group in judgements[place])
        judgements[place] = tuple(filter(None, groups))
    return replace(_fill_in(state, move), judgements=tuple(judgements))


def judge(state: State, move: Judge, log: Log) -> State:
    box, place = SheetBox(move.row, move.column), _place_of(state, move)
    if state.tally:
        raise IllegalMove(GrubleRefusal.TALLIED)
    if place > len(state.judgements):
        raise IllegalMove(GrubleRefusal.FACE_DOWN, {"row": box.row, "column": box.column})
    accepted = [seat for group in move.groups for seat in group]
    if not all(move.groups) or len(set(accepted)) < len(accepted):
        raise IllegalMove(GrubleRefusal.BAD_GROUPS)
    for seat in accepted:
        _check_seat(state, seat)
        if not state.can_score(seat, box):
            raise IllegalMove(GrubleRefusal.BLANK_ANSWER, {"seat": seat})
    judgements = (*state.judgements[:place], move.groups, *state.judgements[place + 1 :])
    phase = Phase.OVER if len(judgements) == len(state.boxes) else Phase.JUDGE
    state = replace(state, judgements=judgements, phase=phase)
    log.append((Judged(box.row, box.column, box_points(move.groups, len(state.seats))), state))
    return state


def tally(state: State, move: Totals, _log: Log) -> State:
    """The totals stand for the whole sheet, so the boxes are closed with nobody in them."""
    if not all(seat.paper for seat in state.seats):
        raise IllegalMove(GrubleRefusal.NOT_ON_PAPER)
    if state.phase is Phase.OVER and not state.tally:
        raise IllegalMove(GrubleRefusal.ALL_JUDGED)
    most = most_points(state)
    if len(move.points) != len(state.seats) or not all(0 <= points <= most for points in move.points):
        raise IllegalMove(GrubleRefusal.BAD_TOTALS, {"seats": len(state.seats), "most": most})
    return replace(state, tally=move.points, judgements=((),) * len(state.boxes), phase=Phase.OVER)


def _add_letter(state: State, letter: str, log: Log) -> State:
    state = replace(state, letters=(*state.letters, letter), phase=Phase.DRAW)
    log.append((LetterAdded(len(state.letters), letter), state))
    return state


def _add_category(state: State, category: str, log: Log) -> State:
    categories = (*state.categories, category)
    state = replace(state, categories=categories, phase=Phase.WRITE if len(categories) == state.size else Phase.ROLL)
    log.append((CategoryAdded(len(categories), category), state))
    return state


def _fill_in(state: State, move: Write | Amend) -> State:
    if len(move.text) > LONGEST_TEXT:
        raise IllegalMove(GrubleRefusal.TOO_LONG, {"limit": LONGEST_TEXT, "length": len(move.text)})
    sheet, place = state.sheets[move.seat], _place_of(state, move)
    sheet = (*sheet[:place], move.text, *sheet[place + 1 :])
    return replace(state, sheets=(*state.sheets[: move.seat], sheet, *state.sheets[move.seat + 1 :]))


def _place_of(state: State, move: Write | Amend | Judge) -> int:
    if max(move.row, move.column) > state.size:
        raise IllegalMove(GrubleRefusal.NO_SUCH_BOX, {"size": state.size})
    return state.order(SheetBox(move.row, move.column))


def _check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < len(state.seats):
        raise IllegalMove(GrubleRefusal.NO_SUCH_SEAT, {"seat": seat})


def _check_still_writing(state: State, seat: int) -> None:
    _check_seat(state, seat)
    if seat in state.finished:
        raise IllegalMove(GrubleRefusal.FINISHED, {"seat": seat})


def _check_finished(state: State, seat: int) -> None:
    _check_seat(state, seat)
    if seat not in state.finished:
        raise IllegalMove(GrubleRefusal.STILL_WRITING, {"seat": seat})
