"""Clocks, gauges and boards that the benchmarks share."""

import ctypes
import functools
import re
import resource
import string
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np


def peak_megabytes():
    status = Path("/proc/self/status")
    if status.exists():  # Linux's getrusage would count the parent's peak too
        return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


@functools.cache
def compiled(name):
    """One of the C files here, built for this processor."""
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name(f"{name}.c"), Path(folder, f"{name}.so")
        flags = ["-O3", "-march=native", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", library], check=True)
        return ctypes.CDLL(library)


def draw(shape, letters, words, seed=1):
    """Seeded ASCII codes: `uniform`, `acgt`, or `english` for letters as the words have them."""
    pool = {"english": "".join(words), "uniform": string.ascii_lowercase, "acgt": "acgt"}[letters]
    pool = np.frombuffer(pool.encode(), np.uint8)
    return pool[np.random.default_rng(seed).integers(len(pool), size=shape, dtype=np.int32)]
