"""Today's giant: one fight that the date alone decides, so it is the same for everyone and needs no network."""

from datetime import date
from typing import Any, NamedTuple

from game.engine import Match
from game.engine.chance import Chance
from game.engine.decoding import FORMAT
from game.session.grumblestone.climb import Climb
from game.session.grumblestone.session import GrumbleStoneSession
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set
from game.storage.saves import Saves


class DailyFight(NamedTuple):
    day: date
    components: dict[str, Any]
    giant: str
    golem: str
    seed: int

    @classmethod
    def of(cls, day: date) -> "DailyFight":
        luck = Chance(day.toordinal(), 0)
        components = grumblestone_set(luck.pick(list(SHIPPED_SETS)))
        giant, golem = (luck.pick(list(components[part])) for part in ("giants", "golems"))
        return cls(day, components, giant, golem, luck.below(1 << 52))

    def seat(self, name: str, saves: Saves, *, hints: bool) -> GrumbleStoneSession:
        """The first try is used up from this moment, and has no hints. Later ones know the luck, and earn nothing."""
        header = {"format": FORMAT, "game": "grumblestone", "seed": self.seed, "options": {"giant": self.giant}}
        record = {**header, "seats": [{"name": name, "golem": self.golem}], "components": self.components, "moves": []}
        session, climb = GrumbleStoneSession(Match.from_record(record), saves), Climb(saves)
        session.notes.hints = hints
        if climb.first_try(self.day) is None:
            session.notes.for_stars, session.notes.day, session.notes.hints = True, self.day, False
            climb.count(session.match, session.notes)
        return session
