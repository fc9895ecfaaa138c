"""Times other lists, rules and tiles, with and without anchors, and checks that both agree."""

import math
from pathlib import Path
from unittest import mock

import numpy as np
from measuring import draw
from publishing import options_parser, publish, table

import gridwords as gw
from gridwords._cli.bench.timing import timed
from gridwords._search import tuning


def compare(name, board, trie, rules="boggle"):
    board, answers, seconds = gw.Board(board), set(), {}
    for threshold in [math.inf, tuning.TUNING.paths_per_anchor] * 3:
        with mock.patch.object(tuning, "TUNING", tuning.Tuning(paths_per_anchor=threshold)):
            took, words = timed(lambda: gw.solve(board, trie, rules, workers=1).words)
        seconds[threshold] = min(took, seconds.get(threshold, took))
        answers.add(tuple(words))
    if len(answers) > 1:
        raise SystemExit(f"{name}: the answers differ")
    return [name, *(f"{1000 * took:,.0f}" for took in seconds.values()), f"{len(words):,}"]


def main():
    parser = options_parser(__doc__)
    parser.add_argument("lists", nargs="*", help="more lists, each on a board of its own letters")
    parser.add_argument("--side", type=int, default=2000)
    options = parser.parse_args()
    shape, english = (options.side, options.side), gw.Trie.english()
    board = draw(shape, "english", english)
    rows = [
        compare("bundled list", board, english),
        compare("100 words", board, gw.Trie(list(english)[::2539])),
        compare("4 neighbours", board, english, "snake"),
        compare("Qu tiles", board, english, gw.Rules(q_is_qu=True)),
    ]
    for file in options.lists:
        trie = gw.Trie.load(file)
        pool = np.array(
            [letter for letter in "".join(list(trie)[::10]).lower() if letter.isalpha()]
        )
        rows.append(compare(Path(file).name, np.random.default_rng(1).choice(pool, shape), trie))
    header = ["case", "without anchors, ms", "as shipped, ms", "words"]
    publish(options, variations=table(header, rows))


if __name__ == "__main__":
    main()
