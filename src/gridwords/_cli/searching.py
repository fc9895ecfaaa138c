"""The commands that search one board. Each one's docstring is its help."""

import itertools
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from gridwords import Board, InputError, Rules, Solution, Trie, count, solve
from gridwords._base.errors import quote
from gridwords._base.text import board_summary
from gridwords._cli.hints import first_tiles, folds_that_find, hint_at_tiles
from gridwords._cli.inputs import board_from, rules_from, sought_from, trie_from
from gridwords._cli.listing import (
    Batch,
    Listing,
    best_paths,
    entry_for,
    first_paths,
    swaps_text,
    write_csv,
    write_json,
    write_paths,
)
from gridwords._cli.progress import Bar
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._internal import fold_of, path_batches, refuse_swaps

if TYPE_CHECKING:
    from gridwords._cli.terminal import Terminal

FORMATS = ("words", "json", "csv", "html")
NOT_FOUND = 1


def run_solve(options: Namespace) -> int:
    """list the words on a board"""
    form = format_for(options, FORMATS, {"tsv": "words"} if options.all_paths else {})
    rules, board, trie = rules_from(options), board_from(options), trie_from(options)
    if options.all_paths:
        refuse_swaps(rules, "--all-paths")
    options.sort = options.sort or ("points" if rules.swaps else "length")
    with results_to(options.output) as out:
        solution = _solve(board, trie, rules, options)
        listing, shown = Listing.of(solution, rules), entry_for(solution, options.show)
        if options.sort == "points":
            listing = listing.by_points()
        is_view = out.isatty() and not (options.format or options.all_paths)
        if (is_view or form == "html") and not options.words and not options.all_paths:
            listing = listing.with_rare_last()
        if is_view:
            terminal_on(out, rules).solution(listing, options.limit, shown, options.sort)
        elif options.all_paths:
            _write_paths(out, listing, _every_path(solution, trie, rules, options), form)
        else:
            write_listing(out, listing, form, options.limit)
    if shown is not None and not is_view:
        terminal_on(sys.stderr, rules).path(board, shown)
    if not (is_view and sys.stderr.isatty()):  # the view has the summary already
        tell(listing.summary())
    if options.show is not None and shown is None:
        reason = "on the board" if options.show in trie else "in the word list"
        tell(f"{quote(options.show)} is not {reason}")
        return NOT_FOUND
    return 0


def run_find(options: Namespace) -> int:
    """show where words are on a board; it consults no dictionary"""
    rules, board = rules_from(options), board_from(options)
    if not (options.sought or options.words):
        raise InputError("find needs a WORD, or a list with --words FILE")
    trie, sought = sought_from(options)
    listing = Listing.of(solution := _solve(board, trie, rules, options), rules)
    found = [entry for word in sought if (entry := entry_for(solution, word))]
    with results_to(None) as out:
        if not out.isatty():
            for word, _, path, swaps in found:
                cells = " ".join(f"{row},{column}" for row, column in path)
                print(word, cells, *[swaps_text(swaps)] * (rules.swaps > 0), sep="\t", file=out)
        elif len(found) == 1 or rules.swaps:
            for entry in found:
                terminal_on(out, rules).path(board, entry)
        elif found:
            terminal_on(out, rules).key(board, {entry.word: entry.path for entry in found})
    tell(listing.summary())
    missing = [word for word in sought if word not in solution]
    folds = folds_that_find(missing, board, rules, fold_of(trie))
    for word in missing:
        remark = f" (--min-length is {rules.min_length})" * (len(word) < rules.min_length)
        tell(
            f"not found: {word}"
            + (f" (--fold {folds[word]} finds it)" if word in folds else remark)
        )
    return 0 if len(found) == len(sought) else NOT_FOUND


def run_count(options: Namespace) -> int:
    """count each word's paths on a board"""
    format_for(options, ["text"], {"tsv": "text"})
    rules, board = rules_from(options), board_from(options)
    trie = sought_from(options)[0] if options.sought else trie_from(options)
    with results_to(options.output) as out:
        with Bar("counting") as bar:
            counts = count(board, trie, rules, workers=options.workers, progress=bar)
        out.writelines(itertools.starmap("{}\t{}\n".format, counts.items()))
    hint_at_tiles(first_tiles(board), rules)
    tell(board_summary(board.shape, len(counts), counts.total(), "path"))
    return 0


def terminal_on(file: TextIO, rules: Rules) -> "Terminal":
    from gridwords._cli.terminal import Terminal

    return Terminal(file, rules)


def write_listing(out: TextIO, listing: Listing, form: str, limit: int | None = None) -> None:
    if form == "words":
        out.write("\n".join([*listing.found.words[:limit], ""]))
    else:
        _write_paths(out, listing, [listing.found.head(limit)], form)


def _solve(board: Board, trie: Trie, rules: Rules, options: Namespace) -> Solution:
    with Bar("searching") as bar:
        solution = solve(board, trie, rules, workers=options.workers, progress=bar)
    hint_at_tiles(first_tiles(board), rules)
    return solution


def _write_paths(out: TextIO, listing: Listing, batches: Iterable[Batch], form: str) -> None:
    if form == "html":
        from gridwords._cli.page import write_page as write
    else:
        write = {"words": write_paths, "json": write_json, "csv": write_csv}[form]
    write(out, listing, batches)


def _every_path(
    solution: Solution, trie: Trie, rules: Rules, options: Namespace
) -> Iterable[Batch]:
    batches = map(Batch._make, path_batches(solution, trie, rules))
    if options.sort == "points":
        return [best_paths(batches, options.limit)]
    return first_paths(batches, options.limit)
