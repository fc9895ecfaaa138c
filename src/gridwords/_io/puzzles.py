"""Tells a puzzle file's grid from its words."""

import dataclasses
import itertools
import re
from collections.abc import Callable, Mapping
from typing import IO, Any, NamedTuple

from gridwords._base import limits
from gridwords._base.arguments import clean_entry, name_or_number, one_of
from gridwords._base.errors import InputError, skip_line, without_warnings
from gridwords._cells import AnyCells
from gridwords._io.boards.source import read_board
from gridwords._io.boards.text import read_text
from gridwords._io.boards.titles import lines_in_grid, word_length
from gridwords._io.decoding import check_encoding, text_of
from gridwords._io.delimited import as_cell, csv_rows, delimiter_of
from gridwords._io.files import read_bytes
from gridwords._io.lists.entries import Entry, ListOptions, entries_in_json, read_list
from gridwords._io.lists.puzzle import PuzzlePolicy, with_hints
from gridwords._io.lists.source import is_csv
from gridwords._io.lists.tokens import DECORATION, WORDS_CAPTION, has, split_hint
from gridwords._io.nested import field_of, grid_in, parse_json, unwrapped
from gridwords._rules.rules import PRESETS, Rules
from gridwords._words.folding import check_fold

_LINE_END = r'(?="?[ \t,;]*$)'
# What a caption says of the lines below it. The first that matches counts.
_CAPTIONS = {
    "key": re.compile(rf"(?i)answer key:|(?:solution|key):{_LINE_END}"),
    "grid": re.compile(rf"(?i)(?:\w+ ){{0,6}}(?:grid|board|puzzle):(?:{_LINE_END}|(?=.*/))"),
    "words": WORDS_CAPTION,
    "": re.compile(rf'(?!.* [-–—=] )[^\W\d_]{{3}}[^:,;"]*:{_LINE_END}'),
}
# Without a colon it may be a word of the list, so it needs a key below: a row of tiles, spaced or
# with dots, or a word's row and column.
_KEY_HEADING = re.compile(
    r'(?im)^(?:([ \t,;]*+\n)[ "]*+solution|[ "]*+answer key)"?[ \t,;]*+'
    r"(?=\n[\s,;]*+(?:(?:\S\S?[ \t,;]++){2,}+\S?\S?$|\w*+\.[\w.]*+$|[^\d\n]*+\d++[^\d\n]{1,12}\d))"
)
_LIST_HEADING = re.compile(
    r'(?i)"?(?:words|clues|word (?:list|bank)|words to find)(?: \(\d+\))?"?[ \t,;]*'
)
_IGNORED = re.compile(
    rf'(?:[ \t,;]|"")*+|"?sep=."?|(?=.*(?:: *,?___|[-=*─]{{5}})){DECORATION.pattern}'
)
_INSTRUCTION = re.compile(r"(?i)[-* ]*(?:the )?words (?:can|may|go|run|are) \w+[, ].*")
_TITLE = r"\A\s*# .*(?=\n *\n)"  # as `make` writes one
_SETTING = r"(?m)^ *(Rules|Fold): *([\w+-]+|\{.*\}) *$"
_MOST_TRIED = 8  # blocks, the largest first, that may be the grid

# Which of some words a grid holds; if the flag is set, in straight lines.
Held = Callable[[list[str], AnyCells, bool], set[str]]


class PuzzleFile(NamedTuple):
    cells: AnyCells
    words: list[str]
    rules: Rules = PRESETS["word-search"]
    fold: str | None = None
    title: str | None = None
    hints: Mapping[str, str] = {}
    message: str = ""


class _Block(NamedTuple):
    """Lines between blank lines and captions."""

    kind: str  # as its caption says, or empty
    lines: dict[int, str]  # by number

    def read(self) -> AnyCells:
        return read_text(_text_of([self]), None, may_have_gaps=True)

    @property
    def size(self) -> int:
        return sum(map(len, self.lines.values()))


def puzzle_in_file(file: IO[bytes], options: ListOptions, held: Held) -> PuzzleFile:
    if options.encoding is not None:
        check_encoding(options.encoding)
    data, sheet = read_bytes(file, limits.BOARD_FILE_BYTES), name_or_number(options.sheet, "sheet")
    is_table = is_csv(data, str(getattr(file, "name", "")))
    return puzzle_in(text_of(data, options.encoding, sheet), options, held, is_table)


def puzzle_in(text: str, options: ListOptions, held: Held, is_table: bool = False) -> PuzzleFile:
    lists_below = re.findall(r"(?m)^(?:(?:Rules|Fold): .*)?\nWords:$", text)
    if re.match(r"\s*\[\s*\{", text) or len(lists_below) > 1:
        raise InputError("this holds several puzzles; put each in a file of its own")
    if re.match(r"\s*\{(?!\s*\{)", text := unwrapped(text)):
        return _from_object(parse_json(text), options)
    list_start = max(text.find("\nWords:"), 0)
    settings = dict(re.findall(_SETTING, text[:list_start]))
    text = re.sub(_SETTING, "", text[:list_start]) + text[list_start:]
    blocks = _with_list_apart(_with_grid_joined(_blocks_in(_with_list_below(text))))
    if len(blocks) < 2:
        raise InputError(
            "a puzzle has a grid and a list of words, with a blank line or a caption such as "
            "'Words:' between them; add one, or give the words apart with --words"
        )
    grid = _grid_among(blocks, held)
    cells = grid.read()
    lists = [block for block in blocks if block is not grid]
    titles = _count_titles(lists, grid)
    for title in (line for block in lists[:titles] for line in block.lines.items()):
        skip_line(*title, "a title")
    listed = _text_of(lists[titles:])
    if delimiter := delimiter_of(_text_of([grid])):  # a spreadsheet fills its rows up with these
        listed = re.sub(f"(?m)^{delimiter}++|(?<!{delimiter}){delimiter}++$", "", listed)
    heading, rules = re.match(_TITLE, text), settings.get("Rules")
    fields = {
        "title": heading and heading[0].strip().removeprefix("# "),
        "rules": parse_json(rules) if rules and rules[0] == "{" else rules,
        "fold": settings.get("Fold"),
    }
    return _puzzle_of(cells, read_list(listed, is_table, options, PuzzlePolicy()), fields)


def _from_object(fields: Any, options: ListOptions) -> PuzzleFile:
    fields = fields if isinstance(fields, dict) else {}
    grid, words = grid_in(fields), field_of(fields, "words", "clues", "word_list", "wordlist")
    if grid is None or not isinstance(words, list):
        raise InputError("the JSON object needs a 'grid', and a list of 'words'")
    cells = read_board(grid, None)
    return _puzzle_of(cells, entries_in_json(words, options, PuzzlePolicy()), fields)


def _puzzle_of(cells: AnyCells, entries: list[Entry], fields: dict[str, Any]) -> PuzzleFile:
    names = "rules", "fold", "title", "hints", "message"
    rules, fold, title, hints, message = (field_of(fields, name) for name in names)
    hints = with_hints(entries) | (hints if isinstance(hints, dict) else {})
    return PuzzleFile(
        cells,
        [clean_entry(entry.word) for entry in entries],
        _rules_in("word-search" if rules is None else rules),
        None if fold is None else check_fold(fold),
        title if isinstance(title, str) else None,
        {clean_entry(word): clean_entry(hint) for word, hint in hints.items()},
        message if isinstance(message, str) else "",
    )


def _rules_in(field: object) -> Rules:
    """A preset's name, or fields to change in those of a word search."""
    if not isinstance(field, dict):
        return PRESETS[one_of(field, "rules", PRESETS)]
    known = [field.name for field in dataclasses.fields(Rules)]
    return Rules.preset("word-search", **{one_of(k, "rule", known): v for k, v in field.items()})


def _with_list_below(text: str) -> str:
    """In a table, the words may stand beside the grid, past an empty column."""
    if not (delimiter := delimiter_of(text)) or delimiter * 2 not in text:
        return text
    rows = [cells for _, cells in csv_rows(text, delimiter)]
    filled = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    for gap in (left + 1 for left, right in itertools.pairwise(filled) if right > left + 1):
        sides = [row[:gap] for row in rows], [row[gap:] for row in rows]
        grid, words = sorted(sides, key=_share_of_words)
        if _share_of_words(grid) < 0.5 < _share_of_words(words):
            start = min(at for row in words for at, cell in enumerate(row) if cell)
            lines = [*grid, [], *(row[start:] for row in words if any(row))]
            return "\n".join(",".join(map(as_cell, row)) for row in lines)
    return text


def _share_of_words(rows: list[list[str]]) -> float:
    lengths = [word_length(cell) for row in rows for cell in row if cell]
    return sum(length > 1 for length in lengths) / len(lengths)


def _with_list_apart(blocks: list[_Block]) -> list[_Block]:
    """Words need no blank line to tell them from a grid that has its tiles apart."""
    if not blocks or any(_has_rows(b) or b.kind or has(",", _text_of([b])) for b in blocks[:-1]):
        return blocks
    runs = itertools.groupby(blocks[-1].lines.items(), lambda line: _is_spaced_row(line[1]))
    kinds = [(is_grid, dict(lines)) for is_grid, lines in runs]
    if sum(is_grid for is_grid, _ in kinds) != 1:
        return blocks
    return blocks[:-1] + [_Block("grid" * is_grid, lines) for is_grid, lines in kinds]


def _is_spaced_row(line: str) -> bool:
    tiles = re.findall(r"[^\s,;]+", line)
    is_lone_tile = word_length(line) < 2 and re.search("[\t,;]", line) is not None
    return (len(tiles) > 1 and word_length(line) < 3) or is_lone_tile


def _blocks_in(text: str) -> list[_Block]:
    """Without any answer key. A size such as `4x4` says where its block ends."""
    blocks = [_Block("", {})]
    text = re.sub(_TITLE, lambda title: "\n" * title[0].count("\n"), text)
    for number, line in enumerate(_KEY_HEADING.sub(r"\1Answer key:", text).split("\n"), 1):
        bare = line.lstrip(' "')
        is_listed = blocks[-1].kind == "words" and re.fullmatch(r'"(?:[^"]|"")*"', line)
        above = next(reversed(blocks[-1].lines.values()), "")
        has_hint = bool(split_hint(0, line).hint.strip(' ",;\t'))
        is_among_hints = has_hint and bool(split_hint(0, above).mark)
        is_hinted = is_among_hints or (has_hint and blocks[-1].kind == "words")
        for kind, pattern in _CAPTIONS.items():
            may_match = not (is_listed or (is_among_hints if kind == "key" else is_hinted))
            if may_match and (caption := pattern.match(bare)):
                blocks.append(_Block(kind, {}))
                line = bare[caption.end() :].removeprefix('"' * line.lstrip().startswith('"'))
                break
        if _is_list_heading(line, blocks):
            blocks.append(_Block("words", {}))
        elif _INSTRUCTION.fullmatch(line) and not is_hinted:
            skip_line(number, line, "an instruction")
        elif not _IGNORED.fullmatch(line):
            blocks[-1].lines[number] = line
        own, top = blocks[-1].lines, list(itertools.islice(blocks[-1].lines.values(), 3))
        is_whole = blocks[-1].kind != "words" and len(own) == lines_in_grid(top)
        if own and (is_whole or _IGNORED.fullmatch(line)):
            blocks.append(_Block("", {}))
    return [block for block in blocks if block.lines and block.kind != "key"]


def _is_list_heading(line: str, above: list[_Block]) -> bool:
    """A caption without a colon. `WORDS` alone could be a row, so it needs a block above it."""
    if not _LIST_HEADING.fullmatch(line.strip()) or any(block.kind == "words" for block in above):
        return False
    is_phrase, has_grid = " " in line.strip(), any(map(_has_rows, above[:-1]))
    return is_phrase and not has_grid if above[-1].lines else is_phrase or has_grid


def _with_grid_joined(blocks: list[_Block]) -> list[_Block]:
    """Blank lines may stand between the rows of a grid."""
    has_list = any(block.kind == "words" for block in blocks)
    joined = blocks[:1]
    for block in blocks[1:]:
        above = joined[-1]
        first, last = next(iter(block.lines.values())), next(reversed(above.lines.values()))
        outline, other = _outline(first), _outline(last)
        if has_list:  # then a short row must be refused too, and not be taken for a word
            is_grid = outline == other or (outline[1:] == other[1:] and _has_rows(above))
        else:
            is_double_spaced = len(block.lines) == 1 and block is not blocks[-1]
            is_grid = outline == other and (outline.is_spaced_out or is_double_spaced)
        if is_grid and outline.cells > 1 and not block.kind and above.kind != "words":
            above.lines.update(block.lines)
        else:
            joined.append(block)
    return joined


class _Outline(NamedTuple):
    """What the rows of one grid have in common."""

    cells: int
    is_spaced_out: bool
    is_capitals: bool


def _outline(line: str) -> _Outline:
    cells = re.split(" *[\t,;] *| +", line.strip(" "))
    is_spaced_out = len(cells) > 1 and word_length(line) < 3
    return _Outline(
        len(cells) if is_spaced_out else len(line), is_spaced_out, line.replace("Qu", "").isupper()
    )


def _grid_among(blocks: list[_Block], held: Held) -> _Block:
    """The one that the captions leave; of several, the one that holds the others' words."""
    above_list = list(itertools.takewhile(lambda block: block.kind != "words", blocks))
    choices = (
        [block for block in blocks if block.kind == "grid" and _has_rows(block)]
        or [block for block in above_list if _has_rows(block)]
        or [block for block in blocks if block.kind != "words" and _has_rows(block)]
        or blocks
    )
    grids, faults = [], []
    for block in sorted(choices, key=lambda block: -block.size)[:_MOST_TRIED]:
        try:
            with without_warnings():
                grids.append((block, block.read()))
        except InputError as error:
            faults.append((block.size, str(error)))
    if len(grids) == 1 and not faults:
        return grids[0][0]
    shares = [_share_held(blocks, *grid, held) for grid in grids]
    if shares and max(shares) > 0:
        return grids[shares.index(max(shares))][0]
    # A list may look like a grid by chance, beside a larger grid that has a fault.
    if faults and not (grids and grids[0][0].size >= faults[0][0]):
        raise InputError(f"no block is a grid: {faults[0][1]}")
    if len(grids) > 1:
        one, other = sorted(min(block.lines) for block, _ in grids[:2])
        raise InputError(
            f"the grid may start on line {one} or on line {other}; put 'Words:' above the list"
        )
    return grids[0][0]


def _has_rows(block: _Block) -> bool:
    return len(block.lines) > 1 or any("/" in line for line in block.lines.values())


def _count_titles(blocks: list[_Block], grid: _Block) -> int:
    """What stands above the list's caption; or, without one, lone lines above the grid."""
    if "words" in (kinds := [block.kind for block in blocks]):
        return kinds.index("words")
    top = min(grid.lines)

    def is_title(block: _Block) -> bool:
        (number, line), *more = block.lines.items()
        return number < top and not (more or re.search(r'[,;]"? *"?\w', line))

    return len(list(itertools.takewhile(is_title, blocks[:-1])))


def _text_of(blocks: list[_Block]) -> str:
    """With each line in its place, so that messages count lines as the file does."""
    lines = {number: line for block in blocks for number, line in block.lines.items()}
    return "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))


def _share_held(blocks: list[_Block], grid: _Block, cells: AnyCells, held: Held) -> float:
    """Of the other blocks' words. One that runs in a straight line counts twice."""
    words = re.findall(r"\w{2,}", _text_of([block for block in blocks if block is not grid]))
    counts = (len(held(words, cells, is_straight)) for is_straight in (True, False))
    return sum(counts) / max(len(words), 1)
