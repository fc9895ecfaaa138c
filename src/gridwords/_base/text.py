"""Numbers and users' text, as messages, pages and terminals show them."""

import unicodedata


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def board_summary(shape: tuple[int, int], words: int, total: int, unit: str = "point") -> str:
    return f"{shape[0]}x{shape[1]} board: {counted(words, 'word')}, {counted(total, unit)}"


def place_text(path: tuple[tuple[int, int], ...]) -> str:
    """Where a path starts and ends, for people, who count from 1."""
    first, last = (f"row {row + 1}, column {column + 1}" for row, column in (path[0], path[-1]))
    return first if len(path) == 1 else f"{first} to {last}"


def printable(text: str) -> str:
    """On one line, with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else repr(c)[1:-1] for c in text)


def visible(text: str) -> str:
    """On one line, and without invisible marks other than the joiners that some scripts need."""
    shown = (c for c in text if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    return printable(" ".join("".join(shown).split()))


def escaped(text: str) -> str:
    """As HTML. Each $ gets an element of its own, or a notebook would read two as a formula."""
    import html

    return html.escape(visible(text)).replace("$", "<span>$</span>")


def inert_cell(text: str) -> str:
    """For CSV: with an apostrophe before it, if a spreadsheet would take it for a formula."""
    return "'" * text.lstrip().startswith(tuple("=+-@＝＋－＠")) + text
