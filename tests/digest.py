"""Prints one digest of results from every kernel, which all platforms must agree on."""

import hashlib
import itertools
import random

import numpy as np

import gridwords as gw

letters = bytes(random.Random(1).choices(b"eeaaiosstrnlpdmcq#", k=330 * 330))
board, trie = np.frombuffer(letters, np.uint8).reshape(330, 330), gw.Trie.english("common")
batch = board.reshape(-1, 6, 6)[:100]
few = ["tea", "rose", "stair"]
ruzzle = gw.Rules.preset("ruzzle", bonuses="dw tl/. tw")
solutions = [
    gw.solve(board, trie, workers=3),
    gw.solve(board[:40, :40], trie),
    gw.solve(board[:9, :9], trie, ruzzle),
    gw.solve(board[:12, :12], trie, gw.Rules.preset("spellcast", swaps=1, bonuses="dw tl")),
    gw.solve("ir?/z?t/o??", trie),
    gw.solve(board[:60, :60] % 2 + ord("a"), ["ab" * 40, "abb" * 30]),
    gw.solve(board, few, "word-search"),
    gw.solve(board[:30, :30], ["stone"]),
]
results = [
    [solution.records() for solution in solutions],
    gw.stats_many(batch, trie).tolist(),
    gw.count(board, trie, "word-search"),
    gw.count(board, few, "word-search"),
    list(itertools.islice(gw.paths(batch[0], trie), 100)),
    [str(gw.make(list(trie)[::4000], rules=r, seed=1).board) for r in ("word-search", "snake")],
    gw.cover(
        gw.make(["planets", "comet", "orbit", "nebula", "eclipse"], rules="strands", seed=1).board
    ),
]
print(hashlib.sha256(repr(results).encode()).hexdigest())
