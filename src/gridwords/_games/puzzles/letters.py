"""The letters of a puzzle: what one cell holds, and what else may fill a cell."""

import contextlib
import re
import string
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from gridwords._base.deadline import poll, polled
from gridwords._base.errors import InputError, quote, warn
from gridwords._games.accidents import LONGEST_ACCIDENT, AccidentFinder
from gridwords._games.puzzles.word_lists import WordLists
from gridwords._rules.rules import Rules, moves_of
from gridwords._words.folding import graphemes
from gridwords._words.tiles import HOLES, WILDCARDS, fault_in

_MOST_ACCIDENT_NODES = 2_000_000
# Of the longer scripts, only some everyday letters.
_ALPHABETS = (
    string.ascii_lowercase,
    string.ascii_uppercase,
    string.digits,
    "абвгдежзиклмнопрстуфхцчш",  # those that the languages of this script share
    "αβγδεζηθικλμνξοπρστυφχψω",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتجحدرزسشصطعفقلمنو",
    "कखगचजटडतदनपबमयरलवसह",
    "กขคงจชดตทนบปพมยรลวส",
    "あいうえおかきくけこさすせそたなにのはひふみむめもやゆよらりるれろわ",
    "アイウエオカキクケコサスセソタナニノハヒフミムメモヤユヨラリルレロワ",
    "가나다라마바사아차카타파하고노도로모소오구누두루무수우",
    "一三四五六七九十山川水火木月田人上下大小中天白石花雨",
)


def letters_of(key: str, rules: Rules) -> list[str]:
    """A folded text, cut into what a reader takes for single letters."""
    letters = list(graphemes(key))
    if rules.q_is_qu and "qu" in key:
        return "\n".join(letters).replace("q\nu", "qu").split("\n")
    return letters


def tiles_of(text: str, key: str, rules: Rules) -> list[str]:
    """The letters of a word or a message, each of which must be able to stand on a cell."""
    tiles = letters_of(key, rules)
    for tile in tiles:
        if tile in HOLES or tile in WILDCARDS or fault_in(tile) or (rules.q_is_qu and tile == "q"):
            raise InputError(
                f"{quote(text)} has {quote(tile)}, which cannot be a tile here; "
                "remove it, or use a fold with +punctuation"
            )
    return tiles


def accident_finder(lists: WordLists, number_of: Mapping[str, int], rules: Rules) -> AccidentFinder:
    """For the shortest words. Chance hardly spells the others, and proof-reading finds them."""
    words, nodes = [], 0
    for key in polled(iter(sorted([*lists.wanted.values(), *lists.avoided.values()], key=len))):
        letters = letters_of(key, rules)
        nodes += len(letters) * (len(letters) + 1)
        if len(letters) > LONGEST_ACCIDENT or nodes > _MOST_ACCIDENT_NODES:
            break
        with contextlib.suppress(KeyError):  # then the grid lacks one of its letters
            words.append(list(map(number_of.__getitem__, letters)))
    return AccidentFinder(words, moves_of(rules), poll)


def spare_letters(tiles: Collection[str], rules: Rules) -> list[str]:
    """The other letters of the alphabets that some tiles are from."""
    kinds = {(script_of(tile), tile.isupper()) for tile in tiles}
    letters = "".join(own for own in _ALPHABETS if (script_of(own), own.isupper()) in kinds)
    examples = {script_of(tile): tile[0] for tile in tiles if tile[0].isalpha()}
    for script in sorted(examples.keys() - map(script_of, _ALPHABETS)):
        letters += _plain_letters_near(examples[script])
    return [c for c in letters if c not in tiles and not (rules.q_is_qu and c in "qQ")]


def _plain_letters_near(letter: str) -> str:
    """Those of its block of Unicode that have a short name, such as TELUGU LETTER KA."""
    pattern, first = rf"{script_of(letter)} (SMALL )?LETTER \w{{1,3}}", ord(letter) // 128 * 128
    block = map(chr, range(first, first + 128))
    return "".join(c for c in block if re.fullmatch(pattern, unicodedata.name(c, "")))


def warn_if_no_rude_list(words: Iterable[str], avoided: Collection[str]) -> None:
    if avoided and (unlisted := _scripts_of(words) - _scripts_of(avoided)):
        script = min(unlisted).replace("CJK", "Han").title()
        warn(
            f"there is no list of rude words in the {script} script, so read the "
            "grid before you hand it out, or give a list with --avoid"
        )


def _scripts_of(texts: Iterable[str]) -> set[str]:
    """Those of their letters."""
    return {script_of(character) for character in set("".join(texts)) if character.isalpha()}


def script_of(text: str) -> str:
    """Of its first character, such as LATIN, CJK or DIGIT."""
    return unicodedata.name(text[0], "unknown").split()[0].split("-")[0]
