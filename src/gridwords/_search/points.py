"""Each word's points under letter values, on boards where all of its paths score alike."""

import weakref
from collections.abc import Collection

from gridwords import _limits
from gridwords._finds import Scores
from gridwords._kernels.core.scoring import Scoring
from gridwords._lexicon import Lexicon
from gridwords._rules import scoring_of
from gridwords._search.job import Job
from gridwords._values import Values, values_of

_MOST_TABLES = 4  # for one list
_tables: weakref.WeakKeyDictionary[Lexicon, dict[tuple[Values, Scoring], Scores | None]]
_tables = weakref.WeakKeyDictionary()


def points_by_word(tiles: Collection[str], job: Job) -> Scores | None:
    """For rules with values. None if, on a board of these tiles, each path must be scored."""
    lexicon, scoring = job.lexicon, scoring_of(job.rules)
    values = values_of(job.rules, lexicon.fold)
    assert values is not None
    values.check_tiles(job.deadline.each(tiles))
    if job.rules.bonuses or not all(map(values.is_its_letters, job.deadline.each(tiles))):
        return None
    if (values, scoring) not in (tables := _tables.get(lexicon, {})):
        table = scoring.table(lexicon.lengths, lexicon.sums(values.of_character))
        # A word over the limit is refused only where it is found, which scoring by path sees to.
        entry = {(values, scoring): None if table.max(initial=0) > _limits.POINTS else table}
        tables = _tables[lexicon] = entry if len(tables) >= _MOST_TABLES else tables | entry
    return tables[values, scoring]
