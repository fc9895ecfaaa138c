"""One rival against gridwords, on one case."""

import operator
from typing import NamedTuple

from gridwords._base.deadline import Deadline
from gridwords._board import Board
from gridwords._cli.bench.cases import Case
from gridwords._cli.bench.rivals import Rival, RivalError, started
from gridwords._cli.bench.timing import Timing, timed
from gridwords._search.solve import solve
from gridwords._trie import Trie

TIMED_OUT, WRONG, FAILED = "timed out", "wrong", "failed"

_FIRST_SECONDS = 60  # at least, for the run that gives the right answer


class Race(NamedTuple):
    case: Case
    rival: Rival
    words: int | None = None  # on the board
    gridwords_seconds: float | None = None
    rival_seconds: float | None = None
    outcome: str = TIMED_OUT  # where the rival has no time
    error: str = ""  # if it failed
    answer: tuple[str, ...] = ()  # if it was wrong
    was_right_before: bool = False


def race(case: Case, rival: Rival, workers: int | None, limit: float) -> Race:
    board = Board(case.rows) if case.has_trie else case.rows
    words = Trie(case.words, fold="none") if case.has_trie else case.words

    def search() -> list[str]:
        return solve(board, words, case.rules, fold="none", workers=workers).words

    def run(seconds: float) -> tuple[float, list[str]]:
        with Deadline(seconds):
            return timed(search)

    try:
        right = sorted(run(max(limit, _FIRST_SECONDS))[1])  # that also loads the kernels
    except TimeoutError:
        return Race(case, rival)
    ours, result = Timing(run, limit), Race(case, rival, len(right))
    try:
        result = _in_turn(result, ours, right, limit)
    except RivalError as error:
        result = result._replace(outcome=FAILED, error=str(error))
    except TimeoutError:
        pass
    while not ours.is_done():
        ours.run_again()
    return result._replace(gridwords_seconds=min(ours.best, default=None))


def _in_turn(result: Race, ours: Timing, right: list[str], limit: float) -> Race:
    with started(result.rival, result.case, limit) as run:
        theirs = Timing(run, limit)
        while not theirs.is_done():
            # Whichever has had less time goes next, so that both meet the same noise.
            waiting = [timing for timing in (theirs, ours) if not timing.is_done()]
            answer = min(waiting, key=operator.attrgetter("total")).run_again()
            if answer is not None and sorted(answer) != right:
                was_right = len(theirs.best) > 1
                return result._replace(outcome=WRONG, answer=(*answer,), was_right_before=was_right)
    return result._replace(rival_seconds=min(theirs.best, default=None))
