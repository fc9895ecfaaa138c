import csv
import json
import shlex
from pathlib import Path
from random import Random

import pytest

import gridwords as gw
from gridwords._cli.bench.hard_cases import HARD_CASES
from gridwords._cli.bench.timing import Timing
from gridwords._cli.commands import bench

SOLVERS = """
import os

def spells(board, word, r, c, used):
    if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[0]:
        return False
    around = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} - used
    return not word[1:] or any(spells(board, word[1:], *at, used | {(r, c)}) for at in around)

def exist(board: List[List[str]], word):
    cells = product(range(len(board)), range(len(board[0])))
    return any(spells(board, word, r, c, set()) for r, c in cells)

class Solution:
    def findWords(self, board, words):
        print("thinking", inf, copy.copy(string.digits), pow(2, 3, 5))
        found = [word for word in words if exist(board, word)]
        board.clear(), words.clear()
        return found

class Problem79:
    exist = staticmethod(exist)

right, seen = Solution().findWords, set()
crashes = lambda board, words: board[99]
quits = lambda board, words: sys.exit(0)
dies = lambda board, words: os._exit(3)
endless = lambda board, words: endless(board, words)
dive = lambda depth: depth and dive(depth - 1)
deep = lambda board, words: dive(50_000) or right(board, words)
forgets = lambda board, words: None
nothing = lambda board, words: []
boasts = lambda board, words: [*right(board, words), "zoo"]
reuses = lambda board, words: [*right(board, words), "tet"]
twice = lambda board, words: right(board, words) * 2
remembers = lambda board, words: [w for w in right(board, words) if not (w in seen or seen.add(w))]
Problem0 = type("Problem0", (), {"exist": lambda *_: None})
slow = lambda board, words: __import__("time").sleep(600)
"""


@pytest.fixture(autouse=True)
def two_runs(monkeypatch, cli):
    monkeypatch.setattr(
        Timing, "is_done", lambda self: len(self.best) == 2 or self.total >= self._limit
    )
    Path("mine.py").write_text(SOLVERS)
    Path("random.py").write_text("raise SystemExit")
    Path("words").write_text("tea\neat\nate\ntet\n")
    Path("board.txt").write_text("TEA\nXXT\n")


@pytest.mark.parametrize("rules", ["boggle", "snake", "word-search"])
def test_the_plain_solver_knows_each_game(cli, rules):
    Path("words").write_text("\n".join(gw.Trie.english("basic")))
    status, out, _ = cli("bench", "9x7", "--rules", rules, "--words", "words", "--format", "json")
    assert status == 0 and json.loads(out)[0]["words"] > 0


@pytest.mark.parametrize(
    "solver, status, said",
    [
        ("mine.py", 0, "the same words"),
        ("mine.py:exist", 0, "the same words"),
        ("mine.py:Problem79", 0, "the same words"),
        ("mine.py:deep", 0, "the same words"),
        ("mine.py:nothing", 1, "is (0, 1) (0, 2) (1, 2).\nThe board is:\n  t e a\n  x x t\n"),
        ("mine.py:boasts", 1, "'zoo', which it should not.\nThat is not in the list"),
        ("mine.py:reuses", 1, "used a cell twice, such as (0, 0) (0, 1) (0, 0)"),
        ("mine.py:twice", 1, "repeated 'eat' and 1 other word"),
        ("mine.py:remembers", 1, "keeps something from one call to the next"),
        (
            "mine.py:crashes",
            2,
            "mine.py:crashes on board.txt raised IndexError in mine.py, line 25",
        ),
        ("mine.py:endless", 2, "raised RecursionError"),
        ("mine.py:quits", 2, "raised SystemExit"),
        ("mine.py:dies", 2, "ended its process with status 3"),
        ("mine.py:forgets", 2, "returned None; return a list"),
        ("mine.py:absent", 2, "no function absent"),
        ("other.py", 2, "no file 'other.py'"),
        ("words", 2, "raised NameError in words, line 1"),
        ("mine.py:Solution.findWords", 0, "the same words"),
        ("mine.py:Problem0", 2, "returned None; return True or False"),
    ],
)
def test_a_solver_of_the_users_own(cli, solver, status, said):
    run = cli("bench", "board.txt", "--rules", "snake", "--words", "words", "--against", solver)
    assert run.status == status and said in run.err and "thinking" not in run.out


def test_a_solver_of_another_game_is_told_its_rules(cli):
    run = cli("bench", "board.txt", "--words", "words", "--against", "mine.py")
    assert run.status == 1 and "right under --rules snake" in run.err


def test_the_others_go_on_after_a_timeout_and_a_crash(cli):
    rivals = [f"--against=mine.py{name}" for name in (":slow", ":dies", ":absent")]
    rivals += ["--against", "mine.py", "--rules", "snake", "--words", "words"]
    run = cli("bench", "board.txt", *rivals, "--timeout", 0.5, "-o", "times.csv")
    records = list(csv.DictReader(Path("times.csv").read_text().splitlines()))
    assert [bool(record["python_seconds"]) for record in records] == [False, False, False, True]
    assert "timed out" in run.out and "failed" in run.out and run.status == 2
    assert cli("bench", "board.txt", rivals[0], "--timeout", 0.1).status == 0


@pytest.mark.parametrize(
    "size, rules", [("4x4", "snake"), ("1x9", "word-search"), ("21", "boggle")]
)
def test_a_board_that_would_hold_no_word_gets_some(cli, size, rules):
    Path("words").write_text("jumbling\nquickest\nwaltzers\nvexingly\n")
    run = cli("bench", size, "--rules", rules, "--words", "words", "--against", "mine.py:nothing")
    assert run.status == 1 and "missed" in run.err


@pytest.mark.parametrize("words", [[], ["--words", "rare words"]])
def test_the_command_in_a_message_writes_the_board(cli, words):
    Path("rare words").write_text("jumblings\nquickest\nwaltzers\nvexingly\n")
    said = cli("bench", "25x21", "--seed", 7, *words, "--against", "mine.py:nothing").err
    board = gw.Board(cli(*shlex.split(said.split("writes: gridwords")[1])).out)
    path = eval(said.split("from 0, is ")[1].split(".")[0].replace(") (", "), ("))
    assert f"missed '{''.join(board[cell] for cell in path)}'" in said


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", HARD_CASES)
def test_a_hard_case_is_within_the_limits_and_has_some_of_its_words(name, seed):
    rows, words = HARD_CASES[name](Random(seed))
    side, longest = max(len(rows), len(rows[0])), max(map(len, words))
    assert (side <= 12 and longest <= 10) or (side <= 6 and longest <= 15)
    assert 0 < len(gw.solve(rows, words, "snake")) < len(set(words)) == len(words) <= 30_000


def test_hard_cases_snake_by_default(cli):
    (record,) = json.loads(cli("bench", "leetcode:covers-the-board", "--format", "json").out)
    assert (record["case"], record["rules"]) == ("leetcode:covers-the-board", "snake")


def test_a_slow_first_run_does_not_count(monkeypatch):
    monkeypatch.undo()
    seconds = iter([8.0, 0.1, 0.5, 0.101, 0.102, 0.01])
    timing = Timing(lambda _: (next(seconds), []), 60)
    timing.total = 1
    while not timing.is_done():
        timing.run_again()
    assert timing.best == [0.1, 0.101, 0.102]


def test_the_table_has_a_line_for_each_case(cli):
    Path("words").write_text("Tea\neat\nate\nat\nété\nit's\n", "utf-8")
    status, out, _ = cli("bench", "4x4", "9", "--words", "words")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (0, ["case", "4x4", "9"])


def test_json_is_seeded(cli):
    Path("words").write_text("\n".join(gw.Trie.english("basic")))
    arguments = "bench", "5x7", "--words", "words", "--format", "json", "--workers", 1
    (one,), (same,) = (json.loads(cli(*arguments).out) for _ in range(2))
    assert one.pop("python_seconds") > 0 and one.pop("gridwords_seconds") > 0
    assert one.pop("words") == same["words"] > 0
    settings = {"rules": "boggle", "seed": 1, "workers": 1, "version": gw.__version__}
    assert one == {"case": "5x7", "solver": "pure Python", "rows": 5, "columns": 7, **settings}


def test_ctrl_c_keeps_what_was_measured(cli, monkeypatch):
    def race(case, *arguments, race=bench.race):
        if case.name == "5":
            raise KeyboardInterrupt
        return race(case, *arguments)

    monkeypatch.setattr(bench, "race", race)
    assert cli("bench", "4", "5", "--words", "words", "-o", "times.json").status == 130
    assert [record["case"] for record in json.loads(Path("times.json").read_text())] == ["4"]


def test_names_stay_text_in_a_spreadsheet_and_a_plot(cli):
    pytest.importorskip("matplotlib")
    Path("=$x^$.py").write_text(SOLVERS)
    options = "--rules", "snake", "--words", "words", "-o", "times.csv", "--plot", "times.svg"
    assert cli("bench", "4", "board.txt", "--against", "=$x^$.py", *options).status == 0
    assert (
        ",'=$x^$.py," in Path("times.csv").read_text() and "<svg" in Path("times.svg").read_text()
    )


@pytest.mark.parametrize(
    "arguments, said",
    [
        (["--words", "short"], "3 letters"),
        (["9000"], "too slow"),
        (["mine.py"], "put --against before each"),
        (["leetcod"], "no file, and no size"),
        (["a qu/b c"], "one letter in each cell"),
        (["--plot", "times.pdf"], ".png or .svg"),
        (["--against", "mine.py:deep", "-o", "mine.py"], "one of this command's inputs"),
    ],
)
def test_what_cannot_be_raced_is_refused(cli, arguments, said):
    Path("short").write_text("a\nbe\n")
    run = cli("bench", *arguments)
    assert run.status == 2 and said in run.err
