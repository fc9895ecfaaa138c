import pytest
from hypothesis import given, settings, strategies as st

import gridwords as gw
from gridwords._cells import as_strings, tile_rows
from gridwords._io.boards import squares
from gridwords._io.boards.text import read_text
from gridwords._io.boards.writing import board_line

CLEAN = [list("arm"), list("bes"), list("nim")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "arm\r\nbes\r\nnim\r\n\r\n",
        "\n  a r  m \n\n\tb e s\n  n i m\n",
        "arm \nb es\n nim  ",
        "| a | r | m |\n|---|:-:|---|\n| b | e | s |\n| n | i | m |",
        "+---+---+---+\n| a | r | m |\n+---+---+---+\n| b | e | s |\n| n | i | m |\n+---+---+---+",
        "|a|r|m|\n|-|-|-|\n|b|e|s|\n|n|i|m|",
        "| a | r | m |\n| - | :-: | - |\n| b | e | s |\n| n | i | m |",
        "┌───┐\n│arm│\n│bes│\n│nim│\n└───┘",
        "a|r|m\nb|e|s\nn|i|m",
        "┌─┬─┬─┐\n│a│r│m│\n├─┼─┼─┤\n│b│e│s│\n├─┼─┼─┤\n│n│i│m│\n└─┴─┴─┘",
        "+-+-+-+\n|a|r|m|\n+-+-+-+\n|b|e|s|\n+-+-+-+\n|n|i|m|\n+-+-+-+",
        "\u200fa\u200crm\u200f\n\u202bbes\u202c\nnim",
        "a, r, m\rb,e,s\rn,i,m\x1a",
        "sep=;\n;;\na;r;m\nb;e;s\nn;i;m\n;;\n",
        "a\tr\tm\nb\te\ts\nn\ti\tm\n\t\t\n",
        '"a","r","m"\n"b","e","s"\n"n","i","m"',
        '"arm"\n"bes"\n"nim"',
        "arm,\nbes,\nnim,",
        "a，r，m\nb，e，s\nn，i，m",
        ",1,2,3\nA,a,r,m\nB,b,e,s\nC,n,i,m",
        ",,,,\n,a,r,m,\n,b,e,s,\n,n,i,m,",
        '{"rows": 3, "grid": ["arm", "bes", "nim"]}',
        "col1,col2,col3\na,r,m\nb,e,s\nn,i,m",
        "V1,V2,V3\na,r,m\nb,e,s\nn,i,m",
        '"","V1","V2","V3"\n"1","a","r","m"\n"2","b","e","s"\n"3","n","i","m"',
        "0,1,2\na,r,m\nb,e,s\nn,i,m",
        ",0,1,2\n0,a,r,m\n1,b,e,s\n2,n,i,m",
        "  0 1 2\n0 a r m\n1 b e s\n2 n i m",
        "1. arm\n2. bes\n3. nim",
        "123\narm\nbes\nnim",
        "| | A | B | C |\n|--|--|--|--|\n| 1 | a | r | m |\n| 2 | b | e | s |\n| 3 | n | i | m |",
        ",A,B,C\n1,a,r,m\n2,b,e,s\n3,n,i,m",
        "a\u00a0r\u00a0m\nb\u00a0e\u00a0s\nn\u00a0i\u00a0m",
        "3 3\na r m\nb e s\nn i m",
        "3,3,\na,r,m\nb,e,s\nn,i,m",
        "3x3\narmbesnim",
        "```\narm\nbes\nnim\n```",
        "arm bes nim",
        "arm, bes, nim",
        "arm / bes / nim",
        "a r m b e s n i m",
        '["arm", "bes", "nim"]',
        "[\n  ['a','r','m'],\n  ['b','e','s'],\n  ['n','i','m'],\n]",
    ],
)
def test_forms_of_one_board(text, encoding, tmp_path):
    (tmp_path / "board").write_bytes(text.encode(encoding))
    assert gw.Board(tmp_path / "board").tolist() == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "Solving:\narm\nbes\nnim",
        "Solving:\narm bes nim",
        "ARM\na r m\nb e s\nn i m",
        "Daily puzzle\narm/bes/nim",
        "Puzzle of 12/25\narm\nbes\nnim",
        "My best board\na r m\nb e s\nn i m",
        "My board\n3 3\na r m\nb e s\nn i m",
        "Board,,\n,,\na,r,m\nb,e,s\nn,i,m",
        "My board\n  A B C\n1 a r m\n2 b e s\n3 n i m",
        "left,middle,right\na,r,m\nb,e,s\nn,i,m",
        '"Pets, and\nothers",,\na,r,m\nb,e,s\nn,i,m',
        "ANIMALS\narm\nbes\nnim",
        "animals\n\narm\nbes\nnim",
        "2026-12-29\narm\nbes\nnim",
    ],
)
def test_what_plainly_is_a_title_is_skipped_with_a_warning(text):
    with pytest.warns(UserWarning, match="line 1, .* is skipped as a title"):
        assert gw.Board(text).tolist() == CLEAN


@pytest.mark.parametrize(
    "text, cause, shape",
    [
        ("Board\nABCDE\nFGHIJ", "line 1, 'Board', may be a title", (3, 5)),
        ("GAME X\nABCDE\nFGHIJ", "'GAME X', may be a title", (3, 5)),
        ("1 a b\n2 c d", "may be a tile or the row's number", (2, 3)),
        ("1,a,b\n2,c,d\n3,e,f", "may be a tile or the row's number", (3, 3)),
        ("1 2 3\na b c\nd e f", "may be a title or a row", (3, 3)),
        ("Day 1 A\na r m\nb e s", "may be a title", (3, 3)),
        ("catx\noxex\nwenx\n\nbird\nfish", "line 5 follows a blank line", (5, 4)),
        ("c a t  \n  o x y", "spaces", (2, 3)),
        ("CAT DOG\nOXE EWE", "spaces", (2, 2)),
        ("a,b,notes\nc,d,e", "row 1, column 3: 'notes'", (2, 3)),
        ("a,b,yes\nc,d,\ne,f,yes", "row 1, column 3: 'yes'", (3, 3)),
        ("a,b\n,\nc,d", "row 2 is empty", (3, 2)),
        ("perslatgsineter", "15 tiles on one line", (3, 5)),
    ],
)
def test_two_readings_are_refused_until_the_shape_settles_them(text, cause, shape):
    with pytest.raises(gw.InputError, match=f"{cause}.*--shape"):
        gw.Board(text)
    assert gw.Board(text, shape=shape).shape == shape


@pytest.mark.parametrize("first", ["catsdogs", "Catsdogs", "12345a78", "quququqx"])
def test_a_row_as_long_as_the_others_is_a_row(first):
    rows = [first, "quaquaqu", "quequequ", "quiquiqu"]
    assert gw.Board("\n".join(rows)).tolist() == list(map(list, rows))


@pytest.mark.parametrize("start", ["BM", "MZ"])
def test_a_board_may_start_as_a_binary_file_does(start, tmp_path):
    (tmp_path / "board").write_text(f"{start}\nAB\n")
    assert gw.Board(tmp_path / "board").tolist() == [list(start), ["A", "B"]]


@pytest.mark.parametrize(
    "text, rows",
    [
        ("quit/abc/def", ["qu i t", "a b c", "d e f"]),
        ("quit/abcd", ["q u i t", "a b c d"]),
        ("Quitabcdef", ["Qu i t", "a b c", "d e f"]),
        ("quitabcde", ["q u i", "t a b", "c d e"]),
        ("a|ob/#_", ["a|o b", ". ."]),
        ("a,,b\n,,\n?,*,th", ["a . b", ". . .", "? * th"]),
        ("a\t\n\tb", ["a .", ". b"]),
        ("ที่นี่/字e\u0301", ["ที่ นี่", "字 e\u0301"]),
        ("1 3\n3 4", ["1 3", "3 4"]),
        ("2 2\n99\n98", ["9 9", "9 8"]),
        ("2\n3\ncatdog", ["c a t", "d o g"]),
        ("2\n3\nc a t\nd o g", ["c a t", "d o g"]),
        ("2\n2\nqu\ni\nt\ne", ["qu i", "t e"]),
        ("{{'c', 'a'},\n {'t', 's'}};", ["c a", "t s"]),
        ('char[][] board = {{"c", "a"}, {"t", "s"}};', ["c a", "t s"]),
        ("[['c' 'a']\n ['t' 's']]", ["c a", "t s"]),
        ("['c', 'a']\n['t', 's']", ["c a", "t s"]),
        ("ing . .\na b c\nd e f", ["ing . .", "a b c", "d e f"]),
        ("a\nb", ["a", "b"]),
        ("cat/", ["c a t"]),
        ("animals", ["a n i m a l s"]),
        ('#,a\n"#",""""', [". a", '. "']),
        ("ing a b\nc d e\nf g h", ["ing a b", "c d e", "f g h"]),
    ],
)
def test_tiles(text, rows):
    assert gw.Board(text).tolist() == [row.split() for row in rows]


@pytest.mark.parametrize("text", ["abcdef", "a b c d e f", "abc def", "abc/def"])
def test_shape_arranges_one_line(text):
    assert gw.Board(text, shape=(2, 3)).tolist() == [list("abc"), list("def")]


@pytest.mark.parametrize(
    "text, cause",
    [
        (" \n", "empty"),
        ("abc\nde\nfgh", "row 2 has 2 tiles"),
        ("ab\ncde\nfgh", "row 1 has 2 tiles"),
        ("a b c d\ne f g\nh i j", "row 1 has 4 tiles"),
        ("ab/cdef/ghij", "row 1"),
        ("abcd efgh ijkl mno", "row 4"),
        ("a,b,c\nd e f\ng,h,i", "row 2"),
        ("3 4\na b c\nd e f", "header says 3x4"),
        ("ab\nc\x1b", "row 2, column 2.*control"),
        (" ca \nored\nlinp\n ug ", "spaces"),
        ("catx\noxex\nwenx\n\ncow\ncat\nwe", "blank line.*if a word list"),
        ("CATX\nFROG\ncat\nhen\nowl", "line 1, 'CATX', may be a title or a row"),
        ("C A T\nO X E\ncat\nhen\nowl", "only some rows have spaces"),
        ("arm\nb e s\nn i m", "may be a title or a row"),
        ("ABcDE\nFGHI\nJKLM\nNOPQ", "may be a title or a row"),
        ("abc\nf g h i\nj k l m\nn o p q", "may be a title or a row"),
        ("abcd e\nfghi\njklm\nnopq", "may be a title or a row"),
        ("a b cdef\nf g h i j\nk l m n o", "may be a title or a row"),
        ("quit/aqu/def", "row 1 has 4 tiles"),
        ("catxbe\noxexen\nwenxew\ncow\ncat\nwen\nnew\nben", "word list"),
        ("น้ำก\nกขค\nงจฉ", "cluster"),
        ("a| b\nc d", "both sides"),
        ("[a b]\n[c d]", "brackets"),
        ("board.txt", "file name"),
        ("[['a', 'b'], ['c', d]]", "malformed"),
        ("\n".join("catdogxyz"), "one on each line, may be a square or a column"),
        ("3\n3\ncatdogxy", "8 tiles do not make 3x3"),
        ("[[1, 2], [3, 4]]", "a tile is a string"),
        ('{"words": []}', "no 'grid'"),
        pytest.param("[" * 100_000, "nested", id="deep"),
        pytest.param('["a",' * 100_000, "nested", id="deep with entries"),
    ],
)
def test_bad_text(text, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.Board(text)


@pytest.mark.parametrize(
    "data, cause",
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "picture"),
        (bytes(100), "binary"),
        (b"PK\x03\x04abc", "archive"),
        (b"\xff\xfea\0b", "not Unicode"),
        ("ab\nét".encode("cp1252"), "line 2 is not Unicode.*CSV UTF-8"),
        (b"\x93NUMPY\x01\0abc", "npy"),
    ],
)
def test_bad_file_is_named(data, cause, tmp_path):
    (tmp_path / "odd").write_bytes(data)
    with pytest.raises(gw.InputError, match=f"odd: .*{cause}"):
        gw.Board(tmp_path / "odd")


awkward_tiles = st.sampled_from(
    [*"aqu.012\"'[:=é?xgz", "qu", "Qu", "a|b|c", "title", "12", "\u0301"]
)


@given(
    st.data(), st.integers(1, 4), st.integers(1, 4), st.sets(awkward_tiles, min_size=1, max_size=4)
)
def test_any_board_reads_back(data, rows, columns, kinds):
    row = st.lists(st.sampled_from(sorted(kinds)), min_size=columns, max_size=columns)
    board = gw.Board(data.draw(st.lists(row, min_size=rows, max_size=rows)))
    assert gw.Board(str(board)) == gw.Board(board_line(board._cells)) == board


@given(st.randoms(use_true_random=True), st.sampled_from(["", " "]), st.sampled_from(["", "/"]))
@settings(max_examples=1500)
def test_the_short_cuts_for_squares_read_as_the_long_way_does(rng, in_rows, between_rows):
    tiles = [*"quQaж" * 6, "qu", "Qu", "th", "\u1161", ".", "²"]
    rows = [rng.choices(tiles, k=rng.choice([3, 3, 3, 3, 4])) for _ in range(3)]
    text = between_rows.join(map(in_rows.join, rows))
    if (cells := squares.read_square(text)) is not None:
        assert list(tile_rows(cells)) == list(tile_rows(read_text(text, None)))
    if (batch := squares.read_squares([text, "abc/def/ghi"])) is not None:
        assert as_strings(batch)[0].tolist() == list(tile_rows(cells))


@pytest.mark.parametrize("header", ["A,B,C", "A;B;C", '"A","B","C"', "A\tB\tC"])
@pytest.mark.parametrize("rows", [["arm", "bes", "nim"], ["ARM", "BES"]])
def test_letters_above_the_columns_may_be_a_header(header, rows):
    separator = header.strip('"A')[0]
    text = "\n".join([header, *map(separator.join, rows)])
    with pytest.raises(gw.InputError, match=r"line 1.*may be a title or a row"):
        gw.Board(text)
    assert gw.Board(text, shape=(len(rows) + 1, 3)) == gw.Board(["ABC", *rows])
    with pytest.warns(UserWarning, match="line 1.*skipped"):
        assert gw.Board(text, shape=(len(rows), 3)) == gw.Board(rows)


@pytest.mark.parametrize(
    "text", ["A,B,C\nD,E,F", "A B C\nX Y Z", "A,B,C,E\nS,F,C,S", "a,b,c\nx,y,z"]
)
def test_other_letters_in_order_are_a_row(text):
    assert gw.Board(text).shape[0] == 2


@pytest.mark.parametrize(
    "title", ["FARM ANIMALS", "Dinosaurs", "Tiere Zoo 12:", "# WALDBAEUMEN", "BAUERNHOF\n"]
)
@pytest.mark.parametrize("row", ["Q W E R T Z U I O P", "QWERTZUIOP"])
def test_a_plain_title_may_be_nearly_as_long_as_a_row(title, row):
    with pytest.warns(UserWarning, match="skipped as a title"):
        assert gw.Board(title + f"\n{row}" * 10).shape == (10, 10)
