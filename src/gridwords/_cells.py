"""How a board is stored: a number for each cell, and a table of the tiles that they stand for."""

import collections
import contextlib
import functools
import itertools
import mmap
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._base.deadline import polled
from gridwords._base.errors import InputError, quote
from gridwords._kernels.core.tile_numbers import number_rows, presence, present_numbers
from gridwords._words.tiles import HOLE, HOLES, STAR, WILDCARDS, fault_in, without_joiners

Window = tuple[slice, slice]  # rows and columns, each with both ends given

ASCII = tuple(map(chr, range(128)))


class _AsciiTiles(tuple[str, ...]):
    """A table that boards of ASCII tiles share, and with it what is compiled from it."""

    __hash__ = object.__hash__  # hashing each tile would take as long as a short search


# A table has a wildcard only if the board has one, and `*` only if the board has that.
_STARRED_TILES = _AsciiTiles(HOLE if tile in HOLES or fault_in(tile) else tile for tile in ASCII)
_WILD_TILES = _AsciiTiles(HOLE if tile == STAR else tile for tile in _STARRED_TILES)
_TAME_TILES = _AsciiTiles(HOLE if tile in WILDCARDS else tile for tile in _WILD_TILES)
_TAME_NUMBERS = bytes(
    n for n, tile in enumerate(ASCII) if not (fault_in(tile) or tile in WILDCARDS)
)
_BAND_CELLS = 1 << 18
_OWN_TABLE_TILES = 1000  # more take longer to compile than a chunk takes to search
_PAGE = 256  # code points
_BYTE = np.dtype(np.uint8)


class Cells(NamedTuple):
    """Checked cells in memory. `numbers` is uint8 or uint32."""

    numbers: NDArray[Any]
    tiles: tuple[str, ...]

    @property
    def shape(self) -> tuple[int, int]:
        return self.numbers.shape

    @property
    def is_ascii(self) -> bool:
        """Whether each number is its tile's ASCII code."""
        return isinstance(self.tiles, _AsciiTiles)

    def read(self, window: Window) -> "Cells":
        return Cells(np.ascontiguousarray(self.numbers[window]), self.tiles)

    def part(self, rows: slice, columns: slice) -> "Cells":
        """As a board of its own, whose table has no wildcard that it lacks."""
        return checked(self.numbers[rows, columns].copy(), ASCII if self.is_ascii else self.tiles)

    def without(self, hidden: frozenset[str]) -> "Cells":
        """With holes in the place of some tiles."""
        if hidden.isdisjoint(self.tiles):
            return self
        return Cells(self.numbers, tuple(HOLE if tile in hidden else tile for tile in self.tiles))

    def used_tiles(self) -> set[str]:
        return {self.tiles[n] for n in present_numbers(self.numbers.ravel(), len(self.tiles))}


class MappedCells(NamedTuple):
    """A memory-mapped or Dask array, read and checked a window at a time."""

    array: Any
    hidden: frozenset[str] = frozenset()

    @property
    def shape(self) -> tuple[int, int]:
        return _last_two(self.array)

    def read(self, window: Window) -> Cells:
        part = self.array[window].compute() if is_dask(self.array) else self.array[window]
        cells = _with_shared_table(part) or from_array(part, (window[0].start, window[1].start))
        return cells.without(self.hidden)

    def part(self, rows: slice, columns: slice) -> "MappedCells":
        return MappedCells(self.array[rows, columns], self.hidden)

    def without(self, hidden: frozenset[str]) -> "MappedCells":
        return MappedCells(self.array, hidden)

    def release(self) -> None:
        """Give back the pages read so far, unless they may hold changes."""
        mapping = mapping_of(self.array)
        if mapping is not None and sys.platform != "win32" and memoryview(mapping).readonly:
            with contextlib.suppress(OSError):  # pages that are locked in memory stay
                mapping.madvise(mmap.MADV_DONTNEED)


AnyCells = Cells | MappedCells


class BoardBatch(NamedTuple):
    """Boards of one shape with one table. `numbers` is contiguous, as (count, rows, columns)."""

    numbers: NDArray[Any]
    tiles: tuple[str, ...]

    @property
    def shape(self) -> tuple[int, int]:
        return _last_two(self.numbers)

    def side_by_side(self) -> Cells:
        """All cells as one row, to see which tiles there are."""
        return Cells(self.numbers.reshape(1, -1), self.tiles)


def _last_two(array: Any) -> tuple[int, int]:
    shape: tuple[int, int] = array.shape[-2:]
    return shape


def is_dask(source: object) -> bool:
    dask_array = sys.modules.get("dask.array")
    return dask_array is not None and isinstance(source, dask_array.Array)


def dask_array_of(cells: AnyCells) -> Any:
    """None for any other board."""
    return cells.array if isinstance(cells, MappedCells) and is_dask(cells.array) else None


def mapping_of(array: Any) -> mmap.mmap | None:
    """The memory map that an array is a view of."""
    while array is not None and not isinstance(array, mmap.mmap):
        array = array.obj if isinstance(array, memoryview) else getattr(array, "base", None)
    return array


def plain_cells(letters: bytes, rows: int, columns: int) -> Cells:
    """Cells from ASCII letters, which need no check."""
    return Cells(np.ndarray((rows, columns), _BYTE, letters), _TAME_TILES)


def square_cells(letters: tuple[str, ...], side: int) -> Cells:
    """Cells from a few tiles of letters, each with a number of its own."""
    return Cells(_counting_square(side), letters)


@functools.cache
def _counting_square(side: int) -> NDArray[np.uint8]:
    return np.ndarray((side, side), np.uint8, bytes(range(side * side)))


def from_array(array: NDArray[Any], origin: tuple[int, int] = (0, 0)) -> Cells:
    """A checked copy of a two-dimensional array of ASCII codes or of strings."""
    array = unmasked(array)
    if array.dtype in (np.uint8, "S1"):
        return checked(np.array(array, order="C").view(np.uint8), ASCII, origin)
    if array.dtype == "U1" and (points := array.view(np.uint32)).max() < len(ASCII):
        return checked(points.astype(np.uint8, order="C"), ASCII, origin)
    numbers, texts = _numbered(array.ravel())
    return checked(numbers.reshape(array.shape), list(polled(map(_as_tile, texts))), origin)


def _with_shared_table(array: NDArray[Any]) -> Cells | None:
    """A window with many different characters, numbered by their code points. Its table also has
    the caseless letters near those, so that most windows of a board share one, compiled once."""
    if array.dtype != "U1" or array.size <= _OWN_TABLE_TILES:
        return None
    points = np.array(unmasked(array), order="C").view(np.uint32)
    if not _OWN_TABLE_TILES < (highest := int(points.max())) <= sys.maxunicode:
        return None
    pages = highest // _PAGE + 1
    is_used = np.ndarray((pages, _PAGE), bool, presence(points, pages * _PAGE))
    if np.count_nonzero(is_used) <= _OWN_TABLE_TILES:
        return None
    is_used |= is_used.any(1, keepdims=True) & _caseless_letters(pages)
    tiles = _table_of_characters(is_used.tobytes())
    return Cells(points, tiles) if tiles else None


@functools.lru_cache(maxsize=4)
def _caseless_letters(pages: int) -> NDArray[np.bool_]:
    categories = map(unicodedata.category, map(chr, range(pages * _PAGE)))
    return np.fromiter(map("Lo".__eq__, categories), bool).reshape(pages, _PAGE)


@functools.lru_cache(maxsize=4)
def _table_of_characters(is_used: bytes) -> tuple[str, ...] | None:
    """None if one is no tile."""
    tiles = [_as_tile(chr(point)) if flag else HOLE for point, flag in enumerate(is_used)]
    return None if any(map(fault_in, tiles)) else tuple(HOLE if t in HOLES else t for t in tiles)


def unmasked(array: Any) -> NDArray[Any]:
    """A masked cell is a hole."""
    return np.asarray(array.filled(array.dtype.type()) if hasattr(array, "filled") else array)


def _as_tile(text: object) -> str:
    """Whatever stands for a missing string is a hole."""
    text = text.decode(errors="surrogateescape") if isinstance(text, bytes) else text
    return without_joiners(text).strip(" ") if isinstance(text, str) else HOLE


def _numbered(strings: NDArray[Any]) -> tuple[NDArray[Any], list[Any]]:
    """A number for each string, and the strings that the numbers stand for."""
    if strings.dtype.kind == "T":  # these lie outside the array
        return _numbered_in_turn(polled(strings))
    units = strings.view(np.uint32 if strings.dtype.kind == "U" else np.uint8)
    numbers, firsts = number_rows(units.reshape(len(strings), -1))
    check_unicode(strings[firsts])
    return numbers, strings[firsts].tolist()


def _numbered_in_turn(strings: Iterable[Any]) -> tuple[NDArray[np.uint32], list[Any]]:
    table: dict[Any, int] = collections.defaultdict(itertools.count().__next__)
    return np.fromiter(map(table.__getitem__, strings), np.uint32), list(table)


def check_unicode(array: NDArray[Any]) -> None:
    """Numpy makes strings of any numbers in a file, and Python fails on those later."""
    if array.dtype.kind == "U":
        points = np.ascontiguousarray(array, array.dtype.newbyteorder("=")).view(np.uint32)
        if points.max(initial=0) > sys.maxunicode:
            raise InputError("the array's strings are not Unicode text; make it again")


def checked(numbers: NDArray[Any], tiles: Sequence[str], origin: tuple[int, int] = (0, 0)) -> Cells:
    """Refuse what is no tile, naming its place. Takes over `numbers`."""
    numbers = np.ascontiguousarray(numbers, np.uint8 if len(tiles) <= 256 else np.uint32)
    if tiles is ASCII and numbers.size > _BAND_CELLS and _are_letters_of_one_case(numbers):
        return Cells(numbers, _TAME_TILES)
    present = present_numbers(numbers, max(len(tiles), 256))
    if tiles is ASCII and not bytes(present).translate(None, _TAME_NUMBERS):
        return Cells(numbers, _TAME_TILES)
    table = [HOLE] * len(tiles)
    for number in polled(iter(present)):
        tile = tiles[number] if number < len(tiles) else number
        fault = (
            fault_in(tile) if isinstance(tile, str) else "is no ASCII code; use an array of strings"
        )
        if fault:
            row, column = divmod(int(np.argmax(numbers == number)), numbers.shape[1])
            place = f"row {origin[0] + row + 1}, column {origin[1] + column + 1}"
            raise InputError(f"{place}: the tile {quote(tile)} {fault}")
        table[number] = HOLE if tile in HOLES else tiles[number]
    if tiles is ASCII:
        return Cells(numbers, _STARRED_TILES if STAR in table else _WILD_TILES)
    return Cells(numbers, tuple(table))


def _are_letters_of_one_case(codes: NDArray[np.uint8]) -> bool:
    """Several times as fast as listing the codes that are present."""
    low, high = chr(codes.min()), chr(codes.max())
    return (low >= "a" and high <= "z") or (low >= "A" and high <= "Z")


def as_batch(boards: Sequence[Cells]) -> BoardBatch:
    shape = len(boards), *boards[0].shape
    if all(board.tiles is boards[0].tiles for board in boards):
        numbers = np.concatenate([board.numbers for board in boards])
        return BoardBatch(numbers.reshape(shape), boards[0].tiles)
    # Number the tiles of all the different tables in a row, then make equal tiles one.
    tables = {id(board.tiles): board.tiles for board in boards}
    starts = dict(
        zip(tables, itertools.accumulate(map(len, tables.values()), initial=0), strict=False)
    )
    renumbered, tiles = _numbered_in_turn(itertools.chain.from_iterable(tables.values()))
    numbers = np.concatenate([board.numbers for board in boards]).reshape(shape)
    offsets = np.array([starts[id(board.tiles)] for board in boards])
    return BoardBatch(renumbered[numbers + offsets[:, None, None]], tuple(tiles))


def whole(cells: AnyCells | BoardBatch) -> Window:
    rows, columns = cells.shape
    return slice(0, rows), slice(0, columns)


def in_memory(cells: AnyCells) -> Cells:
    return cells if isinstance(cells, Cells) else cells.read(whole(cells))


def bands(cells: AnyCells, window: Window | None = None) -> Iterator[Cells]:
    """A board, or a window of it, some rows at a time."""
    rows, columns = window or whole(cells)
    step = max(1, _BAND_CELLS // (columns.stop - columns.start))
    for top in range(rows.start, rows.stop, step):
        yield cells.read((slice(top, min(top + step, rows.stop)), columns))


def used_tiles(cells: AnyCells) -> set[str]:
    return {tile for band in bands(cells) for tile in band.used_tiles()}


def tile_rows(cells: AnyCells, window: Window | None = None) -> Iterator[list[str]]:
    for numbers, tiles in bands(cells, window):
        for row in numbers.tolist():
            yield [tiles[number] for number in row]


def as_strings(cells: Cells | BoardBatch) -> NDArray[np.str_]:
    strings: NDArray[np.str_] = np.array(cells.tiles)[cells.numbers]
    return strings


def tiles_on(cells: AnyCells, places: Sequence[tuple[int, int]]) -> list[str]:
    """A mapped board is read once, if the places lie as close together as a path's."""
    if isinstance(cells, Cells):
        return [cells.tiles[cells.numbers[place]] for place in places]
    if not places:
        return []
    rows, columns = zip(*places, strict=True)
    top, left = min(rows), min(columns)
    window = slice(top, max(rows) + 1), slice(left, max(columns) + 1)
    if len(places) > 1 and (window[0].stop - top) * (window[1].stop - left) > _BAND_CELLS:
        known = {place: tiles_on(cells, [place])[0] for place in set(places)}
        return [known[place] for place in places]
    return tiles_on(cells.read(window), [(row - top, column - left) for row, column in places])
