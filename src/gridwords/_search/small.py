"""Runs the kernel for small boards, and keeps what it needs for each list."""

import weakref

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells, Stack, Window
from gridwords._finds import Counts, Finds, Scores
from gridwords._kernels.core.trie import flatten
from gridwords._kernels.small.board import fits
from gridwords._kernels.small.faces import Face, Faces
from gridwords._kernels.small.mask_trie import MaskTrie
from gridwords._kernels.small.search import SmallSearch
from gridwords._lexicon import Lexicon
from gridwords._rules import moves_of, scoring_of
from gridwords._search import pieces
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.readings import readings_for
from gridwords._search.symbols import SymbolCode
from gridwords._search.threads import Threads, share_boards

BLOCK_SIDE = 180  # of the cores in which a larger board's paths are gone over
_FARTHEST = 30  # cells around such a core; the kernel gives up on a path that runs farther
_MOST_FACES = 1 << 16


def search(cells: Cells, job: Job) -> Finds | None:
    """None, here and below, if the board's paths are too many or too long."""
    kit = _kit_for(job.lexicon)
    if not kit.trie.fits:
        return None
    kernel = kit.borrow(cells.numbers.shape, job)
    fields = kernel.solve(cells.numbers, kit.faces(cells.tiles, job))
    kit.idle.append(kernel)
    return None if fields is None else Finds(*fields)


def score(stack: Stack, job: Job) -> tuple[Scores, NDArray[np.bool_]]:
    """Each board's score, and whether it is one."""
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


def count(cells: Cells, core: Window, job: Job, threads: Threads) -> Counts | None:
    """Of the paths that start in `core`."""
    if not _can_enumerate(cells, job):
        return None
    kit, kernels = _kit_for(job.lexicon), dict[int, SmallSearch]()
    faces, (blocks, most_tiles) = kit.faces(cells.tiles, job), _blocks(cells, core, job)
    has_given_up = False

    def count_block(worker: int, block: Piece) -> None:
        nonlocal has_given_up
        job.deadline.check()
        numbers = np.ascontiguousarray(cells.numbers[block.window])
        if worker not in kernels:
            kernels[worker] = kit.borrow(numbers.shape, job)
        if not (has_given_up or kernels[worker].count(numbers, faces, block.inner, most_tiles)):
            has_given_up = True

    threads.map(count_block, blocks)
    parts = [Counts(*kernel.take_counts()) for kernel in kernels.values()]
    kit.idle.extend(kernels.values())
    return None if has_given_up else Counts.summed(parts, len(job.lexicon))


def list_paths(cells: Cells, core: Window, job: Job, most: int) -> Finds | None:
    """The paths that start in `core`. It stops as soon as it has more than `most`."""
    if not _can_enumerate(cells, job):
        return None
    kit, parts = _kit_for(job.lexicon), []
    faces, (blocks, most_tiles) = kit.faces(cells.tiles, job), _blocks(cells, core, job)
    for block in blocks:
        job.deadline.check()
        numbers = np.ascontiguousarray(cells.numbers[block.window])
        kernel = kit.borrow(numbers.shape, job)
        fields = kernel.list_paths(numbers, faces, block.inner, most_tiles, most)
        kit.idle.append(kernel)
        if fields is None:
            return None
        parts.append(Finds(*fields).placed(block.window, cells.shape[1]))
        if (most := most - len(parts[-1].entries)) < 0:
            break
    return Finds.joined(parts)


def _can_enumerate(cells: Cells, job: Job) -> bool:
    """The kernel would give a path once for each way in which it spells a word."""
    is_ambiguous = readings_for(cells.tiles, job.lexicon, job.rules).is_ambiguous
    return _kit_for(job.lexicon).trie.fits and not is_ambiguous


def _blocks(cells: Cells, core: Window, job: Job) -> tuple[list[Piece], int]:
    """Pieces of a core that the kernel can hold, and the most tiles of a path that stays in one."""
    longest, side = job.lexicon.keys.longest, BLOCK_SIDE
    reach = min(longest, _FARTHEST)
    while True:
        blocks = list(
            pieces.blocks(cells.shape, core, pieces.block_shape(cells.shape, side), reach)
        )
        shape = cells.numbers[blocks[0].window].shape
        if fits(*shape):
            return blocks, max(longest if shape == cells.shape else reach, 1)
        side = side * 3 // 4


class _Kit:
    """One list's mask trie, the tiles spelt for it, and the kernels that no thread is using."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.idle: list[SmallSearch] = []
        self._face_of: tuple[dict[str, Face], dict[str, Face]] = {}, {}  # by `q_is_qu`
        self._last: tuple[tuple[str, ...], bool, Faces] = (), False, Faces(())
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
        last_tiles, last_q_is_qu, faces = self._last
        if tiles is not last_tiles or job.rules.q_is_qu != last_q_is_qu:
            known = self._face_of[job.rules.q_is_qu]
            try:
                faces = Faces(map(known.__getitem__, tiles))
            except KeyError:
                faces = Faces(self._learn(tiles, job))
            self._last = tiles, job.rules.q_is_qu, faces
        return faces

    def _learn(self, tiles: tuple[str, ...], job: Job) -> list[Face]:
        strings = readings_for(tiles, job.lexicon, job.rules).by_tile
        if self._code is not None:
            strings = tuple(map(self._code.spell, strings))
        faces = [Face(self.trie, readings) for readings in strings]
        if len(known := self._face_of[job.rules.q_is_qu]) < _MOST_FACES:
            known.update(zip(tiles, faces, strict=True))
        return faces


_kits: weakref.WeakKeyDictionary[Lexicon, _Kit] = weakref.WeakKeyDictionary()


def _kit_for(lexicon: Lexicon) -> _Kit:
    return _kits.get(lexicon) or _kits.setdefault(lexicon, _Kit(lexicon))
