import json
import sys
from pathlib import Path

import pytest

import gridwords as gw
from gridwords._cli.commands import bench

SOLVER = """
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        print("thinking")
        found = set(words) & set(chain(*board))
        board.clear(), words.clear()
        return found

def crashes(board, words):
    return board[99]

def quits(board, words):
    raise SystemExit(0)

def forgets(board, words):
    pass

def boasts(board, words):
    return [*Solution().findWords(board, words), "zoo"]
"""


@pytest.fixture(autouse=True)
def two_runs(monkeypatch):
    monkeypatch.setattr(bench.Timing, "is_steady", lambda self: len(self.best) == 2)


@pytest.mark.parametrize("rules", ["boggle", "snake", "word-search"])
def test_the_plain_solver_knows_each_game(cli, rules):
    Path("words").write_text("\n".join(gw.Trie.english("basic")))
    status, out, _ = cli("bench", "9x7", "--rules", rules, "--words", "words", "--format", "json")
    assert status == 0 and json.loads(out)[0]["words"] > 0


@pytest.mark.parametrize(
    "solver, status, said",
    [
        ("mine.py", 0, "the same words"),
        ("mine.py:boasts", 1, "only pure Python found 'zoo'"),
        ("mine.py:crashes", 2, "your solver (mine.py, line 10) raised IndexError"),
        ("mine.py:quits", 2, "raised SystemExit"),
        ("mine.py:forgets", 2, "returned None, not a list"),
        ("mine.py:absent", 2, "no function absent"),
        ("other.py", 2, "no file 'other.py'"),
        ("words", 2, "raised NameError"),
    ],
)
def test_a_solver_of_the_users_own(cli, monkeypatch, solver, status, said):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mine.py").write_text(SOLVER)
    Path("words").write_text("a\nb\n")
    run = cli("bench", "4", "--rules", "snake", "--words", "words", "--against", solver)
    assert run.status == status and said in run.err and "thinking" not in run.out


def test_a_slow_first_run_does_not_count(monkeypatch):
    monkeypatch.undo()
    seconds = iter([8.0, 0.1, 0.5, 0.101, 0.102, 0.01])
    timing = bench.Timing(lambda: ([], next(seconds)))
    timing.total = 1
    while not timing.is_steady():
        timing.run_again()
    assert timing.best == [0.1, 0.101, 0.102]


def test_the_table_has_a_line_for_each_size(cli):
    Path("words").write_text("Tea\neat\nate\nat\nété\nit's\n", "utf-8")
    status, out, err = cli("bench", "4x4", "9", "--words", "words")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (0, ["board", "4x4", "9x9"])
    assert "a list of 5 words" in err


def test_json_is_seeded(cli):
    Path("words").write_text("\n".join(gw.Trie.english("basic")))
    arguments = "bench", "5x7", "--words", "words", "--format", "json", "--workers", 1
    (one,), (same,) = (json.loads(cli(*arguments).out) for _ in range(2))
    assert list(one) == ["rows", "columns", "words", "python_seconds", "gridwords_seconds"]
    assert (one["rows"], one["columns"]) == (5, 7) and one["words"] == same["words"] > 0


def test_different_answers_fail(cli, monkeypatch):
    Path("words").write_text("aaa\n")
    monkeypatch.setattr(bench, "find_words", lambda *_, **__: set())
    message = "gridwords: on 3x3 under --rules boggle, only gridwords found 'aaa'\n"
    assert cli("bench", "3", "--words", "words") == (1, "", message)


def test_what_cannot_be_raced_is_refused(cli):
    Path("words").write_text("a\nbe\n")
    assert "3 letters" in cli("bench", "--words", "words").err
    assert "too slow" in cli("bench", "9000").err
