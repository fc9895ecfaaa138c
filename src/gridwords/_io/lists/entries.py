"""Reads a list as typed lines or as a table, and hands it to a dictionary's or puzzle's policy."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from gridwords._base.arguments import clean_entry
from gridwords._base.errors import InputError, without_warnings
from gridwords._io import delimited
from gridwords._io.delimited import Row
from gridwords._io.lists import tokens
from gridwords._io.lists.table import HINT_HEADER, NUMBER, Table, is_usual_header
from gridwords._io.lists.tokens import COMMA, GAP, SPACE, Line, has, most, split
from gridwords._io.nested import looks_nested, parse_words, unwrapped

_WORD_AND_HINT = r" *+[\w'-]++(?: \w++)?(?::| [-–=]) [^,]++"
_LIST_AS_HINT = re.compile(rf" *+[\w'-]++(?:, *+[\w'-]++)++,?|[^,]++(?:,{_WORD_AND_HINT})++")
_CLUE = r"\w\S*+(?: \S++)*? [a-z]\S*+ [a-z]"  # unlike a name, it has small words in a row
_SAMPLE = 50_000  # characters that show which form a list has


class Entry(NamedTuple):
    word: str
    hint: str = ""
    title: str = ""  # of its puzzle, in a table for several


class ListOptions(NamedTuple):
    """As `Trie.load` and the command have them."""

    fold: str | None = None
    proper_nouns: bool = True
    encoding: str | None = None
    sheet: str | int | None = None
    column: str | int | None = None
    header: bool | None = None
    hint_column: str | int | None = None
    title_column: str | int | None = None


class Policy(Protocol):
    def is_table(self, lines: list[Line], rows: list[list[str]], separator: str) -> bool:
        """Whether a separator in typed lines makes columns. Otherwise it stands between words."""

    def from_table(self, table: Table, options: ListOptions) -> list[Entry]: ...

    def from_lines(self, lines: list[Line]) -> list[Entry]: ...


def read_list(text: str, is_csv: bool, options: ListOptions, policy: Policy) -> list[Entry]:
    asked = {options.column, options.hint_column, options.title_column}.difference([None])
    if looks_nested(text := unwrapped(text)):
        if (items := parse_words(text)) and isinstance(items[0], dict):
            names = list(dict.fromkeys(name for item in items for name in item))
            return policy.from_table(
                table_of(names, (map(one.get, names) for one in items)), options
            )
        if asked:
            raise InputError("this is a JSON array, which has no columns; leave the column out")
        return [Entry(clean_entry(item)) for item in items]
    text, separator = delimited.without_excel_hint(tokens.without_preface(text))
    sample, header = text[: text.find("\n", _SAMPLE) + 1 or None], options.header
    commas = re.findall("[\t,;].?", re.sub(f"(?m){delimited.QUOTED_CELL}", "x", sample))
    if is_csv and not (most(comma[1:] == " " for comma in commas)):  # as no spreadsheet writes
        separator = separator or delimited.delimiter_of(text) or ","
    if (separator := separator or _separator_of_columns(sample, bool(asked), policy)) == GAP:
        rows = [Row(line.number, split(GAP, line.text)) for line in tokens.typed_lines(text)]
    elif separator:
        if separator == "|":  # as in Markdown
            text = re.sub(r"(?m)^\||\|$|\*\*", "", text.replace("\t", " "))
            text, separator = re.sub(r"(?<!\\)\|", "\t", text).replace("\\|", "|"), "\t"
        rows = delimited.csv_rows(text, separator)
    elif asked:
        rows = [Row(line.number, _two_cells(line)) for line in tokens.typed_lines(text)]
        header = header or str in map(type, asked)
    else:
        return (
            policy.from_lines(lines)
            if (lines := tokens.typed_lines(text)[header is True :])
            else []
        )
    rows = [row for row in rows if any(row.cells)]
    if len(rows) == 1 and not (asked or header) and _is_row_of_words(rows[0].cells):
        return entries_on([Line(rows[0].line, ",".join(map(delimited.as_cell, rows[0].cells)))])
    return policy.from_table(Table(rows, header, asked), options)


def table_of(names: list[str], records: Iterable[Iterable[Any]]) -> Table:
    texts = (["" if cell is None else str(cell).strip() for cell in row] for row in records)
    return Table([Row(*row) for row in enumerate([names, *texts])], True, names[:1])


def entries_on(
    lines: list[Line], spaces_part_words: Callable[[list[Line]], bool] = lambda _: False
) -> list[Entry]:
    """Commas and wide gaps part entries. The policy is asked about spaces if nothing else does."""
    hinted = [line for line in lines if line.mark]
    if most(_LIST_AS_HINT.fullmatch(line.hint) for line in hinted):
        remedy = "put a hint in quotes, and start a new line after a heading or a hint"
        raise hinted[0].ambiguous("a word and its hint, or a heading and its words", remedy)
    if most(re.match(_CLUE, line.words) and " " not in line.hint.strip() for line in hinted):
        raise hinted[0].ambiguous("a hint before its word", "put the word first, or in quotes")
    if len(hinted) > 1 and re.fullmatch(rf"(?i:words?)\W+{HINT_HEADER}", lines[0].text):
        lines = lines[1:]  # such as `Word: Definition`
    with_commas = [line for line in lines if has(COMMA, line.words)]
    for line in with_commas if 2 * len(with_commas) < len(lines) else ():
        if len(split(", ", line.words)) == 2:  # such as Paris, Texas
            raise line.ambiguous("one entry or two", "put it in quotes, or on two lines")
    has_gaps = not most(not has(GAP, line.words) for line in lines)
    separator = f"{COMMA}|{GAP}" if has_gaps else COMMA
    if not (with_commas or has_gaps or hinted) and spaces_part_words(lines):
        separator = SPACE
    parts = ((part, line.hint) for line in lines for part in split(separator, line.words))
    entries = (Entry(tokens.bare_word(part), tokens.bare_hint(hint)) for part, hint in parts)
    return list(filter(any, entries))


def refuse_title(lines: list[Line], is_likely: bool) -> None:
    """A first line above a blank one may be a title too, unless it is like the next."""
    first, gaps = lines[0], [line.number - lines[at].number for at, line in enumerate(lines[1:3])]
    is_entry = (
        first.words[:1] == '"' or has(COMMA, first.words) or all(one.mark for one in lines[:2])
    )
    if gaps and not is_entry and (is_likely or gaps[0] > gaps[-1]):
        remedy = "end a title with a colon, or put an entry in quotes"
        raise first.ambiguous("a title or an entry", remedy)


def is_one_line_of_words(lines: list[Line]) -> bool:
    if len(lines) == 1 and len(split(SPACE, lines[0].words)) == 2 and lines[0].words.istitle():
        raise lines[0].ambiguous("one entry or several", "put it in quotes, or add a comma")
    return len(lines) == 1


def _separator_of_columns(text: str, is_asked: bool, policy: Policy) -> str | None:
    """None if the text is no table. What stands in a hint has no say."""
    with without_warnings():
        lines = tokens.typed_lines(text)
    if not most(not line.mark or has(f"{COMMA}|{GAP}|[|]", line.words) for line in lines):
        return None
    if most(re.match(r"[^\t,;|]*+\|", line.words) for line in lines):
        separator: str | None = "|"
    elif most(not has(GAP, split(COMMA, line.words)[0]) for line in lines):
        with_commas = (line.words for line in lines if has(COMMA, line.words))
        separator = delimited.delimiter_of("\n".join(with_commas))
    else:
        separator = GAP
    if separator is None or is_asked or lines[0].words.startswith("|"):
        return separator
    pattern = GAP if separator == GAP else re.escape(separator)
    rows = [[cell.strip() for cell in split(pattern, line.text.strip("|"))] for line in lines]
    return separator if policy.is_table(lines, rows, separator) else None


def _two_cells(line: Line) -> list[str]:
    """A word, and its hint or its count."""
    cells = [line.words, line.hint] if line.mark else re.split(f" ({NUMBER})$", line.words)[:2]
    return list(map(tokens.bare_hint, cells))


def _is_row_of_words(cells: list[str]) -> bool:
    is_table = any(tokens.is_sentence(cell) or re.fullmatch(NUMBER, cell) for cell in cells)
    return any(cells[1:]) and not is_table and not all(map(is_usual_header, cells))
