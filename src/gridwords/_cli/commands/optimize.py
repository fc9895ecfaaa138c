"""`gridwords optimize`."""

import time
from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError
from gridwords._cli import options as shared
from gridwords._cli.inputs import rules_from, trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.results import (
    BOARD_FORMATS,
    write_listing,
)
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._games.optimize import best_within
from gridwords._solution import listing_of

HELP = "search for a high-scoring board"
EXAMPLES = ["4x4 --seconds 30"]


def add_options(parser: ArgumentParser) -> None:
    shared.add_size_and_seed(parser)
    add = parser.add_argument
    add("--seconds", type=float, default=10, help="how long to search (default: 10)")
    shared.add_format_and_output(parser, BOARD_FORMATS)
    shared.add_search_options(parser)
    shared.hide(parser, "shape")


def run(options: Namespace) -> int:
    form = format_for(options, BOARD_FORMATS)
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
        listing = listing_of(best)
        if form == "text":
            print(best.board, file=out)
        else:
            write_listing(out, listing, form)
    tell(listing.summary())
    return 0
