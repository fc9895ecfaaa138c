"""The one place that chooses a kernel. docs/design.md has this as a table.

The choice depends on the board and the job alone, never on earlier calls or on the workers, so
the same call always gives the same paths.
"""

import enum

from gridwords._kernels.breadth_first.board import fits
from gridwords._search.job import Job
from gridwords._words.lexicon import Lexicon

SMALL_CELLS = 15_000
TRACED_CELLS = 100_000  # one word on a larger board is worth the sweep's threads
SCANNED_CELLS = 100_000  # on a smaller board, sorting the words into a sieve does not pay
SCANNED_WORDS, SCANNED_BYTES = 250, 200  # the most words, and the longest


class Goal(enum.Enum):
    ONE_PATH = enum.auto()  # of each word on a board
    SCORES = enum.auto()  # of a stack of boards
    COUNTS = enum.auto()  # of each word's paths on a board
    EVERY_PATH = enum.auto()  # in a block: to count them, to list them, or to keep the best


class Kernel(enum.Enum):
    BREADTH_FIRST = enum.auto()  # it may give up, and then another takes over
    SCAN = enum.auto()  # likewise
    SWEEP = enum.auto()
    TRACE = enum.auto()


def choose(goal: Goal, shape: tuple[int, int], job: Job) -> Kernel:
    cells = shape[0] * shape[1]
    if goal is Goal.ONE_PATH and cells <= TRACED_CELLS and len(job.lexicon.keys) == 1:
        return Kernel.TRACE
    is_large = cells > SCANNED_CELLS and goal in (Goal.ONE_PATH, Goal.COUNTS)
    if is_large and job.rules.straight and _is_short(job.lexicon):
        return Kernel.SCAN
    if (cells <= SMALL_CELLS and fits(*shape)) or goal in (Goal.COUNTS, Goal.EVERY_PATH):
        return Kernel.BREADTH_FIRST
    return Kernel.SWEEP


def _is_short(lexicon: Lexicon) -> bool:
    return len(lexicon) <= SCANNED_WORDS and lexicon.keys.longest <= SCANNED_BYTES
