"""`gridwords make`."""

from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError
from gridwords._base.text import counted
from gridwords._cli import puzzles as common
from gridwords._cli.streams import tell

HELP = "make a puzzle that holds each word exactly once"
EXAMPLES = [
    "comet orbit planet --title Space -o space.pdf",
    "words.txt --level easy --mask heart --count 30 -o class.pdf",
]


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("entries", metavar="WORD", nargs="*", help="a word, several with commas, or a list's file")
    common.add_making_options(parser)
    common.add_puzzle_options(parser, "the puzzle's title")


def run(options: Namespace) -> int:
    style = common.style_from(options, None)
    if not (options.entries or options.words):
        raise InputError("make needs a WORD, or a list with --words FILE")
    entries, fold = common.entries_from(options.entries, options)
    with common.series_for(options, 1) as series:
        puzzles = common.Maker(options, style, series).puzzles(entries, options.title, fold)
    common.write(puzzles if options.count else puzzles[0], style, options)
    if not options.count:
        return common.report(puzzles[0], options)
    tell(counted(len(puzzles), "puzzle"))
    return 0
