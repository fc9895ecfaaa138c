"""`gridwords check`."""

from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError
from gridwords._board import cells_of
from gridwords._cli import options as shared, puzzles as common
from gridwords._cli.hints import hint_at_qu
from gridwords._cli.inputs import (
    avoided_from,
    board_from,
    open_input,
    rules_from,
)
from gridwords._games.puzzles.proofreader import words_held
from gridwords._games.puzzles.puzzle import proofread
from gridwords._io.lists.puzzle import with_hints
from gridwords._io.puzzles import PuzzleFile, puzzle_in_file

HELP = "proof-read a puzzle: is each word there once, and nothing rude?"
EXAMPLES = ["puzzle.txt -o key.html", "grid.txt --words words.txt --rules snake"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", metavar="FILE", help="a file with a grid and its words, or - for standard input"
    )
    shared.add_shape(parser.add_argument, "grid")
    common.add_puzzle_options(parser, "the puzzle's title")


def run(options: Namespace) -> int:
    style = common.style_from(options, None)
    if options.words:
        entries, fold = common.entries_from([], options)
        words = with_hints(entries)
        read = PuzzleFile(cells_of(board_from(options)), list(words), fold=fold, hints=words)
    else:
        with open_input(options.board, "puzzle") as file:
            read = puzzle_in_file(file, common.list_options(options), words_held)
    if options.shape not in (None, read.cells.shape):
        raise InputError(
            "the file's grid is {}x{}, and --shape says otherwise; to arrange its tiles, give the "
            "words in a file of their own with --words".format(*read.cells.shape)
        )
    rules, title = rules_from(options, read.rules), options.title or read.title
    read = read._replace(rules=rules, title=title, fold=options.fold or read.fold)
    puzzle = proofread(read, avoided_from(options), options.allow_rude)
    hint_at_qu(read.cells, rules)
    common.write(puzzle, style, options)
    return common.report(puzzle, options)
