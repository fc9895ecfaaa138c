"""Spells word lists and tiles in the 32 symbols of the breadth-first kernel."""

import functools
import string
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from gridwords._base.deadline import polled
from gridwords._kernels.breadth_first.mask_trie import MOST_SYMBOLS, MaskTrie
from gridwords._kernels.breadth_first.tiles import EncodedTile, EncodedTiles
from gridwords._rules.values import Values, values_of
from gridwords._search.job import Job
from gridwords._search.patterns import TileRules
from gridwords._words.folding import has_greek_accents
from gridwords._words.lexicon import Lexicon
from gridwords._words.tiles import (
    WILDCARDS,
    TilePattern,
    refuse_stars,
    wildcard_pattern,
)

_LOWERCASE = string.ascii_lowercase.encode()


class Alphabet:
    """The symbols of each character, and a function that gives the letters for a wildcard."""

    def __init__(self, code: dict[str, bytes], letters: Callable[[], Iterable[str]]) -> None:
        self._code, self.letters = code, letters

    def spell(self, pattern: TilePattern) -> TilePattern:
        """With its strings in symbols, less those that have an unknown character."""
        known = {
            b"".join(map(self._code.__getitem__, text)): value
            for text, value in zip(map(bytes.decode, pattern.strings), pattern.values, strict=True)
            if self._code.keys() >= set(text)
        }
        return pattern._replace(strings=tuple(known), values=tuple(known.values()))


class CompiledWords(NamedTuple):
    trie: MaskTrie
    alphabet: Alphabet


def compiled_words(lexicon: Lexicon) -> CompiledWords:
    compiled: CompiledWords = lexicon.compiled or _compile(lexicon)
    lexicon.compiled = compiled
    return compiled


def encoded_tiles(tiles: tuple[str, ...], alphabet: Alphabet, job: Job) -> EncodedTiles:
    rules, fold = job.rules, job.lexicon.fold
    values = values_of(rules, fold)
    return _encoded_tiles(tiles, alphabet, fold, rules.q_is_qu, values, rules.straight)


@functools.lru_cache(maxsize=32)
def _encoded_tiles(
    tiles: tuple[str, ...],
    alphabet: Alphabet,
    fold: str,
    q_is_qu: bool,
    values: Values | None,
    is_straight: bool,
) -> EncodedTiles:
    refuse_stars(tiles, is_straight)
    encode = _tile_encoder(
        alphabet, TileRules(fold, q_is_qu, values, has_greek_accents("".join(tiles)))
    )
    return EncodedTiles(map(encode, polled(tiles)))


@functools.lru_cache(maxsize=16)
def _tile_encoder(alphabet: Alphabet, rules: TileRules) -> Callable[[str], EncodedTile]:
    @functools.lru_cache(maxsize=1 << 14)
    def encode(tile: str) -> EncodedTile:
        wildcard = wildcard_pattern(alphabet.letters() if tile in WILDCARDS else ())
        return EncodedTile(alphabet.spell(rules.pattern(tile, wildcard)))

    return encode


def _compile(lexicon: Lexicon) -> CompiledWords:
    used = lexicon.keys.alphabet()
    if used.isascii() and len(used) <= MOST_SYMBOLS:
        # Lists in a to z share one alphabet, so a new list finds its tiles encoded already.
        used = used if used.translate(None, _LOWERCASE) else _LOWERCASE
        return CompiledWords(MaskTrie(lexicon.keys, lexicon.lengths, used), _ascii_alphabet(used))
    code = dict(_codes(sorted(lexicon.characters), lexicon.characters))
    labels = bytes(range(ord("A"), ord("A") + MOST_SYMBOLS))  # a symbol itself may be a newline
    to_labels = bytes.maketrans(bytes(range(MOST_SYMBOLS)), labels)
    keys = lexicon.keys.recoded({key: value.translate(to_labels) for key, value in code.items()})
    proxy = weakref.proxy(lexicon)  # the caches above must not keep a list alive
    alphabet = Alphabet(code, lambda: proxy.letters)
    return CompiledWords(MaskTrie(keys, lexicon.lengths, labels), alphabet)


@functools.lru_cache(maxsize=16)
def _ascii_alphabet(used: bytes) -> Alphabet:
    return Alphabet({chr(byte): bytes([symbol]) for symbol, byte in enumerate(used)}, used.decode)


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
