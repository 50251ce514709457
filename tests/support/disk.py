"""Saves on disk, and ways for the disk to fail."""

import errno
import json
import os
from contextlib import contextmanager
from unittest.mock import patch

from game.session.registry import session_for
from game.storage.records import read_match
from game.storage.saves import Saves


def files_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def saved_record(home):
    """The one game in the home folder."""
    (path,) = files_in(home)
    return json.loads(path.read_text(encoding="utf-8"))


def unopened(home):
    """The one unfinished game, as the next start of the program finds it."""
    (save,) = Saves(home).unfinished()
    return session_for(read_match(save.path), Saves(home), save.path.stem)


def continued(home):
    session = unopened(home)
    session.open()
    return session


def block(home):
    """Makes the home folder unwritable even for root, by putting a file where it should be."""
    home.write_text("in the way", encoding="utf-8")


def date(path, day):
    os.utime(path, (day * 86400, day * 86400))


@contextmanager
def failing_in_mid_write(error=None):
    """Half of what is being written reaches the disk, and then it is full, or `error` stops the program."""

    def fail(handle):
        os.ftruncate(handle, os.fstat(handle).st_size // 2)
        raise error or OSError(errno.ENOSPC, "No space left on device")

    with patch("os.fsync", fail):
        yield
