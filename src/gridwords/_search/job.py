"""What a search is asked to do, whatever the board."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from gridwords._base.arguments import whole_number
from gridwords._base.errors import InputError, quote, warn
from gridwords._cells import AnyCells, Cells, Window
from gridwords._kernels.core.runtime import FORMS, WIDEST_FORM
from gridwords._rules.rules import Rules, as_rules, without_values
from gridwords._search import tuning
from gridwords._search.tuning import Tuning
from gridwords._trie import Words, as_lexicon
from gridwords._words.folding import fold_text
from gridwords._words.lexicon import Indices, Lexicon
from gridwords._words.tiles import WILDCARDS

Progress: TypeAlias = Callable[[int, int], object]
Result = TypeVar("Result")
# It may read as far from its chunk as `Job.farthest_read`.
ChunkSearch: TypeAlias = Callable[[AnyCells, Window, "Job"], Result]
_FEW_WORDS = 100  # a longer list is a dictionary, whose short words nobody expects to find


def ignore_progress(done: int, total: int) -> None:
    """Stands in where nobody follows the progress."""


class Job(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    tuning: Tuning
    workers: int | None  # None for all cores, where that pays
    progress: Progress

    @property
    def farthest_read(self) -> int:
        """As far as a word reaches, from as far as one reaches."""
        return 2 * self.lexicon.keys.longest

    def without_values(self) -> "Job":
        if self.rules.values is None:
            return self
        return self._replace(rules=without_values(self.rules))

    def without_progress(self) -> "Job":
        return self._replace(progress=ignore_progress)

    def for_one_task(self) -> "Job":
        return self._replace(workers=1, progress=ignore_progress)

    def for_words(self, words: Indices) -> "Job":
        """The numbers must rise. In the new job, each word's number is its place among them."""
        return self._replace(lexicon=self.lexicon.subset(words))


class Work(NamedTuple):
    """What a kernel is to search, or has left undone: the paths that start in a chunk."""

    chunk: Window
    words: Indices | None = None  # in rising order; None for all


WHOLE_BOARD = Work((slice(0, 1 << 62), slice(0, 1 << 62)))  # `with_halo` cuts it to size


def check_vector_form() -> None:
    if WIDEST_FORM not in FORMS:
        raise InputError(f"GRIDWORDS_SIMD is {quote(WIDEST_FORM)}; use one of {', '.join(FORMS)}")


def checked_job(
    words: Words,
    rules: Rules | str,
    fold: str | None,
    workers: int | None,
    progress: Progress | None = None,
) -> Job:
    """From the arguments that the public searches share."""
    check_vector_form()
    rules = as_rules(rules)
    if workers is not None:
        workers = whole_number(workers, "workers", 1)
    if progress is None:
        progress = ignore_progress
    elif not callable(progress):
        raise InputError(f"progress must be a function of (done, total), not {quote(progress)}")
    lexicon = as_lexicon(words, fold)
    if rules.min_length > 1 and type(words) in (list, tuple, set) and len(lexicon) <= _FEW_WORDS:
        _warn_if_too_short(lexicon, rules.min_length)
    return Job(lexicon, rules, tuning.TUNING, workers, progress)


def _warn_if_too_short(lexicon: Lexicon, least: int) -> None:
    if min(lexicon.lengths.tolist(), default=least) < least:
        word, *others = lexicon.shown((lexicon.lengths < least).nonzero()[0].astype("uint32"))
        warn(
            f"{quote(word)}{f' and {len(others)} more' * bool(others)} cannot be found, since the "
            f"rules ask for {least} letters or more; lower their min_length, or leave that out"
        )


def warn_if_unrelated(cells: AnyCells, lexicon: Lexicon) -> None:
    """After a search that found nothing: warn if the list is empty, or in another script."""
    if not len(lexicon):
        warn("the word list is empty")
        return
    corner = cells.read((slice(0, 1000), slice(0, 1000)))
    # A mapped board is not worth reading twice, so its corner decides.
    if not (
        _share_letters(corner, lexicon)
        or (isinstance(cells, Cells) and _share_letters(cells, lexicon))
    ):
        warn("the word list shares no letter with the board; check its language and the fold")


def _share_letters(cells: Cells, lexicon: Lexicon) -> bool:
    tiles = cells.used_tiles()
    if not tiles.isdisjoint([*WILDCARDS, *lexicon.keys[0].decode()]):
        return True  # without counting the list's letters
    return not lexicon.characters.keys().isdisjoint(fold_text("\n".join(tiles), lexicon.fold))
