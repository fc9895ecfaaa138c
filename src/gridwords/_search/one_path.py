"""Finds each word on a board, with whichever path the kernel meets first."""

from gridwords._cells import AnyCells, Cells, whole
from gridwords._finds import Finds
from gridwords._search import breadth_first, route, scan, sweep, trace
from gridwords._search.blocks import cut_into_pieces, search_blocks
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._search.route import Goal, Kernel


def search(cells: AnyCells, job: Job) -> Finds:
    kernel = route.choose(Goal.ONE_PATH, cells.shape, job)
    if kernel is Kernel.SWEEP:
        return sweep.search(cells, job)
    if kernel is Kernel.SCAN:
        return search_blocks(cut_into_pieces, _scan_piece, Finds.first_of, cells, job)
    if not isinstance(cells, Cells):
        cells = cells.read(whole(cells))
    if kernel is Kernel.TRACE:
        return trace.search(cells, job)
    return breadth_first.search(cells, job) or sweep.search(cells, job)


def _scan_piece(cells: AnyCells, piece: Piece, job: Job) -> Finds:
    own = cells.read(piece.window)
    finds = scan.search(own, piece, job) or sweep.search(own, job)
    return finds.placed(piece.window, cells.shape[1])
