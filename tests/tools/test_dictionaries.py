import lzma
import subprocess
import sys

import pytest

from game.engine.gruble.answers import Spelling
from game.engine.gruble.dictionary import Usage
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.gruble_dictionaries import dictionary, index_path, open_trie
from tools.dictionaries.index import index_records
from tools.dictionaries.words import ORDBANK, keyed_words


def spelling_of(language):
    return Spelling(language, gruble_set(language)["alphabet"])


@pytest.mark.parametrize("language", GRUBLE_LANGUAGES)
def test_the_index_is_not_stale(language):
    stale = set(open_trie(index_path(language)).keys()) ^ index_records(spelling_of(language))

    assert sorted(stale)[:5] == [], "run python3 tools/dev.py dictionaries --index"


@pytest.mark.parametrize("path", ORDBANK, ids=lambda path: path.name)
def test_the_norwegian_words_are_keyed_as_answers_are(path):
    spelling = spelling_of("nb")
    words, sample = dictionary(spelling), lzma.decompress(path.read_bytes()).decode().splitlines()[::40]

    assert [key for key, usage in keyed_words(spelling, sample) if usage not in words.usages(key)] == []


@pytest.mark.parametrize(
    ("word", "usage"),
    [
        ("colour", Usage.WORD),
        ("color", Usage.WORD),
        ("jakub", Usage.FIRST_NAME),
        ("ng", Usage.SURNAME),
        ("szczecin", Usage.PLACE),
    ],
)
def test_the_english_dictionary_has_each_source(word, usage):
    assert usage in dictionary(spelling_of("en")).usages(word)


def test_a_language_without_a_dictionary_gets_an_empty_one():
    words = dictionary(Spelling("fi", ""))

    assert (words.is_empty, words.has("kissa")) == (True, False)


def test_the_menu_does_not_wait_for_the_dictionaries():
    program = "import sys, game.ui.app; sys.exit('marisa_trie' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
