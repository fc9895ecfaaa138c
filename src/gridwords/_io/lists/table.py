"""A list that is a table: its header, and what its columns hold. No cell is ever rewritten."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from gridwords._base.errors import InputError, quote, skip_line
from gridwords._io.delimited import Row
from gridwords._io.lists import tokens
from gridwords._io.lists.tokens import DECORATION, NO_NUMBER, NUMBER, Line, is_sentence, most

WORD_HEADER = (
    "(?i:words?|terms?|lemma|entry|token|answers?|vocab(ulary)?|wort|wörter|begriff|mots?"
    "|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|слов[оа])"
)
HINT_HEADER = "(?i:(hint|clue|definition|question)s?)"
TITLE_HEADER = "(?i:(title|theme|topic)s?|category)"
USUAL_HEADER = re.compile(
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


class Table(NamedTuple):
    columns: list[Column]
    is_settled: bool = True  # by an option, or by a format that has no typed text
    doubted: Line | None = None  # a row that may be a header
    records: int = 0  # how many, where each must have a word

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
            firsts = (one.name or next(iter(one.cells.values()), "") for one in self.columns[:8])
            names = ", ".join(map(quote, firsts))
            raise InputError(f"no column is named {quote(asked)} alone; the first row has {names}")
        return None

    def word_column(self, asked: str | int | None, taken: Collection[Column | None] = ()) -> Column:
        words = self.column(asked, "(?i)words?", WORD_HEADER) or self._only_plain_text(taken)
        if self.doubted:
            raise self.doubted.ambiguous("a header or an entry", "give --header or --no-header")
        for number in (n for n in range(1, self.records + 1) if n not in words.cells):
            raise InputError(
                f"record {number:,} has a missing value under the key {quote(words.name)}; put "
                "each word under the same key"
            )
        if not self.is_settled:
            _refuse_total(words, self.columns)
            _refuse_typed_cells(words, is_alone=len(self.columns) == 1)
        return words

    def _only_plain_text(self, taken: Collection[Column | None]) -> Column:
        texts = [c for c in self.columns if c not in taken and c.has_text() and not c.is_numeric()]
        words, *others = [c for c in texts if not c.has_sentences()] or texts or self.columns[:1]
        if self.records and (others or not texts):
            raise InputError("no one key holds the words; call it 'word', or name it with --column")
        for line, cell in others[0].cells.items() if others else ():
            raise InputError(
                f"line {line:,} has {quote(words.cells.get(line, ''))} and {quote(cell)}, so "
                "several columns may hold the words; choose one with --column"
                f"{', and give --header or --no-header' * bool(self.doubted)}. If all are words, "
                "put each on a line of its own, in quotes if it has a comma"
            )
        return words


def of_records(records: Collection[Mapping[str, Any]]) -> Table:
    by_key: dict[str, dict[int, str]] = defaultdict(dict)
    for number, record in enumerate(records, 1):
        for key, value in record.items():
            by_key[key].update({number: text} if (text := _as_text(value)) else {})
    columns = [Column(number, *pair) for number, pair in enumerate(by_key.items(), 1)]
    return Table(columns or _columns([], []), records=len(records))


def of_rows(rows: list[Row], header: bool | None, asked: Collection[object]) -> Table:
    """`asked` are the columns that options name or number."""
    rows, is_settled = _without_comments(rows, header), header is not None or bool(asked)
    at, is_sure = _find_header(rows, asked) if rows and header is not False else (None, True)
    if not (rows and (header or (at is not None and is_sure))):
        doubted = None if at is None else Line(rows[at].line, ",".join(rows[at].cells).strip(","))
        return Table(_columns(rows, []), is_settled, doubted)
    for title in rows[: (at := at or 0)]:
        skip_line(title.line, ",".join(title.cells), "a title")
    return Table(_columns(rows[at + 1 :], rows[at].cells), is_settled)


def _as_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError("the list is nested too deep; give each key a string or a number")
    return "" if value is None else str(value).strip()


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
    """The place of what may be a header, below any titles; and whether the table proves it one."""
    top, names = rows[:_MOST_HEADINGS], {one.casefold() for one in asked if isinstance(one, str)}
    if names:
        named = (at for at, row in enumerate(top) if names & {*map(str.casefold, row.cells)})
        return next(named, None), True
    is_wide = [len(row.cells) - row.cells.count("") > 1 for row in rows[:_SAMPLE]]
    first = is_wide.index(True) if most(is_wide) else int(top[0].cells[0].endswith(":"))
    for at, (line, cells) in enumerate(top):
        starts_block = top[at - 1].line < line - 1 and line + 1 in dict(top)
        has_names = len(list(filter(USUAL_HEADER.fullmatch, cells))) > 1
        below = rows[at + 1 :][-_SAMPLE:]
        if (at <= first or starts_block or has_names) and _names_words(cells, below):
            may_be_entry = any(map(is_sentence, cells)) and not {"Word", "Words"} & {*cells}
            are_titles = all(_tops_numbers(row.cells, below) for row in top[first:at])
            return at, are_titles and not may_be_entry
    if first >= min(len(rows) - 1, _MOST_HEADINGS):
        return None, True
    cells, below = top[first].cells, rows[first + 1 :][-_SAMPLE:]
    if (is_sure := _tops_numbers(cells, below)) or _stands_out(cells, below):
        return first, is_sure
    is_title = first and all(is_wide[first:]) and not top[0].cells[0].endswith(":")
    return (first - 1, False) if is_title else (None, True)


def _names_words(cells: list[str], below: list[Row]) -> bool:
    """`answer` may be a list's first word, unless it has other names beside it or another case."""
    if any(re.fullmatch(NUMBER, cell) for cell in cells):
        return False
    are_names = len(cells) - cells.count("") > 1 and not any(map(is_sentence, cells))
    return bool({"word", "words"} & {*map(str.casefold, cells)}) or any(
        re.fullmatch(WORD_HEADER, cell) and (are_names or _has_own_style(cell, column))
        for cell, column in _above(cells, below)
    )


def _tops_numbers(cells: list[str], below: list[Row]) -> bool:
    tops = [cell for cell, column in _above(cells, below) if column.is_numeric()]
    return bool(tops) and not any(map(_NO_TEXT.fullmatch, tops))


def _stands_out(cells: list[str], below: list[Row]) -> bool:
    """Above several columns of plain words, a header need not look different."""
    pairs = _above(cells, below)
    if any(column.is_numeric() for _, column in pairs):
        return False
    hints = [pair for pair in pairs if is_sentence(pair[0]) or pair[1].has_sentences()]
    return (
        any(map(USUAL_HEADER.fullmatch, cells))
        or any(_has_own_style(*pair) for pair in pairs if pair not in hints)
        or any(" " not in cell and all(" " in one for one in c.cells.values()) for cell, c in hints)
        or (len(pairs) > 1 and not hints)
    )


def _above(cells: list[str], below: list[Row]) -> list[tuple[str, Column]]:
    pairs = zip(cells, _columns(below, []), strict=False)
    return [(cell, column) for cell, column in pairs if cell and column.cells]


def _has_own_style(cell: str, column: Column) -> bool:
    def style(text: str) -> tuple[bool, bool, bool]:
        return text[0].isupper(), text.isupper(), re.search("[0-9_]", text) is not None

    return style(cell) not in map(style, column.cells.values())


def _refuse_total(words: Column, columns: Iterable[Column]) -> None:
    last = Line(*next(reversed(words.cells.items()), (0, "")))
    for column in columns if last.words.lower() in ("total", "sum") else ():
        counts = [int(cell) for cell in column.cells.values() if re.fullmatch("[0-9]{1,18}", cell)]
        if len(counts) == len(words.cells) > 2 and sum(counts[:-1]) == counts[-1]:
            raise last.ambiguous("a total or an entry", "remove it, or keep it with --column")


def _refuse_typed_cells(words: Column, is_alone: bool) -> None:
    """Without a header, a column may be typed lines that were pasted into a sheet."""
    if words.name or not (marked := [c for c in words.cells.items() if not c[1].isalnum()]):
        return
    typed = [cell for cell in marked if tokens.looks_typed(cell[1])]
    counted = [cell for cell in marked if is_alone and re.search(f"^[0-9]+ | {NUMBER}$", cell[1])]
    if (typed and is_alone) or 2 * len(typed := typed or counted) > len(words.cells):
        raise Line(*typed[0]).ambiguous(
            "one entry, or have a label, a hint or a count",
            "give each part a column of its own, or keep the cells whole with --column",
        )


def _without_comments(rows: list[Row], header: bool | None) -> list[Row]:
    """A row that starts with `#` is data like any other, if it has the table's width."""
    width = max((len(row.cells) for row in rows if not row.cells[0].startswith("#")), default=0)

    def is_preface(row: Row) -> bool:
        is_comment = row.cells[0].startswith("# ") and width == 1
        return is_comment or bool(DECORATION.fullmatch(",".join(row.cells)))

    below = rows if header is False else itertools.dropwhile(is_preface, rows)
    return [row for row in below if not row.cells[0].startswith("#") or len(row.cells) >= width]
