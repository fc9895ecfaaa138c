"""`read_puzzle`: tells a file's grid from its clues."""

import os
import re
import warnings
from typing import IO, Any

from gridwords import _limits
from gridwords._board import Board, board_of
from gridwords._cells import AnyCells
from gridwords._deadline import Deadline
from gridwords._errors import InputError, quote, warn
from gridwords._folding import PUNCTUATION
from gridwords._formats.board_source import read_board, refuse_file_name
from gridwords._formats.decoding import decode, opened, read_bytes, tidy
from gridwords._formats.nested import parse_json, unwrapped
from gridwords._formats.rows import unquoted
from gridwords._lexicon import Lexicon, clean_entry
from gridwords._rules import Rules
from gridwords._search import route
from gridwords._search.job import Job

_BETWEEN_BLOCKS = (
    r"(?mi)^[ \t,;]*$"  # a blank line, or an empty row of a spreadsheet
    r'|^[ "]*[^\W\d_]{3}[^\n:,;"]*:"?[ \t,;]*$'  # a caption on a line of its own
    r"|^ *(?:\w+ ){0,3}(?:words|clues|list|grid|board|puzzle|find)(?: \w+){0,2}:"  # or before words
)
_TITLE = r"\A\s*# .*\n *\n"  # as `make` writes one
_GRID_KEYS = ("grid", "board", "puzzle", "rows")
_WORD_KEYS = ("words", "clues", "word_list", "wordlist")


def read_puzzle(source: str | os.PathLike[str]) -> tuple[Board, list[str]]:
    """The board and the clues of a puzzle, for `check`.

    Args:
        source: Text, or the `Path` of a file. It has two blocks in either order, parted by a blank
            line or a caption; or it is a JSON object with a `grid` and `words`.

    >>> gw.read_puzzle("cat\\noxe\\nwen\\nWords: cow, cat, wen")
    (Board('cat/oxe/wen'), ['cow', 'cat', 'wen'])
    """
    if isinstance(source, os.PathLike):
        with opened(source, "puzzle") as file:
            cells, clues = puzzle_in_file(file, Deadline(None))
    elif isinstance(source, str):
        refuse_file_name(source)
        cells, clues = puzzle_in(tidy(source), Deadline(None))
    else:
        raise InputError(f"a puzzle is text or a Path, not {type(source).__name__}")
    return board_of(cells), clues


def puzzle_in_file(file: IO[bytes], deadline: Deadline) -> tuple[AnyCells, list[str]]:
    return puzzle_in(decode(read_bytes(file, _limits.BOARD_FILE_BYTES)), deadline)


def puzzle_in(text: str, deadline: Deadline) -> tuple[AnyCells, list[str]]:
    if (text := unwrapped(text)).lstrip().startswith("{"):
        return _from_object(parse_json(text))
    parts = re.split(_BETWEEN_BLOCKS, re.sub(_TITLE, "", text))
    blocks = [part.strip("\n") for part in parts if part.strip(" \t\n,;")]
    if len(blocks) < 2:
        raise InputError(
            "a puzzle has a grid and a list of words, with a blank line or a caption such as "
            "'Words:' between them; add one, or give the words apart with --words"
        )
    place = _place_of_grid(blocks, deadline)
    cells, above, below = read_board(blocks[place], None), blocks[:place], blocks[place + 1 :]
    while above and len(above) + len(below) > 1 and not re.search("[\n,;]", above[0]):
        warn(f"the line {quote(above.pop(0).strip())} is skipped as a title")
    return cells, _clues_in([*above, *below], cells, deadline)


def _from_object(fields: dict[str, Any]) -> tuple[AnyCells, list[str]]:
    named = {name.lower(): value for name, value in fields.items() if isinstance(value, list | str)}
    grid, words = (
        next((named[k] for k in keys if k in named), None) for keys in (_GRID_KEYS, _WORD_KEYS)
    )
    if grid is None or not isinstance(words, list):
        raise InputError("the JSON object needs a 'grid', and a list of 'words'")
    return read_board(grid, None), list(map(clean_entry, words))


def _place_of_grid(blocks: list[str], deadline: Deadline) -> int:
    """Of the blocks that can be read as a grid, the one that holds most of the others' words."""
    grids, faults = {}, []
    with warnings.catch_warnings(action="ignore"):
        for place, block in enumerate(blocks):
            try:
                if "\n" in block or "/" in block:
                    grids[place] = read_board(block, None)
            except InputError as error:
                faults.append((len(block), str(error)))
    ranks = {}
    for place, cells in grids.items():
        words = " ".join(_cells_in(blocks[:place] + blocks[place + 1 :])).split()
        lines, bends = (len(_held(words, cells, s, deadline)) for s in (True, False))
        ranks[place] = (lines + bends) / max(len(words), 1), cells.shape[0] * cells.shape[1]
    place = max(ranks, key=ranks.__getitem__, default=0)
    # A list may look like a grid by chance, beside a grid that has a fault.
    if not ranks or (faults and not ranks[place][0] and max(faults)[0] > len(blocks[place])):
        raise InputError(f"no block is a grid{': ' + max(faults)[1] if faults else ''}")
    if len(ranks) > 1 and not ranks[place][0]:
        warn("no block holds the other's words, so the largest is taken for the grid")
    return place


def _clues_in(blocks: list[str], cells: AnyCells, deadline: Deadline) -> list[str]:
    """Spaces part two clues only where the grid lacks the phrase and has most of its words."""
    entries = _cells_in(blocks)
    phrases = [entry for entry in entries if " " in entry and entry == unquoted(entry)]
    held = _held([*phrases, *" ".join(phrases).split()], cells, False, deadline)
    clues = []
    for entry in entries:
        words = entry.split() if entry in phrases and entry not in held else []
        if 3 * sum(word in held for word in words) >= 2 * len(words) > 0:
            warn(f"{quote(entry)} is read as {len(words)} words; put a phrase in quotes")
            clues += words
        else:
            clues.append(unquoted(entry))
    return clues


def _cells_in(blocks: list[str]) -> list[str]:
    from gridwords._formats.word_list import every_cell

    return list(map(clean_entry, every_cell("\n".join(blocks))))


def _held(words: list[str], cells: AnyCells, is_straight: bool, deadline: Deadline) -> set[str]:
    """The words that are on a grid. One too long for a snaking search to be quick is left out."""
    words = [word for word in words if is_straight or len(word) <= 40]
    lexicon = Lexicon.from_words(words, "accents" + PUNCTUATION)
    rules = Rules(straight=is_straight, min_length=1)
    result = route.search(cells, Job(lexicon, rules, deadline, set(), None))
    return {word for word in words if result.rank(word) is not None}
