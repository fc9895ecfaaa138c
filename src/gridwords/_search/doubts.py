"""Says why a search may have found nothing."""

from gridwords._cells import AnyCells, MappedCells
from gridwords._errors import warn
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules
from gridwords._search.readings import readings_for


def warn_if_empty(lexicon: Lexicon) -> bool:
    if not len(lexicon):
        warn("the word list is empty")
    return not len(lexicon)


def warn_if_unrelated(cells: AnyCells, lexicon: Lexicon) -> None:
    """Warn if the list is empty, or in another script or case."""
    if warn_if_empty(lexicon):
        return
    if isinstance(cells, MappedCells):  # not worth reading twice: judge by a corner
        cells = cells.read((slice(0, 1000), slice(0, 1000)))
    meanings = readings_for(tuple(cells.used_tiles()), lexicon, Rules()).by_tile
    letters = b"".join(string for meaning in meanings for string in meaning.strings).decode()
    if lexicon.characters.keys().isdisjoint(letters):
        warn("the word list shares no letter with the board; check its language and the fold")
