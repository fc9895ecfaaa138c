"""Finds the header of a table, and the column that holds its words."""

import itertools
import re
from collections.abc import Callable

from gridwords._base.errors import InputError, quote, skip_line
from gridwords._files.delimited import Row

NUMBER = r"[-+]?[0-9][0-9.,' ]*+(?:[eE][-+]?[0-9]+)?%?"
NO_NUMBER = r"(?i:#?n/?a|nan|null|none|[-?])"  # what programs write for a missing one
_TABLE_ENDING = r"(?i)\.(csv|tsv|xlsx?|ods)(\.gz)?$"
_WORD_HEADER = re.compile(
    "words?|terms?|lemma|entry|token|answers?|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord(en)?"
    "|słow[oa]|слов[оа]"
)
_MOST_TITLES = 10
_SAMPLE = 1000  # rows that show what each column holds


def is_table_name(file_name: str) -> bool:
    return re.search(_TABLE_ENDING, file_name) is not None


def is_word_header(cell: str) -> bool:
    return _WORD_HEADER.fullmatch(cell.strip(' "').casefold()) is not None


def is_number(cell: str) -> bool:
    return re.fullmatch(NUMBER, cell) is not None


def is_prose(cell: str) -> bool:
    """Whether a cell reads as a definition or a remark, rather than as a word or a name."""
    return re.search(r"[,;] |\S \S+ \S", cell) is not None


def words_in(rows: list[Row], column: str | int | None) -> list[tuple[int, str]]:
    """Each word with its line. `column` is a header's name or a number from 1."""
    if not (rows := _without_comments([row for row in rows if any(row.cells)])):
        return []
    width, sample = max(len(row.cells) for row in rows), rows[len(rows) > 1 :][-_SAMPLE:]
    numeric = {at for at in range(width) if _holds_mostly(_is_number_or_label, sample, at)}
    headings = _count_headings(rows, numeric, column)
    header, body = rows[headings - 1].cells if headings else [], rows[headings:]
    if column is not None:
        place = _chosen_column(column, header or rows[0].cells, width)
    elif len(named := [at for at, name in enumerate(header) if is_word_header(name)]) == 1:
        place = named[0]
    else:
        place = _only_column_of_words(body, [at for at in range(width) if at not in numeric])
    for title in rows[: max(headings - 1, 0)]:
        skip_line(title.line, ",".join(title.cells), "a title")
    if body and _is_total(body, place, numeric):
        skip_line(body[-1].line, ",".join(body.pop().cells), "a total")
    words = [(row.line, row.cells[place]) for row in body if any(row.cells[place : place + 1])]
    for line, word in words:
        if "\n" in word:
            raise InputError(f"line {line:,}: {quote(word)} runs over its line; close its quote")
    return words


def _without_comments(rows: list[Row]) -> list[Row]:
    """A row that starts with `#` is data like any other, if it has the table's width."""
    width = max((len(row.cells) for row in rows if not row.cells[0].startswith("#")), default=0)
    if width == 1:
        return list(itertools.dropwhile(lambda row: row.cells[0].startswith("# "), rows))
    return [row for row in rows if not row.cells[0].startswith("#") or len(row.cells) >= width]


def _is_number_or_label(cell: str) -> bool:
    return is_number(cell) or re.fullmatch(r"\(?\w{1,3}\)|\W", cell) is not None


def _holds_mostly(is_of_kind: Callable[[str], bool], rows: list[Row], at: int) -> bool:
    """Whether a column has such cells, and they are at least half of those that say anything."""
    cells = [row.cells[at] for row in rows if any(row.cells[at : at + 1])]
    said = [cell for cell in cells if not re.fullmatch(NO_NUMBER, cell)]
    if not said:
        return bool(cells) and at > 0
    return 2 * sum(map(is_of_kind, said)) >= len(said)


def _count_headings(rows: list[Row], numeric: set[int], column: str | int | None) -> int:
    """How many first rows are a header, with any titles above it."""
    count, has_columns = 0, any(any(row.cells[1:]) for row in rows)
    for at, row in enumerate(rows[:_MOST_TITLES]):
        if isinstance(column, str):
            if column.casefold() in map(str.casefold, row.cells):
                return at + 1
            continue
        if has_columns and not any(row.cells[1:]):
            continue  # a title, if a header follows; else a word
        labels = [cell for place, cell in enumerate(row.cells) if place in numeric and cell]
        if any(is_number(cell) or re.fullmatch(NO_NUMBER, cell) for cell in labels):
            break
        if any(map(is_word_header, row.cells)) and at < len(rows) - 1:
            return at + 1
        if all(map(_is_number_or_label, labels)):
            break
        count = at + 1  # names above numbers
    return count if count < len(rows) else 0


def _is_total(rows: list[Row], place: int, numeric: set[int]) -> bool:
    """Whether the last row is named so, and holds the sum of a column of whole numbers."""
    if "".join(rows[-1].cells[place : place + 1]).lower() not in ("total", "sum"):
        return False
    columns = (["".join(row.cells[at : at + 1]) for row in rows] for at in numeric)
    numbers = ([int(c) for c in cells if re.fullmatch("[0-9]{1,18}", c)] for cells in columns)
    return any(len(own) == len(rows) > 2 and sum(own[:-1]) == own[-1] for own in numbers)


def _chosen_column(column: str | int, header: list[str], width: int) -> int:
    if isinstance(column, int):
        if column > width:
            raise InputError(f"there is no column {column}; the table has {width}")
        return column - 1
    if column.casefold() not in (names := [name.casefold() for name in header]):
        first = ", ".join(map(quote, header[:8]))
        raise InputError(f"no column is named {quote(column)}; the first row has {first}")
    return header.index(column) if column in header else names.index(column.casefold())


def _only_column_of_words(rows: list[Row], columns: list[int]) -> int:
    filled = [at for at in columns if any(any(row.cells[at : at + 1]) for row in rows)]
    plain = [at for at in filled if not _holds_definitions(rows[-_SAMPLE:], at)] or filled
    if len(plain) < 2:
        return plain[0] if plain else 0
    both = (row for row in rows if all(any(row.cells[at : at + 1]) for at in plain[:2]))
    row = next(both, rows[0])
    cells = " and ".join(quote(row.cells[at]) for at in plain[:2] if at < len(row.cells))
    raise InputError(
        f"line {row.line:,} has {cells}, so several columns may hold the words; choose one with "
        "--column, by its header if it has one and else by its number. If all are words, put each "
        "on a line of its own, in quotes if it has a comma"
    )


def _holds_definitions(rows: list[Row], at: int) -> bool:
    """A column that few rows reach is more likely the rest of an entry that has a comma."""
    reaching = [row for row in rows if at < len(row.cells)]
    return 2 * len(reaching) > len(rows) and _holds_mostly(is_prose, reaching, at)
