"""What each tile of a table may be read as, for one word list."""

import functools
import itertools

from gridwords._kernels.core.kinds import Kinds
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules
from gridwords._tiles import WILDCARDS, readings_of, wildcard_readings


class Readings:
    def __init__(
        self, tiles: tuple[str, ...], fold: str, q_is_qu: bool, wild: frozenset[bytes]
    ) -> None:
        self.by_tile = tuple(
            wild if tile in WILDCARDS else readings_of(tile, fold, q_is_qu) for tile in tiles
        )

    @functools.cached_property
    def kinds(self) -> Kinds:
        return Kinds(self.by_tile)

    @functools.cached_property
    def joins(self) -> frozenset[bytes]:
        """The strings of several bytes. A word's anchor never falls inside one."""
        return frozenset(s for strings in set(self.by_tile) for s in strings if len(s) > 1)

    @functools.cached_property
    def is_ambiguous(self) -> bool:
        """Whether one path may spell one word in two ways, as with `a|ab` beside `bc|c`."""
        return any(
            longer.startswith(shorter)
            for strings in set(self.by_tile)
            for shorter, longer in itertools.pairwise(sorted(strings))
        )


_cached_readings = functools.lru_cache(maxsize=32)(Readings)


def readings_for(tiles: tuple[str, ...], lexicon: Lexicon, rules: Rules) -> Readings:
    wild = frozenset() if WILDCARDS.isdisjoint(tiles) else wildcard_readings(lexicon.letters)
    return _cached_readings(tiles, lexicon.fold, rules.q_is_qu, wild)
