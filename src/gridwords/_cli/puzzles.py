"""The commands that make and proof-read puzzles. Each one's docstring is its help."""

import functools
import os
import re
import sys
from argparse import Namespace
from typing import Any

from gridwords import InputError, Puzzle, Trie, check, make
from gridwords._base.errors import quote
from gridwords._base.text import counted
from gridwords._cli.hints import first_tiles, folds_that_find, hint_at_tiles
from gridwords._cli.inputs import (
    avoided_from,
    board_from,
    is_there,
    mask_from,
    open_input,
    rules_from,
)
from gridwords._cli.searching import terminal_on
from gridwords._cli.series import Series
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._files.files import looks_like_file_name
from gridwords._files.lists import Entry, ListOptions
from gridwords._files.puzzle_list import entries_in_argument, with_hints
from gridwords._files.replacing import replacing
from gridwords._games.puzzles import text
from gridwords._games.puzzles.check import with_message
from gridwords._games.puzzles.reading import PuzzleFile, puzzle_in_file
from gridwords._games.puzzles.sheets.layout import Style
from gridwords._games.puzzles.write import check_book_size, checked_style, rendered
from gridwords._internal import RUDE, board_of, read_puzzle_words

FORMATS = ("text", "json", "html", "pdf")
FAULTY = 1


def run_check(options: Namespace) -> int:
    """proof-read a puzzle: is each word there once, and nothing rude?"""
    style = _style_from(options, None)
    if options.words:
        entries, fold = _entries_from([], options)
        words = with_hints(entries)
        read = PuzzleFile(board_from(options), list(words), fold=fold, hints=words)
    else:
        with open_input(options.board, "puzzle") as file:
            read = puzzle_in_file(file, _list_options(options))
    puzzle = check(
        read.board,
        {word: read.hints.get(word) for word in read.words},
        rules := rules_from(options, read.rules or "word-search"),
        title=options.title or read.title,
        avoid=avoided_from(options),
        allow_rude=options.allow_rude,
        fold=options.fold or read.fold,
    )
    hint_at_tiles(first_tiles(read.board), rules)
    _write(with_message(puzzle, read.message), style, options)
    return _report(puzzle, options)


def run_make(options: Namespace) -> int:
    """make a puzzle that holds each word exactly once"""
    style = _style_from(options, None)
    if not (options.entries or options.words):
        raise InputError("make needs a WORD, or a list with --words FILE")
    entries, fold = _entries_from(options.entries, options)
    with _series(options, 1) as series:
        puzzles = _Maker(options, style, series).puzzles(entries, options.title, fold)
    _write(puzzles if options.count else puzzles[0], style, options)
    if not options.count:
        return _report(puzzles[0], options)
    tell(counted(len(puzzles), "puzzle"))
    return 0


def run_book(options: Namespace) -> int:
    """make a book, with a puzzle for each list or for each theme of a table"""
    style, lists = _style_from(options, options.title), []
    for name in [*options.entries, *options.words]:
        entries, fold = read_puzzle_words(name, _list_options(options), is_book=True)
        stem = re.sub(r"(?i)(\.\w{1,4})?(\.gz)?$", "", _file_name(name)).replace("_", " ")
        by_title: dict[str, list[Entry]] = {} if entries else {"": []}
        for entry in entries:
            by_title.setdefault(entry.title.casefold(), []).append(entry)
        for title, own in by_title.items():
            lists.append((own[0].title if title else stem, own, fold or options.fold))
    if not lists:
        raise InputError("book needs a FILE that lists words")
    puzzles = []
    with _series(options, len(lists)) as series:
        maker = _Maker(options, style, series)
        for title, entries, fold in lists:
            try:
                puzzles += maker.puzzles(entries, title, fold)
            except (InputError, TimeoutError) as error:
                raise type(error)(f"{quote(title)}: {error}") from None
    _write(puzzles, style, options)
    tell(counted(len(puzzles), "puzzle"))
    return 0


def _series(options: Namespace, lists: int) -> Series:
    check_book_size(total := lists * (options.count or 1))
    return Series("puzzle", total, options)


class _Maker:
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


def _entries_from(arguments: list[str], options: Namespace) -> tuple[list[Entry], str | None]:
    """Those of some arguments and of the lists; and the fold, which a saved trie may bring."""
    entries, fold = [], options.fold
    for at, argument in enumerate([*arguments, *options.words]):
        if at < len(arguments) and not _names_a_list(argument, len(arguments) == 1):
            entries += entries_in_argument(argument)
        else:
            listed, saved_fold = read_puzzle_words(argument, _list_options(options))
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


def _list_options(options: Namespace) -> ListOptions:
    return ListOptions(
        **{name: getattr(options, name) for name in ListOptions._fields if name in options}
    )


def _file_name(path: str) -> str:
    """As text, even where its bytes are none."""
    return os.fsencode(os.path.basename(path)).decode(sys.getfilesystemencoding(), "replace")


def _style_from(options: Namespace, title: str | None) -> Style:
    form = format_for(options, FORMATS)
    if form == "pdf" and options.output in (None, "-"):
        raise InputError("PDF is not text; name a file with -o")
    key = options.key or ("none" if form == "text" else "back")
    own = options.paper, options.large_print, options.lowercase
    return checked_style(key, *own, title, dict(options.phrases))


def _write(puzzles: Puzzle | list[Puzzle], style: Style, options: Namespace) -> None:
    if (form := format_for(options, FORMATS)) == "pdf":
        with replacing(options.output) as file:
            file.write(rendered(puzzles, form, style))
        return
    with results_to(options.output) as out:
        if options.format or options.key or not out.isatty():
            out.write(rendered(puzzles, form, style).decode())
            return
        for puzzle in puzzles if isinstance(puzzles, list) else [puzzles]:
            board = board_of(puzzle._as_printed(style.lowercase))
            terminal_on(out, puzzle.rules).key(board, puzzle.key, puzzle.title)


def _report(puzzle: Puzzle, options: Namespace) -> int:
    folds = folds_that_find(puzzle.missing, puzzle.board, puzzle.rules, puzzle._fold)
    for kind, word, places in text.faults(puzzle):
        remark = f"--fold {folds[word]} finds it" if word in folds else places
        tell(f"{kind}: {word}" + f" ({remark})" * bool(remark))
    if not options.allow_rude and any(word in Trie.english(RUDE) for word in puzzle.unwanted):
        tell("hint: if such words are harmless in this puzzle's language, add --allow-rude")
    tell(text.summary(puzzle))
    return 0 if puzzle.ok else FAULTY
