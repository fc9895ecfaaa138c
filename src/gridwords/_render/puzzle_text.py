"""A puzzle as text or JSON that `read_puzzle` reads back."""

import itertools
from collections.abc import Sequence

import numpy as np

from gridwords._base.text import printable
from gridwords._cells import Cells, tile_rows
from gridwords._io.boards.writing import board_lines
from gridwords._render.puzzle_view import PuzzleView
from gridwords._rules.rules import PRESETS, Rules
from gridwords._words.folding import PUNCTUATION, is_mark
from gridwords._words.tiles import HOLE

PUZZLE_RULES = (
    "neighbors",
    "straight",
    "directions",
    "reuse",
    "min_length",
    "q_is_qu",
    "exact_cover",
)
_HEADINGS = ("word", "words", "list", "vocabulary", "answer")


def as_text(puzzles: Sequence[PuzzleView], key: str, lowercase: bool) -> str:
    """`key` is as `write_puzzles` takes it."""
    sheets = [_sheet_text(puzzle, lowercase) * (key != "only") for puzzle in puzzles]
    is_named = len(puzzles) > 1 and key != "after"
    keys = [_key_text(puzzle, lowercase, is_named) * (key != "none") for puzzle in puzzles]
    parts = itertools.chain(*zip(sheets, keys, strict=True)) if key == "after" else sheets + keys
    return "\n".join(filter(None, parts))


def _sheet_text(puzzle: PuzzleView, lowercase: bool) -> str:
    lines = [f"# {printable(puzzle.title)}", ""] if puzzle.title else []
    lines += [*board_lines(puzzle.as_printed(lowercase)), "", *_settings(puzzle), "Words:"]
    for word in puzzle.words:
        parts = word.split(" ")
        is_plain = all(map(_is_plain, parts)) and len(parts) <= min(len(puzzle.words), 2)
        hint = f" - {_quoted(puzzle.hints[word])}" if word in puzzle.hints else ""
        lines.append((word if is_plain else _quoted(word)) + hint)
    return "\n".join([*lines, ""])


def _settings(puzzle: PuzzleView) -> list[str]:
    """The rules and the fold, unless they are the defaults."""
    import json

    own, usual = _fields(puzzle.rules), _fields(PRESETS["word-search"])
    changes = {name: value for name, value in own.items() if value != usual[name]}
    presets = (name for name, rules in PRESETS.items() if _fields(rules) == own)
    lines = [f"Rules: {next(presets, json.dumps(changes))}"] * bool(changes)
    return lines + [f"Fold: {puzzle.fold}"] * (puzzle.fold != "case" + PUNCTUATION)


def _fields(rules: Rules) -> dict[str, object]:
    return {name: getattr(rules, name) for name in PUZZLE_RULES}


def _key_text(puzzle: PuzzleView, lowercase: bool, is_named: bool) -> str:
    """The grid with dots for the unused letters."""
    numbers, tiles = puzzle.as_printed(lowercase)
    shown = np.full(numbers.shape, len(tiles), np.uint32)
    for cell in itertools.chain(*puzzle.key.values()):
        shown[cell] = numbers[cell]
    caption = f"Answer key: {printable(puzzle.title or '') * is_named}".strip()
    return "\n".join([caption, *board_lines(Cells(shown, (*tiles, HOLE))), ""])


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def _is_plain(word: str) -> bool:
    """Whether a word needs no quotes to be read back as it is."""
    inner = all(c.isalnum() or is_mark(c) or c in "'’-" for c in word)
    is_word = inner and word[:1].isalpha() and not word.endswith("-") and len(word) <= 20
    return is_word and word.lower() not in _HEADINGS


def as_json(puzzle: PuzzleView, with_key: bool, lowercase: bool) -> str:
    import json

    fields = {
        "title": puzzle.title,
        "rules": _fields(puzzle.rules),
        "fold": puzzle.fold,
        "grid": list(tile_rows(puzzle.as_printed(lowercase))),
        "words": puzzle.words,
        "hints": puzzle.hints,
    }
    answers = {
        "key": puzzle.key,
        "missing": puzzle.missing,
        "repeated": puzzle.repeated,
        "unwanted": puzzle.unwanted,
        "leftover": puzzle.leftover(),
        "message": puzzle.message or None,
    }
    pairs = (fields | (answers if with_key else {}) | {"ok": not any(puzzle.faults())}).items()
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in pairs)
    return "{\n" + ",\n".join(lines) + "\n}"
