"""Makes many puzzles or boards from one seed, no two of them the same."""

import os
import random
from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import Self, TypeVar

from gridwords._base.errors import InputError
from gridwords._base.text import counted
from gridwords._cli.progress import Bar
from gridwords._games.puzzles.puzzle import Puzzle
from gridwords._solution import Solution

Made = TypeVar("Made", Puzzle, Solution)

SECONDS_EACH = 30  # unless --timeout limits the whole command
MOST_REPEATS = 300  # in a row


class Series:
    def __init__(self, noun: str, total: int, options: Namespace) -> None:
        self._noun, self._done, self._total, self._bar = noun, 0, total, Bar("making")
        self._seed = int.from_bytes(os.urandom(8)) if options.seed is None else options.seed
        self._timeout = SECONDS_EACH if options.timeout is None else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def different(self, count: int, make_one: Callable[..., Made]) -> Iterator[Made]:
        """`make_one` is given each one's number, from 1, and a `seed` and a `timeout`."""
        seen: set[str] = set()
        repeats = 0
        while len(seen) < count:
            made = make_one(len(seen) + 1, seed=self._seed, timeout=self._timeout)
            self._seed = random.Random(self._seed).getrandbits(64)
            if (text := str(made.board)) not in seen:
                seen.add(text)
                repeats, self._done = 0, self._done + 1
                self._bar(self._done, self._total)
                yield made
            elif (repeats := repeats + 1) == MOST_REPEATS:
                found = counted(len(seen), f"different {self._noun}")
                raise InputError(f"there seem to be only {found}; lower --count, or raise the size")
