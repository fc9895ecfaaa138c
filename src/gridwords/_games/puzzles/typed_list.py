"""A puzzle's list, which is short and typed by a person. docs/puzzles.md gives the rules."""

import re
from collections.abc import Callable, Iterable

from gridwords._base.errors import skip_line
from gridwords._files.delimited import Row, csv_rows, delimiter_of, unquoted, without_excel_hint
from gridwords._files.list_marks import (
    BULLET,
    LABEL,
    NOTE,
    Entry,
    ListedWord,
    ambiguous,
    without_labels,
    without_notes,
)
from gridwords._files.nested import looks_nested, unwrapped
from gridwords._files.word_list import json_entries
from gridwords._files.word_table import is_word_header, words_in

# "Words:", "Find these words:" and the like, with or without words after it.
WORDS_CAPTION = re.compile(
    r"(?i)(?:[\w,-]+ ){0,6}?(?:words|clues|word list|word bank)(?:,? \w+){0,12}:"
    r'|(?:\w+ ){0,3}(?:list|find):(?=["\s,;]*$|(?: *\w+,)+ *\w*$)'
)
_HINT_HEADERS, _THEME_HEADERS = {"hint", "clue", "definition"}, {"title", "theme"}
_HEADING = re.compile(r"(?i)(?:.* )?(?:words|list|word bank|vocabulary)")
_DECORATION = re.compile(r"[-=*─]{3,}|.*___.*")  # a ruled line, or one to write a name on
_WORDS_WITH_COMMAS = re.compile(r"(?: *[\w'-]++(?:,|$))+")
_PROTECTED = r'"(?:[^"]|"")*+"|\([^()]*+\)|, [JS]r\b'  # what these hold parts nothing
_COMMA = r"[,;\t，、；،]| [/|] "
_GAP = r"  +|(?<=\S) (?=[0-9]{1,3}[.)] ?[^\W\d])"  # or one space before a label
_BEFORE_HINT = r"(?<=\D):(?=.)|:(?=\D)| [-–=] |(?<=\w)- |—|："


def read_puzzle_list(text: str, column: str | int | None, is_table: bool) -> list[ListedWord]:
    """The words of a file, in its order. `is_table` says that the file is CSV."""
    text = unwrapped(text)
    if looks_nested(text):
        return list(map(ListedWord, json_entries(text, column)))
    if (rows := _rows_of_table(text, column, is_table)) is None:
        lines = _lines(without_excel_hint(text)[0])
        _refuse_heading(lines)
        _refuse_names_with_colon(lines)
        return _words(lines, _spaces_part_words)
    if is_table and column is None and len(rows) == 1:
        if _HINT_HEADERS & {name.casefold() for name in rows[0].cells} and _has_header(
            text.strip()
        ):
            return []
        return words_in_argument("\n".join(filter(None, rows[0].cells)))
    cells = words_in(rows, column)
    hints, themes = (_named_column(rows, cells, names) for names in (_HINT_HEADERS, _THEME_HEADERS))
    if len(cells) == 1 and not (hints or themes):
        return words_in_argument(cells[0][1])
    if cells and cells[0][1].endswith(":"):
        skip_line(*cells.pop(0), "a title")
    elif cells and text.lstrip('\n\t ,;"').startswith(cells[0][1]):  # so it has no header
        _refuse_heading(cells)
    for line in sorted(hints.keys() - dict(cells).keys()):
        skip_line(line, hints[line], "a hint without a word")
    has_whole_lists = bool(themes) and 2 * sum("," in cell for _, cell in cells) > len(cells)
    words, theme = [], ""
    for line, cell in without_labels(cells):
        theme = themes.get(line) or theme  # a spreadsheet's merged cells have it once
        if has_whole_lists:
            words += [entry._replace(theme=theme) for entry in words_in_argument(cell)]
        elif word := _without_hint(without_notes(cell)):
            words.append(ListedWord(word, hints.get(line) or _hints_in(cell).get(word, ""), theme))
    return words


def with_hints(entries: Iterable[ListedWord]) -> dict[str, str]:
    """Each word once, with all the hints that it was given."""
    hints: dict[str, dict[str, None]] = {}
    for word, hint, _ in entries:
        hints.setdefault(word, {})[hint] = None
    return {word: "; ".join(filter(None, own)) for word, own in hints.items()}


def words_under_grid(text: str, holds_any: Callable[[list[str]], bool]) -> list[ListedWord]:
    """The words of a file that has their grid too, which `holds_any` asks about some phrases."""
    lines = _lines(text)
    if lines and _has_header(lines[0][1]):
        return read_puzzle_list(text, None, is_table=True)
    _refuse_names_with_colon(lines)
    return _words(lines, lambda lines: not holds_any([t for _, t in lines if " " in t]))


def words_in_argument(argument: str) -> list[ListedWord]:
    return _words(list(enumerate(_straightened(argument).split("\n"), 1)), lambda lines: False)


def _rows_of_table(text: str, column: str | int | None, is_table: bool) -> list[Row] | None:
    """None if the text is no table. A comma with a space after it parts words, not columns."""
    text, delimiter = without_excel_hint(text)
    delimiter = delimiter or delimiter_of(text)
    rows = [row for row in csv_rows(text, delimiter or ",") if any(row.cells)]
    if is_table and column is None and len(rows) == 1:
        return rows
    if column is None and not (rows and _has_header(",".join(rows[0].cells))):
        is_rectangle = len({len(row.cells) for row in rows}) == 1 and any(r.cells[-1] for r in rows)
        is_regular = delimiter == "\t" or (delimiter is not None and is_rectangle)
        has_spaced_commas = _find(r"[,;] ", text) and not _find(r"[,;]\S|\t", text)
        if len(rows) < 2 or has_spaced_commas or not (is_table or is_regular):
            return None
    return rows


def _named_column(rows: list[Row], words: list[Entry], names: set[str]) -> dict[int, str]:
    """By line, the cells under a header that has one of some names; none if those are the words."""
    headings = [row for row in rows if words and row.line < words[0][0]]
    header, body = headings[-1].cells if headings else [], rows[len(headings) :]
    for at, name in enumerate(header):
        end = None if at == len(header) - 1 else at + 1  # there, a comma may lack its quotes
        texts = ((row.line, ", ".join(filter(None, row.cells[at:end]))) for row in body)
        cells = {line: " ".join(text.split()) for line, text in texts if text}
        if name.casefold().removesuffix("s") in names and cells != dict(words):
            return cells
    return {}


def _has_header(line: str) -> bool:
    cells = [cell for cell in re.split(_COMMA, line) if cell.strip('" ')]
    return len(cells) > 1 and ", " not in line and any(map(is_word_header, cells))


def _lines(text: str) -> list[Entry]:
    """Those that hold entries."""
    lines: list[Entry] = []
    indent = 0
    for number, whole in enumerate(_straightened(text).split("\n"), 1):
        line = _split(r"^# |^#$| # ", whole.strip())[0].strip(" \t,;")
        if caption := WORDS_CAPTION.match(line):
            line = line[caption.end() :].strip()
        if line.endswith(":") or re.match(r"#[^\W\d]", line):
            skip_line(number, line, "a title" if line.endswith(":") else "a comment")
        elif _goes_on_with_hint(whole, indent, lines):
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {line}"
        elif line.strip('" \t,;') and not _DECORATION.fullmatch(line):
            lines.append((number, line))
            indent = len(whole) - len(whole.lstrip())
    return lines


def _goes_on_with_hint(line: str, indent: int, above: list[Entry]) -> bool:
    """Whether a line is a phrase that is indented under a hint."""
    is_phrase = " " in line.strip() and not _find(f"{_BEFORE_HINT}|{_COMMA}", line.strip())
    is_indented = len(line) - len(line.lstrip()) > indent
    return bool(above) and is_phrase and is_indented and _find(_BEFORE_HINT, above[-1][1])


def _straightened(text: str) -> str:
    """A word processor curls the quotes around an entry."""
    return re.sub(r"(?m)(^|[,;:.．)] *)[“„]([^“”\n]*)[”“]", r'\1"\2"', text)


def _refuse_heading(lines: list[Entry]) -> None:
    if len(lines) < 2 or re.match(f"{BULLET}|{LABEL.pattern}", lines[1][1]):
        return
    (number, text), (second, _) = lines[:2]
    is_set_apart = len(lines) > 2 and second - number > lines[2][0] - second
    is_plain = not _find(f"{_COMMA}|{_BEFORE_HINT}", text) and text == unquoted(text)
    if is_plain and (is_set_apart or _HEADING.fullmatch(text)):
        remedy = "end a title with a colon, or put an entry in quotes"
        raise ambiguous(lines[0], "a title or an entry", remedy)


def _words(lines: list[Entry], spaces_part: Callable[[list[Entry]], bool]) -> list[ListedWord]:
    lines = without_labels(_without_bullets(lines))
    lines = _with_commas_for_joins(lines)
    _refuse_headings_with_words(lines)
    hints = with_hints(ListedWord(*pair) for _, text in lines for pair in _hints_in(text).items())
    lines = [(number, _without_hint(re.sub(NOTE, "", text))) for number, text in lines]
    with_commas = [line for line in lines if _find(_COMMA, line[1])]
    if 2 * len(with_commas) < len(lines):
        _refuse_name_with_comma(with_commas)
    has_gaps = 2 * sum(bool(_find(_GAP, text)) for _, text in lines) >= len(lines)
    if has_gaps and not with_commas:
        _refuse_aligned_hints(lines)
    separator = f"{_COMMA}|{_GAP}" if has_gaps else _COMMA
    if not (with_commas or has_gaps) and _may_be_parted_by_spaces(lines) and spaces_part(lines):
        separator = " "
    pieces = (piece for _, text in lines for piece in _split(separator, text))
    return [ListedWord(word, hints.get(word, "")) for word in map(_cleaned, pieces) if word]


def _without_bullets(lines: list[Entry]) -> list[Entry]:
    """A dash or a star needs no space after it if every line has one, but perhaps a title."""
    has_bullet = [re.match(f"{BULLET}|[-*]", text) is not None for _, text in lines]
    if len(lines) < 2 or not all(has_bullet[len(lines) > 2 :]):
        return [(number, re.sub(f"^(?:{BULLET})", "", text)) for number, text in lines]
    if not has_bullet[0]:
        skip_line(*lines.pop(0), "a title")
    return [(number, re.sub(f"^(?:{BULLET}|[-*])", "", text)) for number, text in lines]


def _with_commas_for_joins(lines: list[Entry]) -> list[Entry]:
    """For `cat - dog - hen` and `cat, dog, and hen`."""
    if any(re.fullmatch(r"[^\s,]+(?: [-–—] [^\s,]+){2,}", text) for _, text in lines):
        return [(number, ", ".join(_split(" [-–—] ", text))) for number, text in lines]
    if not lines or _find(_BEFORE_HINT, last := lines[-1][1]) or not _find(",", last):
        return lines
    parts = _split(", (?:and|&) ", last)
    if len(parts) == 1 and _find(" (?:and|&) ", _split(",", last)[-1]):
        raise ambiguous(lines[-1], "ended by one entry or by two", "use a comma, or quotes")
    return [*lines[:-1], (lines[-1][0], ", ".join(parts))]


def _may_be_parted_by_spaces(lines: list[Entry]) -> bool:
    """Whether every line has spaces; the last need not, after two others or a long one."""
    counts = [len(_split(" ", text)) for _, text in lines]
    if len(counts) > 2 or (len(counts) == 2 and counts[0] > 2):
        counts.pop()
    return min(counts, default=0) > 1


def _spaces_part_words(lines: list[Entry]) -> bool:
    """Without a grid to ask, lines of two words are phrases, and one line alone is words."""
    first = lines[0][1]
    if len(lines) == 1 and not (first.count(" ") == 1 and first.istitle()):
        return True
    if any(text.count(" ") < 2 for _, text in lines[:-1]):
        return False
    remedy = "put commas between words, or each phrase in quotes"
    raise ambiguous(lines[0], "one entry or several", remedy)


def _refuse_name_with_comma(lines: list[Entry]) -> None:
    """Among lines of one entry each, `Paris, Texas` may be one too."""
    for line in lines:
        if len(_split(", ", line[1])) == 2:
            raise ambiguous(line, "one entry or two", "put it in quotes, or on two lines")


def _refuse_names_with_colon(lines: list[Entry]) -> None:
    """Unless other lines have hints too, `Star Wars: A New Hope` and `Pets: cat dog` have none."""
    hinted = [line for line in lines if _find(_BEFORE_HINT, line[1])]
    if len(hinted) != 1 or len(lines) == 2:
        return
    if hinted[0][1][0].isupper() and len(_split(": ", hinted[0][1])) == 2:
        readings = "one entry, a word and its hint, or a heading and its words"
        remedy = "put an entry in quotes, ' - ' before a hint, or a heading on its own line"
        raise ambiguous(hinted[0], readings, remedy)


def _refuse_headings_with_words(lines: list[Entry]) -> None:
    """`Pets: cat, dog` is no word with a hint, unless other lines plainly are."""
    hinted = [line for line in lines if _find(_BEFORE_HINT, line[1])]
    hints = [":".join(_split(_BEFORE_HINT, text)[1:]) for _, text in hinted]
    commas = [hint.count(",") if _WORDS_WITH_COMMAS.fullmatch(hint) else 0 for hint in hints]
    if hinted and (min(commas) > 0 or max(commas) > 1):
        line = hinted[commas.index(max(commas))]
        remedy = "put a hint in quotes, or start a new line after a heading"
        raise ambiguous(line, "a word and its hint, or a heading and its words", remedy)


def _refuse_aligned_hints(lines: list[Entry]) -> None:
    """Two columns, of which the second has mostly phrases."""
    rows = [_split(_GAP, text) for _, text in lines]
    if all(len(row) == 2 and " " not in row[0] for row in rows) and (
        2 * sum(" " in _cleaned(row[1]) for row in rows) > len(rows) > 1
    ):
        remedy = "put a colon before a hint, or a comma between words"
        raise ambiguous(lines[0], "two entries, or a word and its hint", remedy)


def _hinted(text: str) -> list[tuple[str, str]]:
    """What stands before and after `: `, ` - ` or ` = `; several pairs, if commas part them."""
    parts = _split(_COMMA, text)
    pairs = []
    for part in parts if all(len(_split(_BEFORE_HINT, part)) == 2 for part in parts) else [text]:
        word = _split(_BEFORE_HINT, part)[0]
        mark = re.compile(_BEFORE_HINT).match(part, len(word))
        pairs.append((word.strip(), part[mark.end() :].strip() if mark else ""))
    return pairs


def _without_hint(text: str) -> str:
    return ",".join(word for word, _ in _hinted(text))


def _hints_in(text: str) -> dict[str, str]:
    pairs = ((word, " ".join(unquoted(hint).split())) for word, hint in _hinted(text) if hint)
    return {_cleaned(word): hint for words, hint in pairs for word in _split(_COMMA, words)}


def _cleaned(piece: str) -> str:
    piece = without_notes(piece.strip())
    piece = piece[label.end() :] if (label := LABEL.match(piece)) else piece
    return unquoted(piece).strip() if piece != unquoted(piece) else " ".join(piece.split())


def _find(pattern: str, text: str) -> bool:
    return len(_split(pattern, text)) > 1


def _split(pattern: str, text: str) -> list[str]:
    """As `re.split`, but not inside quotes or brackets."""
    masked = re.sub(_PROTECTED, lambda match: "x" * len(match[0]), text)
    ends = [0, *(end for match in re.finditer(pattern, masked) for end in match.span()), len(text)]
    return [text[start:stop] for start, stop in zip(ends[::2], ends[1::2], strict=True)]
