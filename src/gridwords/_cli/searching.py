"""The commands that search given boards. Each one's docstring is its help."""

import itertools
import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterable
from typing import TextIO

from gridwords._board import Board, bands
from gridwords._cli.inputs import board_from, open_input, rules_from, trie_from, without_excluded
from gridwords._cli.streams import results_to, tell
from gridwords._errors import InputError, quote
from gridwords._output import listing
from gridwords._output.board_text import board_line
from gridwords._output.progress import Bar
from gridwords._readers.decoding import mended, stream_lines
from gridwords._rules import Rules
from gridwords._search.batch import Scorer, in_lists
from gridwords._search.crew import Crew, Deadline, crew_size
from gridwords._search.solve import solve
from gridwords._search.trace import all_paths
from gridwords._solution import Solution
from gridwords._trie import Trie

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
        if out.isatty() and not (options.format or options.all_paths):
            from gridwords._output.terminal import Terminal

            Terminal(out).solution(solution, options.limit, shown)
        else:
            _write(out, solution, form, options, deadline)
            out.flush()
            if shown is not None:
                from gridwords._output.terminal import Terminal

                Terminal(sys.stderr).path(board, shown, solution.path(shown))
        if not (out.isatty() and sys.stderr.isatty()) or options.format or options.all_paths:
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
        from gridwords._output.terminal import Terminal

        for word in found:
            Terminal(sys.stdout).path(board, word, solution.path(word))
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


def run_score(options: Namespace) -> int:
    """score many boards, one a line"""
    rules, lexicon = rules_from(options), trie_from(options)._snapshot()
    count, numbers, hinted = 0, itertools.count(1), False
    crew = Crew(crew_size(options.workers, worthwhile=True), Deadline(options.timeout))
    with crew, open_input(options.file, "board") as file:
        scorer = Scorer(lexicon, rules, crew)
        for lines in stream_lines(file):
            texts, boards = [], []
            try:
                for text, board in _boards_on(zip(lines, numbers, strict=False), options):
                    texts.append(text)
                    boards.append(board)
            finally:  # the boards above a bad line are still scored
                scores = itertools.chain(
                    *(scorer.boards(some).tolist() for some in in_lists(boards))
                )
                sys.stdout.writelines(map("{}\t{}\n".format, texts, scores))
                sys.stdout.flush()
            count += len(boards)
            suspects = [b for text, b in zip(texts, boards, strict=True) if "q" in text.lower()]
            hinted = hinted or _hint_at_qu(suspects, rules)
    tell(f"{listing.counted(count, 'board')} scored")
    return 0


def _boards_on(lines: Iterable[tuple[str, int]], options: Namespace) -> Iterable[tuple[str, Board]]:
    with warnings.catch_warnings(record=True) as doubts:
        for line, number in lines:
            try:
                if not (line := mended(line)).strip():
                    continue
                board = Board(line, shape=options.shape)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
            while doubts:
                tell(f"warning: line {number}: {doubts.pop(0).message}")
            yield board_line(board) if "\t" in line else line.strip(" "), board


def _solve(board: Board, trie: Trie, rules: Rules, options: Namespace) -> Solution:
    with Bar("searching") as bar:
        solution = solve(
            board, trie, rules, workers=options.workers, timeout=options.timeout, progress=bar
        )
    _hint_at_qu([board], rules)
    return solution


def _hint_at_qu(boards: list[Board], rules: Rules) -> bool:
    if rules.q_is_qu or rules.scoring not in ("boggle", "super-big-boggle"):
        return False
    if has_q := any({"q", "Q"} & next(bands(board)).used_tiles() for board in boards):
        tell("hint: a lone q is read as q; for the Qu face of Boggle, add --q-is-qu")
    return has_q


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
