"""Our own quick way to build the sheet: what is left of it is dealt at once, with no blanks and no second rolls."""

from game.engine.chance import Chance
from game.engine.gruble.components import BLANK
from game.engine.gruble.game import GRUBLE
from game.engine.gruble.moves import Category, Draw, Letter, Move, Roll
from game.engine.gruble.state import BUILDING, Phase, State


def quick_deal(state: State, seed: int) -> list[Move]:
    """Ordinary moves that hold their own chance, so the record needs nothing new. A seed always deals the same."""
    moves: list[Move] = []
    while state.phase in BUILDING:
        # Counted downwards, to share no luck with the rolls and draws that were made by hand.
        moves.append(_next_move(state, Chance(seed, -1 - len(state.letters) - len(state.categories))))
        state, _events = GRUBLE.apply(state, moves[-1])
    return moves


def _next_move(state: State, chance: Chance) -> Move:
    if state.phase in (Phase.DRAW, Phase.CATEGORY):
        card = chance.pick([card for card in state.deck if card != BLANK and card not in state.categories])
        return Draw(card) if state.phase is Phase.DRAW else Category(card)
    taken, dice = state.taken_letters, state.components.dice
    letter = chance.pick([letter for letter in state.usual_letters if letter not in taken])
    if state.phase is Phase.LETTER:
        return Letter(letter)
    face = letter if letter in "".join(dice) else BLANK
    return Roll(next(die for die, faces in enumerate(dice) if face in faces), face)
