"""`gridwords count`."""

import itertools
from argparse import ArgumentParser, Namespace

from gridwords._base.text import board_summary
from gridwords._cli import options as shared
from gridwords._cli.hints import first_tiles, hint_at_tiles
from gridwords._cli.inputs import board_from, rules_from, sought_from, trie_from
from gridwords._cli.progress import Bar
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._search.paths import count

HELP = "count each word's paths on a board"
EXAMPLES = ["board.txt --words words.txt --rules word-search"]


def add_options(parser: ArgumentParser) -> None:
    shared.add_board(parser)
    parser.add_argument(
        "sought", metavar="WORD", nargs="*", help="a word to count (default: all of the list)"
    )
    shared.add_output(parser)
    shared.add_search_options(parser)


def run(options: Namespace) -> int:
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
