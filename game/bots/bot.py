"""One computer player, for either game."""

import random
from typing import Any

from game.bots.gruble import word_move
from game.bots.grumblestone.styles import STYLES, PlayStyle, Strategy
from game.engine import IllegalMove, Match
from game.engine.decoding import plain
from game.engine.errors import RefusalReason
from game.engine.gruble.game import GRUBLE
from game.engine.gruble.lexicon import Lexicon
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import State
from game.engine.protocol import BaseMove, Level
from game.storage.word_lists import word_list

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
ALL_LEVELS = ("random", *LEVELS)


class Bot:
    """`choose` is public. A strategy is only ever handed one seat's view of the game, never the match."""

    def __init__(self, level: str, seed: int, style: PlayStyle | None = None) -> None:
        self._level, self._seed, self._luck = level, seed, random.Random(seed)
        style = style or STYLES.get(level)
        self._golem = Strategy(style) if style else None
        self._lexicon: Lexicon | None = None

    def choose(self, match: Match[Any, Any, Any], seat: int | None = None) -> dict[str, Any]:
        """A move for `match.play`, with chance left out. `seat` says for whom, where several act at once."""
        summary = match.summary()
        to_act = summary["to_act"] or range(len(summary["seats"]))
        if summary["phase"] == "over":
            raise IllegalMove(RefusalReason.WRONG_PHASE, {"move": "a move", "phase": "over"})
        if seat is not None and seat not in to_act:
            raise IllegalMove(RefusalReason.NOT_TO_ACT, {"seat": seat})
        seat = to_act[0] if seat is None else seat
        view = match.view(seat)
        return dict(plain(self._word_move(view, seat) if match.rules is GRUBLE else self.golem_move(view)))

    def golem_move(self, view: State) -> Move:
        return self._golem.move(view) if self._golem else self._luck.choice(GRUMBLESTONE.legal_moves(view))

    def _word_move(self, view: Any, seat: int) -> BaseMove:
        if self._lexicon is None or self._lexicon.components is not view.components:
            self._lexicon = Lexicon(view.components, word_list)
        seed = self._seed if self._golem else self._luck.getrandbits(32)
        return word_move(self._level, seed, view, seat, self._lexicon)


def make_bot(level: str, seed: int = 0) -> Bot:
    """The levels are random, easy, normal, hard and expert. The same seed gives the same choices."""
    if level not in ALL_LEVELS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(ALL_LEVELS)}")
    return Bot(level, seed)
