"""An award in a player's words, for the window and the phones alike."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.gruble.awards import Award, BestColumn, InTune, RarestWord
from game.engine.gruble.state import State
from game.language import _, listed, ngettext


class AwardWords(NamedTuple):
    seats: Sequence[int]
    title: str
    feat: str
    detail: str
    why: str


def award_words(state: State, names: Sequence[str], award: Award) -> AwardWords:
    match award:
        case RarestWord(seat, box):
            why = _("Nobody else had it, and our lists call it the least common.")
            return AwardWords([seat], _("Rarest word"), state.answer(seat, box).strip(), names[seat], why)
        case InTune(seats, boxes):
            detail = ngettext("{count} answer in common", "{count} answers in common", boxes).format(count=boxes)
            pair = listed([names[seat] for seat in seats])
            return AwardWords(seats, _("Most in tune"), pair, detail, _("No other two shared more answers."))
        case BestColumn(seat, column, points):
            detail = ngettext("{name}, {count} point", "{name}, {count} points", points)
            title, why = state.components.title(state.categories[column - 1]), _("Nobody scored more in one category.")
            return AwardWords([seat], _("Best column"), title, detail.format(name=names[seat], count=points), why)
