import contextlib
import importlib
import io
import itertools
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridwords._cli.main import main
from gridwords._kernels.core.runtime import FORMS, WIDEST_FORM, use_form
from gridwords._search import routes, tuning
from gridwords._search.job import Work

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("seeded"), max_examples=5000)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Run(main(list(map(str, arguments))), *capsys.readouterr())

    return run


@pytest.fixture
def tune(monkeypatch):
    """`tune(chunk_side=9)` changes some of the solver's thresholds for one test."""
    return lambda **sizes: monkeypatch.setattr(tuning, "TUNING", tuning.TUNING._replace(**sizes))


@pytest.fixture
def shrink(tune):
    """`shrink(side)` makes a small board go the way of a huge one: a sample, then rounds of chunks
    of that side, with anchors."""

    def shrink(side):
        tune(
            small_cells=0,
            large_cells=1,
            chunk_side=side,
            breadth_first_side=side // 2 + 1,
            released_cells=32 * side * side,
            held_paths=2 * side**3 // 3 + 2,
            sample_side=side // 6 + 1,
            paths_per_anchor=-1,
        )

    return shrink


@pytest.fixture
def tiny_chunks(shrink):
    shrink(3)


@pytest.fixture(params=sorted({use_form(name): name for name in reversed(FORMS)}.values()))
def form(request):
    """Runs a test in each form of the vector code that this processor has."""
    use_form(request.param)
    yield
    use_form(WIDEST_FORM)


use_form(WIDEST_FORM)


class KernelsRun(Counter):
    """The calls of each kernel's driver. `leaving` has those that left some work undone."""

    def __init__(self):
        self.leaving = set()

    def watched(self, kernel, call):
        def watch(*arguments):
            self[kernel] += 1
            answers = call(*arguments)
            if isinstance(answers, Iterator | list):
                return (self.noted(kernel, isinstance(one, Work), one) for one in answers)
            return self.noted(kernel, not answers.all(), answers)

        return watch

    def noted(self, kernel, is_left, answer):
        self.leaving.update([kernel] * is_left)
        return answer


@pytest.fixture
def kernels_run(monkeypatch):
    calls = KernelsRun()
    for kernel, goal in {
        pair for route in routes.ROUTES for pair in itertools.product(route.kernels, route.goals)
    }:
        driver = importlib.import_module(f"gridwords._search.drivers.{kernel}")
        monkeypatch.setattr(driver, goal, calls.watched(kernel, getattr(driver, goal)))
    return calls


@pytest.fixture
def force(tune, kernels_run):
    """`with force("rounds"):` sends that kernel every job that it can do, with no budget. It must
    get one, and answer each in full unless it `may_leave` some work."""

    @contextlib.contextmanager
    def force(kernel, may_leave=False):
        kernels_run.clear()
        kernels_run.leaving.clear()
        tune(first_kernel=kernel, spare_paths=1 << 50)
        yield
        tune(first_kernel=None, spare_paths=tuning.Tuning().spare_paths)
        assert kernel in kernels_run
        assert may_leave or kernel not in kernels_run.leaving

    return force
