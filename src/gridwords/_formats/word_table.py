"""Finds the header of a table, and the column that holds its words."""

import re

from gridwords._errors import InputError, quote, warn

Rows = list[list[str]]

NUMBER = re.compile(r"[-+]?[0-9][0-9.,' ]*+(?:[eE][-+]?[0-9]+)?%?")
NO_NUMBER = r"(?i:#?n/?a|nan|null|none|[-?])"  # what programs write for a missing one
MOST_TITLES = 10
_COLUMN_NAMES = {"word", "words", "term", "lemma", "entry", "token", "wort", "mot", "palabra"}
_SAMPLE = 1000  # rows


def words_in(rows: Rows, column: str | int | None) -> list[str]:
    """`column` is a header's name or a number from 1."""
    numeric = _numeric_columns(rows[-_SAMPLE:])
    headings = _count_headings(rows, numeric, column if isinstance(column, str) else None)
    header, body = rows[headings - 1] if headings else [], rows[headings:]
    place = _chosen(header, rows, column) if column is not None else named_column(header)
    for row in rows[: headings - isinstance(column, str)]:
        warn(f"the line {quote(','.join(row))} is dropped as a header")
    if place is None:
        place = min(set(range(max(map(len, rows)))) - numeric, default=0)
        others = (
            cell for row in body for at, cell in enumerate(row) if at not in {place, *numeric}
        )
        if left_out := next(filter(None, others), None):
            which = f"column {place + 1}" if place else "first column"
            warn(
                f"only the table's {which} is read, so "
                f"{quote(left_out)} and the like are left out; choose with --column, or if all "
                "are words, put one on each line"
            )
    words = [row[place] for row in body if place < len(row)]
    if broken := next((word for word in words if "\n" in word), None):
        raise InputError(f"the entry {quote(broken)} runs over its line; close its quote")
    return words


def named_column(header: list[str]) -> int | None:
    """The first whose name says that it holds words."""
    return next((at for at, name in enumerate(header) if name.lower() in _COLUMN_NAMES), None)


def _chosen(header: list[str], rows: Rows, column: str | int) -> int:
    if isinstance(column, int):
        if column > (width := max(map(len, rows))):
            raise InputError(f"there is no column {column}; the table has {width}")
        return column - 1
    if column.casefold() not in (names := [name.casefold() for name in header]):
        first = ", ".join(map(quote, rows[0][:8]))
        raise InputError(f"no column is named {quote(column)}; the first row has {first}")
    return header.index(column) if column in header else names.index(column.casefold())


def _numeric_columns(rows: Rows) -> set[int]:
    """Those in which at least half of the cells that say anything are numbers."""
    votes: dict[int, int] = {}
    for row in rows[len(rows) > 1 :]:
        for at, cell in enumerate(row):
            if cell and not re.fullmatch(NO_NUMBER, cell):
                votes[at] = votes.get(at, 0) + (1 if NUMBER.fullmatch(cell) else -1)
    unfilled = set(range(1, max(map(len, rows)))) - votes.keys()
    return {at for at, vote in votes.items() if vote >= 0} | unfilled


def _count_headings(rows: Rows, numeric: set[int], name: str | None) -> int:
    """How many first rows are a header, with any titles above it."""
    count = 0
    for at, row in enumerate(rows[:MOST_TITLES]):
        if name is not None and name.casefold() in map(str.casefold, row):
            return at + 1
        if not any(row[1:]):
            continue  # a title, if a header follows; else a word
        labels = [cell for place, cell in enumerate(row) if place in numeric and cell]
        if at == len(rows) - 1 or any(
            re.fullmatch(NO_NUMBER, c) or NUMBER.fullmatch(c) for c in labels
        ):
            break
        if named_column(row) is not None:
            return at + 1
        if not labels:
            break
        count = at + 1
    return count
