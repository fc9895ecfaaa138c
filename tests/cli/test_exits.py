import os
import shlex
import signal
import subprocess
import sys
import time
import types
from pathlib import Path

import pytest
from helpers import python

from gridwords._base import limits
from gridwords._cli import inputs, results
from gridwords._cli.parser import COMMANDS, parse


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
        (["optimize", "101x100"], "limit of 10,000 cells"),
        (["make", "cat", "--size", "1001"], "limit of 1,000,000 cells"),
        (["solve", "ab/cd", "-o", "x.pdf"], "no .pdf file; end the name in .json or .csv"),
        (["solve", "ab/cd", "-o", "x.CSV", "--format", "json"], "does not suit a .csv"),
        (["count", "ab/cd", "-o", "x.json"], "no .json file"),
        (["make", "cat", "-o", "x.docx"], "no .docx file"),
        (["random", "4", "-o", "x.png"], "no .png file"),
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
    assert cause in err and not os.listdir()


@pytest.mark.parametrize(
    "arguments",
    ["solve f", "solve ca/xt --exclude f", "compile f", "make f", "make cat --avoid f", "check f"],
)
def test_an_input_is_never_replaced(cli, arguments):
    Path("f").write_text("cat\ndog\nhen\n")
    assert "one of this command's inputs" in cli(*arguments.split(), "-o", "./f").err
    assert Path("f").read_text() == "cat\ndog\nhen\n"


def test_timeout_leaves_the_output_file_as_it_was(cli):
    Path("out").write_text("old")
    assert cli("solve", "ab/cd", "--timeout", 0, "-o", "out").status == 124
    assert Path("out").read_text() == "old"


def test_ctrl_c(cli, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(results, "solve", interrupted)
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
    assert not modules & {"gridwords._games.puzzles", "gridwords._games"}
    assert not modules & {
        "rich",
        "dask",
        "sortedcontainers",
        "concurrent.futures",
        "python_calamine",
    }


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_the_command_accepts(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(command, "--help")
    examples = capsys.readouterr().out.partition("examples:\n")[2].splitlines()
    assert examples
    for program, *arguments in map(shlex.split, examples):
        assert (program, arguments[0]) == ("gridwords", command)
        assert parse(arguments).run.__module__.endswith(command.replace("-", "_"))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_refuses_a_missing_list(cli, command):
    own = {
        "find": ["ab/cd", "cab"],
        "score": ["-"],
        "book": [],
        "make": [],
        "compile": ["none.txt", "-o", "out.trie"],
        **dict.fromkeys(["make-board", "random", "optimize", "bench"], ("4x4",)),
    }.get(command, ["ab/cd"])
    status, out, err = cli(command, *own, *["--words", "none.txt"] * (command != "compile"))
    assert (status, out, err.count("\n")) == (2, "", 1) and "none.txt" in err


def command(*arguments):
    return [sys.executable, "-m", "gridwords", *arguments]


def test_a_closed_standard_error_loses_nothing():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed:
        arguments = command("solve", "caq/xts/ere", "--show", "cat")
        run = subprocess.run(arguments, stdout=subprocess.PIPE, stderr=closed)
    assert run.returncode == 0 and b"\ncat\n" in run.stdout


@pytest.mark.parametrize("arguments", ["check cat/xxx --words list", "find cat/xxx cat dog"])
def test_a_closed_pipe_keeps_the_status(tmp_path, arguments):
    (tmp_path / "list").write_text("cat\ndog\n")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed:
        options = {"stdout": closed, "stderr": subprocess.PIPE, "cwd": tmp_path}
        run = subprocess.run(command(*arguments.split()), **options)
    assert run.returncode == 1 and b"dog" in run.stderr


def test_redirected_streams_are_utf_8_with_plain_line_ends():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run(
        command("find", "кот/", "кот", "дом"), capture_output=True, env=environment
    )
    assert run.stdout.decode() == "кот\t0,0 0,1 0,2\n"
    assert run.stderr.decode().endswith("not found: дом\n")


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_output_to_an_open_file_appends(tmp_path, name):
    (tmp_path / "log").write_text("keep\n")
    with open(tmp_path / "log", "a") as log:
        subprocess.run(command("solve", "ca/xt", "-o", name), stdout=log, check=True)
    assert {"keep", "cat"} <= set((tmp_path / "log").read_text().split())


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_sigterm_leaves_no_file(tmp_path):
    arguments = command("random", "4x4", "--count", str(10**12), "-o", "out.txt")
    with subprocess.Popen(arguments, cwd=tmp_path) as process:
        while process.poll() is None and not any(
            file.stat().st_size for file in tmp_path.iterdir()
        ):
            time.sleep(0.01)
        process.terminate()
    assert (process.returncode, os.listdir(tmp_path)) == (-signal.SIGTERM, [])


def test_a_line_over_the_limit_is_refused_even_if_it_ends(cli, monkeypatch):
    monkeypatch.setattr(limits, "STREAMED_LINE", 10)
    assert cli("score", "-", stdin=b"abcd/efgh/ijkl/mnop\n").status == 2


@pytest.mark.parametrize("board, shape", [("nul", "1x3"), ("ca/t./../..", "4x2")])
def test_what_windows_takes_for_a_device_or_a_folder_is_a_board(cli, monkeypatch, board, shape):
    windows = types.SimpleNamespace(**vars(os.path))
    windows.abspath = lambda text: "\\\\.\\nul" if text == "nul" else text
    windows.lexists = windows.isdir = lambda text: text == "nul" or text.endswith("/..")
    monkeypatch.setattr(inputs, "os", types.SimpleNamespace(path=windows))
    assert f"{shape} board" in cli("solve", board).err
