"""A list that is a table: its header, and what its columns hold."""

import re
from collections.abc import Collection
from typing import NamedTuple

from gridwords._base.errors import InputError, quote, skip_line
from gridwords._io.delimited import Row
from gridwords._io.lists.tokens import DECORATION, MARKER, Line, is_sentence, most

NUMBER = r"[-+]?[0-9][0-9.,']*+(?: [0-9]{3})*+(?:[eE][-+]?[0-9]+)?%?"
NO_NUMBER = r"(?i:#?n/?a|nan|null|none|[-?])"  # what programs write for a missing one
WORD_HEADER = (
    "(?i:words?|terms?|lemma|entry|token|answers?|vocab(ulary)?|wort|wörter|begriff|mots?"
    "|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|слов[оа])"
)
HINT_HEADER, TITLE_HEADER = (
    "(?i:(hint|clue|definition|question)s?)",
    "(?i:(title|theme|topic)s?|category)",
)
_USUAL_HEADER = re.compile(
    rf"{WORD_HEADER}|{HINT_HEADER}|{TITLE_HEADER}|(?i:count|frequency|english|.*\b(words|list)"
    "|(name|item|meaning|description|spelling|translation)s?)"
)
_NO_TEXT = re.compile(rf"{NUMBER}|{NO_NUMBER}|\(?\w{{1,3}}\)|[^\w#]")  # or a label
_MOST_HEADINGS, _SAMPLE = 10, 1000  # rows


class Column(NamedTuple):
    number: int  # from 1
    name: str
    cells: dict[int, str]  # by line, those that are not empty

    def is_numeric(self) -> bool:
        said = (c for c in list(self.cells.values())[-_SAMPLE:] if not re.fullmatch(NO_NUMBER, c))
        return most(map(_NO_TEXT.fullmatch, said))

    def has_sentences(self) -> bool:
        return most(map(is_sentence, list(self.cells.values())[-_SAMPLE:]))

    def has_text(self) -> bool:
        return not all(map(_NO_TEXT.fullmatch, self.cells.values()))


class Table:
    """`asked` are the columns that options name or number."""

    def __init__(self, rows: list[Row], header: bool | None, asked: Collection[object]) -> None:
        rows = _without_remarks(rows)
        at, is_sure = _find_header(rows, asked) if rows and header is not False else (None, True)
        self._doubted = None if is_sure or header else rows[at or 0]
        count = 0 if self._doubted or not rows or (at is None and not header) else (at or 0) + 1
        names = rows[count - 1].cells if count else []
        for title in rows[: max(count - 1, 0)]:
            skip_line(title.line, ",".join(title.cells), "a title")
        self._first = (names or [*rows, Row(0, [])][0].cells)[:8]
        self.columns = _columns([row for row in rows[count:] if row.cells != names], names)

    def column(self, asked: str | int | None, *usual: str) -> Column | None:
        """The one that is asked for; else the only one with a usual header, if there is one."""
        if isinstance(asked, int):
            if asked > len(self.columns):
                raise InputError(f"there is no column {asked}; the table has {len(self.columns)}")
            return self.columns[asked - 1]
        for name in usual if asked is None else [re.escape(asked), f"(?i){re.escape(asked)}"]:
            if len(named := [one for one in self.columns if re.fullmatch(name, one.name)]) == 1:
                return named[0]
        if asked is not None:
            names = ", ".join(map(quote, self._first))
            raise InputError(f"no column is named {quote(asked)} alone; the first row has {names}")
        return None

    def word_column(self, asked: str | int | None, taken: Collection[Column | None] = ()) -> Column:
        """Unless a header names it, the only column that has neither numbers nor sentences."""
        if (words := self.column(asked, "(?i)words?", WORD_HEADER)) is None:
            texts = [
                c for c in self.columns if c not in taken and c.has_text() and not c.is_numeric()
            ]
            words, *others = (
                [c for c in texts if not c.has_sentences()] or texts or self.columns[:1]
            )
            for line, cell in others[0].cells.items() if others else ():
                raise InputError(
                    f"line {line:,} has {quote(words.cells.get(line, ''))} and {quote(cell)}, so "
                    "several columns may hold the words; choose one with --column. If all are "
                    "words, put each on a line of its own, in quotes if it has a comma"
                )
        if self._doubted:
            first = Line(self._doubted.line, ",".join(filter(None, self._doubted.cells)))
            raise first.ambiguous("a header or an entry", "give --header or --no-header")
        return _without_total(words, self.columns)


def _columns(rows: list[Row], names: list[str]) -> list[Column]:
    """Cells beyond the header belong to a last column of hints, whose commas lack their quotes."""
    width = len(names) or max((len(row.cells) for row in rows), default=1)
    columns = [
        Column(at + 1, name, {line: row[at] for line, row in rows if at < len(row) and row[at]})
        for at, name in enumerate(names or [""] * width)
    ]
    last, long_rows = columns[-1], [row for row in rows if any(row.cells[width:])]
    if long_rows and not (re.fullmatch(HINT_HEADER, last.name) or last.has_sentences()):
        raise InputError(
            f"line {long_rows[0].line:,} has more cells than the first row; put a cell that has a "
            "comma in quotes, and each word on a line of its own"
        )
    last.cells.update((line, ", ".join(filter(None, row[width - 1 :]))) for line, row in long_rows)
    return columns


def _find_header(rows: list[Row], asked: Collection[object]) -> tuple[int | None, bool]:
    """The place of the header, below any titles; and whether it surely is one."""
    top, names = rows[:_MOST_HEADINGS], {one.casefold() for one in asked if isinstance(one, str)}
    is_wide = [len(row.cells) - row.cells.count("") > 1 for row in rows[:_SAMPLE]]
    first = is_wide.index(True) if most(is_wide) else int(top[0].cells[0].endswith(":"))
    for at, (line, cells) in enumerate(top):
        starts_block = top[at - 1].line < line - 1 and line + 1 in dict(top)
        is_first = at <= first or starts_block or sum(map(is_usual_header, cells)) > 1
        is_words = is_first and not any(re.fullmatch(NUMBER, cell) for cell in cells)
        if {*map(str.casefold, cells)} & (names or ({"word", "words"} if is_words else set())):
            return at, bool(names) or not ("word" in cells and any(map(is_sentence, cells)))
    if names or first >= min(len(rows) - 1, _MOST_HEADINGS):
        return None, True
    if (signs := _signs_of_header(top[first].cells, rows[first + 1 :][-_SAMPLE:])) > 0:
        return first, signs > 1
    is_title = first and all(is_wide[first:]) and not top[0].cells[0].endswith(":")
    return (first - 1, False) if is_title else (None, True)


def _signs_of_header(cells: list[str], below: list[Row]) -> int:
    """Two make a row a header, and one leaves a doubt."""
    columns = zip(cells, _columns(below, []), strict=False)
    pairs = [(cell, column) for cell, column in columns if cell and column.cells]
    if numbers := [cell for cell, column in pairs if column.is_numeric()]:
        return 0 if any(map(_NO_TEXT.fullmatch, numbers)) else 2
    if len(cells) == 1 and all(MARKER.match(row.cells[0]) for row in below):
        return 0
    hints = [
        (cell, c.cells.values()) for cell, c in pairs if c.has_sentences() or is_sentence(cell)
    ]
    words = [(cell, c.cells.values()) for cell, c in pairs if cell not in dict(hints)]
    signs = sum(map(is_usual_header, cells))
    signs += any(_style(cell) not in map(_style, others) for cell, others in words)
    signs += any(" " not in cell and all(" " in one for one in others) for cell, others in hints)
    if any(is_sentence(cell) for cell, _ in hints):
        return min(signs, 1)
    return signs or int(len(words) > 1 and not hints)  # among plain words, no sign need show


def is_usual_header(cell: str) -> bool:
    return _USUAL_HEADER.fullmatch(cell) is not None


def _style(cell: str) -> tuple[bool, bool, bool]:
    return cell[0].isupper(), cell.isupper(), re.search("[0-9_]", cell) is not None


def _without_total(words: Column, columns: list[Column]) -> Column:
    """A last row that is named so, and holds the sum of a column of whole numbers."""
    line, word = next(reversed(words.cells.items()), (0, ""))
    for column in columns if word.lower() in ("total", "sum") else ():
        counts = [int(cell) for cell in column.cells.values() if re.fullmatch("[0-9]{1,18}", cell)]
        if len(counts) == len(words.cells) > 2 and sum(counts[:-1]) == counts[-1]:
            skip_line(line, words.cells.pop(line), "a total")
    return words


def _without_remarks(rows: list[Row]) -> list[Row]:
    """A row that starts with `#` is data like any other, if it has the table's width."""
    rows = [row for row in rows if not DECORATION.fullmatch(",".join(row.cells))]
    width = max((len(row.cells) for row in rows if not row.cells[0].startswith("#")), default=0)
    mark, full = ("# ", 2) if width == 1 else ("#", width)
    return [row for row in rows if not row.cells[0].startswith(mark) or len(row.cells) >= full]
