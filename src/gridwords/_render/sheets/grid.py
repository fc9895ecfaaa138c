"""A puzzle's grid as shapes, with or without its key."""

import itertools
import operator
from collections.abc import Iterator

from gridwords._cells import tile_rows
from gridwords._matches import CellPath
from gridwords._render.puzzle_view import PuzzleView
from gridwords._render.sheets.figures import BLACK, GREY, RED, Figure, Polyline, Text
from gridwords._render.sheets.lines import is_right_to_left, width_of
from gridwords._words.tiles import HOLE

LETTER_SHARE = 0.62  # of a cell: the usual size of its letter
FULLEST_SHARE = 0.84  # and the most that a letter may take, either way
FRAME_CELLS = 0.4  # the room that a frame adds

_COLOURS = ("#1971c2", "#2f9e44", "#e8590c", "#9c36b5", "#0c8599", "#f0b400", "#6741d9", "#846358")


class Grid:
    """In a right-to-left script, rows start on the right, as they are typed."""

    def __init__(self, puzzle: PuzzleView, lowercase: bool) -> None:
        self._puzzle, self._rows = puzzle, list(tile_rows(puzzle.as_printed(lowercase)))
        self.is_mirrored = is_right_to_left("".join(puzzle.words[:100]))
        self._tiles = set(itertools.chain(*self._rows))
        self.widest = max(1, *map(width_of, self._tiles))
        self.height, self.width = (side + FRAME_CELLS for side in puzzle.cells.shape)  # in cells

    def figures(
        self, left: float, top: float, cell: float, size: float, with_key: bool
    ) -> Iterator[Figure]:
        rows, columns = self._puzzle.cells.shape
        xs = [left + (FRAME_CELLS / 2 + column + 0.5) * cell for column in range(columns)]
        ys = [top + (FRAME_CELLS / 2 + row + 0.5) * cell for row in range(rows)]
        xs = xs[::-1] if self.is_mirrored else xs
        if HOLE not in self._tiles:
            right, bottom = left + self.width * cell, top + self.height * cell
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            yield Polyline(corners, min(1.2, cell / 16))
        for path, share, colour, opacity in self._marks() if with_key else ():
            yield Polyline(
                [(xs[column], ys[row]) for row, column in path], share * cell, colour, opacity
            )
        used, room = set(itertools.chain(*self._puzzle.key.values())), FULLEST_SHARE * cell
        sizes = {tile: min(size, room / max(1, width_of(tile))) for tile in self._tiles}
        letters = [
            Text(x, y + 0.35 * sizes[tile], tile, sizes[tile], 0.94 * cell, "center", colour)
            for row, (y, tiles) in enumerate(zip(ys, self._rows, strict=True))
            for column, (x, tile) in enumerate(zip(xs, tiles, strict=True))
            if tile != HOLE
            for colour in [GREY if with_key and (row, column) not in used else BLACK]
        ]
        yield from sorted(letters, key=operator.attrgetter("colour"))  # a PDF is slow to change it

    def _marks(self) -> Iterator[tuple[CellPath, float, str, float]]:
        """Each with its width in cells, its colour and its opacity."""
        puzzle = self._puzzle
        for path, colour in zip(dict.fromkeys(puzzle.key.values()), itertools.cycle(_COLOURS)):
            yield path, 0.74 if puzzle.rules.straight else 0.4, colour, 0.3
            if not puzzle.rules.straight:  # where it starts
                yield path[:1], 0.86, colour, 0.3
        for path in itertools.chain(*puzzle.repeated.values(), puzzle.unwanted.values()):
            yield path, 0.74, RED, 0.2
            yield path, 0.06, RED, 1
