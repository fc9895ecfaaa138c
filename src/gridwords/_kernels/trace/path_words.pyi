from collections.abc import Sequence
from typing import Any

from gridwords._kernels.core.trie import FlatTrie

def words_on_path(
    words: FlatTrie, patterns: Sequence[Any], multipliers: Sequence[int]
) -> dict[int, int]: ...
