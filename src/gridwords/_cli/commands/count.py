"""`gridwords count`."""

import contextlib
import itertools
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np

from gridwords._base.errors import InputError, quote
from gridwords._base.text import board_summary
from gridwords._board import cells_of
from gridwords._cells import AnyCells
from gridwords._cli import options as shared
from gridwords._cli.hints import hint_at_qu, tell_missing
from gridwords._cli.inputs import board_from, rules_from, sought_from, trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.streams import binary_file, format_for, results_to, tell
from gridwords._io.replacing import ending_of, replacing
from gridwords._search.job import Job, checked_job
from gridwords._search.occurrences import Steps, coverage_of
from gridwords._search.paths import count
from gridwords._trie import fold_of

HELP = "count each word's paths on a board"
EXAMPLES = [
    "board.txt --words words.txt --rules word-search",
    "board.npy -o counts.parquet --coverage map.png",
]

_BAND_CELLS = 1 << 22  # of the coverage, held at once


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


def run(options: Namespace) -> int:
    form = format_for(options, ["text", "parquet"], {"tsv": "text"})
    write_coverage = _coverage_writer(options.coverage)
    rules, board = rules_from(options), board_from(options)
    trie = sought_from(options)[0] if options.sought else trie_from(options)

    def counted() -> Counter[str]:
        """With the coverage, so that the counts are written only if that was."""
        with replacing(options.coverage) if write_coverage else contextlib.nullcontext() as file:
            with Bar("counting") as bar:
                counts = count(board, trie, rules, workers=options.workers, progress=bar)
            if write_coverage and file:
                job = checked_job(trie, rules, None, options.workers).without_values()
                with Bar("mapping") as bar:
                    write_coverage(file, cells_of(board), _bands(cells_of(board), job, bar))
        return counts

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
) -> Callable[[BinaryIO, AnyCells, Iterable[Steps]], None] | None:
    if name is None:
        return None
    if ending_of(name) == "npy":
        return _write_array
    if ending_of(name) != "png":
        raise InputError(f"--coverage writes .npy or .png, and {quote(name)} ends in neither")
    from gridwords._render.heat_map import write_heat_map

    return write_heat_map


def _bands(cells: AnyCells, job: Job, bar: Bar) -> Iterator[Steps]:
    """The coverage, some rows at a time."""
    rows, columns = cells.shape
    fewest_rows = 16 * job.lexicon.keys.longest + 1  # or the halo is much of what is searched
    height = max(_BAND_CELLS // columns, fewest_rows)
    for top in range(0, rows, height):
        bottom = min(top + height, rows)

        def report(done: int, total: int, top: int = top, bottom: int = bottom) -> None:
            bar(top + (bottom - top) * done / total, rows)

        band = slice(top, bottom), slice(0, columns)
        yield coverage_of(cells, band, job._replace(progress=report))


def _write_array(file: BinaryIO, cells: AnyCells, bands: Iterable[Steps]) -> None:
    header = {"descr": np.dtype(np.int64).str, "fortran_order": False, "shape": cells.shape}
    np.lib.format.write_array_header_1_0(file, header)
    for band in bands:
        file.write(band.data)
