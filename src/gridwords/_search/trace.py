"""`find` and `paths`: the tracer, one word at a time."""

import functools
import itertools
from collections.abc import Iterator

from gridwords._board import Board, Source, as_board
from gridwords._kernels.runtime import Watch
from gridwords._kernels.tracer import Tracer
from gridwords._kernels.trails import Trails
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules, as_rules
from gridwords._search import pieces
from gridwords._search.crew import Deadline
from gridwords._search.finds import Finds, Path
from gridwords._search.solve import solve_checked
from gridwords._search.tileset import warn_if_unrelated
from gridwords._solution import Solution
from gridwords._trie import Words, as_lexicon

_CELLS_AT_ONCE = 1 << 14  # of paths traced ahead of their reader


def find(
    board: Source,
    word: str,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> Path | None:
    """One path that spells `word`, or None. There is one exactly when `solve` would list it."""
    deadline, rules = Deadline(timeout), as_rules(rules)
    board, lexicon = as_board(board), as_lexicon([word], fold)
    if len(lexicon) and lexicon.lengths[0] >= rules.min_length:
        for piece in pieces.cut(board.shape, lexicon.keys.longest):
            tracer = _PieceTracer(board, piece, lexicon, rules, deadline)
            if path := next(tracer.paths(lexicon.keys[0]), None):
                return path
    return None


def paths(
    board: Source,
    words: Words = None,
    rules: Rules | str = "boggle",
    *,
    fold: str | None = None,
    timeout: float | None = None,
) -> Iterator[tuple[str, Path]]:
    """Every distinct (word, path), lazily and longest word first. `timeout` runs from this call."""
    deadline, rules = Deadline(timeout), as_rules(rules)
    board, lexicon = as_board(board), as_lexicon(words, fold)

    def search() -> Iterator[tuple[str, Path]]:
        solution = solve_checked(board, lexicon, rules, None, deadline)
        if solution._is_empty():
            warn_if_unrelated(board._cells, lexicon)
        yield from all_paths(solution, deadline)

    return search()


def all_paths(solution: Solution, deadline: Deadline) -> Iterator[tuple[str, Path]]:
    """The paths of a solution's words. Each piece is loaded once for each length of word."""
    board, lexicon = solution.board, solution._lexicon

    @functools.lru_cache(maxsize=1)
    def tracer_for(index: int) -> _PieceTracer:
        return _PieceTracer(board, cut[index], lexicon, solution._rules, deadline)

    cut = list(pieces.cut(board.shape, lexicon.keys.longest))
    named = zip(solution._numbers.tolist(), solution.words, strict=True)
    for _, group in itertools.groupby(named, lambda pair: lexicon.lengths[pair[0]]):
        alike = list(group)
        for index in range(len(cut)):
            tracer = tracer_for(index)
            for number, word in alike:
                for path in tracer.distinct_paths(lexicon.keys[number]):
                    yield word, path


class _PieceTracer:
    def __init__(
        self, board: Board, piece: pieces.Piece, lexicon: Lexicon, rules: Rules, deadline: Deadline
    ) -> None:
        self._piece, self._columns, self._deadline = piece, board.shape[1], deadline
        self._loaded = pieces.load(board._cells, piece.window, lexicon, rules)
        self._tracer = Tracer(self._loaded.grid, lexicon.keys.longest, Watch(deadline.check))
        self._trails = Trails()

    def paths(self, key: bytes) -> Iterator[Path]:
        """The paths in this piece, once for each way that their tiles spell the word."""
        self._tracer.start(key)
        # `_is_first_spelling` asks the tracer about the last path, so it must not run ahead.
        most = 1 if self._loaded.tileset.is_ambiguous else _CELLS_AT_ONCE // len(key) + 1
        wanted = 1
        while True:
            self._deadline.check()
            self._trails.clear()
            count = self._tracer.trace(self._trails, wanted)
            finds = Finds(*self._trails.arrays())
            for place in range(count):
                yield finds.path(place, self._columns)
            if count < wanted:
                return
            wanted = min(8 * wanted, most)

    def distinct_paths(self, key: bytes) -> Iterator[Path]:
        """Once each, the paths whose top left corner is in the core: no other piece gives them."""
        rows, columns = self._piece.core
        is_whole = self._piece.core == self._piece.window
        for path in self.paths(key):
            if not is_whole and (
                min(path)[0] >= rows.stop or min(c for _, c in path) >= columns.stop
            ):
                continue
            if not self._loaded.tileset.is_ambiguous or self._is_first_spelling(key, path):
                yield path

    def _is_first_spelling(self, key: bytes, path: Path) -> bool:
        """Whether no other way to spell this path takes a shorter tile where it first differs."""
        top, left = (side.start for side in self._piece.window)
        numbers, readings = self._loaded.cells.numbers, self._loaded.tileset.readings
        tiles = [readings[numbers[row - top, column - left]] for row, column in path]
        start, rivals = 0, set[int]()  # where the tracer's spelling has got to, and such others
        for strings, length in zip(tiles, self._tracer.tile_lengths(), strict=True):
            rivals = {at + len(s) for at in rivals for s in strings if key.startswith(s, at)}
            rivals |= {
                start + len(s) for s in strings if len(s) < length and key.startswith(s, start)
            }
            start += length
        return len(key) not in rivals
