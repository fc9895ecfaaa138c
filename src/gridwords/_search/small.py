"""Runs the kernel for small boards, on a whole board or on the blocks of a larger one."""

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells, Stack, Window, whole
from gridwords._finds import Counts, Finds, Scores, Stats
from gridwords._kernels.small.board import fits
from gridwords._kernels.small.search import SmallSearch
from gridwords._search import pieces
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.readings import readings_for
from gridwords._search.small_kit import kit_for
from gridwords._search.threads import Threads, share_boards
from gridwords._values import bonuses_in

BLOCK_SIDE = 180  # of the cores in which a larger board's paths are gone over
_FARTHEST = 30  # cells around such a core; the kernel gives up on a path that runs farther


def search(cells: Cells, job: Job) -> Finds | None:
    """None, here and below, if the board's paths are too many or too long."""
    kit = kit_for(job.lexicon)
    if not kit.trie.fits:
        return None
    kernel = kit.borrow(cells.numbers.shape, job)
    fields = kernel.solve(cells.numbers, kit.faces(cells.tiles, job))
    kit.idle.append(kernel)
    return None if fields is None else Finds(*fields)


def score(
    stack: Stack, job: Job, stats: Stats, is_score_enough: bool, by_word: Scores | None
) -> NDArray[np.bool_]:
    """Fill `stats`, and say for which boards. With values, words score their best paths."""
    kit, is_done = kit_for(job.lexicon), np.zeros(len(stats), np.uint8)
    if kit.trie.fits:
        faces = kit.faces(stack.tiles, job)
        bonuses = None if job.rules.values is None else bonuses_in(job.rules, whole(stack))

        def score_part(worker: int, part: slice) -> None:
            kernel, boards = kit.borrow(stack.shape, job), stack.numbers[part]
            kernel.score_stack(
                boards, faces, by_word, bonuses, stats[part], is_score_enough, is_done[part]
            )
            kit.idle.append(kernel)

        share_boards(score_part, stack, job)
    return is_done.view(bool)


def best(
    cells: Cells, core: Window, bonuses: NDArray[np.uint8], job: Job, threads: Threads
) -> Finds | None:
    """Each word's best path, of those that start in `core`."""
    if not (kit := kit_for(job.lexicon)).trie.fits:
        return None
    faces, (blocks, most_tiles) = kit.faces(cells.tiles, job), _blocks(cells, core, job)
    has_given_up = False

    def search_block(worker: int, block: Piece) -> Finds | None:
        nonlocal has_given_up
        if has_given_up:
            return None
        numbers, own = (np.ascontiguousarray(a[block.window]) for a in (cells.numbers, bonuses))
        kernel = kit.borrow(numbers.shape, job)
        fields = kernel.best(numbers, faces, block.inner, most_tiles, own)
        kit.idle.append(kernel)
        if fields is None:
            has_given_up = True
            return None
        return Finds(*fields).best().placed(block.window, cells.shape[1])

    parts = [part for part in threads.map(search_block, blocks) if part is not None]
    return None if has_given_up else Finds.best_of(parts, len(job.lexicon))


def count(cells: Cells, core: Window, job: Job, threads: Threads) -> Counts | None:
    """Of the paths that start in `core`."""
    if not _can_enumerate(cells, job):
        return None
    kit, kernels = kit_for(job.lexicon), dict[int, SmallSearch]()
    faces, (blocks, most_tiles) = kit.faces(cells.tiles, job), _blocks(cells, core, job)
    has_given_up = False

    def count_block(worker: int, block: Piece) -> None:
        nonlocal has_given_up
        numbers = np.ascontiguousarray(cells.numbers[block.window])
        if worker not in kernels:
            kernels[worker] = kit.borrow(numbers.shape, job)
        if not (has_given_up or kernels[worker].count(numbers, faces, block.inner, most_tiles)):
            has_given_up = True

    threads.map(count_block, blocks)
    parts = [Counts(*kernel.marks.take_counts()) for kernel in kernels.values()]
    kit.idle.extend(kernels.values())
    return None if has_given_up else Counts.summed(parts, len(job.lexicon))


def list_paths(cells: Cells, core: Window, job: Job, most: int) -> Finds | None:
    """The paths that start in `core`. It stops as soon as it has more than `most`."""
    if not _can_enumerate(cells, job):
        return None
    kit, parts = kit_for(job.lexicon), []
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
    is_ambiguous = readings_for(cells.tiles, job).is_ambiguous
    return kit_for(job.lexicon).trie.fits and not is_ambiguous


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
