"""How to reach every screen. The gallery photographs these, and the tests proofread and shake them."""

import time
from collections.abc import Callable, Sequence
from unittest import mock

from game.engine import Match
from game.engine.grumblestone.moves import Assign, Move, Place
from game.engine.grumblestone.state import Phase, State
from game.session.gruble import GrubleSession
from game.session.grumblestone import GrumbleStoneSession
from game.session.seating import session_for
from game.storage.settings import GolemChair, WriterChair
from game.ui.grumblestone.layout import cell_box, column_socket
from game.ui.grumblestone.replay import GrumbleStoneReplay
from game.ui.grumblestone.scene import GrumbleStoneScene
from game.ui.grumblestone.show import Intent
from game.ui.menu.hall import HallOfFame
from tools.sample_games import LONGEST_ANSWER, LONGEST_NAMES, NAMES, Record, example, fight_until, word_game
from tools.visitor import Visitor, grip_of

Screen = Callable[[Visitor], object]
SCREENS: dict[str, Screen] = {}


def screen(reach: Screen) -> Screen:
    SCREENS[reach.__name__.replace("_", "-")] = reach
    return reach


def _fight(visitor: Visitor, name: str, wanted: Callable[[State], bool], names: Sequence[str] = NAMES) -> State:
    state = visitor.open(fight_until(f"grumblestone-{name}", wanted, names)).state
    assert isinstance(state, State)
    return state


def _watch(visitor: Visitor, seconds: float) -> None:
    for _ in range(round(seconds / 0.05)):
        visitor.wait(0.05)


def _tumbling(state: State) -> bool:
    return state.phase is Phase.TUMBLE and len(set(state.dice)) == 2 and state.frozen not in state.dice


def _shop(visitor: Visitor, names: Sequence[str] = NAMES) -> GrumbleStoneSession:
    session = visitor.open(example("grumblestone-midgame", names))
    assert isinstance(session, GrumbleStoneSession)
    return session


def _some_saves(visitor: Visitor, names: Sequence[str]) -> None:
    visitor.open(word_game(8, finished=True, judged=7, crowded=names is LONGEST_NAMES))
    for _ in range(3):
        visitor.open(word_game(3, turns=2))
        _shop(visitor, names)
    visitor.app.show_menu()
    visitor.settle()
    visitor.click("teach/no")


@screen
def menu(visitor: Visitor) -> None:
    _some_saves(visitor, NAMES)


@screen
def menu_first_start(visitor: Visitor) -> None:
    visitor.click("continue")


@screen
def continue_list(visitor: Visitor) -> None:
    _some_saves(visitor, NAMES)
    visitor.click("continue")


@screen
def settings(visitor: Visitor) -> None:
    visitor.click("settings", "fast-play")


@screen
def tutorials(visitor: Visitor) -> None:
    visitor.click("learn")


@screen
def grumblestone_rules(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/rumble")


@screen
def grumblestone_rules_powers(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/powers")


@screen
def gruble_rules(visitor: Visitor) -> None:
    visitor.click("rules", "guide/gruble", "chapter/compare")


@screen
def grumblestone_setup(visitor: Visitor) -> None:
    visitor.click("play/grumblestone", "level/1/more", "level/1/more", "name/0")
    visitor.type(NAMES[0])


@screen
def grumblestone_setup_crowded(visitor: Visitor) -> None:
    golems = ("petrox", "frostbite", "cyclonia", "rockbottom")
    visitor.app.settings.grumblestone.chairs = list(map(GolemChair, golems, LONGEST_NAMES))
    visitor.click("play/grumblestone", "landslide", "head_start", "starter/more")


@screen
def gruble_setup(visitor: Visitor) -> None:
    visitor.click("play/gruble", "add", "add", "level/3/less", "way/0/keyboard", "extra/2/more")


@screen
def gruble_setup_crowded(visitor: Visitor) -> None:
    visitor.app.settings.gruble.chairs = list(map(WriterChair, LONGEST_NAMES))
    visitor.click("play/gruble", "language/nb", "children")


@screen
def gruble_cards(visitor: Visitor) -> None:
    visitor.click("play/gruble", "cards", "children")


@screen
def grumblestone_roll(visitor: Visitor) -> None:
    _fight(visitor, "full-mat", lambda state: state.phase is Phase.ROLL and state.round == 6)


@screen
def grumblestone_rolling(visitor: Visitor) -> None:
    grumblestone_roll(visitor)
    visitor.key("space")
    _watch(visitor, 0.3)


@screen
def grumblestone_tumble(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: _tumbling(state) and state.frozen is not None)
    visitor.point_at("way/0")


@screen
def grumblestone_die_in_hand(visitor: Visitor) -> None:
    dice = _fight(visitor, "knockout", lambda state: _tumbling(state) and state.round == 7).dice
    visitor.drag("die/0", column_socket(dice[0]))
    visitor.hold("die/1", cell_box((dice[1], 1)).at(-30, 44))


@screen
def grumblestone_frozen_die(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: state.frozen in state.dice)


@screen
def grumblestone_four_ways(visitor: Visitor) -> None:
    _fight(visitor, "full-mat", lambda state: _tumbling(state) and state.active.power.same_axis)
    visitor.point_at("way/2")


@screen
def grumblestone_icons_flying(visitor: Visitor) -> None:
    grumblestone_tumble(visitor)
    visitor.tap("way/0")
    _watch(visitor, 0.55)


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
    session = _shop(visitor)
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
    taken = _shop(visitor, LONGEST_NAMES).state.active.laid[0].cells[0]
    visitor.drag("slot/1", cell_box(taken).centre)


@screen
def grumblestone_tile_over_pit(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.hold("slot/0", "pit")


@screen
def grumblestone_rival_mat(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.point_at("rival/3/mat")


@screen
def grumblestone_banner(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.key("space")
    _watch(visitor, 0.5)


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
    while not ((cue := scene.timeline.cue) and isinstance(cue.event, Intent) and isinstance(cue.event.move, wanted)):
        scene.skip()
        visitor.stage.update(0)
    _watch(visitor, 0.25)


@screen
def grumblestone_bot_placing_dice(visitor: Visitor) -> None:
    _bot_at_work(visitor, Assign, LONGEST_NAMES)


@screen
def grumblestone_bot_tile_in_hand(visitor: Visitor) -> None:
    _bot_at_work(visitor, Place)


@screen
def grumblestone_seats(visitor: Visitor) -> None:
    _shop(visitor, LONGEST_NAMES)
    visitor.click("menu", "seats", "seat/1/expert", "seat/3/easy")


@screen
def grumblestone_log(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.click("log")


@screen
def grumblestone_pause(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.click("menu")


@screen
def grumblestone_concede(visitor: Visitor) -> None:
    _shop(visitor, LONGEST_NAMES)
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
    visitor.click("teach/grumblestone", "coach/next", "coach/next", "coach/next", "roll", "way/0", "coach/next")


@screen
def grumblestone_hint_for_dice(visitor: Visitor) -> None:
    _fight(visitor, "knockout", lambda state: _tumbling(state) and state.round == 7)
    visitor.click("hint")


@screen
def grumblestone_hint_for_tile(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.click("hint")


@screen
def grumblestone_bag(visitor: Visitor) -> None:
    _fight(visitor, "midgame", lambda state: state.round == 2 and state.phase is Phase.ROLL)
    visitor.click("bag")


@screen
def grumblestone_tile_by_keyboard(visitor: Visitor) -> None:
    _shop(visitor)
    visitor.go_by_keys("slot/2")
    visitor.key("return", "down", "down", "right")


def _replay(visitor: Visitor, record: Record) -> GrumbleStoneReplay:
    visitor.open(record)
    visitor.click("replay")
    scene = visitor.stage.scene
    assert isinstance(scene, GrumbleStoneReplay)
    for _ in record["moves"]:
        visitor.stage.update(0)
    return scene


@screen
def grumblestone_replay(visitor: Visitor) -> None:
    scene = _replay(visitor, example("grumblestone-full-mat"))
    scene.go_to(max(scene.review.better, key=lambda position: scene.review.better[position].gain))
    visitor.settle()


@screen
def grumblestone_replay_crowded(visitor: Visitor) -> None:
    scene = _replay(visitor, example("grumblestone-knockout", LONGEST_NAMES))
    scene.go_to(scene.review.crux(scene.review.turning_points[0]))
    visitor.settle()


def _hall(visitor: Visitor, names: Sequence[str]) -> None:
    for name in ("knockout", "full-mat", "landslide"):
        visitor.open(example(f"grumblestone-{name}", names))
    visitor.open(
        word_game(8 if names is LONGEST_NAMES else 4, finished=True, judged=25, crowded=names is LONGEST_NAMES)
    )
    visitor.app.show_menu()
    visitor.click("hall")
    hall = visitor.stage.scene
    assert isinstance(hall, HallOfFame)
    while hall.is_reading:
        visitor.wait(0)


@screen
def hall_of_fame(visitor: Visitor) -> None:
    _hall(visitor, NAMES)


@screen
def hall_of_fame_crowded(visitor: Visitor) -> None:
    _hall(visitor, LONGEST_NAMES)


@screen
def hall_of_fame_games(visitor: Visitor) -> None:
    _hall(visitor, NAMES)
    visitor.click("games")


@screen
def workshop(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "back", "new/nb", "back")


@screen
def workshop_tiles(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tile/33", "brush/H", "cell/3/1")


@screen
def workshop_golems(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/golems", "golem/petrox")


@screen
def workshop_prices(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/prices")


@screen
def workshop_balance(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tab/trial")
    with mock.patch("game.workshop.trial.GAMES", 20):
        visitor.click("test")
    while "cancel" in visitor.nodes:
        time.sleep(0.1)
        visitor.wait(1)
    visitor.point_at((0, 0))


@screen
def workshop_mistakes(visitor: Visitor) -> None:
    visitor.click("workshop", "new/grumblestone", "tile/none", "cell/1/1", "cell/2/2", "standing")


@screen
def workshop_cards(visitor: Visitor) -> None:
    visitor.click("workshop", "new/en", "page/more")


@screen
def workshop_dice(visitor: Visitor) -> None:
    visitor.click("workshop", "new/nb", "tab/dice", "face/8")


@screen
def workshop_words(visitor: Visitor) -> None:
    visitor.click("workshop", "new/en", "tab/words", "list/animal")
    for word in ("Rubble", "Smørbrød"):
        visitor.type(word)
        visitor.key("return")


@screen
def damaged_save(visitor: Visitor) -> None:
    _shop(visitor)
    (save,) = visitor.app.saves.unfinished()
    save.path.write_bytes(save.path.read_bytes()[:-500])
    visitor.app.show_menu()
    visitor.settle()


@screen
def gruble_tutorial(visitor: Visitor) -> None:
    visitor.click("teach/gruble", "coach/next")


@screen
def gruble_replay(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=25))
    visitor.wait(2)
    visitor.click("replay", "scrubber")


@screen
def gruble_building(visitor: Visitor) -> None:
    visitor.open(word_game(4, turns=3))
    visitor.point_at("die/2")


@screen
def gruble_card_turned(visitor: Visitor) -> None:
    visitor.open(word_game(8, turns=4, crowded=True, then=[{"do": "roll", "die": 3, "face": "T"}]))
    visitor.tap("deck")
    _watch(visitor, 0.7)


@screen
def gruble_blank_face(visitor: Visitor) -> None:
    visitor.open(word_game(2, turns=2, then=[{"do": "roll", "die": 0, "face": "_"}]))


@screen
def gruble_blank_card(visitor: Visitor) -> None:
    visitor.open(word_game(6, turns=2, then=[{"do": "roll", "die": 0, "face": "K"}, {"do": "draw", "card": "_"}]))


@screen
def gruble_cover(visitor: Visitor) -> None:
    visitor.open(word_game(2))


@screen
def gruble_writing(visitor: Visitor) -> None:
    gruble_cover(visitor)
    visitor.click("start")
    for word in ("Badger", "Moose", "Panda", "Sloth", "Tapir", "Bagel", "Meatballs", LONGEST_ANSWER):
        visitor.type(word)
        visitor.key("return")
    visitor.wait(47)
    visitor.type("Smørbrød")
    visitor.key("shift+left", "shift+left", "shift+left", "shift+left")


@screen
def gruble_paused(visitor: Visitor) -> None:
    gruble_writing(visitor)
    visitor.click("pause")


@screen
def gruble_copying(visitor: Visitor) -> None:
    visitor.open(word_game(4, on_paper=range(4)))


@screen
def gruble_writing_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, on_paper=range(1, 8), crowded=True))
    visitor.click("start")
    for word in ("Badger", "Moose", "Pan"):
        visitor.key("return")
        visitor.type(word)
    visitor.wait(292)


def _phones(visitor: Visitor, record: Record, joined: Sequence[int]) -> None:
    session = visitor.open(record)
    assert isinstance(session, GrubleSession)
    assert session.phones
    for seat in joined:
        session.phones.desk.seat_of(session.phones.desk.take(seat))
    visitor.wait(1)


@screen
def gruble_phones_joining(visitor: Visitor) -> None:
    _phones(visitor, word_game(4, on_phones=(1, 2, 3)), joined=(1, 3))


@screen
def gruble_phones_joining_crowded(visitor: Visitor) -> None:
    _phones(visitor, word_game(8, on_phones=range(8), crowded=True), joined=range(5))


@screen
def gruble_phones_writing(visitor: Visitor) -> None:
    gruble_phones_joining(visitor)
    visitor.click("start")


@screen
def gruble_phones_no_network(visitor: Visitor) -> None:
    visitor.app.host = None
    with mock.patch("game.session.phones.home_addresses", list):
        _phones(visitor, word_game(2, on_phones=(0, 1)), joined=())
    visitor.app.host = "127.0.0.1"


@screen
def gruble_pencils_down(visitor: Visitor) -> None:
    visitor.open(word_game(3, finished=True))


@screen
def gruble_judging(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=7))
    visitor.point_at("join/1")


@screen
def gruble_judging_doubts(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=4))


@screen
def gruble_against_the_computer(visitor: Visitor) -> None:
    blank_card: list[Record] = [{"do": "roll", "die": 0, "face": "K"}, {"do": "draw", "card": "_"}]
    visitor.open(word_game(5, turns=2, bots={0: "easy", 1: "hard", 3: "expert"}, then=blank_card))
    visitor.type("Things in a shed")


@screen
def rulings(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=4))
    visitor.click("refuse/0", "skip", "accept/2", "join/1", "skip")
    visitor.wait(2)
    visitor.click("menu", "rulings")


@screen
def gruble_judging_eight(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=12))


@screen
def gruble_judging_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=17, crowded=True))


@screen
def gruble_judging_paper(visitor: Visitor) -> None:
    visitor.open(word_game(5, finished=True, judged=3, on_paper=(1, 2, 4)))
    visitor.click("paper/1/shared", "with/0", "paper/4/nothing")


@screen
def gruble_with_whom(visitor: Visitor) -> None:
    gruble_judging_paper(visitor)
    visitor.click("paper/2/shared")


@screen
def gruble_results(visitor: Visitor) -> None:
    visitor.open(word_game(4, finished=True, judged=25))


@screen
def gruble_results_crowded(visitor: Visitor) -> None:
    visitor.open(word_game(8, finished=True, judged=25, crowded=True))
