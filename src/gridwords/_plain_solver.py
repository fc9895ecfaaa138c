"""The whole idea in pure Python. Read this first: the kernels find the same words, only sooner.

Put the words in a trie. From each cell, follow the trie and the board together, one neighbour at
a time, never onto a cell that the path has used. `gridwords bench` races this solver.
"""

from collections.abc import Iterable, Sequence
from typing import Any

Node = dict[int | None, Any]  # a child for each letter; under None, the word that ends here

_BLOCKED = 0  # no node has this letter


def build_trie(words: Iterable[str], root: Node | None = None) -> Node:
    """A new one, or `root` with more words."""
    root = {} if root is None else root
    for word in words:
        node = root
        for letter in map(ord, word):
            node = node.setdefault(letter, {})
        node[None] = word
    return root


def find_words(
    rows: Sequence[Sequence[int]],
    trie: Node,
    prune: bool = True,
    diagonal: bool = True,
    straight: bool = False,
) -> set[str]:
    """The words on a board of character codes; by default, under Boggle's moves.

    With `prune`, a found word leaves the trie, and so does each node that is then empty. That
    makes a large board several times faster, but the words must be put back for the next board.
    """
    # One flat list with a blocked border, so that a step is an addition and needs no check.
    stride = len(rows[0]) + 2
    cells = [_BLOCKED] * stride
    for row in rows:
        cells += [_BLOCKED, *row, _BLOCKED]
    cells += [_BLOCKED] * stride
    moves = [-stride, -1, 1, stride] + [-stride - 1, -stride + 1, stride - 1, stride + 1] * diagonal
    ways = [[move] for move in moves] if straight else [moves]
    found = set()

    def visit(cell: int, parent: Node, steps: list[int]) -> None:
        letter = cells[cell]
        node = parent[letter]
        if None in node:
            found.add(node.pop(None) if prune else node[None])
        cells[cell] = _BLOCKED
        for step in steps:
            if cells[cell + step] in node:
                visit(cell + step, node, steps)
        cells[cell] = letter
        if not node:
            del parent[letter]

    for cell in range(len(cells)):
        for steps in ways:
            if cells[cell] in trie:
                visit(cell, trie, steps)
    return found
