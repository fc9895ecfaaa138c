"""Says why a search may have found nothing."""

from gridwords._base.errors import warn
from gridwords._cells import AnyCells, MappedCells
from gridwords._letters.folding import fold_text
from gridwords._letters.tiles import WILDCARDS
from gridwords._words.lexicon import Lexicon


def warn_if_unrelated(cells: AnyCells, lexicon: Lexicon) -> None:
    """Warn if the list is empty, or in another script or case."""
    if not len(lexicon):
        warn("the word list is empty")
        return
    if isinstance(cells, MappedCells):  # not worth reading twice: judge by a corner
        cells = cells.read((slice(0, 1000), slice(0, 1000)))
    tiles = cells.used_tiles()
    letters = fold_text("\n".join(tiles), lexicon.fold)
    if WILDCARDS.isdisjoint(tiles) and lexicon.characters.keys().isdisjoint(letters):
        warn("the word list shares no letter with the board; check its language and the fold")
