"""The policy for a dictionary, which keeps only the words. docs/word-lists.md has the rules."""

import re

from gridwords._io.lists import entries, tokens
from gridwords._io.lists.entries import Entry, ListOptions
from gridwords._io.lists.table import WORD_HEADER, Table
from gridwords._io.lists.tokens import COMMA, GAP, NO_NUMBER, NUMBER, Line, has, is_sentence, most

_COUNTS = re.compile(rf"(?<=\S) ++(?:{NUMBER}|{NO_NUMBER})$"), re.compile(r"^[0-9]+ ++(?=[^\W\d])")
_CAPITALS_THEN_TEXT = re.compile(r"([^\s,;a-z]{2,})( )(?![^a-z]*[,;]\S)(\S[^\t]*)")
_SAMPLE, _FEWEST_COUNTED_NAMES = 1000, 20  # lines
_MARKS = ' \t,;|#":=[{`*•‣⁃∙·◦▪▫■□●○☐➢：，、；،“„'  # without any, each line is just a word
_PHRASE_OR_DEFINITION = (
    "one entry, several words, or a word and its definition",
    "put a tab before any definition; or, if each line is one entry, give --column 1",
)


class DictionaryPolicy:
    def is_table(self, lines: list[Line], rows: list[list[str]], separator: str) -> bool:
        has_numbers = any(re.fullmatch(NUMBER, cell) for row in rows for cell in row)
        if separator == GAP:
            return has_numbers or most(is_sentence(row[-1]) for row in rows)
        is_regular = len(rows) > 1 and most(len(row) > 1 for row in rows)
        return (is_regular or has_numbers or separator == "\t") and not _in_capitals(lines)

    def from_table(self, table: Table, options: ListOptions) -> list[Entry]:
        cells = table.word_column(options.column).cells
        for line in (Line(*cell) for cell in cells.items() if "\n" in cell[1]):
            raise line.ambiguous("one entry or several", "close its quote on its own line")
        return list(map(Entry, cells.values()))

    def from_lines(self, lines: list[Line]) -> list[Entry]:
        if " " in lines[0].text and " " not in lines[-1].text:
            entries.refuse_title(lines, is_likely=False)
        lines = _one_entry_each(lines)
        if len(lines) > _SAMPLE and all(line.words.rstrip().isalnum() for line in lines):
            return [Entry(line.words.rstrip()) for line in lines]  # the rest would take a while
        for line in lines if len(lines) > 1 else ():
            if has(COMMA, line.words):
                raise line.ambiguous("one entry or several", "put it in quotes, or give --column")
        return entries.entries_on(lines, _spaces_part_words)


def plain_words(text: str, is_csv: bool) -> str | None:
    """A short cut for the lists that run to millions of lines: words, perhaps below comments or
    each with a count. None where the long way must decide."""
    text = text if is_csv else re.sub(r"\A(?:\s*+#(?![0-9]).*\n)++", "", text)
    if counted := re.match(r"\s*+[^\s,;]++([ \t,;])[0-9]++\n", text):
        text, counts = re.subn(rf"{counted[1]}[0-9]++\n", "\n", text.strip() + "\n")
        words = text.split("\n")[:-1]
        is_regular = counts == len(words) == len(set(words)) >= _FEWEST_COUNTED_NAMES
        if not is_regular or words[-1].lower() in ("total", "sum") or not words[0].isalpha():
            return None
    starts_typed = tokens.MARKER.match(text) or re.match(r"\s*+(-|\d+\n)", text)
    is_typed = starts_typed or any(mark in text for mark in _MARKS)
    return None if is_typed or (is_csv and not (counted and counted[1] != " ")) else text


def is_capitals(text: str) -> bool:
    return text.replace("ß", "").isupper()  # ß has no usual capital


def _spaces_part_words(lines: list[Line]) -> bool:
    phrases = [line for line in lines if len(tokens.split(tokens.SPACE, line.words)) > 2]
    if 2 * len(phrases) > len(lines) > 1:
        raise phrases[0].ambiguous(*_PHRASE_OR_DEFINITION)
    return entries.is_one_line(lines)


def _one_entry_each(lines: list[Line]) -> list[Line]:
    """With definitions as hints, and without counts."""
    if defined := _in_capitals(lines):
        if not most(is_sentence(line.hint) for line in defined):
            raise defined[0].ambiguous(*_PHRASE_OR_DEFINITION)
        return [_defined(line) or line for line in lines]
    if 2 * len(hinted := [line for line in lines if line.mark]) >= len(lines):
        return lines
    for line in hinted:
        if " " in line.text or line.mark == "：":  # unlike the Swedish EU:s
            remedy = "put it in quotes, or drop the definitions with --column 1"
            raise line.ambiguous("one entry, or a word and its definition", remedy)
    return _without_counts(
        [line._replace(words=line.text, mark="", hint="") if line.mark else line for line in lines]
    )


def _defined(line: Line) -> Line | None:
    """As in `OX a bovine [n OXEN]`."""
    parts = _CAPITALS_THEN_TEXT.fullmatch(line.text)
    is_defined = parts and is_capitals(parts[1]) and not is_capitals(parts[0])
    return Line(line.number, parts[1], parts[2], parts[3]) if parts and is_defined else None


def _in_capitals(lines: list[Line]) -> list[Line]:
    """Some lines, if most are a word in capitals and then other text."""
    sample = [None if line.mark else _defined(line) for line in lines[:: len(lines) // _SAMPLE + 1]]
    return list(filter(None, sample)) if most(sample) else []


def _without_counts(lines: list[Line]) -> list[Line]:
    """A number on nearly every line is a count, unless the lines may be names like Apollo 11."""
    body = lines[1:] if re.fullmatch(rf"{WORD_HEADER} \D+", lines[0].words) else lines
    for pattern in _COUNTS if len(lines) > 1 else ():
        bare = [Line(at, pattern.sub("", text) if " " in text else text) for at, text, *_ in body]
        counted = [line for line, word in zip(body, bare, strict=True) if line.words != word.words]
        if 2 * len(counted) > len(body) and any(re.search("[0-9]", c.words) for c in counted):
            told_apart = len({line.words for line in body}) - len({line.words for line in bare})
            has_capitals = any(line.words != line.words.lower() for line in bare)
            may_be_names = has_capitals and len(body) < _FEWEST_COUNTED_NAMES
            if may_be_names or 10 * (len(body) - len(counted) + told_apart) > len(body):
                remedy = "put each entry in quotes, or drop the numbers with --column 1"
                raise counted[0].ambiguous("one entry, or a word and its count", remedy)
            return bare
    return lines
