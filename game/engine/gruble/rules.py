"""What each Gruble move does. Each function returns the next state and appends what happened to `events`."""

from msgspec.structs import replace

from game.engine.errors import IllegalMove, RefusalReason
from game.engine.gruble.components import BLANK, SIZE
from game.engine.gruble.events import CategoryAdded, Drew, Event, Finished, Judged, LetterAdded, Rolled
from game.engine.gruble.moves import LONGEST_TEXT, Category, Draw, Finish, Judge, Letter, Roll, Write
from game.engine.gruble.scoring import box_points
from game.engine.gruble.state import BOXES, Phase, SheetBox, State
from game.engine.limits import LONGEST_STRING


def roll(state: State, move: Roll, events: list[Event]) -> State:
    face = move.given(move.face, "face")
    if face not in tuple(state.components.dice[move.die]):
        raise IllegalMove(RefusalReason.NO_SUCH_FACE, {"die": move.die, "face": face})
    events.append(Rolled(move.die, face, taken=face in state.letters))
    if face == BLANK:
        return replace(state, phase=Phase.LETTER)
    return state if face in state.letters else _add_letter(state, face, events)


def letter(state: State, move: Letter, events: list[Event]) -> State:
    if move.letter not in tuple(state.components.alphabet):
        raise IllegalMove(RefusalReason.NOT_IN_ALPHABET, {"letter": move.letter})
    if move.letter in state.letters:
        raise IllegalMove(RefusalReason.LETTER_TAKEN, {"letter": move.letter})
    return _add_letter(state, move.letter, events)


def draw(state: State, move: Draw, events: list[Event]) -> State:
    card = move.given(move.card, "card")
    if card not in state.deck:
        raise IllegalMove(RefusalReason.NOT_IN_DECK, {"card": card})
    events.append(Drew(card))
    place = state.deck.index(card)
    state = replace(state, deck=state.deck[:place] + state.deck[place + 1 :])
    return replace(state, phase=Phase.CATEGORY) if card == BLANK else _add_category(state, card, events)


def category(state: State, move: Category, events: list[Event]) -> State:
    if move.category.strip() in ("", BLANK):
        raise IllegalMove(RefusalReason.NO_CATEGORY)
    if len(move.category) > LONGEST_STRING:
        raise IllegalMove(RefusalReason.LONG_CATEGORY, {"limit": LONGEST_STRING})
    return _add_category(state, move.category, events)


def write(state: State, move: Write, _events: list[Event]) -> State:
    _check_still_writing(state, move.seat)
    if len(move.text) > LONGEST_TEXT:
        raise IllegalMove(RefusalReason.TOO_LONG, {"limit": LONGEST_TEXT, "length": len(move.text)})
    sheet, place = state.sheets[move.seat], SheetBox(move.row, move.column).order
    sheet = (*sheet[:place], move.text, *sheet[place + 1 :])
    return replace(state, sheets=(*state.sheets[: move.seat], sheet, *state.sheets[move.seat + 1 :]))


def finish(state: State, move: Finish, events: list[Event]) -> State:
    _check_still_writing(state, move.seat)
    events.append(Finished(move.seat))
    state = replace(state, finished=state.finished | {move.seat})
    return state if state.writing else replace(state, phase=Phase.JUDGE)


def judge(state: State, move: Judge, events: list[Event]) -> State:
    box = SheetBox(move.row, move.column)
    if box.order > len(state.judgements):
        raise IllegalMove(RefusalReason.FACE_DOWN, {"row": box.row, "column": box.column})
    accepted = [seat for group in move.groups for seat in group]
    if not all(move.groups) or len(set(accepted)) < len(accepted):
        raise IllegalMove(RefusalReason.BAD_GROUPS)
    for seat in accepted:
        _check_seat(state, seat)
        if not state.can_score(seat, box):
            raise IllegalMove(RefusalReason.BLANK_ANSWER, {"seat": seat})
    events.append(Judged(box.row, box.column, box_points(move.groups, len(state.seats))))
    judgements = (*state.judgements[: box.order], move.groups, *state.judgements[box.order + 1 :])
    return replace(state, judgements=judgements, phase=Phase.OVER if len(judgements) == len(BOXES) else Phase.JUDGE)


def _add_letter(state: State, letter: str, events: list[Event]) -> State:
    events.append(LetterAdded(len(state.letters) + 1, letter))
    return replace(state, letters=(*state.letters, letter), phase=Phase.DRAW)


def _add_category(state: State, category: str, events: list[Event]) -> State:
    categories = (*state.categories, category)
    events.append(CategoryAdded(len(categories), category))
    return replace(state, categories=categories, phase=Phase.WRITE if len(categories) == SIZE else Phase.ROLL)


def _check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < len(state.seats):
        raise IllegalMove(RefusalReason.NO_SUCH_SEAT, {"seat": seat})


def _check_still_writing(state: State, seat: int) -> None:
    _check_seat(state, seat)
    if seat in state.finished:
        raise IllegalMove(RefusalReason.FINISHED, {"seat": seat})
