"""A puzzle as text or JSON that `read_puzzle` reads back, and its faults in words."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from gridwords._base.text import counted, place_text, printable
from gridwords._internal import CellPath, Cells, board_lines, rude_languages, tile_rows
from gridwords._letters.folding import is_mark
from gridwords._letters.tiles import HOLE

if TYPE_CHECKING:
    from gridwords._games.puzzles.puzzle import Puzzle

PUZZLE_RULES = (
    "neighbors",
    "straight",
    "directions",
    "reuse",
    "min_length",
    "q_is_qu",
    "exact_cover",
)
_PLACES_NAMED = 4


def summary(puzzle: "Puzzle") -> str:
    rows, columns = puzzle.board.shape
    count = len(list(faults(puzzle)))
    verdict = counted(count, "fault") if count else "no faults"
    return f"{rows}x{columns}: {counted(len(puzzle._words), 'word')}, {verdict}"


def faults(puzzle: "Puzzle") -> Iterator[tuple[str, str, str]]:
    """Each one's kind, its word, and a remark on where it is."""
    for word in puzzle.missing:
        yield "missing", word, ""
    for word, paths in puzzle.repeated.items():
        yield "repeated", word, _places(paths)
    for word, path in puzzle.unwanted.items():
        languages = " and ".join(rude_languages(word))
        yield "unwanted", word, f"rude in {languages}; " * bool(languages) + _places([path])
    for kind, cells in puzzle._cover_faults().items():
        yield "no cover", kind, _places([(cell,) for cell in cells])


def as_text(puzzles: Sequence["Puzzle"], key: str, lowercase: bool) -> str:
    """`key` is as `write_puzzles` takes it."""
    sheets = [_sheet_text(puzzle, lowercase) * (key != "only") for puzzle in puzzles]
    is_named = len(puzzles) > 1 and key != "after"
    keys = [_key_text(puzzle, lowercase, is_named) * (key != "none") for puzzle in puzzles]
    parts = itertools.chain(*zip(sheets, keys, strict=True)) if key == "after" else sheets + keys
    return "\n".join(filter(None, parts))


def _sheet_text(puzzle: "Puzzle", lowercase: bool) -> str:
    lines = [f"# {printable(puzzle.title)}", ""] if puzzle.title else []
    lines += [*board_lines(puzzle._as_printed(lowercase)), "", "Words:"]
    key, hints = puzzle.key, puzzle.hints
    for word in puzzle._words:
        parts = word.split(" ")
        is_plain = all(map(_is_plain, parts)) and len(parts) <= 1 + (word in key)
        hint = f" - {_quoted(hints[word])}" if word in hints else ""
        lines.append((word if is_plain else _quoted(word)) + hint)
    return "\n".join([*lines, ""])


def _key_text(puzzle: "Puzzle", lowercase: bool, is_named: bool) -> str:
    """The grid with dots for the unused letters."""
    numbers, tiles = puzzle._as_printed(lowercase)
    shown = np.full(numbers.shape, len(tiles), np.uint32)
    for cell in itertools.chain(*puzzle.key.values()):
        shown[cell] = numbers[cell]
    caption = f"Answer key: {printable(puzzle.title or '') * is_named}".strip()
    return "\n".join([caption, *board_lines(Cells(shown, (*tiles, HOLE))), ""])


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def _is_plain(word: str) -> bool:
    """Whether a word needs no quotes to be read back as it is."""
    inner = all(c.isalnum() or is_mark(c) or c in "'’-" for c in word)
    return inner and word[:1].isalpha() and not word.endswith("-") and len(word) <= 20


def as_json(puzzle: "Puzzle", with_key: bool, lowercase: bool) -> str:
    import json

    fields = {
        "title": puzzle.title,
        "rules": {name: getattr(puzzle.rules, name) for name in PUZZLE_RULES},
        "fold": puzzle._fold,
        "grid": list(tile_rows(puzzle._as_printed(lowercase))),
        "words": puzzle._words,
        "hints": puzzle.hints,
    }
    answers = {
        "key": puzzle.key,
        "missing": puzzle.missing,
        "repeated": puzzle.repeated,
        "unwanted": puzzle.unwanted,
        "leftover": puzzle.leftover,
        "message": puzzle._message or None,
    }
    pairs = (fields | (answers if with_key else {}) | {"ok": puzzle.ok}).items()
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in pairs)
    return "{\n" + ",\n".join(lines) + "\n}"


def _places(paths: list[CellPath]) -> str:
    more = len(paths) - _PLACES_NAMED
    return "; ".join(map(place_text, paths[:_PLACES_NAMED])) + f"; and {more:,} more" * (more > 0)
