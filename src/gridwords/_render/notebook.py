"""What a notebook shows of a board and of a solution."""

import html
import io

from gridwords._base.text import escaped
from gridwords._cells import AnyCells, tile_rows
from gridwords._render.listing import Listing

_MOST_SIDE = 20
_MOST_WORDS, _MOST_EMBEDDED_CELLS = 2000, 40_000  # a notebook saves all that it shows
_CELL_STYLE = "border:1px solid #8886;min-width:1.6em;height:1.6em;text-align:center;padding:2px"


def board_fragment(board: AnyCells) -> str:
    rows, columns = board.shape
    height, width = min(rows, _MOST_SIDE), min(columns, _MOST_SIDE)
    body = "".join(
        "<tr>"
        + "".join(f'<td style="{_CELL_STYLE}">{escaped(tile)}</td>' for tile in row)
        + "</tr>"
        for row in tile_rows(board, (slice(0, height), slice(0, width)))
    )
    note = f"<p>The top left corner of {rows}x{columns}.</p>" * ((height, width) != board.shape)
    return f'<table style="border-collapse:collapse;font-family:monospace">{body}</table>{note}'


def solution_fragment(listing: Listing) -> str:
    """The page's viewer, in a frame that keeps its script apart from the notebook. The line above
    it shows where frames are removed."""
    from gridwords._render.page import write_page

    shown = listing.found.head(_MOST_WORDS)
    write_page(page := io.StringIO(), listing, [shown], _MOST_EMBEDDED_CELLS)
    note = listing.summary()
    if len(shown.words) < len(listing.found.words):
        note += f"; the first {_MOST_WORDS:,} are shown, and all are in <code>.words</code>"
    source = html.escape(page.getvalue()).replace("$", "&#36;")
    return (
        f'<div><p>{note}</p><iframe sandbox="allow-scripts" title="The words and their paths" '
        f'style="width:100%;height:34rem;border:0" srcdoc="{source}"></iframe></div>'
    )
