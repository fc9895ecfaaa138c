"""Sheets and books: their layout, which needs no extra, and each format."""

import json
import pickle
import sys

import pytest

import gridwords as gw
from gridwords._games.puzzles.puzzle import view_of
from gridwords._games.puzzles.write import checked_style
from gridwords._render.sheets.figures import Text
from gridwords._render.sheets.layout import pages_of
from gridwords._render.sheets.lines import han_language, width_of

WORDS = ["comet", "orbit", "Planet", "éclipse", "galaxy", "nebula"]
HINTS = {"comet": "an icy visitor, with a long tail that points away from the sun", "orbit": None}
LONG_LIST = [word for word in gw.Trie.english("basic") if len(word) == 7][::90][:60]


def laid_out(puzzles, key="back", paper="letter", large_print=False, title=None, phrases=None):
    style = checked_style(key, paper, large_print, False, title, phrases)
    pages = pages_of(list(map(view_of, puzzles)), style)
    return style.paper, [[shape for shape in page if isinstance(shape, Text)] for page in pages]


def lines(puzzles, **options):
    pages = laid_out(puzzles, **options)[1]
    return [[text.text for text in page if len(text.text) > 2] for page in pages]


def test_a_sheet_and_its_key():
    puzzle = gw.make(WORDS, title="Sky", level="easy", message="Look up!", seed=1)
    sheet, key = lines([pickle.loads(pickle.dumps(puzzle))])
    listed = ["comet", "éclipse", "galaxy", "nebula", "orbit", "Planet"]
    how = "Words run across and down; the first unused letters spell a message."
    assert sheet == ["Name:", "Sky", how, *listed]
    assert key == ["Sky", "Answer key", "Message: Look up!", *listed]


@pytest.mark.parametrize(
    "rules, title, how",
    [
        (gw.Rules(straight=True, directions="e w se"), "Word search", "across, backward and diag"),
        ("snake", "Snaking word search", "never run diagonally"),
        ("strands", "Word strands", "use every letter once"),
    ],
)
def test_the_rules_choose_the_title_and_the_instructions(rules, title, how):
    (sheet,) = lines([gw.make(["cats", "lambs"], rules=rules, seed=1)], key="none")
    assert sheet[1] == title and how in sheet[2]


def test_hints_stand_for_their_words_and_phrases_can_be_replaced():
    phrases = {"name": "", "title": "Sopa", "instructions": "¡Busca!", "key": "Solución"}
    sheet, key = lines([gw.make(HINTS, seed=1)], phrases=phrases)
    assert (
        sheet == ["Sopa", "¡Busca!", "orbit", *sheet[3:]] and " ".join(sheet[3:]) == HINTS["comet"]
    )
    assert key == ["Sopa", "Solución", "orbit", "comet"]


@pytest.mark.parametrize("key, count", [("back", 7), ("after", 10), ("none", 5), ("only", 2)])
def test_keys_and_numbers(key, count):
    puzzles = [gw.make(WORDS, seed=seed) for seed in range(5)]
    pages = lines(puzzles, key=key)
    assert len(pages) == count and "Word search 5" in pages[-1]
    assert lines(puzzles, key=key, title="Book")[0] == ["Book"]


@pytest.mark.parametrize("paper", ["letter", "a5", "6x9", "11x8.5"])
@pytest.mark.parametrize(
    "words",
    [WORDS, HINTS, [*LONG_LIST, "International Day of Forests"], {"שלום": "ברכה " * 40}],
    ids=["short", "hints", "long", "right to left"],
)
@pytest.mark.filterwarnings("ignore:some letters are only")
def test_everything_stays_on_the_page_and_no_two_texts_overlap(words, paper):
    puzzle = gw.make(words, title="A title that is rather long " * 3, allow_rude=True, seed=1)
    (width, height), pages = laid_out([puzzle], paper=paper)
    for page in pages:
        boxes = []
        for text in page:
            own = min(text.room, width_of(text.text) * text.size)
            left = text.x - own * {"left": 0, "center": 0.5, "right": 1}[text.align]
            boxes.append((left, text.y - 0.75 * text.size, left + own, text.y + 0.2 * text.size))
        for at, (left, top, right, bottom) in enumerate(boxes):
            assert 30 < left <= right < width - 30 and 30 < top < bottom < height - 30
            for other in boxes[:at]:
                assert (
                    other[2] <= left or other[0] >= right or other[3] <= top or other[1] >= bottom
                )


def test_large_print_has_no_small_letter_and_refuses_what_cannot_fit(tmp_path):
    puzzles = [gw.make(WORDS, 15, seed=seed) for seed in range(3)]
    pages = laid_out(puzzles, large_print=True, title="Book")[1]
    assert len(pages) == 7 and min(text.size for page in pages for text in page) >= 18
    with pytest.raises(gw.InputError, match="large print"):
        gw.write_puzzles(gw.make(LONG_LIST, seed=1), tmp_path / "p.html", large_print=True)
    assert not list(tmp_path.iterdir())


def test_tiny_letters_get_a_warning():
    with pytest.warns(UserWarning, match="larger paper"):
        lines([gw.make(WORDS, 60, seed=1)], paper="a5")


def test_html_keeps_text_as_text(tmp_path):
    puzzle = gw.make({"comet": "<i>icy</i> $x"}, title="<b>Sky</title>", seed=1)
    gw.write_puzzles(puzzle, tmp_path / "p.html", key="none", lowercase=True)
    page = (tmp_path / "p.html").read_text(encoding="utf-8")
    assert "&lt;i&gt;icy&lt;/i&gt; $x" in page and "<b>" not in page
    assert ">c</text>" in page and ">comet<" not in page and "#1971c2" not in page


def test_text_and_json_read_back(tmp_path, cli):
    hints = {"comet": 'say "icy", then: far - off', "Milky Way": "home", "orbit": None}
    puzzle = gw.make(hints, title="Sky", message="Hi there", seed=1)
    for name in "p.txt", "p.json":
        gw.write_puzzles(puzzle, name)
        assert json.loads(cli("check", name, "--format", "json").out)["hints"] == puzzle.hints
    assert "Message: Hi there" in cli("check", "p.json", "--format", "html").out
    gw.write_puzzles([puzzle], "p.json", key="none")
    assert not {"key", "message", "leftover"} & set(*json.loads((tmp_path / "p.json").read_text()))
    assert "several puzzles" in cli("check", "p.json").err


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"path": "p.docx"}, ".pdf, .html"),
        ({"paper": "b5"}, "6x9"),
        ({"key": "front"}, "back, after"),
        ({"phrases": {"nome": "x"}}, "title, name"),
        ({"puzzles": []}, "one Puzzle or several"),
        ({"puzzles": "cat"}, "one Puzzle or several"),
    ],
)
def test_bad_arguments(options, cause, tmp_path):
    with pytest.raises(gw.InputError, match=cause):
        gw.write_puzzles(**{"puzzles": gw.make(WORDS), "path": tmp_path / "p.html"} | options)


@pytest.fixture
def pdf(tmp_path):
    pytest.importorskip("fpdf")
    reader = pytest.importorskip("pypdf").PdfReader

    def pdf(puzzles, **options):
        gw.write_puzzles(puzzles, tmp_path / "p.pdf", **options)
        return reader(tmp_path / "p.pdf").pages

    return pdf


def test_pdf_has_the_text_the_paper_and_embedded_fonts(pdf):
    words = {"żółw": "**powolny** {nb} gad", "ёжик": None, "שלום": None, "किताब": None}
    sheet, key = pdf(gw.make(words, title="(Zoo) \\", allow_rude=True, seed=1), paper="6x9")
    assert [float(side) for side in sheet.mediabox[2:]] == [432, 648]
    assert all(
        text in sheet.extract_text() for text in ("(Zoo) \\", "**powolny** {nb} gad", "ёжик")
    )
    assert "żółw" in key.extract_text() and "żółw" not in sheet.extract_text()
    for font in sheet["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_a_letter_that_no_font_has_is_named(pdf, monkeypatch, tmp_path):
    monkeypatch.setattr("gridwords._render.sheets.fonts._FOLDERS", [str(tmp_path)])
    (tmp_path / "broken.ttf").write_text("no font")
    with pytest.raises(gw.InputError, match=r"'字' \(U\+5B57"):
        pdf(gw.make(WORDS, title="字", seed=1))
    assert not (tmp_path / "p.pdf").exists()


def test_an_installed_font_fills_in(pdf, monkeypatch, tmp_path):
    monkeypatch.setattr("gridwords._render.sheets.fonts._FOLDERS", [str(tmp_path)])
    (tmp_path / "symbols.ttf").write_bytes(pytest.importorskip("pymupdf_fonts").myfont("symbol2"))
    assert "♞" in pdf(gw.make(WORDS, title="Chess ♞", seed=1))[0].extract_text()


def test_without_the_extra_the_message_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.delitem(sys.modules, "gridwords._render.sheets.pdf", raising=False)
    for name in "pymupdf_fonts", "PIL":
        monkeypatch.setitem(sys.modules, name, None)
    for more in ("-o", "p.pdf"), ("--mask", "shape.png"):
        run = cli("make", "comet", *more)
        assert run.status == 2 and 'pip install "gridwords[print]"' in run.err
    assert not list(tmp_path.iterdir())


def test_a_class_set(cli):
    copies = json.loads(
        cli("make", *WORDS, "--count", 12, "--title", "Sky", "--format", "json").out
    )
    assert len({str(copy["grid"]) for copy in copies}) == 12 and copies[11]["title"] == "Sky 12"
    run = cli("make", "ab", "--size", "1x2", "--count", 3)
    assert run.status == 2 and "only 2 different puzzles" in run.err


def test_a_book_from_lists_and_a_table(cli, tmp_path):
    (tmp_path / "Sea_life.txt").write_text("whale: it sings\ncoral: it builds\n")
    (tmp_path / "all.csv").write_text(
        "Theme;Word;Clue\nSky;comet;icy\n;orbit;\nFarm;horse;\nSky;moon;\n"
    )
    book = json.loads(cli("book", "Sea_life.txt", "all.csv", "--format", "json").out)
    assert [(one["title"], one["words"], one["hints"]) for one in book] == [
        ("Sea life", ["whale", "coral"], {"whale": "it sings", "coral": "it builds"}),
        ("Sky", ["comet", "orbit", "moon"], {"comet": "icy"}),
        ("Farm", ["horse"], {}),
    ]
    assert "'Sea life': 'whale' is too long" in cli(
        "book", "Sea_life.txt", "--size", 3
    ).err.replace("coral", "whale")


def test_a_row_may_hold_a_whole_list(cli, tmp_path):
    (tmp_path / "all.csv").write_text('Title,Words\nFarm,"cow, pig"\nSky,"moon, star"\nfarm,hen\n')
    book = json.loads(cli("book", "all.csv", "--format", "json").out)
    assert [one["words"] for one in book] == [["cow", "pig", "hen"], ["moon", "star"]]


def test_check_reads_the_title_of_a_text_and_refuses_several_puzzles(cli):
    cli("make", "cat", "dog", "--title", "Unit 3", "-o", "one.txt")
    assert json.loads(cli("check", "one.txt", "--format", "json").out)["title"] == "Unit 3"
    cli("make", "cat", "dog", "--count", 2, "-o", "two.txt")
    assert "several puzzles" in cli("check", "two.txt").err


def test_invisible_marks_are_not_printed():
    puzzle = gw.make(["\u200fשלום", "co\u00admet"], title="\u202eSky", allow_rude=True, seed=1)
    assert lines([puzzle], key="only") == [["Sky", "Answer key", "comet", "שלום"]]


@pytest.mark.parametrize("text", ["كَتَبَ", "معلّم", "ọ̀rẹ́", "क्\u200dष"])
def test_a_word_is_shaped_whole_with_its_marks(text, monkeypatch, tmp_path):
    font = pytest.importorskip("fpdf.fonts").TTFFont
    shape, shaped = font.shape_text, []
    monkeypatch.setattr(
        font, "shape_text", lambda self, own, *rest: shaped.append(own) or shape(self, own, *rest)
    )
    gw.write_puzzles(gw.make(["cat"], title=text, seed=1), tmp_path / "a.pdf", key="none")
    assert shaped == [text]


@pytest.mark.parametrize(
    "text, tag",
    [
        ("骨头", "zh-Hans"),
        ("骨頭", "zh-Hant"),
        ("骨のねこ", "ja"),
        ("駅", "ja"),
        ("한", "ko"),
        ("a", ""),
    ],
)
def test_the_language_of_chinese_characters(text, tag):
    assert han_language(text) == tag


def test_georgian_is_not_put_in_capitals():
    (sheet,) = laid_out([gw.make(["კატა"], allow_rude=True, seed=1)], key="none")[1]
    assert {"კ", "ა", "ტ"} <= {text.text for text in sheet}


def test_a_direction_mark_goes_no_further(tmp_path):
    puzzle = gw.make(["cat\u202e"], title="Pets\u202e", seed=1)
    views = puzzle, gw.solve("ca/xt", ["cat\u202e"], fold="case+punctuation")
    assert not any("\u202e" in view._repr_html_() for view in views)
    reader = pytest.importorskip("pypdf").PdfReader
    gw.write_puzzles(puzzle, tmp_path / "a.pdf")
    assert reader(tmp_path / "a.pdf").metadata.title == "Pets"


def test_fonts_are_closed_after_an_error(monkeypatch, tmp_path):
    font, closed = pytest.importorskip("fpdf.fonts").TTFFont, []
    monkeypatch.setattr(font, "close", lambda self, close=font.close: closed.append(close(self)))
    with pytest.raises(gw.InputError, match="does not fit"):
        gw.write_puzzles(gw.make(WORDS, 60), tmp_path / "a.pdf", paper="a5", large_print=True)
    assert len(closed) == 2
