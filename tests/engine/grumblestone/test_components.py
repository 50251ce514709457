import pytest

from game.engine.errors import BadComponents
from game.engine.grumblestone.components import proofread
from game.storage.grumblestone import grumblestone_set
from tests.support.examples import example, example_set
from tests.support.grumblestone import GOLEMS


def the_example_with(place, value):
    components = table = example_set()
    *tables, key = place.split(".")
    for name in tables:
        table = table[name]
    table[key] = value
    return components


def mistakes_in(components):
    with pytest.raises(BadComponents) as refusal:
        proofread(components)
    return refusal.value.mistakes


def test_a_set_is_held_as_the_example_records_hold_it():
    assert proofread(example_set()) == example("grumblestone-landslide")["components"]


def test_the_shipped_set_has_the_pieces_that_the_rules_list():
    components = grumblestone_set()

    assert set(components["golems"]) == set(GOLEMS)
    assert (len(components["tiles"]), components["slot_costs"]) == (40, [3, 4, 4, 5, 5])
    for kind in ("attack", "shield"):
        cheap, middle, dear = components["perpetuals"][kind]
        assert cheap < middle < dear


def test_icons_may_be_typed_in_lower_case():
    assert proofread(the_example_with("tiles.t0", ["ga ", "s_"]))["tiles"]["t0"] == ["GA", "S_"]


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("format", 2, "2"),
        ("slot_costs", [3, 4, 5], "needs 5"),
        ("slot_costs", [5, 4, 4, 5, 5], "cheapest"),
        ("slot_costs", [-1, 4, 4, 5, 5], ">= 0"),
        ("perpetuals.attack", [8, 6, 5], "cheapest"),
        ("perpetuals.shield", "3, 5, 7", "a list"),
        ("golems.amber.hearts", 0, ">= 1"),
        ("golems.amber.hearts", "13", "a whole number"),
        ("golems.amber.grumbles", True, "a whole number"),
        ("golems.amber.mat", ["......"] * 5, "6 rows, not 5"),
        ("golems.amber.mat", [*["......"] * 5, "....."], "row 6 needs 6 cells"),
        ("golems.amber.mat", ["..._..", *["......"] * 5], "row 1 has the unknown icon '_'"),
        ("golems.granite", example_set()["golems"]["amber"], "unknown golem 'granite'"),
        ("tiles", {"only": ["A"]}, "at least 5"),
        ("tiles.t7", ["AX"], "unknown icon 'X'"),
        ("tiles.t7", [], "no cells"),
        ("tiles.t7", ["__"], "no cells"),
        ("tiles.t7", ["AA", "A"], "differ in length"),
        ("tiles.t7", ["A_", "_A"], "not one piece"),
        ("tiles.t7", ["AAAAAAA"], "too big"),
        ("tiles.t7", "AA", "a list"),
    ],
)
def test_a_mistake_is_named_with_its_place(place, value, cause):
    (mistake,) = mistakes_in(the_example_with(place, value))

    assert mistake.startswith(place)
    assert cause in mistake


def test_a_golem_cannot_start_above_the_top_of_its_track():
    (mistake,) = mistakes_in(the_example_with("golems.amber.hearts", 17))

    assert mistake == "golems.amber: hearts (17) is above max_hearts (16); raise max_hearts"


def test_a_misspelt_key_is_not_passed_over():
    components = example_set()
    components["golems"]["petrox"]["harts"] = components["golems"]["petrox"].pop("hearts")

    assert mistakes_in(components) == ("golems.petrox: unknown key harts; did you mean hearts?",)


def test_one_reading_names_every_mistake():
    components = the_example_with("slot_costs", [])
    components["golems"]["amber"].update(hearts="many", grumbles=-1)
    components["tiles"].update(t3=["Q"], t30=[7])

    places = [mistake.split(":")[0] for mistake in mistakes_in(components)]

    assert places == ["slot_costs", "golems.amber.hearts", "golems.amber.grumbles", "tiles.t3", "tiles.t30[0]"]
