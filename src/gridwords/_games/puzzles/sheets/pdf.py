"""Pages as a PDF file, with its fonts embedded."""

import functools
import itertools
import re
import tempfile
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import cast

from gridwords._base.errors import needing_print_extra
from gridwords._games.puzzles.sheets.lines import is_right_to_left
from gridwords._games.puzzles.sheets.shapes import Line, Paper, Shape, Text

with needing_print_extra("PDF"):
    import pymupdf_fonts
    import uharfbuzz  # noqa: F401
    from fpdf import FPDF
    from fpdf.fonts import TTFFont

# FiraGO has Latin, Greek, Cyrillic, Arabic, Devanagari, Georgian, Hebrew and Thai letters.
_FAMILY, _FACES = "FiraGO", {"": "figo", "B": "figbo"}
_NEEDS_NO_SHAPING = re.compile("[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1eff\u2010-\u2027]*")
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}


def as_pdf(pages: Iterable[list[Shape]], paper: Paper, title: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:  # fpdf reads fonts from files
        document = _Document(paper, Path(folder))
        document.pdf.set_title(title)
        for page in pages:
            document.pdf.add_page()
            for opacity, shapes in itertools.groupby(page, _opacity_of):
                document.add(shapes, opacity)
        return document.finished()


def _opacity_of(shape: Shape) -> float | None:
    return shape.opacity if isinstance(shape, Line) else None


class _Document:
    def __init__(self, paper: Paper, folder: Path) -> None:
        self.pdf = pdf = FPDF(unit="pt", format=paper)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or a user's "{nb}" would become a number
        pdf.c_margin = 0
        for style, name in _FACES.items():
            (file := folder / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
            pdf.add_font(_FAMILY, style, file)
        pdf.set_font(_FAMILY)
        self._own = frozenset(pdf.current_font.cmap)  # type: ignore[union-attr]
        self._covered, self._fallbacks = set(self._own), list[str]()
        self._pen: tuple[float, bool, str] | None = None
        self._plain_width = functools.lru_cache(maxsize=1 << 12)(self._measure_plain)

    def add(self, shapes: Iterable[Shape], opacity: float | None) -> None:
        """Texts, or lines of one opacity, since fpdf is slow to change that."""
        if opacity is None:
            for text in cast(Iterable[Text], shapes):
                self._write(text)
            return
        pdf, ends = self.pdf, {"stroke_cap_style": "round", "stroke_join_style": "round"}
        with pdf.local_context(stroke_opacity=opacity, **ends):
            for line in cast(Iterable[Line], shapes):
                pdf.set_draw_color(line.colour)
                pdf.set_line_width(line.width)
                pdf.polyline([line.points[0], *line.points])

    def finished(self) -> bytes:
        # A PDF has no use for the rules of shaping, and cutting them down would take a while.
        for font, table in itertools.product(self.pdf.fonts.values(), ("GSUB", "GPOS", "GDEF")):
            if isinstance(font, TTFFont) and table in font.ttfont:
                del font.ttfont[table]
        return bytes(self.pdf.output())

    def _write(self, text: Text) -> None:
        pdf = self.pdf
        if self._pen != (pen := (text.size, text.is_bold, text.colour)):
            pdf.set_font(_FAMILY, "B" * text.is_bold, text.size)
            pdf.set_text_color(text.colour)
            pdf.set_fill_color(text.colour)  # or fpdf would set the colour for each text
            self._pen = pen
        if (width := self._plain_width(text.text, text.is_bold)) is not None:
            width *= text.size
            if width <= text.room:
                pdf.text(text.x - _SHARE_BEFORE[text.align] * width, text.y, text.text)
                return
        self._write_shaped(text)

    def _measure_plain(self, text: str, is_bold: bool) -> float | None:
        """At a size of one point, in the font in hand; None if it needs shaping."""
        is_plain = _NEEDS_NO_SHAPING.fullmatch(text) or (len(text) == 1 and text.isalpha())
        if not (is_plain and self._own.issuperset(map(ord, text))):
            return None
        return self.pdf.get_string_width(text) / self.pdf.font_size_pt

    def _write_shaped(self, text: Text) -> None:
        """Slower, but for any script. Too wide a text is squeezed."""
        pdf = self.pdf
        for character in text.text:
            if ord(character) not in self._covered and unicodedata.category(character) != "Cf":
                self._add_font_with(character)
        pdf.set_text_shaping(True, direction="rtl" if is_right_to_left(text.text) else "ltr")
        width = pdf.get_string_width(text.text)
        pdf.set_stretching(100 * min(1, text.room / width) if width else 100)
        width = min(width, text.room)
        pdf.set_xy(max(0, text.x - _SHARE_BEFORE[text.align] * width), text.y - 0.8 * text.size)
        pdf.cell(h=text.size, text=text.text)
        pdf.set_stretching(100)
        pdf.set_text_shaping(False)
        pdf.current_font_is_set_on_page = False  # a cell leaves a fallback font behind

    def _add_font_with(self, character: str) -> None:
        from gridwords._games.puzzles.sheets.fonts import font_with

        file, characters = font_with(character)
        self._fallbacks.append(f"fallback{len(self._fallbacks)}")
        self._covered |= characters
        self.pdf.add_font(self._fallbacks[-1], fname=file)
        self.pdf.set_fallback_fonts(self._fallbacks, exact_match=False)
