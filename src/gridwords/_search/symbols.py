"""Spells any alphabet in the 32 symbols of the kernel for small boards."""

from collections.abc import Iterator, Mapping

from gridwords._kernels.small.mask_trie import MOST_SYMBOLS
from gridwords._tiles import Meaning

_FIRST_LABEL = ord("A")  # any will do that is above the newline


class SymbolCode(dict[str, bytes]):
    """Each character's labels, given how often each is used.

    Common characters get one label and rare ones more. The code keeps the characters' order, so a
    sorted list stays sorted and its words keep their numbers.
    """

    def __init__(self, counts: Mapping[str, int]) -> None:
        super().__init__(_codes(sorted(counts), counts))

    def spell(self, meaning: Meaning) -> Meaning:
        """With its strings in labels, less those that have an unknown character."""
        known = {
            b"".join(map(self.__getitem__, text)): value
            for text, value in zip(map(bytes.decode, meaning.strings), meaning.values, strict=True)
            if self.keys() >= set(text)
        }
        return meaning._replace(strings=tuple(known), values=tuple(known.values()))


def _codes(characters: list[str], counts: Mapping[str, int]) -> Iterator[tuple[str, bytes]]:
    most = 0.0
    while len(runs := _runs(characters, counts, most)) > MOST_SYMBOLS:
        most = 1.25 * most + 1
    for label, run in enumerate(runs, _FIRST_LABEL):
        for character, rest in _codes(run, counts) if len(run) > 1 else [(run[0], b"")]:
            yield character, bytes([label]) + rest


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
