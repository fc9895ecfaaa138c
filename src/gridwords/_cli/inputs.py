"""The board, the words and the rules that the shared options name."""

import contextlib
import dataclasses
import functools
import io
import operator
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, cast

from gridwords._base.errors import InputError, quote
from gridwords._board import Board, board_of
from gridwords._io.boards.source import read_stream
from gridwords._io.files import looks_like_file_name, opened
from gridwords._rules.rules import Rules
from gridwords._trie import Trie, bundled, fold_of
from gridwords._words.english import RUDE

_INPUT_OPTIONS = ("board", "words", "exclude", "avoid", "mask", "entries", "cases", "against")


def board_from(options: Namespace) -> Board:
    return board_named(options.board, options.shape, options.sheet)


def board_named(text: str, shape: tuple[int, int] | None, sheet: str | None) -> Board:
    """A file, standard input, or the letters themselves."""
    if text == "-" or is_there(text):
        with open_input(text, "board") as file:
            return Board(board_of(read_stream(file, shape, sheet)), shape=shape)
    if looks_like_file_name(text) or _is_folder(os.path.dirname(text).strip("./")):
        raise InputError(f"there is no file {quote(text)}; check its name and its folder")
    return Board(text, shape=shape)


def is_there(text: str) -> bool:
    """Whether a text names a file. Windows finds a device in `nul`, and a folder in `ab/../..`."""
    if os.path.abspath(text).startswith("\\\\.\\"):
        return text.startswith(("\\\\", "//"))
    folders = (text[: match.start()] for match in re.finditer(r"(?<=[^/])/\.\.?(?=/|$)", text))
    return os.path.lexists(text) and all(map(os.path.isdir, folders))


def _is_folder(text: str) -> bool:
    return is_there(text) and os.path.isdir(text)


@contextlib.contextmanager
def open_input(name: str, what: str) -> Iterator[io.BufferedReader]:
    if name != "-":
        with opened(name, what) as file:
            yield file
    elif sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    else:
        yield cast(io.BufferedReader, sys.stdin.buffer)


def refuse_input_as_output(options: Namespace) -> None:
    given = [getattr(options, name, None) or [] for name in _INPUT_OPTIONS]
    names = [name for one in given for name in ([one] if isinstance(one, str) else one)]
    for option, flag in ("output", "-o"), ("coverage", "--coverage"), ("plot", "--plot"):
        if not os.path.isfile(output := getattr(options, option, None) or ""):
            continue
        affixes = [re.sub(r"(?i)\.dic(\.gz)?$", ".aff", name) for name in names]
        solvers = [name.rpartition(":")[0] for name in getattr(options, "against", [])]
        if any(_is_same_file(name, output) for name in names + affixes + solvers):
            raise InputError(
                f"{quote(output)} is one of this command's inputs; name another with {flag}"
            )


def _is_same_file(name: str, other: str) -> bool:
    try:
        return os.path.samestat(os.fstat(0) if name == "-" else os.stat(name), os.stat(other))
    except (OSError, ValueError):  # the name is a board or a word
        return False


def trie_from(options: Namespace) -> Trie:
    vocabulary = getattr(options, "vocabulary", None)
    if not options.words:
        has_layout = options.column or options.header is not None
        if has_layout or (options.encoding and not options.exclude):
            raise InputError(
                "--encoding, --column and --header describe a word list; name it with --words"
            )
        trie = bundled(vocabulary or "full", options.fold or "case")
    elif vocabulary:
        raise InputError("--vocabulary chooses among the bundled words; leave it or --words out")
    else:
        tries = [Trie.load(name, **list_options(options)) for name in options.words]
        # Without --fold, a saved trie's own holds for the other lists too.
        tries.sort(key=lambda trie: fold_of(trie) == "case")
        trie = functools.reduce(operator.or_, tries)
    return without_excluded(trie, options)


def sought_from(options: Namespace) -> tuple[Trie, list[str]]:
    """The typed words with those of any lists: as one trie, and in order with the typed first."""
    listed = trie_from(options) if options.words else Trie(fold=options.fold or "case")
    typed = without_excluded(Trie(options.sought, fold=fold_of(listed)), options)
    kept = dict.fromkeys(word for word in options.sought if word in typed or not options.exclude)
    return listed | typed, [*kept, *(listed - typed)]


def list_options(options: Namespace) -> dict[str, Any]:
    """As `Trie.load` takes them."""
    same = {
        name: getattr(options, name) for name in ("fold", "encoding", "sheet", "column", "header")
    }
    return same | {"proper_nouns": not getattr(options, "no_proper_nouns", False)}


def without_excluded(trie: Trie, options: Namespace) -> Trie:
    for name in options.exclude:
        if name == RUDE:
            trie = trie - Trie.english(RUDE)
        else:
            trie = trie - _other_list(name, fold_of(trie), options)
    return trie


def avoided_from(options: Namespace) -> list[str]:
    return [word for name in options.avoid for word in _other_list(name, None, options)]


def _other_list(name: str, fold: str | None, options: Namespace) -> Trie:
    """Of --exclude or --avoid, whose columns are not those of the main list."""
    same = {option: getattr(options, option) for option in ("encoding", "sheet", "header")}
    return Trie.load(name, fold=fold, **same)


def mask_from(options: Namespace) -> Board | str | None:
    """A shape's or a picture's name, or a board."""
    from gridwords._games.puzzles.masks import SHAPES, is_picture

    mask: str | None = options.mask
    if mask is None or mask in SHAPES or is_picture(mask):
        return mask
    return mask if mask.isalpha() and not is_there(mask) else board_named(mask, None, options.sheet)


def split_words(values: list[str]) -> list[str]:
    """Of an option that may be repeated, and may have commas."""
    return [word.strip() for some in values for word in some.split(",") if word.strip()]


def rules_from(options: Namespace, default: Rules | str = "boggle") -> Rules:
    fields = (field.name for field in dataclasses.fields(Rules) if field.name in options)
    changes = {field: value for field in fields if (value := getattr(options, field)) is not None}
    base: Rules | str = options.rules or default
    if isinstance(base, Rules):
        return dataclasses.replace(base, **changes)
    return Rules.preset(base, **changes)
