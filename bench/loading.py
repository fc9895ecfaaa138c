"""Times word files from disk to the first answer, each in a process of its own; and start-up."""

import multiprocessing
import subprocess
import sys
from pathlib import Path
from statistics import median

from measuring import peak_megabytes
from publishing import options_parser, publish, table

import gridwords as gw
from gridwords._cli.bench.timing import timed


def measure(file):
    def first_answer():
        trie = gw.Trie.load(file)
        return len(trie), gw.solve("pers/latg/sine/ters", trie).words

    seconds, (words, _) = timed(first_answer)
    size = file.stat().st_size / 1e6
    return [file.name, f"{size:.1f}", f"{words:,}", f"{seconds:.2f}", f"{peak_megabytes():.0f}"]


def starting():
    commands = {
        '`python -c "import numpy"`': ["-c", "import numpy"],
        "`gridwords solve pers/latg/sine/ters`": [
            "-m",
            "gridwords",
            "solve",
            "pers/latg/sine/ters",
        ],
    }
    times = {name: [] for name in commands}
    for name in [*commands] * 31:
        command = [sys.executable, *commands[name]]
        times[name].append(timed(subprocess.run, command, check=True, capture_output=True)[0])
    rows = [[name, f"{1000 * median(times[name]):.0f}"] for name in commands]
    return table(["whole command", "median ms"], rows)


def main():
    parser = options_parser(__doc__)
    parser.add_argument("lists", nargs="+", type=Path)
    options = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.map(measure, options.lists, chunksize=1)
    loading = table(["list", "file, MB", "words", "seconds", "peak MB"], rows)
    publish(options, loading=loading, starting=starting())


if __name__ == "__main__":
    main()
