"""How the commands get a solution and write it."""

from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from gridwords._board import Board, cells_of
from gridwords._cli.hints import hint_at_qu
from gridwords._cli.progress import Bar
from gridwords._cli.streams import escaping
from gridwords._render.listing import (
    FoundWord,
    Listing,
    WordPaths,
    write_csv,
    write_json,
    write_paths,
)
from gridwords._rules.rules import Rules
from gridwords._search.solve import solve
from gridwords._solution import Solution
from gridwords._trie import Trie

if TYPE_CHECKING:
    from gridwords._render.terminal import Terminal

FORMATS = ("words", "json", "csv", "html")
BOARD_FORMATS = ("text", *FORMATS)  # of a board that a command made
NOT_FOUND = 1


def solve_with_bar(board: Board, trie: Trie, rules: Rules, options: Namespace) -> Solution:
    with Bar("searching") as bar:
        solution = solve(board, trie, rules, workers=options.workers, progress=bar)
    hint_at_qu(cells_of(board), rules)
    return solution


def terminal_on(file: TextIO, rules: Rules) -> "Terminal":
    from gridwords._render.terminal import Terminal

    return Terminal(escaping(file), rules)


def write_listing(out: TextIO, listing: Listing, form: str, limit: int | None = None) -> None:
    if form == "words":
        out.write("\n".join([*listing.found.words[:limit], ""]))
    else:
        write_batches(out, listing, [listing.found.head(limit)], form)


def write_batches(out: TextIO, listing: Listing, batches: Iterable[WordPaths], form: str) -> None:
    if form == "html":
        from gridwords._render.page import write_page

        write_page(out, listing, batches)
    else:
        {"words": write_paths, "json": write_json, "csv": write_csv}[form](out, listing, batches)


def found_word(solution: Solution, word: str | None) -> FoundWord | None:
    """A word as someone typed it, if it was found."""
    if word is None or word not in solution:
        return None
    return FoundWord(word, solution.path(word), solution.swaps(word))
