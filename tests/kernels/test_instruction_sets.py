import os
import re

from helpers import python

DIGEST = """
import hashlib, numpy as np, gridwords as gw
boards = np.random.default_rng(1).choice(np.frombuffer(b"eeaaiosstrnlpdmcq#", "u1"), (100, 6, 6))
found = gw.solve(boards.reshape(60, 60))
results = [(word, found.path(word)) for word in found], gw.score_many(boards).tolist()
print(len(found), hashlib.sha256(repr(results).encode()).hexdigest())
"""


def run_with(simd, *arguments):
    return python(*arguments, env={**os.environ, "GRIDWORDS_SIMD": simd}, check=True).stdout


def test_portable_path_gives_the_same_words_paths_and_scores():
    assert run_with("off", "-c", DIGEST) == run_with("", "-c", DIGEST)


def test_version_names_the_path():
    assert run_with("off", "-m", "gridwords", "--version").endswith("(portable)\n")
    assert re.search(r"\((portable|avx2|neon)\)", run_with("", "-m", "gridwords", "--version"))
