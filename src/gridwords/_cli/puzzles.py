"""What the commands that make and proof-read puzzles share."""

import functools
import os
import re
from argparse import ArgumentParser, Namespace
from typing import Any

from gridwords._base.errors import InputError, quote
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.hints import folds_that_find
from gridwords._cli.inputs import (
    avoided_from,
    is_there,
    mask_from,
    rules_from,
)
from gridwords._cli.results import terminal_on
from gridwords._cli.series import Series
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._games.puzzles.levels import LEVELS
from gridwords._games.puzzles.make import make
from gridwords._games.puzzles.puzzle import Puzzle, view_of
from gridwords._games.puzzles.word_lists import PUZZLE_FOLD
from gridwords._games.puzzles.write import KEYS, check_book_size, checked_style, rendered
from gridwords._io.files import looks_like_file_name
from gridwords._io.lists.entries import Entry, ListOptions
from gridwords._io.lists.puzzle import entries_in_argument, with_hints
from gridwords._io.lists.source import read_puzzle_words
from gridwords._io.replacing import replacing
from gridwords._render.sheets.layout import Style
from gridwords._trie import Trie
from gridwords._words.english import RUDE

FORMATS = ("text", "json", "html", "pdf")
FAULTY = 1


def add_making_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--size",
        type=kinds.size,
        help="the grid's size, such as 15 or 12x20 (default: a square that suits the words)",
    )
    add("--level", choices=LEVELS, help="easy runs across and down; expert adds false starts")
    add("--span", metavar="WORD", help="under strands, the word that touches two opposite sides")
    shared.add_mask(parser)
    add("--fill-outside", action="store_true", help="fill the cells around the shape too")
    add("--message", metavar="TEXT", help="a message for the first unused letters to spell")
    add(
        "--count",
        type=kinds.positive,
        metavar="N",
        help="make N different puzzles of the same words",
    )
    add("--seed", type=kinds.count, metavar="N", help="make the same puzzles again")


def add_puzzle_options(parser: ArgumentParser, title: str) -> None:
    add = parser.add_argument
    shared.add_format_and_output(parser, FORMATS)
    shared.add_timeout(add)
    add = parser.add_argument_group("sheets").add_argument
    add("--title", metavar="TEXT", help=title)
    add("--key", choices=KEYS, help="where the answers go (default: back; in text, none)")
    add("--paper", default="letter", help="letter, a4, a5, or inches such as 6x9 (default: letter)")
    add("--large-print", action="store_true", help="use no letter under 18 points")
    add("--lowercase", action="store_true", help="print the grid in small letters")
    add(
        "--phrases",
        "--phrase",
        type=kinds.phrase,
        action="append",
        default=[],
        metavar="NAME=TEXT",
        help="replace a fixed phrase: title, name, instructions, key or message",
    )
    add = parser.add_argument_group("words").add_argument
    add("--words", **shared.FILES, help="a file with the puzzle's words")
    shared.add_avoiding_options(add)
    shared.add_reading_options(add, PUZZLE_FOLD)
    add("--hint-column", type=kinds.column, metavar="COLUMN", help="a table's column of hints")
    add = parser.add_argument_group("rules").add_argument
    shared.add_move_rules(add, "word-search")
    add("--exact-cover", action="store_true", default=None, help="the words use every cell once")


def series_for(options: Namespace, lists: int) -> Series:
    check_book_size(total := lists * (options.count or 1))
    return Series("puzzle", total, options)


class Maker:
    """Makes the puzzles of one list after another, as the options say."""

    def __init__(self, options: Namespace, style: Style, series: Series) -> None:
        names = "level", "span", "fill_outside", "message", "allow_rude"
        own: dict[str, Any] = {name: getattr(options, name) for name in names}
        own |= {"mask": mask_from(options), "avoid": avoided_from(options)}
        rules, (rows, columns) = rules_from(options, "word-search"), options.size or (None, None)
        self._make = functools.partial(make, rows=rows, columns=columns, rules=rules, **own)
        self._count, self._series = options.count, series
        self._usual_title = style.phrases.title_for(rules)

    def puzzles(self, entries: list[Entry], title: str | None, fold: str | None) -> list[Puzzle]:
        """One; or with --count, so many with numbered titles."""
        words = with_hints(entries)

        def make_one(number: int, **more: Any) -> Puzzle:
            own = f"{title or self._usual_title} {number}".strip() if self._count else title
            return self._make(words=words, title=own, fold=fold, **more)

        return list(self._series.different(self._count or 1, make_one))


def entries_from(arguments: list[str], options: Namespace) -> tuple[list[Entry], str | None]:
    """Those of some arguments and of the lists; and the fold, which a saved trie may bring."""
    entries, fold = [], options.fold
    for at, argument in enumerate([*arguments, *options.words]):
        if at < len(arguments) and not _names_a_list(argument, len(arguments) == 1):
            entries += entries_in_argument(argument)
        else:
            listed, saved_fold = read_puzzle_words(argument, list_options(options))
            entries, fold = entries + listed, saved_fold or fold
    return entries, fold


def _names_a_list(argument: str, is_alone: bool) -> bool:
    is_file = is_there(argument) and not os.path.isdir(argument)
    if is_file and not (is_alone or re.search(r"[/\\]|\.\w", argument)):
        raise InputError(
            f"{quote(argument)} may be a word or the file of that name; write "
            f"{quote('./' + argument)} or use --words for the file, and {quote(argument + ',')} "
            "for the word"
        )
    return is_file or looks_like_file_name(argument)


def list_options(options: Namespace) -> ListOptions:
    return ListOptions(
        **{name: getattr(options, name) for name in ListOptions._fields if name in options}
    )


def style_from(options: Namespace, title: str | None) -> Style:
    form = format_for(options, FORMATS)
    if form == "pdf" and options.output in (None, "-"):
        raise InputError("PDF is not text; name a file with -o")
    key = options.key or ("none" if form == "text" else "back")
    own = options.paper, options.large_print, options.lowercase
    return checked_style(key, *own, title, dict(options.phrases))


def write(puzzles: Puzzle | list[Puzzle], style: Style, options: Namespace) -> None:
    if (form := format_for(options, FORMATS)) == "pdf":
        with replacing(options.output) as file:
            file.write(rendered(puzzles, form, style))
        return
    with results_to(options.output) as out:
        if options.format or options.key or not out.isatty():
            out.write(rendered(puzzles, form, style).decode())
            return
        for puzzle in puzzles if isinstance(puzzles, list) else [puzzles]:
            cells = view_of(puzzle).as_printed(style.lowercase)
            terminal_on(out, puzzle.rules).key(cells, puzzle.key, puzzle.title)


def report(puzzle: Puzzle, options: Namespace) -> int:
    view = view_of(puzzle)
    folds = folds_that_find(puzzle.missing, puzzle.board, puzzle.rules, view.fold)
    for kind, word, places in view.faults():
        remark = f"--fold {folds[word]} finds it" if word in folds else places
        tell(f"{kind}: {word}" + f" ({remark})" * bool(remark))
    if not options.allow_rude and any(word in Trie.english(RUDE) for word in puzzle.unwanted):
        tell("hint: if such words are harmless in this puzzle's language, add --allow-rude")
    tell(view.summary())
    return 0 if puzzle.ok else FAULTY
