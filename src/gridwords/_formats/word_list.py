"""Word lists as people keep them. docs/input.md gives the forms."""

import re

from gridwords._errors import InputError, quote, warn
from gridwords._formats.nested import looks_nested, parse_nested, unwrapped
from gridwords._formats.rows import unquoted
from gridwords._lexicon import clean_entry

_DELIMITERS = "\t,;"
_NUMBER = re.compile(r"[-+]?[0-9][0-9.,' ]*+(?:[eE][-+]?[0-9]+)?%?")
_COUNT = re.compile(r"(?<=[^\s:]):? ++[-+]?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]+)?%?$")
_LEADING_NUMBER = re.compile(r"[0-9]+[.)]? +(?=[^\W\d])")
_COLUMN_NAMES = {"word", "words", "term", "lemma", "entry", "token", "wort", "mot", "palabra"}
_MOST_TITLES = 10


def entries_of(text: str, name: str = "") -> str:
    """A file's entries, each on a line of its own. `name` is the file's."""
    text = unwrapped(text)
    if looks_nested(text):
        return _joined([clean_entry(entry) for entry in parse_nested(text)])
    if not any(mark in text for mark in ' \t,;#/":') and not _is_hunspell(text, name):
        return text if text.endswith("\n") else text + "\n"
    lines = [line.rstrip() for line in text.split("\n")]
    lines = [line for line in lines if line.strip(' \t,;"') and line.lstrip()[0] != "#"]
    if " #" in text:
        lines = [line.partition(" #")[0].rstrip() for line in lines]
    if lines and _is_hunspell("\n".join([*lines[:1000], ""]), name):
        warn("this is a Hunspell dictionary: only its stems are read, not their inflections")
        return _joined([re.split(r"/|\t| \w\w:", line)[0] for line in lines[1:]])
    _drop_captions(lines)
    if len(lines) == 1:
        return _joined(_words_of_line(lines[0].strip()))
    if delimiter := _delimiter_of(lines):
        lines = _first_column(lines, delimiter)
    return _joined(_without_counts([unquoted(line.strip()).strip() for line in lines]))


def without_proper_nouns(text: str) -> str:
    """The entries that do not start with a capital; all of a list that is ALL CAPITALS."""
    entries = text.split("\n")
    kept = [entry for entry in entries if not entry[:1].istitle()]
    # ß has no usual capital, so even such a list may hold it.
    return text if text.replace("ß", "").isupper() else "\n".join(kept)


def _joined(entries: list[str]) -> str:
    return "\n".join([*entries, ""])


def _is_hunspell(text: str, name: str) -> bool:
    """Whether the text starts with a count, as a .dic file does."""
    starts_with_count = re.match(r"\s*[0-9]+\n", text)
    return bool(starts_with_count) and (".dic" in name.lower()[-7:] or "/" in text)


def _drop_captions(lines: list[str]) -> None:
    for _ in range(min(_MOST_TITLES, len(lines) - 1)):
        if re.fullmatch(r'"?sep=."?', lines[0]):
            del lines[0]
        elif lines[0].rstrip('",;\t').endswith(":") and not lines[-1].endswith(":"):
            warn(f"the line {quote(lines.pop(0))} is skipped as a title")


def _words_of_line(line: str) -> list[str]:
    if delimiter := _delimiter_of([line]):
        cells = [cell for cell in _cells([line], delimiter)[0] if cell]
        return cells[:1] if all(map(_NUMBER.fullmatch, cells[1:])) else cells
    words = _COUNT.sub("", line).split()
    if len(words) > 1 and not (line[0] == line[-1] == '"' and line.count('"') == 2):
        warn(
            f"the one line is read as {len(words):,} words; if it is one entry, end it with a comma"
        )
        return [unquoted(word) for word in words]
    return [unquoted(" ".join(words))]


def _delimiter_of(lines: list[str]) -> str | None:
    counts = {mark: sum(mark in line.lstrip() for line in lines) for mark in _DELIMITERS}
    # Commas may be decimal, or stand in a cell's text, so they lose a tie.
    best = max("\t;,", key=counts.__getitem__)
    return best if counts[best] else None


def _cells(lines: list[str], delimiter: str) -> list[list[str]]:
    if not any('"' in line for line in lines):
        return [[cell.strip() for cell in line.split(delimiter)] for line in lines]
    import csv

    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise InputError(
            f"row {reader.line_num} is malformed ({error}); check its quotes"
        ) from None


def _first_column(lines: list[str], delimiter: str) -> list[str]:
    rows = _cells(lines, delimiter)
    headings = _count_headings(rows)
    for row in rows[:headings]:
        warn(f"the line {quote(delimiter.join(row))} is dropped as a header")
    del rows[:headings]
    for row in rows:
        if "\n" in row[0]:
            raise InputError(f"the entry {quote(row[0])} runs over its line; close its quote")
    for row in rows:
        if left_out := next(
            (cell for cell in row[1:] if cell and not _NUMBER.fullmatch(cell)), None
        ):
            warn(
                f"only the table's first column is read, so {quote(left_out)} and the like are "
                "left out; if they are words, put one on each line"
            )
            break
    return [row[0] for row in rows]


def _count_headings(rows: list[list[str]]) -> int:
    """How many first rows are a header, with any titles above it."""
    numeric = [column for column, cell in enumerate(rows[-1]) if _NUMBER.fullmatch(cell)]
    count = 0
    for at, row in enumerate(rows[: min(_MOST_TITLES, len(rows) - 1)]):
        labels = [row[column] for column in numeric if column < len(row) and row[column]]
        if sum(map(bool, row)) == 1:
            continue  # a title, if a header follows; else a word
        if labels and all(label[0].isalpha() for label in labels):
            count = at + 1
        elif not labels and row[0].lower() in _COLUMN_NAMES:
            return at + 1
        else:
            break
    return count


def _without_counts(entries: list[str]) -> list[str]:
    if entries and all(map(_LEADING_NUMBER.match, entries)):
        warn("every line starts with a number, which is dropped")
        return [_LEADING_NUMBER.sub("", entry, count=1) for entry in entries]
    bare = [_COUNT.sub("", entry) if " " in entry else entry for entry in entries]
    counted = [entry for entry, word in zip(entries, bare, strict=True) if entry != word]
    if 2 * len(counted) < len(entries):
        if counted:
            warn(f"few lines end in a number, so it is kept as part of {quote(counted[0])}")
        return entries
    if (
        entries
        and bare[0] == entries[0]
        and " " in bare[0]
        and bare[0].split()[0].lower() in _COLUMN_NAMES
    ):
        warn(f"the line {quote(bare.pop(0))} is dropped as a header")
    return bare
