"""Runs the scan for short lists in straight lines, on one piece of a board.

Each function gives None if a tile in the piece is not one plain letter, or if the kernel gives up.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwords._cells import Cells
from gridwords._finds import Counts, Finds
from gridwords._kernels.core.moves import END_OF_PATH, Moves
from gridwords._kernels.core.tile_numbers import present_numbers
from gridwords._kernels.scan.scanner import scan
from gridwords._kernels.scan.sieve import Sieve
from gridwords._letters.tiles import WILDCARDS, Role, meaning_of, refuse_stars
from gridwords._rules.rules import moves_of, scoring_of
from gridwords._search.job import Job
from gridwords._search.pieces import Piece
from gridwords._words.lexicon import Indices


class _Compiled(NamedTuple):
    sieve: Sieve
    words: Indices  # the number in the list of each of the sieve's words
    sizes: list[int]  # their cells
    odd_tiles: frozenset[int]  # the numbers of those that are no plain letter


def count(cells: Cells, piece: Piece, job: Job) -> Counts | None:
    if not (scanned := _scan(cells, piece, job)):
        return None
    compiled, places, matches = scanned
    return Counts(compiled.words[places], matches["paths"])


def search(cells: Cells, piece: Piece, job: Job) -> Finds | None:
    if not (scanned := _scan(cells, piece, job)):
        return None
    compiled, places, matches = scanned
    lines = zip(matches["move"].tolist(), places.tolist(), strict=True)
    moves = b"".join(bytes([move] * (compiled.sizes[at] - 1) + [END_OF_PATH]) for move, at in lines)
    lengths = job.lexicon.lengths[words := compiled.words[places]]
    points = list(map(scoring_of(job.rules).points, lengths.tolist()))
    return Finds.of(moves, word=words, length=lengths, points=points, start=matches["start"])


def _scan(
    cells: Cells, piece: Piece, job: Job
) -> tuple[_Compiled, NDArray[np.intp], NDArray[np.void]] | None:
    """The sieve, the places in it of the words that start in the core, and their matches."""
    if cells.numbers.dtype != np.uint8:
        return None
    lexicon, rules = job.lexicon, job.rules
    is_wanted = (lexicon.lengths >= rules.min_length).tobytes()
    reading = lexicon.fold, rules.q_is_qu
    compiled = _compile(lexicon.keys.text, is_wanted, cells.tiles, reading, moves_of(rules))
    if compiled.odd_tiles and compiled.odd_tiles.intersection(present_numbers(cells.numbers, 256)):
        return None
    if (matches := scan(compiled.sieve, cells.numbers, piece.inner)) is None:
        return None
    places = np.flatnonzero(matches["paths"])
    return compiled, places, matches[places]


@functools.lru_cache(maxsize=4)
def _compile(
    keys: bytes, is_wanted: bytes, tiles: tuple[str, ...], reading: tuple[str, bool], moves: Moves
) -> _Compiled:
    refuse_stars(tiles, is_straight=True)
    letter_of: dict[str, int] = {}  # numbered from 1
    letters, odd_tiles = bytearray(256), set()
    for number, tile in enumerate(tiles[:256]):
        strings, _, role = meaning_of(tile, *reading)
        text = b"".join(strings).decode()
        if tile in WILDCARDS or len(text) > 1 or role is not Role.ANYWHERE or number == 255:
            odd_tiles.add(number)
        elif text:
            letters[number] = letter_of.setdefault(text, len(letter_of) + 1)
    spelt = {
        number: bytes(map(letter_of.__getitem__, word))
        for number, word in enumerate(keys.decode().split("\n")[:-1])
        if is_wanted[number] and letter_of.keys() >= set(word)
    }
    sieve, sizes = (
        Sieve(list(spelt.values()), bytes(letters), moves),
        list(map(len, spelt.values())),
    )
    return _Compiled(sieve, np.array(list(spelt), np.uint32), sizes, frozenset(odd_tiles))
