"""Remarks on what a user may have meant."""

from collections.abc import Iterable

from gridwords._cells import AnyCells, bands
from gridwords._cli.streams import tell
from gridwords._folding import PUNCTUATION, fold_text
from gridwords._lexicon import Lexicon
from gridwords._rules import Rules
from gridwords._search import route
from gridwords._search.job import Job

_LOOSER_FOLDS = ("case", "accents", "turkish", "french", "german")


def hint_at_tiles(boards: Iterable[AnyCells], rules: Rules) -> bool:
    """Say whether there was a hint."""
    tiles = {tile for board in boards for tile in next(bands(board)).used_tiles()}
    is_boggle = rules.scoring in ("boggle", "super-big-boggle")
    if has_q := is_boggle and not rules.q_is_qu and not tiles.isdisjoint("qQ"):
        tell("hint: a lone q is read as q; for the Qu face of Boggle, add --q-is-qu")
    return has_q


def folds_that_find(words: list[str], board: AnyCells, job: Job) -> dict[str, str]:
    """For some missing words, the strictest other fold under which each is on the board."""
    tiles = "\n".join(next(bands(board)).used_tiles())
    job, found = job.without_values().without_progress(), dict[str, str]()
    tried = {word: {_as_folded(word, tiles, job.lexicon.fold)} for word in words}
    plain_folds = () if job.lexicon.fold.endswith(PUNCTUATION) else _LOOSER_FOLDS
    for fold in *plain_folds, *(fold + PUNCTUATION for fold in _LOOSER_FOLDS):
        forms = {word: _as_folded(word, tiles, fold) for word in words if word not in found}
        if some := [word for word, form in forms.items() if form not in tried[word]]:
            result = route.search(board, job._replace(lexicon=Lexicon.from_words(some, fold)))
            found |= {word: fold for word in some if result.rank(word) is not None}
        for word in some:
            tried[word].add(forms[word])
    return found


def _as_folded(word: str, tiles: str, fold: str) -> tuple[str, str]:
    return fold_text(word, fold), fold_text(tiles, fold)
