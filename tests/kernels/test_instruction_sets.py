import os
import re
import runpy
from pathlib import Path

from helpers import python

from gridwords._search.routes import ROUTES

DIGEST = Path(__file__).parents[1] / "digest.py"


def run_with(simd, *arguments):
    return python(*arguments, env={**os.environ, "GRIDWORDS_SIMD": simd}, check=True).stdout


def test_portable_path_gives_the_same_words_paths_and_scores():
    assert run_with("off", DIGEST) == run_with("", DIGEST)


def test_the_digest_reaches_every_kernel(kernels_run):
    runpy.run_path(DIGEST)
    assert set(kernels_run) == {kernel for route in ROUTES for kernel in route.kernels}


def test_version_names_the_path():
    assert run_with("off", "-m", "gridwords", "--version").endswith("(portable)\n")
    assert re.search(r"\((portable|avx2|neon)\)", run_with("", "-m", "gridwords", "--version"))
