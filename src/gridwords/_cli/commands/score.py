"""`gridwords score`."""

import contextlib
import re
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from gridwords._base.errors import InputError, without_warnings
from gridwords._base.text import counted
from gridwords._board import Board, cells_of
from gridwords._cells import AnyCells, BoardBatch, as_strings
from gridwords._cli import options as shared
from gridwords._cli.hints import hint_at_qu
from gridwords._cli.inputs import open_input, rules_from, trie_from
from gridwords._cli.streams import results_to, tell
from gridwords._io.boards.squares import read_squares
from gridwords._io.boards.writing import board_line
from gridwords._io.decoding import stream_lines, tidy_line
from gridwords._rules.rules import Rules
from gridwords._search.many import score_many, stats_many
from gridwords._trie import Trie

HELP = "score a file with a board on each line"
EXAMPLES = ["boards.txt --q-is-qu --stats"]
Boards = list[Board] | NDArray[np.str_]
_HINTED = re.compile("[qQ]")
_SCORED = re.compile(r"(?<=[^\t]{2})\t-?[0-9]+(?:\t[0-9]+\t[0-9]+)?$")  # by an earlier run


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a file with a board on each line, or - for standard input"
    )
    parser.add_argument(
        "--stats",
        action="store_true",
        help="also write the number of words, and the length of the longest",
    )
    shared.add_search_options(parser)


def run(options: Namespace) -> int:
    rules, trie = rules_from(options), trie_from(options)
    count, first_line, hinted = 0, 1, False
    with open_input(options.file, "board") as file, results_to(None) as out:
        for lines in stream_lines(file):
            for texts, boards, with_q in _boards_in(lines, first_line, options):
                with without_warnings() if count else contextlib.nullcontext():
                    columns = _columns(boards, trie, rules, options)
                line_form = "{}" + "\t{}" * len(columns) + "\n"
                out.write("".join(map(line_form.format, texts, *columns)))
                out.flush()
                count += len(texts)
                hinted = hinted or any(hint_at_qu(cells, rules) for cells in with_q)
            first_line += len(lines)
    tell(f"{counted(count, 'board')} scored")
    return 0


def _columns(boards: Boards, trie: Trie, rules: Rules, options: Namespace) -> list[list[int]]:
    if not options.stats:
        return [score_many(boards, trie, rules, workers=options.workers).tolist()]
    stats = stats_many(boards, trie, rules, workers=options.workers)
    return [stats[field].tolist() for field in ("score", "words", "longest")]


def _boards_in(
    lines: list[str], first_line: int, options: Namespace
) -> Iterator[tuple[list[str], Boards, list[AnyCells | BoardBatch]]]:
    """The texts of some lines, their boards, and the cells that may need a hint. The boards above
    a bad line come before its error."""
    texts = list(filter(None, lines))
    if options.shape is None and (batch := read_squares(texts)) is not None:
        yield texts, as_strings(batch), [batch]
        return
    texts, boards, with_q, fault = [], [], list[AnyCells | BoardBatch](), None
    try:
        for text, board in _boards_on(enumerate(lines, first_line), options):
            texts.append(text)
            boards.append(board)
            if _HINTED.search(text):
                with_q.append(cells_of(board))
    except InputError as error:
        fault = error
    yield texts, boards, with_q
    if fault:
        raise fault


def _boards_on(lines: Iterable[tuple[int, str]], options: Namespace) -> Iterator[tuple[str, Board]]:
    with warnings.catch_warnings(record=True) as caught:
        for number, line in lines:
            try:
                if not (line := _SCORED.sub("", tidy_line(line))).strip():
                    continue
                board = Board(line, shape=options.shape)
                if board.shape[0] == 1 and not (options.shape or re.search(r"/|\]\s*\]", line)):
                    raise InputError(
                        "this is a single row, and score takes a whole board on each line; for "
                        "one board use solve, or end a board of one row with '/'"
                    )
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
            while caught:
                tell(f"warning: line {number}: {caught.pop(0).message}")
            yield board_line(cells_of(board)) if "\t" in line else line.strip(" "), board
