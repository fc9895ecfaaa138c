"""A solution in the order that a command shows it; and as plain lines, JSON and CSV."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from gridwords import Board, Rules, Solution, Trie
from gridwords._base.text import board_summary
from gridwords._internal import CellPath, Finds, cells_of, finds_of, tile_rows

EMBEDDED_CELLS = 1_000_000  # a larger board is left out of JSON and of a page
_ROWS_AT_ONCE = 4096


class Entry(NamedTuple):
    word: str
    points: int
    path: CellPath
    swaps: dict[tuple[int, int], str]


class Batch(NamedTuple):
    """Paths, each with its word."""

    words: list[str]
    finds: Finds

    def head(self, count: int | None) -> "Batch":
        return Batch(self.words[:count], self.finds.where(slice(count)))

    def reordered(self, order: NDArray[np.intp]) -> "Batch":
        return Batch([self.words[place] for place in order.tolist()], self.finds.where(order))

    def by_points(self) -> "Batch":
        return self.reordered(np.argsort(-self.finds.entries["points"], kind="stable"))

    def rows(self, columns: int, inside: str, between: str) -> Iterator[tuple[str, int, str]]:
        """Each word, its points, and its path as `Finds.path_texts` writes it."""
        for at in range(0, len(self.words), _ROWS_AT_ONCE):
            some = self.finds.where(part := slice(at, at + _ROWS_AT_ONCE))
            scores, paths = (
                some.entries["points"].tolist(),
                some.path_texts(columns, inside, between),
            )
            yield from zip(self.words[part], scores, paths, strict=True)


class Listing(NamedTuple):
    solution: Solution
    rules: Rules
    found: Batch  # a path for each word
    rare_count: int = 0  # of the words at the end

    @classmethod
    def of(cls, solution: Solution, rules: Rules) -> "Listing":
        return cls(solution, rules, Batch(solution.words, finds_of(solution)))

    @property
    def board(self) -> Board:
        return self.solution.board

    def swaps(self, word: str) -> list[tuple[int, int, str]]:
        """Each as a row, a column and a letter."""
        return [(*cell, letter) for cell, letter in self.solution.swaps(word).items()]

    def by_points(self) -> "Listing":
        return self._replace(found=self.found.by_points())

    def with_rare_last(self) -> "Listing":
        """For words of the bundled list: those that its common vocabulary lacks."""
        common = set(Trie.english("common").complete(""))
        are_rare = [word not in common for word in self.found.words]
        found = self.found.reordered(np.argsort(are_rare, kind="stable"))
        return self._replace(found=found, rare_count=sum(are_rare))

    def summary(self) -> str:
        return board_summary(self.board.shape, len(self.found.words), self.found.finds.score)


def first_paths(batches: Iterable[Batch], limit: int | None) -> Iterator[Batch]:
    for batch in batches:
        yield batch.head(limit)
        if limit is not None and (limit := limit - len(batch.words)) <= 0:
            return


def best_paths(batches: Iterable[Batch], limit: int | None) -> Batch:
    """By falling points. With a limit, the paths that cannot make it are dropped on the way."""

    def best(some: list[Batch]) -> Batch:
        words = [word for batch in some for word in batch.words]
        joined = Batch(words, Finds.joined(batch.finds for batch in some)).by_points().head(limit)
        return joined._replace(finds=joined.finds.with_own_moves())

    kept, size = list[Batch](), 0
    for batch in batches:
        kept.append(batch)
        size += len(batch.words)
        if limit is not None and size > 2 * limit + _ROWS_AT_ONCE:
            kept, size = [best(kept)], limit
    return best(kept)


def entry_for(solution: Solution, word: str | None) -> Entry | None:
    """A word as someone typed it, if it was found."""
    if word is None or word not in solution:
        return None
    return Entry(word, solution.points(word), solution.path(word), solution.swaps(word))


def swaps_text(swaps: Mapping[tuple[int, int], str]) -> str:
    """For other programs, which count from 0."""
    return " ".join(f"{row},{column}={letter}" for (row, column), letter in swaps.items())


def write_paths(out: TextIO, listing: Listing, batches: Iterable[Batch]) -> None:
    for batch in batches:
        rows = batch.rows(listing.board.shape[1], ",", " ")
        out.write("".join([f"{word}\t{path}\n" for word, _, path in rows]))


def write_json(out: TextIO, listing: Listing, batches: Iterable[Batch]) -> None:
    import json

    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows, columns = listing.board.shape
    out.write(f'{{"rows": {rows}, "columns": {columns}, "score": {listing.found.finds.score}, ')
    if rows * columns <= EMBEDDED_CELLS:
        grid = map(encode, tile_rows(cells_of(listing.board)))
        out.write('"grid": [\n' + ",\n".join(grid) + "\n], ")
    out.write('"words": [')
    separator = "\n"
    for batch in batches:
        for word, points, path in batch.rows(columns, ", ", "], ["):
            fields = f'"word": {encode(word)}, "points": {points}, "path": [[{path}]]'
            if listing.rules.swaps:
                fields += f', "swaps": {encode(listing.swaps(word))}'
            out.write(f"{separator}{{{fields}}}")
            separator = ",\n"
    out.write("\n]}\n")


def write_csv(out: TextIO, listing: Listing, batches: Iterable[Batch]) -> None:
    import csv

    writer = csv.writer(out, lineterminator="\n")
    has_swaps = listing.rules.swaps > 0
    writer.writerow(["word", "points", "path", *["swaps"] * has_swaps])
    for batch in batches:
        for word, points, path in batch.rows(listing.board.shape[1], ",", " "):
            if word.isalpha() and not has_swaps:  # the writer would look at each character
                out.write(f'{word},{points},"{path}"\n')
                continue
            is_formula = word.lstrip().startswith(tuple("=+-@＝＋－＠"))
            swaps = [swaps_text(listing.solution.swaps(word))] if has_swaps else []
            writer.writerow(["'" * is_formula + word, points, path, *swaps])
