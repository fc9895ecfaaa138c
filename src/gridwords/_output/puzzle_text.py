"""A puzzle as text or JSON that `read_puzzle` reads back, and its faults in words."""

import re
from collections.abc import Iterator
from typing import TextIO

from gridwords._cells import tile_rows
from gridwords._finds import Path
from gridwords._formats.board_writing import board_lines
from gridwords._output.listing import counted, place_text, printable
from gridwords._proof import Proof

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


def write_text(out: TextIO, proof: Proof, title: str | None) -> None:
    if title:
        out.write(f"# {printable(title)}\n\n")
    out.writelines(line + "\n" for line in board_lines(proof.capitals()))
    out.write("\nWords:\n")
    for clue in proof.clues:
        is_plain = re.fullmatch(r"[^\W\d][\w'’.-]*", clue) or (
            clue in proof.key and re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)+", clue) and len(clue) <= 40
        )
        out.write(clue + "\n" if is_plain else '"{}"\n'.format(clue.replace('"', '""')))


def write_json(out: TextIO, proof: Proof, title: str | None) -> None:
    import json

    fields = {
        "title": title,
        "grid": list(tile_rows(proof.capitals())),
        "words": proof.clues,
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
