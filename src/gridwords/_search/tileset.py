"""A table of tiles, compiled for one word list."""

import functools
import itertools

from gridwords._cells import Cells, MappedCells
from gridwords._errors import warn
from gridwords._kernels.tiles import Tiles
from gridwords._lexicon import Lexicon
from gridwords._tiles import WILDCARDS, readings_of, wildcard_readings

Readings = tuple[frozenset[bytes], ...]


class Tileset:
    """The strings that each tile number stands for."""

    def __init__(
        self, tiles: tuple[str, ...], fold: str, q_is_qu: bool, wild: frozenset[bytes]
    ) -> None:
        self.readings: Readings = tuple(
            wild if tile in WILDCARDS else readings_of(tile, fold, q_is_qu) for tile in tiles
        )

    @functools.cached_property
    def compiled(self) -> Tiles:
        return Tiles(self.readings)

    @functools.cached_property
    def joins(self) -> frozenset[bytes]:
        """The strings of several bytes. A word's anchor never falls inside one."""
        return frozenset(s for strings in set(self.readings) for s in strings if len(s) > 1)

    @functools.cached_property
    def is_ambiguous(self) -> bool:
        """Whether one path may spell one word in two ways, as with `a|ab` beside `bc|c`."""
        return any(
            longer.startswith(shorter)
            for strings in set(self.readings)
            for shorter, longer in itertools.pairwise(sorted(strings))
        )


_cached_tileset = functools.lru_cache(maxsize=32)(Tileset)


def tileset_for(tiles: tuple[str, ...], lexicon: Lexicon, q_is_qu: bool) -> Tileset:
    return _cached_tileset(tiles, lexicon.fold, q_is_qu, _wild(tiles, lexicon))


def _wild(tiles: tuple[str, ...], lexicon: Lexicon) -> frozenset[bytes]:
    return frozenset() if WILDCARDS.isdisjoint(tiles) else wildcard_readings(lexicon.letters)


def warn_if_empty(lexicon: Lexicon) -> bool:
    if not len(lexicon):
        warn("the word list is empty")
    return not len(lexicon)


def warn_if_unrelated(cells: Cells | MappedCells, lexicon: Lexicon) -> None:
    """Say why nothing was found, if the list is empty or in another script or case."""
    if warn_if_empty(lexicon):
        return
    if isinstance(cells, MappedCells):  # not worth reading twice: judge by a corner
        cells = cells.read((slice(0, 1000), slice(0, 1000)))
    tiles = tuple(cells.used_tiles())
    readings = Tileset(tiles, lexicon.fold, False, _wild(tiles, lexicon)).readings
    if lexicon.characters.keys().isdisjoint(b"".join(itertools.chain(*readings)).decode()):
        warn("the word list shares no letter with the board; check its language and the fold")
