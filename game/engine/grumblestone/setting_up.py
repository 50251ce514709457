"""The table before the first deal."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.decoding import Mistake, wrong_player_count
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS, SLOTS, Components
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.modes.fight import Fight
from game.engine.grumblestone.modes.giant_fight import GiantFight
from game.engine.grumblestone.state import Options, Player, State
from game.engine.phrase import Phrase


def set_up(components: Components, golems: Sequence[str], options: Options) -> State:
    """`golems` has one for each seat. Raises `Mistake`."""
    fewest = FEWEST_PLAYERS if options.giant is None else 1
    if not fewest <= len(golems) <= MOST_PLAYERS:
        raise Mistake("seats", wrong_player_count("GrumbleStone", fewest, MOST_PLAYERS, len(golems)))
    if options.giant is not None:
        if options.giant not in components.giants:
            raise Mistake("options.giant", Phrase("unknown giant {giant!r}", giant=options.giant))
        # The house rules do not apply.
        options = Options(giant=options.giant)
    extras = (0,) * len(golems) if options.head_start is None else options.head_start
    if len(extras) != len(golems):
        raise Mistake(
            "options.head_start",
            Phrase("needs a number for each of the {due} seats, not {count}", due=len(golems), count=len(extras)),
        )
    extra_hearts = options.extra_hearts or {}
    if absent := extra_hearts.keys() - set(golems):
        raise Mistake("options.extra_hearts", Phrase("no seat has the golem {golem!r}", golem=min(absent)))
    players: list[Player] = []
    for number, (name, extra) in enumerate(zip(golems, extras, strict=True)):
        if name not in components.golems:
            raise Mistake(f"seats[{number}]", Phrase("unknown golem {golem!r}", golem=name))
        if any(player.golem == name for player in players):
            raise Mistake(f"seats[{number}]", Phrase("two players cannot share the golem {golem!r}", golem=name))
        golem, more = components.golems[name], extra_hearts.get(name, 0)
        hearts, most = golem.hearts + more, golem.max_hearts + more
        players.append(Player(name, hearts, most, golem.grumbles + extra, golem.printed))
    bag = tuple(sorted(components.tiles))
    state = State(components, options, Fight(), tuple(players), bag, market=(None,) * SLOTS)
    if options.giant is None:
        return state
    giant = Giant.against(len(players), options.giant, components.giants[options.giant])
    return replace(state, mode=GiantFight(), giant=giant)
