"""Lays puzzles out on pages: a sheet for each, and their keys."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwords._base import limits
from gridwords._base.deadline import poll
from gridwords._base.errors import InputError, quote, warn
from gridwords._base.text import visible
from gridwords._render.puzzle_view import PuzzleView
from gridwords._render.sheets.columns import Columns, Item
from gridwords._render.sheets.figures import BLACK, GREY, RED, Box, Figure, Paper, Polyline, Text
from gridwords._render.sheets.grid import FULLEST_SHARE, LETTER_SHARE, Grid
from gridwords._render.sheets.lines import (
    LINE_HEIGHT,
    evenly_wrapped,
    is_right_to_left,
    width_of,
)
from gridwords._render.sheets.phrases import Phrases
from gridwords._words.folding import PUNCTUATION, fold_text

Page = list[Figure]

LARGE_PRINT = 18  # points, like the next
TINY = 7  # on a sheet; a key may be smaller
_LARGEST_SCALED = 14  # of the usual size; titles need grow no further in large print
_MOST_FAULTS = 12  # named on a key
_SHRINK = 0.92  # from one size of letters to the next that is tried


class Style(NamedTuple):
    """As `write_puzzles` takes these."""

    key: str
    paper: Paper
    large_print: bool
    lowercase: bool
    title: str | None
    phrases: Phrases


class _NoRoomError(InputError):
    """For large print."""


def pages_of(puzzles: Sequence[PuzzleView], style: Style) -> Iterator[Page]:
    """With a title, they make a book: a title page, and numbers on the others."""
    book = _Book(puzzles, style)
    if style.title:
        yield book.title_page()
    for number, page in enumerate(book.pages(), 2):
        poll()
        yield [*page, book.page_number(number)] if style.title else page
    if book.smallest < TINY:
        warn(f"some letters are only {book.smallest:.1f} points high; use larger paper")


class _Book:
    def __init__(self, puzzles: Sequence[PuzzleView], style: Style) -> None:
        self._puzzles, self._style, self.smallest = puzzles, style, float(TINY)
        width, height = style.paper
        margin = min(max(36, 0.075 * width), min(style.paper) / 8)
        self._box = Box(margin, margin, width - 2 * margin, height - 2 * margin)
        self._size = LARGE_PRINT if style.large_print else min(12.0, max(9, width / 40))
        self._titles = [own.title or style.phrases.title_for(own.rules) for own in puzzles]
        if len(set(self._titles)) < len(puzzles):  # or their keys could not be told apart
            self._titles = [f"{title} {n}".strip() for n, title in enumerate(self._titles, 1)]

    def pages(self) -> Iterator[Page]:
        key, numbers = self._style.key, range(len(self._puzzles))
        for number in numbers if key != "only" else ():
            yield self._sheet(number)
            if key == "after":
                yield self._whole_key(number)
        if key in ("back", "only"):
            yield from self._keys(numbers)

    def title_page(self) -> Page:
        panel = self._panel(self._box.below(self._box.height / 3), self._size, "the title")
        panel.add_text(self._style.title or "", 2.8, is_bold=True)
        return panel.figures

    def page_number(self, number: int) -> Text:
        size = self._size if self._style.large_print else 9
        y = self._box.top + self._box.height + self._box.top / 2 + size / 3
        return Text(self._box.middle, y, str(number), size, self._box.width, colour=GREY)

    def _sheet(self, number: int) -> Page:
        puzzle, phrases = self._puzzles[number], self._style.phrases
        panel = self._panel(self._box, self._size, quote(self._titles[number]))
        panel.add_name_line(phrases.name)
        panel.add_text(self._titles[number], 2, is_bold=True)
        panel.add_text(phrases.instructions_for(puzzle.rules, bool(puzzle.message)), 0.95)
        return self._finished(panel, puzzle, _items(puzzle, with_answers=False), with_key=False)

    def _keys(self, numbers: range) -> Iterator[Page]:
        """Four to a page, unless large print needs more room."""
        for some in (numbers[at : at + 4] for at in numbers[::4]):
            try:
                yield self._small_keys(some) if len(numbers) > 1 else self._whole_key(some[0])
            except _NoRoomError:
                yield from map(self._whole_key, some)

    def _whole_key(self, number: int) -> Page:
        panel = self._panel(self._box, self._size, quote(self._titles[number]))
        panel.add_text(self._titles[number], 2, is_bold=True)
        panel.add_text(self._style.phrases.key, 1.2)
        return self._key(panel, self._puzzles[number], has_list=True)

    def _small_keys(self, numbers: range) -> Page:
        heading = self._panel(self._box, self._size, "the keys")
        heading.add_text(self._style.phrases.key, 1.4, is_bold=True)
        (left, top, width, height), gap, page = heading.box, 1.5 * self._size, heading.figures
        width, height = (width - gap) / 2, (height - gap) / 2
        for number, (row, column) in zip(
            numbers, itertools.product((0, 1), repeat=2), strict=False
        ):
            box = Box(left + column * (width + gap), top + row * (height + gap), width, height)
            panel = self._panel(box, 0.7 * self._size, quote(self._titles[number]))
            panel.add_text(self._titles[number], 1.4, is_bold=True)
            page += self._key(panel, self._puzzles[number], bool(self._puzzles[number].hints))
        return page

    def _key(self, panel: "_Panel", puzzle: PuzzleView, has_list: bool) -> Page:
        if puzzle.message:
            panel.add_text(f"{self._style.phrases.message} {puzzle.message}".strip(), 1)
        named = [f"{kind}: {word}" + f" ({at})" * bool(at) for kind, word, at in puzzle.faults()]
        if len(named) > _MOST_FAULTS:
            named[_MOST_FAULTS:] = [f"and {len(named) - _MOST_FAULTS:,} more"]
        panel.add_text(" • ".join(named), 0.85, RED)
        return self._finished(panel, puzzle, _items(puzzle, with_answers=True) * has_list, True)

    def _panel(self, box: Box, size: float, name: str) -> "_Panel":
        return _Panel(box, size, LARGE_PRINT if self._style.large_print else 0, name)

    def _finished(
        self, panel: "_Panel", puzzle: PuzzleView, items: list[Item], with_key: bool
    ) -> Page:
        rows, columns = puzzle.cells.shape
        if rows * columns > limits.PAGE_CELLS:
            raise InputError(
                f"a page holds {limits.PAGE_CELLS:,} cells at most; write text or JSON"
            )
        has_hints = bool(puzzle.hints) and not with_key
        size = panel.add_puzzle(Grid(puzzle, self._style.lowercase), items, has_hints, with_key)
        self.smallest = self.smallest if with_key else min(self.smallest, size)
        return panel.figures


def _items(puzzle: PuzzleView, with_answers: bool) -> list[Item]:
    """The sorted words; then the numbered hints, in the order given."""
    hints = puzzle.hints
    plain = (word for word in puzzle.words if word not in hints)
    words = sorted(plain, key=lambda word: (fold_text(word, "accents" + PUNCTUATION), word))
    hinted = (word if with_answers else hints[word] for word in puzzle.words if word in hints)
    numbered = [(str(number), text) for number, text in enumerate(hinted, 1)]
    return [Item(label, visible(text)) for label, text in [*(("", w) for w in words), *numbered]]


class _Panel:
    """Fills a box from the top down. No letter is smaller than `least`."""

    def __init__(self, box: Box, size: float, least: float, name: str) -> None:
        self.box, self._size, self._least, self._name = box, max(size, least), least, name
        self.figures: Page = []

    def add_name_line(self, label: str) -> None:
        if not (label := visible(label)):
            return
        size, (left, top, width, _) = self._size, self.box
        room = min(width_of(label) * size, width / 3)
        ends = [room + size / 3, min(width, room + 18 * size)]
        if is_right_to_left(label):
            self.figures.append(Text(left + width, top + size, label, size, room, "right"))
            ends = [width - end for end in ends]
        else:
            self.figures.append(Text(left, top + size, label, size, room, "left"))
        self.figures.append(Polyline([(left + end, top + 1.1 * size) for end in ends], 0.6))
        self.box = self.box.below(2.2 * size)

    def add_text(self, text: str, scale: float, colour: str = BLACK, is_bold: bool = False) -> None:
        """Centred; a long one shrinks until it leaves the puzzle most of the room."""
        if not (text := visible(text)):
            return
        for size in self._sizes(scale * min(self._size, _LARGEST_SCALED)):
            lines = evenly_wrapped(text, self.box.width / size / (1.08 if is_bold else 1))
            if len(lines) * size * LINE_HEIGHT <= self.box.height / 6:
                break
        for line in lines:
            x, y = self.box.middle, self.box.top + size
            self.figures.append(Text(x, y, line, size, self.box.width, "center", colour, is_bold))
            self.box = self.box.below(1.25 * size)
        self.box = self.box.below(0.4 * self._size)

    def add_puzzle(self, grid: Grid, items: list[Item], has_hints: bool, with_key: bool) -> float:
        """The list shrinks until the grid's letters are about as large. Return the smaller size."""
        box, gap = self.box.below(0.8 * self._size), 1.4 * self._size * bool(items)
        widest_cell = min(box.width / grid.width, 3.8 * self._size)
        for size in self._sizes(self._least or 1.3 * self._size):
            poll()
            columns = Columns(items, box.width / size, has_hints)
            cell = min(widest_cell, (box.height - gap - columns.height * size) / grid.height)
            wanted = size / LETTER_SHARE if size < 1.1 * self._size else widest_cell
            if cell >= 0.9 * min(widest_cell, wanted, 0.75 * box.height / grid.height):
                break
        if cell * FULLEST_SHARE / grid.widest < max(self._least, 0.1):
            kind = "in large print on this paper" if self._least else "on one page"
            raise _NoRoomError(
                f"{self._name} does not fit {kind}; use larger paper, or make a smaller puzzle "
                "with fewer or shorter words"
            )
        letters = max(self._least, LETTER_SHARE * cell)
        self.figures += grid.figures(
            box.middle - grid.width * cell / 2, box.top, cell, letters, with_key
        )
        self.figures += columns.figures(box.below(grid.height * cell + gap), size, grid.is_mirrored)
        return min(letters, size)

    def _sizes(self, largest: float) -> Iterator[float]:
        size = max(largest, self._least)
        while size > max(self._least, 0.5):
            yield size
            size *= _SHRINK
        yield max(size, self._least)
