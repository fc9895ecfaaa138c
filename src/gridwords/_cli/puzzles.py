"""The commands that make and proof-read puzzles. Each one's docstring is its help."""

import os
from argparse import Namespace
from typing import Any

from gridwords import InputError, Puzzle, Trie, check, make
from gridwords._cli.hints import first_tiles, folds_that_find, hint_at_tiles
from gridwords._cli.inputs import (
    board_from,
    board_named,
    is_there,
    list_options,
    open_input,
    rules_from,
)
from gridwords._cli.searching import terminal_on
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._files.files import looks_like_file_name
from gridwords._games.puzzles import page, text
from gridwords._games.puzzles.masks import SHAPES
from gridwords._games.puzzles.reading import PuzzleFile, puzzle_in_file
from gridwords._games.puzzles.typed_list import read_puzzle_list, words_in_argument
from gridwords._internal import RUDE, board_of, entries_in_order

FORMATS = ("text", "json", "html")
FAULTY = 1


def run_check(options: Namespace) -> int:
    """proof-read a puzzle: is each word there once, and nothing rude?"""
    format_for(options, FORMATS)
    if options.words:
        words, fold = _words_from([], options)
        read = PuzzleFile(board_from(options), words, fold=fold)
    else:
        with open_input(options.board, "puzzle") as file:
            read = puzzle_in_file(file, options.encoding)
    rules = rules_from(options, read.rules or "word-search")
    hinted = {word: read.hints.get(word) for word in read.words}
    shared = _shared_options(options)
    shared["title"] = options.title or read.title
    puzzle = check(read.board, hinted, rules, fold=options.fold or read.fold, **shared)
    hint_at_tiles(first_tiles(read.board), rules)
    return _report(puzzle, options)


def run_make(options: Namespace) -> int:
    """make a puzzle that holds each word exactly once"""
    rules, mask = rules_from(options, "word-search"), options.mask
    format_for(options, FORMATS)
    if not (options.entries or options.words):
        raise InputError("make needs a WORD, or a list with --words FILE")
    if mask is not None and mask not in SHAPES and (is_there(mask) or not mask.isalpha()):
        mask = board_named(mask, None)
    words, fold = _words_from(options.entries, options)
    rows, columns = options.size or (None, None)
    names = "span", "fill_outside", "message", "seed", "timeout"
    own = {name: getattr(options, name) for name in names}
    puzzle = make(
        words, rows, columns, rules, mask=mask, fold=fold, **own, **_shared_options(options)
    )
    return _report(puzzle, options)


def _words_from(arguments: list[str], options: Namespace) -> tuple[list[str], str | None]:
    """The words of some arguments and of the lists; and the fold, which a saved trie may bring."""
    words, fold = [], options.fold
    for at, argument in enumerate([*arguments, *options.words]):
        if at < len(arguments) and not _names_a_list(argument):
            words += words_in_argument(argument)
        else:
            listed, saved_fold = entries_in_order(
                argument, read_puzzle_list, **list_options(options)
            )
            words, fold = words + listed, saved_fold or fold
    return words, fold


def _names_a_list(argument: str) -> bool:
    return (is_there(argument) and not os.path.isdir(argument)) or looks_like_file_name(argument)


def _shared_options(options: Namespace) -> dict[str, Any]:
    """As `make` and `check` take them."""
    avoid = [word for name in options.avoid for word in Trie.load(name, encoding=options.encoding)]
    return {"title": options.title, "avoid": avoid, "allow_rude": options.allow_rude}


def _report(puzzle: Puzzle, options: Namespace) -> int:
    writers = text.write_text, text.write_json, page.write_page
    with results_to(options.output) as out:
        if out.isatty() and not options.format:
            board = board_of(puzzle._in_capitals())
            terminal_on(out, puzzle.rules).key(board, puzzle.key, puzzle.title)
        else:
            writers[FORMATS.index(format_for(options, FORMATS))](out, puzzle)
    folds = folds_that_find(puzzle.missing, puzzle.board, puzzle.rules, puzzle._fold)
    for kind, word, places in text.faults(puzzle):
        remark = f"--fold {folds[word]} finds it" if word in folds else places
        tell(f"{kind}: {word}" + f" ({remark})" * bool(remark))
    if not options.allow_rude and any(word in Trie.english(RUDE) for word in puzzle.unwanted):
        tell("hint: if such words are harmless in this puzzle's language, add --allow-rude")
    tell(text.summary(puzzle))
    return 0 if puzzle.ok else FAULTY
