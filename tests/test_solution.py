import numpy as np
import pytest

import gridwords as gw


def test_members_fold_their_argument():
    found = gw.solve("ca/st", ["Cat", "cats", "act", "dog"])
    assert (list(found), len(found), found.score) == (["cats", "act", "Cat"], 3, 3)
    assert ("CAT" in found, "dog" in found, None in found) == (True, False, False)
    assert (found.path("CAT"), found.points("CAT")) == (((0, 0), (0, 1), (1, 1)), 1)
    for member in found.path, found.points:
        with pytest.raises(KeyError, match="dog"):
            member("dog")


def test_solutions_and_paths_are_snapshots():
    board, trie = np.frombuffer(b"catx", np.uint8).reshape(2, 2).copy(), gw.Trie(["cat", "tax"])
    solutions, paths = [gw.solve(board, trie) for _ in range(5)], gw.paths(board, trie)
    board[:] = ord("z")
    trie.discard("cat")
    solutions[0].words.clear()
    assert [found.words for found in solutions] == [["cat", "tax"]] * 5
    assert [word for word, _ in paths] == ["cat", "tax"]


def test_reprs_are_short():
    found = gw.solve("ca/st", ["cat", "cats", "act", "sat"])
    assert repr(found) == "<Solution 2x2: 4 words, 4 points: 'cats', 'act', 'cat', ...>"
    assert repr(found.board) == "Board('ca/st')"
    assert repr(gw.random_board(50, 60)) == "<Board 50x60>"
    assert repr(gw.Trie(["a", "b"])) == "<Trie of 2 words, fold='case'>"


def test_data_comes_out_as_lists_and_arrays():
    found = gw.solve("qu i/. t", ["quit"])
    assert np.array(found.board).tolist() == found.board.tolist() == [["qu", "i"], [".", "t"]]
    assert np.array(gw.Board("ab/c#")).dtype == "U1"
    assert found.records() == [{"word": "quit", "points": 1, "path": ((0, 0), (0, 1), (1, 1))}]
