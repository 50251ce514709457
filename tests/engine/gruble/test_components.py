import pytest

from game.engine.errors import BadComponents
from game.engine.gruble.components import proofread, read_components, without_cards
from game.engine.gruble.moves import Draw, Roll
from game.engine.gruble.refusals import GrubleRefusal
from game.storage.gruble import gruble_set
from tests.support.gruble import CATEGORIES, ENGLISH, a_game, a_set

IDS = """girl-name boy-name surname country capital town river island mountain animal bird fish insect tree flower
dog-breed body-part fruit vegetable spice dish sweet drink clothing furniture tool kitchen vehicle car-make game
instrument brand job author musician athlete historical-figure character film song book sport hobby language colour
football-club"""
CARDS = a_set()["categories"]


@pytest.mark.parametrize("language", ["en", "nb"])
class TestAShippedSet:
    def test_has_46_categories_with_the_same_ids_and_2_blank_cards(self, language):
        components = gruble_set(language)

        assert set(components["categories"]) == set(IDS.split())
        assert (len(set(components["categories"].values())), components["blank_cards"]) == (46, 2)

    def test_has_4_dice_with_22_different_letters_and_2_blank_faces(self, language):
        dice = gruble_set(language)["dice"]

        assert [len(die) for die in dice] == [6] * 4
        assert (len(set("".join(dice)) - {"_"}), "".join(dice).count("_")) == (22, 2)

    def test_leaves_the_rare_letters_off_the_dice_but_in_the_alphabet(self, language):
        alphabet, left_out = {"en": (ENGLISH, "QXYZ"), "nb": (ENGLISH + "ÆØÅ", "CQWXYZÆ")}[language]
        components = gruble_set(language)

        assert (components["language"], components["alphabet"]) == (language, alphabet)
        assert set(alphabet) - set("".join(components["dice"])) == set(left_out)

    def test_knows_its_categories_of_people(self, language):
        assert {"author", "musician", "athlete", "historical-figure"} <= set(gruble_set(language)["people"])

    def test_has_a_childrens_preset_that_takes_cards_out_and_still_fills_a_sheet(self, language):
        components = gruble_set(language)

        thinned = without_cards(components, components["categories"].keys() - set(components["children"]))

        assert 5 <= len(proofread(thinned)["categories"]) < 46


def test_the_table_may_take_cards_out_of_the_deck():
    game = a_game(**without_cards(a_set(), {"author"})).play(Roll(0, "A"))

    assert game.refuses(Draw("author")) is GrubleRefusal.NOT_IN_DECK


def test_taking_cards_out_leaves_the_set_itself_alone():
    components = a_set()

    without_cards(components, {"author"})

    assert components == a_set()


def test_a_sound_set_is_held_as_it_is_written():
    assert proofread(a_set()) == a_set()


def test_people_is_optional():
    components = a_set()
    del components["people"]

    assert read_components(components).people == ()


def test_letters_may_be_in_lower_case_or_in_two_code_points():
    ring = "a\N{COMBINING RING ABOVE}"

    held = proofread(a_set(alphabet=ENGLISH.lower() + ring, dice=[f"abcd{ring}_"] * 4))

    assert (held["alphabet"], held["dice"]) == (ENGLISH + "Å", ["ABCDÅ_"] * 4)


@pytest.mark.parametrize(("typed", "held"), [("NB", "nb"), (" nb ", "nb"), ("en-GB", "en-gb"), ("de", "de")])
def test_the_language_is_a_code_in_any_case(typed, held):
    assert proofread(a_set(language=typed))["language"] == held


def test_a_typed_title_finds_its_card():
    components = read_components(a_set(categories={**CARDS, "kitchen": "Pa\N{COMBINING RING ABOVE} badet"}))

    assert [components.category_called(words) for words in ("ANIMAL", "på badet", "Hats")] == [
        "animal",
        "kitchen",
        "Hats",
    ]
    assert [components.title(category) for category in ("animal", "Hats")] == ["Animal", "Hats"]


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        ({"language": "Norsk"}, "language: 'Norsk' is not a language code"),
        ({"language": "nb."}, "language: 'nb.' is not a language code"),
        ({"alphabet": ENGLISH + "A"}, "alphabet: A is there twice"),
        ({"alphabet": ENGLISH + "7"}, "alphabet: '7' is not a letter"),
        ({"alphabet": "ABCD", "dice": ["ABCD__"] * 4}, "alphabet: needs at least 5 letters"),
        ({"dice": ["ABCDE_"] * 3}, "dice: needs 4 dice, not 3"),
        ({"dice": ["ABCDE_"] * 3 + ["ABCDE"]}, "dice[3]: needs 6 faces, not 5"),
        ({"dice": ["ABCDEØ"] + ["ABCDE_"] * 3}, "dice[0]: 'Ø' is not in the alphabet"),
        ({"dice": ["AABBCD"] * 4}, "dice: need a blank face or 5 different letters"),
        ({"blank_cards": -1}, "blank_cards: expected a whole number >= 0"),
        ({"people": ["poet"]}, "people: 'poet' is not one of the categories"),
        ({"categories": dict.fromkeys(CATEGORIES[:4], "Title")}, "categories: needs at least 5"),
        ({"categories": {**CARDS, "_": "Blank"}}, "categories: '_' cannot be an id"),
        ({"categories": {**CARDS, "job": " "}}, "categories.job: needs a title"),
        ({"categories": {**CARDS, "job": 7}}, "categories.job: expected text"),
        ({"open": ["poet"]}, "open: 'poet' is not one of the categories"),
        ({"lists": {"poet": "author"}}, "lists: 'poet' is not one of the categories"),
        ({"lists": {"job": "birds"}}, "lists.job: there is no word list 'birds'; did you mean bird?"),
        ({"children_dice": ["ABCDE_"]}, "children_dice: needs 4 dice, not 1"),
        ({"peple": []}, "unknown key peple"),
    ],
)
def test_a_mistake_is_named_with_its_place(change, mistake):
    with pytest.raises(BadComponents) as refusal:
        proofread(a_set(**change))

    assert [named[: len(mistake)] for named in refusal.value.mistakes] == [mistake]
