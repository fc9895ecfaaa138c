import gzip
import json
import re
import zipfile

import numpy as np
import openpyxl
import pytest

import gridwords as gw
from gridwords._base import limits


@pytest.fixture
def saved(tmp_path):
    def saved(rows, other_sheets=()):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(list(row))
        for name in other_sheets:
            book.create_sheet(name).append(["dog"])
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return saved


def test_list(saved):
    rows = [["count", "word"], [3, "été"], [2, "null"], [1.5, 1984], [1, True], [0, "a, b"]]
    assert list(gw.Trie.load(saved(rows))) == ["1984", "a, b", "null", "TRUE", "été"]


def test_one_of_several_sheets_must_be_chosen(saved):
    file = saved([["cat"]], ["More", "1"])
    with pytest.raises(gw.InputError, match="--sheet, from 1 'Sheet', 2 'More', 3 '1'"):
        gw.Trie.load(file)
    with pytest.raises(gw.InputError, match="no sheet 'Less'"):
        gw.Board(file, sheet="Less")
    chosen = [list(gw.Trie.load(file, sheet=sheet)) for sheet in (1, "more", "2", "1")]
    assert chosen == [["cat"], ["dog"], ["dog"], ["dog"]]


def test_hidden_empty_and_chart_sheets_do_not_count(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["old", "=A1", "#REF!"])
    book.active.sheet_state = "hidden"
    book.create_sheet("Blank")["XFD99999"].number_format = "0.00"
    book.create_chartsheet("Chart").add_chart(openpyxl.chart.BarChart())
    book.create_sheet("New").append(["new"])
    book.active = 3
    book.save(tmp_path / "book.xlsx")
    assert list(gw.Trie.load(tmp_path / "book.xlsx")) == ["new"]


def test_a_book_has_a_puzzle_for_each_sheet(saved, cli):
    run = cli("book", saved([["otter"], ["newt"]], ["More"]), "--format", "json")
    puzzles = {puzzle["title"]: puzzle["words"] for puzzle in json.loads(run.out)}
    assert puzzles == {"Sheet": ["otter", "newt"], "More": ["dog"]}


@pytest.mark.parametrize("cell, cause", [("#N/A", "has the error '#N/A'"), ("=B2", "is a formula")])
def test_a_cell_without_a_value_is_refused_by_name(saved, cell, cause):
    with pytest.raises(gw.InputError, match=f"cell C3 of the sheet 'Sheet' {cause}"):
        gw.Board(saved([[], [None, "a", "b"], [None, "c", cell]]))


def test_a_cell_keeps_its_semicolons(saved):
    rows = [["word", "hint"], ["cat", "small; furry"], ["dog", "loud; wet"]]
    assert gw.make(saved(rows)).hints["dog"] == "loud; wet"


def test_typed_lines_in_a_column_are_refused(saved):
    with pytest.raises(gw.InputError, match="a column of its own"):
        gw.make(saved([["cat: a small pet"], ["dog: it barks"]]))


def test_board_away_from_the_corner(saved):
    rows = [[], [None, "a", "qu"], [None, None, 7]]
    assert gw.Board(saved(rows)).tolist() == [["a", "qu"], [".", "7"]]


def test_puzzle(saved):
    board, words = gw.read_puzzle(saved(["CATX", "FROG", [], ["cat"], ["frog"]]))
    assert (board, words) == (gw.Board("CATX/FROG"), ["cat", "frog"])


def open_document(file, rows, kind='office:value-type="string"'):
    """Each row is its text, and how often that is repeated down and across."""
    namespace = "urn:oasis:names:tc:opendocument:xmlns"
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}"'
        + (f" {kind}><text:p>{text.strip()}</text:p>" if text else ">")
        + "</table:table-cell></table:table-row>"
        for text, down, across in rows
    )
    names = " ".join(f'xmlns:{n}="{namespace}:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(file, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f'<office:document-content {names}><table:table table:name="a">{table}</table:table>'
            "</office:document-content>",
        )
    return file


def test_open_document(tmp_path):
    rows = [("word", 1, 1), ("cat", 1, 1), ("", 1_000_000, 1024)]
    assert list(gw.Trie.load(open_document(tmp_path / "a.ods", rows))) == ["cat"]


@pytest.mark.parametrize("kind", ["", 'table:formula="of:=B1"'])
def test_open_document_cells_without_a_type_are_read_as_shown(tmp_path, kind):
    rows = [("cat", 1, 1), (" ", 1, 1), ("dog", 1, 1)]
    assert list(gw.Trie.load(open_document(tmp_path / "a.ods", rows, kind))) == ["cat", "dog"]


def test_a_zero_that_stands_in_for_a_formulas_value_is_refused(saved, tmp_path):
    with (
        zipfile.ZipFile(saved([["cat"], ["=B1"]])) as old,
        zipfile.ZipFile(tmp_path / "a", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", old.read(name)))
    with pytest.raises(gw.InputError, match=r"cell A2 .* is a formula without a value"):
        gw.Trie.load(tmp_path / "a")


def test_a_duration_past_pythons_limit_is_refused(saved):
    book = openpyxl.load_workbook(file := saved([["cat", 1e10]]))
    book.active["B1"].number_format = "[h]:mm:ss"
    book.save(file)
    with pytest.raises(gw.InputError, match="too long a duration"):
        gw.Trie.load(file)


@pytest.mark.parametrize(
    "rows, limit",
    [
        ([("cat", 90_000, 1000)], "10,000,000 cells"),
        ([("a", 1, 1000), ("", 90_000, 1), ("a", 1, 1)], "10,000,000 cells"),
        ([("cat" * 1000, 9000, 1000)], "1,073,741,824 bytes"),
    ],
)
def test_repeated_cells_past_a_limit(tmp_path, rows, limit):
    with pytest.raises(gw.InputError, match=f"limit of {limit}"):
        gw.Trie.load(open_document(tmp_path / "a.ods", rows))


def test_a_stray_cell_past_the_limit(saved):
    with pytest.raises(gw.InputError, match="cell XFD5000, which is over the limit"):
        gw.Trie.load(saved([["cat"], *[[]] * 4998, [None] * 16383 + ["x"]]))


def test_arrays_that_are_packed(tmp_path):
    np.savez(tmp_path / "a.npz", board := np.array([["a", "b"]]))
    with pytest.raises(gw.InputError, match=r"a \.npz archive; save the one array"):
        gw.Board(tmp_path / "a.npz")
    with gzip.open(tmp_path / "a.npy.gz", "wb") as file:
        np.save(file, board)
    assert gw.Board(tmp_path / "a.npy.gz") == gw.Board(board)


def test_the_size_limit_holds_for_what_is_unpacked(saved, monkeypatch):
    file = saved([["cat"]] * 3000)
    monkeypatch.setattr(limits, "LIST_BYTES", file.stat().st_size + 1)
    with pytest.raises(gw.InputError, match="over the limit"):
        gw.Trie.load(file)
