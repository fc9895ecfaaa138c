import numpy as np
import pytest
from hypothesis import given, strategies as st

from gridwords._kernels.core.strings import Strings
from gridwords._kernels.core.trie import flatten


def table_of(words):
    return flatten(Strings(b"".join(word + b"\n" for word in words))).table


def walk(table, node=0, prefix=b""):
    """Each node, after the bytes that lead to it."""
    yield prefix, table[node]
    for child in table["first_child"][node] + np.arange(table["children"][node]):
        yield from walk(table, child, prefix + table["label"][child].tobytes())


@given(st.sets(st.text("abé字", min_size=1, max_size=6).map(str.encode)).map(sorted))
def test_walking_the_arrays_spells_the_words(words):
    nodes = dict(walk(table := table_of(words)))
    assert set(nodes) == {b"", *(word[:end] for word in words for end in range(len(word) + 1))}
    assert len(table) == len(nodes)
    terminals = [(node["key"], prefix) for prefix, node in nodes.items() if node["is_terminal"]]
    assert terminals == list(enumerate(words))
    assert nodes[b""]["height"] == max(map(len, words), default=0)


def test_arrays_cannot_be_changed():
    table = table_of([b"cat"])
    with pytest.raises(ValueError, match="read-only"):
        table["first_child"][0] = 99
    with pytest.raises(ValueError, match="WRITEABLE"):
        table.flags.writeable = True
