"""A solution as a page that stands alone."""

import itertools
import json
import string
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from gridwords._base.text import visible
from gridwords._cells import tile_rows, tiles_on
from gridwords._render.listing import EMBEDDED_CELLS, Listing, WordPaths
from gridwords._rules.rules import bonuses_of


def write_page(
    out: TextIO, listing: Listing, batches: Iterable[WordPaths], most_cells: int | None = None
) -> None:
    board = listing.cells
    rows, columns = board.shape
    # Of a larger board, it has only the cells on the paths.
    is_embedded = rows * columns <= (most_cells or EMBEDDED_CELLS)
    facts = {
        "rows": rows,
        "columns": columns,
        "firstRare": len(listing.found.words) - listing.rare_count if listing.rare_count else None,
        "hasKey": listing.rules.straight and not listing.rules.swaps,
        "bonuses": {f"{row},{column}": name for (row, column), name in bonuses_of(listing.rules)},
        "tiles": [" ".join(row) for row in tile_rows(board)] if is_embedded else None,
    }
    before, after = _asset("page.html").split("$words")
    out.write(
        string.Template(before).substitute(
            title=listing.summary(), style=_asset("page.css"), board=_script_json(facts)
        )
    )
    entries = (
        entry
        for words, matches in batches
        for entry in zip(
            words, matches.entries["points"].tolist(), matches.paths(columns), strict=True
        )
    )
    for number, (word, points, path) in enumerate(entries):
        record = [word if word.isalpha() else visible(word), points, list(itertools.chain(*path))]
        if listing.rules.swaps or not is_embedded:
            record.append(listing.swaps(word) if listing.rules.swaps else [])
        if not is_embedded:
            record.append(" ".join(tiles_on(board, path)))
        out.write((",\n" if number else "") + _script_json(record))
    out.write(string.Template(after).substitute(script=_asset("page.js")))


def _script_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")
