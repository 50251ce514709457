"""GrumbleStone's table, score sheet and replay."""

from collections.abc import Callable, Sequence

from game.engine import Match
from game.engine.grumblestone.events import Fired, Restocked
from game.engine.grumblestone.moves import Assign, End, Move, Place
from game.engine.grumblestone.state import Phase, State
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.registry import session_for
from game.ui.grumblestone.cues import BotMove, GolemCue
from game.ui.grumblestone.foresight.dice import best_way, ways_of
from game.ui.grumblestone.layout import cell_box, column_socket
from game.ui.grumblestone.replay import GrumbleStoneReplay
from game.ui.grumblestone.scene import GrumbleStoneScene
from tools.sample_games import LONGEST_NAMES, NAMES, Record, example, fight_until
from tools.screens.registry import screen
from tools.visitor import Visitor, grip_of


def _fight(visitor: Visitor, name: str, wanted: Callable[[State], bool], names: Sequence[str] = NAMES) -> State:
    state = visitor.open(fight_until(f"grumblestone-{name}", wanted, names)).state
    assert isinstance(state, State)
    return state


def tumbling(state: State) -> bool:
    return state.phase is Phase.TUMBLE and len(set(state.dice)) == 2 and state.frozen not in state.dice


def shop(visitor: Visitor, names: Sequence[str] = NAMES) -> GrumbleStoneSession:
    session = visitor.open(example("grumblestone-midgame", names))
    assert isinstance(session, GrumbleStoneSession)
    return session


@screen
def grumblestone_roll(visitor: Visitor) -> None:
    _fight(visitor, "full-mat", lambda state: state.phase is Phase.ROLL and state.round == 6)


@screen
def grumblestone_rolling(visitor: Visitor) -> None:
    grumblestone_roll(visitor)
    visitor.key("space")
    visitor.watch(0.3)


@screen
def grumblestone_tumble(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: tumbling(state) and state.frozen is not None)
    visitor.point_at("way/0")


@screen
def grumblestone_die_in_hand(visitor: Visitor) -> None:
    dice = _fight(visitor, "knockout", lambda state: tumbling(state) and state.round == 7).dice
    visitor.drag("die/0", column_socket(dice[0]))
    visitor.hold("die/1", cell_box((dice[1], 1)).at(-30, 44))


@screen
def grumblestone_frozen_die(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: state.frozen in state.dice)


@screen
def grumblestone_four_ways(visitor: Visitor) -> None:
    _fight(visitor, "full-mat", lambda state: tumbling(state) and state.active.power.same_axis)
    visitor.point_at("way/2")


@screen
def grumblestone_reroll_faces(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: tumbling(state) and state.round == 7)
    visitor.point_at("die/0/reroll")


@screen
def grumblestone_nudge_preview(visitor: Visitor) -> None:
    grumblestone_four_ways(visitor)
    visitor.point_at("die/1/up")


@screen
def grumblestone_winning_way(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: tumbling(state) and best_way(ways_of(state)).fate > 0)
    visitor.point_at("die/1/down")


@screen
def grumblestone_icons_flying(visitor: Visitor) -> None:
    grumblestone_tumble(visitor)
    visitor.tap("way/0")
    visitor.watch(0.55)


@screen
def grumblestone_rumble(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: state.phase is Phase.RUMBLE and state.can_boost and len(state.rivals) > 1)
    visitor.point_at("attack/1/boost")


@screen
def grumblestone_rumble_crowded(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: state.phase is Phase.RUMBLE, LONGEST_NAMES)


@screen
def grumblestone_grumble(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: state.phase is Phase.GRUMBLE and state.active.grumbles == 4)
    visitor.click("slot/4")


@screen
def grumblestone_tile_in_hand(visitor: Visitor) -> None:
    """Over the place where it unlocks a power, or else covers most icons."""
    session = shop(visitor)
    state = session.state
    places = [move for move in session.match.rules.legal_moves(state) if isinstance(move, Place)]

    def upright(move: Place) -> bool:
        drawn = state.components.tile(move.tile).cells
        return len({(r - row, c - column) for (r, c), (row, column) in zip(move.cells, drawn, strict=True)}) == 1

    def worth(move: Place) -> tuple[int, int]:
        after = session.match.rules.apply(state, move)[0].active
        return after.level, sum(state.active.mat.icon_at(cell) != "." for cell in move.cells)

    best = max(filter(upright, places), key=worth)
    visitor.hold(grip_of(state, best.tile), cell_box(best.cells[0]).at(48, 14))


@screen
def grumblestone_tile_parked(visitor: Visitor) -> None:
    taken = shop(visitor, LONGEST_NAMES).state.active.laid[0].cells[0]
    visitor.drag("slot/1", cell_box(taken).centre)


@screen
def grumblestone_tile_over_pit(visitor: Visitor) -> None:
    shop(visitor)
    visitor.hold("slot/0", "pit")


@screen
def grumblestone_rival_mat(visitor: Visitor) -> None:
    shop(visitor)
    visitor.point_at("rival/3/mat")


@screen
def grumblestone_banner(visitor: Visitor) -> None:
    shop(visitor)
    visitor.key("space")
    visitor.watch(0.5)


@screen
def grumblestone_crumbled_rival(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: state.phase is Phase.TUMBLE)


def _bot_at_work(visitor: Visitor, wanted: type[Move], names: Sequence[str] = NAMES) -> None:
    """Watches computer golems until one is in the middle of such a move."""
    record = fight_until("grumblestone-midgame", lambda state: state.phase is Phase.ROLL and state.round == 6, names)
    seats = [{**seat, "bot": level} for seat, level in zip(record["seats"], ("normal", "easy") * 2, strict=True)]
    visitor.app.open_game(session_for(Match.from_record({**record, "seats": seats}), visitor.app.saves))
    scene = visitor.stage.scene
    assert isinstance(scene, GrumbleStoneScene)
    while not ((cue := scene.timeline.cue) and isinstance(cue.event, BotMove) and isinstance(cue.event.move, wanted)):
        scene.skip()
        visitor.stage.update(0.1)
    visitor.watch(0.25)


@screen
def grumblestone_bot_placing_dice(visitor: Visitor) -> None:
    _bot_at_work(visitor, Assign, LONGEST_NAMES)


@screen
def grumblestone_bot_tile_in_hand(visitor: Visitor) -> None:
    _bot_at_work(visitor, Place)


def against_computers(visitor: Visitor, record: Record) -> GrumbleStoneScene:
    """The seat whose turn it is ends it, and the others are the computer's."""
    turn = Match.from_record(record).state.turn
    seats = [seat if number == turn else {**seat, "bot": "normal"} for number, seat in enumerate(record["seats"])]
    visitor.open({**record, "seats": seats})
    scene = visitor.stage.scene
    assert isinstance(scene, GrumbleStoneScene)
    scene.play(End())
    return scene


def watch_until(visitor: Visitor, scene: GrumbleStoneScene, wanted: Callable[[GolemCue], object]) -> None:
    while not ((cue := scene.timeline.cue) and wanted(cue)):
        visitor.stage.update(0.05)
    visitor.watch(0.1)


def _ending_a_turn(name: str, names: Sequence[str] = NAMES) -> Record:
    return fight_until(f"grumblestone-{name}", lambda state: state.phase is Phase.GRUMBLE and state.round == 5, names)


@screen
def grumblestone_watching(visitor: Visitor) -> None:
    scene = against_computers(visitor, _ending_a_turn("midgame"))
    watch_until(visitor, scene, lambda cue: scene.bot_in_view and isinstance(cue.event, Restocked))


@screen
def grumblestone_watched_icons_flying(visitor: Visitor) -> None:
    scene = against_computers(visitor, _ending_a_turn("full-mat"))
    watch_until(visitor, scene, lambda cue: scene.bot_in_view and isinstance(cue.event, Fired))


@screen
def grumblestone_recap(visitor: Visitor) -> None:
    visitor.open(fight_until("grumblestone-midgame", lambda state: state.phase is Phase.ROLL))


@screen
def grumblestone_recap_crowded(visitor: Visitor) -> None:
    visitor.open(fight_until("grumblestone-midgame", lambda state: state.phase is Phase.ROLL, LONGEST_NAMES))


@screen
def grumblestone_trying_a_tile(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: tumbling(state) and state.round == 5)
    visitor.drag("slot/3", cell_box((2, 3)).centre)


@screen
def grumblestone_seats(visitor: Visitor) -> None:
    shop(visitor, LONGEST_NAMES)
    visitor.click("menu", "seats", "seat/1/expert", "seat/3/easy")


@screen
def grumblestone_log(visitor: Visitor) -> None:
    shop(visitor)
    visitor.click("log")


@screen
def grumblestone_pause(visitor: Visitor) -> None:
    shop(visitor)
    visitor.click("menu")


@screen
def grumblestone_concede(visitor: Visitor) -> None:
    shop(visitor, LONGEST_NAMES)
    visitor.click("menu", "concede")


@screen
def grumblestone_score_sheet(visitor: Visitor) -> None:
    visitor.open(example("grumblestone-knockout"))


@screen
def grumblestone_score_sheet_crowded(visitor: Visitor) -> None:
    record = example("grumblestone-midgame", LONGEST_NAMES)
    visitor.open({**record, "moves": record["moves"] + [{"do": "concede"}] * 3})


@screen
def grumblestone_tutorial(visitor: Visitor) -> None:
    visitor.click("teach/grumblestone", "guide/next", "guide/next", "guide/next", "roll", "way/0", "guide/next")


@screen
def grumblestone_hint_for_dice(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: tumbling(state) and state.round == 7)
    visitor.click("hint")


@screen
def grumblestone_hint_for_tile(visitor: Visitor) -> None:
    shop(visitor)
    visitor.click("hint")


@screen
def grumblestone_bag(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: state.round == 2 and state.phase is Phase.ROLL)
    visitor.click("bag")


@screen
def grumblestone_tile_by_keyboard(visitor: Visitor) -> None:
    shop(visitor)
    visitor.go_by_keys("slot/2")
    visitor.key("return", "down", "down", "right")


def replay(visitor: Visitor, record: Record) -> GrumbleStoneReplay:
    visitor.open(record)
    visitor.click("replay")
    scene = visitor.stage.scene
    assert isinstance(scene, GrumbleStoneReplay)
    while not scene.study.is_done:
        visitor.stage.update(0)
    return scene


@screen
def grumblestone_replay(visitor: Visitor) -> None:
    scene = replay(visitor, example("grumblestone-full-mat"))
    scene.go_to(max(scene.review.better, key=lambda position: scene.review.better[position].gain))
    visitor.settle()
    visitor.click(*["slip/show"] * visitor.can("slip/show"))


@screen
def grumblestone_replay_crowded(visitor: Visitor) -> None:
    scene = replay(visitor, example("grumblestone-knockout", LONGEST_NAMES))
    scene.go_to(scene.review.crux(scene.review.turning_points[0]))
    visitor.settle()
