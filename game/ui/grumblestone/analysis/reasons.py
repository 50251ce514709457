"""Why a move is good, told from what the engine says it would do."""

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.search import Effort, Search, after
from game.bots.grumblestone.stock import Stock, winning_purchase
from game.engine.grumblestone.events import Ended, Healed, Unlocked
from game.engine.grumblestone.mat import NUMBERS, SIZE, Mat, line_counts
from game.engine.grumblestone.moves import (
    Assign,
    Attack,
    Banish,
    End,
    Give,
    Move,
    Nudge,
    Perpetual,
    Place,
    Reroll,
    Smash,
    Strike,
)
from game.engine.grumblestone.state import Phase, State
from game.language import _, listed
from game.ui.grumblestone.analysis.giant_reasons import attack_gains
from game.ui.grumblestone.foresight.blows import blow_of
from game.ui.grumblestone.foresight.dice import better_faces
from game.ui.grumblestone.foresight.outlook import NextTile
from game.ui.grumblestone.foresight.previews import attack_text
from game.ui.grumblestone.labels import lines_text, power_text, tile_name, yield_change
from game.ui.grumblestone.phases.ghost import receiver_of
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit.text.typeset import say

_SHOPPING = Effort(purchases=2, baskets=3, placements=3)


def move_text(table: GolemTable, move: Move) -> str:
    """The move alone, as an instruction."""
    dice = table.state.dice
    match move:
        case Assign(rows, columns):
            return lines_text(rows, columns)
        case Reroll(die):
            return _("Reroll the {n}").format(n=dice[die])
        case Nudge(die, by):
            return _("Turn the {n} into a {other}").format(n=dice[die], other=dice[die] + by)
        case Attack(target, boost):
            return (_("Boost, and attack {rival}") if boost else _("Attack {rival}")).format(rival=table.names[target])
        case Strike() | Smash():
            return attack_text(move)
        case Give(tile, seat):
            return _("Give {tile} to {name}").format(tile=tile_name(tile), name=table.names[seat])
        case Place(tile):
            return _("Lay {tile}").format(tile=tile_name(tile))
        case Banish(tile):
            return _("Banish {tile}").format(tile=tile_name(tile))
        case Perpetual(kind):
            return say(_("Buy a {icon} perpetual"), icon=say(f"{{{kind}}}"))
    return {"end": _("End turn"), "concede": _("Concede")}.get(move.name, _("Roll"))


def reason(table: GolemTable, move: Move) -> str:
    """The move, and why."""
    return _("{move}: {reasons}.").format(move=move_text(table, move), reasons=_why(table, move))


def _why(table: GolemTable, move: Move) -> str:
    match move:
        case Assign():
            return listed(_gains(table, move))
        case Reroll(die):
            return _hopes(table, die)
        case Nudge():
            return _best_way(table, after(table.state, move))
        case Attack():
            return listed(_blow(table, move))
        case Strike() | Smash():
            return listed(attack_gains(table, move))
        case Place() | Give():
            return listed(_building(table, move))
        case Banish(tile):
            return listed(_denial(table, tile))
        case Perpetual():
            return _("it fires every turn, and an icon on the mat only one turn in three")
        case End() if any(not table.refusal(Banish(tile)) for tile in table.state.market if tile):
            return say(_("your {count}{grumble} will buy something better later"), count=table.state.active.grumbles)
    return _("no tile is within your means")


def _gains(table: GolemTable, way: Assign) -> list[str]:
    fired, events = table.preview(way)
    gains, state, haul = [], table.state, fired.haul
    if fired.phase is Phase.RUMBLE and fired.giant:
        attack = Search(Estimate(), Effort(), state.turn).rumble(fired).move
        gains, fired = attack_gains(table._replace(state=fired), attack), after(fired, attack)
        if fired.ending:
            return gains
    elif fired.phase is Phase.RUMBLE:
        attack = Search(Estimate(), Effort(), state.turn).rumble(fired).move
        assert isinstance(attack, Attack)
        blow = blow_of(fired, attack)
        if state.turn in after(fired, attack).winners:
            return [_("it crumbles {rival}").format(rival=table.names[attack.target]), _("you win")]
        if blow.fells:
            gains.append(_("it crumbles {rival}").format(rival=table.names[attack.target]))
        elif blow.damage:
            gains.append(_("{count} damage gets through").format(count=blow.damage))
        fired = after(fired, attack)
    if healed := sum(event.hearts for event in events if isinstance(event, Healed)):
        gains.append(say(_("you heal {count}{heart}"), count=healed))
    if haul.shields:
        gains.append(say(_("you stand behind {count}{shield}"), count=haul.shields))
    wanted = Search(Estimate(), _SHOPPING, state.turn).grumble(fired)[0].first if fired.phase is Phase.GRUMBLE else None
    if fired.phase is Phase.GRUMBLE and winning_purchase(fired):
        gains.append(_("you can pay to fill your mat"))
    elif isinstance(wanted, Place) and fired.tile_price(wanted.tile) > state.active.grumbles:
        gains.append(_("you can afford {tile}").format(tile=tile_name(wanted.tile)))
    elif haul.grumbles:
        gains.append(say(_("you earn {count}{grumble}"), count=haul.grumbles))
    return gains or [_("nothing better is worth the hearts")]


def _best_way(table: GolemTable, state: State) -> str:
    way = Search(Estimate(), Effort(), state.turn).tumble(state, 0).move
    assert isinstance(way, Assign)
    gains = listed(_gains(table._replace(state=state), way))
    return _("then with {lines}, {gains}").format(lines=lines_text(way.rows, way.columns).lower(), gains=gains)


def _hopes(table: GolemTable, die: int) -> str:
    state = table.state
    search = Search(Estimate(), Effort(), state.turn)
    best = max(NUMBERS, key=lambda face: search.tumble(after(state, Reroll(die, face)), 0).value)
    hope = _("a {n} is best: {then}").format(n=best, then=_best_way(table, after(state, Reroll(die, best))))
    more = len(better_faces(state, die))
    return _("{count} of its 6 faces give more, and {hope}").format(count=more, hope=hope) if more else hope


def _blow(table: GolemTable, move: Attack) -> list[str]:
    state, blow = table.state, blow_of(table.state, move)
    rival = table.names[move.target]
    gains = [_("{count} damage gets through").format(count=blow.damage) if blow.damage else _("it does you least harm")]
    chances = Estimate().chances(state)
    if blow.fells:
        gains.append(_("it crumbles {rival}").format(rival=rival))
    elif len(state.rivals) > 1 and move.target == max(state.rivals, key=chances.__getitem__):
        gains.append(_("{rival} is your most dangerous rival").format(rival=rival))
    elif len(state.rivals) > 1 and move.target == min(state.rivals, key=lambda seat: state.players[seat].hearts):
        gains.append(_("{rival} is nearest to crumbling").format(rival=rival))
    return gains


def _building(table: GolemTable, move: Place | Give) -> list[str]:
    laid, events = table.preview(move)
    earlier, player = (state.players[receiver_of(table, move)] for state in (table.state, laid))
    before, mat = earlier.mat, player.mat
    if any(isinstance(event, Ended) for event in events):
        return [_("it fills your mat, and you win")]
    if winning_purchase(laid):
        return [_("then you can pay to fill your mat")]
    gains = _spoiled_plan(table, move.tile)
    if any(isinstance(event, Unlocked) for event in events):
        lines = Lines(tuple(mat.full_rows - before.full_rows)[:1], tuple(mat.full_columns - before.full_columns)[:1])
        text = _("it fills {lines} and unlocks “{power}”")
        gains.append(text.format(lines=lines_text(*lines).lower(), power=power_text(player.power)))
    elif nearer := _nearer_line(before, mat):
        gains.append(nearer)
    if change := yield_change(earlier, player):
        gains.append(_("an average roll gives {change}").format(change=change))
    return gains or [_("it covers more of their mat") if isinstance(move, Give) else _("it covers more of your mat")]


def _nearer_line(before: Mat, mat: Mat) -> str:
    texts = _("it brings row {number} to {count} of 6"), _("it brings column {number} to {count} of 6")
    lines = [
        (max(now), text.format(number=now.index(max(now)) + 1, count=max(now)))
        for text, earlier, now in zip(texts, line_counts(before.cover), line_counts(mat.cover), strict=True)
        if max(earlier) < max(now) < SIZE
    ]
    return max(lines)[1] if lines else ""


def _denial(table: GolemTable, tile: str) -> list[str]:
    events = table.preview(Banish(tile))[1]
    gains = [say(_("you heal {count}{heart}"), count=event.hearts) for event in events if isinstance(event, Healed)]
    if table.state.giant:
        return gains + _spoiled_plan(table, tile) or [_("the giant cannot have it")]
    return gains + (_spoiled_plan(table, tile) or [_("no rival can have it")])


def _spoiled_plan(table: GolemTable, tile: str) -> list[str]:
    state = table.state
    if state.giant:
        return [_("the giant would take it next")] * (tile == NextTile.of(state).tile)
    with_it, without = Stock(state), Stock(after(state, Banish(tile)))
    for seat in state.rivals:
        mat = state.players[seat].mat
        if with_it.price_to_fill(mat) is not None and without.price_to_fill(mat) is None:
            return [_("{rival} could fill their mat with it").format(rival=table.names[seat])]
    return []
