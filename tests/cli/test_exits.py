import subprocess
import sys
from pathlib import Path

import pytest
from helpers import python

from gridwords._cli import searching


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "COMMAND"),
        (["solve", "board.txt"], "no file 'board.txt'"),
        (["solve", "abc/de/fgh"], "row 2"),
        (["solve", "ab/cd", "--words", "none.txt"], "'none.txt'"),
        (["solve", "ab/cd", "--words", "."], "folder"),
        (["solve", "ab/cd", "--rules", "chess"], "word-hunt"),
        (["solve", "ab/cd", "--limit", "-1"], "whole number"),
        (["solve", "ab/cd", "--workers", "0"], "workers"),
        (["solve", "ab/cd", "-o", "none/out.txt"], "out.txt"),
        (["solve", "ab/cd", "--\x1b[2J\n"], "unrecognized"),
        (["solve", "ab/cd", "-o", "new/"], "folder"),
        (["optimize", "99999999999x99999999999"], "out of memory"),
        (["find", "ab/cd"], "WORD"),
        (["find", "ab/cd", "\x1b[2J"], "control character"),
        (["random", "4by4"], "4x4"),
        (["random", "4x4", "--count", "2", "-o", "many.npy"], "one board"),
        (["random", "999999999x999999999"], "out of memory"),
    ],
)
def test_bad_input_is_one_line_and_status_2(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, err[:-1].isprintable()) == (2, "", True)
    assert cause in err


def test_timeout_leaves_the_output_file_as_it_was(cli):
    Path("out").write_text("old")
    assert cli("solve", "ab/cd", "--timeout", 0, "-o", "out").status == 124
    assert Path("out").read_text() == "old"


def test_ctrl_c(cli, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(searching, "search_or_warn", interrupted)
    assert cli("solve", "ab/cd") == (130, "", "")


def test_closed_pipe_is_quiet():
    command = [sys.executable, "-m", "gridwords", "random", "4x4", "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_plain_solve_imports_nothing_heavy():
    imported = python("-X", "importtime", "-m", "gridwords", "solve", "arm/bes/nim").stderr
    modules = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "gridwords._cli.main" in modules
    assert not modules & {"rich", "dask", "sortedcontainers", "concurrent.futures", "chardet"}


@pytest.mark.parametrize(
    "command", ["solve", "find", "count", "check", "make", "score", "random", "optimize", "compile"]
)
def test_help_has_examples(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(command, "--help")
    assert f"examples:\n  gridwords {command} " in capsys.readouterr().out
