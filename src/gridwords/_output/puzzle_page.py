"""A puzzle to print, on one sheet with its key on the next; and the view that a notebook shows."""

import html
import itertools
import string
import unicodedata
from collections.abc import Iterator
from typing import TextIO

from gridwords._cells import tile_rows
from gridwords._errors import InputError
from gridwords._finds import Path
from gridwords._folding import letter_count
from gridwords._output.listing import printable
from gridwords._output.page import asset, board_fragment, escaped
from gridwords._output.puzzle_text import faults, summary
from gridwords._proof import Proof
from gridwords._tiles import HOLE

_MOST_CELLS = 250_000
_NOTEBOOK_CELLS = 10_000
_COLOURS = ("#1971c2", "#2f9e44", "#e8590c", "#9c36b5", "#0c8599", "#f0b400", "#6741d9", "#846358")
_FAULT_COLOUR = "#e03131"


def write_page(out: TextIO, proof: Proof) -> None:
    rows, columns = proof.cells.shape
    if rows * columns > _MOST_CELLS:
        raise InputError(f"a page holds {_MOST_CELLS:,} cells at most; write text or JSON")
    page = string.Template(asset("puzzle.html")).substitute(
        title=html.escape(printable(proof.title or "Word search")),
        style=asset("puzzle.css"),
        grid=_drawing(proof, with_key=False),
        key=_drawing(proof, with_key=True),
        direction="rtl" if _is_right_to_left(proof) else "ltr",
        size=f"{min(12, max(6, 68 / len(proof.clues) ** 0.45)):.1f}pt",
        width=f"{min(30, max(map(len, proof.clues))) * 0.62 + 1:.1f}em",
        clues="".join(f"<li>{escaped(clue)}</li>" for clue in proof.clues),
        faults=_fault_list(proof),
    )
    out.write(page)


def puzzle_fragment(proof: Proof) -> str:
    rows, columns = proof.cells.shape
    board = board_fragment(proof.cells)
    if rows * columns <= _NOTEBOOK_CELLS:
        board = f'<div style="max-width:{2 * columns}em">{_drawing(proof, with_key=True)}</div>'
    clues = ", ".join(f"<bdi>{escaped(clue)}</bdi>" for clue in proof.clues)
    return f"<div>{board}<p><b>{summary(proof)}</b></p><p>{clues}</p>{_fault_list(proof)}</div>"


def _fault_list(proof: Proof) -> str:
    items = "".join(
        f"<li><b>{kind}:</b> <bdi>{escaped(word)}</bdi>{f' ({places})' if places else ''}</li>"
        for kind, word, places in faults(proof)
    )
    return items and f'<ul class="faults" style="color:{_FAULT_COLOUR}">{items}</ul>'


def _is_right_to_left(proof: Proof) -> bool:
    kinds = map(unicodedata.bidirectional, "".join(proof.clues[:100]))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _drawing(proof: Proof, with_key: bool) -> str:
    """A cell is 10 wide. In a right-to-left script, rows start on the right, as they are typed."""
    (rows, columns), is_mirrored = proof.cells.shape, _is_right_to_left(proof)
    xs = [10 * column + 5 for column in range(columns)][:: -1 if is_mirrored else 1]
    letters = "".join(
        f'<text x="{x}" y="{10 * row + 7.2}"{_size(tile)}>{html.escape(tile)}</text>'
        for row, tiles in enumerate(tile_rows(proof.capitals()))
        for x, tile in zip(xs, tiles, strict=True)
        if tile != HOLE
    )
    marks = "".join(_marks(proof, xs)) if with_key else ""
    return (
        f'<svg viewBox="0 0 {10 * columns} {10 * rows}" role="img" aria-label="The grid">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{marks}</g>'
        '<g fill="currentColor" font-family="sans-serif" font-size="6.2" text-anchor="middle">'
        f"{letters}</g></svg>"
    )


def _size(tile: str) -> str:
    return f' font-size="{9 / letter_count(tile):.1f}"' if letter_count(tile) > 1 else ""


def _marks(proof: Proof, xs: list[int]) -> Iterator[str]:
    def line(path: Path, colour: str, width: float, more: str) -> str:
        # The first point is doubled, so that a path of one cell shows too.
        points = " ".join(f"{xs[column]},{10 * row + 5}" for row, column in (path[0], *path))
        return f'<polyline points="{points}" stroke="{colour}" stroke-width="{width}" {more}/>'

    for path, colour in zip(dict.fromkeys(proof.key.values()), itertools.cycle(_COLOURS)):
        yield line(path, colour, 7.4 if proof.rules.straight else 4, 'opacity="0.3"')
        if not proof.rules.straight:
            yield line(path[:1], colour, 8.4, 'opacity="0.3"')
    for path in itertools.chain(*proof.repeated.values(), proof.unwanted.values()):
        yield line(path, _FAULT_COLOUR, 7.4, 'opacity="0.2"')
        yield line(path, _FAULT_COLOUR, 0.8, 'class="fault" stroke-dasharray="1.5"')
