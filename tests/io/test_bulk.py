"""A large file is read in bulk, to the same board, warnings and errors as a small one."""

import gzip
import random
import warnings

import pytest

import gridwords as gw
from gridwords._io.boards import bulk, source as board_source

HEADINGS = [
    "",
    "",
    "",
    "\ufeff",
    "{rows} {columns}\n",
    "9 9\n",
    "My board:\n\n",
    "TITLE\n",
    ",1,2,3\n",
]
FLAWS = ["", "7", "é", ",", " ", "/", '"', "\n", "\0", "|", "Qu", "\u0301", "—", "\u200d", "ำ", "{"]
SCRIPTS = ["абвгд", "ΑΒΓΔ", "aąbć.", "אבגד", "𐐀𐐁a", "".join(map(chr, range(0x4E00, 0x5000)))]


def outcome(file, shape):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            result = gw.Board(file, shape=shape).tolist()
        except gw.InputError as error:
            result = str(error)
    return result, [str(warning.message) for warning in caught]


def random_text(rng):
    rows, columns = rng.choice([2, 3, 5, 40, 230]), rng.choice([2, 3, 5, 6, 30])
    tiles = rng.choice(["abcdefgh", "ABCDEFGH", "aB", "qu", "ab.#?*_", "..a", *SCRIPTS])
    separator, end = rng.choice(["", "", ",", ";", "\t", " "]), rng.choice(["\n", "\r\n"])
    tail = rng.choice(["", "", separator])
    lines = [separator.join(rng.choices(tiles, k=columns)) + tail for _ in range(rows)]
    lines[0] = rng.choice([str, str, str.upper, str.lower])(lines[0])
    if rng.random() < 0.3:
        row, at = rng.randrange(rows), rng.randrange(len(lines[0]))
        lines[row] = lines[row][:at] + rng.choice(FLAWS) + lines[row][at + 1 :]
    heading = rng.choice(HEADINGS).format(rows=rows, columns=columns)
    shape = rng.choice([None, None, None, (rows, columns), (columns, rows)])
    return heading + end.join(lines) + end * rng.randrange(3), shape


def test_bulk_reading_changes_nothing(monkeypatch, tmp_path):
    rng, file, accepted, read = random.Random(1), tmp_path / "board", [], bulk.read_regular
    monkeypatch.setattr(bulk, "read_regular", lambda *a: accepted.append(read(*a)) or accepted[-1])
    monkeypatch.setattr(bulk, "_BAND_CHARACTERS", 100)
    for _ in range(1000):
        text, shape = random_text(rng)
        file.write_bytes(
            rng.choice([bytes, bytes, gzip.compress])(
                text.encode(rng.choice(["utf-8"] * 5 + ["utf-16"]))
            )
        )
        monkeypatch.setattr(board_source, "BULK_BYTES", 1 << 30)
        expected = outcome(file, shape)
        monkeypatch.setattr(board_source, "BULK_BYTES", 0)
        assert outcome(file, shape) == expected, (text, shape)
    assert sum(cells is not None for cells in accepted) > 200


@pytest.mark.parametrize("separator, filler", [("", "x"), (",", "x"), (";", "ж")])
def test_a_large_file_from_standard_input(cli, separator, filler):
    rows = [filler * 1100] * 999 + [filler * 1097 + "cat"]
    text = "".join(separator.join(row) + "\n" for row in rows)
    assert cli("find", "-", "cat", stdin=text.encode()).out == "cat\t999,1097 999,1098 999,1099\n"
