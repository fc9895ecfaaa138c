"""One list in many threads; on a free-threaded Python they run at once."""

import math
import os
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import letters, python

import gridwords as gw
from gridwords._base.cores import cpu_quota, usable_cores
from gridwords._kernels.breadth_first.tiles import EncodedTile, EncodedTiles
from gridwords._words.lexicon import Lexicon
from gridwords._words.tiles import TilePattern


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="there is a GIL")
def test_the_gil_stays_off():
    gw.make(["cat"])
    assert not sys._is_gil_enabled()


def test_threads_share_a_trie():
    trie = gw.Trie(gw.Trie.english("basic").complete(""))
    rules = [
        "boggle",
        "word-search",
        gw.Rules.preset("ruzzle", bonuses="dw"),
        gw.Rules(q_is_qu=True),
    ]
    jobs = [(letters(side, side, seed=n), rules[n % 4]) for n, side in enumerate([4, 5, 20] * 80)]

    def search(job):
        board, rules = job
        found = gw.solve(board, trie, rules)
        return found.records(), gw.count(board, trie, rules), gw.score_many([board], trie, rules)[0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, jobs)) == list(map(search, jobs))


def test_threads_that_ask_at_once_get_the_same_joined_pairs():
    """If one thread replaces the other's answer, a reference to it may be lost."""
    tile, start = EncodedTile(TilePattern((bytes([16, 20]),), (0,))), threading.Barrier(2)

    def joined_pairs(tiles):
        start.wait()
        return tiles.joined_pairs

    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            first, second = pool.map(joined_pairs, [EncodedTiles([tile] * 10_000)] * 2)
            assert first is second and first == 1 << 30 * 16 + 20 | 1 << 30 * 20 + 16


def test_rebuilding_one_trie_blocks_no_other(monkeypatch):
    trie, other, flatten = gw.Trie(["cat"]), gw.Trie(["dog"]), Lexicon.from_words
    trie.add("act")
    adder = threading.Thread(target=other.add, args=["god"])

    def flatten_while_another_changes(*arguments):
        adder.start()
        adder.join(20)
        assert not adder.is_alive()
        return flatten(*arguments)

    monkeypatch.setattr(Lexicon, "from_words", flatten_while_another_changes)
    assert gw.solve("ca/xt", trie).words == ["act", "cat"] and "god" in other


def test_a_word_added_while_a_search_flattens_the_list_is_found(monkeypatch):
    trie, flatten = gw.Trie(["cat"]), Lexicon.from_words
    trie.add("act")
    adder = threading.Thread(target=trie.add, args=["tac"])

    def flatten_and_be_interrupted(*arguments):
        lexicon = flatten(*arguments)
        adder.start()
        adder.join(0.05)
        return lexicon

    with monkeypatch.context() as patch:
        patch.setattr(Lexicon, "from_words", flatten_and_be_interrupted)
        gw.solve("ca/xt", trie)
    adder.join()
    assert gw.solve("ca/xt", trie).words == ["act", "cat", "tac"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_can_search_while_another_thread_changes_the_list():
    program = """if True:
        import os, signal, threading, gridwords as gw
        trie, started = gw.Trie.english("basic"), threading.Event()
        def change():
            while True:
                trie.add("zzq"), trie.discard("zzq"), started.set()
        threading.Thread(target=change, daemon=True).start()
        for _ in range(5):
            started.clear(), started.wait()
            if not os.fork():
                signal.alarm(60), os._exit("rabies" not in gw.solve("arm/bes/nim", trie))
            assert os.wait()[1] == 0
        os._exit(0)"""
    assert python("-c", program).returncode == 0


@pytest.mark.parametrize(
    "membership, files, cores",
    [
        ("0::/", {"cpu.max": "max 100000"}, math.inf),
        ("0::/a/b", {"a/cpu.max": "150000 100000", "a/b/cpu.max": "400000 100000"}, 1.5),
        ("3:cpu,cpuacct:/a", {"cpu/cpu.cfs_quota_us": "200", "cpu/cpu.cfs_period_us": "100"}, 2),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, math.inf),
    ],
)
def test_a_containers_cpu_quota(tmp_path, membership, files, cores):
    for name, text in {"cgroup": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert cpu_quota(str(tmp_path / "cgroup"), str(tmp_path)) == cores


def test_python_cpu_count_sets_the_default(monkeypatch):
    monkeypatch.setenv("PYTHON_CPU_COUNT", "7")
    assert usable_cores() == 7
