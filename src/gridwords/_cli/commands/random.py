"""`gridwords random`."""

import itertools
from argparse import ArgumentParser, Namespace

import numpy as np

from gridwords._base.errors import InputError
from gridwords._board import cells_of
from gridwords._cells import Cells, bands, in_memory, tile_rows, used_tiles
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import trie_from
from gridwords._cli.streams import format_for, results_to
from gridwords._games.dice import LETTER_SETS, random_batches
from gridwords._io.boards.writing import batch_lines, board_lines
from gridwords._io.replacing import replacing
from gridwords._rules.rules import Rules

HELP = "make random boards"
EXAMPLES = ["4x4 --letters boggle --count 1000 --seed 1", "10000x10000 -o board.npy"]


def add_options(parser: ArgumentParser) -> None:
    shared.add_size_and_seed(parser)
    add = parser.add_argument
    add(
        "--letters",
        choices=LETTER_SETS,
        metavar="NAME",
        help=f"frequencies or dice: {', '.join(LETTER_SETS)}",
    )
    add("--words", **shared.FILES, help="draw letters as often as this list has them")
    shared.add_list_options(add)
    add(
        "--plant",
        choices=shared.PLAIN_GAMES,
        metavar="RULES",
        help="if the board holds few of the words under these rules, put some in, as bench does",
    )
    add("--count", type=kinds.limit, metavar="N", help="make N boards, each on a line")
    shared.add_output(parser)


def run(options: Namespace) -> int:
    is_array = format_for(options, ["text", "npy"]) == "npy"
    if options.words and options.letters is not None:
        raise InputError("--letters and --words each choose the letters; leave one out")
    if not (options.words or options.plant) and (options.exclude or options.fold):
        raise InputError("--exclude and --fold describe a word list; name it with --words")
    letters = trie_from(options) if options.words else options.letters or "english"
    count = 1 if options.count is None else options.count
    rows, columns = options.size
    batches = random_batches(count, rows, columns, letters, options.seed)
    if options.count is None:
        ((numbers, tiles),) = batches
        board = Cells(numbers[0], tiles)
        board = _with_words(board, options) if options.plant else board
        if is_array:
            _save_array(board, options.output)
            return 0
        lines = board_lines(board)
    elif options.plant:
        raise InputError("--plant makes one board; leave out --count")
    elif is_array:
        raise InputError("a .npy file holds one board; leave out --count, or write text")
    else:
        lines = itertools.chain.from_iterable(map(batch_lines, batches))
    with results_to(options.output) as out:
        out.writelines(line + "\n" for line in lines)
    return 0


def _with_words(board: Cells, options: Namespace) -> Cells:
    from gridwords._cli.bench.cases import plain_words, planted

    rules, tiles = Rules.preset(options.plant), list(tile_rows(board))
    rows = planted(tiles, plain_words(trie_from(options), rules), rules, options.seed)
    return in_memory(cells_of(rows))


def _save_array(board: Cells, name: str) -> None:
    """Save ASCII codes where each tile has one, else strings."""
    tiles = used_tiles(board)
    is_ascii = all(len(tile) == 1 and tile.isascii() for tile in tiles)
    dtype = np.dtype("u1" if is_ascii else f"U{max(map(len, tiles))}")
    header = {"descr": dtype.str, "fortran_order": False, "shape": board.shape}
    with replacing(name) as file:
        np.lib.format.write_array_header_1_0(file, header)
        for numbers, table in bands(board):
            strings = np.array(table, "U1" if is_ascii else dtype)
            values = strings.view(np.uint32).astype(dtype) if is_ascii else strings
            file.write(values.take(numbers).tobytes())
