"""`gridwords check`."""

from argparse import ArgumentParser, Namespace

from gridwords._board import board_of, cells_of
from gridwords._cli import options as shared, puzzles as common
from gridwords._cli.hints import hint_at_qu
from gridwords._cli.inputs import (
    avoided_from,
    board_from,
    open_input,
    rules_from,
)
from gridwords._games.puzzles.check import check, with_message, words_held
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
    puzzle = check(
        board := board_of(read.cells),
        {word: read.hints.get(word) for word in read.words},
        rules := rules_from(options, read.rules or "word-search"),
        title=options.title or read.title,
        avoid=avoided_from(options),
        allow_rude=options.allow_rude,
        fold=options.fold or read.fold,
    )
    hint_at_qu(cells_of(board), rules)
    common.write(with_message(puzzle, read.message), style, options)
    return common.report(puzzle, options)
