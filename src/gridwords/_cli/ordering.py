"""The command that makes boards to order. Its docstring is its help."""

import functools
import io
from argparse import Namespace

from gridwords import InputError, make_board
from gridwords._base.text import counted
from gridwords._cli.inputs import avoided_from, mask_from, rules_from, split_words, trie_from
from gridwords._cli.listing import Listing
from gridwords._cli.making import OPTIMIZE_FORMATS
from gridwords._cli.searching import write_listing
from gridwords._cli.series import Series
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._files.replacing import ending_of
from gridwords._internal import board_line, cells_of


def run_make_board(options: Namespace) -> int:
    """make a board that has your words, a chosen number of words, and nothing rude"""
    form = format_for(options, OPTIMIZE_FORMATS, {"jsonl": "json"} if options.count else {})
    trie, rules = trie_from(options), rules_from(options)
    if options.count and ending_of(options.output or "") == "json":
        raise InputError("--count writes a JSON object on each line; end the name in .jsonl")
    if options.count and form not in ("text", "json"):
        raise InputError(f"--count writes a line for each board, as text or JSON, and not {form}")
    make_one = functools.partial(
        make_board,
        options.size[0],
        options.size[1],
        trie,
        rules,
        include=split_words(options.include),
        word_count=options.word_count,
        every_cell=options.every_cell,
        avoid=avoided_from(options),
        allow_rude=options.allow_rude,
        mask=mask_from(options),
        letters=options.letters or (trie if options.words else "english"),
    )
    count = options.count or 1
    with results_to(options.output) as out, Series("board", count, options) as series:
        for found in series.different(count, lambda _, **more: make_one(**more)):
            listing = Listing.of(found, rules)
            if form == "text":
                print(board_line(cells_of(found.board)) if options.count else found.board, file=out)
            elif options.count:
                write_listing(text := io.StringIO(), listing, form)
                print(text.getvalue().replace("\n", ""), file=out)
            else:
                write_listing(out, listing, form)
    tell(counted(count, "board") if options.count else listing.summary())
    return 0
