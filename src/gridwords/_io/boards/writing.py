"""Boards as text that reads back the same."""

import functools
import math
import re
from collections.abc import Iterator

import numpy as np

from gridwords._cells import AnyCells, BoardBatch, Cells, bands, tile_rows, used_tiles
from gridwords._io.boards.lines import GridLine, numbers_columns, without_row_numbers
from gridwords._io.boards.tiles import square_side
from gridwords._io.boards.titles import word_length
from gridwords._io.files import looks_like_file_name
from gridwords._words.folding import is_mark
from gridwords._words.tiles import EITHER, HOLE, WILDCARDS


def board_lines(board: AnyCells) -> Iterator[str]:
    """A line for each row, with spaces between the tiles; or JSON, where that could be misread."""
    rows = board.shape[0]
    if _needs_json(board):
        for number, row in enumerate(_json_rows(board), 1):
            yield ("[" if number == 1 else " ") + row + ("]" if number == rows else ",")
    elif rows == 1:
        yield next(_spaced_rows(board)) + "/"
    else:
        yield from _spaced_rows(board)


def board_line(board: AnyCells) -> str:
    """The whole board on one line, as short as it can be."""
    if _needs_json(board):
        return f"[{', '.join(_json_rows(board))}]"
    return _shortest(board.shape, "/".join(_spaced_rows(board)))


def batch_lines(batch: BoardBatch) -> Iterator[str]:
    """Likewise each of many boards."""
    rows, columns = batch.shape
    all_rows = Cells(batch.numbers.reshape(-1, columns), batch.tiles)
    if _needs_json(all_rows):
        return (board_line(Cells(numbers, batch.tiles)) for numbers in batch.numbers)
    boards = zip(*[_spaced_rows(all_rows)] * rows, strict=True)
    return map(functools.partial(_shortest, batch.shape), map("/".join, boards))


def _shortest(shape: tuple[int, int], spaced: str) -> str:
    rows, columns = shape
    spaced += "/" * (rows == 1)
    tight = spaced.replace(" ", "")
    is_one_each = tight.isascii() and len(tight.replace("/", "")) == rows * columns
    may_join_qu = rows != columns and "qu" in tight.lower()
    return tight if is_one_each and not (may_join_qu or looks_like_file_name(tight)) else spaced


def _spaced_rows(board: AnyCells) -> Iterator[str]:
    for numbers, tiles in bands(board):
        letters = "".join(tiles)
        if letters.isascii() and len(letters) == len(tiles):
            text = np.full((len(numbers), 2 * numbers.shape[1]), ord(" "), np.uint8)
            text[:, ::2] = np.frombuffer(letters.encode(), np.uint8).take(numbers)
            text[:, -1] = ord("\n")
            yield from text.tobytes().decode().splitlines()
        else:
            yield from (" ".join([tiles[number] for number in row]) for row in numbers.tolist())


def _json_rows(board: AnyCells) -> Iterator[str]:
    import json

    return (json.dumps(row, ensure_ascii=False) for row in tile_rows(board))


def _needs_json(board: AnyCells) -> bool:
    """Whether some tiles could be taken for a title, a header, quotes or whole rows."""
    tiles = used_tiles(board)
    rows, columns = board.shape
    if columns == 1 and (square_side(rows) or any(len(t) > 1 or t.isdigit() for t in tiles)):
        return True
    if tiles <= set("0123456789"):
        return columns == 2 and math.prod(map(int, next(tile_rows(board)))) == 2 * (rows - 1)
    choices = {choice for tile in tiles - WILDCARDS - {HOLE} for choice in tile.split(EITHER)}
    bare = {"".join(c for c in choice if not is_mark(c)) for choice in choices}
    if any(word_length(c) > 2 for c in choices) or not all(map(str.isalnum, bare)):
        return True
    return not all(map(str.isalpha, bare)) and _has_labels(board)


def _has_labels(board: AnyCells) -> bool:
    """Whether digits stand where they would be read as a header or as labels."""
    lines = [GridLine(*pair) for pair in enumerate(_spaced_rows(board), 1)]
    is_heading = re.fullmatch(r"[\d xX]+", lines[0].text) or numbers_columns(lines[0], [])
    return bool(is_heading) or without_row_numbers(lines) != lines
