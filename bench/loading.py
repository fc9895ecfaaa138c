"""Times word files from disk to the first answer, each in a process of its own."""

import multiprocessing
import sys
from pathlib import Path

from measuring import peak_megabytes, timed
from report import table

import gridwords as gw


def measure(file):
    def first_answer():
        trie = gw.Trie.load(file)
        return len(trie), gw.solve("pers/latg/sine/ters", trie).words

    seconds, (words, _) = timed(first_answer)
    size = file.stat().st_size / 1e6
    return [file.name, f"{size:.1f}", f"{words:,}", f"{seconds:.2f}", f"{peak_megabytes():.0f}"]


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.map(measure, map(Path, sys.argv[1:]), chunksize=1)
    print(table(["list", "file, MB", "words", "seconds", "peak MB"], rows))
