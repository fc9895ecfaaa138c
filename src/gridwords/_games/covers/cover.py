"""`cover`: the likeliest ways to fill a board with words."""

import bisect
import dataclasses
import functools
import itertools
import weakref
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base import limits
from gridwords._base.arguments import clean_entry, whole_number
from gridwords._base.deadline import Deadline, poll, polled
from gridwords._base.errors import InputError, quote, without_warnings
from gridwords._base.public import public
from gridwords._board import Board, Source
from gridwords._games.covers import likelihood
from gridwords._games.covers.geometry import COVERED_CELLS, Geometry
from gridwords._games.covers.likelihood import COST_UNIT, Use
from gridwords._games.covers.search import NO_LIMIT, CoverSearch
from gridwords._games.covers.verify import open_cells
from gridwords._matches import CellPath
from gridwords._rules.rules import (
    Preset,
    Rules,
    as_rules,
    directions_of,
    refuse_swaps,
    without_values,
)
from gridwords._search.paths import path_batches
from gridwords._search.solve import solve
from gridwords._trie import Trie, Words, as_trie, fold_of
from gridwords._words.folding import Fold, fold_text, letter_count

Cover = dict[str, CellPath]

# Phrases are tried in rounds of rising cost. Those up to the first figure are 98% of the real ones
# that the bundled list can spell. A round beyond it starts only while few have been tried.
PHRASE_COST = 28 * COST_UNIT
ROUND_COST = 4 * COST_UNIT
FEW_PHRASES = 20_000


@public
def cover(
    board: Source,
    words: Words = None,
    rules: Rules | Preset = "strands",
    *,
    count: int | None = None,
    known: Iterable[str] = (),
    span: bool = True,
    limit: int | None = 10,
    fold: Fold | None = None,
    timeout: float | None = 30,
) -> list[dict[str, CellPath]]:
    """Sets of answers that use every cell once and do not cross, the likeliest first.

    Each is a dict from an answer to its path. The order is an estimate, from how common words are.

    Args:
        board, words, rules, fold, timeout: As for `solve`. The board has up to 64 tiles.
        count: How many answers there are, the spanning one included.
        known: Answers that every cover must have. They need not be in the list.
        span: The first answer touches two opposite sides, and is one to three words. The least
            likely phrases are left untried.
        limit: The most covers to give. None is all.

    >>> (best,) = gw.cover("cats/dogs", ["cats", "dogs", "coat"])
    >>> sorted(best), best["dogs"]
    (['cats', 'dogs'], ((1, 0), (1, 1), (1, 2), (1, 3)))
    """
    count = None if count is None else whole_number(count, "count", 1)
    limit = None if limit is None else whole_number(limit, "limit", 0)
    if span not in (False, True):
        raise InputError(f"span is True or False, not {quote(span)}; give a word as known")
    if isinstance(known, str | bytes) or not isinstance(known, Iterable):
        raise InputError(f"known must be a list of answers, not {quote(known)}")
    refuse_swaps(rules := as_rules(rules), "cover")

    with Deadline(timeout):
        grid = Board(board)
        cells = open_cells(grid, COVERED_CELLS)
        trie = as_trie(words, fold)
        answers = _Answers.on(grid, trie, list(map(clean_entry, known)), rules)
        if not cells or limit == 0 or (count or 0) > len(cells):
            return []
        search = _Search(answers, Geometry(cells, directions_of(rules)), rules, count, limit)
        return search.run(span)


class _Answers(NamedTuple):
    """Every path of every word. The known words come first."""

    words: list[str]
    keys: list[str]  # folded, and without spaces
    known_count: int
    word_of: list[int]  # by path
    paths: list[CellPath]

    @classmethod
    def on(cls, board: Board, trie: Trie, known: list[str], rules: Rules) -> "_Answers":
        fold = fold_of(trie)
        rules = dataclasses.replace(without_values(rules), min_length=1, reuse=False)
        known_words = {_key(word, fold): word for word in reversed(known)}
        if "" in known_words:
            raise InputError(f"the known answer {quote(known_words[''])} has no letters; remove it")
        extra = likelihood.ONE_LETTER_WORDS if "the" in trie else ()  # so the list is English
        with without_warnings():
            own = _every_path(board, Trie([*known_words, *extra], fold=fold), rules)
        listed = _every_path(board, trie, rules)
        pairs = [(word, path) for word, path in own if word in known_words or word not in trie]
        pairs += [(word, path) for word, path in listed if word not in known_words]
        number_of = {key: number for number, key in enumerate(known_words)}
        words = list(known_words.values())
        number_by_text = {}
        for word in dict.fromkeys(word for word, _ in pairs):
            number_by_text[word] = number_of.setdefault(_key(word, fold), len(words))
            if number_by_text[word] == len(words):
                words.append(word)
        word_of = [number_by_text[word] for word, _ in pairs]
        return cls(words, list(number_of), len(known_words), word_of, [path for _, path in pairs])


def _key(answer: str, fold: str) -> str:
    return fold_text(answer, fold).replace(" ", "")


def _every_path(board: Board, trie: Trie, rules: Rules) -> list[tuple[str, CellPath]]:
    """They are counted as arrays, since as tuples too many would fill the memory."""
    batches, count = [], 0
    for words, matches in path_batches(solve(board, trie, rules), trie, rules):
        batches.append(zip(words, matches.paths(board.shape[1]), strict=True))
        if (count := count + len(words)) > limits.COVER_PATHS:
            raise InputError(
                f"the words on this board have over {limits.COVER_PATHS:,} paths, which is the "
                "limit for a cover; give a shorter list, or fewer wildcards"
            )
    return list(polled(itertools.chain(*batches)))


class _Start(NamedTuple):
    """A way to lay the known answers."""

    cells: int  # that are left
    squares: int  # that are crossed
    laid: tuple[int, ...]  # the paths' numbers


class _Search:
    def __init__(
        self, answers: _Answers, board: Geometry, rules: Rules, count: int | None, limit: int | None
    ) -> None:
        self._answers, self._board, self._limit = answers, board, limit
        self._left = (count or 0) - answers.known_count
        self._is_possible = count is None or self._left >= 0
        self._best: dict[frozenset[str], tuple[int, Cover]] = {}
        self._ranking: list[tuple[int, int, frozenset[str]]] = []
        self._reports = itertools.count()
        self._laid: tuple[int, ...] = ()

        lengths = np.array(list(map(letter_count, answers.keys)), np.intp)
        self._costs = likelihood.costs_of(answers.keys, lengths)
        self._costs[Use.SPANNING_WORD] += likelihood.ONE_WORD_COST
        self._places = places = board.places(answers.paths)
        places["word"] = answers.word_of
        places["letters"] = lengths.clip(max=255)[places["word"]]
        is_new = places["word"] >= answers.known_count
        is_answer = is_new & (lengths[places["word"]] >= rules.min_length)
        self._spanning_words = self._priced(is_answer, Use.SPANNING_WORD)
        self._kernel = CoverSearch(
            board,
            self._priced(is_answer, Use.ANSWER),
            self._priced(is_new & (not rules.straight), Use.WORD_OF_A_PHRASE),
            likelihood.PHRASE_COSTS,
            len(answers.words),
            min(rules.min_length, 256),
            count or 0,
            functools.partial(_Search._report, weakref.proxy(self)),  # no cycle keeps its tables
            poll,
        )

    def run(self, span: bool) -> list[Cover]:
        kernel, left = self._kernel, self._left
        for cells, squares, laid in self._starts():
            self._laid = laid
            if not span:
                kernel.without_span(cells, squares, left, 0)
                continue
            for at, number in enumerate(laid):
                if self._board.spans(int(self._places["cells"][number])):
                    self._laid, own = (number, *laid[:at], *laid[at + 1 :]), self._costs[:, at]
                    cost = own[Use.SPANNING_WORD] - own[Use.ANSWER]
                    kernel.without_span(cells, squares, left, cost)
            self._laid = laid
            kernel.with_one_word(cells, squares, left, self._spanning_words)
        above, up_to, has_more = 0, PHRASE_COST - 2 * ROUND_COST, span
        while has_more and (up_to <= PHRASE_COST or kernel.phrases_tried < FEW_PHRASES):
            has_more = False
            for cells, squares, laid in self._starts():
                self._laid = laid
                kernel.with_phrase(cells, squares, left, above, up_to)
                has_more |= kernel.has_costlier
            above, up_to = up_to, up_to + ROUND_COST
        return [self._best[answers][1] for *_, answers in self._ranking]

    def _priced(self, chosen: NDArray[np.bool_], use: Use) -> NDArray[np.void]:
        """The cheapest first."""
        places = self._places[chosen]
        places["cost"] = self._costs[use, places["word"]]
        return places[np.argsort(places["cost"], kind="stable")]

    def _starts(self) -> Iterator[_Start]:
        starts: Iterator[_Start] = iter([_Start(self._board.all_cells, 0, ())] * self._is_possible)
        for word in range(self._answers.known_count):
            places = self._places[self._places["word"] == word][["cells", "squares", "number"]]
            if not len(places) or word >= COVERED_CELLS:
                return iter(())
            starts = _with_one_of(places.tolist(), starts)
        return starts

    def _report(self, numbers: list[int], span_words: int, cost: int) -> int:
        """Keep a cover if it is among the best, and return what a better one must stay under."""
        words, keys, _, word_of, all_paths = self._answers
        others = ([number] for number in (*self._laid, *numbers[span_words:]))
        entries = [entry for entry in (numbers[:span_words], *others) if entry]
        answers = frozenset("".join([keys[word_of[n]] for n in entry]) for entry in entries)
        earlier = self._best.get(answers)
        if len(answers) == len(entries) and (earlier is None or cost < earlier[0]):
            if earlier:
                self._ranking = [rank for rank in self._ranking if rank[2] != answers]
            texts = (" ".join([words[word_of[n]] for n in entry]) for entry in entries)
            joined = (sum([all_paths[n] for n in entry], ()) for entry in entries)
            self._best[answers] = cost, dict(zip(texts, joined, strict=True))
            bisect.insort(self._ranking, (cost, next(self._reports), answers))
            if self._limit and len(self._ranking) > self._limit:
                del self._best[self._ranking.pop()[2]]
        return self._ranking[-1][0] if len(self._ranking) == self._limit else NO_LIMIT


def _with_one_of(places: list[tuple[int, int, int]], starts: Iterator[_Start]) -> Iterator[_Start]:
    for start in starts:
        poll()
        for cells, squares, number in places:
            if not (cells & ~start.cells or squares & start.squares):
                yield _Start(start.cells & ~cells, start.squares | squares, (*start.laid, number))
