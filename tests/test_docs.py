"""The examples in the README and the docs run, and print what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
COMMANDS = [
    example
    for text in PAGES.values()
    for block in re.findall(r"(?s)```console\n(.*?)```", text)
    for example in re.findall(r"(?m)^\$ gridwords (.*)\n((?:(?!\$).*\n)*)", block)
]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in PAGES[p]], ids=lambda p: p.name)
def test_python_examples(page, monkeypatch, tmp_path):
    if "import dask" in PAGES[page]:
        pytest.importorskip("dask.array")
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried > 0 == failed


@pytest.mark.parametrize("command, output", COMMANDS, ids=[command for command, _ in COMMANDS])
def test_command_examples(cli, command, output):
    assert cli(*shlex.split(command))[:2] == (0, output)


def test_links_lead_to_files():
    for page, text in PAGES.items():
        for target in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (page.parent / target).exists(), (page.name, target)
