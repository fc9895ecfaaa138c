"""Some covers of a board, drawn on a page that stands alone."""

import html
import itertools
import string
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from gridwords import Board
from gridwords._base.text import counted, escaped
from gridwords._games.covers.cover import Cover
from gridwords._letters.folding import in_capitals, letter_count

_SPAN_COLOUR = "#ffd43b"
_COLOURS = ("#a5d8ff", "#b2f2bb", "#ffc9c9", "#d0bfff", "#99e9f2", "#ffd8a8", "#fcc2d7", "#ced4da")


def write_page(out: TextIO, board: Board, covers: list[Cover], has_span: bool) -> None:
    figures = (
        f"<figure>{_drawing(board, answers, has_span)}<figcaption><b>{number}.</b> "
        + ", ".join(f"<bdi>{escaped(answer)}</bdi>" for answer in answers)
        + "</figcaption></figure>"
        for number, answers in enumerate(covers, 1)
    )
    template = string.Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    title = counted(len(covers), "cover") + ", the likeliest first" * (len(covers) > 1)
    out.write(template.substitute(title=title, figures="\n".join(figures)))


def _drawing(board: Board, answers: Cover, has_span: bool) -> str:
    """A cell is 10 wide."""
    rows, columns = board.shape
    colours = itertools.chain([_SPAN_COLOUR] * has_span, itertools.cycle(_COLOURS))
    lines = "".join(
        f'<g fill="{colour}" stroke="{colour}">{"".join(_line(path))}</g>'
        for path, colour in zip(answers.values(), colours, strict=False)
    )
    letters = "".join(
        f'<text x="{10 * column + 5}" y="{10 * row + 5}" font-size="{_size(tile):.1f}">'
        f"{html.escape(in_capitals(tile, 'case'))}</text>"
        for path in answers.values()
        for (row, column), tile in zip(path, map(board.__getitem__, path), strict=True)
    )
    return f'<svg viewBox="0 0 {10 * columns} {10 * rows}" role="img">{lines}{letters}</svg>'


def _size(tile: str) -> float:
    return min(5, 8 / max(1, letter_count(tile)))


def _line(path: tuple[tuple[int, int], ...]) -> Iterator[str]:
    points = [(10 * column + 5, 10 * row + 5) for row, column in path]
    yield '<polyline points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in points))
    for at, (x, y) in enumerate(points):
        yield f'<circle cx="{x}" cy="{y}" r="3.7" class="{"" if at else "start"}"/>'
