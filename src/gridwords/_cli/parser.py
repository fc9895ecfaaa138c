"""The commands and their options."""

import argparse
import importlib
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import gridwords
from gridwords import InputError
from gridwords._cli import option_types as kinds
from gridwords._internal import INSTRUCTION_SET, PRESETS, SCORINGS, VOCABULARIES
from gridwords._letters.folding import BASE_FOLDS, PUNCTUATION

_FILES: dict[str, Any] = {"action": "append", "default": [], "metavar": "FILE"}  # they add up
_WORDS: dict[str, Any] = _FILES | {"metavar": "WORD"}
_EXAMPLES = {
    "solve": [
        "arm/bes/nim --show rabies",
        "board.txt --words words.txt --rules snake --format json",
        "board.csv --rules word-search --words words.txt -o key.html",
        "oses/shem/ayar/tnns --rules ruzzle --bonuses 'dw . . ./. tl . .' --sort points",
        "tieao/nrslk/duege/pacot/hirmy --rules spellcast --swaps 2",
    ],
    "find": ["arm/bes/nim bear miners", "ABCE/SFCS/ADEE ABCCED --rules snake --fold none"],
    "count": ["board.txt --words words.txt --rules word-search"],
    "score": ["boards.txt --q-is-qu --stats"],
    "cover": ["board.txt --count 7", "board.txt --known flute -o covers.html"],
    "check": ["puzzle.txt -o key.html", "grid.txt --words words.txt --rules snake"],
    "make": [
        "comet orbit planet --title Space -o space.pdf",
        "words.txt --level easy --mask heart --count 30 -o class.pdf",
    ],
    "book": ["farm.txt space.txt --title 'Our puzzles' -o book.pdf", "themes.csv -o book.pdf"],
    "make-board": ["4x4 --include pumpkin --word-count 60-90", "5x5 --count 365 --format json"],
    "random": ["4x4 --letters boggle --count 1000 --seed 1", "10000x10000 -o board.npy"],
    "optimize": ["4x4 --seconds 30"],
    "compile": ["french.txt --fold accents -o french.trie"],
    "bench": ["4x4 50x50", "1000x1000 --words words.txt --format json"],
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # here a closed pipe can still be handled
        super().exit(status, message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the command's function as `run`."""
    parser = _Parser(
        prog="gridwords",
        description="Find every dictionary word in a grid of letters.",
        epilog=_examples({name: lines[:1] for name, lines in _EXAMPLES.items()})
        + "\n\nexit status: 0 done, 1 not found or puzzle faulty,\n"
        "  2 bad input, 124 timed out, 130 interrupted",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    version = f"gridwords {gridwords.__version__} ({INSTRUCTION_SET})"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    known = {
        "solve": ("searching", _solve_options),
        "find": ("searching", _find_options),
        "count": ("searching", _count_options),
        "score": ("scoring", _score_options),
        "cover": ("covers", _cover_options),
        "check": ("puzzles", _check_options),
        "make": ("puzzles", _make_options),
        "book": ("puzzles", _book_options),
        "make-board": ("ordering", _make_board_options),
        "random": ("making", _random_options),
        "optimize": ("making", _optimize_options),
        "compile": ("making", _compile_options),
        "bench": ("bench", _bench_options),
    }
    # Only the chosen command is worth the time to import and to build.
    for name in known.keys() & arguments[:1] or known:
        module, add_options = known[name]
        functions = importlib.import_module(f"gridwords._cli.{module}")
        run = getattr(functions, f"run_{name.replace('-', '_')}")
        command = commands.add_parser(
            name,
            help=run.__doc__,
            description=run.__doc__,
            epilog=_examples({name: _EXAMPLES[name]}),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # or a new option could break someone's abbreviation
        )
        command.set_defaults(run=run)
        if name in arguments[:1]:
            add_options(command)
            return command.parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments)


def _solve_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._cli.searching import FORMATS

    _board_argument(parser)
    add = parser.add_argument
    add("--all-paths", action="store_true", help="list every path of every word")
    add("--limit", type=kinds.limit, metavar="N", help="list only the first N words or paths")
    add(
        "--sort",
        choices=("length", "points"),
        help="list the longest or the best words first (default: length; with --swaps, points)",
    )
    add("--show", metavar="WORD", help="draw this word's path on the board")
    _format_and_output(parser, FORMATS)
    _search_options(parser)


def _find_options(parser: argparse.ArgumentParser) -> None:
    _board_argument(parser)
    parser.add_argument(
        "sought", metavar="WORD", nargs="*", help="a word to look for; or use --words"
    )
    _search_options(parser)


def _count_options(parser: argparse.ArgumentParser) -> None:
    _board_argument(parser)
    parser.add_argument(
        "sought", metavar="WORD", nargs="*", help="a word to count (default: all of the list)"
    )
    _output_option(parser)
    _search_options(parser)


def _score_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a file with a board on each line, or - for standard input"
    )
    parser.add_argument(
        "--stats",
        action="store_true",
        help="also write the number of words, and the length of the longest",
    )
    _search_options(parser)


def _cover_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._cli.covers import FORMATS

    _board_argument(parser)
    add = parser.add_argument
    add(
        "--count",
        type=kinds.count,
        metavar="N",
        help="how many answers there are, with the spanning one",
    )
    add("--known", **_WORDS, help="an answer that you have found")
    add(
        "--no-span",
        dest="span",
        action="store_false",
        help="do not ask that one answer touch two opposite sides",
    )
    add(
        "--limit",
        type=kinds.limit,
        default=10,
        metavar="N",
        help="list at most N covers (default: 10)",
    )
    _format_and_output(parser, FORMATS)
    _shape_option(add, "board")
    _timeout_option(add, default=30)
    _dictionary_options(parser)
    _move_options(parser.add_argument_group("rules").add_argument, "strands")


def _check_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", metavar="FILE", help="a file with a grid and its words, or - for standard input"
    )
    _shape_option(parser.add_argument, "grid")
    _puzzle_options(parser, "the puzzle's title")


def _make_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("entries", metavar="WORD", nargs="*", help="a word, several with commas, or a list's file")
    _making_options(parser)
    _puzzle_options(parser, "the puzzle's title")


def _book_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("entries", metavar="FILE", nargs="*", help="a list, a table with titles, or a workbook")
    add(
        "--title-column",
        type=kinds.column,
        metavar="COLUMN",
        help="the table's column that has the puzzles' titles: its name, or a number from 1",
    )
    _making_options(parser)
    _puzzle_options(parser, "the book's title, which gets a page of its own")


def _making_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._games.puzzles.levels import LEVELS

    add = parser.add_argument
    add(
        "--size",
        type=kinds.size,
        help="the grid's size, such as 15 or 12x20 (default: a square that suits the words)",
    )
    add("--level", choices=LEVELS, help="easy runs across and down; expert adds false starts")
    add("--span", metavar="WORD", help="under strands, the word that touches two opposite sides")
    _mask_option(parser)
    add("--fill-outside", action="store_true", help="fill the cells around the shape too")
    add("--message", metavar="TEXT", help="a message for the first unused letters to spell")
    add(
        "--count",
        type=kinds.positive,
        metavar="N",
        help="make N different puzzles of the same words",
    )
    add("--seed", type=kinds.count, metavar="N", help="make the same puzzles again")


def _make_board_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._cli.making import OPTIMIZE_FORMATS

    _size_and_seed(parser)
    add = parser.add_argument
    add("--include", **_WORDS, help="a word that must be on the board")
    add(
        "--word-count",
        type=kinds.count_range,
        metavar="LEAST-MOST",
        help="how many words the board has, such as 60-90",
    )
    add("--every-cell", action="store_true", help="make each cell part of some word")
    _avoiding_options(add)
    _mask_option(parser)
    add(
        "--letters",
        choices=("english", "uniform"),
        help="how often each letter is drawn (default: as in the word list)",
    )
    add("--count", type=kinds.positive, metavar="N", help="make N different boards, each on a line")
    _format_and_output(parser, OPTIMIZE_FORMATS)
    _timeout_option(add)
    _dictionary_options(parser)
    _scoring_options(parser)


def _mask_option(parser: argparse.ArgumentParser) -> None:
    from gridwords._games.puzzles.masks import SHAPES

    shapes = f"{', '.join(SHAPES)}; a picture of a dark shape; or a board whose holes are closed"
    parser.add_argument("--mask", metavar="SHAPE", help=shapes)


def _avoiding_options(add: Callable[..., object]) -> None:
    add("--avoid", **_FILES, help="keep this file's words out of the grid, as rude ones are")
    add("--allow-rude", action="store_true", help="do not look for rude words")


def _puzzle_options(parser: argparse.ArgumentParser, title: str) -> None:
    from gridwords._cli.puzzles import FORMATS
    from gridwords._games.puzzles.word_lists import PUZZLE_FOLD
    from gridwords._games.puzzles.write import KEYS

    add = parser.add_argument
    _format_and_output(parser, FORMATS)
    _timeout_option(add)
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
    add("--words", **_FILES, help="a file with the puzzle's words")
    _avoiding_options(add)
    _reading_options(add, PUZZLE_FOLD)
    add("--hint-column", type=kinds.column, metavar="COLUMN", help="likewise that of the hints")
    add = parser.add_argument_group("rules").add_argument
    _move_options(add, "word-search")
    add("--exact-cover", action="store_true", default=None, help="the words use every cell once")


def _random_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._games.dice import LETTER_SETS

    _size_and_seed(parser)
    add = parser.add_argument
    add(
        "--letters",
        choices=LETTER_SETS,
        metavar="NAME",
        help=f"frequencies or dice: {', '.join(LETTER_SETS)}",
    )
    add("--words", **_FILES, help="draw letters as often as this list has them")
    _list_options(add)
    add("--count", type=kinds.limit, metavar="N", help="make N boards, each on a line")
    _output_option(parser)


def _optimize_options(parser: argparse.ArgumentParser) -> None:
    from gridwords._cli.making import OPTIMIZE_FORMATS

    _size_and_seed(parser)
    add = parser.add_argument
    add("--seconds", type=float, default=10, help="how long to search (default: 10)")
    _format_and_output(parser, OPTIMIZE_FORMATS)
    _search_options(parser)


def _compile_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORDS", nargs="+", help="one word list or more")
    _output_option(parser, required=True)
    _list_options(parser.add_argument)


def _bench_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sizes",
        type=kinds.size,
        metavar="SIZE",
        nargs="*",
        help="a board's size (default: 4x4 50x50 250x250)",
    )
    add(
        "--seed",
        type=kinds.count,
        default=1,
        metavar="N",
        help="choose other random boards (default: 1)",
    )
    add("--workers", type=int, metavar="N", help="gridwords' threads (default: all cores)")
    add(
        "--format",
        choices=("table", "json"),
        default="table",
        help="what to write (default: table)",
    )
    add("--words", **_FILES, help="use this word list, not the bundled English one")
    _list_options(add)


def _board_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        help="letters with / between rows, as in arm/bes/nim; a file; or - for standard input",
    )


def _size_and_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size", type=kinds.size, metavar="ROWSxCOLUMNS", help="the board's size, such as 4x4"
    )
    parser.add_argument(
        "--seed", type=kinds.count, metavar="N", help="repeat the same random choices"
    )


def _output_option(parser: argparse.ArgumentParser, required: bool = False) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        required=required,
        help="write to this file",
    )


def _format_and_output(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    usual = f"as -o ends, else {formats[0]}"
    parser.add_argument("--format", choices=formats, help=f"what to write (default: {usual})")
    _output_option(parser)


def _shape_option(add: Callable[..., object], noun: str) -> None:
    size = f"the {noun}'s size, if it is typed as one line"
    add("--shape", type=kinds.size, metavar="ROWSxCOLUMNS", help=size)


def _timeout_option(add: Callable[..., object], default: float | None = None) -> None:
    add("--timeout", type=float, default=default, metavar="SECONDS", help="give up after this long")


def _list_options(add: Callable[..., object]) -> None:
    add(
        "--exclude",
        **_FILES,
        help="leave out this file's words; --exclude rude leaves out rude ones",
    )
    add("--no-proper-nouns", action="store_true", help="leave out words that start with a capital")
    _reading_options(add, "case")


def _reading_options(add: Callable[..., object], fold: str) -> None:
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


def _move_options(add: Callable[..., object], rules: str) -> None:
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


def _dictionary_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("words").add_argument
    add("--words", **_FILES, help="use this word list, not the bundled English one")
    add(
        "--vocabulary",
        choices=VOCABULARIES,
        help="how much of the English list to use (default: full)",
    )
    _list_options(add)


def _search_options(parser: argparse.ArgumentParser) -> None:
    _dictionary_options(parser)
    _scoring_options(parser)
    add = parser.add_argument_group("search").add_argument
    _shape_option(add, "board")
    add(
        "--workers",
        type=int,
        metavar="N",
        help="how many threads to use (default: all cores, when that pays)",
    )
    _timeout_option(add)


def _scoring_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    _move_options(add, "boggle")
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


def _examples(by_command: dict[str, list[str]]) -> str:
    lines = [f"  gridwords {name} {line}" for name, some in by_command.items() for line in some]
    return "\n".join(["examples:", *lines])
