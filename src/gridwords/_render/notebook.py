"""The still views of a board and of a solution that a notebook shows."""

from collections.abc import Iterable

from gridwords._base.text import board_summary, escaped
from gridwords._cells import AnyCells, tile_rows
from gridwords._matches import Matches
from gridwords._rules.rules import Rules, bonuses_of
from gridwords._words.lexicon import Lexicon

_MOST_SIDE = 20
_MOST_WORDS = 200
_CELL_STYLE = "border:1px solid #8886;min-width:1.6em;height:1.6em;text-align:center;padding:2px"


def board_fragment(board: AnyCells, bonuses: Iterable[tuple[tuple[int, int], str]] = ()) -> str:
    rows, columns = board.shape
    height, width = min(rows, _MOST_SIDE), min(columns, _MOST_SIDE)
    marks, body = {cell: f"<sup>{name.upper()}</sup>" for cell, name in bonuses}, ""
    for row, tiles in enumerate(tile_rows(board, (slice(0, height), slice(0, width)))):
        texts = (escaped(tile) + marks.get((row, column), "") for column, tile in enumerate(tiles))
        body += (
            "<tr>" + "".join(f'<td style="{_CELL_STYLE}">{text}</td>' for text in texts) + "</tr>"
        )
    note = f"<p>The top left corner of {rows}x{columns}.</p>" * ((height, width) != board.shape)
    return f'<table style="border-collapse:collapse;font-family:monospace">{body}</table>{note}'


def solution_fragment(board: AnyCells, lexicon: Lexicon, rules: Rules, matches: Matches) -> str:
    shown = matches.entries[:_MOST_WORDS]
    pairs = zip(lexicon.shown(shown["word"]), shown["points"].tolist(), strict=True)
    words = ", ".join(f"<bdi>{escaped(word)}</bdi><sub>{points}</sub>" for word, points in pairs)
    if more := len(matches.entries) - len(shown):
        words += f", and {more:,} more in <code>.words</code>"
    grid = board_fragment(board, bonuses_of(rules))
    summary = board_summary(board.shape, len(matches.entries), matches.score)
    return f"<div>{grid}<p><b>{summary}</b></p><p>{words}</p></div>"
