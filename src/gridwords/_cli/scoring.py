"""The command that scores a stream of boards. Its docstring is its help."""

import itertools
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterable

from gridwords._cells import AnyCells
from gridwords._cli.inputs import (
    hint_at_qu,
    job_from,
    open_input,
    rules_from,
    trie_from,
)
from gridwords._cli.streams import tell
from gridwords._errors import InputError
from gridwords._formats.board_source import read_board
from gridwords._formats.board_writing import board_line
from gridwords._formats.decoding import mended, stream_lines
from gridwords._output import listing
from gridwords._search.many import Scorer, in_lists


def run_score(options: Namespace) -> int:
    """score many boards, one a line"""
    rules = rules_from(options)
    scorer = Scorer(job_from(options, trie_from(options), rules))
    count, numbers, hinted = 0, itertools.count(1), False
    with open_input(options.file, "board") as file:
        for lines in stream_lines(file):
            texts, boards = [], []
            try:
                for text, board in _boards_on(zip(lines, numbers, strict=False), options):
                    texts.append(text)
                    boards.append(board)
            finally:  # the boards above a bad line are still scored
                scores = itertools.chain(
                    *(scorer.boards(some).tolist() for some in in_lists(boards))
                )
                sys.stdout.writelines(map("{}\t{}\n".format, texts, scores))
                sys.stdout.flush()
            count += len(boards)
            suspects = (b for text, b in zip(texts, boards, strict=True) if "q" in text.lower())
            hinted = hinted or hint_at_qu(suspects, rules)
    tell(f"{listing.counted(count, 'board')} scored")
    return 0


def _boards_on(
    lines: Iterable[tuple[str, int]], options: Namespace
) -> Iterable[tuple[str, AnyCells]]:
    with warnings.catch_warnings(record=True) as doubts:
        for line, number in lines:
            try:
                if not (line := mended(line)).strip():
                    continue
                board = read_board(line, options.shape)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
            while doubts:
                tell(f"warning: line {number}: {doubts.pop(0).message}")
            yield board_line(board) if "\t" in line else line.strip(" "), board
