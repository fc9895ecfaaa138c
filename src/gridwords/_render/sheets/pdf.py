"""Pages as a PDF file, with its fonts embedded."""

import contextlib
import functools
import itertools
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, cast

from gridwords._base.errors import needing_extra
from gridwords._render.sheets.figures import Figure, Paper, Polyline, Text
from gridwords._render.sheets.lines import han_language, is_right_to_left
from gridwords._words.folding import graphemes

with needing_extra("print", "PDF"):
    import pymupdf_fonts
    import uharfbuzz  # noqa: F401
    from fpdf import FPDF
    from fpdf.fonts import TTFFont
    from fpdf.line_break import Fragment
    from fpdf.unicode_script import UnicodeScript, get_unicode_script

# FiraGO has Latin, Greek, Cyrillic, Arabic, Devanagari, Georgian, Hebrew and Thai letters.
_FAMILY, _FACES = "FiraGO", {"": "figo", "B": "figbo"}
_NEEDS_NO_SHAPING = re.compile("[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1eff\u2010-\u2027]*")
_INVISIBLE = "[\u200c\u200d\ufe00-\ufe0f]"  # joiners and variation selectors need no glyph
_ANY_SCRIPT = UnicodeScript.COMMON
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}


def as_pdf(pages: Iterable[list[Figure]], paper: Paper, title: str) -> bytes:
    # fpdf reads fonts from files, which must be closed before Windows can remove them.
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(_ShapingPdf(paper)) as pdf:
        document = _Document(pdf, Path(folder))
        pdf.set_title(title)
        for page in pages:
            pdf.add_page()
            pdf.language = han_language("".join(one.text for one in page if isinstance(one, Text)))
            for opacity, figures in itertools.groupby(page, _opacity_of):
                document.add(figures, opacity)
        return document.finished()


class _ShapingPdf(FPDF):
    """Shapes each letter with its marks and its neighbours, in one font that has them."""

    def __init__(self, paper: Paper) -> None:
        super().__init__(unit="pt", format=paper)
        self.language = ""  # of the Chinese characters on this page
        self._fallbacks: dict[str, list[TTFFont]] = defaultdict(list)  # by language

    def close(self) -> None:
        for font in self.fonts.values():
            cast(TTFFont, font).close()

    def _parse_chars(self, text: str, *arguments: Any, **options: Any) -> Iterator[Fragment]:
        """fpdf's own starts a new fragment at each mark or joiner, and shapes each apart."""
        runs: list[tuple[TTFFont, UnicodeScript, list[str]]] = []
        for letter in graphemes(text):
            font, script = self._font_with(letter), get_unicode_script(letter[0])
            if not runs or font is not runs[-1][0] or script not in (runs[-1][1], _ANY_SCRIPT):
                runs.append((font, script, []))
            runs[-1][2].extend(letter)
        for font, _, characters in runs:
            (fragment,) = super()._parse_chars(" ", *arguments, **options)
            fragment.font, fragment.characters = font, characters
            yield fragment

    def _font_with(self, letter: str) -> TTFFont:
        needed = "".join(c for c in letter if not re.match(_INVISIBLE, c))
        for font in cast(TTFFont, self.current_font), *self._fallbacks[self.language]:
            if all(ord(character) in font.cmap for character in needed):
                return font
        from gridwords._render.sheets.fonts import face_with

        face = face_with(needed, self.language)
        self.add_font(
            name := f"fallback{len(self.fonts)}", "", face.file, collection_font_number=face.number
        )
        self._fallbacks[self.language].append(font := cast(TTFFont, self.fonts[name]))
        return font


def _opacity_of(shape: Figure) -> float | None:
    return shape.opacity if isinstance(shape, Polyline) else None


class _Document:
    def __init__(self, pdf: FPDF, folder: Path) -> None:
        self.pdf = pdf
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or a user's "{nb}" would become a number
        pdf.c_margin = 0
        for style, name in _FACES.items():
            (file := folder / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
            pdf.add_font(_FAMILY, style, file)
        pdf.set_font(_FAMILY)
        self._own = frozenset(pdf.current_font.cmap)  # type: ignore[union-attr]
        self._pen: tuple[float, bool, str] | None = None
        self._plain_width = functools.lru_cache(maxsize=1 << 12)(self._measure_plain)

    def add(self, figures: Iterable[Figure], opacity: float | None) -> None:
        """Texts, or lines of one opacity, since fpdf is slow to change that."""
        if opacity is None:
            for text in cast(Iterable[Text], figures):
                self._write(text)
            return
        pdf, ends = self.pdf, {"stroke_cap_style": "round", "stroke_join_style": "round"}
        with pdf.local_context(stroke_opacity=opacity, **ends):
            for line in cast(Iterable[Polyline], figures):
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
        pdf.set_text_shaping(True, direction="rtl" if is_right_to_left(text.text) else "ltr")
        width = pdf.get_string_width(text.text)
        pdf.set_stretching(100 * min(1, text.room / width) if width else 100)
        width = min(width, text.room)
        pdf.set_xy(max(0, text.x - _SHARE_BEFORE[text.align] * width), text.y - 0.8 * text.size)
        pdf.cell(h=text.size, text=text.text)
        pdf.set_stretching(100)
        pdf.set_text_shaping(False)
        pdf.current_font_is_set_on_page = False  # a cell leaves a fallback font behind
