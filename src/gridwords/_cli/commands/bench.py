"""`gridwords bench`."""

import gc
import json
import operator
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from gridwords._base.errors import InputError, quote
from gridwords._base.text import counted
from gridwords._board import Board
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.streams import results_to, tell
from gridwords._games.dice import random_board
from gridwords._plain_solver import build_trie, find_words
from gridwords._rules.rules import Rules
from gridwords._search.solve import solve
from gridwords._trie import Trie, fold_of
from gridwords._words.folding import fold_text, letter_count

HELP = "race gridwords against pure Python on random boards"
EXAMPLES = [
    "4x4 50x50",
    "12x12 --rules snake --against mine.py",
    "1000x1000 --words words.txt --format json",
]
SIZES, RIVAL_SIZES = [(4, 4), (50, 50), (250, 250)], [(4, 4), (12, 12)]
DIFFERENT = 1

_MOST_CELLS = 25_000_000
_LONGEST_WORD = 500  # the plain solver goes one call deeper for each letter
_FEWEST_SECONDS, _MOST_SECONDS = 0.2, 5  # for which a solver is run again and again
_STEADY = 1.03  # times its best run, which two others must come within

# It makes one run on a board, and gives the words found and the seconds that they took.
Run = Callable[[], tuple[Collection[str], float]]


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sizes",
        type=kinds.size,
        metavar="SIZE",
        nargs="*",
        help="a board's size (default: 4x4 50x50 250x250; with --against, 4x4 12x12)",
    )
    add(
        "--rules",
        choices=("boggle", "snake", "word-search"),
        default="boggle",
        help="the game; snake is LeetCode's (default: boggle)",
    )
    add(
        "--against",
        metavar="FILE.py",
        help="race its Solution().findWords(board, words), or with FILE.py:NAME that function",
    )
    add(
        "--seed",
        type=kinds.count,
        default=1,
        metavar="N",
        help="choose other random boards (default: 1)",
    )
    add("--workers", type=int, metavar="N", help="gridwords' threads (default: all cores)")
    add(
        "--format",
        choices=("table", "json"),
        default="table",
        help="what to write (default: table)",
    )
    add("--words", **shared.FILES, help="use this word list, not the bundled English one")
    shared.add_list_options(add)


def run(options: Namespace) -> int:
    sizes, races = options.sizes or (RIVAL_SIZES if options.against else SIZES), []
    if any(rows * columns > _MOST_CELLS for rows, columns in sizes):
        raise InputError(f"pure Python is too slow for over {_MOST_CELLS:,} cells; race on fewer")
    rules = Rules.preset(options.rules)
    words = _plain_words(trie_from(options), rules.min_length)
    runs_on = (_against_rival if options.against else _against_plain_solver)(words, rules, options)
    weights = {letter: uses for letter, uses in Counter("".join(words)).items() if letter.isalpha()}
    for rows, columns in sizes:
        board = random_board(rows, columns, weights or "uniform", seed=options.seed)
        with Bar(f"pure Python on {rows}x{columns}") as bar:
            python, ours = runs_on(board, bar)
            found = set(ours()[0])  # the first run builds the trie's arrays
            slow, fast = Timing(python), Timing(ours)
            while unsteady := [timing for timing in (slow, fast) if not timing.is_steady()]:
                # Whichever has had less time goes next, so that both meet the same noise.
                answer = min(unsteady, key=operator.attrgetter("total")).run_again()
                if differing := found.symmetric_difference(answer):
                    finder = "gridwords" if min(differing) in found else "pure Python"
                    where = f"on {rows}x{columns} under --rules {options.rules}"
                    tell(f"gridwords: {where}, only {finder} found {quote(min(differing))}")
                    return DIFFERENT
        races.append(Race(rows, columns, len(found), slow.best[0], fast.best[0]))
    with results_to(None) as out:
        if options.format == "json":
            print(json.dumps([race._asdict() for race in races], indent=2), file=out)
        else:
            out.writelines(_table(races))
    tell(f"Both solvers found the same words, from a list of {counted(len(words), 'word')}.")
    return 0


class Race(NamedTuple):
    rows: int
    columns: int
    words: int
    python_seconds: float
    gridwords_seconds: float


class Timing:
    """The runs of one solver on one board. Noise only adds time, so the best run counts."""

    def __init__(self, run: Run) -> None:
        self._run, self.best, self.total = run, list[float](), 0.0

    def run_again(self) -> Collection[str]:
        start = time.perf_counter()
        found, seconds = self._run()
        self.best = sorted([*self.best, seconds])[:3]
        self.total += time.perf_counter() - start
        return found

    def is_steady(self) -> bool:
        agree = len(self.best) == 3 and self.best[2] <= _STEADY * self.best[0]
        return self.total >= (_FEWEST_SECONDS if agree else _MOST_SECONDS)


def _plain_words(trie: Trie, min_length: int) -> list[str]:
    """Those that count, folded, since pure Python knows no folds and no shortest word."""
    keys = (fold_text(word, fold_of(trie)) for word in trie.complete(""))
    if words := [k for k in keys if letter_count(k) >= min_length and len(k) <= _LONGEST_WORD]:
        return words
    raise InputError(f"the word list has no word of {min_length} letters or more; give another")


def _against_plain_solver(
    words: list[str], rules: Rules, options: Namespace
) -> Callable[[Board, Bar], tuple[Run, Run]]:
    """Neither solver's time includes building its trie."""
    trie, plain_trie = Trie(words, fold="none"), build_trie(words)
    moves = rules.neighbors == 8, rules.straight

    def ours(board: Board) -> list[str]:
        return solve(board, trie, rules, workers=options.workers).words

    def runs_on(board: Board, bar: Bar) -> tuple[Run, Run]:
        rows = [list(map(ord, row)) for row in board.tolist()]

        def python() -> tuple[Collection[str], float]:
            found, seconds = _timed(find_words, rows, plain_trie, True, bar, *moves)
            build_trie(found, plain_trie)
            return found, seconds

        return python, lambda: _timed(ours, board)

    return runs_on


def _against_rival(
    words: list[str], rules: Rules, options: Namespace
) -> Callable[[Board, Bar], tuple[Run, Run]]:
    """Both solvers start from fresh lists, so both times include building a trie."""
    from gridwords._cli.rival import load_rival

    rival = load_rival(options.against)

    def ours(rows: list[list[str]], words: list[str]) -> list[str]:
        return solve(rows, words, rules, fold="none", workers=options.workers).words

    return lambda board, _: (
        lambda: _timed(rival, board.tolist(), list(words)),
        lambda: _timed(ours, board.tolist(), list(words)),
    )


def _timed(
    solver: Callable[..., Collection[str]], *arguments: object
) -> tuple[Collection[str], float]:
    """A collection of garbage would go over the other solver's trie too."""
    gc.disable()
    try:
        start = time.perf_counter()
        return solver(*arguments), time.perf_counter() - start
    finally:
        gc.enable()


def _table(races: list[Race]) -> list[str]:
    line = "{:>11}  {:>9}  {:>15}  {:>13}  {:>12}\n".format
    lines = [line("board", "words", "pure Python, ms", "gridwords, ms", "times faster")]
    for rows, columns, words, slow, fast in races:
        times = (f"{1000 * seconds:,.{3 if seconds < 0.01 else 1}f}" for seconds in (slow, fast))
        lines.append(line(f"{rows}x{columns}", f"{words:,}", *times, f"{slow / fast:,.1f}"))
    return lines
