"""Whether some words' paths cover a board, and which of their paths would."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from gridwords._base.deadline import poll
from gridwords._base.errors import InputError
from gridwords._board import Board, cells_of
from gridwords._cells import tile_rows
from gridwords._matches import CellPath
from gridwords._words.tiles import HOLE

Cell = tuple[int, int]


def open_cells(board: Board, most: int) -> list[Cell]:
    """Those that are no holes, in reading order."""
    cells = (
        (row, column)
        for row, tiles in enumerate(tile_rows(cells_of(board)))
        for column, tile in enumerate(tiles)
        if tile != HOLE
    )
    if len(some := list(itertools.islice(cells, most + 1))) > most:
        raise InputError(
            f"the board is over the limit of {most} tiles for an exact cover; give a smaller one"
        )
    return some


def _claims(path: CellPath) -> frozenset[Cell]:
    """What no other word may have: its cells, and the middles of its diagonal steps, in halves."""
    steps = itertools.pairwise(path)
    middles = ((a + c, b + d) for (a, b), (c, d) in steps if a != c and b != d)
    return frozenset([*((2 * row, 2 * column) for row, column in path), *middles])


def cover_faults(cells: Sequence[Cell], key: Mapping[str, CellPath]) -> dict[str, list[Cell]]:
    """The cells of each kind of fault that there is; a crossing by its top left cell."""
    uses = Counter(cell for path in key.values() for cell in path)
    claims = Counter(claim for path in key.values() for claim in _claims(path))
    faults = {
        "unused cells": [cell for cell in cells if not uses[cell]],
        "shared cells": [cell for cell in cells if uses[cell] > 1],
        "crossings": sorted((r // 2, c // 2) for (r, c), n in claims.items() if r % 2 and n > 1),
    }
    return {kind: own for kind, own in faults.items() if own}


def covering_key(
    cells: Sequence[Cell], paths: Mapping[str, Iterable[CellPath]]
) -> dict[str, CellPath] | None:
    """One of each word's paths, so that they make a cover; None if there is no such choice."""

    def chosen(
        left: dict[str, dict[frozenset[Cell], CellPath]], size: int
    ) -> dict[str, CellPath] | None:
        poll()
        if not left:
            return None if size else {}
        word = min(left, key=lambda word: len(left[word]))
        for claims, path in left[word].items():
            rest = {
                other: {own: its for own, its in places.items() if claims.isdisjoint(own)}
                for other, places in left.items()
                if other != word
            }
            if (key := chosen(rest, size - len(path))) is not None:
                return key | {word: path}
        return None

    places = {word: {_claims(path): path for path in own} for word, own in paths.items()}
    lengths = [[len(path) for path in own.values()] or [0] for own in places.values()]
    if not sum(map(min, lengths)) <= len(cells) <= sum(map(max, lengths)):
        return None
    key = chosen(places, len(cells))
    return key and {word: key[word] for word in paths}
