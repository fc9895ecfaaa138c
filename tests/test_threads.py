"""One list in many threads; on a free-threaded Python they run at once."""

import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import letters

import gridwords as gw
from gridwords._lexicon import Lexicon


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
