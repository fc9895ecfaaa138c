import pytest
from helpers import letters

import gridwords as gw
from gridwords._plain_solver import build_trie, find_words


@pytest.mark.parametrize("prune", [True, False])
@pytest.mark.parametrize("shape", [(1, 9), (4, 4), (12, 7)])
def test_the_plain_solver_finds_what_the_kernels_do(shape, prune):
    board, words = letters(*shape), [word for word in gw.Trie.english("basic") if len(word) > 2]
    assert find_words(board.tolist(), build_trie(words), prune) == set(gw.solve(board, words))
