"""What a search is asked to do, whatever the board."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from gridwords._base.arguments import whole_number
from gridwords._base.deadline import Deadline
from gridwords._base.errors import InputError, quote
from gridwords._rules.rules import Rules, as_rules, without_values
from gridwords._trie import Words, as_lexicon
from gridwords._words.lexicon import Lexicon

Progress: TypeAlias = Callable[[int, int], object]


def ignore_progress(done: int, total: int) -> None:
    """Stands in where nobody follows the progress."""


class Job(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    deadline: Deadline
    workers: int | None = 1  # None for all cores, where that pays
    progress: Progress = ignore_progress

    def without_values(self) -> "Job":
        return (
            self if self.rules.values is None else self._replace(rules=without_values(self.rules))
        )

    def without_progress(self) -> "Job":
        return self._replace(progress=ignore_progress)

    def for_one_task(self) -> "Job":
        return self._replace(workers=1, progress=ignore_progress)


def checked_job(
    words: Words,
    rules: Rules | str,
    fold: str | None,
    workers: int | None,
    timeout: float | None,
    progress: Progress | None = None,
) -> Job:
    """From the arguments that the public searches share. The time runs from now."""
    deadline, rules = Deadline(timeout), as_rules(rules)
    if workers is not None:
        workers = whole_number(workers, "workers", 1)
    if progress is None:
        progress = ignore_progress
    elif not callable(progress):
        raise InputError(f"progress must be a function of (done, total), not {quote(progress)}")
    lexicon = (
        as_lexicon(words, fold) if timeout is None else deadline.during(as_lexicon, words, fold)
    )
    return Job(lexicon, rules, deadline, workers, progress)
