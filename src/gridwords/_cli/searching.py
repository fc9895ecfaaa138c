"""The commands that search one board. Each one's docstring is its help."""

import functools
import heapq
import itertools
import operator
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import TextIO

from gridwords._cells import AnyCells
from gridwords._cli.hints import folds_that_find, hint_at_tiles
from gridwords._cli.inputs import board_from, job_from, rules_from, sought_from, trie_from
from gridwords._cli.streams import format_for, results_to, tell, terminal_on
from gridwords._english import are_rare
from gridwords._errors import InputError, quote
from gridwords._output import listing
from gridwords._output.progress import Bar
from gridwords._result import Result
from gridwords._search.count import count_or_warn
from gridwords._search.job import Job
from gridwords._search.judge import verdict_on
from gridwords._search.paths import every_path
from gridwords._search.solve import search_or_warn
from gridwords._trie import Trie

FORMATS = ("words", "json", "csv", "html")
NOT_FOUND = 1


def run_solve(options: Namespace) -> int:
    """list the words on a board"""
    form = format_for(options, FORMATS)
    rules, board, trie = rules_from(options), board_from(options), trie_from(options)
    job = job_from(options, trie, rules)
    with results_to(options.output) as out:
        result = _solve(board, job)
        if options.sort == "points" and not options.all_paths:
            result = result.by_points()
        is_view = out.isatty() and not (options.format or options.all_paths)
        if (is_view or form == "html") and not options.words and not options.all_paths:
            result = result.with_last(are_rare(result.words()))
        shown = listing.entry_for(result, options.show)
        if is_view:
            terminal_on(out, rules).result(result, options.limit, shown, options.sort)
        else:
            _write(out, result, form, options, job)
    if shown is not None and not is_view:
        terminal_on(sys.stderr, rules).path(board, shown.word, shown.path)
    if not (is_view and sys.stderr.isatty()):  # the view has the summary already
        tell(listing.summary(result))
    if options.show is not None and shown is None:
        reason = "on the board" if options.show in trie else "in the word list"
        tell(f"{quote(options.show)} is not {reason}")
        return NOT_FOUND
    return 0


def run_find(options: Namespace) -> int:
    """show where words are on a board; it consults no dictionary"""
    rules, board = rules_from(options), board_from(options)
    if not (options.sought or options.words):
        raise InputError("find needs a WORD, or a list with --words FILE")
    trie, sought = sought_from(options)
    result = _solve(board, job := job_from(options, trie, rules))
    found = [entry for word in sought if (entry := listing.entry_for(result, word))]
    with results_to(None) as out:
        if not out.isatty():
            listing.write_paths(out, result, found)
        elif len(found) == 1:
            terminal_on(out, rules).path(board, found[0].word, found[0].path)
        elif found:
            terminal_on(out, rules).key(board, {word: path for word, _, path in found})
    tell(listing.summary(result))
    missing = [word for word in sought if result.rank(word) is None]
    folds = folds_that_find(missing, board, job)
    for word in missing:
        remark = f" (--min-length is {rules.min_length})" * (len(word) < rules.min_length)
        tell(
            f"not found: {word}"
            + (f" (--fold {folds[word]} finds it)" if word in folds else remark)
        )
    return 0 if len(found) == len(sought) else NOT_FOUND


def run_count(options: Namespace) -> int:
    """count each word's paths on a board"""
    format_for(options, ["text"])
    rules, board = rules_from(options), board_from(options)
    trie = sought_from(options)[0] if options.sought else trie_from(options)
    job = job_from(options, trie, rules)
    with results_to(options.output) as out:
        with Bar("counting") as bar:
            counts = count_or_warn(board, job._replace(progress=bar))
        out.writelines(itertools.starmap("{}\t{}\n".format, counts.items()))
    hint_at_tiles([board], rules)
    tell(listing.count_summary(board.shape, counts))
    return 0


def _solve(board: AnyCells, job: Job) -> Result:
    with Bar("searching") as bar:
        result = search_or_warn(board, job._replace(progress=bar))
    hint_at_tiles([board], job.rules)
    return result


def _write(out: TextIO, result: Result, form: str, options: Namespace, job: Job) -> None:
    if form == "words" and not options.all_paths:
        out.write("\n".join([*result.words(options.limit), ""]))
        return
    entries: Iterable[listing.Entry]
    if options.all_paths:
        entries = _all_entries(result, job)
        if options.sort == "points":
            points, limit = operator.attrgetter("points"), options.limit
            entries = (
                sorted(entries, key=points, reverse=True)
                if limit is None
                else heapq.nlargest(limit, entries, points)
            )
    else:
        entries = listing.entries_of(result)
    write_entries(out, result, itertools.islice(entries, options.limit), form)


def write_entries(out: TextIO, result: Result, entries: Iterable[listing.Entry], form: str) -> None:
    if form == "html":
        from gridwords._output.page import write_page as write
    else:
        write = {
            "words": listing.write_paths,
            "json": listing.write_json,
            "csv": listing.write_csv,
        }[form]
    write(out, result, entries)


def _all_entries(result: Result, job: Job) -> Iterator[listing.Entry]:
    words, points = result.words(), result.points.tolist()
    for rank, path in every_path(result, job):
        if job.rules.values is not None:
            trie = _trie_of_one(words[rank], job.lexicon.fold)
            points[rank] = verdict_on(result.cells, path, trie, job.rules).points
        yield listing.Entry(words[rank], points[rank], path)


@functools.lru_cache(maxsize=1)
def _trie_of_one(word: str, fold: str) -> Trie:
    return Trie([word], fold=fold)
