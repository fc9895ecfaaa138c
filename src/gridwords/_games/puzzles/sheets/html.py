"""Pages as one HTML file that stands alone, and the view of a puzzle that a notebook shows."""

import html
import string
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from gridwords._base.text import escaped
from gridwords._games.puzzles.sheets.grid import LETTER_SHARE, Grid
from gridwords._games.puzzles.sheets.lines import han_language, is_right_to_left
from gridwords._games.puzzles.sheets.shapes import BLACK, RED, Line, Paper, Shape, Text
from gridwords._games.puzzles.text import faults, summary

if TYPE_CHECKING:
    from gridwords._games.puzzles.puzzle import Puzzle

_NOTEBOOK_CELLS = 10_000


def as_html(pages: Iterable[list[Shape]], paper: Paper, title: str) -> str:
    template = string.Template(Path(__file__).with_name("pages.html").read_text(encoding="utf-8"))
    return template.substitute(
        title=html.escape(title),
        width=f"{paper.width:g}",
        height=f"{paper.height:g}",
        pages="\n".join(_drawing(page, *paper) for page in pages),
    )


def puzzle_fragment(puzzle: "Puzzle") -> str:
    rows, columns = puzzle.board.shape
    board = puzzle.board._repr_html_()
    if rows * columns <= _NOTEBOOK_CELLS:
        grid = Grid(puzzle, lowercase=False)
        shapes = grid.shapes(1, 1, 10, 10 * LETTER_SHARE, with_key=True)
        drawing = _drawing(shapes, 10 * grid.width + 2, 10 * grid.height + 2)
        board = f'<div style="max-width:{2 * columns}em">{drawing}</div>'
    words = ", ".join(f"<bdi>{escaped(word)}</bdi>" for word in puzzle._words)
    items = "".join(
        f"<li><b>{kind}:</b> <bdi>{escaped(word)}</bdi>{f' ({places})' if places else ''}</li>"
        for kind, word, places in faults(puzzle)
    )
    named = items and f'<ul style="color:{RED}">{items}</ul>'
    return f"<div>{board}<p><b>{summary(puzzle)}</b></p><p>{words}</p>{named}</div>"


def _drawing(shapes: Iterable[Shape], width: float, height: float) -> str:
    elements = "".join(_text(own) if isinstance(own, Text) else _line(own) for own in shapes)
    language = f' lang="{tag}"' if (tag := han_language(elements)) else ""
    return (
        f'<svg{language} viewBox="0 0 {width:g} {height:g}" fill="currentColor" '
        'text-anchor="middle" font-family="Fira Sans, Arial, sans-serif" stroke-linecap="round" '
        f'stroke-linejoin="round">{elements}</svg>'
    )


def _text(text: Text) -> str:
    attributes = f'x="{text.x:.2f}" y="{text.y:.2f}" font-size="{text.size:.2f}"'
    if is_mirrored := is_right_to_left(text.text):
        attributes += ' direction="rtl"'
    if text.align != "center":
        is_start = (text.align == "right") == is_mirrored
        attributes += f' text-anchor="{"start" if is_start else "end"}"'
    attributes += f' fill="{text.colour}"' * (text.colour != BLACK)
    attributes += ' font-weight="bold"' * text.is_bold
    return f"<text {attributes}>{html.escape(text.text)}</text>"


def _line(line: Line) -> str:
    # The first point is doubled, so that a line of one point shows too.
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in (line.points[0], *line.points))
    colour = "currentColor" if line.colour == BLACK else line.colour
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" '
        f'stroke-width="{line.width:.2f}" opacity="{line.opacity:g}"/>'
    )
