"""What must hold for any bytes given to a reader. A harness gives what it read, or None if the
reader refused. Run one under atheris with

python tests/fuzz/harnesses.py NAME [libFuzzer options]
"""

import contextlib
import io
import struct
import sys
import warnings
import zlib

if __name__ == "__main__":
    import atheris

    instrumented = atheris.instrument_imports(include=["gridwords"])
else:
    instrumented = contextlib.nullcontext()

with instrumented:
    import gridwords as gw
    from gridwords._board import board_of
    from gridwords._games.puzzles.proofreader import words_held
    from gridwords._io.boards.source import read_stream
    from gridwords._io.decoding import text_of
    from gridwords._io.lists.affixes import AffixFile
    from gridwords._io.lists.entries import ListOptions, read_list
    from gridwords._io.lists.hunspell import forms_of
    from gridwords._io.lists.puzzle import PuzzlePolicy
    from gridwords._io.lists.saved_trie import MAGIC, VERSION, decode, encode
    from gridwords._io.lists.source import read_words
    from gridwords._io.puzzles import puzzle_in_file
    from gridwords._words.folding import FOLDS


def board(data):
    try:
        read = board_of(read_stream(io.BytesIO(data), None))
    except gw.InputError:
        return None
    assert gw.Board(str(read)) == read
    gw.solve(read, ["a", "ab", "qua", "é"], "snake")
    return str(read)


def puzzle(data):
    try:
        cells, clues, *_ = puzzle_in_file(io.BytesIO(data), ListOptions(), words_held)
        checked = gw.check(board_of(cells), clues)
    except gw.InputError:
        return None
    kept = gw.Trie([*checked.key, *checked.missing], fold=checked._fold)
    assert all(clue in kept for clue in clues if clue.strip())
    return clues


def word_list(data):
    column = [None, None, None, 2, "a"][len(data) % 5]
    options = ListOptions(FOLDS[len(data) % len(FOLDS)], len(data) % 3 > 0, column=column)
    try:
        lexicon = read_words(data, "words", options)
    except gw.InputError:
        return None
    saved = decode(encode(lexicon))
    assert saved.keys.text == lexicon.keys.text
    assert all(saved.spellings(word) == lexicon.spellings(word) for word in range(len(lexicon)))
    return search(lexicon)


def puzzle_list(data):
    try:
        text = text_of(data)
        options = ListOptions(column=[None, None, 2][len(data) % 3])
        entries = read_list(text, len(data) % 2 > 0, options, PuzzlePolicy(has_titles=True))
        return [entry.word for entry in entries]
    except gw.InputError:
        return None


def hunspell(data):
    """An affix file, a zero byte, and a dictionary."""
    affixes, _, entries = data.partition(b"\0")
    try:
        return forms_of(entries, AffixFile(affixes, None)).split()
    except gw.InputError:
        return None


def saved_trie(data):
    """Forges a right header and checksum, to reach what lies behind them."""
    folded, _, spelt = data.partition(b"\0")
    body = struct.pack("<24sQQ", b"case", len(folded), len(spelt)) + folded + spelt
    words = None
    for rest in body, data:
        with contextlib.suppress(gw.InputError):
            words = search(decode(MAGIC + struct.pack("<II", VERSION, zlib.crc32(rest)) + rest))
    return words


def search(lexicon):
    trie = gw.Trie._of(lexicon)
    assert len(list(trie)) == len(trie)
    assert gw.score_many(["a?/éb"] * 3, trie, "snake")[0] == gw.solve("a?/éb", trie, "snake").score
    return list(trie)


HARNESSES = {
    harness.__name__: harness
    for harness in (board, puzzle, puzzle_list, word_list, hunspell, saved_trie)
}

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    atheris.Setup([sys.argv[0], *sys.argv[2:]], HARNESSES[sys.argv[1]])
    atheris.Fuzz()
