from gridwords._kernels.lines import Lines

class FlatTrie:
    size: int

def flatten(keys: Lines) -> FlatTrie: ...
