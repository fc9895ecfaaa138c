import os
import runpy
from pathlib import Path

from helpers import python

from gridwords._kernels.core.runtime import FORMS, WIDEST_FORM, use_form
from gridwords._search.routes import ROUTES

DIGEST = Path(__file__).parents[1] / "digest.py"


def run_with(simd, *arguments):
    return python("-m", "gridwords", *arguments, env=os.environ | {"GRIDWORDS_SIMD": simd})


def test_every_form_gives_the_same_words_paths_and_scores(capsys):
    try:
        for name in FORMS:
            use_form(name)
            runpy.run_path(DIGEST)
    finally:
        use_form(WIDEST_FORM)
    assert len(set(capsys.readouterr().out.split())) == 1


def test_the_digest_reaches_every_kernel(kernels_run):
    runpy.run_path(DIGEST)
    assert set(kernels_run) == {kernel for route in ROUTES for kernel in route.kernels}


def test_version_names_the_widest_form_that_is_allowed():
    named = [run_with(name, "--version").stdout.split()[-1].strip("()") for name in FORMS]
    assert named[0] == "portable" and run_with("", "--version").stdout.endswith(f"({named[-1]})\n")
    for place, name in enumerate(FORMS[1:], 1):
        assert named[place] in (name, named[place - 1])


def test_an_unknown_form_is_refused():
    run = run_with("sse", "solve", "ca/xt")
    assert run.returncode == 2 and "GRIDWORDS_SIMD is 'sse'; use one of off, " in run.stderr
    program = "import gridwords as gw; gw.solve('ca/xt')"
    assert "InputError" in python("-c", program, env=os.environ | {"GRIDWORDS_SIMD": "1"}).stderr
