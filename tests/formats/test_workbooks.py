import zipfile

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


def test_other_sheets_are_not_left_out_in_silence(saved):
    with pytest.warns(UserWarning, match="of 2 sheets, only the first"):
        assert list(gw.Trie.load(saved([["cat"]], ["More"]))) == ["cat"]


def test_board_away_from_the_corner(saved):
    rows = [[], [None, "a", "qu"], [None, None, 7]]
    assert gw.Board(saved(rows)).tolist() == [["a", "qu"], [".", "7"]]


def test_puzzle(saved):
    board, words = gw.read_puzzle(saved(["CATX", "FROG", [], ["cat"], ["frog"]]))
    assert (board, words) == (gw.Board("CATX/FROG"), ["cat", "frog"])


def test_open_document(tmp_path):
    namespace = "urn:oasis:names:tc:opendocument:xmlns"
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(w)}</table:table-row>" for w in ["word", "cat"])
    names = " ".join(f'xmlns:{n}="{namespace}:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(tmp_path / "book.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f'<office:document-content {names}><table:table table:name="a">{rows}</table:table>'
            "</office:document-content>",
        )
    assert list(gw.Trie.load(tmp_path / "book.ods")) == ["cat"]


def test_the_size_limit_holds_for_what_is_unpacked(saved, monkeypatch):
    file = saved([["cat"]] * 3000)
    monkeypatch.setattr(limits, "LIST_BYTES", file.stat().st_size + 1)
    with pytest.raises(gw.InputError, match="over the limit"):
        gw.Trie.load(file)
