"""Pages as one HTML file that stands alone, and the view of a puzzle that a notebook shows."""

import html
import string
from collections.abc import Iterable
from pathlib import Path

from gridwords._base.text import escaped
from gridwords._render.notebook import board_fragment
from gridwords._render.puzzle_view import PuzzleView
from gridwords._render.sheets.figures import BLACK, RED, Figure, Paper, Polyline, Text
from gridwords._render.sheets.grid import LETTER_SHARE, Grid
from gridwords._render.sheets.lines import han_language, is_right_to_left

_NOTEBOOK_CELLS = 10_000


def as_html(pages: Iterable[list[Figure]], paper: Paper, title: str) -> str:
    template = string.Template(Path(__file__).with_name("pages.html").read_text(encoding="utf-8"))
    return template.substitute(
        title=html.escape(title),
        width=f"{paper.width:g}",
        height=f"{paper.height:g}",
        pages="\n".join(drawing(page, *paper) for page in pages),
    )


def puzzle_fragment(puzzle: PuzzleView) -> str:
    rows, columns = puzzle.cells.shape
    board = board_fragment(puzzle.cells)
    if rows * columns <= _NOTEBOOK_CELLS:
        grid = Grid(puzzle, lowercase=False)
        figures = grid.figures(1, 1, 10, 10 * LETTER_SHARE, with_key=True)
        svg = drawing(figures, 10 * grid.width + 2, 10 * grid.height + 2)
        board = f'<div style="max-width:{2 * columns}em">{svg}</div>'
    words = ", ".join(f"<bdi>{escaped(word)}</bdi>" for word in puzzle.words)
    items = "".join(
        f"<li><b>{kind}:</b> <bdi>{escaped(word)}</bdi>{f' ({places})' if places else ''}</li>"
        for kind, word, places in puzzle.faults()
    )
    named = items and f'<ul style="color:{RED}">{items}</ul>'
    return f"<div>{board}<p><b>{puzzle.summary()}</b></p><p>{words}</p>{named}</div>"


def drawing(figures: Iterable[Figure], width: float, height: float) -> str:
    elements = "".join(_text(own) if isinstance(own, Text) else _line(own) for own in figures)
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


def _line(line: Polyline) -> str:
    # The first point is doubled, so that a line of one point shows too.
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in (line.points[0], *line.points))
    colour = "currentColor" if line.colour == BLACK else line.colour
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" '
        f'stroke-width="{line.width:.2f}" opacity="{line.opacity:g}"/>'
    )
