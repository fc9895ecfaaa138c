from collections.abc import Iterable, Sequence

from gridwords._kernels.small.mask_trie import MaskTrie

class Faces:
    def __init__(self, trie: MaskTrie, readings: Sequence[Iterable[bytes]]) -> None: ...
