"""The command that scores a stream of boards. Its docstring is its help."""

import itertools
import re
import warnings
from argparse import Namespace
from collections.abc import Iterable, Iterator

from gridwords._cells import AnyCells
from gridwords._cli.hints import hint_at_tiles
from gridwords._cli.inputs import job_from, open_input, rules_from, trie_from
from gridwords._cli.streams import results_to, tell
from gridwords._errors import InputError
from gridwords._finds import Stats
from gridwords._formats.board_source import read_board
from gridwords._formats.board_writing import board_line
from gridwords._formats.decoding import stream_lines, tidy_line
from gridwords._formats.squares import read_squares
from gridwords._output import listing
from gridwords._search.many import Scorer, in_lists

_HINTED = re.compile("[qQ]")
_SCORED = re.compile(r"(?<=[^\t]{2})\t-?[0-9]+(?:\t[0-9]+\t[0-9]+)?$")  # by an earlier run


def run_score(options: Namespace) -> int:
    """score many boards, one a line"""
    rules = rules_from(options)
    scorer = Scorer(job_from(options, trie_from(options), rules), not options.stats)
    fields = ["score", "words", "longest"] if options.stats else ["score"]
    line_form = "{}" + "\t{}" * len(fields) + "\n"
    count, first_line, hinted = 0, 1, False
    with open_input(options.file, "board") as file, results_to(None) as out:
        for lines in stream_lines(file):
            for texts, boards, stats in _scored(lines, first_line, scorer, options):
                columns = (stats[field].tolist() for field in fields)
                out.write("".join(map(line_form.format, texts, *columns)))
                out.flush()
                count += len(texts)
                hinted = hinted or hint_at_tiles(boards, rules)
            first_line += len(lines)
    tell(f"{listing.counted(count, 'board')} scored")
    return 0


def _scored(
    lines: list[str], first_line: int, scorer: Scorer, options: Namespace
) -> Iterator[tuple[list[str], Iterable[AnyCells], Stats]]:
    """Some lines' texts at a time, those of their boards that may need a hint, and the stats."""
    texts = list(filter(None, lines))
    if options.shape is None and (stack := read_squares(texts)) is not None:
        yield texts, [stack.side_by_side()], scorer.stack(stack)
        return
    texts, boards, fault = [], [], None
    try:
        for text, board in _boards_on(enumerate(lines, first_line), options):
            texts.append(text)
            boards.append(board)
    except InputError as error:
        fault = error  # the boards above a bad line are still scored
    for some in in_lists(boards):
        own, texts = texts[: len(some)], texts[len(some) :]
        yield own, itertools.compress(some, map(_HINTED.search, own)), scorer.boards(some)
    if fault:
        raise fault


def _boards_on(
    lines: Iterable[tuple[int, str]], options: Namespace
) -> Iterable[tuple[str, AnyCells]]:
    with warnings.catch_warnings(record=True) as doubts:
        for number, line in lines:
            try:
                if not (line := _SCORED.sub("", tidy_line(line))).strip():
                    continue
                board = read_board(line, options.shape)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
            while doubts:
                tell(f"warning: line {number}: {doubts.pop(0).message}")
            yield board_line(board) if "\t" in line else line.strip(" "), board
