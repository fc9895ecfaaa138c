"""Says why a search may have found nothing."""

from gridwords._base.errors import warn
from gridwords._cells import AnyCells, Cells
from gridwords._letters.folding import fold_text
from gridwords._letters.tiles import WILDCARDS
from gridwords._words.lexicon import Lexicon


def warn_if_unrelated(cells: AnyCells, lexicon: Lexicon) -> None:
    """Warn if the list is empty, or in another script or case."""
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
