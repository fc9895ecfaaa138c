import io
import re
import sys

import pytest
from rich.cells import cell_len

import gridwords as gw
from gridwords._board import cells_of
from gridwords._cli import progress
from gridwords._cli.results import found_word
from gridwords._render.listing import FoundWord
from gridwords._render.terminal import Terminal
from gridwords._solution import listing_of


def solve(*arguments):
    return listing_of(gw.solve(*arguments))


class Screen(io.StringIO):
    def isatty(self):
        return True

    def lines(self):
        return [
            line.rstrip() for line in re.sub(r"\x1b\[[0-9;]*m", "", self.getvalue()).splitlines()
        ]


@pytest.fixture
def screen(monkeypatch):
    for name, value in {"COLUMNS": "60", "TERM": "xterm-256color", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    return Screen()


def test_path_reads_without_colour(screen):
    Terminal(screen, gw.Rules()).path(
        cells_of(gw.Board("cax/xst")), FoundWord("cats", ((0, 0), (0, 1), (1, 2), (1, 1)), {})
    )
    assert screen.lines()[1:4] == ["1:c → 2:a     x", "          ↘", "  x   4:s ← 3:t"]


def test_words_are_grouped_with_their_points(screen):
    Terminal(screen, gw.Rules()).solution(
        solve("ca/st", ["cat", "act", "cats"], "word-hunt"), None, None, "length"
    )
    rows = [line.split() for line in screen.lines()]
    assert ["4", "400", "cats"] in rows and ["3", "100", "act", "cat"] in rows
    assert screen.lines()[-1] == "2x2 board: 3 words, 600 points"


def test_wide_characters_line_up(screen):
    Terminal(screen, gw.Rules()).board(cells_of(gw.Board("字 a x/qu ที่ x")))
    assert len(set(map(cell_len, screen.lines()))) == 1


def test_huge_board_and_list_are_cut(screen):
    found = gw.solve(gw.random_board(100, 100, seed=1))
    Terminal(screen, gw.Rules()).solution(
        listing_of(found), 5, found_word(found, found.words[0]), "length"
    )
    text = "\n".join(screen.lines())
    assert (
        len(screen.lines()) < 70 and "of 100x100)" in text and "more words: raise --limit" in text
    )
    assert f"{len(found.words[0])}:{found.words[0][-1]}" in text


def test_markup_stays_text(screen):
    Terminal(screen, gw.Rules()).solution(solve([["[red]", "a"]], ["[red]a"]), None, None, "length")
    assert any(line.endswith("[red]a") for line in screen.lines())


def test_no_color_is_honoured(screen, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    found = gw.solve("ca/xt", ["cat"])
    Terminal(screen, gw.Rules()).solution(
        listing_of(found), None, found_word(found, found.words[0]), "length"
    )
    assert set(re.findall(r"\x1b\[([0-9;]*)m", screen.getvalue())) <= {"0", "1", "2", "1;2"}


def test_bar_shows_for_long_work_only(screen, monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen)
    for quiet, shows in (1000, False), (-1, True):
        monkeypatch.setattr(progress, "_QUIET_SECONDS", quiet)
        with progress.Bar("searching") as bar:
            bar(1, 4)
            bar(2, 4)
        assert ("searching" in screen.getvalue()) == shows


@pytest.mark.parametrize(
    "order, row", [("length", "3 6 to 12 act:6 cat:6 sac:12"), ("points", "3 6 act cat")]
)
def test_bonus_cells_and_each_words_points_read_without_colour(screen, order, row):
    rules = gw.Rules.preset("ruzzle", bonuses=". ./dw .")
    result = solve("ca/st", ["cat", "act", "sac"], rules)
    result = result.by_points() if order == "points" else result
    Terminal(screen, rules).solution(result, None, None, order)
    rows = [line.split() for line in screen.lines()]
    assert ["s(dw)", "t"] in rows and row.split() in rows


def test_rare_words_stand_apart(cli, screen, monkeypatch):
    monkeypatch.setattr(sys, "stdout", screen)
    cli("solve", "arm/bes/nim")
    known, rare = "\n".join(screen.lines()).split("rare words")
    assert "rabies" in known.split() and "minbars" in rare.split()


@pytest.mark.parametrize("command", [["find", "cat/oxx/wxx", "cat", "cow"], ["check", "puzzle"]])
def test_many_words_are_marked_on_one_board(cli, screen, monkeypatch, tmp_path, command):
    (tmp_path / "puzzle").write_text("cat\noxx\nwxx\n\ncat, cow")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys, "stdout", screen)
    cli(*command)
    assert "\n".join(screen.lines()).lower() == (
        "c a t\no . .\nw . .\n\n"
        "cat  row 1, column 1 to row 1, column 3\ncow  row 1, column 1 to row 3, column 1"
    )


@pytest.mark.parametrize("command", ["solve", "count", "find"])
def test_a_direction_override_is_shown_as_text(cli, screen, monkeypatch, tmp_path, command):
    (tmp_path / "list").write_text("ca\u202et\n", "utf-8")
    monkeypatch.setattr(sys, "stdout", screen)
    cli(command, "cat/", "--words", "list", "--fold", "case+punctuation")
    assert "ca\\u202et" in screen.getvalue() and "\u202e" not in screen.getvalue()


def test_swaps_are_listed_and_the_best_word_is_drawn(screen):
    rules = gw.Rules(swaps=1)
    listing = listing_of(gw.solve("ca/st", ["cart"], rules))
    Terminal(screen, rules).solution(listing, None, None, "points")
    assert screen.lines()[1].split(None, 2) == ["1", "cart", "s to r at row 2, column 1"]
    assert "3:s=r" in screen.getvalue()
