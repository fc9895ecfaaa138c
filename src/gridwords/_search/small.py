"""Decides where the kernel for small boards applies, and keeps what it needs for each list."""

import weakref

from gridwords._cells import Cells
from gridwords._kernels import small
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules, moves_of, points_by_length
from gridwords._search.crew import Deadline
from gridwords._search.finds import Scored
from gridwords._search.hunt import hunt
from gridwords._search.tileset import Readings, tileset_for

_MOST_JOINED_TILES = 8  # such as Qu; each takes a rare letter's place among the symbols
_BOARDS_BEFORE_A_VIEW = 3  # deriving one costs as much as many sweeps, so not for a single board
_MOST_KEPT = 32


class View:
    """A list's mask trie for some symbols."""

    def __init__(self, lexicon: Lexicon, joined: frozenset[bytes]) -> None:
        self.joined = joined
        symbols = [*sorted(joined), *map(str.encode, lexicon.letters)][: small.SYMBOL_LIMIT]
        self._numbers = {symbol: number for number, symbol in enumerate(symbols)}
        self._characters = lexicon.characters
        self.trie = small.MaskTrie(lexicon.trie, lexicon.lengths, symbols)
        self.symbols: dict[tuple[tuple[str, ...], bool], bytes] = {}
        self._shared: dict[tuple[tuple[int, int], Rules], small.SmallScorer] = {}

    def symbols_of(self, readings: Readings) -> bytes:
        """The symbol of each tile number, padded to serve `bytes.translate`."""
        return bytes(map(self._symbol, readings)).ljust(256, bytes([small.BLANK_SYMBOL]))

    def scorer(self, shape: tuple[int, int], rules: Rules) -> small.SmallScorer:
        """A scorer for one thread's own use."""
        points = points_by_length(rules, small.LONG_WORD).tolist()
        return small.SmallScorer(self.trie, *shape, moves_of(rules), points)

    def shared_scorer(self, shape: tuple[int, int], rules: Rules) -> small.SmallScorer:
        """A scorer for single boards, which any thread may use: `solve_one` holds the GIL."""
        if (scorer := self._shared.get((shape, rules))) is None:
            if len(self._shared) >= _MOST_KEPT:
                self._shared.clear()
            scorer = self._shared[shape, rules] = self.scorer(shape, rules)
        return scorer

    def _symbol(self, strings: frozenset[bytes]) -> int:
        used = [s for s in strings if all(letter in self._characters for letter in s.decode())]
        if len(used) == 1:
            return self._numbers.get(used[0], small.UNFIT_SYMBOL)
        return small.UNFIT_SYMBOL if used else small.BLANK_SYMBOL


class _Usage:
    def __init__(self) -> None:
        self.boards = 0
        self.view: View | None = None


_usage: weakref.WeakKeyDictionary[Lexicon, _Usage] = weakref.WeakKeyDictionary()


def view_for(
    lexicon: Lexicon, rules: Rules, shape: tuple[int, int], tiles: tuple[str, ...], boards: int
) -> tuple[View, bytes] | None:
    """The view that scores such boards, and their tiles' symbols in it; None if none does."""
    if rules.straight or shape[0] * shape[1] > small.CELL_LIMIT:
        return None
    usage = _usage.get(lexicon) or _usage.setdefault(lexicon, _Usage())
    view = usage.view
    if view and (symbols := view.symbols.get((tiles, rules.q_is_qu))):
        return view, symbols
    usage.boards += boards
    if usage.boards < _BOARDS_BEFORE_A_VIEW:
        return None
    tileset = tileset_for(tiles, lexicon, rules.q_is_qu)
    known = view.joined if view else frozenset()
    joined = known | {s for s in tileset.joins if _is_joined(s.decode(), lexicon)}
    if len(joined) > _MOST_JOINED_TILES:
        joined = known
    if not view or joined != known:
        view = usage.view = View(lexicon, joined)
    if not view.trie.size:
        return None
    if len(view.symbols) >= _MOST_KEPT:
        view.symbols.clear()
    symbols = view.symbols[tiles, rules.q_is_qu] = view.symbols_of(tileset.readings)
    return view, symbols


def solve_small(cells: Cells, lexicon: Lexicon, rules: Rules) -> Scored | None:
    """One board's words and score, or None if it needs the sweep."""
    shape = cells.shape
    found = view_for(lexicon, rules, shape, cells.tiles, 1)
    if found is None or cells.numbers.itemsize > 1:
        return None
    view, symbols = found
    result = view.shared_scorer(shape, rules).solve_one(cells.numbers.tobytes().translate(symbols))
    return Scored(*result, lambda: hunt(cells, lexicon, rules, Deadline(None))) if result else None


def _is_joined(text: str, lexicon: Lexicon) -> bool:
    return text not in lexicon.letters and all(letter in lexicon.characters for letter in text)
