"""What each tile of a table may be read as, for one word list."""

import functools
import itertools

from gridwords._caching import cached_property
from gridwords._deadline import Deadline, polled
from gridwords._kernels.core.kinds import Kinds
from gridwords._search.job import Job
from gridwords._tiles import WILDCARDS, Meaning, meaning_of, refuse_stars, wildcard_meaning
from gridwords._values import Values, values_of


class Readings:
    def __init__(
        self, tiles: tuple[str, ...], fold: str, q_is_qu: bool, wild: Meaning, values: Values | None
    ) -> None:
        meanings = [
            wild if tile in WILDCARDS else meaning_of(tile, fold, q_is_qu) for tile in polled(tiles)
        ]
        if values is not None:
            meanings = list(polled(map(values.valued, tiles, meanings)))
        self.by_tile = meanings
        self._kinds: Kinds | None = None

    def kinds(self, deadline: Deadline) -> Kinds:
        if self._kinds is None:
            self._kinds = Kinds(self.by_tile, deadline.check)
        return self._kinds

    @cached_property
    def joins(self) -> frozenset[bytes]:
        """The strings of several bytes. A word's anchor never falls inside one."""
        return frozenset(s for meaning in set(self.by_tile) for s in meaning.strings if len(s) > 1)

    @cached_property
    def is_ambiguous(self) -> bool:
        """Whether one path may spell one word in two ways, as with `a|ab` beside `bc|c`."""
        return any(
            longer.startswith(shorter)
            for meaning in set(self.by_tile)
            for shorter, longer in itertools.pairwise(meaning.strings)
        )


_cached_readings = functools.lru_cache(maxsize=32)(Readings)


def readings_for(tiles: tuple[str, ...], job: Job) -> Readings:
    lexicon, rules = job.lexicon, job.rules
    refuse_stars(tiles, rules.straight)
    wild = wildcard_meaning(() if WILDCARDS.isdisjoint(tiles) else lexicon.letters)
    values = values_of(rules, lexicon.fold)
    return job.deadline.during(_cached_readings, tiles, lexicon.fold, rules.q_is_qu, wild, values)
