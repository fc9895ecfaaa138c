"""Reads a list as JSON, a table or typed lines, for a dictionary's or a puzzle's policy."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from gridwords._base.arguments import clean_entry
from gridwords._base.errors import InputError, quote, without_warnings
from gridwords._io import delimited
from gridwords._io.delimited import Row
from gridwords._io.lists import table, tokens
from gridwords._io.lists.table import HINT_HEADER, USUAL_HEADER, WORD_HEADER, Table
from gridwords._io.lists.tokens import COMMA, GAP, NUMBER, SPACE, Line, has, most, split
from gridwords._io.nested import looks_nested, parse_json, two_deep, unwrapped

_WORD_AND_HINT = r" *+[\w'-]++(?: \w++)?(?::| [-–=]) [^,]++"
_LIST_AS_HINT = re.compile(rf" *+[\w'-]++(?:, *+[\w'-]++)++,?|[^,]++(?:,{_WORD_AND_HINT})++")
_CLUE = r"\w\S*+(?: \S++)*? [a-z]\S*+ [a-z]"  # unlike a name, it has small words in a row
_ESCAPED_LINES = r'(?=[^\\]*+\\)(?:\s*+"(?:[^"\\\n]|\\.)*+")++\s*+'  # of JSON strings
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

    @property
    def columns(self) -> set[str | int | None]:
        return {self.column, self.hint_column, self.title_column}.difference([None])


class Policy(Protocol):
    def is_table(self, lines: list[Line], rows: list[list[str]], separator: str) -> bool:
        """Whether a separator in typed lines makes columns. Otherwise it stands between words."""

    def from_table(self, table: Table, options: ListOptions) -> list[Entry]: ...

    def from_lines(self, lines: list[Line]) -> list[Entry]: ...


def read_list(text: str, is_csv: bool, options: ListOptions, policy: Policy) -> list[Entry]:
    if looks_nested(text := unwrapped(text)) or (not is_csv and re.fullmatch(_ESCAPED_LINES, text)):
        return entries_in_json(parse_json(text), options, policy)
    count = re.match(r"(\s*+)([0-9]{1,9})[ \t,;]*+(?=\n)", text)
    if count and options.header is None and not options.columns:
        entries = _entries_in_text(count[1] + text[count.end() :], is_csv, options, policy)
        if len(entries) == int(count[2]) > 0:
            if most(entry.word.isdigit() for entry in entries):
                line = Line(count[1].count("\n") + 1, count[2])
                raise line.ambiguous("a count or an entry", "give --header or --no-header")
            return entries
    return _entries_in_text(text, is_csv, options, policy)


def entries_in_json(data: Any, options: ListOptions, policy: Policy) -> list[Entry]:
    if isinstance(data, dict):
        return _entries_in_object(data, options, policy)
    data = data if isinstance(data, list) else [data]
    if data and all(isinstance(item, dict) for item in data):
        return policy.from_table(table.of_records(data), options)
    if options.columns:
        raise InputError("this is a JSON array, which has no columns; leave the column out")
    return [Entry(clean_entry(item)) for item in two_deep(data)]


def _entries_in_object(fields: dict[str, Any], options: ListOptions, policy: Policy) -> list[Entry]:
    """Those of its only array, or else its keys. pandas writes an array as an object, from "0"."""
    values = fields | {k: [*v.values()] for k, v in fields.items() if type(v) is dict and "0" in v}
    arrays = [k for k, v in values.items() if isinstance(v, list) and {str, dict} & {*map(type, v)}]
    if options.column in arrays:
        return entries_in_json(values[str(options.column)], options._replace(column=None), policy)
    if len(arrays) == 1 and options.column != 1:
        return entries_in_json(values[arrays[0]], options, policy)
    is_record = isinstance(word := fields.get("word"), str) and " " not in word
    if options.columns - {1} or ((arrays or is_record) and not options.columns):
        raise InputError(
            f"the words may be the object's keys, or stand under {quote((arrays or ['word'])[0])}; "
            "give --column 1 for the keys, or --column with the name of an array"
        )
    hints = (" ".join(value.split()) if isinstance(value, str) else "" for value in fields.values())
    return list(map(Entry, map(clean_entry, fields), hints))


def _entries_in_text(text: str, is_csv: bool, options: ListOptions, policy: Policy) -> list[Entry]:
    text, separator = delimited.without_excel_hint(tokens.without_preface(text))
    sample, asked = text[: text.find("\n", _SAMPLE) + 1 or None], options.columns
    commas = re.findall("[\t,;].?", re.sub(f"(?m){delimited.QUOTED_CELL}", "x", sample))
    is_one_column = _is_one_column(sample, options)
    if is_csv and not most(comma[1:] == " " for comma in commas):  # as no spreadsheet writes
        parted = text.replace(";", "") if is_one_column else text
        separator = separator or delimited.delimiter_of(parted) or ","
    if separator := separator or "\t" * is_one_column:
        rows = delimited.csv_rows(text, separator)
    elif (typed_rows := _typed_rows(text, sample, options, policy)) is not None:
        rows = typed_rows
    else:
        lines = tokens.typed_lines(text)[options.header is True :]
        return policy.from_lines(lines) if lines else []
    rows = [row for row in rows if any(row.cells)]
    if len(rows) == 1 and not (asked or options.header) and _is_row_of_words(rows[0].cells):
        return [Entry(cell) for cell in rows[0].cells if cell]
    return policy.from_table(table.of_rows(rows, options.header, asked), options)


def _is_one_column(text: str, options: ListOptions) -> bool:
    """Whether the options make the first line the name of a column."""
    first = text.lstrip().partition("\n")[0].strip()
    is_named = isinstance(options.column, str) and first.casefold() == options.column.casefold()
    return is_named or bool(options.header and re.fullmatch(WORD_HEADER, first))


def _typed_rows(text: str, sample: str, options: ListOptions, policy: Policy) -> list[Row] | None:
    """None if the text is no table."""
    with without_warnings():
        lines = tokens.typed_lines(sample)
    if (separator := _separator_of_columns(lines, bool(options.columns), policy)) is None:
        if not options.columns:
            return None
        has_counts = most(has(f" {NUMBER}$", line.words) for line in lines)
        separator = f" (?={NUMBER}$)" if has_counts else "\n"
    elif separator != GAP and not all(line.had_label for line in lines):
        if separator == "|":  # as in Markdown
            text = re.sub(r"(?m)^\||\|$|\*\*", "", text.replace("\t", " "))
            text, separator = re.sub(r"(?<!\\)\|", "\t", text).replace("\\|", "|"), "\t"
        rows = delimited.csv_rows(text, separator)
        return [row for row in rows if not tokens.DECORATION.fullmatch(",".join(row.cells))]
    return [Row(line.number, _cells_on(line, separator)) for line in tokens.typed_lines(text)]


def _cells_on(line: Line, separator: str) -> list[str]:
    separator = "[|]" if separator == "|" else separator
    is_hinted = line.mark and not has(separator, line.words)
    cells = [line.words, line.hint] if is_hinted else split(separator, line.text)
    return list(map(tokens.bare_hint, cells))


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
    entries = (
        Entry(tokens.bare_word(word), tokens.bare_hint(line.hint))
        for line in lines
        for at, part in enumerate(split(separator, line.words))
        for word in [tokens.without(tokens.MARKER, part.strip()) if at and line.had_label else part]
    )
    return list(filter(any, entries))


def refuse_title(lines: list[Line], is_likely: bool) -> None:
    """A first line above a blank one may be a title too, unless it is like the next."""
    first, gaps = lines[0], [line.number - lines[at].number for at, line in enumerate(lines[1:3])]
    is_entry = first.words[:1] == '"' or has(COMMA, first.words) or all(x.mark for x in lines[:2])
    if gaps and not is_entry and (is_likely or gaps[0] > gaps[-1]):
        remedy = "end a title with a colon, or put an entry in quotes"
        raise first.ambiguous("a title or an entry", remedy)


def is_one_line(lines: list[Line]) -> bool:
    if len(lines) == 1 and len(split(SPACE, lines[0].words)) == 2 and lines[0].words.istitle():
        raise lines[0].ambiguous("one entry or several", "put it in quotes, or add a comma")
    return len(lines) == 1


def _separator_of_columns(lines: list[Line], is_asked: bool, policy: Policy) -> str | None:
    """What stands in a hint has no say."""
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


def _is_row_of_words(cells: list[str]) -> bool:
    is_table = any(tokens.is_sentence(cell) or re.fullmatch(NUMBER, cell) for cell in cells)
    return any(cells[1:]) and not is_table and not all(map(USUAL_HEADER.fullmatch, cells))
