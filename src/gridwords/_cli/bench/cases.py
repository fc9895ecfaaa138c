"""The boards and the words of a race, in the plain form that any solver can take."""

import argparse
import functools
import shlex
from argparse import Namespace
from random import Random
from typing import NamedTuple

from gridwords._base.errors import InputError, quote, without_warnings
from gridwords._cli import option_types as kinds
from gridwords._cli.bench.hard_cases import HARD_CASES
from gridwords._cli.inputs import board_named, is_there, trie_from
from gridwords._games.dice import random_board
from gridwords._rules.rules import Rules
from gridwords._search.solve import solve
from gridwords._trie import Trie, fold_of
from gridwords._words.folding import fold_text, letter_count
from gridwords._words.tiles import HOLE, WILDCARDS, is_letter

Rows = list[list[str]]

ALL_HARD_CASES = "leetcode"

_MOST_CELLS = 25_000_000
_SAMPLE_LETTERS, _SAMPLE_EACH = 10, 400
_FEW_WORDS = 5
_PLANTING_TRIES = 2000


class Case(NamedTuple):
    name: str
    rows: Rows  # a character in each cell
    words: list[str]
    rules: Rules
    has_trie: bool  # else each solver's time includes building its trie
    is_random: bool = False
    source: str | None = None  # where the board can be had, as the end of a sentence


class Cases:
    """Makes the cases that the command's options name."""

    def __init__(self, options: Namespace, game: str, has_trie: bool) -> None:
        self._options, self._game, self._rules = options, game, Rules.preset(game)
        self._case = functools.partial(Case, rules=self._rules, has_trie=has_trie)

    def named(self, name: str) -> list[Case]:
        if name == ALL_HARD_CASES or name in HARD_CASES:
            return [self._hard(one) for one in HARD_CASES if name in (one, ALL_HARD_CASES)]
        try:
            return [self._random(name, kinds.size(name))]
        except argparse.ArgumentTypeError:
            return [self._own(name)]

    @functools.cached_property
    def _trie(self) -> Trie:
        return trie_from(self._options)

    @functools.cached_property
    def _words(self) -> list[str]:
        words = plain_words(self._trie, self._rules)
        if self._options.words or not self._options.against:
            return words
        # As many of each length, since few long words are on a board.
        random, lengths = Random(self._options.seed), range(1, _SAMPLE_LETTERS + 1)
        groups = ([word for word in words if len(word) == length] for length in lengths)
        sample = [word for g in groups for word in random.sample(g, min(len(g), _SAMPLE_EACH))]
        return random.sample(sample, len(sample))

    def _hard(self, name: str) -> Case:
        rows, words = HARD_CASES[name](Random(self._options.seed))
        words = [word for word in words if len(word) >= self._rules.min_length]
        return self._case(name, list(map(list, rows)), words)

    def _random(self, name: str, size: tuple[int, int]) -> Case:
        options = self._options
        _check_size(*size)
        board = random_board(*size, self._trie if options.words else "english", seed=options.seed)
        tiles = board.tolist()
        drawn = [[tile[0] for tile in row] for row in tiles]  # without the marks after a letter
        rows = planted(drawn, self._words, self._rules, options.seed)
        command = ["gridwords", "random", "{}x{}".format(*size), "--seed", str(options.seed)]
        command += _list_arguments(options) + ["--plant", self._game] * (rows != drawn)
        is_repeated = drawn == tiles and (options.words or rows == drawn)
        source = f"what this writes: {shlex.join(command)}" if is_repeated else None
        return self._case(name, rows, self._words, is_random=True, source=source)

    def _own(self, name: str) -> Case:
        if name.partition(":")[0].endswith(".py"):
            raise InputError(f"{quote(name)} is a solver, not a case; put --against before each")
        if not (name == "-" or "/" in name or is_there(name)):
            raise InputError(
                f"{quote(name)} is no file, and no size such as 4x4; "
                f"the other cases are {ALL_HARD_CASES}, or one of {', '.join(HARD_CASES)}"
            )
        board = board_named(name, None, self._options.sheet)
        _check_size(*board.shape)
        letter = functools.cache(functools.partial(_as_letter, fold_of(self._trie)))
        rows = [list(map(letter, row)) for row in board.tolist()]
        return self._case(name, rows, self._words, source=f"in {name}" if is_there(name) else None)


def plain_words(trie: Trie, rules: Rules) -> list[str]:
    """Those that count, folded, since a rival knows no folds, no holes and no shortest word."""
    keys = (fold_text(word, fold_of(trie)) for word in trie.complete(""))
    if words := [key for key in keys if letter_count(key) >= rules.min_length and HOLE not in key]:
        return words
    raise InputError(
        f"the word list has no word of {rules.min_length} letters or more; give another"
    )


def planted(rows: Rows, words: list[str], rules: Rules, seed: int | None) -> Rows:
    """With some of the words, if it holds few. Half of a short list is left out."""
    wanted = min(_FEW_WORDS, (len(words) + 1) // 2)
    with without_warnings():
        if len(solve(rows, words, rules, fold="none")) >= wanted:
            return rows
    random, letters, done = Random(seed), dict[tuple[int, int], str](), set[str]()
    for word in random.choices(words, k=_PLANTING_TRIES):
        if len(done) < wanted and word not in done and all(map(is_letter, word)):
            cells = _random_path(random, len(rows), len(rows[0]), len(word), rules)
            own = dict(zip(cells, word, strict=False))
            if len(own) == len(word) and all(letters.get(c, own[c]) == own[c] for c in own):
                letters, done = letters | own, done | {word}
    rows = list(map(list, rows))
    for (row, column), letter in letters.items():
        rows[row][column] = letter
    return rows


def _random_path(
    random: Random, rows: int, columns: int, length: int, rules: Rules
) -> list[tuple[int, int]]:
    """It is shorter if it meets a dead end."""
    moves = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    moves = [move for move in moves if rules.neighbors == 8 or 0 in move]
    moves = [random.choice(moves)] if rules.straight else moves
    path = [(random.randrange(rows), random.randrange(columns))]
    while len(path) < length:
        near = [(path[-1][0] + down, path[-1][1] + right) for down, right in moves]
        free = [c for c in near if 0 <= c[0] < rows and 0 <= c[1] < columns and c not in path]
        if not free:
            break
        path.append(random.choice(free))
    return path


def _as_letter(fold: str, tile: str) -> str:
    letter = HOLE if tile == HOLE else fold_text(tile, fold)
    if len(letter) != 1 or tile in WILDCARDS:
        raise InputError(f"a race needs one letter in each cell; replace the tile {quote(tile)}")
    return letter


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > _MOST_CELLS:
        raise InputError(f"pure Python is too slow for over {_MOST_CELLS:,} cells; race on fewer")


def _list_arguments(options: Namespace) -> list[str]:
    """Those that make `random` draw from the same list."""
    if not options.words:
        return []
    pairs = [(name, file) for name in ("words", "exclude") for file in getattr(options, name)]
    pairs += [(name, getattr(options, name)) for name in ("fold", "encoding", "column", "sheet")]
    header = {True: ["--header"], False: ["--no-header"]}.get(options.header, [])
    valued = [text for name, value in pairs if value for text in (f"--{name}", str(value))]
    return valued + header + ["--no-proper-nouns"] * options.no_proper_nouns
