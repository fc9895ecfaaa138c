"""Times gridwords on one thread and on all cores, in turn, and checks that both agree."""

import os
from statistics import median

from measuring import draw
from publishing import options_parser, publish, table

import gridwords as gw
from gridwords._cli.bench.timing import timed

ROUNDS = 21


def compare(name, search):
    """The median of the ratios of neighbouring runs, which noise moves far less than either."""
    pairs = [(timed(search, 1), timed(search, None)) for _ in range(ROUNDS)]
    if any(one[1] != every[1] for one, every in pairs):
        raise SystemExit(f"{name}: the answers differ")
    return [name, f"{median(one[0] / every[0] for one, every in pairs):.1f}"]


def main():
    options, trie = options_parser(__doc__).parse_args(), gw.Trie.english()
    rows = []
    for side in 250, 1000, 4000:
        board = draw((side, side), "english", trie)
        name = f"`solve`, {side:,}×{side:,}"
        rows.append(compare(name, lambda n, b=board: gw.solve(b, trie, workers=n).words))
    board, batch = draw((300, 300), "english", trie), draw((50_000, 4, 4), "english", trie)
    rows.append(compare("`count`, 300×300", lambda n: gw.count(board, trie, workers=n)))
    rows.append(
        compare("`score_many`, 50,000 4×4", lambda n: gw.score_many(batch, trie, workers=n).sum())
    )
    header = ["job", f"gain on {os.cpu_count()} cores"]
    publish(options, threads=table(header, rows))


if __name__ == "__main__":
    main()
