"""The examples in the README and the docs run, in their order, and print what they show."""

import doctest
import inspect
import re
import shlex
from pathlib import Path

import pytest

import gridwords as gw
from gridwords._search.routes import ROUTES

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
BLOCK = r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```"  # its language, the name of its file, and its text


def run_command(cli, line):
    if line.startswith("python3 -m venv"):
        return None  # .ci/run runs these, which install the package
    program, *arguments = shlex.split(line)
    assert program == "gridwords"
    run = cli(*arguments)
    if run.status and (lacking := re.search(r"needs (\w+), of the extra", run.err)):
        pytest.importorskip(lacking[1])
    assert run.status == 0, (line, run.err)
    if "-o" in arguments:
        assert Path(arguments[arguments.index("-o") + 1]).stat().st_size
    return run.out


@pytest.mark.parametrize("page", [p for p in PAGES if "```" in PAGES[p]], ids=lambda p: p.name)
def test_examples(page, cli):
    names = {}
    for language, file, text in re.findall(BLOCK, PAGES[page]):
        assert language in ("text", "python", "sh", "console", "pycon")
        if file:
            Path(file).write_text(text, "utf-8")
        for line in text.splitlines() if language == "sh" else ():
            run_command(cli, line)
        for line, output in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$).*\n)*)", text):
            assert run_command(cli, line) == output
        if language == "pycon":
            for module in re.findall(r">>> import (\w+)", text):
                pytest.importorskip(module)
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            failed, tried = doctest.DocTestRunner().run(test, clear_globs=False)
            assert tried > 0 == failed
            names = test.globs
        if language == "python":
            exec(text, names)


def test_the_readme_shows_the_first_rows_of_its_table(cli):
    parquet, readme = pytest.importorskip("pyarrow.parquet"), PAGES[ROOT / "README.md"]
    for line in re.findall(r"(?m)^gridwords .*-o (?:board.npy|paths.parquet)$", readme):
        run_command(cli, line)
    for row in parquet.read_table("paths.parquet").to_pylist()[:2]:
        assert f"| {' | '.join(map(str, row.values()))} |" in readme


def test_links_lead_to_files_and_headings():
    for page, text in PAGES.items():
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            file = (page.parent / target).resolve() if target else page
            assert file.exists(), (page.name, target)
            titles = re.findall("(?m)^#+ (.*)", PAGES[file]) if heading else []
            anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            assert not heading or heading in anchors, (page.name, target, heading)


@pytest.mark.parametrize("name", [n for n in gw.__all__ if inspect.isfunction(getattr(gw, n))])
def test_the_reference_has_each_signature(name):
    signature = inspect.signature(getattr(gw, name))
    plain = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    text = str(inspect.Signature(plain)).replace("'", '"')
    assert f"`{name}{text}`" in PAGES[ROOT / "docs" / "reference.md"]


def test_the_design_shows_the_table_of_routes():
    rows = re.findall(r"(?m)^\| (`.*) \|$", PAGES[ROOT / "docs" / "design.md"].split("\n## ")[2])
    shown = [re.sub(r"\]\(#[\w-]+\)|[\[`]", "", row).split(" | ") for row in rows]
    assert shown == [
        [", ".join(goals), condition, ", ".join(kernels) or "none"]
        for goals, condition, _, kernels in ROUTES
    ]
