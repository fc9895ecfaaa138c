"""Times swaps beside the textbook solver, and the making and solving of exact covers."""

import ctypes
import random
import statistics

import numpy as np
from measuring import compiled, draw
from publishing import options_parser, publish, rounded, table

import gridwords as gw
from gridwords._cli.bench.timing import timed
from gridwords._rules.fields import LETTER_VALUES

DOUBLE_LETTER, DOUBLE_WORD = (1, 1), (2, 3)
ANSWER_LENGTHS = (10, 4, 5, 5, 7, 8, 9)  # the first spans the board


def textbook_score(board, swaps, word_count):
    padded, best = np.pad(board - 96, 1), np.zeros(word_count, np.int64)
    values = np.array([0, *(points for _, points in LETTER_VALUES["spellcast"])], np.int64)
    bonuses = np.ones((2, *padded.shape), np.int64)
    for own, (row, column) in zip(bonuses, (DOUBLE_LETTER, DOUBLE_WORD), strict=True):
        own[row + 1, column + 1] = 2
    tables = (array.ctypes for array in (values, *bonuses, best))
    compiled("textbook").best_with_swaps(padded.ctypes, *padded.shape, swaps, *tables)
    return int(best.sum())


def swapping(board_count):
    words = [word for word in gw.Trie.english() if len(word) >= 3]
    trie, text = gw.Trie(words), "".join(word + "\n" for word in words).encode()
    compiled("textbook").load(text, ctypes.c_int64(len(text)))
    bonuses = {DOUBLE_LETTER: "dl", DOUBLE_WORD: "dw"}
    for swaps in 1, 2, 3:
        rules, pairs = gw.Rules.preset("spellcast", swaps=swaps, bonuses=bonuses), []
        for board in draw((board_count, 5, 5), "english", words):
            theirs, score = timed(textbook_score, board, swaps, len(words))
            ours, solution = timed(gw.solve, board, trie, rules, workers=1)
            if solution.score != score:
                raise SystemExit(f"the scores differ: {solution.score} and {score}")
            pairs.append((1000 * theirs, 1000 * ours, theirs / ours, len(solution)))
        yield [str(swaps), *(rounded(statistics.median(own)) for own in zip(*pairs, strict=True))]


def covering(puzzle_count):
    everyday, rng = list(gw.Trie.english("basic")), random.Random(1)
    pools = [[word for word in everyday if len(word) == length] for length in ANSWER_LENGTHS]
    times = {"`make`": [], "`cover`": []}
    for seed in range(puzzle_count):
        words = list(map(rng.choice, pools))
        seconds, puzzle = timed(gw.make, words, rules="strands", span=words[0], seed=seed)
        times["`make`"].append(1000 * seconds)
        times["`cover`"].append(1000 * timed(gw.cover, puzzle.board, count=len(words))[0])
    for call, own in times.items():
        yield [call, rounded(statistics.median(own)), rounded(max(own))]


def main():
    parser = options_parser(__doc__)
    parser.add_argument("--boards", type=int, default=9, help="how many to search with swaps")
    options = parser.parse_args()
    header = ["swaps", "textbook C, ms", "gridwords, ms", "ratio", "words"]
    publish(
        options,
        swaps=table(header, swapping(options.boards)),
        covers=table(["8×6, seven answers", "median ms", "slowest"], covering(5 * options.boards)),
    )


if __name__ == "__main__":
    main()
