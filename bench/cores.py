"""Models how many cores 16 workers would keep busy. For Linux.

The search runs on one core, while this process samples how many of its threads could run. Each
stretch of time is then divided by that number. The model knows nothing of shared caches or memory.
"""

import contextlib
import multiprocessing
import os
import time
from pathlib import Path
from statistics import median

from measuring import draw
from publishing import options_parser, publish, table

import gridwords as gw

WORKERS, ROUNDS = 16, 5
JOBS = [("solve", 1000), ("solve", 6000), ("count", 300), ("count", 1500)]


def search(call, board, trie, pipe):
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    pipe.send("starting")
    pipe.send(len(getattr(gw, call)(board, trie, workers=WORKERS)))


def runnable_threads(process):
    count = 0
    for file in Path(f"/proc/{process.pid}/task").glob("*/stat"):
        with contextlib.suppress(OSError):  # the thread has just ended
            count += file.read_bytes().rpartition(b") ")[2].startswith(b"R")
    return max(count, 1)


def busy_cores(call, board, trie):
    ours, theirs = multiprocessing.Pipe()
    fork = multiprocessing.get_context("fork")
    (process := fork.Process(target=search, args=(call, board, trie, theirs))).start()
    ours.recv()
    start = last = time.perf_counter()
    modelled = 0
    while not ours.poll(0.0002):
        threads, now = runnable_threads(process), time.perf_counter()
        modelled, last = modelled + (now - last) / threads, now
    process.join()
    return (last - start) / modelled


def main():
    options, trie, rows = options_parser(__doc__).parse_args(), gw.Trie.english(), []
    for call, side in JOBS:
        board = draw((side, side), "english", trie)
        getattr(gw, call)(board[:130, :130], trie, workers=1)
        cores = median(busy_cores(call, board, trie) for _ in range(ROUNDS))
        rows.append([f"`{call}`, {side:,}×{side:,}", f"{cores:.1f}"])
    publish(options, cores=table(["job", f"cores that {WORKERS} workers keep busy"], rows))


if __name__ == "__main__":
    main()
