from collections.abc import Iterable

from gridwords._kernels.core.kinds import Meaning
from gridwords._kernels.small.mask_trie import MaskTrie

class Face:
    def __init__(self, trie: MaskTrie, meaning: Meaning) -> None: ...

class Faces:
    def __init__(self, faces: Iterable[Face]) -> None: ...
