"""`gridwords find`."""

from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError
from gridwords._cli import options as shared
from gridwords._cli.hints import tell_missing
from gridwords._cli.inputs import board_from, rules_from, sought_from
from gridwords._cli.results import (
    NOT_FOUND,
    found_word,
    solve_with_bar,
    terminal_on,
)
from gridwords._cli.streams import results_to, tell
from gridwords._render.listing import (
    swaps_text,
)
from gridwords._solution import listing_of
from gridwords._trie import fold_of

HELP = "show where words are on a board; it consults no dictionary"
EXAMPLES = ["arm/bes/nim bear miners", "ABCE/SFCS/ADEE ABCCED --rules snake --fold none"]


def add_options(parser: ArgumentParser) -> None:
    shared.add_board(parser)
    parser.add_argument(
        "sought", metavar="WORD", nargs="*", help="a word to look for; or use --words"
    )
    shared.add_search_options(parser)
    shared.hide(parser, "vocabulary")


def run(options: Namespace) -> int:
    rules, board = rules_from(options), board_from(options)
    if not (options.sought or options.words):
        raise InputError("find needs a WORD, or a list with --words FILE")
    trie, sought = sought_from(options)
    listing = listing_of(solution := solve_with_bar(board, trie, rules, options))
    found = [entry for word in sought if (entry := found_word(solution, word))]
    with results_to(None) as out:
        if not out.isatty():
            for word, path, swaps in found:
                cells = " ".join(f"{row},{column}" for row, column in path)
                print(word, cells, *[swaps_text(swaps)] * (rules.swaps > 0), sep="\t", file=out)
        elif len(found) == 1 or rules.swaps:
            for entry in found:
                terminal_on(out, rules).path(listing.cells, entry)
        elif found:
            terminal_on(out, rules).key(listing.cells, {entry.word: entry.path for entry in found})
    tell(listing.summary())
    tell_missing([word for word in sought if word not in solution], board, rules, fold_of(trie))
    return 0 if len(found) == len(sought) else NOT_FOUND
