"""A call leaves no reference cycle, which would hold a board or a table until the collector runs.

Arrays do not hurry the collector, so a loop of such calls could hold many boards at once.
"""

import contextlib
import gc
import sysconfig

import pytest
from helpers import letters

import gridwords as gw

pytestmark = pytest.mark.skipif(
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    reason="this collector also reports objects in no cycle, if another thread made them",
)

WORDS = ["cat", "dog", "tea", "quit"]


@pytest.fixture(autouse=True)
def in_chunks(shrink):
    shrink(12)


def left_in_cycles(call):
    """The names of this package's classes whose objects only the collector would free."""
    call()  # this one may push what other tests left out of the caches
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        call()
        gc.collect()
        kinds = set(map(type, gc.garbage))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    return {kind.__name__ for kind in kinds if kind.__module__.startswith("gridwords")}


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("rules", ["boggle", "word-search", "ruzzle"])
@pytest.mark.parametrize("search", [gw.solve, gw.count, gw.paths, gw.occurrences, gw.coverage])
def test_a_search(search, rules, workers):
    assert not left_in_cycles(lambda: list(search(letters(40, 40), WORDS, rules, workers=workers)))


@pytest.mark.parametrize("rules", ["boggle", "word-search"])
def test_a_search_that_finds_every_word_early(rules):
    assert not left_in_cycles(lambda: gw.solve(["cat" * 40] * 120, ["cat"], rules, workers=2))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("search", [gw.solve, gw.count])
def test_a_search_whose_tasks_fail(monkeypatch, search, workers):
    def time_out(*arguments):
        raise TimeoutError

    def fail():
        with contextlib.suppress(TimeoutError):
            search(letters(40, 40), WORDS, workers=workers)
            pytest.fail("no task failed")

    monkeypatch.setattr("gridwords._search.drivers.breadth_first.PaddedBoard", time_out)
    assert not left_in_cycles(fail)


def test_a_cover():
    assert not left_in_cycles(lambda: gw.cover("cats/dogs", ["cats", "dogs", "coat"]))
