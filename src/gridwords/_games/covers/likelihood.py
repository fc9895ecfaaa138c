"""How likely a word is as an answer. Its cost is minus the logarithm of that chance.

The chance is a product of three factors: for the word's length, its SCOWL size and its ending.
They are fitted so that, over the bundled list, the shares come out as they do among the answers
of 762 published Strands puzzles.
"""

import enum
import functools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridwords._words.english import SCOWL_SIZES, english_traits, traits_of

COST_UNIT = 32  # of a cost, for a chance that is e times as small


class Use(enum.IntEnum):
    ANSWER = 0
    SPANNING_WORD = 1
    WORD_OF_A_PHRASE = 2


# In percent, with a row for each use.
_BY_LENGTH = (  # from 1 letter to 12 or more
    (0, 0, 0, 16.9, 23.9, 21.1, 16.8, 10.1, 6.2, 3.2, 1.3, 0.5),
    (0, 0, 0, 0, 0, 15.3, 15.6, 22.7, 14.9, 14.9, 8.8, 7.8),
    (1.0, 3.9, 12.3, 22.6, 24.6, 16.5, 10.0, 5.8, 2.4, 0.5, 0.2, 0.1),
)
_BY_SIZE = (  # as in SCOWL_SIZES
    (19.3, 23.8, 41.6, 2.7, 7.6, 1.4, 1.0, 1.0, 1.5),
    (12.3, 19.2, 41.2, 6.5, 10.4, 2.6, 1.9, 2.6, 3.2),
    (58.2, 24.1, 13.7, 0.7, 1.1, 0.3, 0.3, 0.3, 1.2),
)
_BY_ENDING = (  # none, -s, -ed, -ing, -ly
    (89.5, 7.1, 0.9, 1.7, 0.9),
    (58.1, 33.1, 2.3, 6.2, 0.3),
    (78.6, 15.0, 1.3, 4.6, 0.4),
)
_BY_SPANNING_WORDS = (42, 50, 8)  # one, two or three
_LEAST_SHARE = 0.1  # other rules than Strands' allow what it never has
_EVERYDAY = SCOWL_SIZES.index(35), 0  # the size and the ending of a word that is not bundled
ONE_LETTER_WORDS = ("a", "I")  # the bundled list has none

ONE_WORD_COST, *PHRASE_COSTS = (round(-math.log(p / 100) * COST_UNIT) for p in _BY_SPANNING_WORDS)


def costs_of(words: Sequence[str], lengths: NDArray[np.intp]) -> NDArray[np.int32]:
    """A row for each use, and a column for each word."""
    sizes, endings = traits_of(words, _EVERYDAY)
    sizes[lengths == 1] = 0
    costs: NDArray[np.int32] = _cost_table()[:, _length_class(lengths), sizes, endings]
    return costs


def _length_class(lengths: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.clip(lengths, 1, len(_BY_LENGTH[0])) - 1


@functools.cache
def _cost_table() -> NDArray[np.int32]:
    lengths, sizes, endings = english_traits()
    shape = len(_BY_LENGTH[0]), len(_BY_SIZE[0]), len(_BY_ENDING[0])
    kinds = np.ravel_multi_index((_length_class(lengths), sizes, endings), shape)
    words = np.bincount(kinds, minlength=math.prod(shape)).reshape(shape)
    words[0, 0, 0] = len(ONE_LETTER_WORDS)
    chances = [_fitted(words, own) for own in zip(_BY_LENGTH, _BY_SIZE, _BY_ENDING, strict=True)]
    return np.round(-np.log(chances) * COST_UNIT).clip(1).astype(np.int32)


def _fitted(words: NDArray[np.intp], shares: Sequence[Sequence[float]]) -> NDArray[np.float64]:
    """One word's chance for each kind of word, by iterative proportional fitting."""
    chances = np.ones(words.shape)
    for _ in range(20):
        for axis, percents in enumerate(shares):
            others = tuple(other for other in range(3) if other != axis)
            now = (chances * words).sum(others, keepdims=True)
            chances *= np.maximum(percents, _LEAST_SHARE).reshape(now.shape) / 100 / now
    return chances
