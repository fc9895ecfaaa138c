"""A solution in the order that a command shows it; and as plain lines, JSON and CSV."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from gridwords._base.text import board_summary, inert_cell
from gridwords._cells import AnyCells, tile_rows
from gridwords._matches import CellPath, Matches
from gridwords._rules.rules import Rules
from gridwords._words.english import english

EMBEDDED_CELLS = 1_000_000  # a larger board is left out of JSON and of a page
_ROWS_AT_ONCE = 4096


class FoundWord(NamedTuple):
    word: str
    path: CellPath
    swaps: dict[tuple[int, int], str]


class WordPaths(NamedTuple):
    """Paths, each with its word."""

    words: list[str]
    matches: Matches

    def head(self, count: int | None) -> "WordPaths":
        return WordPaths(self.words[:count], self.matches.where(slice(count)))

    def reordered(self, order: NDArray[np.intp]) -> "WordPaths":
        return WordPaths([self.words[place] for place in order.tolist()], self.matches.where(order))

    def by_points(self) -> "WordPaths":
        return self.reordered(np.argsort(-self.matches.entries["points"], kind="stable"))

    def rows(self, columns: int, inside: str, between: str) -> Iterator[tuple[str, int, str]]:
        """Each word, its points, and its path as `Matches.path_texts` writes it."""
        for at in range(0, len(self.words), _ROWS_AT_ONCE):
            some = self.matches.where(part := slice(at, at + _ROWS_AT_ONCE))
            scores, paths = (
                some.entries["points"].tolist(),
                some.path_texts(columns, inside, between),
            )
            yield from zip(self.words[part], scores, paths, strict=True)


class Listing(NamedTuple):
    cells: AnyCells
    rules: Rules
    found: WordPaths  # a path for each word
    swapped_cells: Callable[[str], dict[tuple[int, int], str]]  # of a word's path
    rare_count: int = 0  # of the words at the end

    def swaps(self, word: str) -> list[tuple[int, int, str]]:
        """Each as a row, a column and a letter."""
        return [(*cell, letter) for cell, letter in self.swapped_cells(word).items()]

    def by_points(self) -> "Listing":
        return self._replace(found=self.found.by_points())

    def with_rare_last(self) -> "Listing":
        """For words of the bundled list: those that its common vocabulary lacks."""
        lexicon = english("common", "case")
        common = set(lexicon.shown(np.arange(len(lexicon), dtype=np.uint32)))
        are_rare = [word not in common for word in self.found.words]
        found = self.found.reordered(np.argsort(are_rare, kind="stable"))
        return self._replace(found=found, rare_count=sum(are_rare))

    def summary(self) -> str:
        return board_summary(self.cells.shape, len(self.found.words), self.found.matches.score)


def first_paths(batches: Iterable[WordPaths], limit: int | None) -> Iterator[WordPaths]:
    for batch in batches:
        yield batch.head(limit)
        if limit is not None and (limit := limit - len(batch.words)) <= 0:
            return


def best_paths(batches: Iterable[WordPaths], limit: int | None) -> WordPaths:
    """By falling points. With a limit, the paths that cannot make it are dropped on the way."""

    def best(some: list[WordPaths]) -> WordPaths:
        words = [word for batch in some for word in batch.words]
        joined = (
            WordPaths(words, Matches.joined(batch.matches for batch in some))
            .by_points()
            .head(limit)
        )
        return joined._replace(matches=joined.matches.with_own_moves())

    kept, size = list[WordPaths](), 0
    for batch in batches:
        kept.append(batch)
        size += len(batch.words)
        if limit is not None and size > 2 * limit + _ROWS_AT_ONCE:
            kept, size = [best(kept)], limit
    return best(kept)


def swaps_text(swaps: Mapping[tuple[int, int], str]) -> str:
    """For other programs, which count from 0."""
    return " ".join(f"{row},{column}={letter}" for (row, column), letter in swaps.items())


def write_paths(out: TextIO, listing: Listing, batches: Iterable[WordPaths]) -> None:
    for batch in batches:
        rows = batch.rows(listing.cells.shape[1], ",", " ")
        out.write("".join([f"{word}\t{path}\n" for word, _, path in rows]))


def write_json(out: TextIO, listing: Listing, batches: Iterable[WordPaths]) -> None:
    import json

    encode = json.JSONEncoder(ensure_ascii=False).encode
    rows, columns = listing.cells.shape
    out.write(f'{{"rows": {rows}, "columns": {columns}, "score": {listing.found.matches.score}, ')
    if rows * columns <= EMBEDDED_CELLS:
        grid = map(encode, tile_rows(listing.cells))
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


def write_csv(out: TextIO, listing: Listing, batches: Iterable[WordPaths]) -> None:
    import csv

    writer = csv.writer(out, lineterminator="\n")
    has_swaps = listing.rules.swaps > 0
    writer.writerow(["word", "points", "path", *["swaps"] * has_swaps])
    for batch in batches:
        for word, points, path in batch.rows(listing.cells.shape[1], ",", " "):
            if word.isalpha() and not has_swaps:  # the writer would look at each character
                out.write(f'{word},{points},"{path}"\n')
                continue
            swaps = [swaps_text(listing.swapped_cells(word))] if has_swaps else []
            writer.writerow([inert_cell(word), points, path, *swaps])
