"""Spells word lists and tiles in the 30 symbols of the breadth-first kernel."""

import functools
import itertools
import string
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from gridwords._base.caching import cached_property
from gridwords._base.deadline import polled
from gridwords._kernels.breadth_first.tiles import EncodedTile, EncodedTiles
from gridwords._kernels.core.mask_trie import MOST_KEYS, MOST_SYMBOLS, MaskTrie, plain_keys
from gridwords._search.job import Job
from gridwords._search.patterns import TileRules, patterns_for
from gridwords._words.folding import is_mark
from gridwords._words.lexicon import Lexicon
from gridwords._words.tiles import TilePattern

_LOWERCASE = string.ascii_lowercase.encode()


class Alphabet:
    """The symbols of each character."""

    def __init__(self, code: dict[str, bytes]) -> None:
        self._code = code

    def spell(self, pattern: TilePattern) -> TilePattern:
        """With its strings in symbols, less those that have an unknown character."""
        known = {
            b"".join(map(self._code.__getitem__, text)): value
            for text, value in zip(map(bytes.decode, pattern.strings), pattern.values, strict=True)
            if self._code.keys() >= set(text)
        }
        return pattern._replace(strings=tuple(known), values=tuple(known.values()))


class CompiledWords:
    """A list as keys into a text, whose bytes are among the `labels` of the 30 symbols."""

    def __init__(self, lexicon: Lexicon) -> None:
        words, used = lexicon.keys, lexicon.keys.alphabet()
        if used.isascii() and len(used) <= MOST_SYMBOLS:
            # Lists in a to z share one alphabet, so a new list finds its tiles encoded already.
            self.labels = used if used.translate(None, _LOWERCASE) else _LOWERCASE
            self.alphabet, self.has_marks = _ascii_alphabet(self.labels), False
        else:
            code = dict(_codes(sorted(lexicon.characters), lexicon.characters))
            self.labels = bytes(range(ord("A"), ord("A") + MOST_SYMBOLS))  # none is a newline
            labelled = bytes.maketrans(bytes(range(MOST_SYMBOLS)), self.labels)
            words = words.recoded({key: value.translate(labelled) for key, value in code.items()})
            self.alphabet, self.has_marks = Alphabet(code), any(map(is_mark, code))
        self.text, self.keys = words.text, plain_keys(words, lexicon.lengths)

    @cached_property
    def trie(self) -> MaskTrie:
        return MaskTrie(self.text, self.labels, self.keys, False)

    @cached_property
    def branches(self) -> list[MaskTrie]:
        """A trie for each first symbol; the largest first, so that threads end together."""
        firsts = np.flatnonzero(self.keys["shared"] == 0).tolist()
        edges = sorted({*firsts, *range(0, len(self.keys), MOST_KEYS), len(self.keys)})
        parts = sorted((self.keys[at:end] for at, end in itertools.pairwise(edges)), key=len)
        return [MaskTrie(self.text, self.labels, part, False) for part in reversed(parts)]


def compiled_words(lexicon: Lexicon) -> CompiledWords:
    compiled: CompiledWords = lexicon.compiled or CompiledWords(lexicon)
    lexicon.compiled = compiled
    return compiled


def encoded_tiles(tiles: tuple[str, ...], job: Job) -> EncodedTiles:
    patterns, alphabet = patterns_for(tiles, job), compiled_words(job.lexicon).alphabet
    encoded: tuple[Alphabet, EncodedTiles] | None = patterns.encoded
    if encoded is None or encoded[0] is not alphabet:
        encode = _tile_encoder(alphabet, patterns.rules, patterns.wildcard)
        patterns.encoded = encoded = alphabet, EncodedTiles(map(encode, polled(tiles)))
    return encoded[1]


@functools.lru_cache(maxsize=16)
def _tile_encoder(
    alphabet: Alphabet, rules: TileRules, wildcard: TilePattern
) -> Callable[[str], EncodedTile]:
    """Small boards each have a table of their own, but share their tiles."""
    return functools.lru_cache(1 << 14)(
        lambda tile: EncodedTile(alphabet.spell(rules.pattern(tile, wildcard)))
    )


@functools.lru_cache(maxsize=16)
def _ascii_alphabet(used: bytes) -> Alphabet:
    return Alphabet({chr(byte): bytes([symbol]) for symbol, byte in enumerate(used)})


def _codes(characters: list[str], counts: Mapping[str, int]) -> Iterator[tuple[str, bytes]]:
    """Common characters get one symbol and rare ones more. The code keeps the characters' order,
    so a sorted list stays sorted and its words keep their numbers."""
    most = 0.0
    while len(runs := _runs(characters, counts, most)) > MOST_SYMBOLS:
        most = 1.25 * most + 1
    for symbol, run in enumerate(runs):
        for character, rest in _codes(run, counts) if len(run) > 1 else [(run[0], b"")]:
            yield character, bytes([symbol]) + rest


def _runs(characters: list[str], counts: Mapping[str, int], most: float) -> list[list[str]]:
    """Neighbours put together for as long as their counts add up to `most` or less."""
    runs: list[list[str]] = []
    total = most
    for character in characters:
        total += counts[character]
        if total > most:
            runs.append([])
            total = counts[character]
        runs[-1].append(character)
    return runs
