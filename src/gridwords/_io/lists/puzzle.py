"""The policy for a puzzle, which keeps digits, hints and titles. docs/puzzles.md has the rules."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gridwords._base.errors import InputError, quote
from gridwords._io.lists import tokens
from gridwords._io.lists.entries import Entry, ListOptions, entries_on, is_one_line, refuse_title
from gridwords._io.lists.table import HINT_HEADER, TITLE_HEADER, USUAL_HEADER, Column, Table
from gridwords._io.lists.tokens import COMMA, GAP, SPACE, Line, has, is_sentence, most, split

_HEADING = re.compile(r"(?i)(?:.* )?(?:words|list|word bank|vocabulary)")
_REMARK = re.compile(r"[A-Z][^ ,]*+(?: [^ ,]++)*? [a-z]++ [a-z][^,]*[.!?]")  # a whole sentence
_NO_COLUMN = Column(0, "", {})


class PuzzlePolicy(NamedTuple):
    has_titles: bool = False

    def is_table(self, lines: list[Line], rows: list[list[str]], separator: str) -> bool:
        is_rectangle = len(set(map(len, rows))) == 1 and len(rows) > 1
        if separator == GAP:  # perhaps words and short hints
            is_regular = is_rectangle and most(" " in tokens.bare_word(row[1]) for row in rows)
            is_regular &= len(rows[0]) == 2 and not any(" " in row[0] for row in rows)
        else:
            has_sentence = any(len(row) == 2 and is_sentence(row[1]) for row in rows)
            is_regular = is_rectangle and (has_sentence or not has("[,;|] ", lines[0].words))
        return is_regular or (len(rows) > 1 and (separator == "\t" or _is_headed(lines, rows)))

    def from_lines(self, lines: list[Line]) -> list[Entry]:
        first, *rest = lines
        is_unlike = len(rest) > 1 and first.words[:1].isupper() and not first.mark
        is_unlike &= all(line.mark and line.words[:1].islower() for line in rest)
        refuse_title(lines, is_unlike or bool(_HEADING.fullmatch(first.text)))
        if rest and [line for line in lines if line.text.isdigit()] == [first]:
            raise first.ambiguous("a wrong count or an entry", "remove it, or put it in quotes")
        return entries_on(_without_doubts(lines), _spaces_part_words)

    def from_table(self, table: Table, options: ListOptions) -> list[Entry]:
        words, hints, titles = self._columns(table, options)
        for line in sorted(hints.cells.keys() - words.cells.keys()):
            raise InputError(f"line {line:,} has a hint without a word; add one, or remove it")
        title_on, title = {}, ""
        for line in sorted(words.cells | titles.cells):  # merged cells have their title once
            title = title_on[line] = " ".join(titles.cells.get(line, title).split())
        listed = {title_on[line] for line in words.cells}
        for line in (line for line, title in title_on.items() if title not in listed):
            raise InputError(f"line {line:,} has a title without words; add some, or remove it")
        if not hints.cells and _has_whole_lists(words, title_on, table.is_settled):
            parts = ((p, at) for at in words.cells for p in split(f"{COMMA}|\n", words.cells[at]))
            return [Entry(part.strip(), "", title_on[at]) for part, at in parts if part.strip()]
        hint_on = {at: " ".join(hint.split()) for at, hint in hints.cells.items()}
        unwrapped = {at: re.sub(r"\s*\n\s*", " ", cell) for at, cell in words.cells.items()}
        return [Entry(word, hint_on.get(at, ""), title_on[at]) for at, word in unwrapped.items()]

    def _columns(self, table: Table, options: ListOptions) -> list[Column]:
        """Of the words, the hints and the titles."""
        hints = table.column(options.hint_column, HINT_HEADER)
        titles = table.column(options.title_column, TITLE_HEADER) if self.has_titles else None
        words = table.word_column(options.column, taken=(hints, titles))
        unasked = table.columns if options.column is None else []
        others = [one for one in unasked if one not in (words, hints, titles) and one.has_text()]
        if not hints and len(sentences := list(filter(Column.has_sentences, others))) == 1:
            others.remove(hints := sentences[0])
        if names := " and ".join(quote(one.name or one.number) for one in others[:5]):
            raise InputError(
                f"the table has more text, in column {names}; use that with --hint-column, or in "
                "a book with --title-column; or give --column to leave it out"
            )
        return [words, *(c if c and c is not words else _NO_COLUMN for c in (hints, titles))]


def entries_in_argument(argument: str) -> list[Entry]:
    return entries_on(tokens.lines_of(enumerate(argument.split("\n"), 1)))


def with_hints(entries: Iterable[Entry]) -> dict[str, str]:
    """Each word once, with all the hints that it was given."""
    hints: dict[str, dict[str, None]] = {}
    for word, hint, _ in entries:
        hints.setdefault(word, {})[hint] = None
    return {word: "; ".join(filter(None, own)) for word, own in hints.items()}


def _is_headed(lines: list[Line], rows: list[list[str]]) -> bool:
    """Or has hints. With spaces after its commas, a first line needs two names to be a header."""
    names = [bare for name in rows[0] if (bare := tokens.bare_word(name))]
    least = 2 if has(f"[,;] |{GAP}", lines[0].words) else 1
    has_header = len(names) > 1 and len(list(filter(USUAL_HEADER.fullmatch, names))) >= least
    return has_header or most(is_sentence("".join(row[1:2])) for row in rows)


def _without_doubts(lines: list[Line]) -> list[Line]:
    """Among plain lines, `Star Wars: A New Hope` and `E=mc2` may have no hint."""
    hinted = [line for line in lines if line.mark]
    for line in hinted if 2 * len(hinted) < len(lines) or len(lines) == 1 else ():
        is_tight = line.mark in ":=" and not line.hint.startswith(" ") and len(lines) > 1
        if is_tight or (len(hinted) == 1 and line.mark == ":" and line.words[:1].isupper()):
            readings = "one entry, a word and its hint, or a heading and its words"
            remedy = "put an entry in quotes, ' - ' before a hint, or a heading on its own line"
            raise line.ambiguous(readings, remedy)
    for line in (line for line in lines if _REMARK.fullmatch(line.words)):
        remedy = "put a hint after a colon, or an entry in quotes"
        raise line.ambiguous("an entry, a hint or a remark", remedy)
    return lines


def _spaces_part_words(lines: list[Line]) -> bool:
    if len(lines) > 1 and all(len(split(SPACE, line.words)) > 2 for line in lines[:-1]):
        remedy = "put commas between words, or each phrase in quotes"
        raise lines[0].ambiguous("one entry or several", remedy)
    return is_one_line(lines)


def _has_whole_lists(words: Column, title_on: dict[int, str], is_settled: bool) -> bool:
    """Whether each cell has a puzzle's whole list, rather than one entry."""
    breaks = [cell.count(",") + cell.count("\n") for cell in words.cells.values()]
    if any(titles := set(title_on.values())):
        return len(titles) == len(breaks) or most(breaks)
    return not (is_settled or words.name) and most(count > 1 for count in breaks)
