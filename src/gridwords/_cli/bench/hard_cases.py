"""Hard cases within the limits of LeetCode's problems 79 and 212, where words snake.

Problem 212 has boards of up to 12x12, and up to 30,000 words of up to 10 letters. Problem 79 has
boards of up to 6x6, and a word of up to 15 letters. Each case has words that are on its board, and
words that are not, though all their letters are.
"""

import itertools
from collections.abc import Callable
from random import Random
from string import ascii_lowercase

BoardAndWords = tuple[list[str], list[str]]

_PAIRS = ["".join(pair) for pair in itertools.product(ascii_lowercase, repeat=2)]


def _one_letter(random: Random) -> BoardAndWords:
    """Nearly every path spells the start of a word, but no path has both of the two b's."""
    words = ["a" * length for length in range(1, 11)] + _with_two_bs(10)
    return _with_letters((12, 12), "a", {(0, random.randrange(4)): "b", (11, 11): "b"}), words


def _shared_beginnings(random: Random) -> BoardAndWords:
    return _framed(random, "a"), ["a" * 8 + pair for pair in _PAIRS]


def _shared_endings(random: Random) -> BoardAndWords:
    """With the beginnings too, so that it does not help to read the words backward."""
    words = {"a" * at + pair + "a" * (8 - at) for pair in _PAIRS for at in (0, 4, 8)}
    return _framed(random, "a"), sorted(words)


def _checkerboard(random: Random) -> BoardAndWords:
    return _framed(random, "ab"), ["ab" * 4 + pair for pair in _PAIRS]


def _many_words(random: Random) -> BoardAndWords:
    """Of three letters, so that the trie is deep wherever a path goes."""
    rows = ["".join(random.choices("abc", k=12)) for _ in range(12)]
    return rows, random.sample(list(map("".join, itertools.product("abc", repeat=10))), 30_000)


def _wrong_at_the_end(random: Random) -> BoardAndWords:
    """A path fails only at a word's last letters; or in its middle, whichever way it is read."""
    rows = _with_letters((5, 6), "a", {(0, random.randrange(2)): "b", (4, 5): "b"})
    return rows, ["a" * 14 + "b", "a" * 12 + "bab", "a" * 6 + "bab" + "a" * 6]


def _covers_the_board(random: Random) -> BoardAndWords:
    """Each word needs all cells but one."""
    cells = random.sample(list(itertools.product(range(4), range(4))), 2)
    return _with_letters((4, 4), "a", dict.fromkeys(cells, "b")), _with_two_bs(15)


def _with_letters(
    shape: tuple[int, int], filling: str, letters: dict[tuple[int, int], str]
) -> list[str]:
    """The other cells take the letters of `filling` in turn, both across and down."""
    return [
        "".join(
            letters.get((row, column), filling[(row + column) % len(filling)])
            for column in range(shape[1])
        )
        for row in range(shape[0])
    ]


def _framed(random: Random, filling: str) -> list[str]:
    """With the other letters of the alphabet along the top and the bottom."""
    others = [letter for letter in ascii_lowercase if letter not in filling]
    cells = itertools.product((0, 11), range(12))
    return _with_letters(
        (12, 12), filling, dict(zip(cells, random.sample(others, 24), strict=True))
    )


def _with_two_bs(length: int) -> list[str]:
    return [
        "".join("b" if at in places else "a" for at in range(length))
        for places in itertools.combinations(range(length), 2)
    ]


HARD_CASES: dict[str, Callable[[Random], BoardAndWords]] = {
    "leetcode:one-letter": _one_letter,
    "leetcode:shared-beginnings": _shared_beginnings,
    "leetcode:shared-endings": _shared_endings,
    "leetcode:checkerboard": _checkerboard,
    "leetcode:30000-words": _many_words,
    "leetcode:wrong-at-the-end": _wrong_at_the_end,
    "leetcode:covers-the-board": _covers_the_board,
}
