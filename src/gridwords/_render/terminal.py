"""Boards, paths and words for people. Users' text goes in as `Text`, so it is never markup."""

import itertools
import operator
from collections import defaultdict
from collections.abc import Mapping
from typing import TextIO

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gridwords._base.text import counted, place_text, printable
from gridwords._cells import AnyCells, Window, tile_rows, tiles_on
from gridwords._matches import CellPath
from gridwords._render.listing import FoundWord, Listing
from gridwords._rules.rules import Rules, bonuses_of
from gridwords._words.tiles import HOLE

SwappedCells = Mapping[tuple[int, int], str]
Links = dict[tuple[int, int], Text]  # the arrow between two cells, by the sum of their places

_NO_SWAPS: SwappedCells = {}
_MOST_WORDS = 1500
_MOST_SWAPPED_WORDS = 15  # each takes a line
_MOST_ROWS = 24
_MOST_KEY_ROWS = 100
_MARGIN = 2  # cells around a path, on a board that does not fit
_ARROWS = ("↖↑↗", "← →", "↙↓↘")
_ASCII_ARROWS = ("\\^/", "< >", "/v\\")
_PATH_STYLE = "bold dark_orange"
_SPAN_STYLE = "bold yellow"
_SWAP_STYLE = "bold magenta"
_KEY_STYLES = [
    f"bold {name}" for name in ("dark_orange", "green", "dodger_blue1", "magenta", "cyan")
]
_BONUS_STYLES = {"dl": "green", "tl": "blue", "dw": "yellow", "tw": "red"}


class Terminal:
    def __init__(self, file: TextIO, rules: Rules) -> None:
        self._bonuses, self._is_cover = dict(bonuses_of(rules)), rules.exact_cover
        self._console = Console(file=file, highlight=False, markup=False, emoji=False)

    def solution(
        self, listing: Listing, limit: int | None, shown: FoundWord | None, order: str
    ) -> None:
        """The board, the words by length or points, and the total; last, a word's path."""
        if listing.rules.swaps and listing.found.words and not shown:
            word, path = (
                listing.found.words[0],
                listing.found.matches.path(0, listing.cells.shape[1]),
            )
            shown = FoundWord(word, path, listing.swapped_cells(word))
        if shown is None:
            self.board(listing.cells)
            self._console.print()
        most = _MOST_SWAPPED_WORDS if listing.rules.swaps else _MOST_WORDS
        self._words(listing, most if limit is None else limit, order)
        if shown is not None:
            self.path(listing.cells, shown)
        self._console.print(Text(listing.summary(), "bold"))

    def path(self, board: AnyCells, entry: FoundWord) -> None:
        word, path, swaps = entry
        self._console.print(Text.assemble((word, _PATH_STYLE), "  ", (place_text(path), "dim")))
        if swaps:
            self._console.print(Text(f"swap {_swaps_in_words(board, swaps)}", _SWAP_STYLE))
        self.board(board, path, swaps)
        self._console.print()

    def key(self, board: AnyCells, paths: Mapping[str, CellPath], title: str | None = None) -> None:
        """One board with all the words marked, if it fits; then where each word runs."""
        styles = dict(zip(paths, itertools.cycle(_KEY_STYLES)))
        if title:
            self._console.print(Text(printable(title), "bold"), "", sep="\n")
        if self._is_cover:
            self._linked(board, paths, styles)
        elif board.shape[0] <= _MOST_KEY_ROWS and 2 * board.shape[1] <= self._console.width:
            self._marked(board, {cell: styles[word] for word in paths for cell in paths[word]})
        table = Table.grid(padding=(0, 2))
        for word, path in paths.items():
            table.add_row(Text(word, styles[word]), Text(place_text(path), "dim"))
        self._console.print(table)

    def covers(self, board: AnyCells, covers: list[dict[str, CellPath]], has_span: bool) -> None:
        """The first is drawn, and all are listed."""
        cycle = itertools.chain([_SPAN_STYLE] * has_span, itertools.cycle(_KEY_STYLES))
        self._linked(board, covers[0], styles := dict(zip(covers[0], cycle, strict=False)))
        for number, answers in enumerate(covers, 1):
            texts = (Text(answer, styles[answer] if number == 1 else "") for answer in answers)
            self._console.print(Text(f"{number}.", "dim"), Text(", ").join(texts), soft_wrap=True)

    def _linked(
        self, board: AnyCells, paths: Mapping[str, CellPath], styles: Mapping[str, str]
    ) -> None:
        """Paths that share no cell, with an arrow for each step."""
        labels = [[Text(tile.strip(HOLE), "dim") for tile in row] for row in tile_rows(board)]
        links: Links = {}
        for word, path in paths.items():
            links |= self._links(path, styles[word])
            for row, column in path:
                labels[row][column].style = styles[word]
        self._draw(labels, links)
        self._console.print()

    def _marked(self, board: AnyCells, styles: Mapping[tuple[int, int], str]) -> None:
        """Where there is no colour to tell them by, the other tiles become dots."""
        is_plain = self._console.no_color or not self._console.color_system

        def label(tile: str, style: str) -> Text:
            return Text("" if tile == HOLE else "." if is_plain and style == "dim" else tile, style)

        self._draw(
            [
                [label(tile, styles.get((row, column), "dim")) for column, tile in enumerate(tiles)]
                for row, tiles in enumerate(tile_rows(board))
            ]
        )
        self._console.print()

    def board(self, board: AnyCells, path: CellPath = (), swaps: SwappedCells = _NO_SWAPS) -> None:
        (rows, columns), labels = self._fitting_window(board, path, swaps)
        shifted = tuple((row - rows.start, column - columns.start) for row, column in path)
        self._draw(labels, self._links(shifted, _PATH_STYLE) if path else None)
        if (len(labels), len(labels[0])) != board.shape:
            where = f"rows {rows.start + 1} to {rows.stop}, "
            where += f"columns {columns.start + 1} to {columns.stop}"
            self._console.print(Text(f"({where} of {board.shape[0]}x{board.shape[1]})", "dim"))

    def _draw(self, labels: list[list[Text]], links: Links | None = None) -> None:
        """A grid. With links, a row and a column for arrows stand between its cells."""
        width = max(label.cell_len for row in labels for label in row)
        step, arrows = (2, {}) if links is None else (1, links)
        for row in range(0, 2 * len(labels) - 1, step):
            texts = []
            for column in range(0, 2 * len(labels[0]) - 1, step):
                is_cell = not (row % 2 or column % 2)
                text = labels[row // 2][column // 2] if is_cell else arrows.get((row, column))
                texts.append(text := text or Text())
                text.align("right", 1 if column % 2 else width)
            (line := Text(" ").join(texts)).rstrip()
            self._console.print(line, no_wrap=True, overflow="crop")

    def _words(self, listing: Listing, limit: int, order: str) -> None:
        words, known = listing.found.words[:limit], len(listing.found.words) - listing.rare_count
        entries = listing.found.matches.entries[:limit]
        rows = list(zip(entries["length"].tolist(), entries["points"].tolist(), words, strict=True))
        for heading, style, some in (
            ("words", "", rows[:known]),
            ("rare words", "dim", rows[known:]),
        ):
            if some and listing.rules.swaps:
                self._console.print(_swap_table(some, heading, style, listing))
            elif some:
                self._console.print(_word_table(some, heading, style, order))
        if more := len(listing.found.words) - len(words):
            self._console.print(
                Text(
                    f"{counted(more, 'more word')}: raise --limit, use -o FILE, or pipe the output",
                    "dim",
                )
            )
        self._console.print()

    def _fitting_window(
        self, board: AnyCells, path: CellPath, swaps: SwappedCells
    ) -> tuple[Window, list[list[Text]]]:
        """The whole board if it fits, else the part around the path; with its cells' labels."""
        steps = defaultdict(list)
        for number, cell in enumerate(path, 1):
            steps[cell].append(str(number))
        gap, is_small = (3 if path else 1), board.shape[0] <= _MOST_ROWS
        room = max(1, (self._console.width + gap) // (gap + 1))
        while True:
            is_whole = is_small and board.shape[1] <= room
            rows = _span([row for row, _ in path], board.shape[0], _MOST_ROWS, is_whole)
            columns = _span([column for _, column in path], board.shape[1], room, is_whole)
            labels = [
                [
                    self._label(tile, (row, column), steps, swaps)
                    for column, tile in enumerate(tiles, columns.start)
                ]
                for row, tiles in enumerate(tile_rows(board, (rows, columns)), rows.start)
            ]
            width = max(label.cell_len for row in labels for label in row)
            fitting = max(1, (self._console.width + gap) // (width + gap))
            if len(labels[0]) <= fitting:
                return (rows, columns), labels
            room = fitting

    def _label(
        self,
        tile: str,
        cell: tuple[int, int],
        steps: Mapping[tuple[int, int], list[str]],
        swaps: SwappedCells,
    ) -> Text:
        """`steps` has the places in the path of each cell on it."""
        text = f"{','.join(steps[cell])}:{tile}" if cell in steps else tile
        label = Text(text, _PATH_STYLE if cell in steps else "dim" if steps else "")
        if cell in swaps:
            label.append(f"={swaps[cell]}").stylize(_SWAP_STYLE)
        if bonus := self._bonuses.get(cell):
            label.append(f"({bonus})", _BONUS_STYLES[bonus])
        return label

    def _links(self, path: CellPath, style: str) -> Links:
        arrows = _ASCII_ARROWS if self._console.options.ascii_only else _ARROWS
        links: dict[tuple[int, int], str] = {}
        for (row, column), (next_row, next_column) in itertools.pairwise(path):
            arrow = arrows[next_row - row + 1][next_column - column + 1]
            between = row + next_row, column + next_column
            links[between] = arrow if links.get(between, arrow) == arrow else "X"
        return {between: Text(arrow, style) for between, arrow in links.items()}


def _word_table(rows: list[tuple[int, int, str]], heading: str, style: str, order: str) -> Table:
    """From each word's length, points and text."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("letters", justify="right", style="bold")
    table.add_column("points", justify="right", style="cyan")
    table.add_column(heading, overflow="fold", style=style)
    for _, group in itertools.groupby(rows, operator.itemgetter(order == "points")):
        lengths, scores, alike = zip(*group, strict=True)
        texts = [Text(word) for word in alike]
        if len(set(scores)) > 1:
            texts = [t + Text(f":{n}", "cyan") for t, n in zip(texts, scores, strict=True)]
        separator = Text(", " if any(" " in word for word in alike) else " ")
        table.add_row(_range(lengths), _range(scores), separator.join(texts))
    return table


def _swap_table(
    rows: list[tuple[int, int, str]], heading: str, style: str, listing: Listing
) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("points", justify="right", style="cyan")
    table.add_column(heading, overflow="fold", style=style)
    table.add_column("swaps", overflow="fold")
    for _, points, word in rows:
        swaps = _swaps_in_words(listing.cells, listing.swapped_cells(word))
        table.add_row(str(points), Text(word), Text(swaps))
    return table


def _swaps_in_words(board: AnyCells, swaps: SwappedCells) -> str:
    return "; ".join(
        f"{tiles_on(board, [cell])[0]} to {letter} at {place_text((cell,))}"
        for cell, letter in swaps.items()
    )


def _range(numbers: tuple[int, ...]) -> str:
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low} to {high}"


def _span(places: list[int], length: int, most: int, is_whole: bool) -> slice:
    """At most `most` rows or columns around a path's, or around its start if it is longer."""
    if is_whole or not places:
        return slice(0, min(length, most))
    low, high = min(places), max(places)
    size = min(length, most, high - low + 1 + 2 * _MARGIN)
    middle = (low + high + 1) // 2 if high - low < size else places[0]
    first = max(0, min(length - size, middle - size // 2))
    return slice(first, first + size)
