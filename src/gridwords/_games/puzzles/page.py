"""A puzzle to print, on one sheet with its key on the next; and the view that a notebook shows."""

import html
import itertools
import string
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from gridwords import InputError
from gridwords._base.text import escaped, printable
from gridwords._games.puzzles.text import faults, summary
from gridwords._internal import CellPath, tile_rows
from gridwords._letters.folding import letter_count
from gridwords._letters.tiles import HOLE

if TYPE_CHECKING:
    from gridwords._games.puzzles.puzzle import Puzzle

_MOST_CELLS = 250_000
_NOTEBOOK_CELLS = 10_000
_COLOURS = ("#1971c2", "#2f9e44", "#e8590c", "#9c36b5", "#0c8599", "#f0b400", "#6741d9", "#846358")
_FAULT_COLOUR = "#e03131"


def write_page(out: TextIO, puzzle: "Puzzle") -> None:
    rows, columns = puzzle.board.shape
    if rows * columns > _MOST_CELLS:
        raise InputError(f"a page holds {_MOST_CELLS:,} cells at most; write text or JSON")
    page = string.Template(_asset("puzzle.html")).substitute(
        title=html.escape(printable(puzzle.title or "Word search")),
        style=_asset("puzzle.css"),
        grid=_drawing(puzzle, with_key=False),
        key=_drawing(puzzle, with_key=True),
        direction="rtl" if _is_right_to_left(puzzle) else "ltr",
        size=f"{min(12, max(6, 68 / len(puzzle._words) ** 0.45)):.1f}pt",
        width=f"{min(30, max(map(len, puzzle._words))) * 0.62 + 1:.1f}em",
        words="".join(f"<li>{escaped(word)}</li>" for word in puzzle._words),
        faults=_fault_list(puzzle),
    )
    out.write(page)


def puzzle_fragment(puzzle: "Puzzle") -> str:
    rows, columns = puzzle.board.shape
    board = puzzle.board._repr_html_()
    if rows * columns <= _NOTEBOOK_CELLS:
        board = f'<div style="max-width:{2 * columns}em">{_drawing(puzzle, with_key=True)}</div>'
    words = ", ".join(f"<bdi>{escaped(word)}</bdi>" for word in puzzle._words)
    return f"<div>{board}<p><b>{summary(puzzle)}</b></p><p>{words}</p>{_fault_list(puzzle)}</div>"


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _fault_list(puzzle: "Puzzle") -> str:
    items = "".join(
        f"<li><b>{kind}:</b> <bdi>{escaped(word)}</bdi>{f' ({places})' if places else ''}</li>"
        for kind, word, places in faults(puzzle)
    )
    return items and f'<ul class="faults" style="color:{_FAULT_COLOUR}">{items}</ul>'


def _is_right_to_left(puzzle: "Puzzle") -> bool:
    kinds = map(unicodedata.bidirectional, "".join(puzzle._words[:100]))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _drawing(puzzle: "Puzzle", with_key: bool) -> str:
    """A cell is 10 wide. In a right-to-left script, rows start on the right, as they are typed."""
    (rows, columns), is_mirrored = puzzle.board.shape, _is_right_to_left(puzzle)
    xs = [10 * column + 5 for column in range(columns)][:: -1 if is_mirrored else 1]
    letters = "".join(
        f'<text x="{x}" y="{10 * row + 7.2}"{_size(tile)}>{html.escape(tile)}</text>'
        for row, tiles in enumerate(tile_rows(puzzle._in_capitals()))
        for x, tile in zip(xs, tiles, strict=True)
        if tile != HOLE
    )
    marks = "".join(_marks(puzzle, xs)) if with_key else ""
    return (
        f'<svg viewBox="0 0 {10 * columns} {10 * rows}" role="img" aria-label="The grid">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{marks}</g>'
        '<g fill="currentColor" font-family="sans-serif" font-size="6.2" text-anchor="middle">'
        f"{letters}</g></svg>"
    )


def _size(tile: str) -> str:
    return f' font-size="{9 / letter_count(tile):.1f}"' if letter_count(tile) > 1 else ""


def _marks(puzzle: "Puzzle", xs: list[int]) -> Iterator[str]:
    def line(path: CellPath, colour: str, width: float, more: str) -> str:
        # The first point is doubled, so that a path of one cell shows too.
        points = " ".join(f"{xs[column]},{10 * row + 5}" for row, column in (path[0], *path))
        return f'<polyline points="{points}" stroke="{colour}" stroke-width="{width}" {more}/>'

    for path, colour in zip(dict.fromkeys(puzzle.key.values()), itertools.cycle(_COLOURS)):
        yield line(path, colour, 7.4 if puzzle.rules.straight else 4, 'opacity="0.3"')
        if not puzzle.rules.straight:
            yield line(path[:1], colour, 8.4, 'opacity="0.3"')
    for path in itertools.chain(*puzzle.repeated.values(), puzzle.unwanted.values()):
        yield line(path, _FAULT_COLOUR, 7.4, 'opacity="0.2"')
        yield line(path, _FAULT_COLOUR, 0.8, 'class="fault" stroke-dasharray="1.5"')
