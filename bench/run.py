"""Times gridwords beside other solvers, checks that all answers agree, and prints the tables."""

import json
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import report
from measuring import draw
from publishing import options_parser, publish

import gridwords as gw
from gridwords._kernels.core.runtime import use_form

COMMAND = sys.executable, Path(__file__).resolve().with_name("contestant.py")
SIDES = 50, 250, 1000, 4000, 10_000
LARGEST_SIDE = {"pyggle": 50, "pure Python": 1000}  # beyond these they take many minutes
SHARED_SIDE = 1000  # on larger boards a round is long enough to even out the noise by itself
BATCHES = (4, "uniform"), (4, "english"), (5, "english"), (6, "english")
FORMS = {"portable": "off", "NEON": "neon", "AVX2": "avx2", "AVX-512": "avx512"}
# The widest form that this processor has is the last, and runs as plain "gridwords".
*NARROWER, WIDEST = [
    name for name, form in FORMS.items() if use_form(form) == name.lower().replace("-", "")
]
OURS = [*(f"gridwords {name}" for name in NARROWER), "gridwords"]
SECONDS_EACH = 3


class Workload(NamedTuple):
    job: str
    shape: tuple
    letters: str
    heats: list  # each a list of solvers that share a core
    words: int | None = None  # a sample of the list, in place of all


def workloads():
    for letters in "uniform", "english":
        for side in SIDES:
            slow = [[name] for name, largest in LARGEST_SIDE.items() if side <= largest]
            fast = [["textbook C", *OURS]] if side <= SHARED_SIDE else [["textbook C"], OURS]
            yield Workload("words", (side, side), letters, slow + fast)
    for side, letters in BATCHES:
        heats = [["pure Python"], ["textbook C", *OURS, "gridwords, one call each"]]
        yield Workload("scores", (5000, side, side), letters, heats)
    for side in 100, 500:
        yield Workload("counts", (side, side), "english", [["textbook C", *OURS]])
    for job in "line_words", "line_counts":
        for words in 100, None:
            heats = [["ahocorasick-rs", "hyperscan", *OURS]]
            yield Workload(job, (2000, 2000), "english", heats, words)
        yield Workload(job, (2000, 2000), "acgt", heats, 1000)


def quick_workloads():
    """One of each job, on small boards."""
    firsts = {work.job: work for work in reversed(list(workloads()))}
    return [work._replace(shape=tuple(min(n, 30) for n in work.shape)) for work in firsts.values()]


def run_heat(names, job, folder, options):
    """Solvers that run at the same time on one core meet the same noise; in turn they would not."""
    if options.build and "gridwords" in names:
        names = [*names, "other build"]
    settings = {
        **{f"gridwords {name}": {"GRIDWORDS_SIMD": form} for name, form in FORMS.items()},
        "other build": {"PYTHONPATH": str(options.build and options.build.resolve())},
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": folder}
    (folder / "stop").unlink(missing_ok=True)
    processes = [
        subprocess.Popen([*COMMAND, name, job], env=os.environ | settings.get(name, {}), **pipes)
        for name in names
    ]
    next_lines(names, processes)
    for process in processes:
        print(file=process.stdin, flush=True)
    end = time.monotonic() + (0 if options.quick else SECONDS_EACH * len(names))
    next_lines(names, processes)
    time.sleep(max(0, end - time.monotonic()))
    (folder / "stop").touch()
    return dict(zip(names, map(json.loads, next_lines(names, processes)), strict=True))


def next_lines(names, processes):
    lines = [process.stdout.readline() for process in processes]
    if "" in lines:
        for process in processes:
            process.kill()
        sys.exit(f"{names[lines.index('')]} has crashed")
    return lines


def measure(work, words, options):
    print(f"timing {work.job} on {work.shape}, {work.letters}", file=sys.stderr)
    if work.letters == "acgt":
        words = sorted({row.tobytes().decode() for row in draw((work.words, 12), "acgt", [], 2)})
    step = max(len(words) // (work.words or len(words)), 1)
    chosen, runs = words[::step][: work.words], {}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(chosen))
        np.save(Path(folder, "boards.npy"), draw(work.shape, work.letters, words))
        for names in work.heats:
            runs |= run_heat(names, work.job, Path(folder), options)
    if len({run["digest"] for run in runs.values()}) > 1:
        sys.exit(f"the answers differ: {runs}")
    fields = {"job": work.job, "shape": work.shape, "letters": work.letters}
    return fields | {"words": len(chosen), "runs": runs}


def machine():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    version = subprocess.check_output([sys.executable, "-m", "gridwords", "--version"], text=True)
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, {version.strip()}."
    )


def main():
    parser = options_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="small boards and a short list")
    parser.add_argument("--words", type=Path, help="a list to use in place of the bundled one")
    parser.add_argument("--build", type=Path, help="a folder with another gridwords, to compare")
    options = parser.parse_args()
    trie = gw.Trie.load(options.words) if options.words else gw.Trie.english()
    words = [word for word in trie if re.fullmatch("[a-z]{3,}", word)]
    words, every = (words[::10], quick_workloads()) if options.quick else (words, workloads())
    results = [measure(work, words, options) for work in every]
    tables = report.tables(results)
    tables = {
        name: re.sub(r"\| gridwords (?=\|)", f"| gridwords {WIDEST} ", t)
        for name, t in tables.items()
    }
    publish(options, machine=machine(), **tables)
    if options.save:
        report.plot(results)


if __name__ == "__main__":
    main()
