"""Times gridwords beside other solvers, checks that all answers agree, and prints the tables."""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import report
from measuring import draw

import gridwords as gw

HERE = Path(__file__).resolve().parent
OURS = ["gridwords portable", "gridwords", "gridwords threaded"]
SIDES, QUICK_SIDES = (4, 50, 250, 1000, 4000, 10_000), (4, 30)
LARGEST_SIDE = {"pyggle": 50, "pure Python": 1000}  # beyond these they take many minutes
STACKS = (4, "uniform"), (4, "english"), (5, "english"), (6, "english")


def workloads(quick):
    """The shape, the letters and the solvers of each."""
    for letters in "uniform", "english":
        for side in QUICK_SIDES if quick else SIDES:
            others = [name for name, largest in LARGEST_SIDE.items() if side <= largest]
            yield (side, side), letters, [*others, "textbook C", *OURS]
    for side, letters in STACKS[1:2] if quick else STACKS:
        names = ["pure Python", "textbook C", *OURS, "gridwords, a call each"]
        yield (200 if quick else 5000, side, side), letters, names


def measure(name, rounds, folder):
    simd = {"GRIDWORDS_SIMD": "off"} if "portable" in name else {}
    command = [sys.executable, HERE / "contestant.py", name, str(rounds)]
    return json.loads(subprocess.check_output(command, cwd=folder, env=os.environ | simd))


def machine():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    version = subprocess.check_output([sys.executable, "-m", "gridwords", "--version"], text=True)
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, {version.strip()}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small boards and a short list")
    parser.add_argument("--words", type=Path, help="a list to use in place of the bundled one")
    parser.add_argument("--save", action="store_true", help="rewrite results.json and the docs")
    options = parser.parse_args()
    trie = gw.Trie.load(options.words) if options.words else gw.Trie.english()
    words = [word for word in trie if re.fullmatch("[a-z]{3,}", word)][
        :: 10 if options.quick else 1
    ]
    results = {"machine": machine(), "words": len(words), "workloads": []}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(words))
        for shape, letters, names in workloads(options.quick):
            print(f"timing {shape}, {letters}", file=sys.stderr)
            np.save(Path(folder, "boards.npy"), draw(shape, letters, words))
            runs = {name: measure(name, 1 if options.quick else 5, folder) for name in names}
            if len({run["digest"] for run in runs.values()}) > 1:
                sys.exit(f"the answers differ: {runs}")
            results["workloads"].append({"shape": shape, "letters": letters, "runs": runs})
    print(report.tables(results))
    if options.save:
        report.RESULTS.write_text(json.dumps(results, indent=1) + "\n")
        report.main()


if __name__ == "__main__":
    main()
