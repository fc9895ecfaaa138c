"""What is needed to show a puzzle; and its faults in words."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridwords._base.text import counted, place_text
from gridwords._cells import AnyCells, Cells, whole
from gridwords._matches import CellPath
from gridwords._rules.rules import Rules
from gridwords._words.english import rude_languages
from gridwords._words.folding import in_capitals, in_small_letters

_PLACES_NAMED = 4


class PuzzleView(NamedTuple):
    """The fields mean what `Puzzle`'s do."""

    cells: AnyCells
    rules: Rules
    fold: str
    title: str | None
    words: list[str]
    hints: dict[str, str]
    message: str
    key: dict[str, CellPath]
    missing: list[str]
    repeated: dict[str, list[CellPath]]
    unwanted: dict[str, CellPath]
    cover_faults: dict[str, list[tuple[int, int]]]
    leftover: Callable[[], str]  # it reads the whole board

    def as_printed(self, lowercase: bool) -> Cells:
        convert = in_small_letters if lowercase else in_capitals
        numbers, tiles = self.cells.read(whole(self.cells))
        return Cells(numbers, tuple(convert(tile, self.fold) for tile in tiles))

    def summary(self) -> str:
        rows, columns = self.cells.shape
        count = len(list(self.faults()))
        verdict = counted(count, "fault") if count else "no faults"
        return f"{rows}x{columns}: {counted(len(self.words), 'word')}, {verdict}"

    def faults(self) -> Iterator[tuple[str, str, str]]:
        """Each one's kind, its word, and a remark on where it is."""
        for word in self.missing:
            yield "missing", word, ""
        for word, paths in self.repeated.items():
            yield "repeated", word, _places(paths)
        for word, path in self.unwanted.items():
            languages = " and ".join(rude_languages(word))
            yield "unwanted", word, f"rude in {languages}; " * bool(languages) + _places([path])
        for kind, cells in self.cover_faults.items():
            yield "no cover", kind, _places([(cell,) for cell in cells])


def _places(paths: list[CellPath]) -> str:
    more = len(paths) - _PLACES_NAMED
    return "; ".join(map(place_text, paths[:_PLACES_NAMED])) + f"; and {more:,} more" * (more > 0)
