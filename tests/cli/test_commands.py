import csv
import gzip
import json
from pathlib import Path

import pytest

import gridwords as gw
from gridwords._cli.parser import parser_for
from gridwords._io import decoding


@pytest.fixture(autouse=True)
def word_file(cli):
    Path("words").write_text("cat\ncats\nact\nSat\ndog\n=at\n")


def test_solve_writes_words_and_a_summary(cli):
    run = cli("solve", "ca/st", "--words", "words")
    assert run == (0, "cats\nact\ncat\nSat\n", "2x2 board: 4 words, 4 points\n")


def test_count_writes_each_word_with_its_paths(cli):
    run = cli("count", "tacats/", "--words", "words")
    assert run == (0, "cats\t1\ncat\t2\n", "1x6 board: 2 words, 3 paths\n")


@pytest.mark.parametrize(
    "options, expected",
    [
        (["--limit", 1], "cats"),
        (["--no-proper-nouns"], "cats act cat"),
        (["--fold", "none"], "cats act cat"),
        (["--neighbors", 4], "cats cat"),
        (["--rules", "big-boggle"], "cats"),
        (["--min-length", 4], "cats"),
        (["--straight"], ""),
        (["--exclude", "words"], ""),
    ],
)
def test_solve_options(cli, options, expected):
    assert (
        cli("solve", "cast", "--shape", "2x2", "--words", "words", *options).out.split()
        == expected.split()
    )


def test_board_from_a_file_or_standard_input(cli):
    Path("cat").write_text("d o\nx g\n")
    assert cli("solve", "cat", "--words", "words").out == "dog\n"
    assert cli("solve", "-", "--words", "words", stdin="do\nxg".encode("utf-16")).out == "dog\n"


def test_json(cli):
    assert json.loads(cli("solve", "dog/", "--words", "words", "--format", "json").out) == {
        "rows": 1,
        "columns": 3,
        "score": 1,
        "grid": [["d", "o", "g"]],
        "words": [{"word": "dog", "points": 1, "path": [[0, 0], [0, 1], [0, 2]]}],
    }


def test_csv_keeps_a_formula_as_text(cli):
    assert cli("solve", "=at/", "--words", "words", "-o", "out.csv").out == ""
    rows = list(csv.reader(Path("out.csv").read_text().splitlines()))
    assert rows == [["word", "points", "path"], ["'=at", "1", "0,0 0,1 0,2"]]


def test_all_paths_come_longest_first(cli):
    lines = cli("solve", "tacats/", "--words", "words", "--all-paths").out.splitlines()
    assert lines[0] == "cats\t0,2 0,3 0,4 0,5"
    assert sorted(lines[1:]) == ["cat\t0,2 0,1 0,0", "cat\t0,2 0,3 0,4"]


def test_show_in_a_pipe_draws_on_standard_error(cli):
    run = cli("solve", "dog/", "--words", "words", "--show", "dog")
    assert run.out == "dog\n" and "1:d → 2:o → 3:g" in run.err
    assert cli("solve", "dog/", "--words", "words", "--show", "cat").status == 1


def test_lone_q_gets_a_hint(cli):
    assert "--q-is-qu" in cli("solve", "qi/ta").err
    for arguments in ["qi/ta", "--q-is-qu"], ["qu i/t a"], ["qi/ta", "--rules", "snake"]:
        assert "hint" not in cli("solve", *arguments).err


@pytest.mark.parametrize("board", ["qitaxxx/", "qi/tą", "q i/qu a"])
def test_a_board_unlike_boggles_dice_gets_no_hint(board, cli):
    for run in cli("solve", board), cli("count", board), cli("score", "-", stdin=board.encode()):
        assert run.status == 0 and "hint" not in run.err


def test_count_names_the_missing_words_as_find_does(cli):
    run = cli("count", "cre/ime", "RIME", "crème", "me", "--words", "words")
    assert run.status == 0 and run.err.splitlines()[1:] == [
        "not found: crème (--fold accents finds it)",
        "not found: me (--min-length is 3)",
    ]


def test_factors_need_values(cli):
    run = cli("solve", "ca/st", "--factors", "5")
    assert run.status == 2 and "--values" in run.err


def test_find(cli):
    assert cli("find", "ca/st", "CAT")[:2] == (0, "CAT\t0,0 0,1 1,1\n")
    run = cli("find", "ca/st", "--words", "words", "at")
    assert run.status == 1 and len(run.out.splitlines()) == 4
    assert "not found: dog" in run.err and "not found: at (--min-length is 3)" in run.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_score(cli, encoding):
    run = cli("score", "-", "--words", "words", stdin="ca/st\r\n\r\né x/x a".encode(encoding))
    assert run.out == "ca/st\t4\né x/x a\t0\n"


def test_score_echoes_no_tab_and_names_a_line_of_bad_bytes(cli):
    run = cli("score", "-", "--words", "words", stdin=b"c\ta/q\tt\n\xff\x81/a\n")
    assert (run.status, run.out) == (2, "ca/qt\t2\n") and "line 2: some of its bytes" in run.err
    assert "--q-is-qu" in cli("score", "-", stdin=b"qi/ta").err


def test_missing_file_in_a_real_folder_is_no_board(cli):
    Path("data").mkdir()
    assert "no file 'data/grid'" in cli("solve", "data/grid").err


@pytest.mark.parametrize("rows", [b"cats\ndogs\nxyzz\nwwww\n", b"c a t\nd o g\n", b"c,a\nt,s\n"])
def test_score_takes_no_rows_for_boards(cli, rows):
    run = cli("score", "-", stdin=rows)
    assert run[:2] == (2, "") and "solve" in run.err


def test_score_takes_a_single_row_if_told(cli):
    assert cli("score", "-", "--words", "words", stdin=b"cat/\n").out == "cat/\t1\n"
    assert cli("score", "-", "--words", "words", "--shape", "1x3", stdin=b"cat\n").status == 0


def test_score_names_a_bad_line_far_into_a_file(cli):
    run = cli("score", "-", "--words", "words", stdin=b"catxxxxxx\n" * 20_000 + b"cat/\nab/c/de\n")
    assert (run.status, len(run.out.splitlines())) == (2, 20_001)
    assert "line 20002: row 2" in run.err


@pytest.mark.parametrize("letters", ["english", "super-big-boggle"])
@pytest.mark.parametrize("name", ["board.txt", "board.npy"])
def test_random_writes_the_librarys_board(cli, letters, name):
    cli("random", "6x6", "--letters", letters, "--seed", 3, "-o", name)
    assert gw.Board(Path(name)) == gw.random_board(6, 6, letters, seed=3)


def test_random_count_gives_a_board_a_line(cli):
    lines = cli("random", "4x4", "--letters", "boggle", "--count", 30, "--seed", 1).out.splitlines()
    assert [gw.Board(line).shape for line in set(lines)] == [(4, 4)] * 30


def test_optimize_prints_a_board_with_its_score(cli):
    run = cli("optimize", "2x3", "--seconds", 0.1, "--seed", 1, "--words", "words")
    assert f"{gw.solve(run.out, 'words').score} points" in run.err


def test_compile(cli):
    assert cli("compile", "words", "--no-proper-nouns", "-o", "saved").status == 0
    assert cli("solve", "ca/st", "--words", "saved").out == "cats\nact\ncat\n"


def test_each_rule_of_a_game_has_its_option(cli):
    options = "--directions", "e,s", "--values", "c=5, a = 1,t=2,s=1", "--factors", "0,0,0,1.5"
    options += "--scoring", "0,0,0,5"
    run = cli(
        "solve", "ca/st", "--words", "words", *options, "--bonuses", "tl ./. .", "--format", "csv"
    )
    assert run.out.splitlines()[1:] == ['cat,32,"0,0 0,1 1,1"']


@pytest.mark.parametrize("more, points", [([], [18]), (["--all-paths"], [18, 6])])
def test_sorting_by_points_gives_each_path_its_own(cli, more, points):
    options = "--rules", "ruzzle", "--bonuses", ". . . . tw", "--sort", "points", "--format", "json"
    run = cli("solve", "tacat/", "--words", "words", *options, *more)
    assert [entry["points"] for entry in json.loads(run.out)["words"]] == points


@pytest.mark.parametrize("letters, size", [("boggle", 4), ("super-big-boggle", 6), ("uniform", 2)])
def test_rolled_boards_are_scored_as_by_the_library(cli, letters, size):
    lines = cli("random", f"{size}x{size}", "--letters", letters, "--count", 300, "--seed", 1).out
    boards = gw.random_boards(300, size, size, letters, seed=1)
    assert list(map(gw.Board, lines.splitlines())) == list(map(gw.Board, boards))
    rows = [
        row.split("\t")
        for row in cli("score", "-", "--stats", stdin=lines.encode()).out.splitlines()
    ]
    assert [row[0] for row in rows] == lines.splitlines()
    assert [tuple(map(int, row[1:])) for row in rows] == gw.stats_many(boards).tolist()


@pytest.mark.parametrize("output", ["board.txt", "board.npy"])
def test_random_board_of_a_lists_own_letters(cli, output):
    Path("mots").write_text("été\n", "utf-8")
    assert cli("random", "6x6", "--words", "mots", "--seed", 1, "-o", output).status == 0
    assert set().union(*gw.Board(Path(output)).tolist()) == {"é", "t"}


@pytest.mark.parametrize("more", [[], ["--stats"]])
def test_score_reads_its_own_output(cli, more):
    first = cli("score", "-", *more, stdin=b"arm/bes/nim\nperslatgsineters\na b/c qu\n").out
    assert cli("score", "-", *more, stdin=first.encode()).out == first


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_score_meets_its_first_accent_late(cli, monkeypatch, encoding):
    monkeypatch.setattr(decoding, "_STREAM_CHUNK", 22)
    run = cli("score", "-", "--words", "words", stdin=("ca/xt\n" * 7 + "é/x\n").encode(encoding))
    assert run.out == "ca/xt\t2\n" * 7 + "é/x\t0\n"


@pytest.mark.parametrize(
    "word, fold", [("café", "accents"), ("o'clock", "case+punctuation"), ("bär", "german")]
)
def test_find_names_the_fold_that_would_help(cli, word, fold):
    run = cli("find", "cafexx/oclock/baerxx", word, "dög")
    assert run.err.splitlines()[1:] == [
        f"not found: {word} (--fold {fold} finds it)",
        "not found: dög",
    ]


def test_lists_add_up_and_share_the_encoding(cli):
    for name, text in {"a": "кот\nток\n", "b": "кто\nотк\n", "x": "ток\n", "y": "отк\n"}.items():
        Path(name).write_bytes(text.encode("cp1251"))
    lists = "--words", "a", "--words", "b", "--exclude", "x", "--exclude", "y"
    assert cli("solve", "ко/тх", *lists, "--encoding", "cp1251").out == "кот\nкто\n"
    assert "--encoding cp1252" in cli("solve", "ко/тх", *lists).err


def test_count_takes_words_as_find_does(cli):
    assert cli("count", "tacat/", "CAT", "xyz").out == "CAT\t2\n"


@pytest.mark.parametrize("name", ["best.json", "best.txt"])
def test_optimize_writes_a_board_that_reads_back(cli, name):
    assert cli("optimize", "2", "--seconds", 0, "--words", "words", "-o", name).out == ""
    assert gw.Board(Path(name)).shape == (2, 2)


def test_vocabulary_column_and_encoding(cli):
    assert {"rabies", "minbars"} & set(
        cli("solve", "arm/bes/nim", "--vocabulary", "common").out.split()
    ) == {"rabies"}
    Path("table").write_bytes("angle;kąt\n".encode("latin2"))
    run = cli("solve", "kąt/", "--words", "table", "--column", 2, "--encoding", "latin2")
    assert run.out == "kąt\n"
    assert cli("solve", "ca/st", "--words", "words", "--vocabulary", "basic").status == 2


def test_every_format_has_the_swaps(cli):
    best = "solve", "jaxz/....", "--rules", "spellcast", "--swaps", 1, "--limit", 1, "--format"
    assert json.loads(cli(*best, "json").out)["words"][0]["swaps"] == [[0, 2, "z"]]
    assert cli(*best, "csv").out == 'word,points,path,swaps\njazz,24,"0,0 0,1 0,2 0,3","0,2=z"\n'
    assert cli("find", "jaxz/....", "jazz", "--swaps", 1).out == "jazz\t0,0 0,1 0,2 0,3\t0,2=z\n"
    assert "--all-paths cannot use swaps" in cli(*best, "csv", "--all-paths").err


@pytest.mark.parametrize("name", ["a.feather", "a.tsv", "a.jsonl", "a.ods", "a.ZIP", "a.xml.gz"])
def test_an_ending_of_another_format_is_refused(cli, name):
    run = cli("solve", "ca/xt", "-o", name)
    assert (run.status, Path(name).exists()) == (2, False) and "end the name in" in run.err


@pytest.mark.parametrize(
    "command, name",
    [
        ("solve ca/xt", "a.csv"),
        ("solve ca/xt", "a"),
        ("count ca/xt", "a.tsv"),
        ("random 3 --seed 1", "a.npy"),
        ("make cat dog --seed 1", "a.json"),
        ("make-board 3 --count 2 --seed 1", "a.jsonl"),
    ],
)
def test_gz_compresses_what_the_ending_before_it_names(cli, command, name):
    assert [cli(*command.split(), "-o", own).status for own in (name, name + ".gz")] == [0, 0]
    assert gzip.decompress(Path(name + ".gz").read_bytes()) == Path(name).read_bytes()


@pytest.mark.parametrize(
    "command, option",
    [
        ("count", "--bonuses"),
        ("find", "--vocabulary"),
        ("cover", "--reuse"),
        ("optimize", "--shape"),
    ],
)
def test_help_offers_no_option_that_a_command_ignores(command, option):
    offered, _, others = parser_for(command).format_help().partition("do not apply")
    assert option in others and option not in offered
