"""`gridwords book`."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError, quote
from gridwords._base.text import counted
from gridwords._cli import option_types as kinds, puzzles as common
from gridwords._cli.streams import tell
from gridwords._io.lists.entries import Entry
from gridwords._io.lists.source import read_puzzle_words

HELP = "make a book, with a puzzle for each list or for each theme of a table"
EXAMPLES = ["farm.txt space.txt --title 'Our puzzles' -o book.pdf", "themes.csv -o book.pdf"]


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("entries", metavar="FILE", nargs="*", help="a list, a table with titles, or a workbook")
    add(
        "--title-column",
        type=kinds.column,
        metavar="COLUMN",
        help="the table's column that has the puzzles' titles: its name, or a number from 1",
    )
    common.add_making_options(parser)
    common.add_puzzle_options(parser, "the book's title, which gets a page of its own")


def run(options: Namespace) -> int:
    style, lists = common.style_from(options, options.title), []
    for name in [*options.entries, *options.words]:
        entries, fold = read_puzzle_words(name, common.list_options(options), is_book=True)
        stem = re.sub(r"(?i)(\.\w{1,4})?(\.gz)?$", "", _file_name(name)).replace("_", " ")
        by_title: dict[str, list[Entry]] = {} if entries else {"": []}
        for entry in entries:
            by_title.setdefault(entry.title.casefold(), []).append(entry)
        for title, own in by_title.items():
            lists.append((own[0].title if title else stem, own, fold or options.fold))
    if not lists:
        raise InputError("book needs a FILE that lists words")
    puzzles = []
    with common.series_for(options, len(lists)) as series:
        maker = common.Maker(options, style, series)
        for title, entries, fold in lists:
            try:
                puzzles += maker.puzzles(entries, title, fold)
            except (InputError, TimeoutError) as error:
                raise type(error)(f"{quote(title)}: {error}") from None
    common.write(puzzles, style, options)
    tell(counted(len(puzzles), "puzzle"))
    return 0


def _file_name(path: str) -> str:
    """As text, even where its bytes are none."""
    return os.fsencode(os.path.basename(path)).decode(sys.getfilesystemencoding(), "replace")
