"""Any board and any list, written in a documented form, reads back the same. A warning fails."""

import csv
import gzip
import io
import json
import random
import string

import pytest

import gridwords as gw

LETTER_SETS = [string.ascii_lowercase, string.ascii_uppercase, "quaqu", "abQu.?", "éжя字", "ab12"]
TILE_SETS = [*map(list, LETTER_SETS), [*"abcde.", "qu", "Th", "a|o", "de-", "-ing", "ที่"]]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def lines(rows, separator):
    return "\n".join(map(separator.join, rows))


def with_header(rows):
    return f"{len(rows)} {len(rows[0])}\n{lines(rows, ' ')}"


def numbered(rows):
    header = ["", *range(len(rows[0]))]
    return as_csv([header, *([number, *row] for number, row in enumerate(rows))])


def markdown(rows):
    first, *rest = ("| " + " | ".join(row) + " |" for row in rows)
    return "\n".join([first, "|---" * len(rows[0]) + "|", *rest])


BOARD_FORMS = {
    "unspaced": lambda rows: lines(rows, ""),
    "slashes": lambda rows: "/".join(map(" ".join, rows)),
    "spaces": lambda rows: lines(rows, " "),
    "double-spaced": lambda rows: lines(rows, " ").replace("\n", "\n\n"),
    "fenced": lambda rows: f"```\n{lines(rows, ', ')}\n```",
    "csv": as_csv,
    "quoted": lambda rows: as_csv(rows, delimiter=";", quoting=csv.QUOTE_ALL),
    "tabs": lambda rows: lines(rows, "\t"),
    "header": with_header,
    "numbered": numbered,
    "markdown": markdown,
    "json": json.dumps,
    "python": repr,
    "object": lambda rows: json.dumps({"grid": rows}),
    "str": lambda rows: str(gw.Board(rows)),
}


def has_another_meaning(rows, form):
    """By the rules of docs/boards.md, about `qu`, digits and bars."""
    text = lines(rows, "")
    if form == "unspaced":
        joined = {len(row.lower().replace("qu", "q")) for row in text.split("\n")}
        if len(text) >= len(rows) * (len(rows[0]) + 1) or joined == {len(rows)} != {len(rows[0])}:
            return True
    if form in ("json", "python", "object", "str"):
        return False
    if "1" in text or "2" in text:
        return form in ("numbered", "header") or min(len(rows), len(rows[0])) < 3
    return form == "markdown" and "|" in text


def saved(tmp_path, text, rng, name="file"):
    text = text.replace("\r\n", "\n").replace("\n", rng.choice(["\n", "\r\n"]))
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    (tmp_path / name).write_bytes(gzip.compress(data) if rng.random() < 0.2 else data)
    return tmp_path / name


@pytest.mark.parametrize("form", BOARD_FORMS)
def test_any_board(form, tmp_path):
    rng, tried = random.Random(form), 0
    while tried < 120:
        tiles, height = rng.choice(TILE_SETS), rng.choice([2, 3, 4, 5, 12])
        width = rng.randint(1000, 4000) if tried % 40 == 0 else rng.choice([2, 3, 4, 5, 8, 30])
        rows = [rng.choices(tiles, k=width) for _ in range(height)]
        if not has_another_meaning(rows, form):
            assert gw.Board(saved(tmp_path, BOARD_FORMS[form](rows), rng)).tolist() == rows
            tried += 1


def each(form):
    return lambda words: "".join(form.format(word, n) + "\n" for n, word in enumerate(words, 1))


LIST_FORMS = {
    "lines": each("{}"),
    "comments": lambda words: "# some, words\n\n" + each("  {} # number {}")(words),
    "bullets": each("• {} ({})"),
    "counts": each("{} {}"),
    "labels": each("{1}. {0}"),
    "definitions": each("{}: the word, number {}"),
    "tabs": each("{1}\t{0}\tthe word, number {1}"),
    "aligned": each("{:<30}{}"),
    "commas": ", ".join,
    "json": json.dumps,
    "csv": lambda words: as_csv([["clue", "word"], *(['# 1; "a", b', word] for word in words)]),
    "semicolons": lambda words: as_csv([[word, "0,5"] for word in words], delimiter=";"),
}


@pytest.mark.parametrize("form", LIST_FORMS)
def test_any_list(form, tmp_path):
    rng = random.Random(form)
    for _ in range(120):
        letters = rng.choice([string.ascii_lowercase, "ABCDE", "éжя字", "abc'"])
        words = [
            rng.choice(letters[:3]) + "".join(rng.choices(letters, k=rng.randint(0, 7)))
            for _ in range(rng.choice([2, 3, 10, 200]))
        ]
        words = [word.lower() for word in words] if form == "counts" else words  # or may be names
        words = list(dict.fromkeys([*words, "ice cream", "null", "x-ray"]))
        rng.shuffle(words)
        file = saved(tmp_path, LIST_FORMS[form](words), rng)
        assert list(gw.Trie.load(file, fold="none")) == sorted(words)
