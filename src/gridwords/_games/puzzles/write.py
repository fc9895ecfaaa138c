"""`write_puzzles`: puzzles as a file, in the format that its ending names."""

import itertools
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from gridwords._base import limits
from gridwords._base.arguments import check_file_name, one_of
from gridwords._base.errors import InputError, quote
from gridwords._base.public import public
from gridwords._base.text import visible
from gridwords._games.puzzles.proofreader import check_title
from gridwords._games.puzzles.puzzle import Puzzle, view_of
from gridwords._io.replacing import ending_of, replacing

if TYPE_CHECKING:
    from gridwords._render.sheets.layout import Style

KEYS = ("back", "after", "none", "only")
PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89), "a5": (419.53, 595.28)}  # in points
_FORMATS = {"pdf": "pdf", "html": "html", "json": "json", "txt": "text"}
_INCHES = r"([0-9]{1,3}(?:\.[0-9]{1,4})?)"


@public
def write_puzzles(
    puzzles: Puzzle | Iterable[Puzzle],
    path: str | os.PathLike[str],
    *,
    key: str = "back",
    paper: str = "letter",
    large_print: bool = False,
    lowercase: bool = False,
    title: str | None = None,
    phrases: Mapping[str, str] | None = None,
) -> None:
    """Write one puzzle or many, each on a sheet of its own.

    Args:
        puzzles: From `make` or `check`.
        path: It ends in `.pdf`, `.html`, `.json` or `.txt`. PDF needs the extra `print`.
        key: `back` puts the keys after all puzzles, four to a page; `after`, each on the page
            after its puzzle; `none` leaves them out; `only` leaves the puzzles out.
        paper: `letter`, `a4`, `a5`, or inches such as `6x9`.
        large_print: No letter is under 18 points.
        lowercase: The grid has small letters.
        title: Adds a title page, and numbers the pages.
        phrases: Other texts for `title`, `name`, `instructions`, `key` and `message`.

    >>> puzzles = [gw.make(["comet", "orbit"], title="Space", seed=seed) for seed in range(3)]
    >>> gw.write_puzzles(puzzles, "space.html", paper="a4", phrases={"name": "Astronaut:"})
    """
    check_file_name(path, "output")
    if (form := _FORMATS.get(ending_of(path))) is None:
        name, endings = quote(os.fsdecode(path)), ", .".join(_FORMATS)
        raise InputError(f"{name} names no format; end it in .{endings}")
    style = checked_style(key, paper, large_print, lowercase, title, phrases)
    data = rendered(_checked_puzzles(puzzles), form, style)
    with replacing(path) as file:
        file.write(data)


def checked_style(
    key: str,
    paper: str,
    large_print: bool,
    lowercase: bool,
    title: str | None,
    phrases: Mapping[str, str] | None,
) -> "Style":
    from gridwords._render.sheets.figures import Paper
    from gridwords._render.sheets.layout import Style
    from gridwords._render.sheets.phrases import Phrases

    check_title(title)
    key, size = one_of(key, "key", KEYS), Paper(*_points(paper))
    return Style(key, size, bool(large_print), bool(lowercase), title, Phrases.of(phrases))


def rendered(puzzles: Puzzle | list[Puzzle], form: str, style: "Style") -> bytes:
    from gridwords._render import puzzle_text as text
    from gridwords._render.sheets.layout import pages_of

    every = list(map(view_of, puzzles if isinstance(puzzles, list) else [puzzles]))
    if form == "text":
        return text.as_text(every, style.key, style.lowercase).encode()
    if form == "json":
        objects = [text.as_json(one, style.key != "none", style.lowercase) for one in every]
        array = "[\n" + ",\n".join(objects) + "\n]"
        return ((array if isinstance(puzzles, list) else objects[0]) + "\n").encode()
    title = visible(style.title or every[0].title or style.phrases.title_for(every[0].rules))
    if form == "html":
        from gridwords._render.sheets.html import as_html

        return as_html(pages_of(every, style), style.paper, title).encode()
    from gridwords._render.sheets.pdf import as_pdf

    return as_pdf(pages_of(every, style), style.paper, title)


def _checked_puzzles(puzzles: object) -> Puzzle | list[Puzzle]:
    if isinstance(puzzles, Puzzle):
        return puzzles
    given = puzzles if isinstance(puzzles, Iterable) else [puzzles]
    every: list[Any] = list(itertools.islice(given, limits.BOOK_PUZZLES + 1))
    if not every or not all(isinstance(one, Puzzle) for one in every):
        raise InputError(f"puzzles must be one Puzzle or several, not {quote(puzzles)}")
    check_book_size(len(every))
    return every


def check_book_size(count: int) -> None:
    if count > limits.BOOK_PUZZLES:
        raise InputError(f"a file holds {limits.BOOK_PUZZLES:,} puzzles at most; write several")


def _points(paper: object) -> tuple[float, float]:
    name = paper.lower().replace(" ", "") if isinstance(paper, str) else ""
    if name in PAPERS:
        return PAPERS[name]
    inches = re.fullmatch(f"{_INCHES}[x×]{_INCHES}", name)
    if not inches or not all(3 <= float(side) <= 100 for side in inches.groups()):
        raise InputError(
            f"unknown paper {quote(paper)}; choose from {', '.join(PAPERS)}, or give 3 to 100 "
            "inches a side, as in 6x9"
        )
    return 72 * float(inches[1]), 72 * float(inches[2])
