"""`check` and `read_puzzle`: proof-reading a puzzle."""

import os

from gridwords._base.deadline import Deadline
from gridwords._base.errors import InputError
from gridwords._base.public import public
from gridwords._board import Board, Source, board_of
from gridwords._games.puzzles.proofreader import Proofreader, words_held
from gridwords._games.puzzles.puzzle import Puzzle, puzzle_of
from gridwords._games.puzzles.word_lists import WordList, checked_word_lists
from gridwords._io.decoding import tidy
from gridwords._io.files import opened, refuse_file_name
from gridwords._io.lists.entries import ListOptions
from gridwords._rules.rules import Preset, Rules, as_rules
from gridwords._words.folding import Fold


@public
def check(
    board: Source,
    words: WordList,
    rules: Rules | Preset = "word-search",
    *,
    title: str | None = None,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    fold: Fold | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Find each word of a puzzle, and whatever is missing, repeated or unwanted.

    Args:
        board, rules, timeout: As for `solve`.
        words: An iterable of strings, a mapping of each to its hint, a `Trie` or a file.
        title: For the puzzle's page.
        avoid: What should not be there, beside those of `Trie.english("rude")`.
        allow_rude: Turns that list off.
        fold: None is the `Trie`'s own, else `case+punctuation`; or `turkish+punctuation` if a
            word has ı or İ.

    >>> gw.check("uranus/xsunxx", ["sun", "Uranus"]).key["sun"]
    ((1, 1), (1, 2), (1, 3))
    """

    with Deadline(timeout):
        grid, lists = Board(board), checked_word_lists(words, avoid, allow_rude, fold)
        reader = Proofreader(lists, as_rules(rules), title)
        return puzzle_of(reader.report(grid, reader.findings(grid)))


@public
def read_puzzle(
    source: str | os.PathLike[str], *, encoding: str | None = None, sheet: str | int | None = None
) -> tuple[Board, list[str]]:
    """The board and the words of a puzzle. `Puzzle.load` also reads its rules and hints.

    Args:
        source: Text, or the `Path` of a file. It has two blocks in either order, separated by a
            blank line or a caption; or it is a JSON object with a `grid` and `words`.
        encoding: Of a file that is not Unicode, such as `cp1252`.
        sheet: Of a workbook that has several: a name, or a number from 1.

    >>> gw.read_puzzle("cat\\noxe\\nwen\\nWords: cow, cat, wen")
    (Board('cat/oxe/wen'), ['cow', 'cat', 'wen'])
    """
    from gridwords._io.puzzles import puzzle_in, puzzle_in_file

    if isinstance(source, os.PathLike):
        with opened(source, "puzzle") as file:
            puzzle = puzzle_in_file(file, ListOptions(encoding=encoding, sheet=sheet), words_held)
    elif isinstance(source, str):
        refuse_file_name(source)
        puzzle = puzzle_in(tidy(source), ListOptions(), words_held)
    else:
        raise InputError(f"a puzzle is text or a Path, not {type(source).__name__}")
    return board_of(puzzle.cells), puzzle.words
