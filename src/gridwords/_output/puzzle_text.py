"""A puzzle as text or JSON that `read_puzzle` reads back, and its faults in words."""

from collections.abc import Iterator
from typing import TextIO

from gridwords._cells import tile_rows
from gridwords._finds import Path
from gridwords._folding import is_mark
from gridwords._formats.board_writing import board_lines
from gridwords._output.listing import counted, place_text, printable
from gridwords._proof import Proof

PUZZLE_RULES = ("neighbors", "straight", "directions", "reuse", "min_length", "q_is_qu")
_PLACES_NAMED = 4


def summary(proof: Proof) -> str:
    rows, columns = proof.cells.shape
    faults = len(proof.missing) + len(proof.repeated) + len(proof.unwanted)
    verdict = counted(faults, "fault") if faults else "no faults"
    return f"{rows}x{columns}: {counted(len(proof.clues), 'clue')}, {verdict}"


def faults(proof: Proof) -> Iterator[tuple[str, str, str]]:
    """Each one's kind, its word, and where it is."""
    for clue in proof.missing:
        yield "missing", clue, ""
    for clue, paths in proof.repeated.items():
        yield "repeated", clue, _places(paths)
    for word, path in proof.unwanted.items():
        yield "unwanted", word, _places([path])


def write_text(out: TextIO, proof: Proof) -> None:
    if proof.title:
        out.write(f"# {printable(proof.title)}\n\n")
    out.writelines(line + "\n" for line in board_lines(proof.capitals()))
    out.write("\nWords:\n")
    for clue in proof.clues:
        parts = clue.split(" ")
        is_plain = all(map(_is_plain, parts)) and len(parts) <= 1 + (clue in proof.key)
        out.write(clue + "\n" if is_plain else '"{}"\n'.format(clue.replace('"', '""')))


def _is_plain(word: str) -> bool:
    """Whether a word needs no quotes to be read back as it is."""
    inner = all(c.isalnum() or is_mark(c) or c in "'’-" for c in word)
    return inner and word[:1].isalpha() and not word.endswith("-") and len(word) <= 20


def write_json(out: TextIO, proof: Proof) -> None:
    import json

    fields = {
        "title": proof.title,
        "rules": {name: getattr(proof.rules, name) for name in PUZZLE_RULES},
        "fold": proof.fold,
        "grid": list(tile_rows(proof.capitals())),
        "words": proof.clues,
        "hints": dict(proof.hints),
        "key": proof.key,
        "missing": proof.missing,
        "repeated": proof.repeated,
        "unwanted": proof.unwanted,
        "leftover": proof.leftover(),
        "ok": proof.ok,
    }
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items())
    out.write("{\n" + ",\n".join(lines) + "\n}\n")


def _places(paths: list[Path]) -> str:
    more = len(paths) - _PLACES_NAMED
    return "; ".join(map(place_text, paths[:_PLACES_NAMED])) + f"; and {more:,} more" * (more > 0)
