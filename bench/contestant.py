"""Times one solver at one job, on the working folder's words and boards, in a process of its own.

It prints a line when it is ready, starts when it reads one, prints another after its first round,
and goes on until the folder has a file named `stop`. So several can meet the same noise.
"""

import hashlib
import json
import os
import sys
import time
from pathlib import Path
from statistics import fmean

import numpy as np
from measuring import compiled, peak_megabytes
from solvers import SOLVERS

from gridwords._cli.bench.timing import timed


def made(make, words, job, boards):
    """With a first, tiny search, since some solvers build their tables on first use."""
    solver = make(words)
    if not make.uses_up_its_trie:
        corner = boards[:1] if job == "scores" else boards[:2, :2]
        getattr(solver, job)(solver.prepare(np.array(corner)))
    return solver


def summary(job, answer):
    if job == "scores":
        answer = list(map(int, answer))
        total = sum(answer)
    elif job.endswith("counts"):
        answer = sorted((word, int(count)) for word, count in answer)
        total = sum(count for _, count in answer)
    else:
        answer = sorted(answer)
        total = len(answer)
    return {"total": total, "digest": hashlib.sha256(repr(answer).encode()).hexdigest()[:16]}


def main(name, job):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    words, boards = Path("words.txt").read_text().split(), np.load("boards.npy", mmap_mode="r")
    make, rounds, figures = SOLVERS[name], [], {}
    if name == "textbook C":
        compiled("textbook")  # before any clock runs
    figures["load"], solver = timed(made, make, words, job, boards, clock=time.process_time)
    print(flush=True)
    input()
    while not rounds or not Path("stop").exists():
        if rounds and make.uses_up_its_trie and job == "words":
            solver = make(words)
        preparing, prepared = timed(solver.prepare, boards, clock=time.process_time)
        searching, answer = timed(getattr(solver, job), prepared, clock=time.process_time)
        rounds.append((preparing, searching))
        if len(rounds) == 1:  # later ones would add what the allocator keeps
            figures |= {"megabytes": peak_megabytes(), **summary(job, answer)}
            print(flush=True)
            time.sleep(0.1)  # for the file to appear, if one round is enough
        del prepared, answer
    figures["prepare"], figures["search"] = map(fmean, zip(*rounds, strict=True))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
