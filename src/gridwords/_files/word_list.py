"""Word lists as people keep them. docs/word-lists.md gives the forms."""

import itertools
import re

from gridwords._base.arguments import clean_entry
from gridwords._base.errors import InputError, skip_line
from gridwords._files.delimited import Row, csv_rows, delimiter_of, unquoted, without_excel_hint
from gridwords._files.list_marks import (
    BULLET,
    BULLETS,
    LABEL,
    NOTE,
    Entry,
    ambiguous,
    without_labels,
    without_notes,
)
from gridwords._files.nested import looks_nested, parse_words, unwrapped
from gridwords._files.word_table import NO_NUMBER, is_number, is_prose, is_word_header, words_in

_COMMENT = r"^[ \t]*+#.*|(?<= )#(?![0-9]).*"
_COUNT_AFTER = re.compile(rf"(?<=\S) ++(?:[-+]?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]+)?%?|{NO_NUMBER})$")
_COUNT_BEFORE = re.compile(r"^[0-9]+ ++(?=[^\W\d])")
_DEFINITION = re.compile(r'([^\t,;:"]+?)(?::| [-–—=] ) *(\S.*)')
_CAPITALS_THEN_TEXT = re.compile(r"([^\s,;a-z]{2,}) (?![^a-z]*[,;]\S)(\S.*)")
_GAP = re.compile(r"(?<=\S)  +(?=\S)")
_SAMPLE = 1000  # lines that show which form a list has


def entries_of(text: str, column: str | int | None, is_table: bool) -> str:
    """A file's entries, each on a line of its own. `is_table` says that the file is CSV."""
    text = unwrapped(text)
    if looks_nested(text):
        return joined(json_entries(text, column))
    marks = ' \t,;|#":' + BULLETS * (not text.isascii())
    if not (column or is_table or any(mark in text for mark in marks) or LABEL.match(text)):
        return text if text.endswith("\n") else text + "\n"
    return joined([entry for _, entry in _entries(text, column, is_table)])


def json_entries(text: str, column: str | int | None) -> list[str]:
    if column is not None:
        raise InputError("this is a JSON array, which has no columns; leave the column out")
    return list(map(clean_entry, parse_words(text)))


def joined(entries: list[str]) -> str:
    return "\n".join([*entries, ""])


def is_capitals(text: str) -> bool:
    return text.replace("ß", "").isupper()  # ß has no usual capital


def _entries(text: str, column: str | int | None, is_table: bool) -> list[Entry]:
    text, delimiter = without_excel_hint(text)
    if is_table or delimiter:
        return _table_entries(text, delimiter or delimiter_of(text) or ",", column)
    lines = _plain_lines(text)
    titles = _count_titles(lines)
    body = lines[titles:]
    has_header = bool(body) and any(map(is_word_header, re.split("[\t,;]", body[0][1])))
    defined = None if has_header else _defined_words(body, column)
    if defined is None and (delimiter := _delimiter_on(body, text)):
        return _table_entries(text, delimiter, column)
    for title in lines[:titles]:
        skip_line(*title, "a title")
    return _line_entries(body, column) if defined is None else without_labels(defined)


def _delimiter_on(lines: list[Entry], text: str) -> str | None:
    if len(lines) > 1 and all("|" in line for _, line in lines):
        return "|"
    return delimiter_of(joined([line for _, line in lines]) or text)


def _plain_lines(text: str) -> list[Entry]:
    """The lines that say something, without the comments, bullets and notes outside quotes."""
    marks = rf'(?m)("[^"\n]*+")|{_COMMENT}|^[ \t]*+(?:{BULLET})|{NOTE}'
    lines = enumerate(re.sub(marks, r"\1", text).split("\n"), 1)
    return [(number, line.strip()) for number, line in lines if line.strip(" \t,;")]


def _count_titles(lines: list[Entry]) -> int:
    """First lines that end in a colon, or that are a sentence above a blank line."""
    count = 0
    for (number, text), (next_number, _) in itertools.pairwise(lines[:10]):
        is_caption = text.rstrip(",;\t").endswith(":") and not lines[-1][1].endswith(":")
        is_set_apart = next_number > number + 1 and lines[-1][0] == lines[-2][0] + 1
        if not (is_caption or (is_set_apart and is_prose(text) and "\t" not in text)):
            break
        count += 1
    return count


def _table_entries(text: str, delimiter: str, column: str | int | None) -> list[Entry]:
    rows = [row for row in csv_rows(text, delimiter) if any(row.cells)]
    lone_cells = [(row.line, "" if any(row.cells[1:]) else row.cells[0]) for row in rows]
    titles = 0 if isinstance(column, str) else _count_titles(lone_cells)
    for title in lone_cells[:titles]:
        skip_line(*title, "a title")
    rows = rows[titles:]
    if len(rows) == 1 and column is None and not any(map(is_number, rows[0].cells[1:])):
        cells = [(rows[0].line, cell) for cell in rows[0].cells]
    else:
        cells = words_in(rows, column)
    words = without_labels([(line, without_notes(clean_entry(cell))) for line, cell in cells])
    return words if column or any(len(row.cells) > 1 for row in rows) else _without_counts(words)


def _defined_words(lines: list[Entry], column: str | int | None) -> list[Entry] | None:
    """If most lines are a word and then its definition, those words."""
    sample = lines[:: len(lines) // _SAMPLE + 1]
    if defined := [line for line in sample if _DEFINITION.fullmatch(line[1])]:
        if isinstance(column, int) and column <= 2:
            return [(number, _part(_DEFINITION, text, column)) for number, text in lines]
        if column is None and 2 * len(defined) >= len(sample):
            return [(number, _part(_DEFINITION, text, 1)) for number, text in lines]
    matches = (_CAPITALS_THEN_TEXT.fullmatch(text) for _, text in sample)
    rests = [m[2] for m in matches if m and is_capitals(m[1]) and not is_capitals(m[0])]
    rests = [rest for rest in rests if "\t" not in rest]
    if column is None and 2 * len(rests) > len(sample):
        if 2 * sum(map(is_prose, rests)) <= len(rests):
            raise _phrase_or_definition(next(line for line in sample if rests[0] in line[1]))
        return [(number, _part(_CAPITALS_THEN_TEXT, text, 1)) for number, text in lines]
    if column is None and 50 * len(defined) > len(sample):
        raise ambiguous(
            defined[0],
            "one entry, or a word and its definition",
            "put it in quotes, or drop the definitions with --column 1",
        )
    return None


def _part(pattern: re.Pattern[str], line: str, column: int) -> str:
    match = pattern.fullmatch(line)
    return match[column].strip() if match else unquoted(line) * (column == 1)


def _line_entries(lines: list[Entry], column: str | int | None) -> list[Entry]:
    """For lines without delimiters or definitions."""
    if lines and 2 * sum("  " in text for _, text in lines) >= len(lines):
        return _aligned_entries([Row(number, _GAP.split(text)) for number, text in lines], column)
    if column is not None:
        return words_in([Row(number, _word_and_count(text)) for number, text in lines], column)
    if len(lines) == 1 and lines[0][1] == unquoted(lines[0][1]):
        return _words_on(*_without_counts(lines))
    entries = _without_counts(without_labels(lines))
    phrases = [entry for entry in entries if entry[1].count(" ") > 1 and entry[1][0] != '"']
    if 2 * len(phrases) > len(entries):
        raise _phrase_or_definition(phrases[0])
    return [(number, unquoted(text).strip()) for number, text in entries]


def _aligned_entries(rows: list[Row], column: str | int | None) -> list[Entry]:
    """Columns that spaces keep apart: a table, or else just words, as under a printed puzzle."""
    cells = [(row.line, cell) for row in rows for cell in row.cells]
    has_definitions = 2 * sum(is_prose(row.cells[-1]) for row in rows) > len(rows)
    if column or has_definitions or any(is_number(cell) for _, cell in cells):
        return words_in(rows, column)
    return [(number, unquoted(cell)) for number, cell in without_labels(cells)]


def _words_on(only_line: Entry) -> list[Entry]:
    number, text = only_line
    if text.count(" ") == 1 and text.istitle():
        raise ambiguous(only_line, "one entry or two", "put it in quotes, or add a comma")
    return without_labels([(number, unquoted(word)) for word in text.split()])


def _word_and_count(line: str) -> list[str]:
    count = _COUNT_AFTER.search(line)
    return [unquoted(line[: count.start()]), count[0].strip()] if count else [unquoted(line)]


def _without_counts(entries: list[Entry]) -> list[Entry]:
    """A number on nearly every line is a count, and one on fewer than half belongs to its entry."""
    for pattern in _COUNT_AFTER, _COUNT_BEFORE:
        bare = [
            (number, pattern.sub("", text) if " " in text else text) for number, text in entries
        ]
        counted = [entry for entry, word in zip(entries, bare, strict=True) if entry != word]
        if not any(re.search("[0-9]", text) for _, text in counted):
            continue
        if bare[0] == entries[0] and " " in bare[0][1] and is_word_header(bare[0][1].split()[0]):
            entries, bare = entries[1:], bare[1:]
        if 2 * len(counted) <= len(entries):
            continue
        tell_apart = len({text for _, text in entries}) - len({text for _, text in bare})
        if 10 * (len(entries) - len(counted) + tell_apart) > len(entries):
            raise ambiguous(
                counted[0],
                "one entry, or a word and its count",
                "put each entry in quotes, or drop last numbers with --column 1",
            )
        return bare
    return entries


def _phrase_or_definition(line: Entry) -> InputError:
    return ambiguous(
        line,
        "one entry, several words, or a word and its definition",
        "put one word on each line, with a tab before any definition; or, if each line is one "
        "entry, give --column 1",
    )
