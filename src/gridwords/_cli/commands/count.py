"""`gridwords count`."""

import functools
import itertools
import os
import shutil
import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np

from gridwords._base.errors import InputError, quote
from gridwords._base.text import board_summary
from gridwords._board import cells_of
from gridwords._cells import AnyCells, Window
from gridwords._cli import options as shared
from gridwords._cli.hints import hint_at_qu, tell_missing
from gridwords._cli.inputs import board_from, rules_from, sought_from, trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.streams import binary_file, format_for, results_to, tell
from gridwords._io.replacing import ending_of, replacing
from gridwords._matches import Counts
from gridwords._search.job import checked_job
from gridwords._search.occurrences import Steps, counts_and_steps
from gridwords._search.paths import as_counter, checked_cells, count
from gridwords._trie import fold_of

HELP = "count each word's paths on a board"
EXAMPLES = [
    "board.txt --words words.txt --rules word-search",
    "board.npy -o counts.parquet --coverage map.png",
]

_NARROW = 1024  # columns


def add_options(parser: ArgumentParser) -> None:
    shared.add_board(parser)
    parser.add_argument(
        "sought", metavar="WORD", nargs="*", help="a word to count (default: all of the list)"
    )
    shared.add_output(parser)
    parser.add_argument(
        "--coverage",
        metavar="FILE",
        help="also write how many steps stand on each cell: an array (.npy) or a heat map (.png)",
    )
    shared.add_search_options(parser)
    shared.hide(parser, "scoring", "values", "bonuses", "factors", "swaps")


def run(options: Namespace) -> int:
    form = format_for(options, ["text", "parquet"], {"tsv": "text"})
    write_coverage = _coverage_writer(options.coverage)
    rules, board = rules_from(options), board_from(options)
    trie = sought_from(options)[0] if options.sought else trie_from(options)

    def counted() -> Counter[str]:
        """With the coverage, so that the counts are written only if that was."""
        with Bar("counting") as bar:
            if write_coverage is None:
                return count(board, trie, rules, workers=options.workers, progress=bar)
            job = checked_job(trie, rules, None, options.workers, bar)
            cells, totals = checked_cells(board, job, "count"), np.zeros(len(job.lexicon), np.int64)

            def steps() -> Iterator[tuple[Window, Steps]]:
                for (words, paths), part in counts_and_steps(cells, job.without_values()):
                    totals[words] += paths
                    yield part

            with replacing(options.coverage) as file:
                write_coverage(file, cells, steps())
        words = np.flatnonzero(totals).astype(np.uint32)
        return as_counter(Counts(words, totals[words]), job.lexicon)

    if form == "parquet":
        from gridwords._render.tables import write_counts

        with binary_file(options.output, "Parquet") as file:
            write_counts(file, counts := counted())
    else:
        with results_to(options.output) as out:
            out.writelines(itertools.starmap("{}\t{}\n".format, (counts := counted()).items()))
    hint_at_qu(cells_of(board), rules)
    tell(board_summary(board.shape, len(counts), counts.total(), "path"))
    typed = (word for word in dict.fromkeys(options.sought) if word in trie)
    if missing := [word for word in typed if counts.keys().isdisjoint(trie.spellings(word))]:
        tell_missing(missing, board, rules, fold_of(trie))
    return 0


def _coverage_writer(
    name: str | None,
) -> Callable[[BinaryIO, AnyCells, Iterable[tuple[Window, Steps]]], None] | None:
    if name is None:
        return None
    if ending_of(name) == "npy":
        return functools.partial(_write_array, os.path.dirname(os.path.abspath(name)))
    if ending_of(name) != "png":
        raise InputError(f"--coverage writes .npy or .png, and {quote(name)} ends in neither")
    from gridwords._render.heat_map import write_heat_map

    return write_heat_map


def _write_array(
    folder: str, file: BinaryIO, cells: AnyCells, parts: Iterable[tuple[Window, Steps]]
) -> None:
    """The parts are added up in a scratch file, since the array may not fit in memory."""
    width, size = cells.shape[1], np.dtype(np.int64).itemsize
    with tempfile.TemporaryFile(dir=folder) as scratch:
        scratch.truncate(cells.shape[0] * width * size)
        for (rows, columns), steps in parts:
            if width <= _NARROW:  # whole rows are one piece of the file
                steps = np.pad(steps, [(0, 0), (columns.start, width - columns.stop)]).reshape(
                    1, -1
                )
            first = rows.start * width + columns.start * (width > _NARROW)
            for place, piece in zip(itertools.count(first * size, width * size), steps):
                scratch.seek(place)
                piece += np.frombuffer(scratch.read(piece.nbytes), np.int64)
                scratch.seek(place)
                scratch.write(piece.data)
        header = {"descr": np.dtype(np.int64).str, "fortran_order": False, "shape": cells.shape}
        np.lib.format.write_array_header_1_0(file, header)
        scratch.seek(0)
        shutil.copyfileobj(scratch, file)
