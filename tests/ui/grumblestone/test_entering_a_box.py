"""The quick ways to enter a printed box: stamps, letters and typed numbers."""

from collections import Counter
from pathlib import Path

from game.engine.grumblestone.tiles import Tile, is_one_piece, orientations
from game.storage.own_sets import write_set
from game.storage.sets import read_set
from game.workshop.grumblestone.shapes import SHAPES
from tests.ui.test_workshop import the_set
from tools.bench.presses import enter_box

COPY = read_set(Path(__file__).parents[2] / "stored" / "grumblestone-set-1.toml")


def lying_anyhow(rows):
    tile = Tile(rows)
    return min(sorted(zip(cells, tile.icons, strict=True)) for cells in orientations(tile.cells))


def test_there_is_one_stamp_for_each_shape_of_up_to_five_cells():
    assert all(map(is_one_piece, SHAPES))
    shapes = {min(tuple(sorted(cells)) for cells in orientations(shape)) for shape in SHAPES}
    assert Counter(map(len, shapes)) == {1: 1, 2: 1, 3: 2, 4: 5, 5: 12}


def test_a_box_takes_a_press_for_each_shape_each_odd_icon_and_each_digit(visitor, home):
    golems = dict(list(COPY["golems"].items())[:2])
    write_set(home / "sets" / "copy.toml", COPY | {"golems": golems})
    golem = {"hearts": 41, "max_hearts": 45, "grumbles": 9, "mat": [".G....", *["......"] * 4, "H....."]}
    tiles = {"a": ["S"], "b": ["A", "G"], "c": ["AAA", "_._"], "d": ["H_", "GG", "G_"], "e": ["_A", "AA", "AE"]}
    box = COPY | {"golems": dict.fromkeys(golems, golem), "tiles": tiles, "slot_costs": [*COPY["slot_costs"][:4], 12]}

    assert enter_box(visitor, box, COPY) == 7 + 5 + 4 + 2 * (5 + 2) + 2
    entered = the_set(home)
    assert [*map(lying_anyhow, entered["tiles"].values())] == [*map(lying_anyhow, tiles.values())]
    assert entered | {"tiles": tiles} == box


def test_a_number_is_typed_in_its_field_and_enter_goes_on_to_the_next(visitor, home):
    visitor.click("workshop", "new/grumblestone", "tab/golems", "hearts/number")
    visitor.key(*"12", "return", *"4x0", "return", *"7", "backspace", "0")

    golem = the_set(home)["golems"]["amber"]
    assert (golem["hearts"], golem["max_hearts"], golem["grumbles"]) == (12, 40, 0)


def test_after_a_pause_a_digit_begins_a_new_number(visitor, home):
    visitor.click("workshop", "new/grumblestone", "tab/prices")
    visitor.point_at("slots/4")
    visitor.key("8")
    visitor.wait(2)
    visitor.key("9", "1")

    assert the_set(home)["slot_costs"][4] == 91


def test_a_tile_is_copied_by_its_key_and_a_brush_key_paints_nothing(visitor, home):
    visitor.click("workshop", "new/grumblestone", "shape/1")
    visitor.point_at("cell/3/3")
    visitor.key("2", "c", "s")

    assert list(the_set(home)["tiles"].values())[-2:] == [["AA"], ["SA"]]


def test_a_mistake_in_the_prices_is_named_as_the_page_shows_it(visitor):
    visitor.click("workshop", "new/grumblestone", "tab/prices")
    for node_id in ("slots/0", "shield/0"):
        visitor.point_at(node_id)
        visitor.key(*"99")
    visitor.click("standing")

    assert "The slots of the upgrade board: prices must" in visitor.words
    assert "The shield perpetuals: prices must" in visitor.words
