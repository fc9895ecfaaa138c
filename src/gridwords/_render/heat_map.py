"""A board's coverage as a picture."""

import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import AnyCells, Window, tile_rows
from gridwords._render.plotting import figure_saved_to

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_Parts = Iterable[tuple[Window, NDArray[np.int64]]]

_MOST_SQUARES = 500  # along a side; each then takes two pixels or more
_LETTERED_SIDE = 30
_MOST_STRETCH = 8  # a longer board is drawn with oblong cells


def write_heat_map(file: BinaryIO, board: AnyCells, parts: _Parts) -> None:
    """`parts` add up to the coverage."""
    with figure_saved_to(file, "png", (9, 7.5)) as figure:
        _draw(figure, board, parts)


def _draw(figure: "Figure", board: AnyCells, parts: _Parts) -> None:
    rows, columns = board.shape
    height, width = (-(-side // _MOST_SQUARES) for side in board.shape)
    means = _averaged(parts, board.shape, height, width)
    axes = figure.add_subplot(xlabel="column", ylabel="row")
    image = axes.imshow(
        means,
        extent=(-0.5, means.shape[1] * width - 0.5, means.shape[0] * height - 0.5, -0.5),
        aspect="equal" if max(board.shape) <= _MOST_STRETCH * min(board.shape) else "auto",
        interpolation="nearest",
        vmin=0,
        vmax=means.max() or 1,
    )
    axes.set(xlim=(-0.5, columns - 0.5), ylim=(rows - 0.5, -0.5))
    axes.set_title(f"Coverage of a {rows:,}×{columns:,} board")
    axes.locator_params(integer=True, min_n_ticks=1)
    label = "steps on a cell" + f", averaged over {height}×{width} cells" * (height * width > 1)
    figure.colorbar(image, label=label)
    if max(board.shape) <= _LETTERED_SIDE:
        tiles, size = list(tile_rows(board)), min(22, 260 / max(board.shape))
        # The font has Latin, Greek and Cyrillic letters.
        if max(itertools.chain(*itertools.chain(*tiles))) < "\u0530":
            for (row, column), steps in np.ndenumerate(means):
                colour = "black" if steps > means.max() / 2 else "white"
                style = {"ha": "center", "va": "center", "parse_math": False, "clip_on": True}
                axes.text(column, row, tiles[row][column], style, size=size, color=colour)


def _averaged(
    parts: _Parts, shape: tuple[int, int], height: int, width: int
) -> NDArray[np.float64]:
    """Over rectangles of cells; those at the bottom and on the right may be smaller."""
    tops, lefts = np.arange(0, shape[0], height), np.arange(0, shape[1], width)
    sums = np.zeros((len(tops), len(lefts)))
    for (rows, columns), steps in parts:
        down = np.arange(rows.start // height, (rows.stop - 1) // height + 1)
        across = np.arange(columns.start // width, (columns.stop - 1) // width + 1)
        steps = np.add.reduceat(steps, (lefts[across] - columns.start).clip(0), 1)
        sums[np.ix_(down, across)] += np.add.reduceat(steps, (tops[down] - rows.start).clip(0))
    sums /= np.outer(np.diff(tops, append=shape[0]), np.diff(lefts, append=shape[1]))
    return sums
