"""A rectangle of tiles."""

import operator
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

from gridwords._cells import Cells, MappedCells, Window
from gridwords._readers.board import read_board

Source: TypeAlias = (
    "Board | str | os.PathLike[str] | Iterable[Iterable[str]] | NDArray[Any] | Cells | MappedCells"
)

_BAND_CELLS = 1 << 18


class Board:
    """A grid of tiles that never changes, read from text, lists, an array or a file's `Path`.

    `shape`, as (rows, columns), arranges a flat source and is checked against any other.
    """

    __slots__ = ("_cells",)
    _cells: Cells | MappedCells

    def __init__(self, source: Source, *, shape: tuple[int, int] | None = None) -> None:
        self._cells = read_board(source._cells if isinstance(source, Board) else source, shape)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._cells.shape

    def __getitem__(self, cell: tuple[int, int]) -> str:
        """The tile at (row, column), as it was given; `.` for a hole."""
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError("index a board by row and column, as in board[0, 2]")
        row, column = map(operator.index, cell)
        rows, columns = self.shape
        if not (-rows <= row < rows and -columns <= column < columns):
            raise IndexError(f"({row}, {column}) is outside the {rows}x{columns} board")
        return tiles_on(self, [(row % rows, column % columns)])[0]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.shape == other.shape and all(
            map(operator.eq, tile_rows(self), tile_rows(other))
        )

    def __hash__(self) -> int:
        return hash((self.shape, self[0, 0], self[-1, -1]))

    def __str__(self) -> str:
        """Text that reads back as the same board."""
        from gridwords._output.board_text import board_lines

        return "\n".join(board_lines(self))

    def __repr__(self) -> str:
        from gridwords._output.board_text import board_line

        rows, columns = self.shape
        return (
            f"Board({board_line(self)!r})" if rows * columns <= 64 else f"<Board {rows}x{columns}>"
        )

    def _repr_html_(self) -> str:
        from gridwords._output.page import board_fragment

        return board_fragment(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self._cells,)


def as_board(source: Source) -> Board:
    return source if isinstance(source, Board) else Board(source)


def tiles_on(board: Board, cells: Sequence[tuple[int, int]]) -> list[str]:
    """The tiles of cells that lie close together, in one read."""
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    numbers, tiles = board._cells.read((slice(top, max(rows) + 1), slice(left, max(columns) + 1)))
    return [tiles[numbers[row - top, column - left]] for row, column in cells]


def bands(board: Board, window: Window | None = None) -> Iterator[Cells]:
    """A board, or a window with both ends given, some rows at a time."""
    rows, columns = window or (slice(0, board.shape[0]), slice(0, board.shape[1]))
    step = max(1, _BAND_CELLS // (columns.stop - columns.start))
    for top in range(rows.start, rows.stop, step):
        yield board._cells.read((slice(top, min(top + step, rows.stop)), columns))


def used_tiles(board: Board) -> set[str]:
    return {tile for band in bands(board) for tile in band.used_tiles()}


def tile_rows(board: Board, window: Window | None = None) -> Iterator[list[str]]:
    for numbers, tiles in bands(board, window):
        for row in numbers.tolist():
            yield [tiles[number] for number in row]
