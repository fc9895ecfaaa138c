"""Some covers of a board, drawn on a page that stands alone."""

import itertools
import string
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from gridwords._base.text import counted, escaped
from gridwords._cells import AnyCells, tiles_on
from gridwords._matches import CellPath
from gridwords._render.sheets.figures import Figure, Polyline, Text
from gridwords._render.sheets.html import drawing
from gridwords._words.folding import in_capitals, letter_count

Cover = dict[str, CellPath]

_CELL = 10
_SPAN_COLOUR = "#ffd43b"
_COLOURS = ("#a5d8ff", "#b2f2bb", "#ffc9c9", "#d0bfff", "#99e9f2", "#ffd8a8", "#fcc2d7", "#ced4da")


def write_page(out: TextIO, board: AnyCells, covers: list[Cover], has_span: bool) -> None:
    height, width = (_CELL * side for side in board.shape)
    figures = (
        f"<figure>{drawing(_figures(board, answers, has_span), width, height)}"
        f"<figcaption><b>{number}.</b> "
        + ", ".join(f"<bdi>{escaped(answer)}</bdi>" for answer in answers)
        + "</figcaption></figure>"
        for number, answers in enumerate(covers, 1)
    )
    template = string.Template(Path(__file__).with_name("covers.html").read_text(encoding="utf-8"))
    title = counted(len(covers), "cover") + ", the likeliest first" * (len(covers) > 1)
    out.write(template.substitute(title=title, figures="\n".join(figures)))


def _figures(board: AnyCells, answers: Cover, has_span: bool) -> Iterator[Figure]:
    colours = itertools.chain([_SPAN_COLOUR] * has_span, itertools.cycle(_COLOURS))
    for path, colour in zip(answers.values(), colours, strict=False):
        points = [((column + 0.5) * _CELL, (row + 0.5) * _CELL) for row, column in path]
        yield Polyline(points[:1], 0.82 * _CELL)  # a ring around the first letter
        yield Polyline(points, 0.2 * _CELL, colour)
        for (x, y), tile in zip(points, tiles_on(board, path), strict=True):
            size = min(0.5, 0.8 / max(1, letter_count(tile))) * _CELL
            yield Polyline([(x, y)], 0.74 * _CELL, colour)
            yield Text(x, y + 0.35 * size, in_capitals(tile, "case"), size, _CELL)
