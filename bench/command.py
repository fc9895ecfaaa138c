"""Times the whole command on a large board, from each kind of file and to each format."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from measuring import draw
from publishing import options_parser, publish, table

import gridwords as gw

ROUNDS = 3
JOBS = [("board.npy", "words.txt"), ("board.txt", "words.txt"), ("board.csv", "words.txt")]
JOBS += [("board.npy", "paths.csv"), ("board.npy", "paths.json")]


def write_boards(folder, side):
    np.save(folder / "board.npy", board := draw((side, side), "uniform", gw.Trie.english()))
    for name, step in ("board.txt", 1), ("board.csv", 2):
        with open(folder / name, "wb") as file:
            line = np.full(step * (side - 1) + 2, ord(","), np.uint8)
            line[-1] = ord("\n")
            for row in board:
                line[:-1:step] = row
                file.write(line.data)


def run(folder, board, output):
    """The seconds, and the summary that the command gives."""
    command = [sys.executable, "-m", "gridwords", "solve", board, "-o", output]
    start = time.perf_counter()
    ended = subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start, ended.stderr


def main():
    parser = options_parser(__doc__)
    parser.add_argument("--side", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_boards(Path(folder), options.side)
        rounds = [[run(folder, *job) for job in JOBS] for _ in range(ROUNDS)]
    if len({summary for runs in rounds for _, summary in runs}) > 1:
        raise SystemExit("the answers differ")
    times = [min(runs)[0] for runs in zip(*rounds, strict=True)]
    rows = [
        [f"`{board}`", f"`{output}`", f"{seconds:.2f}"]
        for (board, output), seconds in zip(JOBS, times, strict=True)
    ]
    publish(options, command=table(["from", "to", f"seconds on {os.cpu_count()} cores"], rows))


if __name__ == "__main__":
    main()
