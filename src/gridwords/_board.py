"""A rectangle of tiles."""

import operator
import os
from collections.abc import Iterable
from typing import Any, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from gridwords._base.errors import quote
from gridwords._base.public import public
from gridwords._cells import AnyCells, Cells, as_strings, bands, checked, tile_rows, tiles_on
from gridwords._io.boards import pickled as pickled_board
from gridwords._io.boards.source import read_board


@public
class Board:
    """A grid of tiles that never changes.

    Args:
        source: Text with `/` or a line break after each row; a list of rows, or of lists of
            tiles; an array of strings or of uint8 ASCII codes; or the `Path` of a file.
        shape: The rows and columns. It arranges a flat source, and is checked against any other.
        sheet: Of a workbook that has several: a name, or a number from 1.

    >>> board = gw.Board("qu i/t .")
    >>> board.shape, board[0, 0], board == gw.Board(["qu", "i", "t", "#"], shape=(2, 2))
    ((2, 2), 'qu', True)
    """

    __slots__ = ("_cells",)

    def __init__(
        self,
        source: "Board | str | os.PathLike[str] | Iterable[Iterable[str]] | NDArray[Any]",
        *,
        shape: tuple[int, int] | None = None,
        sheet: str | int | None = None,
    ) -> None:
        if isinstance(source, Cells):  # from a first release's pickle, whose table has spare tiles
            source = board_of(checked(*source))
        self._cells: AnyCells = read_board(
            source._cells if isinstance(source, Board) else source, shape, sheet
        )

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._cells.shape

    @overload
    def __getitem__(self, place: tuple[int, int]) -> str: ...
    @overload
    def __getitem__(
        self, place: slice | tuple[slice, slice | int] | tuple[int, slice]
    ) -> "Board": ...

    def __getitem__(self, place: Any) -> "str | Board":
        """The tile at (row, column), as it was given; `.` for a hole. With a slice, a `Board`."""
        place = (place, slice(None)) if isinstance(place, slice) else place
        if not isinstance(place, tuple) or len(place) != 2:
            raise TypeError("index a board by row and column, as in board[0, 2] or board[:4, :4]")
        rows, columns = self.shape
        try:
            down, across = range(rows)[place[0]], range(columns)[place[1]]
        except IndexError:
            raise IndexError(f"{place} is outside the {rows}x{columns} board") from None
        except TypeError:
            raise TypeError(
                f"a board's indices are whole numbers or slices, not {quote(place)}"
            ) from None
        if isinstance(down, int) and isinstance(across, int):
            return tiles_on(self._cells, [(down, across)])[0]
        if range(0) in (down, across):
            raise IndexError(f"that slice of the {rows}x{columns} board has no cells")
        return board_of(self._cells.part(_as_slice(down), _as_slice(across)))

    def tolist(self) -> list[list[str]]:
        """The tiles, row by row. `np.array(board)` gives them as an array.

        >>> gw.Board("qu i/# t").tolist()
        [['qu', 'i'], ['.', 't']]
        """
        return list(tile_rows(self._cells))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Board holds no array of strings, so it must make a copy")
        return np.asarray(np.concatenate(list(map(as_strings, bands(self._cells)))), dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.shape == other.shape and all(
            map(operator.eq, tile_rows(self._cells), tile_rows(other._cells))
        )

    def __hash__(self) -> int:
        return hash((self.shape, self[0, 0], self[-1, -1]))

    def __str__(self) -> str:
        """Text that reads back as the same board."""
        from gridwords._io.boards.writing import board_lines

        return "\n".join(board_lines(self._cells))

    def __repr__(self) -> str:
        from gridwords._io.boards.writing import board_line

        rows, columns = self.shape
        if rows * columns > 64:
            return f"<Board {rows}x{columns}>"
        return f"Board({board_line(self._cells)!r})"

    def _repr_html_(self) -> str:
        from gridwords._render.notebook import board_fragment

        return board_fragment(self._cells)

    def __getstate__(self) -> dict[str, Any]:
        return pickled_board.encode(self._cells)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._cells = pickled_board.decode(state)


def _as_slice(places: range | int) -> slice:
    """One row or column stays a board, with both its dimensions."""
    if isinstance(places, int):
        return slice(places, places + 1)
    return slice(places.start, None if places.stop < 0 else places.stop, places.step)


Source: TypeAlias = Board | str | os.PathLike[str] | Iterable[Iterable[str]] | NDArray[Any]


def as_board(source: Source) -> Board:
    return source if isinstance(source, Board) else Board(source)


def cells_of(source: Source) -> AnyCells:
    return source._cells if isinstance(source, Board) else read_board(source, None)


def board_of(cells: AnyCells) -> Board:
    board = Board.__new__(Board)
    board._cells = cells
    return board
