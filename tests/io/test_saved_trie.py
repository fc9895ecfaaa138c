import struct
import zlib
from pathlib import Path

import pytest

import gridwords as gw

VERSION_1 = Path(__file__).parents[1] / "data" / "version-1.trie"


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "saved").write_bytes(data)
        return gw.Trie.load(tmp_path / "saved")

    return load


def forged(folded, spelt=b"", fold=b"case", version=5):
    body = (
        struct.pack("<8sQQ" if version == 1 else "<24sQQ", fold, len(folded), len(spelt))
        + folded
        + spelt
    )
    return b"\x89GRIDWORDS\r\n" + struct.pack("<II", version, zlib.crc32(body)) + body


def test_version_1_opens_whole():
    trie = gw.Trie.load(VERSION_1)
    assert list(trie) == ["Bob", "cote", "New York", "字"]
    assert trie.spellings("COTÉ") == ["côte", "cote"]
    assert list(gw.Trie.load(VERSION_1, proper_nouns=False)) == ["cote", "字"]


def test_version_1_is_folded_anew(load):
    trie = load(forged("o'er\no’er\nמים\n".encode(), version=1))
    assert (trie.spellings("o’er"), trie.spellings("מימ")) == (["o'er", "o’er"], ["מים"])


def test_version_2_opens_whole():
    trie = gw.Trie.load(VERSION_1.with_name("version-2.trie"))
    assert list(trie) == ["Bob", "cote", "l’été", "œuf"]
    assert (trie.spellings("COTE"), "lete" in trie, "oeuf" in trie) == (
        ["Côte", "cote"],
        True,
        True,
    )


def test_version_2_is_folded_anew_where_it_skips_punctuation(load):
    assert "пять" in load(forged("пʼять\n".encode(), fold=b"case+punctuation", version=2))


def test_version_3_opens_whole():
    trie = gw.Trie.load(VERSION_1.with_name("version-3.trie"))
    assert (trie.spellings("COTE"), trie.spellings("пять")) == (["Côte", "cote"], ["пʼять"])


def test_version_3_is_folded_anew_for_greek(load):
    trie = load(forged("νομόσ\nνόμοσ\n".encode(), "νομός\nνόμος\n".encode(), version=3))
    assert trie.spellings("ΝΟΜΟΣ") == ["νομός", "νόμος"]


def test_version_4_opens_whole():
    trie = gw.Trie.load(VERSION_1.with_name("version-4.trie"))
    assert (list(trie), trie.spellings("ΝΕΡΟ")) == (["cote", "Côte", "νερό"], ["νερό"])


def test_version_4_is_folded_anew_for_greek(load):
    assert load(forged("τσαι\n".encode(), "τσάι\n".encode(), version=4)).spellings("ΤΣΑΪ") == [
        "τσάι"
    ]


def test_version_5_opens_whole():
    trie = gw.Trie.load(VERSION_1.with_name("version-5.trie"))
    assert (list(trie), trie.spellings("ΤΣΑΪ")) == (["cote", "Côte", "τσάι"], ["τσάι"])


def test_saving_writes_the_documented_bytes(tmp_path):
    gw.Trie(["dog", "Cat"]).save(tmp_path / "saved")
    assert (tmp_path / "saved").read_bytes() == forged(b"cat\ndog\n", b"Cat\ndog\n")


def test_empty_trie(load):
    assert len(load(forged(b""))) == 0


def test_every_cut_and_every_flipped_bit_is_refused(load):
    whole = VERSION_1.read_bytes()
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :]
        for damaged in whole[: at or 1], flipped:
            with pytest.raises(gw.InputError, match="saved trie"):
                load(damaged)


@pytest.mark.parametrize(
    "data, cause",
    [
        (forged(b"cat\n", version=6), "upgrade"),
        (forged(b"cat\n", fold=b"odd"), "fold is unknown"),
        (forged(b"dog\ncat\n"), "out of order"),
        (forged(b"\ncat\n"), "out of order"),
        (forged(b"cat"), "not lines"),
        (forged(b"c\xff\n"), "not lines"),
        (forged(b"c\x01\n"), "not lines"),
        (forged(b"cat\ndog\n", b"Cat\n"), "not lines"),
    ],
)
def test_right_checksum_is_not_enough(load, data, cause):
    with pytest.raises(gw.InputError, match=cause):
        load(data)


def test_other_fold_is_refused():
    with pytest.raises(gw.InputError, match="saved with fold 'accents'"):
        gw.Trie.load(VERSION_1, fold="case")
