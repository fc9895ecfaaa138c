"""Words' points under letter values, along paths with no bonus and no specially scored tile."""

import itertools
from collections.abc import Collection

import numpy as np

from gridwords._base import limits
from gridwords._base.deadline import polled
from gridwords._matches import Matches, Scores
from gridwords._rules.rules import scoring_of
from gridwords._rules.values import Values, too_many_points, values_of
from gridwords._search.job import Job
from gridwords._words.lexicon import Indices


def special_tiles(tiles: Collection[str], job: Job) -> frozenset[str]:
    """Those that are not worth just their letters. It refuses tiles that have no value."""
    values = _values(job)
    values.check_tiles(polled(tiles))
    return frozenset(itertools.filterfalse(values.is_its_letters, polled(tiles)))


def word_points(words: Indices | None, job: Job) -> Scores:
    """Of some words, or of the whole list."""
    lengths = job.lexicon.lengths if words is None else job.lexicon.lengths[words]
    return scoring_of(job.rules).table(lengths, job.lexicon.sums(_values(job).of_character, words))


def with_word_points(matches: Matches, job: Job) -> Matches:
    return matches.changed(points=word_points(np.ascontiguousarray(matches.entries["word"]), job))


def check_points(matches: Matches, job: Job) -> Matches:
    if len(over := matches.entries["word"][matches.entries["points"] > limits.POINTS]):
        raise too_many_points(job.lexicon.shown(over[:1])[0])
    return matches


def _values(job: Job) -> Values:
    values = values_of(job.rules, job.lexicon.fold)
    assert values is not None
    return values
