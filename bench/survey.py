"""Hunts for cliffs: crosses size, alphabet, tiles, rules, list and call, beside textbook C."""

import functools
import itertools
import pickle
import string
import sys
import warnings
from collections import Counter
from typing import NamedTuple

import numpy as np
from publishing import options_parser, publish, rounded, table
from textbook_any import Textbook

import gridwords as gw
from gridwords._cli.bench.timing import timed

RULES = {
    "boggle": gw.Rules(min_length=2),
    "snake": gw.Rules(min_length=2, neighbors=4),
    "straight": gw.Rules(min_length=2, straight=True),
    "reuse": gw.Rules(min_length=2, reuse=True),
}
AXES = {  # each one's first value is the usual one
    "alphabet": ["English", "Cyrillic", "acgt", "Han"],
    "tiles": ["plain", "pairs", "either", "wild", "holes"],
    "rules": list(RULES),
}
JOBS = [("one", "find"), *itertools.product(["100", "all"], ["solve", "count", "paths"])]
CALL_SECONDS = 0.001  # a loss below this is the price of a call from Python
MOST_LISTED = 300_000  # paths
TIMEOUT = 10


class Case(NamedTuple):
    alphabet: str
    tiles: str
    rules: str
    words: str
    call: str
    side: int

    def neighbours(self, sides):
        """The cases that are more usual in one way."""
        yield from (self._replace(**{axis: values[0]}) for axis, values in AXES.items())
        yield self._replace(side=sides[max(sides.index(self.side) - 1, 0)])


@functools.cache
def whole_list(alphabet):
    rng = np.random.default_rng(1)
    if alphabet == "acgt":
        drawn = (rng.choice(list("acgt"), rng.integers(8, 25)) for _ in range(10_000))
    elif alphabet == "Han":
        weights = 1 / np.arange(5, 605)
        letters = [chr(0x4E00 + at) for at in rng.choice(600, 80_000, p=weights / weights.sum())]
        drawn = (letters[at : at + rng.integers(2, 5)] for at in range(0, len(letters), 4))
    else:
        other = str.maketrans(string.ascii_lowercase, "абвгдежзийклмнопрстуфхцчшщ")
        drawn = (w.translate(other if alphabet == "Cyrillic" else {}) for w in gw.Trie.english())
    return sorted({"".join(word) for word in drawn if len(word) > 1})


@functools.lru_cache(maxsize=3)
def solvers(alphabet, size):
    words = whole_list(alphabet)
    if size != "all":
        words = words[len(words) // 200 :: len(words) // 100][: 1 if size == "one" else 100]
    return words, gw.Trie(words), Textbook(words)


@functools.lru_cache(maxsize=32)
def board_of(alphabet, tiles, side):
    rng, pool = np.random.default_rng(side), list("".join(whole_list(alphabet)[::7]))
    board, other = rng.choice(pool, (2, side, side))
    share, special = {
        "plain": (0, board),
        "pairs": (0.1, np.char.add(board, other)),
        "either": (0.1, np.char.add(np.char.add(board, "|"), other)),
        "wild": (0.05, "?"),
        "holes": (0.3, "."),
    }[tiles]
    places = rng.permutation(side * side).reshape(side, side)
    return np.where(places < share * side * side, special, board)


def measure(case):
    """Our seconds and the textbook's, or None where the answer is too large to make."""
    words, trie, textbook = solvers(case.alphabet, case.words)
    tiles, rules = board_of(case.alphabet, case.tiles, case.side), RULES[case.rules]
    every_path, board = case.call in ("count", "paths"), gw.Board(tiles)
    theirs, expected = textbook.run(tiles, rules, every_path)
    if every_path and expected is None:
        return None
    if case.call == "paths" and sum(expected.values()) > MOST_LISTED:
        return None
    call = {
        "find": lambda: gw.find(board, words[0], rules, timeout=TIMEOUT),
        "solve": lambda: gw.solve(board, trie, rules, workers=1, timeout=TIMEOUT).words,
        "count": lambda: gw.count(board, trie, rules, workers=1, timeout=TIMEOUT),
        "paths": lambda: list(gw.paths(board, trie, rules, timeout=TIMEOUT)),
    }[case.call]
    try:
        ours, answer = timed(call)
        for _ in range(2 if ours < 0.2 else ours < 2):
            ours = min(ours, timed(call)[0])
    except TimeoutError:
        return TIMEOUT, theirs
    if expected is not None and not agrees(case.call, answer, expected):
        sys.exit(f"the answers differ: {case}")
    # The C solver makes no Python objects, so it is charged what unpickling ours takes.
    return ours, theirs + timed(pickle.loads, pickle.dumps(answer))[0]


def agrees(call, answer, expected):
    if call == "find":
        return (answer is not None) == bool(expected)
    if call == "solve":
        return set(answer) == set(expected)
    return (answer if call == "count" else Counter(word for word, _ in answer)) == expected


def flag(case, times, sides):
    """A neighbour counts only if the textbook does not slow down alike."""
    ours, theirs = times[case]
    if ours > theirs + CALL_SECONDS:
        return "slower than C"
    for other in filter(times.get, case.neighbours(sides)):
        if ours > 5 * times[other][0] * max(1, theirs / times[other][1]) + CALL_SECONDS:
            return "5 times its neighbour"
    return None


def main():
    parser = options_parser(__doc__)
    parser.add_argument("--sides", type=int, nargs="+", default=[4, 12, 40, 150, 600])
    parser.add_argument("--only", nargs="+", default=[], help="values that a case must have")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    usual = {values[0] for values in AXES.values()}
    kinds = [kind for kind in itertools.product(*AXES.values()) if usual & set(kind)]
    cases = [Case(*kind, *job, side) for kind in kinds for job in JOBS for side in options.sides]
    cases = [case for case in cases if set(options.only) <= set(case)]
    times = {case: pair for case in cases if (pair := measure(case))}
    flagged = {case: why for case in times if (why := flag(case, times, options.sides))}
    rows = [
        [*map(str, case), *(rounded(1000 * seconds) for seconds in times[case]), why]
        for case, why in flagged.items()
    ]
    print(table([*Case._fields, "ms", "textbook C, ms", "flag"], rows))
    tried, slow = (Counter(case.call for case in some) for some in (times, flagged))
    rows = [[f"`{call}`", str(count), str(slow[call])] for call, count in tried.items()]
    publish(options, survey=table(["call", "cases", "flagged"], rows))


if __name__ == "__main__":
    main()
