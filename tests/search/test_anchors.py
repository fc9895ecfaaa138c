"""Anchored words may be read mirrored, and turn."""

import random

import numpy as np
import pytest
from helpers import letters, spelt

import gridwords as gw
from gridwords._search.drivers import rounds

ALPHABETS = {
    "latin": list("abcdefghijklmnop"),
    "cyrillic": list("абвгдежзийклмнор"),
    "mixed widths": list("abcdéжя中文𐐨ghijkl"),
    "same low bits": list("abcdefсту") + list("ɡɢɣɤɥ"),
    "qu": [*"abcdefghijklu", "qu", "q"],
    "choices": [*"abcdefghijklmnopqrstuvwxyz", "a|b", "c|d", "e|f"],
    "roles": [*"abcdefghijklmn", "a-", "-b"],
}
RULES = {
    "boggle": gw.Rules(),
    "snake": gw.Rules(neighbors=4),
    "straight": gw.Rules(straight=True),
    "one way": gw.Rules(directions=["E", "S", "SE", "NE"]),
}


def random_words(rng, tiles):
    """With each one's mirror image, whose key may be the same."""
    plain = [tile for tile in tiles if tile.isalpha()]
    words = ["".join(rng.choices(plain, k=rng.randint(3, 7))) for _ in range(1500)]
    return words + [word[::-1] for word in words]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_anchors_find_what_the_breadth_first_kernel_does(shrink, alphabet, rules):
    rng, tiles = random.Random(1), ALPHABETS[alphabet]
    board = gw.Board([rng.choices(tiles, k=70) for _ in range(70)])
    words = gw.Trie(random_words(rng, tiles), fold="case")
    expected = gw.solve(board, words, RULES[rules]).words
    shrink(30)
    found = gw.solve(board, words, RULES[rules])
    assert found.words == expected != []
    for word in found.words[::7]:
        assert gw.judge(board, found.path(word), words, RULES[rules]).reason is None


def test_a_late_qu_tile_is_not_read_backward(shrink, tmp_path):
    board = np.random.default_rng(1).choice(list("abcd"), (4, 900)).astype("U2")
    board[2, 800:803] = "x", "qu", "y"
    np.save(tmp_path / "board.npy", board)
    words = ["xquy", "yqux", "xuqy", "yuqx"]
    shrink(30)
    found = gw.solve(np.load(tmp_path / "board.npy", mmap_mode="r"), words)
    assert found.words == ["xquy", "yqux"]
    assert all(spelt(found.board, found.path(word)) == word for word in found)


def test_long_mirrored_words_reach_the_tracer(shrink):
    rng = random.Random(1)
    rows = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=120)) for _ in range(16)]
    words = [row[:length] for row, length in zip(rows, range(88, 104), strict=True)]
    shrink(30)
    assert set(gw.solve(rows, words, "snake")) == set(words)


@pytest.mark.parametrize("shape", [(90, 110), (9, 900), (900, 9)])
def test_no_word_is_lost_where_the_anchors_change(shrink, monkeypatch, form, shape):
    """Each word has one path, often long and straight, so that its cells share visited bits."""
    rng, board, words = random.Random(1), letters(*shape), set()
    while len(words) < 1500:
        path, move = [tuple(map(rng.randrange, shape))], (0, 1)
        for _ in range(rng.randint(8, 34)):
            move = move if rng.random() < 0.7 else (rng.randint(-1, 1), rng.randint(-1, 1))
            cell = path[-1][0] + move[0], path[-1][1] + move[1]
            path += [cell] * (
                cell not in path and 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]
            )
        words.add("".join(chr(board[cell]) for cell in path).ljust(3, "9"))
    words = {word for word in words if word.isalpha()}
    shrink(40)
    monkeypatch.setattr(rounds, "REPLAN_GROWTH", 1)
    found = gw.solve(board, words)
    assert set(found) == words
    assert all(gw.judge(found.board, found.path(word), [word]) for word in found.words[::9])
