"""What tiles and cells are worth, by the values and the bonuses of some rules."""

import functools
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.errors import InputError, quote
from gridwords._kernels.core.scoring import BONUSES
from gridwords._rules.fields import LETTER_VALUES
from gridwords._rules.rules import Rules, bonuses_of
from gridwords._words.folding import PUNCTUATION, is_mark
from gridwords._words.tiles import WILDCARDS, Position, TilePattern, pattern_of


class Values:
    """A tile is worth what it is named for; else, whatever it is read as is."""

    def __init__(self, pairs: Iterable[tuple[str, int]], fold: str, q_is_qu: bool) -> None:
        self._fold, self._q_is_qu = fold, q_is_qu
        self._by_tile: dict[TilePattern | None, int] = {}
        self._by_reading: dict[str, int] = {}
        for tile, points in pairs:
            if self._by_tile.setdefault(name := self._name(tile, False), points) != points:
                raise InputError(f"values has {quote(tile)} twice, with different points; drop one")
            strings, _, position = pattern = pattern_of(tile, fold, False)
            if name is not None and len(strings) == 1 and position is Position.ANYWHERE:
                # Where accents are folded away, `e` says what the letter is worth, and not `é`.
                reading = strings[0].decode()
                if name == pattern or reading not in self._by_reading:
                    self._by_reading[reading] = points
        self.is_its_letters = functools.lru_cache(4096)(self._is_its_letters)
        self.missing_from = functools.lru_cache(4096)(self._missing_from)

    def of_character(self, character: str) -> int:
        return self._by_reading.get(character, 0)

    def of_wildcard(self) -> int:
        return self._by_tile.get(None, 0)

    def check_tiles(self, tiles: Iterable[str], whence: str = "") -> None:
        """Refuse a board that has a letter without a value."""
        if letters := sorted(frozenset().union(*map(self.missing_from, tiles))):
            named = ", ".join(map(quote, letters[:5])) + " and others" * (len(letters) > 5)
            raise InputError(
                f"values has no points for {named}{whence}; add them, with 0 for a letter that is "
                "worth nothing"
                + ", or use a fold that drops accents"
                * (not "".join(letters).isascii())
            )

    def valued(self, tile: str, pattern: TilePattern) -> TilePattern:
        named = self.of_wildcard() if tile in WILDCARDS else self._named(tile)
        if named is None:
            return self.by_letters(pattern)
        return pattern._replace(values=(named,) * len(pattern.strings))

    def by_letters(self, pattern: TilePattern) -> TilePattern:
        return pattern._replace(values=tuple(self._of_reading(s.decode()) for s in pattern.strings))

    def _is_its_letters(self, tile: str) -> bool:
        """Whether a tile is worth just what its characters would be on tiles of their own."""
        strings, values, _ = self.valued(tile, pattern_of(tile, self._fold, self._q_is_qu))
        sums = tuple(sum(map(self.of_character, string.decode())) for string in strings)
        return values == sums and tile not in WILDCARDS

    def _missing_from(self, tile: str) -> frozenset[str]:
        """The letters that a tile needs a value for, and that have none."""
        if tile in WILDCARDS or self._named(tile) is not None:
            return frozenset()
        readings = (s.decode() for s in pattern_of(tile, self._fold, self._q_is_qu).strings)
        characters = "".join(reading for reading in readings if reading not in self._by_reading)
        return frozenset(c for c in characters if not (c in self._by_reading or is_mark(c)))

    def _of_reading(self, reading: str) -> int:
        return self._by_reading.get(reading, sum(map(self.of_character, reading)))

    def _named(self, tile: str) -> int | None:
        return self._by_tile.get(self._name(tile, self._q_is_qu))

    def _name(self, tile: str, q_is_qu: bool) -> TilePattern | None:
        """A tile but for its case; None for a wildcard."""
        base = self._fold.removesuffix(PUNCTUATION)
        fold = base if base in ("none", "turkish") else "case"
        return None if tile in WILDCARDS else pattern_of(tile, fold, q_is_qu)


def values_of(rules: Rules, fold: str) -> Values | None:
    values: Any = rules.values
    return None if values is None else _values(values, fold, rules.q_is_qu)


@functools.lru_cache(maxsize=64)
def _values(values: Any, fold: str, q_is_qu: bool) -> Values:
    return Values(LETTER_VALUES[values] if isinstance(values, str) else values, fold, q_is_qu)


def has_value(tile: str, rules: Rules, fold: str) -> bool:
    """Whether a board may hold a tile under some rules."""
    values = values_of(rules, fold)
    return not (values and values.missing_from(tile))


def check_bonuses(rules: Rules, shape: tuple[int, int]) -> None:
    for (row, column), _ in bonuses_of(rules):
        if row >= shape[0] or column >= shape[1]:
            raise InputError(
                f"bonuses has the cell ({row}, {column}), which is off the "
                f"{shape[0]}x{shape[1]} board; rows and columns count from 0"
            )


def bonuses_in(rules: Rules, window: tuple[slice, slice]) -> NDArray[np.uint8]:
    """The kernels' byte for each cell of a window."""
    rows, columns = window
    bonuses = np.zeros((rows.stop - rows.start, columns.stop - columns.start), np.uint8)
    for (row, column), name in bonuses_of(rules):
        if rows.start <= row < rows.stop and columns.start <= column < columns.stop:
            bonuses[row - rows.start, column - columns.start] = BONUSES[name]
    return bonuses


def too_many_points(word: str) -> InputError:
    return InputError(
        f"{quote(word)} scores over the limit of {limits.POINTS:,} points; "
        "use smaller values or factors, or fewer bonuses"
    )
