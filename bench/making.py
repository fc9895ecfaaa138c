"""Times the making of puzzles and boards, and how soon `optimize` reaches the proven best ones."""

import functools
import random
import statistics
import string

from publishing import options_parser, publish, table

import gridwords as gw
from gridwords._cli.bench.timing import timed
from gridwords._games.optimize import best_within

OPTIMA = {(3, 3): 545, (3, 4): 1651, (4, 4): 3625}  # proved by Dan Vanderkam
PUZZLES = (
    (20, 15, "word-search"),
    (27, 15, "word-search"),
    (27, 15, "snake"),
    (600, 80, "word-search"),
)
SECONDS, SEEDS = 30, range(10)


def reaches(shape, trie, seed):
    def report(best_score):
        if best_score >= OPTIMA[shape]:
            raise TimeoutError  # ends the search as its own deadline would

    return best_within(shape, trie, gw.Rules(), SECONDS, seed, None, report).score >= OPTIMA[shape]


def puzzles(trie):
    words = [word for word in trie if 5 <= len(word) <= 10]
    for count, side, rules in PUZZLES:
        hidden = random.Random(1).sample(words, count)
        times = [timed(gw.make, hidden, side, side, rules, seed=seed)[0] for seed in SEEDS]
        spread = [f"{1000 * pick(times):,.0f}" for pick in (statistics.median, max)]
        yield [
            f"{count} words, {side}×{side}, `{rules}`",
            f"{len(''.join(hidden)) / side**2:.2f}",
            *spread,
        ]


def best_boards(trie):
    for shape, best in OPTIMA.items():
        runs = [timed(reaches, shape, trie, seed) for seed in SEEDS]
        times = [seconds for seconds, reached in runs if reached]
        spread = [f"{pick(times):.2f}" if times else "" for pick in (statistics.median, max)]
        yield [f"{shape[0]}×{shape[1]}", str(best), f"{len(times)} of {len(runs)}", *spread]


def ordering():
    common, everyday = gw.Trie.english("common"), gw.Trie.english("basic")
    themes = random.Random(1).sample([word for word in everyday if 7 <= len(word) <= 9], 365)
    for side, band in (4, (60, 70)), (5, (150, 160)):
        order = functools.partial(gw.make_board, side, side, common, "big-boggle", every_cell=True)
        days = enumerate(themes)
        times = (timed(order, include=[own], word_count=band, seed=day)[0] for day, own in days)
        yield [f"{side}×{side}", "{} to {}".format(*band), f"{sum(times):.1f}"]


def rolling():
    ours = timed(gw.random_board, 10_000, 10_000, seed=1)[0]
    python = timed(
        lambda: [random.choices(string.ascii_lowercase, k=10_000) for _ in range(10_000)]
    )[0]
    return f"`random_board(10_000, 10_000)` takes {ours:.2f} s, and pure Python {python:.1f} s."


def main():
    parser = options_parser(__doc__)
    parser.add_argument("enable", help="the ENABLE2K word list")
    options = parser.parse_args()
    trie = gw.Trie.load(options.enable)
    header = ["board", "best score", "reached", "median seconds", "slowest"]
    publish(
        options,
        puzzles=table(["puzzle", "letters per cell", "median ms", "slowest"], puzzles(trie)),
        optimizing=table(header, best_boards(trie)),
        ordering=table(["board", "words", "seconds for 365"], ordering()),
        rolling=rolling(),
    )


if __name__ == "__main__":
    main()
