"""`gridwords solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

import numpy as np

from gridwords._base.errors import InputError, quote
from gridwords._base.text import board_summary
from gridwords._board import Board, cells_of
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.hints import hint_at_qu
from gridwords._cli.inputs import board_from, rules_from, trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.results import (
    FORMATS,
    NOT_FOUND,
    found_word,
    solve_with_bar,
    terminal_on,
    write_batches,
    write_listing,
)
from gridwords._cli.streams import binary_file, format_for, results_to, tell
from gridwords._matches import OccurrenceBatch, first_of_batch
from gridwords._render.listing import Listing, WordPaths, best_paths, first_paths
from gridwords._rules.rules import Rules, refuse_swaps
from gridwords._search.paths import path_batches
from gridwords._solution import Solution, listing_of
from gridwords._trie import Trie

HELP = "list the words on a board"
EXAMPLES = [
    "arm/bes/nim --show rabies",
    "board.txt --words words.txt --rules snake --format json",
    "board.csv --rules word-search --words words.txt -o key.html",
    "oses/shem/ayar/tnns --rules ruzzle --bonuses 'dw . . ./. tl . .' --sort points",
    "tieao/nrslk/duege/pacot/hirmy --rules spellcast --swaps 2",
    "board.npy --all-paths -o paths.parquet",
]
_FORMATS = (*FORMATS, "parquet")


def add_options(parser: ArgumentParser) -> None:
    shared.add_board(parser)
    add = parser.add_argument
    add("--all-paths", action="store_true", help="list every path of every word")
    add("--limit", type=kinds.limit, metavar="N", help="list only the first N words or paths")
    add(
        "--sort",
        choices=("length", "points"),
        help="list the longest or the best words first (default: length; with --swaps, points)",
    )
    add("--show", metavar="WORD", help="draw this word's path on the board")
    shared.add_format_and_output(parser, _FORMATS)
    shared.add_search_options(parser)


def run(options: Namespace) -> int:
    form = format_for(options, _FORMATS, {"tsv": "words"} if options.all_paths else {})
    rules, board, trie = rules_from(options), board_from(options), trie_from(options)
    if options.all_paths:
        refuse_swaps(rules, "--all-paths")
        if form == "parquet":
            return _write_occurrences(board, trie, rules, options)
    options.sort = options.sort or ("points" if rules.swaps else "length")
    if form == "parquet":
        from gridwords._render.tables import write_solution

        with binary_file(options.output, "Parquet") as file:
            solution, listing = _solved(board, trie, rules, options)
            write_solution(file, listing, options.limit)
        shown, is_view = found_word(solution, options.show), False
    else:
        with results_to(options.output) as out:
            solution, listing = _solved(board, trie, rules, options)
            shown = found_word(solution, options.show)
            is_view = out.isatty() and not (options.format or options.all_paths)
            if (is_view or form == "html") and not options.words and not options.all_paths:
                listing = listing.with_rare_last()
            if is_view:
                terminal_on(out, rules).solution(listing, options.limit, shown, options.sort)
            elif options.all_paths:
                write_batches(out, listing, _every_path(solution, trie, rules, options), form)
            else:
                write_listing(out, listing, form, options.limit)
    if shown is not None and not is_view:
        terminal_on(sys.stderr, rules).path(listing.cells, shown)
    if not (is_view and sys.stderr.isatty()):  # the view has the summary already
        tell(listing.summary())
    if options.show is not None and shown is None:
        reason = "on the board" if options.show in trie else "in the word list"
        tell(f"{quote(options.show)} is not {reason}")
        return NOT_FOUND
    return 0


def _solved(board: Board, trie: Trie, rules: Rules, options: Namespace) -> tuple[Solution, Listing]:
    listing = listing_of(solution := solve_with_bar(board, trie, rules, options))
    return solution, listing.by_points() if options.sort == "points" else listing


def _write_occurrences(board: Board, trie: Trie, rules: Rules, options: Namespace) -> int:
    from gridwords._render.tables import write_occurrences
    from gridwords._search.occurrences import occurrences

    if options.sort or options.show:
        raise InputError("Parquet gets the paths as they are found; leave out --sort and --show")
    with binary_file(options.output, "Parquet") as file, Bar("searching") as bar:
        found = occurrences(board, trie, rules, workers=options.workers, progress=bar)
        is_written, paths = np.zeros(len(found.words), bool), 0

        def batches() -> Iterator[OccurrenceBatch]:
            nonlocal paths
            for batch in found:
                if options.limit is not None:
                    batch = first_of_batch(batch, options.limit - paths)
                is_written[batch.word_ids], paths = True, paths + len(batch.word_ids)
                yield batch
                if paths == options.limit:
                    return

        write_occurrences(file, batches(), found.words, board.shape)
    hint_at_qu(cells_of(board), rules)
    tell(board_summary(board.shape, int(is_written.sum()), paths, "path"))
    return 0


def _every_path(
    solution: Solution, trie: Trie, rules: Rules, options: Namespace
) -> Iterable[WordPaths]:
    batches = map(WordPaths._make, path_batches(solution, trie, rules, options.workers))
    if options.sort == "points":
        return [best_paths(batches, options.limit)]
    return first_paths(batches, options.limit)
