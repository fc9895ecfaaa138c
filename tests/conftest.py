import contextlib
import io
import itertools
import sys
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridwords._cli.main import main
from gridwords._search import routes, tuning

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
    """`shrink(side)` makes a small board go the way of a huge one: chunks of that side, anchors,
    shards and rounds."""

    def shrink(side):
        tune(
            small_cells=0,
            large_cells=1,
            chunk_side=side,
            breadth_first_side=side // 2 + 1,
            breadth_first_halo=min(side, 30),
            released_cells=32 * side * side,
            held_paths=2 * side**3 // 3 + 2,
            sample_side=side // 6 + 1,
            steps_per_anchor=-1,
            shard_words=2 * side,
            rounds=(1, 4, 8),
        )

    return shrink


@pytest.fixture
def tiny_chunks(shrink):
    shrink(3)


@pytest.fixture
def kernels_run(monkeypatch):
    """Counts the calls of each kernel's driver."""
    calls = Counter()

    def spy(name, call):
        return lambda *arguments, **named: calls.update([name]) or call(*arguments, **named)

    for route in routes.ROUTES:
        for kernel, goal in itertools.product(route.kernels, route.goals):
            driver = routes.driver(kernel)
            monkeypatch.setattr(driver, goal, spy(kernel, getattr(driver, goal)))
    return calls


@pytest.fixture
def force(tune, kernels_run):
    """`with force("sweep"):` sends that kernel every job that it can do. It must get one."""

    @contextlib.contextmanager
    def force(kernel):
        kernels_run.clear()
        tune(first_kernel=kernel)
        yield
        tune(first_kernel=None)
        assert kernel in kernels_run

    return force
