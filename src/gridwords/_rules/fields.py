"""Checks the fields of `Rules` that hold tables, and gives each one form that can be hashed."""

import math
import numbers
import re
import string
from collections.abc import Iterable, Mapping, Set
from typing import Any

from gridwords._base import limits
from gridwords._base.arguments import one_of, whole_number
from gridwords._base.errors import InputError, quote
from gridwords._kernels.core.scoring import BONUSES
from gridwords._words.tiles import HOLES, fault_in

Cell = tuple[int, int]

COMPASS = ("nw", "n", "ne", "w", "e", "sw", "s", "se")  # in the order of the kernels' moves
# Points by length, and what each letter beyond the table adds.
SCORINGS: dict[str, tuple[tuple[int, ...], int]] = {
    "boggle": ((1, 1, 1, 1, 1, 2, 3, 5, 11), 0),
    "super-big-boggle": ((1, 1, 1, 1, 1, 2, 3, 5, 11, 18), 2),
    "word-hunt": ((100, 100, 100, 100, 400, 800, 1400), 400),
    "ruzzle": ((0, 0, 0, 0, 0), 5),
    "spellcast": ((0, 0, 0, 0, 0, 0, 10), 0),
    "length": ((0,), 1),
}
LETTER_VALUES = {
    name: tuple(zip(string.ascii_lowercase, map(int, values.split()), strict=True))
    for name, values in {
        "ruzzle": "1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 8",
        "wordament": "2 5 3 3 1 5 4 4 2 10 6 3 4 2 2 4 8 2 2 2 4 6 6 9 5 8",
        "spellcast": "1 4 5 3 1 5 3 4 1 7 6 3 4 2 1 4 8 2 2 2 4 5 5 7 4 8",
    }.items()
}


def checked_scoring(scoring: object, has_values: bool) -> str | tuple[int, ...]:
    if scoring is None:
        return (0,) if has_values else "boggle"
    if isinstance(scoring, str):
        return one_of(scoring, "scoring", SCORINGS)
    if not (table := _listed(scoring)):
        raise InputError(f"scoring must be a name or points by length, not {quote(scoring)}")
    return tuple(_points(points, "scoring: a word's points", -limits.POINTS) for points in table)


def checked_directions(directions: object, neighbors: int) -> tuple[str, ...] | None:
    if directions is None:
        return None
    if isinstance(directions, str):
        directions = directions.replace(",", " ").split()
    names = list(directions) if isinstance(directions, Set) else _listed(directions)
    if not names:
        raise InputError(f"directions must name one or more of {', '.join(COMPASS)}")
    chosen = {one_of(_lowered(name), "move in directions", COMPASS) for name in names}
    if neighbors == 4 and (diagonals := sorted(name for name in chosen if len(name) == 2)):
        raise InputError(f"directions has the diagonal {diagonals[0]!r}, which needs neighbors=8")
    return tuple(name for name in COMPASS if name in chosen)


def checked_values(values: object) -> str | tuple[tuple[str, int], ...] | None:
    if values is None or isinstance(values, str):
        return values if values is None else one_of(values, "values", LETTER_VALUES)
    table = _mapping(values, "values must be a name, or map letters and tiles to points")
    for tile in table:
        fault = fault_in(tile) if isinstance(tile, str) and tile not in HOLES else "is no tile"
        if fault:
            raise InputError(f"values: {quote(tile)} {fault}")
    return tuple((str(t), _points(table[t], f"values[{quote(t)}]", 0)) for t in sorted(table))


def checked_bonuses(bonuses: object, has_values: bool) -> tuple[tuple[Cell, str], ...] | None:
    if bonuses is None:
        return None
    if isinstance(bonuses, str):
        bonuses = _bonus_rows(bonuses)
    table = _mapping(bonuses, "bonuses must be text in rows, or map (row, column) to a bonus")
    pairs = [
        (_cell(cell), one_of(_lowered(name), "kind in bonuses", BONUSES))
        for cell, name in table.items()
    ]
    if pairs and not has_values:
        raise InputError("bonuses multiply letter values, so give values too, such as 'ruzzle'")
    return tuple(sorted(pairs)) or None


def checked_swaps(swaps: object) -> int:
    if (count := whole_number(swaps, "swaps", 0)) > limits.SWAPS:
        raise InputError(f"swaps may be {limits.SWAPS} at most, not {count}")
    return count


def checked_factors(factors: object, has_values: bool) -> tuple[float, ...]:
    table = _listed(factors)
    if not table or not all(map(_is_factor, table)):
        raise InputError(
            f"factors must list numbers from 0 to {limits.POINTS:,}, not {quote(factors)}"
        )
    if not has_values and any(factor != 1 for factor in table):
        raise InputError(
            "factors multiply the letters' values; give --values too, such as 'ruzzle'"
        )
    return tuple(int(factor) if factor == int(factor) else float(factor) for factor in table)


def _bonus_rows(text: str) -> dict[Cell, str]:
    rows = [names for line in re.split("[/\n]", text) if (names := line.replace(",", " ").split())]
    if len(set(map(len, rows))) > 1:
        raise InputError("the rows of bonuses differ in length; write '.' for a cell without one")
    return {
        (row, column): name
        for row, names in enumerate(rows)
        for column, name in enumerate(names)
        if name not in HOLES
    }


def _cell(cell: object) -> Cell:
    if not isinstance(cell, tuple) or len(cell) != 2:
        raise InputError(f"bonuses: a cell is (row, column), not {quote(cell)}")
    return whole_number(cell[0], "bonuses: a row", 0), whole_number(cell[1], "bonuses: a column", 0)


def _points(points: object, name: str, least: int) -> int:
    if (whole := whole_number(points, name, least)) > limits.POINTS:
        raise InputError(f"{name} may be {limits.POINTS:,} at most")
    return whole


def _is_factor(factor: Any) -> bool:
    is_number = isinstance(factor, numbers.Number) and not isinstance(factor, bool | complex)
    return is_number and not math.isnan(factor) and 0 <= factor <= limits.POINTS


def _listed(table: object) -> list[Any]:
    """Empty if it is no sequence."""
    if isinstance(table, Iterable) and not isinstance(table, Mapping | Set | str | bytes):
        return list(table)
    return []


def _mapping(table: Any, demand: str) -> dict[Any, Any]:
    """From a mapping, or from the pairs that `Rules` holds."""
    try:
        return dict(table)
    except (TypeError, ValueError):
        raise InputError(f"{demand}, not {quote(table)}") from None


def _lowered(name: object) -> object:
    return name.lower() if isinstance(name, str) else name
