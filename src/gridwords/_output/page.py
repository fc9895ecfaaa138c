"""A result as a page that stands alone, and the still views that a notebook shows."""

import html
import itertools
import json
import string
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from gridwords._cells import AnyCells, tile_rows, tiles_on
from gridwords._output.listing import EMBEDDED_CELLS, Entry, entries_of, summary
from gridwords._result import Result
from gridwords._rules import bonuses_of

_NOTEBOOK_SIDE = 20
_NOTEBOOK_WORDS = 200
_CELL_STYLE = "border:1px solid #8886;min-width:1.6em;height:1.6em;text-align:center;padding:2px"


def write_page(out: TextIO, result: Result, entries: Iterable[Entry]) -> None:
    board = result.cells
    rows, columns = board.shape
    is_embedded = rows * columns <= EMBEDDED_CELLS  # else it has only the cells on the paths
    facts = {
        "rows": rows,
        "columns": columns,
        "firstRare": len(result) - result.rare_count if result.rare_count else None,
        "straight": result.rules.straight,
        "bonuses": {f"{row},{column}": name for (row, column), name in bonuses_of(result.rules)},
        "tiles": [" ".join(row) for row in tile_rows(board)] if is_embedded else None,
    }
    before, after = asset("page.html").split("$words")
    out.write(
        string.Template(before).substitute(
            title=summary(result), style=asset("page.css"), board=_script_json(facts)
        )
    )
    for number, (word, points, path) in enumerate(entries):
        record = [word, points, list(itertools.chain(*path))]
        if not is_embedded:
            record.append(" ".join(tiles_on(board, path)))
        out.write((",\n" if number else "") + _script_json(record))
    out.write(string.Template(after).substitute(script=asset("page.js")))


def board_fragment(board: AnyCells, bonuses: Iterable[tuple[tuple[int, int], str]] = ()) -> str:
    rows, columns = board.shape
    height, width = min(rows, _NOTEBOOK_SIDE), min(columns, _NOTEBOOK_SIDE)
    marks, body = {cell: f"<sup>{name.upper()}</sup>" for cell, name in bonuses}, ""
    for row, tiles in enumerate(tile_rows(board, (slice(0, height), slice(0, width)))):
        texts = (escaped(tile) + marks.get((row, column), "") for column, tile in enumerate(tiles))
        body += (
            "<tr>" + "".join(f'<td style="{_CELL_STYLE}">{text}</td>' for text in texts) + "</tr>"
        )
    note = f"<p>The top left corner of {rows}x{columns}.</p>" * ((height, width) != board.shape)
    return f'<table style="border-collapse:collapse;font-family:monospace">{body}</table>{note}'


def result_fragment(result: Result) -> str:
    entries = list(itertools.islice(entries_of(result), _NOTEBOOK_WORDS))
    words = ", ".join(f"{escaped(word)}<sub>{points}</sub>" for word, points, _ in entries)
    if more := len(result) - len(entries):
        words += f", and {more:,} more in <code>.words</code>"
    board = board_fragment(result.cells, bonuses_of(result.rules))
    return f"<div>{board}<p><b>{summary(result)}</b></p><p>{words}</p></div>"


def escaped(text: str) -> str:
    # In an element of its own, a $ pairs with no other to make a notebook's formula.
    return html.escape(text).replace("$", "<span>$</span>")


def _script_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")
