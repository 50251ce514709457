"""The lines of a word list: in our own form, with bars, or as a spreadsheet, a word processor or a typist left them."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.gruble.word_list import COMMONEST, Entry
from game.engine.phrase import Phrase

_GRADES = {str(grade): grade for grade in range(COMMONEST + 1)}
_HEADINGS = {"word", "words", "ord"}
_COUNTERS = {"nr", "nr.", "no", "no.", "id", "#"}
_OF_GRADES = re.compile("grad|common|vanlig")
_NO_GRADE = "-1"
"""Stands for anything but a number in the column of grades, so that its line is named."""
_OF_FORMS = re.compile("form|plural|spelling|variant|synonym|flertall|bøy|stav|nynorsk")
_BULLET = re.compile(r"\A[-–*•·]\s+")
_NUMBER = re.compile(r"\A(\d{1,6})(?:[.):]\s*|\s*[;,\t]\s*|\s+)(?=\S)")
_ORDINAL = re.compile(r"\d+[.)]\s|\d+[.)][^\W\d]")
_FIGURE = re.compile(r"(-?\d+)(?:[.,]0+|([.,]\d+))?")
_QUOTED = re.compile(r'"[^"]*"')
_NO_BREAKS = re.compile(r"(?<=\d),(?=\d{3}\b)|, ?(?=[^\W\d][\w.]{1,3}\.\Z)")
"""The commas of "20,000 Leagues" and "Monsters, Inc."."""


class ListLine(NamedTuple):
    text: str
    entry: Entry | None = None
    problem: str = ""
    """Why it is left out or, if it has an entry, why that may not be what was meant."""
    words: tuple[str, ...] = ()
    """What it holds if it is several words, and not the one entry."""


def barred_entry(line: str, grade: int = 0) -> Entry | None:
    """`word | commonness | other form`, or None if the line is not that."""
    word, *rest = [field.strip() for field in line.split("|")]
    given = _GRADES.get(rest[0]) if rest and rest[0] else grade
    return Entry(word, given, tuple(filter(None, rest[1:]))) if word and given is not None else None


def barred_line(entry: Entry) -> str:
    return " | ".join([entry.word, str(entry.commonness), *entry.forms])


def bad_line(number: int) -> str:
    return Phrase(
        "line {line} must begin with a word, a bar, and a number from 0 to {most}", line=number, most=COMMONEST
    )


def read_lines(text: str, grade: int = 0) -> list[ListLine]:
    """`grade` is for the words that have none. A line with a bar means just what it says."""
    lines = text.splitlines()
    rows = {number: row for number, line in enumerate(lines, 1) if (row := _row(line))}
    loose = {number: _BULLET.sub("", row) for number, row in rows.items() if "|" not in row}
    if _is_numbered(list(loose.values())):
        loose = {number: _NUMBER.sub("", row) for number, row in loose.items()}
    table = {number: _cells(row) for number, row in loose.items()}
    ungraded = [cells for cells in table.values() if len(cells) > 1 and not _FIGURE.fullmatch(cells[1])]
    has_forms = 2 * sum(map(_are_forms, ungraded)) > len(ungraded)
    if len(head := table.get(first := next(iter(rows), 0), [])) > 1 and _HEADINGS & {cell.lower() for cell in head}:
        mark = _mark(loose[first])
        headings = [cell.lower() for cell in _split(lines[first - 1], mark)]
        in_columns = (number for number in table if mark in lines[number - 1] and not _ORDINAL.match(rows[number]))
        table |= {number: _under(headings, _split(lines[number - 1], mark)) for number in in_columns} | {first: []}
        has_forms = True

    def read(number: int, line: str) -> ListLine:
        if number not in rows:
            return ListLine(line)
        if number not in table:
            entry = barred_entry(rows[number], grade)
            return ListLine(line, entry, "" if entry else bad_line(number))
        cells = table[number]
        return _loose_line(line, number, loose[number], cells, grade, has_forms) if cells else ListLine(line)

    return [_short_enough(read(number, line), number) for number, line in enumerate(lines, 1)]


def _row(line: str) -> str:
    """Without the padding and quotes that a spreadsheet adds. Empty if it is a comment, or holds nothing."""
    row = line.strip().strip(";,\t ")
    if "|" in row and _QUOTED.fullmatch(row):
        row = row[1:-1].strip()
    return "" if row.startswith(("#", '"#', "sep=")) or row == "sep" or not row.strip("|-=_* ") else row


def _is_numbered(rows: Sequence[str]) -> bool:
    """Most rows must count up, since a title can begin with a number too."""
    numbers = [int(found[1]) for row in rows if (found := _NUMBER.match(row))]
    steps = sum(after - before == 1 for before, after in pairwise(numbers))
    return 2 * len(numbers) > len(rows) and 2 * steps >= max(1, len(numbers) - 1)


def _cells(row: str) -> list[str]:
    if not ("," in row or ";" in row or "\t" in row or '"' in row):
        return [row]
    return [cell for cell in _split(row, _mark(row)) if cell]


def _mark(row: str) -> str:
    breaks = _NO_BREAKS.sub("", _QUOTED.sub("", row))
    return next((mark for mark in "\t;," if mark in breaks), "\t")


def _split(row: str, mark: str) -> list[str]:
    fits = len(row) < csv.field_size_limit()
    cells = next(csv.reader([row], delimiter=mark, skipinitialspace=True)) if fits else row.split(mark)
    return [cell.strip() for cell in cells]


def _under(headings: Sequence[str], cells: Sequence[str]) -> list[str]:
    """The word, then its number and its forms. A column of notes is left out, and so is one that counts the rows."""
    columns = list(zip_longest(headings, cells, fillvalue=""))
    word = next((cell for heading, cell in columns if heading in _HEADINGS), "")
    figures = [cell for heading, cell in columns if heading not in (*_HEADINGS, *_COUNTERS) and _FIGURE.fullmatch(cell)]
    figures += [_NO_GRADE for heading, cell in columns if _OF_GRADES.match(heading) and cell not in ("", *figures)]
    forms = [cell for heading, cell in columns if cell and _OF_FORMS.search(heading)]
    return [word, *figures, *forms] if word else [cell for cell in cells if cell]


def _are_forms(cells: Sequence[str]) -> bool:
    word, *others = [cell.lower() for cell in cells if not _FIGURE.fullmatch(cell)] or [""]
    return all(len(other) > len(word) and other.startswith(word[: max(2, len(word) - 1)]) for other in others)


def _loose_line(line: str, number: int, row: str, cells: Sequence[str], grade: int, has_forms: bool) -> ListLine:
    word, *rest = cells
    if not rest and _ORDINAL.match(word):
        doubt = Phrase(
            "line {line} is read with its number; take that out, or end the line with | to keep it", line=number
        )
        return ListLine(line, Entry(word, grade), doubt)
    if not rest:
        return ListLine(line, Entry(word, grade))
    figures = [found for cell in rest if (found := _FIGURE.fullmatch(cell))]
    is_prose = ", " in _QUOTED.sub("", row) and not {";", "\t"} & set(row)
    if not (_FIGURE.fullmatch(rest[0]) or (not is_prose and (has_forms or _are_forms(cells)))):
        doubt = Phrase(
            "line {line} is read as one entry; give each word its own line, or end the line with | to keep it whole",
            line=number,
        )
        return ListLine(line, Entry(" ".join(row.split()), grade), doubt, tuple(cells))
    if len(figures) > 1 or any(figure[2] or figure[1] not in _GRADES for figure in figures):
        problem = Phrase(
            "line {line} may have one number after its word, from 0 to {most}", line=number, most=COMMONEST
        )
        return ListLine(line, None, problem)
    forms = tuple(cell for cell in rest if not _FIGURE.fullmatch(cell))
    return ListLine(line, Entry(word, _GRADES[figures[0][1]] if figures else grade, forms))


def _short_enough(line: ListLine, number: int) -> ListLine:
    """A computer player may write any word of a list."""
    if not line.entry or len(line.entry.word) <= LONGEST_TEXT:
        return line
    problem = Phrase(
        "line {line} is longer than an answer, which has {most} characters", line=number, most=LONGEST_TEXT
    )
    return line._replace(entry=None, problem=problem)
