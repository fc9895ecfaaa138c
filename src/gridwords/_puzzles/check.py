"""`check`: proof-reads a puzzle."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator

from gridwords._board import Source, cells_of
from gridwords._cells import AnyCells
from gridwords._deadline import Deadline
from gridwords._finds import Path
from gridwords._folding import letter_count
from gridwords._lexicon import Lexicon
from gridwords._proof import Proof
from gridwords._puzzle import Puzzle, puzzle_of
from gridwords._puzzles.clues import Clues, WordList, checked_clues
from gridwords._rules import Rules, as_rules, without_values
from gridwords._search import route
from gridwords._search.job import Job
from gridwords._search.paths import every_path

Cell = tuple[int, int]
Occurrences = dict[str, dict[frozenset[Cell], Path]]  # by folded word, then by its set of cells


def check(
    board: Source,
    words: WordList,
    rules: Rules | str = "word-search",
    *,
    avoid: WordList | None = None,
    allow_rude: bool = False,
    fold: str | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """Find each clue of a puzzle, and whatever is missing, repeated or unwanted.

    Args:
        board, rules, timeout: As for `solve`.
        words: The clues: an iterable of strings, a `Trie` or a file.
        avoid: What should not be there, beside those of `Trie.english("rude")`.
        allow_rude: Turns that list off.
        fold: None is the `Trie`'s own, else `case+punctuation`; or `turkish+punctuation` if a
            word has ı or İ.

    >>> gw.check("uranus/xsunxx", ["sun", "Uranus"]).key["sun"]
    ((1, 1), (1, 2), (1, 3))
    """
    deadline = Deadline(timeout)
    cells = deadline.during(cells_of, board)
    clues = deadline.during(checked_clues, words, avoid, allow_rude, fold)
    return puzzle_of(Proofreader(clues, as_rules(rules), deadline).proof(cells))


class Proofreader:
    def __init__(self, clues: Clues, rules: Rules, deadline: Deadline) -> None:
        self._clues, self._rules = clues, without_values(rules)
        self._wanted = dict.fromkeys(clues.wanted.values())
        lexicon = Lexicon.from_words([*self._wanted, *clues.avoided.values()], clues.fold)
        any_length = dataclasses.replace(self._rules, min_length=1)  # for the words to avoid
        self._job = Job(lexicon, any_length, deadline, None)

    def proof(
        self,
        cells: AnyCells,
        occurrences: tuple[Occurrences, Occurrences, Occurrences] | None = None,
    ) -> Proof:
        alone, inside, unwanted = occurrences or self.occurrences(cells)
        paths = {
            clue: sorted(own.values())
            for clue, key in self._clues.wanted.items()
            if (own := alone.get(key) or inside.get(key))
        }
        return Proof(
            cells,
            list(self._clues.wanted),
            {clue: own[0] for clue, own in paths.items()},
            {clue: own for clue, own in paths.items() if len(own) > 1},
            {w: min(unwanted[k].values()) for w, k in self._clues.avoided.items() if k in unwanted},
            self._clues.fold,
            self._rules,
        )

    def occurrences(self, cells: AnyCells) -> tuple[Occurrences, Occurrences, Occurrences]:
        """Of the clues: those that stand alone, and those inside a longer one's. Then those of the
        words to avoid that are inside no clue's."""
        alone, inside, unwanted = (
            defaultdict[str, dict[frozenset[Cell], Path]](dict) for _ in range(3)
        )
        clues_on: dict[Cell, list[tuple[int, frozenset[Cell]]]] = defaultdict(list)
        others = []
        for key, path in self._paths(cells):  # longest first
            own, length = frozenset(path), letter_count(key)
            if key not in self._wanted:
                others.append((key, own, path))
            elif length >= self._rules.min_length:
                covers = (cover for longer, cover in clues_on[path[0]] if longer > length)
                known = (inside if _lies_in(own, covers) else alone)[key]
                for cell in () if own in known else own:
                    clues_on[cell].append((length, own))
                known[own] = min(path, known.get(own, path))
        for key, own, path in others:
            self._job.deadline.check()
            if not _lies_in(own, (cover for _, cover in clues_on[path[0]])):
                unwanted[key].setdefault(own, path)
        return alone, inside, unwanted

    def _paths(self, cells: AnyCells) -> Iterator[tuple[str, Path]]:
        result = route.search(cells, self._job)
        keys = result.lexicon.keys.decode(result.numbers)
        return ((keys[rank], path) for rank, path in every_path(result, self._job))


def _lies_in(cells: frozenset[Cell], covers: Iterable[frozenset[Cell]]) -> bool:
    return any(map(cells.issubset, covers))
