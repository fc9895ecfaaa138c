"""A result for other programs: plain lines, JSON and CSV."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from gridwords._cells import tile_rows
from gridwords._finds import Path
from gridwords._result import Result

EMBEDDED_CELLS = 1_000_000  # a larger board is left out of JSON and of a page


class Entry(NamedTuple):
    word: str
    points: int
    path: Path


def entries_of(result: Result) -> Iterator[Entry]:
    """Each word with its one path, in the result's order."""
    return map(Entry, result.words(), result.points.tolist(), result.paths())


def entry_for(result: Result, word: str | None) -> Entry | None:
    """A word as someone typed it, if it was found."""
    if word is None or (rank := result.rank(word)) is None:
        return None
    return Entry(word, int(result.points[rank]), result.path(rank))


def summary(result: Result) -> str:
    rows, columns = result.cells.shape
    words, points = counted(len(result), "word"), counted(result.score, "point")
    return f"{rows}x{columns} board: {words}, {points}"


def count_summary(shape: tuple[int, int], counts: Counter[str]) -> str:
    words, paths = counted(len(counts), "word"), counted(counts.total(), "path")
    return f"{shape[0]}x{shape[1]} board: {words}, {paths}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def path_text(path: Path) -> str:
    return " ".join([f"{row},{column}" for row, column in path])


def place_text(path: Path) -> str:
    """For people, who count from 1."""
    first, last = (f"row {row + 1}, column {column + 1}" for row, column in (path[0], path[-1]))
    return first if len(path) == 1 else f"{first} to {last}"


def printable(text: str) -> str:
    """On one line, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else repr(c)[1:-1] for c in text)


def write_paths(out: TextIO, result: Result, entries: Iterable[Entry]) -> None:
    out.writelines(f"{word}\t{path_text(path)}\n" for word, _, path in entries)


def write_json(out: TextIO, result: Result, entries: Iterable[Entry]) -> None:
    import json

    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows, columns = result.cells.shape
    out.write(f'{{"rows": {rows}, "columns": {columns}, "score": {result.score}, ')
    if rows * columns <= EMBEDDED_CELLS:
        out.write('"grid": [\n' + ",\n".join(map(encode, tile_rows(result.cells))) + "\n], ")
    out.write('"words": [')
    for number, entry in enumerate(entries):
        out.write((",\n" if number else "\n") + encode(entry._asdict()))
    out.write("\n]}\n")


def write_csv(out: TextIO, result: Result, entries: Iterable[Entry]) -> None:
    import csv

    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(Entry._fields)
    for word, points, path in entries:
        is_formula = word.lstrip().startswith(tuple("=+-@＝＋－＠"))
        writer.writerow(["'" * is_formula + word, points, path_text(path)])
