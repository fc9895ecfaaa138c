"""The commands that search one board. Each one's docstring is its help."""

import itertools
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from gridwords._board import Board
from gridwords._cli.inputs import (
    board_from,
    hint_at_qu,
    rules_from,
    trie_from,
    without_excluded,
)
from gridwords._cli.streams import results_to, tell
from gridwords._errors import InputError, quote
from gridwords._output import listing
from gridwords._output.progress import Bar
from gridwords._rules import Rules
from gridwords._search.crew import Deadline
from gridwords._search.solve import solve
from gridwords._search.trace import all_paths
from gridwords._solution import Solution
from gridwords._trie import Trie

if TYPE_CHECKING:
    from gridwords._output.terminal import Terminal

FORMATS = ("words", "json", "csv", "html")
NOT_FOUND = 1


def run_solve(options: Namespace) -> int:
    """list the words on a board"""
    rules, board, trie = rules_from(options), board_from(options), trie_from(options)
    deadline = Deadline(options.timeout)
    ending = os.path.splitext(options.output or "")[1][1:].lower()
    form = options.format or (ending if ending in FORMATS else "words")
    with results_to(options.output) as out:
        solution = _solve(board, trie, rules, options)
        shown = options.show if options.show in solution else None
        is_view = out.isatty() and not (options.format or options.all_paths)
        if is_view:
            _terminal(out).solution(solution, options.limit, shown)
        else:
            _write(out, solution, form, options, deadline)
    if shown is not None and not is_view:
        _terminal(sys.stderr).path(board, shown, solution.path(shown))
    if not (is_view and sys.stderr.isatty()):  # the view has the summary already
        tell(listing.summary(solution))
    if options.show is not None and shown is None:
        reason = "on the board" if options.show in trie else "in the word list"
        tell(f"{quote(options.show)} is not {reason}")
        return NOT_FOUND
    return 0


def run_find(options: Namespace) -> int:
    """show where words are on a board"""
    rules, board = rules_from(options), board_from(options)
    if not options.sought and options.words is None:
        raise InputError("find needs a WORD, or a list with --words FILE")
    listed = Trie(fold=options.fold or "case") if options.words is None else trie_from(options)
    typed = without_excluded(Trie(options.sought, fold=listed._fold), options)
    sought = [
        *dict.fromkeys(w for w in options.sought if w in typed or not options.exclude),
        *(listed - typed),
    ]
    solution = _solve(board, listed | typed, rules, options)
    found = [word for word in sought if word in solution]
    if sys.stdout.isatty():
        terminal = _terminal(sys.stdout)
        for word in found:
            terminal.path(board, word, solution.path(word))
    else:
        entries = (
            listing.Entry(word, solution.points(word), solution.path(word)) for word in found
        )
        listing.write_paths(sys.stdout, solution, entries)
    sys.stdout.flush()
    tell(listing.summary(solution))
    for word in sought:
        if word not in solution:
            is_short = len(word) < rules.min_length
            tell(f"not found: {word}" + f" (--min-length is {rules.min_length})" * is_short)
    return 0 if len(found) == len(sought) else NOT_FOUND


def _terminal(file: TextIO) -> "Terminal":
    from gridwords._output.terminal import Terminal

    return Terminal(file)


def _solve(board: Board, trie: Trie, rules: Rules, options: Namespace) -> Solution:
    with Bar("searching") as bar:
        solution = solve(
            board, trie, rules, workers=options.workers, timeout=options.timeout, progress=bar
        )
    hint_at_qu([board], rules)
    return solution


def _write(
    out: TextIO, solution: Solution, form: str, options: Namespace, deadline: Deadline
) -> None:
    if form == "words" and not options.all_paths:
        out.write("\n".join([*solution.words[: options.limit], ""]))
        return
    entries: Iterable[listing.Entry]
    if options.all_paths:
        pairs = all_paths(solution, deadline)
        entries = (listing.Entry(word, solution.points(word), path) for word, path in pairs)
    else:
        entries = listing.entries_of(solution)
    if form == "html":
        from gridwords._output.page import write_page as write
    else:
        write = {
            "words": listing.write_paths,
            "json": listing.write_json,
            "csv": listing.write_csv,
        }[form]
    write(out, solution, itertools.islice(entries, options.limit))
