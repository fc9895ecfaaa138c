"""Sets a puzzle's list in columns."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwords._render.sheets.figures import Align, Box, Text
from gridwords._render.sheets.lines import LINE_HEIGHT, pieces_of, width_of, wrapped

# In widths of the letters' size:
_GAP, _ROOMY_GAP = 1.2, 3
_NARROWEST, _NARROWEST_HINTS = 6, 17  # of a column
_INDENT = 0.8  # of a line that goes on with an entry


class Item(NamedTuple):
    label: str  # the number of a hint, or empty
    text: str


class Columns:
    """As few lines high as its items allow, at a width that is given in sizes of the letters."""

    def __init__(self, items: list[Item], width: float, has_hints: bool) -> None:
        self._label_width = max(
            (width_of(item.label + ". ") for item in items if item.label), default=0
        )
        pieces = (piece.rstrip() for item in items for piece in pieces_of(item.text))
        needed = self._label_width + _INDENT + max(map(width_of, pieces), default=0)
        narrowest = max(needed + _GAP, _NARROWEST_HINTS if has_hints else _NARROWEST)
        most = max(1, min(int((width + _GAP) / narrowest), (len(items) + 1) // 2))
        counts = range(max(1, most - 3), most + 1)
        # A line more is better than another entry that is broken.
        self._columns = min(
            (self._set(items, count, (width + _GAP) / count - _GAP) for count in counts),
            key=lambda columns: max(map(len, columns)) + sum(map(len, columns)),
        )
        self._width, self.height = width, max(map(len, self._columns)) * LINE_HEIGHT

    def _set(
        self, items: list[Item], count: int, width: float
    ) -> list[list[tuple[str, str, bool]]]:
        """Each line of each column: its label, its text, and whether it goes on with an entry."""
        room = width - self._label_width
        entries = [
            [item.text] if width_of(item.text) <= room else wrapped(item.text, room - _INDENT)
            for item in items
        ]
        share = -(-sum(map(len, entries)) // count)
        columns: list[list[tuple[str, str, bool]]] = [[]]
        for item, lines in zip(items, entries, strict=True):
            if len(columns[-1]) >= share and len(columns) < count:
                columns.append([])
            columns[-1] += [(item.label * (not at), line, at > 0) for at, line in enumerate(lines)]
        return columns

    def figures(self, box: Box, size: float, is_mirrored: bool) -> Iterator[Text]:
        """Centred at the top of a box."""
        count, lines = len(self._columns), [line for column in self._columns for line in column]
        widest = max((width_of(text) + _INDENT * goes_on for _, text, goes_on in lines), default=0)
        pitch = min((self._width + _GAP) / count, self._label_width + widest + _ROOMY_GAP)
        first = -(pitch * (count - 1) + self._label_width + widest) / 2

        def placed(start: float, row: int, text: str, room: float) -> Text:
            x, y = box.middle + (-size if is_mirrored else size) * start, box.top
            align: Align = "right" if is_mirrored else "left"
            return Text(x, y + (row * LINE_HEIGHT + 1) * size, text, size, room * size, align)

        for at, column in enumerate(self._columns):
            for row, (label, text, goes_on) in enumerate(column):
                if label:
                    number = f".{label}" if is_mirrored else f"{label}."
                    yield placed(first + at * pitch, row, number, self._label_width)
                indent = self._label_width + _INDENT * (goes_on and not self._label_width)
                yield placed(first + at * pitch + indent, row, text, pitch - indent - _GAP / 2)
