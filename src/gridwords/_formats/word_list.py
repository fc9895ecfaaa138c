"""Word lists as people keep them. docs/input.md gives the forms."""

import re

from gridwords._deadline import polled
from gridwords._errors import InputError, quote, warn
from gridwords._formats.nested import looks_nested, parse_nested, unwrapped
from gridwords._formats.rows import unquoted
from gridwords._formats.word_table import (
    MOST_TITLES,
    NO_NUMBER,
    NUMBER,
    Rows,
    named_column,
    words_in,
)
from gridwords._lexicon import clean_entry

_BULLETS = "•‣⁃∙·◦▪▫■□●○☐➢"
_QUOTED = r'(?:^|(?<=[\t,;])) *+"(?:[^"]|"")*+"(?= *+(?:[\t,;]|$))'  # a cell, as RFC 4180 has it
_COMMENT = r"^[ \t]*+#.*|(?<= )#.*"
_BULLET = rf"^[ \t]*+(?:[{_BULLETS}][ \t]*|[-–—*+][ \t]+(?:\[[ x]\] )?)"
_NOTE = r"(?<=\S) (?:\([^()\n]*+\)|\[[^][\n]*+\])(?= *+(?:[\t,;#]|$)|  )"
_COUNT = re.compile(rf"(?<=[^\s:]):? ++(?:[-+]?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]+)?%?|{NO_NUMBER})$")
_LEADING_NUMBER = re.compile(r"[0-9]+[.)]? +(?=[^\W\d])")
_GAP = re.compile(r"(?<=\S)  +(?=\S)")
_SENTENCE = 4  # words


def entries_of(text: str, column: str | int | None = None) -> str:
    """A file's entries, each on a line of its own."""
    text = unwrapped(text)
    if looks_nested(text):
        if column is not None:
            raise InputError("this is a JSON array, which has no columns; leave the column out")
        return joined([clean_entry(entry) for entry in parse_nested(text)])
    marks = ' \t,;#":' + _BULLETS * (not text.isascii())
    if column is None and not any(mark in text for mark in marks):
        return text if text.endswith("\n") else text + "\n"
    lines = [line.rstrip() for line in _without_notes(text).split("\n") if line.strip(" \t,;")]
    _drop_captions(lines)
    entries = _entries_on(lines, column) if lines else []
    if 3 * len(sentences := [e for e in entries if e.count(" ") >= _SENTENCE - 1]) > len(entries):
        warn(
            f"entries such as {quote(sentences[0])} look like sentences, and each is read as one "
            "word; put a tab between a word and its definition"
        )
    return joined(entries)


def every_cell(text: str) -> list[str]:
    """The words under a puzzle, maybe several to a line; quoted ones keep their quotes."""
    cells = re.findall(rf"(?m){_QUOTED}|(?:[^\n\t,; ]| (?! ))+", _without_notes(text))
    bare = (re.sub(rf"^(?:[0-9]+[.)] |{_BULLET})", "", cell.strip()).strip() for cell in cells)
    return list(filter(None, bare))


def without_proper_nouns(text: str) -> str:
    """The entries that do not start with a capital; all of a list that is ALL CAPITALS."""
    kept = [entry for entry in text.split("\n") if not entry[:1].istitle()]
    return text if _is_capitals(text) else "\n".join(kept)


def joined(entries: list[str]) -> str:
    return "\n".join([*entries, ""])


def _without_notes(text: str) -> str:
    return re.sub(f"(?m)({_QUOTED})|{_COMMENT}|{_BULLET}|{_NOTE}", r"\1", text)


def _is_capitals(text: str) -> bool:
    return text.replace("ß", "").isupper()  # ß has no usual capital


def _drop_captions(lines: list[str]) -> None:
    for _ in range(min(MOST_TITLES, len(lines) - 1)):
        if re.fullmatch(r'"?sep=."?', lines[0]):
            del lines[0]
        elif lines[0].rstrip('",;\t').endswith(":") and not lines[-1].endswith(":"):
            warn(f"the line {quote(lines.pop(0))} is skipped as a title")


def _entries_on(lines: list[str], column: str | int | None) -> list[str]:
    delimiter = _delimiter_of(lines)
    has_header = named_column(re.split("[\t,;]", lines[0])) is not None
    if column is None and not has_header and (words := _defined_words(lines)):
        return words
    if delimiter:
        rows = _cells(lines, delimiter)
        if len(lines) == 1 and column is None:
            cells = list(filter(None, rows[0]))
            return cells[:1] if all(map(NUMBER.fullmatch, cells[1:])) else cells
        return _without_counts(words_in(rows, column))
    if 2 * sum("  " in line.strip() for line in lines) >= len(lines):
        return _aligned_words([_GAP.split(line.strip()) for line in lines], column)
    if column is not None:
        return words_in([[unquoted(line.strip())] for line in lines], column)
    if len(lines) == 1:
        return _words_of_line(lines[0].strip())
    return _without_counts([unquoted(line.strip()).strip() for line in lines])


def _defined_words(lines: list[str]) -> list[str] | None:
    """If most lines are a word in capitals and then its definition, those words."""
    if 2 * sum(_defined_word(line) is not None for line in lines[-100:]) <= len(lines[-100:]):
        return None
    words = [_defined_word(line) or line.strip() for line in polled(iter(lines))]
    while not _is_capitals(words[0]):
        warn(f"the line {quote(words.pop(0))} is skipped as a title")
    warn(f"what follows each word in capitals, such as {quote(words[0])}, is dropped")
    return words


def _defined_word(line: str) -> str | None:
    for form in r"([^\t,;:]+?)(?:\t|: | [-–—=] |  ).*", r"([^\s,;]{2,}) (?![^a-z]*[,;]\S).*":
        if (match := re.fullmatch(form, line.strip())) and _is_capitals(match[1]):
            return None if _is_capitals(line) else match[1]
    return None


def _aligned_words(rows: Rows, column: str | int | None) -> list[str]:
    """Columns that spaces keep apart: a table, or else just words, as under a printed puzzle."""
    cells = [cell for row in rows for cell in row]
    if column is not None or any(
        NUMBER.fullmatch(c) or (c.count(" ") >= 2 and c.islower()) for c in cells
    ):
        return words_in(rows, column)
    warn(f"two spaces or more part one word from the next, as after {quote(cells[0])}")
    return _without_counts(list(map(unquoted, cells)))


def _words_of_line(line: str) -> list[str]:
    words = _COUNT.sub("", line).split()
    if len(words) > 1 and not (line[0] == line[-1] == '"' and line.count('"') == 2):
        warn(
            f"the one line is read as {len(words):,} words; if it is one entry, end it with a comma"
        )
        return [unquoted(word) for word in words]
    return [unquoted(" ".join(words))]


def _delimiter_of(lines: list[str]) -> str | None:
    outside_quotes = re.sub(f"(?m){_QUOTED}", "x", "\n".join(lines)).split("\n")
    counts = {mark: sum(mark in line.lstrip() for line in outside_quotes) for mark in "\t;,"}
    # Commas may be decimal, or stand in a cell's text, so they lose a tie.
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _cells(lines: list[str], delimiter: str) -> Rows:
    import csv

    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row] for row in polled(reader)]
    except csv.Error as error:
        raise InputError(
            f"row {reader.line_num} is malformed ({error}); check its quotes"
        ) from None


def _without_counts(entries: list[str]) -> list[str]:
    if entries and all(map(_LEADING_NUMBER.match, entries)):
        warn("every line starts with a number, which is dropped")
        return [_LEADING_NUMBER.sub("", entry, count=1) for entry in entries]
    bare = [_COUNT.sub("", entry) if " " in entry else entry for entry in entries]
    counted = [entry for entry, word in zip(entries, bare, strict=True) if entry != word]
    numbered = [entry for entry in counted if entry[-1] in "0123456789%."]
    if 2 * len(counted) < len(entries) or not numbered:
        if numbered:
            warn(f"few lines end in a number, so it is kept as part of {quote(numbered[0])}")
        return entries
    if bare[0] == entries[0] and " " in bare[0] and named_column(bare[0].split()) == 0:
        warn(f"the line {quote(bare.pop(0))} is dropped as a header")
    return bare
