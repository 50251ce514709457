"""The table in GrumbleStone's expansions: giants, the echo, and the two new powers."""

from collections.abc import Callable, Sequence

from game.engine import Match
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.giant_turn import giant_of
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tumble import ways_to_assign
from game.ui.grumblestone.cues import GiantWakes, Refired
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.foresight.outlook import Outlook
from game.ui.grumblestone.layout import cell_box
from game.ui.grumblestone.scene import GrumbleStoneScene
from tools.sample_games import LONGEST_NAMES, NAMES, Record, cut, example, giant_fight
from tools.screens.grumblestone import against_computers, replay, tumbling, watch_until
from tools.screens.registry import screen
from tools.visitor import Visitor

_ALLIES = ("amber", "petrox", "frostbite", "cyclonia")


def _open(visitor: Visitor, record: Record, wanted: Callable[[State], object]) -> State:
    state = visitor.open(cut(record, lambda state: bool(wanted(state)))).state
    assert isinstance(state, State)
    return state


def _watch_for(visitor: Visitor, kind: type, share: float) -> None:
    """Until so much of the first cue of this kind has played."""
    scene = visitor.stage.scene
    assert isinstance(scene, GrumbleStoneScene)
    while (cue := scene.timeline.cue) and not (isinstance(cue.event, kind) and scene.timeline.progress() >= share):
        visitor.stage.update(0.03)
    assert cue, f"no {kind.__name__} was shown"
    visitor.stage.redraw()
    visitor.wait(0)


def _catch(visitor: Visitor, record: Record, kind: type, share: float) -> None:
    """Plays the last move that brings such an event, and stops while it is shown."""
    steps = Match.from_record(record).steps
    last = max(number for number, step in enumerate(steps) if any(isinstance(event, kind) for event in step.events))
    session, scene = visitor.open({**record, "moves": record["moves"][:last]}), visitor.stage.scene
    assert isinstance(scene, GrumbleStoneScene)
    if len(session.match.steps) > last:
        session.undo()
        last = len(session.match.steps)
    scene.play(steps[last].move)
    _watch_for(visitor, kind, share)


def _alone() -> Record:
    return giant_fight("goldmaw", "greed", ["amber"])


def _together(golems: int, names: Sequence[str] = NAMES) -> Record:
    giant, power = {2: ("mossback", "regrowth"), 3: ("thornhide", "thorns"), 4: ("stormcrown", "lightning")}[golems]
    return giant_fight(giant, power, _ALLIES[:golems], names)


def _may_smash(state: State) -> bool:
    return state.phase is Phase.RUMBLE and len(state.mode.attacks(state)) > 2 + 2 * state.can_boost


def _may_buy(state: State) -> bool:
    return (
        state.phase is Phase.GRUMBLE
        and bool(state.market[0])
        and state.active.grumbles >= state.components.slot_costs[0]
    )


@screen
def giant_wakes(visitor: Visitor) -> None:
    visitor.app.teach("grumblestone", "giant")
    _watch_for(visitor, GiantWakes, 0.5)


@screen
def giant_roll(visitor: Visitor) -> None:
    _open(visitor, _together(2), lambda state: state.phase is Phase.ROLL and state.round == 3)


@screen
def giant_tumble(visitor: Visitor) -> None:
    _open(visitor, _alone(), lambda state: tumbling(state) and state.round <= 5)
    visitor.point_at("way/0")


@screen
def giant_four_ways(visitor: Visitor) -> None:
    _open(
        visitor,
        giant_fight("old-crag", None, ["rockbottom"], seed=1),
        lambda state: tumbling(state) and state.active.power.same_axis,
    )


@screen
def giant_frozen_die(visitor: Visitor) -> None:
    _open(visitor, example("giant-together"), lambda state: state.dice and state.giant and not state.giant.rows)
    visitor.point_at("giant/mat")


@screen
def giant_strike_or_smash(visitor: Visitor) -> None:
    _open(visitor, _together(2), lambda state: _may_smash(state) and state.round < 7)
    visitor.point_at(next(node for node in visitor.nodes if node.startswith("giant/tile/") and visitor.can(node)))


@screen
def giant_many_choices(visitor: Visitor) -> None:
    record = example("giant-together", LONGEST_NAMES)
    _open(visitor, record, lambda state: _may_smash(state) and state.can_boost)


@screen
def giant_spoils(visitor: Visitor) -> None:
    _open(visitor, _together(3), lambda state: state.spoils and not Outlook.of(state).lost)


@screen
def giant_gift_in_hand(visitor: Visitor) -> None:
    state = _open(visitor, _together(4), lambda state: _may_buy(state) and state.round < 4)
    visitor.hold("slot/0", f"ally/{state.next_seat}")
    visitor.point_at(cell_box((4, 3)).centre)
    visitor.settle()


@screen
def giant_gift_by_keyboard(visitor: Visitor) -> None:
    _open(visitor, _together(4, LONGEST_NAMES), lambda state: state.spoils)
    visitor.key("s", "2")


@screen
def giant_fatal_blow(visitor: Visitor) -> None:
    _open(visitor, example("giant-alone"), lambda state: state.phase is Phase.GRUMBLE)


@screen
def giant_fatal_question(visitor: Visitor) -> None:
    giant_fatal_blow(visitor)
    visitor.click("end")


@screen
def giant_watching(visitor: Visitor) -> None:
    scene = against_computers(visitor, cut(_together(3), lambda state: _may_buy(state) and state.round == 3))
    watch_until(visitor, scene, lambda cue: scene.bot_in_view and isinstance(cue.event, ev.Restocked))


@screen
def giant_recap(visitor: Visitor) -> None:
    _open(visitor, _together(4), lambda state: state.phase is Phase.ROLL and state.round == 4)


@screen
def giant_hint(visitor: Visitor) -> None:
    _open(visitor, _together(4), _may_smash)
    visitor.click("hint")


@screen
def giant_hit_flying(visitor: Visitor) -> None:
    _catch(visitor, _together(3), ev.GiantHurt, 0.4)


@screen
def giant_smashed_flying(visitor: Visitor) -> None:
    _catch(visitor, _alone(), ev.Smashed, 0.3)


@screen
def giant_blow_flying(visitor: Visitor) -> None:
    _catch(visitor, _together(2), ev.ThreatFired, 0.6)


@screen
def giant_echoes_flying(visitor: Visitor) -> None:
    def rings(state: State) -> bool:
        giant = giant_of(state)
        echoes = Firing.of(giant.mat, (giant.rows, giant.columns)).by_echoes
        return state.phase is Phase.GRUMBLE and bool(echoes) and not Outlook.of(state).lost

    _open(visitor, _together(2), rings)
    visitor.tap("end")
    _watch_for(visitor, Refired, 0.5)


@screen
def giant_enraged_flying(visitor: Visitor) -> None:
    _catch(visitor, _alone(), ev.Enraged, 0.5)


@screen
def giant_power(visitor: Visitor) -> None:
    _catch(visitor, _together(3), ev.GiantLevelled, 0.5)


@screen
def giant_toppling(visitor: Visitor) -> None:
    _catch(visitor, example("giant-together"), ev.Ended, 0.35)


@screen
def giant_toppled(visitor: Visitor) -> None:
    visitor.open(example("giant-together"))


@screen
def giant_stands(visitor: Visitor) -> None:
    visitor.open(_together(4, LONGEST_NAMES))


@screen
def giant_replay(visitor: Visitor) -> None:
    scene = replay(visitor, _together(2))
    scene.go_to(scene.review.crux(scene.review.turning_points[0]))
    visitor.settle()


@screen
def giant_tutorial(visitor: Visitor) -> None:
    visitor.app.teach("grumblestone", "giant")
    visitor.settle()
    visitor.click("guide/next", "roll", "guide/next", "way/0", "guide/next")


def _longest_chain(state: State) -> tuple[int, int]:
    """How many cells fire again in the way that has most, and its number."""
    ways = ways_to_assign(state) if state.dice else ()
    chains = (Firing.of(state.active.mat, (way.rows, way.columns), state.active.power.prism) for way in ways)
    return max(((len(chain.again), number) for number, chain in enumerate(chains)), default=(0, 0))


def _echoing(visitor: Visitor) -> str:
    record = example("echo-duel")
    longest = max(_longest_chain(state)[0] for state in Match.from_record(record).positions)
    return f"way/{_longest_chain(_open(visitor, record, lambda state: _longest_chain(state)[0] == longest))[1]}"


@screen
def echo_lit(visitor: Visitor) -> None:
    visitor.point_at(_echoing(visitor))


@screen
def echo_flying(visitor: Visitor) -> None:
    visitor.tap(_echoing(visitor))
    _watch_for(visitor, Refired, 0.3)


@screen
def pilfered_grumbles_flying(visitor: Visitor) -> None:
    _catch(visitor, example("echo-duel"), ev.Pilfered, 0.4)
