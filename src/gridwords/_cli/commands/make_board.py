"""`gridwords make-board`."""

import functools
import io
from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError
from gridwords._base.text import counted
from gridwords._board import cells_of
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import avoided_from, mask_from, rules_from, split_words, trie_from
from gridwords._cli.results import (
    BOARD_FORMATS,
    write_listing,
)
from gridwords._cli.series import Series
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._games.make_board import make_board, with_included
from gridwords._io.boards.writing import board_line
from gridwords._io.replacing import ending_of
from gridwords._solution import listing_of
from gridwords._trie import Trie

HELP = "make a board that has your words, a chosen number of words, and nothing rude"
EXAMPLES = ["4x4 --include pumpkin --word-count 60-90", "5x5 --count 365 --format json"]


def add_options(parser: ArgumentParser) -> None:
    shared.add_size_and_seed(parser)
    add = parser.add_argument
    add("--include", **shared.WORDS, help="a word that must be on the board")
    add(
        "--word-count",
        type=kinds.count_range,
        metavar="LEAST-MOST",
        help="how many words the board has, such as 60-90",
    )
    add("--every-cell", action="store_true", help="make each cell part of some word")
    shared.add_avoiding_options(add)
    shared.add_mask(parser)
    add(
        "--letters",
        choices=("english", "uniform"),
        help="how often each letter is drawn (default: as in the word list)",
    )
    add("--count", type=kinds.positive, metavar="N", help="make N different boards, each on a line")
    shared.add_format_and_output(parser, BOARD_FORMATS)
    shared.add_timeout(add)
    shared.add_word_options(parser)
    shared.add_all_rules(parser)
    shared.hide(parser, "swaps")


def run(options: Namespace) -> int:
    form = format_for(options, BOARD_FORMATS, {"jsonl": "json"} if options.count else {})
    trie, rules = trie_from(options), rules_from(options)
    if options.count and ending_of(options.output or "") == "json":
        raise InputError("--count writes a JSON object on each line; end the name in .jsonl")
    if options.count and form not in ("text", "json"):
        raise InputError(f"--count writes a line for each board, as text or JSON, and not {form}")
    include = split_words(options.include)
    make_one = functools.partial(
        make_board,
        options.size[0],
        options.size[1],
        with_included(trie, include, is_bundled=not options.words),
        rules,
        include=include,
        word_count=options.word_count,
        every_cell=options.every_cell,
        avoid=avoided_from(options),
        allow_rude=options.allow_rude,
        mask=mask_from(options),
        letters=Trie.english() if options.letters == "english" else options.letters or "english",
    )
    count = options.count or 1
    with results_to(options.output) as out, Series("board", count, options) as series:
        for found in series.different(count, lambda _, **more: make_one(**more)):
            listing = listing_of(found)
            if form == "text":
                print(board_line(cells_of(found.board)) if options.count else found.board, file=out)
            elif options.count:
                write_listing(text := io.StringIO(), listing, form)
                print(text.getvalue().replace("\n", ""), file=out)
            else:
                write_listing(out, listing, form)
    tell(counted(count, "board") if options.count else listing.summary())
    return 0
