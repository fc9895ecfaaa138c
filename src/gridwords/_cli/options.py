"""The options that several commands share."""

import argparse
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from typing import Any

from gridwords._cli import option_types as kinds
from gridwords._rules.fields import SCORINGS
from gridwords._rules.rules import PRESETS
from gridwords._words.english import VOCABULARIES
from gridwords._words.folding import BASE_FOLDS, PUNCTUATION

FILES: dict[str, Any] = {"action": "append", "default": [], "metavar": "FILE"}  # they add up
PLAIN_GAMES = "boggle", "snake", "word-search"  # which the solver in pure Python knows
WORDS: dict[str, Any] = FILES | {"metavar": "WORD"}


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        help="letters with / between rows, as in arm/bes/nim; a file; or - for standard input",
    )


def add_size_and_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "size", type=kinds.size, metavar="ROWSxCOLUMNS", help="the board's size, such as 4x4"
    )
    parser.add_argument(
        "--seed", type=kinds.count, metavar="N", help="repeat the same random choices"
    )


def add_output(parser: ArgumentParser, required: bool = False) -> None:
    parser.add_argument(
        "-o", "--output", metavar="FILE", required=required, help="write to this file"
    )


def add_format_and_output(parser: ArgumentParser, formats: Sequence[str]) -> None:
    usual = f"as -o ends, else {formats[0]}"
    parser.add_argument("--format", choices=formats, help=f"what to write (default: {usual})")
    add_output(parser)


def add_shape(add: Callable[..., object], noun: str) -> None:
    size = f"the {noun}'s size, if it is typed as one line"
    add("--shape", type=kinds.size, metavar="ROWSxCOLUMNS", help=size)


def add_timeout(add: Callable[..., object], default: float | None = None) -> None:
    add("--timeout", type=float, default=default, metavar="SECONDS", help="give up after this long")


def add_list_options(add: Callable[..., object]) -> None:
    add(
        "--exclude",
        **FILES,
        help="leave out this file's words; --exclude rude leaves out rude ones",
    )
    add("--no-proper-nouns", action="store_true", help="leave out words that start with a capital")
    add_reading_options(add, "case")


def add_reading_options(add: Callable[..., object], fold: str) -> None:
    add(
        "--fold",
        metavar="NAME",
        help=f"which letters count as the same: {', '.join(BASE_FOLDS)}; each may end in "
        f"{PUNCTUATION} (default: {fold})",
    )
    add(
        "--encoding",
        metavar="NAME",
        help="the encoding of lists that are not Unicode, such as cp1252",
    )
    add(
        "--column",
        type=kinds.column,
        help="the table's column that has the words: its name, or a number from 1",
    )
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether a table's first row is a header (default: refuse a doubtful one)",
    )
    add("--sheet", help="the sheet of each workbook that has several: a name, or a number from 1")


def add_move_rules(add: Callable[..., object], rules: str) -> None:
    add(
        "--rules",
        choices=PRESETS,
        metavar="NAME",
        help=f"the game: {', '.join(PRESETS)} (default: {rules})",
    )
    add("--neighbors", type=int, choices=(4, 8), help="4 allows no diagonal moves")
    add("--straight", action="store_true", default=None, help="a word keeps its first direction")
    add("--reuse", action="store_true", default=None, help="a word may come back to a cell")
    add("--min-length", type=int, metavar="N", help="the fewest letters of a word")
    add("--q-is-qu", action="store_true", default=None, help="read a lone q as the Qu face")
    add("--directions", metavar="LIST", help="the moves allowed, such as e,s,se; n is up")


def add_all_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add_move_rules(add, "boggle")
    add(
        "--scoring",
        type=kinds.scoring,
        help=f"points for lengths 0, 1, 2 and so on, as in 0,0,0,1,2; or {', '.join(SCORINGS)}",
    )
    add(
        "--values",
        type=kinds.letter_values,
        metavar="LIST",
        help="points for each letter, such as a=1,qu=8; or ruzzle, wordament or spellcast",
    )
    add(
        "--bonuses",
        metavar="ROWS",
        help="double or triple letter and word cells, typed like the board: 'dw ./. tl'",
    )
    add(
        "--factors",
        type=kinds.factors,
        metavar="LIST",
        help="what letter values are multiplied by, for lengths 0, 1, 2 and so on",
    )
    add(
        "--swaps",
        type=int,
        metavar="N",
        help="let up to N cells of a word become any letter; N is 3 at most",
    )


def add_word_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("words").add_argument
    add("--words", **FILES, help="use this word list, not the bundled English one")
    add(
        "--vocabulary",
        choices=VOCABULARIES,
        help="how much of the English list to use (default: full)",
    )
    add_list_options(add)


def add_search_options(parser: ArgumentParser) -> None:
    add_word_options(parser)
    add_all_rules(parser)
    add = parser.add_argument_group("search").add_argument
    add_shape(add, "board")
    add(
        "--workers",
        type=int,
        metavar="N",
        help="how many threads to use (default: all cores, when that pays)",
    )
    add_timeout(add)


def add_avoiding_options(add: Callable[..., object]) -> None:
    add("--avoid", **FILES, help="keep this file's words out of the grid, as rude ones are")
    add("--allow-rude", action="store_true", help="do not look for rude words")


def add_mask(parser: ArgumentParser) -> None:
    from gridwords._games.puzzles.masks import SHAPES

    shapes = f"{', '.join(SHAPES)}; a picture of a dark shape; or a board whose holes are closed"
    parser.add_argument("--mask", metavar="SHAPE", help=shapes)


def hide(parser: ArgumentParser, *names: str) -> None:
    """Takes shared options that mean nothing to one command off its help's list."""
    for action in parser._actions:
        action.help = argparse.SUPPRESS if action.dest in names else action.help
    flags = " ".join(f"--{name}" for name in names)
    parser.epilog = f"options of solve that do not apply here:\n  {flags}\n\n{parser.epilog}"
