"""What the small kernel needs for each list, made once and kept for as long as the list is."""

import weakref

from gridwords._kernels.core.moves import Moves
from gridwords._kernels.core.scoring import Scoring
from gridwords._kernels.small.faces import Face, Faces
from gridwords._kernels.small.mask_trie import MaskTrie
from gridwords._kernels.small.search import SmallSearch
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules, moves_of, scoring_of
from gridwords._search.job import Job
from gridwords._search.readings import readings_for
from gridwords._search.symbols import SymbolCode

_MOST_FACES = 1 << 16
_MOST_SETS = 16  # of faces, one for each way that the rules read and value tiles


class Kit:
    """One list's mask trie, the tiles spelt for it, and the kernels that no thread is using."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.idle: list[SmallSearch] = []
        self._face_of: dict[object, dict[str, Face]] = {}
        self._last: tuple[tuple[str, ...], object, Faces] = (), None, Faces(())
        self._ruled: tuple[Rules, Moves, Scoring] | None = None  # the last rules, compiled
        self._code: SymbolCode | None = None
        if lexicon.keys.text.isascii():  # mostly of few enough letters to be their own symbols
            self.trie = MaskTrie(lexicon.keys, lexicon.lengths)
            if self.trie.fits:
                return
        self._code = SymbolCode(lexicon.characters)
        self.trie = MaskTrie(lexicon.keys.recoded(self._code), lexicon.lengths)

    def borrow(self, shape: tuple[int, ...], job: Job) -> SmallSearch:
        try:
            kernel = self.idle.pop()
        except IndexError:
            kernel = SmallSearch(self.trie, job.lexicon.lengths)
        if (ruled := self._ruled) is None or ruled[0] is not job.rules:
            ruled = self._ruled = job.rules, moves_of(job.rules), scoring_of(job.rules)
        kernel.prepare(shape[0], shape[1], ruled[1], ruled[2], job.deadline.check)
        return kernel

    def faces(self, tiles: tuple[str, ...], job: Job) -> Faces:
        last_tiles, last_way, faces = self._last
        way = job.rules.q_is_qu, job.rules.values, job.rules.straight
        if tiles is not last_tiles or way != last_way:
            try:
                faces = Faces(map(self._face_of[way].__getitem__, tiles))
            except KeyError:
                faces = Faces(self._learn(tiles, way, job))
            self._last = tiles, way, faces
        return faces

    def _learn(self, tiles: tuple[str, ...], way: object, job: Job) -> list[Face]:
        meanings = readings_for(tiles, job).by_tile
        if self._code is not None:
            meanings = list(job.deadline.each(map(self._code.spell, meanings)))
        faces = [Face(self.trie, meaning) for meaning in job.deadline.each(meanings)]
        if len(self._face_of) > _MOST_SETS:
            self._face_of = {}
        if len(known := self._face_of.setdefault(way, {})) < _MOST_FACES:
            known.update(zip(tiles, faces, strict=True))
        return faces


_kits: weakref.WeakKeyDictionary[Lexicon, Kit] = weakref.WeakKeyDictionary()


def kit_for(lexicon: Lexicon) -> Kit:
    return _kits.get(lexicon) or _kits.setdefault(lexicon, Kit(lexicon))
