"""A solution in the order that a command shows it; and as plain lines, JSON and CSV."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from gridwords import Board, Rules, Solution, Trie
from gridwords._base.text import board_summary
from gridwords._internal import CellPath, Finds, cells_of, finds_of, tile_rows

EMBEDDED_CELLS = 1_000_000  # a larger board is left out of JSON and of a page


class Entry(NamedTuple):
    word: str
    points: int
    path: CellPath


class Listing(NamedTuple):
    board: Board
    rules: Rules
    words: list[str]
    finds: Finds  # an entry for each word
    rare_count: int = 0  # of the words at the end

    @classmethod
    def of(cls, solution: Solution, rules: Rules) -> "Listing":
        return cls(solution.board, rules, solution.words, finds_of(solution))

    def by_points(self) -> "Listing":
        return self._reordered(np.argsort(-self.finds.entries["points"], kind="stable"))

    def with_rare_last(self) -> "Listing":
        """For words of the bundled list: those that its common vocabulary lacks."""
        common = set(Trie.english("common").complete(""))
        are_rare = [word not in common for word in self.words]
        listing = self._reordered(np.argsort(are_rare, kind="stable"))
        return listing._replace(rare_count=sum(are_rare))

    def entries(self) -> Iterator[Entry]:
        scores = self.finds.entries["points"].tolist()
        return map(Entry, self.words, scores, self.finds.paths(self.board.shape[1]))

    def summary(self) -> str:
        return board_summary(self.board.shape, len(self.words), self.finds.score)

    def _reordered(self, order: NDArray[np.intp]) -> "Listing":
        words = [self.words[place] for place in order.tolist()]
        return self._replace(words=words, finds=self.finds.where(order))


def entry_for(solution: Solution, word: str | None) -> Entry | None:
    """A word as someone typed it, if it was found."""
    if word is None or word not in solution:
        return None
    return Entry(word, solution.points(word), solution.path(word))


def path_text(path: CellPath) -> str:
    return " ".join([f"{row},{column}" for row, column in path])


def write_paths(out: TextIO, listing: Listing, entries: Iterable[Entry]) -> None:
    out.writelines(f"{word}\t{path_text(path)}\n" for word, _, path in entries)


def write_json(out: TextIO, listing: Listing, entries: Iterable[Entry]) -> None:
    import json

    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows, columns = listing.board.shape
    out.write(f'{{"rows": {rows}, "columns": {columns}, "score": {listing.finds.score}, ')
    if rows * columns <= EMBEDDED_CELLS:
        out.write(
            '"grid": [\n' + ",\n".join(map(encode, tile_rows(cells_of(listing.board)))) + "\n], "
        )
    out.write('"words": [')
    for number, entry in enumerate(entries):
        out.write((",\n" if number else "\n") + encode(entry._asdict()))
    out.write("\n]}\n")


def write_csv(out: TextIO, listing: Listing, entries: Iterable[Entry]) -> None:
    import csv

    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(Entry._fields)
    for word, points, path in entries:
        is_formula = word.lstrip().startswith(tuple("=+-@＝＋－＠"))
        writer.writerow(["'" * is_formula + word, points, path_text(path)])
