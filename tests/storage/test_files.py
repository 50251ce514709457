import codecs
import errno
import json
import os
from unittest.mock import DEFAULT, patch

import pytest

from game.storage.files import BadFile, read_json, read_text, read_toml, write_atomically
from game.storage.gruble import gruble_set
from game.storage.paths import assets
from game.storage.records import read_match, write_record
from game.storage.sets import read_set
from tests.support import gruble
from tests.support.disk import failing_in_mid_write, files_in
from tests.support.examples import EXAMPLES, RECORDS, example, example_set

AS_PEOPLE_SAVE = {
    "UTF-8": lambda text: text.encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.txt"


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE)
def test_the_norwegian_set_reads_the_same_however_it_was_saved(file, way):
    file.write_bytes(AS_PEOPLE_SAVE[way]((assets() / "gruble" / "nb.toml").read_text(encoding="utf-8")))

    assert read_set(file) == gruble_set("nb")


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE)
def test_a_record_reads_the_same_however_it_was_saved(file, way):
    record = gruble.a_record([{"name": "Åse Ødegård"}, {"name": "Zoë’s"}])
    file.write_bytes(AS_PEOPLE_SAVE[way](json.dumps(record, indent=1, ensure_ascii=False)))

    assert read_match(file).to_record() == record


@pytest.mark.parametrize("text", ["\u200bblåbær", "\x01é", "Ã¥", "ÿþ"], ids=ascii)
def test_utf8_is_read_as_utf8_however_odd_it_looks(file, text):
    file.write_text(text, encoding="utf-8")

    assert read_text(file) == text


@pytest.mark.parametrize(("read", "text"), [(read_json, "{“name”: 1}"), (read_toml, "name = “Quarry”")])
def test_curly_quotes_are_named_as_the_likely_cause(file, read, text):
    file.write_text(text, encoding="utf-8")

    with pytest.raises(BadFile, match="curly"):
        read(file)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_stray_byte_in_a_utf8_file_is_named_and_does_not_garble_the_rest(file, mark):
    file.write_bytes(mark + 'name = "Åse"\ntown = "'.encode() + "Tromsø".encode("cp1252") + b'"\n')

    with pytest.raises(BadFile, match=r"line 2 .*UTF-8"):
        read_toml(file)


@pytest.mark.parametrize("read", [read_json, read_toml])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "not a text file"),
        (codecs.BOM_UTF16_LE + b"{", "not a text file"),
        (b"\n\n?", "line 3"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(file, read, content, cause):
    file.write_bytes(content)

    with pytest.raises(BadFile, match=rf"file\.txt: .*{cause}"):
        read(file)


@pytest.mark.parametrize(("read", "start"), [(read_json, ""), (read_toml, "key = ")])
def test_endless_nesting_is_a_bad_file(file, read, start):
    file.write_text(start + "[" * 190_000, encoding="utf-8")

    with pytest.raises(BadFile, match="nested too deeply"):
        read(file)


def test_a_missing_file_and_a_folder_cannot_be_read(file, tmp_path):
    for path in (file, tmp_path):
        with pytest.raises(BadFile, match="cannot be read") as refusal:
            read_json(path)
        assert refusal.value.path == path


@pytest.mark.parametrize(("read", "size"), [(read_json, 2_000_001), (read_toml, 200_001)])
def test_a_huge_file_is_refused(file, read, size):
    file.write_text(" " * size, encoding="utf-8")

    with pytest.raises(BadFile, match="larger than"):
        read(file)


def test_a_write_replaces_the_file_and_leaves_nothing_else(home):
    path = home / "deep" / "game.json"

    write_atomically(path, "a long first version")
    write_atomically(path, "på")

    assert (files_in(home), path.read_bytes()) == ([path], "på".encode())


def test_a_folder_that_refuses_new_files_is_asked_only_once_on_windows(file):
    """Windows calls every folder writable, so `mkstemp` takes a refusal for a name in use and tries the next."""

    class Windows:
        def __getattr__(self, name):
            return "nt" if name == "name" else getattr(os, name)

    refusals = [PermissionError(errno.EACCES, "Permission denied"), AssertionError("asked again")]

    with (
        patch("tempfile._os", Windows()),
        patch("os.open", side_effect=refusals),
        pytest.raises(PermissionError),
    ):
        write_atomically(file, "never written")


def test_a_write_waits_a_moment_for_a_file_that_windows_finds_open(file):
    with patch("os.replace", wraps=os.replace, side_effect=[PermissionError(), PermissionError(), DEFAULT]):
        write_atomically(file, "written")

    assert file.read_bytes() == b"written"


def test_a_write_gives_up_on_a_file_that_stays_open(file, tmp_path):
    write_atomically(file, "good")

    with patch("os.replace", side_effect=PermissionError()), pytest.raises(PermissionError):
        write_atomically(file, "never finished")

    assert (files_in(tmp_path), file.read_bytes()) == ([file], b"good")


def test_a_full_disk_in_mid_write_keeps_the_last_good_file_and_leaves_no_scrap(file, tmp_path):
    write_atomically(file, "good")

    with failing_in_mid_write(), pytest.raises(OSError, match="No space"):
        write_atomically(file, "never finished")

    assert (files_in(tmp_path), file.read_bytes()) == ([file], b"good")


@pytest.mark.parametrize("name", RECORDS)
def test_a_written_record_is_the_same_record_in_utf8_json(file, name):
    write_record(file, example(name))

    assert json.loads(file.read_bytes().decode("utf-8")) == example(name)


@pytest.mark.parametrize(
    "text", ['"\\', "two\nlines", "\0", "\ud83d", "\\\ud83d", "🦔", "\N{LINE SEPARATOR}"], ids=ascii
)
def test_any_text_survives_being_saved(file, text):
    write = {"do": "write", "seat": 0, "row": 1, "column": 1, "text": text}
    record = gruble.a_record([{"name": text}, {}], moves=[*gruble.sheet_moves(), write])

    write_record(file, record)

    assert read_match(file).to_record() == record


@pytest.mark.parametrize("heading", ["", 'game = "grumblestone"\nformat = 1\n'])
def test_a_set_may_name_its_game_and_format_or_let_its_keys_tell(file, heading):
    file.write_text(heading + (EXAMPLES / "components.toml").read_text(encoding="utf-8"), encoding="utf-8")

    assert example_set().items() <= read_set(file).items()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = "chess"', "unknown game 'chess'"),
        ("game = [1]", "unknown game"),
        ('title = "Shopping"', "not a component set"),
        ('game = "gruble"\nslot_costs = [3]', "unknown key slot_costs"),
        ("name = 2024-01-01\nblank_cards = 2", "name: expected text"),
    ],
)
def test_a_set_of_no_known_game_or_of_the_wrong_one_is_refused(file, text, cause):
    file.write_text(text, encoding="utf-8")

    with pytest.raises(BadFile, match=cause):
        read_set(file)


def test_a_no_break_space_from_a_web_page_is_a_space(file):
    file.write_text("name\u00a0=\u00a0'Quarry'", encoding="utf-8")

    assert read_toml(file) == {"name": "Quarry"}
