"""The commands that make boards and tries. Each one's docstring is its help."""

import itertools
import time
from argparse import Namespace

import numpy as np

from gridwords import InputError
from gridwords._base.errors import warn
from gridwords._base.text import counted
from gridwords._cli.inputs import rules_from, trie_from
from gridwords._cli.listing import Listing
from gridwords._cli.progress import Bar
from gridwords._cli.searching import FORMATS, write_listing
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._files.replacing import replacing
from gridwords._games.dice import random_stacks
from gridwords._games.optimize import best_within
from gridwords._internal import Cells, bands, board_lines, stack_lines, used_tiles

OPTIMIZE_FORMATS = ("text", *FORMATS)


def run_random(options: Namespace) -> int:
    """make random boards"""
    is_array = format_for(options, ["text", "npy"]) == "npy"
    if options.words and options.letters is not None:
        raise InputError("--letters and --words each choose the letters; leave one out")
    letters = trie_from(options) if options.words else options.letters or "english"
    count = 1 if options.count is None else options.count
    rows, columns = options.size
    stacks = random_stacks(count, rows, columns, letters, options.seed)
    if options.count is None:
        ((numbers, tiles),) = stacks
        if is_array:
            _save_array(Cells(numbers[0], tiles), options.output)
            return 0
        lines = board_lines(Cells(numbers[0], tiles))
    elif is_array:
        raise InputError("a .npy file holds one board; leave out --count, or write text")
    else:
        lines = itertools.chain.from_iterable(map(stack_lines, stacks))
    with results_to(options.output) as out:
        out.writelines(line + "\n" for line in lines)
    return 0


def run_optimize(options: Namespace) -> int:
    """search for a high-scoring board"""
    form = format_for(options, OPTIMIZE_FORMATS)
    trie, rules, seconds = trie_from(options), rules_from(options), options.seconds
    options.deadline.lift()  # at the timeout, this command gives its best so far
    if options.timeout is not None:
        seconds = min(seconds, options.timeout)
    if options.shape not in (None, options.size):
        raise InputError("--shape differs from the size to search; leave it out")
    start = time.monotonic()
    with results_to(options.output) as out, Bar("searching") as bar:

        def report(best_score: int) -> None:
            bar.label = f"best so far: {best_score:,}"
            bar(time.monotonic() - start, seconds)

        best = best_within(
            options.size, trie, rules, seconds, options.seed, options.workers, report
        )
        bar.close()
        listing = Listing.of(best, rules)
        if form == "text":
            print(best.board, file=out)
        else:
            write_listing(out, listing, form)
    tell(listing.summary())
    return 0


def run_compile(options: Namespace) -> int:
    """save a word list in a form that loads faster"""
    if options.output == "-":
        raise InputError("a saved trie is not text; name a file with -o")
    format_for(options, ["trie"])
    if not (trie := trie_from(options)):
        warn("the word list is empty")
    trie.save(options.output)
    tell(f"{counted(len(trie), 'word')} saved")
    return 0


def _save_array(board: Cells, name: str) -> None:
    """Save ASCII codes where each tile has one, else strings."""
    tiles = used_tiles(board)
    is_ascii = all(len(tile) == 1 and tile.isascii() for tile in tiles)
    dtype = np.dtype("u1" if is_ascii else f"U{max(map(len, tiles))}")
    header = {"descr": dtype.str, "fortran_order": False, "shape": board.shape}
    with replacing(name) as file:
        np.lib.format.write_array_header_1_0(file, header)
        for numbers, table in bands(board):
            strings = np.array(table, "U1" if is_ascii else dtype)
            values = strings.view(np.uint32).astype(dtype) if is_ascii else strings
            file.write(values.take(numbers).tobytes())
