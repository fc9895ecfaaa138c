"""A puzzle as text or JSON that `read_puzzle` reads back, and its faults in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TextIO

from gridwords._base.text import counted, place_text, printable
from gridwords._internal import CellPath, board_lines, tile_rows
from gridwords._letters.folding import is_mark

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
    """Each one's kind, its word, and where it is."""
    for word in puzzle.missing:
        yield "missing", word, ""
    for word, paths in puzzle.repeated.items():
        yield "repeated", word, _places(paths)
    for word, path in puzzle.unwanted.items():
        yield "unwanted", word, _places([path])
    for kind, cells in puzzle._cover_faults().items():
        yield "no cover", kind, _places([(cell,) for cell in cells])


def write_text(out: TextIO, puzzle: "Puzzle") -> None:
    if puzzle.title:
        out.write(f"# {printable(puzzle.title)}\n\n")
    out.writelines(line + "\n" for line in board_lines(puzzle._in_capitals()))
    out.write("\nWords:\n")
    key = puzzle.key
    for word in puzzle._words:
        parts = word.split(" ")
        is_plain = all(map(_is_plain, parts)) and len(parts) <= 1 + (word in key)
        out.write(word + "\n" if is_plain else '"{}"\n'.format(word.replace('"', '""')))


def _is_plain(word: str) -> bool:
    """Whether a word needs no quotes to be read back as it is."""
    inner = all(c.isalnum() or is_mark(c) or c in "'’-" for c in word)
    return inner and word[:1].isalpha() and not word.endswith("-") and len(word) <= 20


def write_json(out: TextIO, puzzle: "Puzzle") -> None:
    import json

    fields = {
        "title": puzzle.title,
        "rules": {name: getattr(puzzle.rules, name) for name in PUZZLE_RULES},
        "fold": puzzle._fold,
        "grid": list(tile_rows(puzzle._in_capitals())),
        "words": puzzle._words,
        "hints": puzzle.hints,
        "key": puzzle.key,
        "missing": puzzle.missing,
        "repeated": puzzle.repeated,
        "unwanted": puzzle.unwanted,
        "leftover": puzzle.leftover,
        "ok": puzzle.ok,
    }
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items())
    out.write("{\n" + ",\n".join(lines) + "\n}\n")


def _places(paths: list[CellPath]) -> str:
    more = len(paths) - _PLACES_NAMED
    return "; ".join(map(place_text, paths[:_PLACES_NAMED])) + f"; and {more:,} more" * (more > 0)
