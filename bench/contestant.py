"""Times one solver on the working folder's words and boards, in a process of its own."""

import hashlib
import json
import sys
from pathlib import Path

import numpy as np
from measuring import compiled, peak_megabytes, timed
from solvers import SOLVERS


def main(name, rounds):
    words, boards = Path("words.txt").read_text().split(), np.load("boards.npy", mmap_mode="r")
    if name == "textbook C":
        compiled("textbook")  # before any clock runs
    make, solver, loads, searches = SOLVERS[name], None, [], []
    while len(searches) < rounds and sum(searches) < 10:
        if solver is None or (make.uses_up_its_trie and boards.ndim == 2):
            solver = None  # free the old one first
            seconds, solver = timed(make, words)
            loads.append(seconds)
        seconds, answer = timed(solver.words if boards.ndim == 2 else solver.scores, boards)
        searches.append(seconds)
    peak = peak_megabytes()
    answer = sorted(answer) if boards.ndim == 2 else [int(score) for score in answer]
    return {
        "load": min(loads),
        "search": min(searches),
        "megabytes": peak,
        "count": len(answer) if boards.ndim == 2 else sum(answer),
        "digest": hashlib.sha256(repr(answer).encode()).hexdigest()[:16],
    }


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1], int(sys.argv[2]))))
