"""A solution for other programs: plain lines, JSON and CSV."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from gridwords._search.finds import Path
from gridwords._solution import Solution


class Entry(NamedTuple):
    word: str
    points: int
    path: Path


def entries_of(solution: Solution) -> Iterator[Entry]:
    """Each word with its one path, in the solution's order."""
    paths = map(solution._path_at, range(len(solution)))
    return map(Entry, solution.words, solution._points.tolist(), paths)


def summary(solution: Solution) -> str:
    rows, columns = solution.board.shape
    words, points = counted(len(solution), "word"), counted(solution.score, "point")
    return f"{rows}x{columns} board: {words}, {points}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def path_text(path: Path) -> str:
    return " ".join([f"{row},{column}" for row, column in path])


def write_paths(out: TextIO, solution: Solution, entries: Iterable[Entry]) -> None:
    out.writelines(f"{word}\t{path_text(path)}\n" for word, _, path in entries)


def write_json(out: TextIO, solution: Solution, entries: Iterable[Entry]) -> None:
    import json

    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows, columns = solution.board.shape
    out.write(f'{{"rows": {rows}, "columns": {columns}, "score": {solution.score}, "words": [')
    for number, entry in enumerate(entries):
        out.write((",\n" if number else "\n") + encode(entry._asdict()))
    out.write("\n]}\n")


def write_csv(out: TextIO, solution: Solution, entries: Iterable[Entry]) -> None:
    import csv

    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(Entry._fields)
    for word, points, path in entries:
        is_formula = word.lstrip().startswith(tuple("=+-@＝＋－＠"))
        writer.writerow(["'" * is_formula + word, points, path_text(path)])
