import contextlib
import io
import sys
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridwords._cli.main import main
from gridwords._search import pieces, plan, route, small, sweep, trace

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
def tiny_pieces(monkeypatch):
    """Makes a small board take the route of a huge one: pieces, anchors and groups."""
    monkeypatch.setattr(pieces, "PIECE_SIDE", 3)
    monkeypatch.setattr(route, "SMALL_CELLS", 0)
    monkeypatch.setattr(route, "LISTED_AT_ONCE", 20)
    monkeypatch.setattr(small, "BLOCK_SIDE", 2)
    monkeypatch.setattr(sweep, "PLAIN_CELLS", 1)
    monkeypatch.setattr(sweep, "SAMPLE_SIDE", 1)
    monkeypatch.setattr(sweep, "STEPS_AN_ANCHOR", -1)
    monkeypatch.setattr(plan, "GROUP_WORDS", 6)


@pytest.fixture
def kernels_run(monkeypatch):
    """Counts the calls of each kernel's driver, by the name of its route."""
    calls = Counter()

    def spy(name, call):
        return lambda *arguments: calls.update([name]) or call(*arguments)

    for name, driver in {"SMALL": small, "SWEEP": sweep, "TRACE": trace}.items():
        for call in {"search", "score", "count", "list_paths", "best"} & set(vars(driver)):
            monkeypatch.setattr(driver, call, spy(name, getattr(driver, call)))
    return calls


@pytest.fixture
def force(monkeypatch, kernels_run):
    """`with force("SMALL"):` sends every board that way, and fails unless that kernel alone ran."""

    @contextlib.contextmanager
    def force(name):
        kernels_run.clear()
        with monkeypatch.context() as patch:
            patch.setattr(route, "choose", lambda *_: route.Route[name])
            yield
        assert set(kernels_run) == {name}

    return force
