"""For large boards: depth first over the trie, with a batch of walks at each node."""
