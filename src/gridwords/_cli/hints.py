"""Remarks on what a user may have meant."""

from gridwords._base.errors import without_warnings
from gridwords._board import Board, cells_of
from gridwords._cells import AnyCells, BoardBatch, bands, in_memory
from gridwords._cli.streams import tell
from gridwords._rules.rules import Rules, without_values
from gridwords._search.solve import solve
from gridwords._words.folding import PUNCTUATION, fold_text

_LOOSER_FOLDS = ("case", "accents", "turkish", "french", "german")
_LARGEST_BOGGLE = 6  # cells along a side


def hint_at_qu(cells: AnyCells | BoardBatch, rules: Rules) -> bool:
    """If a board may be of Boggle's dice, typed with q for Qu. Say whether there was a hint."""
    is_boggle = rules.scoring in ("boggle", "super-big-boggle") and not rules.straight
    if not is_boggle or rules.q_is_qu or max(cells.shape) > _LARGEST_BOGGLE:
        return False
    own = cells.side_by_side() if isinstance(cells, BoardBatch) else in_memory(cells)
    tiles = {tile.lower() for tile in own.used_tiles()}
    if has_q := "q" in tiles and "qu" not in tiles and all(map(str.isascii, tiles)):
        tell("hint: a lone q is read as q; for the Qu face of Boggle, add --q-is-qu")
    return has_q


def tell_missing(words: list[str], board: Board, rules: Rules, used_fold: str) -> None:
    """Name each, with the option that would find it."""
    folds = folds_that_find(words, board, rules, used_fold)
    for word in words:
        remark = f" (--min-length is {rules.min_length})" * (len(word) < rules.min_length)
        remark = f" (--fold {folds[word]} finds it)" if word in folds else remark
        tell(f"not found: {word}{remark}")


@without_warnings()
def folds_that_find(words: list[str], board: Board, rules: Rules, used_fold: str) -> dict[str, str]:
    """For some missing words, the strictest other fold under which each is on the board."""
    top = next(bands(cells_of(board)))  # all of it, unless it is very large
    tiles, found = "\n".join(top.used_tiles()), dict[str, str]()
    rules = without_values(rules)
    tried = {word: {_as_folded(word, tiles, used_fold)} for word in words}
    plain_folds = () if used_fold.endswith(PUNCTUATION) else _LOOSER_FOLDS
    for fold in *plain_folds, *(fold + PUNCTUATION for fold in _LOOSER_FOLDS):
        forms = {word: _as_folded(word, tiles, fold) for word in words if word not in found}
        if some := [word for word, form in forms.items() if form not in tried[word]]:
            solution = solve(board, some, rules, fold=fold)
            found |= {word: fold for word in some if word in solution}
        for word in some:
            tried[word].add(forms[word])
    return found


def _as_folded(word: str, tiles: str, fold: str) -> tuple[str, str]:
    return fold_text(word, fold), fold_text(tiles, fold)
