import json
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
    assert cli("check", name)[::2] == (0, "10x10: 7 clues, no faults\n")


def test_check_names_each_fault_counting_from_one(cli):
    run = cli("check", "-", "--format", "json", stdin=b"catac\nxassx\n\ncat\npluto\n")
    assert (run.status, json.loads(run.out)["missing"]) == (1, ["pluto"])
    assert run.err.splitlines() == [
        "missing: pluto",
        "repeated: cat (row 1, column 1 to row 1, column 3; row 1, column 5 to row 1, column 3)",
        "unwanted: ass (row 2, column 2 to row 2, column 4)",
        "2x5: 2 clues, 3 faults",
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
    run = cli("make", "dog,cow", "hen,", "ice cream", "farm", "--size", 12, "--format", "json")
    assert json.loads(run.out)["words"] == ["dog", "cow", "hen", "ice cream", "pig", "Milky Way"]
    assert "'none.txt'" in cli("make", "none.txt").err


def test_the_encoding_reaches_a_puzzles_file(cli):
    Path("puzzle").write_bytes("кот\nдом\n\nСлова:\nкот\n".encode("cp1251"))
    assert cli("check", "puzzle", "--encoding", "cp1251").status == 0
    assert gw.read_puzzle(Path("puzzle"), encoding="cp1251")[1] == ["кот"]
