"""The app writes no file that it would refuse, and leaves none half written."""

import errno

import pytest

from game.engine import IllegalMove
from game.storage.exports import export
from game.storage.files import LARGEST_FILE, LARGEST_SET, write_atomically
from game.storage.own_sets import OwnSets
from game.storage.records import read_match, write_record
from tests.support.disk import date, failing_in_mid_write, files_in, unopened
from tests.support.examples import EXAMPLES, example


@pytest.mark.parametrize(
    ("more", "said"),
    [({"app": "a" * 1001}, "longer than"), ({"moves": [{"text": "a" * LARGEST_FILE}]}, "larger than 2,000 kB")],
    ids=["notes", "size"],
)
def test_a_record_past_a_limit_does_not_replace_the_last_good_one(home, more, said):
    record = example("grumblestone-midgame")
    write_record(home / "game.json", record)

    with pytest.raises(OSError, match=said):
        write_record(home / "game.json", record | more)

    assert read_match(home / "game.json").to_record() == record


def test_a_set_that_outgrows_its_limit_as_utf8_is_not_taken_in(home, tmp_path):
    text = (EXAMPLES / "components.toml").read_text(encoding="utf-8") + "#"
    (tmp_path / "big.toml").write_text(text.ljust(LARGEST_SET, "å"), encoding="cp1252", newline="")

    with pytest.raises(OSError, match="larger than 200 kB"):
        OwnSets(home).take_in(tmp_path / "big.toml")

    assert files_in(home) == []


def test_a_move_past_the_limit_is_refused_with_the_reason_and_the_game_still_opens(visitor, home, monkeypatch):
    session = visitor.open(example("grumblestone-midgame"))
    moves = session.record()["moves"]
    monkeypatch.setattr("game.engine.match.MOST_MOVES", len(moves))

    with pytest.raises(IllegalMove) as refusal:
        session.play(session.match.rules.legal_moves(session.state)[0])
    visitor.app.recover(refusal.value)

    assert "A game has at most" in visitor.words
    assert unopened(home).record()["moves"] == moves
    assert not (home / "logs").exists()


def test_a_picture_or_a_print_on_a_full_disk_leaves_no_file(home):
    def write(path):
        path.write_bytes(b"half a pict")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        export(home, "gruble", ".png", write)

    assert files_in(home) == []


@pytest.mark.parametrize("folder", ["", "saves", "sets", "exports", "words/en"])
def test_what_a_kill_in_mid_save_left_is_swept_up_at_a_later_start(start, home, folder):
    for name in ("old.txt", "in-hand.txt"):
        with failing_in_mid_write(KeyboardInterrupt()), pytest.raises(KeyboardInterrupt):
            write_atomically(home / folder / name, "never finished")
    (home / folder / ".the-players-own.tmp").touch()
    in_hand, old, own = files_in(home)
    date(old, 1)
    date(own, 1)

    start()

    assert files_in(home) == [in_hand, own]
