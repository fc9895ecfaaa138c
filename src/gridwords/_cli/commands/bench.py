"""`gridwords bench`."""

import json
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import NamedTuple

from gridwords._base.errors import InputError
from gridwords._base.text import counted
from gridwords._board import Board
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.streams import results_to, tell
from gridwords._games.dice import random_board
from gridwords._plain_solver import build_trie, find_words
from gridwords._search.solve import solve
from gridwords._trie import Trie, fold_of
from gridwords._words.folding import fold_text, letter_count

HELP = "race gridwords against pure Python on random boards"
EXAMPLES = ["4x4 50x50", "1000x1000 --words words.txt --format json"]
SIZES = [(4, 4), (50, 50), (250, 250)]
DIFFERENT = 1
_MOST_CELLS = 25_000_000
_LONGEST_WORD = 500  # the plain solver goes one call deeper for each letter
_SHORTEST_TIMING = 0.1  # seconds; gridwords is run again until they add up to this


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sizes",
        type=kinds.size,
        metavar="SIZE",
        nargs="*",
        help="a board's size (default: 4x4 50x50 250x250)",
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
    sizes, races = options.sizes or SIZES, []
    if any(rows * columns > _MOST_CELLS for rows, columns in sizes):
        raise InputError(f"pure Python is too slow for over {_MOST_CELLS:,} cells; race on fewer")
    words = _plain_words(trie_from(options))
    trie = Trie(words, fold="none")
    weights = {letter: uses for letter, uses in Counter("".join(words)).items() if letter.isalpha()}
    for rows, columns in sizes:
        board = random_board(rows, columns, weights or "uniform", seed=options.seed)
        found, seconds = _time_gridwords(board, trie, options.workers)
        with Bar(f"pure Python on {rows}x{columns}") as bar:
            expected, python_seconds = _time_python(board, words, bar)
        if differing := expected.symmetric_difference(found):
            tell(f"gridwords: on {rows}x{columns}, only one solver found {min(differing)!r}")
            return DIFFERENT
        races.append(Race(rows, columns, len(found), python_seconds, seconds))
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


def _plain_words(trie: Trie) -> list[str]:
    """Those that Boggle counts, folded, since the plain solver knows no folds and no rules."""
    keys = (fold_text(word, fold_of(trie)) for word in trie.complete(""))
    if words := [key for key in keys if letter_count(key) >= 3 and len(key) <= _LONGEST_WORD]:
        return words
    raise InputError("the word list has no word of three letters or more; give another")


def _time_python(board: Board, words: list[str], bar: Bar) -> tuple[set[str], float]:
    """Neither solver's time includes building its trie."""
    rows, trie = [list(map(ord, row)) for row in board.tolist()], build_trie(words)
    start = time.perf_counter()
    found = find_words(rows, trie, progress=bar)
    return found, time.perf_counter() - start


def _time_gridwords(board: Board, trie: Trie, workers: int | None) -> tuple[list[str], float]:
    found = solve(board, trie, workers=workers).words  # the first call builds the trie's arrays
    start, calls = time.perf_counter(), 0
    while (seconds := time.perf_counter() - start) < _SHORTEST_TIMING or not calls:
        found, calls = solve(board, trie, workers=workers).words, calls + 1
    return found, seconds / calls


def _table(races: list[Race]) -> list[str]:
    line = "{:>11}  {:>9}  {:>15}  {:>13}  {:>12}\n".format
    lines = [line("board", "words", "pure Python, ms", "gridwords, ms", "times faster")]
    for rows, columns, words, slow, fast in races:
        times = (f"{1000 * seconds:,.{3 if seconds < 0.01 else 1}f}" for seconds in (slow, fast))
        lines.append(line(f"{rows}x{columns}", f"{words:,}", *times, f"{slow / fast:,.1f}"))
    return lines
