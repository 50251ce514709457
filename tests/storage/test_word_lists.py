import pytest

from game.engine.gruble.word_list import Entry
from game.storage.files import BadFile, read_toml
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.word_lists import read_entries
from tools.referee import ANSWERS, EVERYDAY, LOOSE, known, lexicon_for, unrelated_to

every_language = pytest.mark.parametrize("language", GRUBLE_LANGUAGES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_read_as_people_save_it(tmp_path, encoding):
    path = tmp_path / "bird.txt"
    path.write_bytes("# Fugler\r\n\r\n gås|4 |gjess| \r\nørn\r\n".encode(encoding))

    assert read_entries(path) == [Entry("gås", 4, ("gjess",)), Entry("ørn", 0)]


@pytest.mark.parametrize("line", ["mouse | mice", "mouse | 7", "| 3 | mice", "mouse | 3.0"])
def test_a_bad_line_is_named(tmp_path, line):
    path = tmp_path / "animal.txt"
    path.write_text(f"cat | 5\n{line}\n")

    with pytest.raises(BadFile, match=r"animal\.txt: line 2 must begin"):
        read_entries(path)


@every_language
def test_every_category_has_a_list_that_knows_right_answers_and_few_others(language):
    answers, lexicon = read_toml(ANSWERS / f"{language}.toml"), lexicon_for(language)

    assert answers.keys() == gruble_set(language)["categories"].keys()
    for category, words in answers.items():
        assert known(lexicon, category, words).rate >= (0.92 if category in EVERYDAY else 0.75), category
    for category in EVERYDAY + LOOSE:
        assert known(lexicon, category, unrelated_to(category, answers)).rate <= 0.02, category


@pytest.mark.parametrize(
    ("category", "fitting", "far_fetched"),
    [
        ("animal", ["robin", "salmon", "wasp", "poodle"], ["man", "kid gloves"]),
        ("fruit", ["tomato"], ["carrot"]),
        ("vegetable", ["tomato"], ["banana"]),
        ("town", ["Oslo", "Ulaanbaatar"], []),
        ("tool", ["hammer"], ["dog"]),
    ],
)
def test_a_list_covers_what_people_type_and_no_far_fetched_sense(category, fitting, far_fetched):
    words = lexicon_for("en").referee(category).words

    assert [word for word in fitting + far_fetched if words.find(word)] == fitting
