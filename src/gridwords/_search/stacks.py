"""Scores a stack of boards of one shape."""

import numpy as np

from gridwords._base import limits
from gridwords._cells import Cells, Stack
from gridwords._finds import Scores, Stats
from gridwords._kernels.core.find_log import STATS_DTYPE
from gridwords._rules.values import check_bonuses
from gridwords._search import breadth_first, points, route, sweep
from gridwords._search.job import Job
from gridwords._search.route import Goal, Kernel
from gridwords._search.runner import Runner
from gridwords._search.solve import search

TASK_CELLS = 1 << 13
WORDS_PER_CELL = 50  # pricing so many words of the list takes as long as scoring a cell's paths


def score(stack: Stack, job: Job, is_score_enough: bool) -> Stats:
    """Of each board. If the score is enough, the other fields may be left out."""
    stats, by_word = np.empty(len(stack.numbers), STATS_DTYPE), _points_by_word(stack, job)
    own_job = (job if by_word is None else job.without_values()).for_one_task()
    step = 1 if job.rules.swaps else max(1, TASK_CELLS // (stack.shape[0] * stack.shape[1]))
    parts = [slice(at, at + step) for at in range(0, len(stats), step)]

    def score_part(part: slice) -> None:
        boards = Stack(stack.numbers[part], stack.tiles)
        _fill(stats[part], boards, own_job, is_score_enough, by_word)

    with Runner(job, len(parts)) as runner:
        list(runner.map(score_part, parts))
    return stats


def _points_by_word(stack: Stack, job: Job) -> Scores | None:
    """Under letter values, the points of every word in the list, where such a table helps."""
    if job.rules.values is None or job.rules.swaps:
        return None
    check_bonuses(job.rules, stack.shape)
    odd_tiles = points.odd_tiles(stack.side_by_side().used_tiles(), job)
    if odd_tiles or job.rules.bonuses or WORDS_PER_CELL * stack.numbers.size < len(job.lexicon):
        return None
    table = points.word_points(None, job)
    # A word over the limit is refused only where it is found, which scoring by path sees to.
    return None if table.max(initial=0) > limits.POINTS else table


def _fill(
    stats: Stats, stack: Stack, job: Job, is_score_enough: bool, by_word: Scores | None
) -> None:
    kernel, left = route.choose(Goal.SCORES, stack.shape, job), np.arange(len(stats))
    if kernel is Kernel.BREADTH_FIRST and not job.rules.swaps:
        left = left[~breadth_first.score(stack, job, stats, is_score_enough, by_word)]
    if job.rules.values is not None or job.rules.swaps:
        for place in left:
            stats[place] = search(Cells(stack.numbers[place], stack.tiles), job).stats()
    elif len(left):
        rest = stats[left]
        sweep.score(Stack(stack.numbers[left], stack.tiles), job, rest, by_word)
        stats[left] = rest
