"""Where the first release's pickles of a `Solution` look for the reader of its words."""

from gridwords._io.lists.saved_trie import decode_as_stored

decode = decode_as_stored  # their words are known by number, so they may not be sorted anew
