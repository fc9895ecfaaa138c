import contextlib
import io
import sys
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridwords._cli.main import main
from gridwords._search import (
    breadth_first,
    every_path,
    pieces,
    plan,
    progress,
    route,
    scan,
    sweep,
    trace,
)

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
def shrink(monkeypatch):
    """`shrink(side)` makes a small board go the way of a huge one: pieces of that side, anchors,
    groups, waves, lanes and blocks. No other test knows the solver's thresholds."""

    def shrink(side):
        monkeypatch.setattr(pieces, "PIECE_SIDE", side)
        monkeypatch.setattr(progress, "RELEASED_CELLS", 32 * side * side)
        monkeypatch.setattr(route, "SMALL_CELLS", 0)
        monkeypatch.setattr(route, "SCANNED_CELLS", side * side)
        monkeypatch.setattr(every_path, "LISTED_AT_ONCE", 2 * side**3 // 3 + 2)
        monkeypatch.setattr(every_path, "BLOCK_SIDE", side // 2 + 1)
        monkeypatch.setattr(every_path, "FARTHEST", min(side, every_path.FARTHEST))
        monkeypatch.setattr(sweep, "PLAIN_CELLS", 1)
        monkeypatch.setattr(sweep, "SAMPLE_SIDE", side // 6 + 1)
        monkeypatch.setattr(sweep, "STEPS_PER_ANCHOR", -1)
        monkeypatch.setattr(sweep, "WAVES", (1, 4, 8))
        monkeypatch.setattr(sweep, "PIECES_PER_LANE", 1)
        monkeypatch.setattr(plan, "GROUP_WORDS", 2 * side)

    return shrink


@pytest.fixture
def tiny_pieces(shrink):
    shrink(3)


@pytest.fixture
def kernels_run(monkeypatch):
    """Counts the calls of each kernel's driver, by the name of its route."""
    calls = Counter()

    def spy(name, call):
        return lambda *arguments, **named: calls.update([name]) or call(*arguments, **named)

    for name, driver in {
        "BREADTH_FIRST": breadth_first,
        "SCAN": scan,
        "SWEEP": sweep,
        "TRACE": trace,
    }.items():
        for call in {"search", "score", "count", "list_paths", "best"} & set(vars(driver)):
            monkeypatch.setattr(driver, call, spy(name, getattr(driver, call)))
    return calls


@pytest.fixture
def force(monkeypatch, kernels_run):
    """`with force("SWEEP"):` sends every call to that kernel, and fails unless it ran.

    The sweep and the tracer share the jobs that want every path: one finds the words, and the
    other their paths. Likewise the tracer leaves stacks of boards to the sweep.
    """

    @contextlib.contextmanager
    def force(name):
        kernels_run.clear()
        with monkeypatch.context() as patch:
            patch.setattr(route, "choose", lambda *_: route.Kernel[name])
            yield
        assert name in kernels_run
        assert set(kernels_run) == {name} or "BREADTH_FIRST" not in kernels_run

    return force
