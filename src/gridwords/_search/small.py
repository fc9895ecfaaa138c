"""Runs the kernel for small boards, and keeps what it needs for each list."""

import weakref

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells, Stack
from gridwords._finds import Finds, Scores
from gridwords._kernels.core.trie import flatten
from gridwords._kernels.small.faces import Faces
from gridwords._kernels.small.mask_trie import MaskTrie
from gridwords._kernels.small.search import SmallSearch
from gridwords._lexicon import Lexicon
from gridwords._rules import moves_of, scoring_of
from gridwords._search.job import Job
from gridwords._search.readings import readings_for
from gridwords._search.symbols import SymbolCode
from gridwords._search.threads import share_boards

_MOST_TABLES = 32


def search(cells: Cells, job: Job) -> Finds | None:
    """None if the board has too many paths."""
    kit = _kit_for(job.lexicon)
    if not kit.trie.fits:
        return None
    kernel = kit.borrow(cells.numbers.shape, job)
    fields = kernel.solve(cells.numbers, kit.faces(cells.tiles, job))
    kit.idle.append(kernel)
    return None if fields is None else Finds(*fields)


def score(stack: Stack, job: Job) -> tuple[Scores, NDArray[np.bool_]]:
    """Each board's score, and whether it is one: not if the board has too many paths."""
    kit, count = _kit_for(job.lexicon), len(stack.numbers)
    scores, is_done = np.empty(count, np.int64), np.zeros(count, np.uint8)
    if kit.trie.fits:
        faces = kit.faces(stack.tiles, job)

        def score_part(worker: int, part: slice) -> None:
            kernel = kit.borrow(stack.shape, job)
            kernel.score_stack(stack.numbers[part], faces, scores[part], is_done[part])
            kit.idle.append(kernel)

        share_boards(score_part, stack, job)
    return scores, is_done.view(bool)


class _Kit:
    """One list's mask trie, the tiles spelt for it, and the kernels that no thread is using."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.idle: list[SmallSearch] = []
        self._faces: dict[tuple[tuple[str, ...], bool], Faces] = {}
        self._code: SymbolCode | None = None
        if lexicon.keys.text.isascii():  # mostly of few enough letters to be their own symbols
            self.trie = MaskTrie(lexicon.trie, lexicon.lengths)
            if self.trie.fits:
                return
        self._code = SymbolCode(lexicon.characters)
        self.trie = MaskTrie(flatten(lexicon.keys.recoded(self._code)), lexicon.lengths)

    def borrow(self, shape: tuple[int, ...], job: Job) -> SmallSearch:
        try:
            kernel = self.idle.pop()
        except IndexError:
            kernel = SmallSearch(self.trie, job.lexicon.lengths)
        rules, (rows, columns) = job.rules, shape
        kernel.prepare(rows, columns, moves_of(rules), scoring_of(rules), job.deadline.check)
        return kernel

    def faces(self, tiles: tuple[str, ...], job: Job) -> Faces:
        if (faces := self._faces.get(key := (tiles, job.rules.q_is_qu))) is None:
            strings = readings_for(tiles, job.lexicon, job.rules).by_tile
            if self._code is not None:
                strings = tuple(map(self._code.spell, strings))
            if len(self._faces) >= _MOST_TABLES:
                self._faces.clear()
            faces = self._faces[key] = Faces(self.trie, strings)
        return faces


_kits: weakref.WeakKeyDictionary[Lexicon, _Kit] = weakref.WeakKeyDictionary()


def _kit_for(lexicon: Lexicon) -> _Kit:
    return _kits.get(lexicon) or _kits.setdefault(lexicon, _Kit(lexicon))
