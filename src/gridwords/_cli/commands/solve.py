"""`gridwords solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from gridwords._base.errors import quote
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import board_from, rules_from, trie_from
from gridwords._cli.results import (
    FORMATS,
    NOT_FOUND,
    found_word,
    solve_with_bar,
    terminal_on,
    write_batches,
    write_listing,
)
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._render.listing import (
    WordPaths,
    best_paths,
    first_paths,
)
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
]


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
    shared.add_format_and_output(parser, FORMATS)
    shared.add_search_options(parser)


def run(options: Namespace) -> int:
    form = format_for(options, FORMATS, {"tsv": "words"} if options.all_paths else {})
    rules, board, trie = rules_from(options), board_from(options), trie_from(options)
    if options.all_paths:
        refuse_swaps(rules, "--all-paths")
    options.sort = options.sort or ("points" if rules.swaps else "length")
    with results_to(options.output) as out:
        solution = solve_with_bar(board, trie, rules, options)
        listing, shown = listing_of(solution), found_word(solution, options.show)
        if options.sort == "points":
            listing = listing.by_points()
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


def _every_path(
    solution: Solution, trie: Trie, rules: Rules, options: Namespace
) -> Iterable[WordPaths]:
    batches = map(WordPaths._make, path_batches(solution, trie, rules))
    if options.sort == "points":
        return [best_paths(batches, options.limit)]
    return first_paths(batches, options.limit)
