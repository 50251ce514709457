"""What some moves of one turn cost, gain and lead to. The engine plays them, and this reads the events."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from game.bots.grumblestone.stock import Stock
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.mat import SIZE, line_counts
from game.engine.grumblestone.moves import End, Move, Reroll
from game.engine.grumblestone.state import Phase, State
from game.language import _
from game.ui.grumblestone.foresight.outlook import NextTile, Outlook
from game.ui.grumblestone.labels import yield_change
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.text.typeset import say

E = TypeVar("E", bound=ev.Event)


class Trade(NamedTuple):
    table: GolemTable
    positions: Sequence[State]
    """Before each move, and after the last that could be played."""
    events: Sequence[ev.Event]

    @classmethod
    def of(cls, table: GolemTable, moves: Sequence[Move]) -> "Trade":
        """It stops at the end of the turn, and at a reroll whose face is not known."""
        positions, events = [table.state], list[ev.Event]()
        for move in takewhile(lambda move: not isinstance(move, End), moves):
            if isinstance(move, Reroll) and move.value is None:
                events.append(ev.Hurt(table.state.turn, positions[-1].reroll_price, ev.Cause.REROLL))
                break
            state, happened = GRUMBLESTONE.apply(positions[-1], move)
            positions.append(state)
            events += takewhile(lambda event: not isinstance(event, ev.TurnBegan), happened)
        return cls(table, positions, events)

    def costs(self) -> Iterator[str]:
        if hearts := sum(hurt.hearts for hurt in self._all(ev.Hurt) if hurt.seat == self._seat):
            yield say("{n}{heart}", n=hearts)
        bought = (e for e in self.events if isinstance(e, ev.Placed | ev.Banished | ev.BoughtPerpetual))
        if grumbles := sum(purchase.price for purchase in bought):
            yield say("{n}{grumble}", n=grumbles)

    def gains(self) -> Iterator[str]:
        """Damage after shields, and healing as far as there is room. Beside a win, only what pays for it counts."""
        first, last = self.positions[0], self.positions[-1]
        if damage := sum(event.damage for event in self.events if isinstance(event, ev.Attacked | ev.Struck)):
            yield _("{count} damage").format(count=damage)
        hauls = [fired.haul for fired in self._all(ev.Fired)]
        amounts = {
            "{n}{heart}": sum(healed.hearts for healed in self._all(ev.Healed) if healed.seat == self._seat),
            "{n}{shield}": sum(haul.shields for haul in hauls),
            "{n}{grumble}": sum(haul.grumbles for haul in hauls) + sum(e.grumbles for e in self._all(ev.Pilfered)),
        }
        yield from (say(text, n=amount) for text, amount in amounts.items() if amount)
        if last.ending:
            return
        for perpetual in self._all(ev.BoughtPerpetual):
            yield _("+1{icon} every turn").format(icon=say(f"{{{perpetual.kind}}}"))
        if first.giant and last.giant and self._all(ev.Smashed):
            before, now = (giant.blow(last.active.shields).damage for giant in (first.giant, last.giant))
            yield (
                say(_("a blow of {count}{heart}, not {before}"), count=now, before=before)
                if now < before
                else _("the tile")
            )

    def later_rolls(self) -> Iterator[str]:
        """How the tiles that it lays change an average roll."""
        first, last = self.positions[0], self.positions[-1]
        for seat in dict.fromkeys(placed.seat for placed in self._all(ev.Placed) if not last.ending):
            if change := yield_change(first.players[seat], last.players[seat]):
                text = _("Per roll: {change}") if seat == self._seat else _("Per roll, for an ally: {change}")
                yield text.format(change=change)

    def end(self) -> str:
        """The weightiest thing that it leads to."""
        return self.deed() or next(self._prospects(), "")

    def deed(self) -> str:
        """A win, a fall or a power."""
        last, names = self.positions[-1], self.table.names
        if self._seat in last.winners:
            if last.giant:
                return _("{giant} topples, and you win!").format(giant=self.table.golem(GIANT).name)
            return _("Your mat is full: you win!") if last.ending is ev.Ending.FULL_MAT else _("A knockout: you win!")
        if ev.Crumbled(self._seat) in self.events or self._outlook_is_lost:
            return _("You would crumble.")
        for event in reversed(self.events):
            match event:
                case ev.Crumbled(seat):
                    return _("{name} crumbles.").format(name=names[seat])
                case ev.Unlocked(seat, power) if seat == self._seat:
                    return _("Unlocks your superpower!") if power == 2 else _("Unlocks your power!")
                case ev.Unlocked(power=power):
                    return _("Unlocks their superpower!") if power == 2 else _("Unlocks their power!")
                case ev.GiantLevelled():
                    return _("It breaks the giant's power.")
        return ""

    @property
    def _seat(self) -> int:
        return self.table.state.turn

    @property
    def _outlook_is_lost(self) -> bool:
        last = self.positions[-1]
        return bool(last.giant) and last.phase is Phase.GRUMBLE and Outlook.of(last).lost

    def _all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _prospects(self) -> Iterator[str]:
        """The weightiest first."""
        first, last = self.positions[0], self.positions[-1]
        if last.phase is not Phase.GRUMBLE:
            return
        yield from self._spoiled_plans()
        if not last.giant and Stock(last).price_to_fill(last.active.mat) is not None:
            yield _("The tiles on offer could then fill your mat.")
        yield from self._nearer_lines()
        if last.giant:
            yield say(_("The giant's turn leaves you {count}{heart}."), count=Outlook.of(last).hearts)
        for attacked in self._all(ev.Attacked):
            if attacked.damage:
                hearts = last.players[attacked.target].hearts
                yield say(
                    _("{name} is left with {count}{heart}."), name=self.table.names[attacked.target], count=hearts
                )
        if any(placed.seat == self._seat for placed in self._all(ev.Placed)):
            yield _("Your mat comes to {count} of 36.").format(count=last.active.mat.cover.bit_count())
        if last.active.grumbles:
            yield say(_("You keep {count}{grumble} for a later turn."), count=last.active.grumbles)
        yield _("You have nothing left to spend.") if last.market == first.market else _("No rival can have it.")

    def _spoiled_plans(self) -> Iterator[str]:
        first, last = self.positions[0], self.positions[-1]
        if first.market == last.market:
            return
        if first.giant and NextTile.of(first).tile not in last.market:
            yield _("The giant would have taken that tile next.")
        for seat in last.rivals:
            mat = first.players[seat].mat
            if Stock(first).price_to_fill(mat) is not None and Stock(last).price_to_fill(mat) is None:
                yield _("{name} can no longer fill their mat.").format(name=self.table.names[seat])

    def _nearer_lines(self) -> Iterator[str]:
        """The fullest first."""
        covers = (line_counts(state.active.mat.cover) for state in (self.positions[0], self.positions[-1]))
        texts = _("Row {number} comes to {count} of 6."), _("Column {number} comes to {count} of 6.")
        lines = [
            (max(now), text.format(number=now.index(max(now)) + 1, count=max(now)))
            for text, earlier, now in zip(texts, *covers, strict=True)
            if max(earlier) < max(now) < SIZE
        ]
        return (text for _count, text in sorted(lines, reverse=True))
