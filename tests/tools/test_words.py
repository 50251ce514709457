import pytest

from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry
from game.storage.word_lists import parse_entries
from tools.words.building import MOST_ENTRIES, MOST_FORMS, Grammar, WordList, build
from tools.words.districts import Place, is_district
from tools.words.dropped import Dropped
from tools.words.english import Plurals, spellings
from tools.words.merging import Offer
from tools.words.norwegian import Inflections
from tools.words.nynorsk import Nynorsk

PLURALS = Plurals({"mouse": ["mice"], "cactus": ["cacti"], "axis": ["axes"]})


class FakeSources:
    def __init__(self, written, offers):
        self._written = written
        self._offers = offers

    def written(self, category):
        return parse_entries(self._written.get(category, ""))

    def offers(self, category):
        return [("Open data", offer) for offer in self._offers.get(category, [])]

    def inflections(self, grammar):
        return PLURALS.of_thing if grammar is Grammar.THING else lambda word: ()


def built(category, written, offers=(), language="en"):
    return build(category, Spelling(language, ""), FakeSources(written, {category: offers}))


def lines(*arguments, **options):
    return [line for line in built(*arguments, **options).text().splitlines() if not line.startswith("#")]


def test_a_list_is_sorted_as_answers_are_compared_and_reads_back():
    words = built("film", {"film": "Up | 3\nThe Lion King | 5\nÉlite | 1\nfrozen | 4 | Frozen 1"})

    assert [entry.word for entry in words.entries] == ["Élite", "frozen", "The Lion King", "Up"]
    assert parse_entries(words.text()) == words.entries


def test_the_header_names_only_the_sources_that_added_something():
    written = {"town": "Oslo | 5"}

    assert built("town", written, [Offer(Entry("oslo"))]).sources == ["model-written"]
    assert "# Sources: model-written, Open data." in built("town", written, [Offer(Entry("Moss"))]).text()


def test_entries_with_one_key_are_merged():
    assert lines("film", {"film": "Batman | 3 | Bat-Man\nThe Batman | 4 | Batman 2022"}) == ["Batman | 4 | Batman 2022"]


def test_norwegian_letters_keep_entries_apart():
    assert len(lines("town", {"town": "Ål | 2\nAl | 1"}, language="nb")) == 2


def test_a_written_form_may_be_shared():
    written = {"athlete": "Serena Williams | 5 | Williams\nVenus Williams | 4 | Williams"}

    assert lines("athlete", written) == written["athlete"].splitlines()


def test_included_entries_are_less_common_than_the_lists_own():
    written = {"brand": "Lego | 5\nTesla | 5", "car-make": "Audi | 5\nLada | 1\nTesla | 2 | Tesla Motors"}

    assert lines("brand", written) == ["Audi | 3", "Lada | 1", "Lego | 5", "Tesla | 5 | Tesla Motors"]


@pytest.mark.parametrize(
    "written",
    [
        {"sport": "shooting | 0"},
        {"sport": "shooting | 0", "hobby": "shooting | 3"},
        {"sport": "shooting | 3", "hobby": "shooting | 0"},
        {"hobby": "shooting | 0\nShooting | 3"},
    ],
)
def test_a_zero_stays(written):
    assert lines("hobby", written, [Offer(Entry("shooting", 1))]) == ["shooting | 0"]


def test_an_included_form_does_not_take_over_a_word():
    written = {"animal": "dolphin | 5", "fish": "dorado | 1 | dolphin"}

    assert lines("animal", written) == ["dolphin | 5 | dolphins", "dorado | 1 | dorados"]


def test_a_generated_form_is_never_another_entrys_word():
    assert lines("kitchen", {"kitchen": "glass | 5\nglasses | 2"}) == ["glass | 5", "glasses | 2"]


def test_two_entries_may_share_a_plural():
    assert lines("tool", {"tool": "axe | 5\naxis | 1"}) == ["axe | 5 | axes", "axis | 1 | axes | axises"]


def test_open_data_gives_way_to_written_words_and_their_forms():
    offers = [Offer(Entry(word)) for word in ("Boot", "boots", "pyjama", "sari", "saris")]

    assert lines("clothing", {"clothing": "boot | 4\npyjamas | 5"}, offers) == [
        "boot | 4 | boots",
        "pyjamas | 5 | pyjama",
        "sari | 0 | saris",
    ]


def test_an_alias_finds_a_written_entry_and_is_not_added():
    offers = [
        Offer(Entry("Copenhagen"), ("Hafnia", "København")),
        Offer(Entry("Lyon"), ("Lugdunum",)),
        Offer(Entry("Lviv"), ("Lyon",)),
    ]

    assert lines("town", {"town": "København | 5"}, offers) == ["København | 5 | Copenhagen", "Lviv | 0", "Lyon | 0"]


def test_a_list_has_a_longest_length():
    assert not WordList([Entry("a")] * MOST_ENTRIES, []).is_too_long()
    assert WordList([Entry("a")] * (MOST_ENTRIES + 1), []).is_too_long()
    assert WordList([Entry("a", 0, ("b",) * (MOST_FORMS + 1))], []).is_too_long()


@pytest.mark.parametrize(
    ("thing", "plurals"),
    [
        ("cat", ["cats"]),
        ("fox", ["foxes"]),
        ("stomach", ["stomachs"]),
        ("cherry", ["cherries"]),
        ("donkey", ["donkeys"]),
        ("penknife", ["penknives"]),
        ("postman", ["postmen"]),
        ("caiman", ["caimans"]),
        ("cactus", ["cacti", "cactuses"]),
        ("Great Dane", ["Great Danes"]),
        ("bird of paradise", ["birds of paradise"]),
        ("trousers", []),
        ("mice", []),
        ("postmen", []),
        ("4x4", []),
    ],
)
def test_english_plurals(thing, plurals):
    assert PLURALS.of_thing(thing) == plurals


def test_an_activity_has_no_plural():
    assert PLURALS.of_pastime("knitting") == []
    assert PLURALS.of_pastime("Minecraft") == []
    assert PLURALS.of_pastime("jigsaw") == ["jigsaws"]
    assert PLURALS.of_thing("herring") == ["herrings"]


@pytest.mark.parametrize("words", [("grey", "gray"), ("sabre", "saber"), ("yogurt", "yoghurt"), ("lasagna", "lasagne")])
def test_spellings_are_one_entry(words):
    assert spellings(words) == [list(words)]


@pytest.mark.parametrize("words", [("cougar", "puma"), ("barman", "barmaid"), ("pig", "piggy")])
def test_synonyms_are_not(words):
    assert spellings(words) == [[word] for word in words]


@pytest.mark.parametrize(
    ("noun", "forms"),
    [
        ("geit", "geiten geita geiter geitene"),
        ("eple", "eplet epler eplene"),
        ("lam", "lammet lammene"),
        ("lærer", "læreren lærere lærerne"),
        ("sykkel", "sykkelen sykler syklene"),
        ("kne", "kneet knær knærne"),
        ("gulrot", "gulrota gulrøtter gulrøttene"),
    ],
)
def test_norwegian_nouns_take_the_forms_that_the_dictionary_has(noun, forms):
    assert Inflections({noun, *forms.split()}).of_noun(noun) == forms.split()


def test_another_words_forms_are_left_alone():
    inflections = Inflections({"bokser", "boksere", "boksene", "feier", "feire"})

    assert inflections.of_noun("bokser") == ["boksere"]
    assert inflections.of_noun("feier") == []


def test_a_past_tense_is_no_form_of_a_noun():
    assert Inflections({"fisk", "fisken", "fisket"}).of_noun("fisk") == ["fisken"]
    assert Inflections({"sag", "sagen", "saget", "sagets"}).of_noun("sag") == ["sagen", "saget"]


def test_a_compound_bends_like_its_last_part():
    inflections = Inflections({"arbeid", "bukse", "buksa", "ku", "kua"})

    assert inflections.of_noun("arbeidsbukse") == ["arbeidsbuksa"]
    assert inflections.of_noun("Capri-bukse") == ["Capri-buksa"]
    assert inflections.of_noun("fleecebukse") == ["fleecebuksa"]
    assert inflections.of_noun("sudoku") == []


def test_norwegian_colours_agree():
    inflections = Inflections({"lys", "blå", "blått", "grønn", "grønt", "grønne"})

    assert inflections.of_adjective("grønn") == ["grønt", "grønne"]
    assert inflections.of_adjective("lyseblå") == ["lyseblått"]


@pytest.mark.parametrize(
    ("word", "dictionary", "forms"),
    [
        ("lærer", "lærar læraren lærarar lærarane", "lærar læraren lærarar lærarane"),
        ("sykepleier", "sjuke pleiar", "sjukepleiar"),
        ("hest", "hestar hestane", "hestar hestane"),
        ("vann", "vatn", "vatn"),
        ("vannslange", "vasslange", "vasslange"),
        ("ørret", "aure auren", "aure auren"),
        ("sukker", "sukkar", ""),
        ("løve", "lauve", ""),
        ("melk", "", ""),
    ],
)
def test_a_nynorsk_form_needs_the_dictionarys_word(word, dictionary, forms):
    assert Nynorsk(set(dictionary.split())).of_noun(word) == forms.split()


def test_nynorsk_colours_agree():
    assert Nynorsk({"raud", "raudt", "raude"}).of_adjective("rød") == ["raud", "raudt", "raude"]


def test_a_district_lies_within_a_much_larger_city():
    hamburg, lubeck = Place(53.55, 9.99, 1_850_000), Place(53.87, 10.69, 212_000)
    eimsbuttel, twin = Place(53.57, 9.96, 270_000), Place(53.88, 10.70, 150_000)
    places = [hamburg, lubeck, eimsbuttel, twin]

    assert [place for place in places if is_district(place, places)] == [eimsbuttel]


def test_a_word_is_dropped_from_its_own_category_only():
    dropped = Dropped({"town": ["* Heights", "Pest"]})

    assert dropped.has("town", "Washington heights")
    assert not dropped.has("town", "Budapest")
    assert not dropped.has("book", "Wuthering Heights")
