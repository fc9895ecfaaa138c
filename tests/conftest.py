import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridwords._cli.main import main
from gridwords._search import hunt, pieces, plan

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
    monkeypatch.setattr(hunt, "PLAIN_CELLS", 1)
    monkeypatch.setattr(hunt, "CORNER_SIDE", 1)
    monkeypatch.setattr(hunt, "STEPS_AN_ANCHOR", -1)
    monkeypatch.setattr(plan, "GROUP_WORDS", 6)
