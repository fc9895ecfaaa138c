import json
import os
import random
import sys
from pathlib import Path

import pytest

import gridwords as gw

CLUES = ["Milky Way", "Paris, Texas", "Halley's", "R2-D2", 'the "Sun"', "Note: x (y)", "été"]


@pytest.mark.parametrize("name", ["puzzle.txt", "puzzle.json"])
def test_check_reads_back_what_make_writes(cli, name):
    quoted = ['"{}"'.format(clue.replace('"', '""')) for clue in CLUES]
    assert cli("make", *quoted, "--seed", 1, "--title", "A: b\nc", "-o", name).status == 0
    board, words = gw.read_puzzle(Path(name))
    assert (words, str(board)) == (CLUES, str(gw.make(CLUES, seed=1).board).upper())
    assert cli("check", name)[::2] == (0, "10x10: 7 words, no faults\n")


def test_check_names_each_fault_counting_from_one(cli):
    run = cli("check", "-", "--format", "json", stdin=b"catac\nxassx\n\ncat\npluto\n")
    assert (run.status, json.loads(run.out)["missing"]) == (1, ["pluto"])
    assert run.err.splitlines() == [
        "missing: pluto",
        "repeated: cat (row 1, column 1 to row 1, column 3; row 1, column 5 to row 1, column 3)",
        "unwanted: ass (rude in English; row 2, column 2 to row 2, column 4)",
        "hint: if such words are harmless in this puzzle's language, add --allow-rude",
        "2x5: 2 words, 3 faults",
    ]


def test_grid_clues_and_words_to_avoid_in_files_of_their_own(cli):
    Path("clues").write_text("cat\n")
    Path("avoid").write_text("ox\n")
    run = cli("check", "ca/xt/o.", "--words", "clues", "--avoid", "avoid", "--rules", "snake")
    assert run.status == 1 and run.err.startswith("unwanted: ox")


def test_make_in_a_shape_with_a_message(cli):
    options = "--size", "9x9", "--mask", "diamond", "--message", "hi", "--format", "json"
    made = json.loads(cli("make", "comet", "orbit", *options, "--rules", "snake").out)
    assert made["ok"] and made["leftover"][:2] == "hi" and made["grid"][0][0] == "."


def test_arguments_may_hold_commas_or_name_a_list(cli):
    Path("farm").write_text("pig\nMilky Way\n")
    run = cli("make", "dog,cow", "hen,", "ice cream", "./farm", "--size", 12, "--format", "json")
    assert json.loads(run.out)["words"] == ["dog", "cow", "hen", "ice cream", "pig", "Milky Way"]
    assert "'none.txt'" in cli("make", "none.txt").err


def made(cli, *arguments):
    run = cli(*arguments, "--seed", 1, "--format", "json")
    assert run.status == 0, run.err
    return json.loads(run.out)


def test_a_word_that_is_also_a_file_is_refused_among_others(cli):
    Path("cat").write_text("zebra\n")
    run = cli("make", "cat", "horse")
    assert run.status == 2 and all(text in run.err for text in ("'./cat'", "--words", "'cat,'"))
    assert made(cli, "make", "cat,", "horse")["words"] == ["cat", "horse"]
    assert made(cli, "make", "cat")["words"] == ["zebra"]


def test_options_name_the_columns_of_hints_and_titles(cli):
    Path("a.csv").write_text("Unit,Word,Welsh\nRiver,otter,dyfrgi\n,newt,madfall\nSky,lark,ehedydd")
    assert "column 'Unit' and 'Welsh'" in cli("make", "a.csv").err
    assert made(cli, "make", "a.csv", "--column", "Word")["hints"] == {}
    book = made(cli, "book", "a.csv", "--hint-column", "Welsh", "--title-column", 1)
    assert {puzzle["title"]: puzzle["hints"] for puzzle in book} == {
        "River": {"otter": "dyfrgi", "newt": "madfall"},
        "Sky": {"lark": "ehedydd"},
    }


def test_topics_are_never_merged_unasked(cli):
    Path("a.csv").write_text("Topic,Word\nRiver,otter\nRiver,newt\nSky,lark\n")
    assert [puzzle["title"] for puzzle in made(cli, "book", "a.csv")] == ["River", "Sky"]
    assert "column 'Topic'" in cli("make", "a.csv").err


@pytest.mark.skipif(sys.platform != "linux", reason="only there may a name be any bytes")
def test_a_title_without_words_is_refused(cli):
    Path("themes.csv").write_text("theme,word\nFarm,cow\nSea,\n")
    run = cli("book", "themes.csv")
    assert run.status == 2 and "line 3 has a title without words" in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are Unicode")
def test_a_title_from_a_file_name_that_is_not_text(cli):
    Path(name := os.fsdecode(b"caf\xe9.txt")).write_text("otter\n")
    assert made(cli, "book", name)[0]["title"] == "caf\ufffd"


def test_the_encoding_reaches_a_puzzles_file(cli):
    Path("puzzle").write_bytes("кот\nдом\n\nСлова:\nкот\n".encode("cp1251"))
    assert cli("check", "puzzle", "--encoding", "cp1251").status == 0
    assert gw.read_puzzle(Path("puzzle"), encoding="cp1251")[1] == ["кот"]


def test_json_keeps_the_rules_the_fold_and_the_title(cli):
    options = "--rules", "snake", "--fold", "accents", "--title", "Sky", "--size", 5, "--seed", 1
    cli("make", "comète", "orbite", "planète", *options, "-o", "p.json")
    run = cli("check", "p.json", "--format", "json")
    made, checked = map(json.loads, [Path("p.json").read_text("utf-8"), run.out])
    assert run.status == 0 and all(
        made[name] == checked[name] for name in ("title", "rules", "key")
    )
    assert cli("check", "p.json", "--rules", "word-search").status == 1


@pytest.mark.parametrize(
    "words",
    [["balık", "kedi", "İzmir"], ["cat", "ISO9000", "1012"], ["straße", "ΐα"], ["क्ष्मी", "लक्ष्मण"]],
)
@pytest.mark.filterwarnings("ignore:there is no list")
def test_a_grid_is_plain_rows_of_capitals(cli, words):
    for seed in range(10):
        text = cli("make", *words, "--seed", seed).out
        grid = text.partition("\n\n")[0]
        assert grid == grid.upper() and "[" not in grid
        assert cli("check", "-", stdin=text.encode()).status == 0


def test_any_words_read_back_from_text(cli):
    rng = random.Random(1)
    parts = [*"abcdefg1", "words", "can", "and", "key", " ", " ", *",;:-.#()'\"", ": ", " - ", "n."]
    for _ in range(150):
        texts = (rng.choice("xyz") + "".join(rng.choices(parts, k=4)) + end for end in "uvw")
        words = [text[rng.random() < 0.5 :].strip() for text in texts][: rng.randint(1, 3)]
        Path("list").write_text(json.dumps(words))
        assert cli("make", "--words", "list", "--seed", 1, "-o", "puzzle").status == 0
        assert gw.read_puzzle(Path("puzzle"))[1] == words


def test_check_names_the_fold_that_would_help(cli):
    run = cli("check", "-", stdin="C A F E\nX X X X\n\ncafé\n".encode())
    assert "missing: café (--fold accents+punctuation finds it)" in run.err


def test_exclude_takes_the_name_rude(cli):
    listed = cli("solve", "sh/ti", "--exclude", "rude").out.split()
    assert "this" in listed and "shit" not in listed


def test_check_names_the_language_of_a_rude_word(cli):
    run = cli("check", "-", stdin=b"P A U X\nK U T X\nC A T X\n\ncat")
    assert "pau (rude in Portuguese;" in run.err and "kut (rude in Dutch;" in run.err


def test_a_book_warns_once(cli):
    for name in "abc":
        Path(name).write_text("γάτα\nσκύλος\n", "utf-8")
    assert cli("book", *"abc").err.count("no list of rude words in the Greek script") == 1
