import pytest

import gridwords as gw
from gridwords._base import limits


@pytest.fixture
def load(tmp_path):
    def load(affixes, entries, encoding="utf-8", **options):
        if affixes is not None:
            (tmp_path / "xx.aff").write_bytes(affixes.replace("; ", "\n").encode(encoding))
        text = "\n".join(["9", "\ta comment", *entries.split("; "), ""])
        (tmp_path / "xx.dic").write_bytes(text.encode(encoding))
        return sorted(gw.Trie.load(tmp_path / "xx.dic", fold="none", **options))

    return load


UN, PLURAL = "PFX U Y 1; PFX U 0 un .", "SFX S Y 1; SFX S 0 s"


@pytest.mark.parametrize(
    "affixes, entries, forms",
    [
        ("SFX D Y 2; SFX D y ied [^aeiou]y; SFX D 0 ed [^y]", "try/D; play/D", "try tried play"),
        (f"{UN}; {PLURAL}", "do/US po:verb", "do dos undo undos"),
        (f"{UN}; SFX S N 1; SFX S 0 s", "do/US", "do dos undo"),
        (f"SFX E Y 1; SFX E 0 er/S; {PLURAL}", "do/E", "do doer doers"),
        (f"{UN}; SFX E N 1; SFX E 0 er/S; {PLURAL}", "do/UE", "do undo doer doers"),
        (f"WARN w; FORBIDWARN; {PLURAL}", "do/S; doe/wS", "do dos"),
        (f"WARN w; {PLURAL}", "doe/wS", "doe does"),
        (f"SFX A Y 1; SFX A 0 able/U; {UN}", "do/A", "do doable undoable"),
        (f"PFX U Y 1; PFX U 0 un/S; {PLURAL}", "do/U", "do undo undos"),
        (
            "PFX I Y 2; PFX I 0 im [mp]; PFX I l ill l",
            "pure/I; legal/I",
            "pure impure legal illegal",
        ),
        (f"NEEDAFFIX x; {PLURAL}", "scissor/xS", "scissors"),
        (f"NEEDAFFIX x; SFX E Y 1; SFX E 0 er/xS; {PLURAL}", "do/E", "do doers"),
        (f"ONLYINCOMPOUND c; {PLURAL}; SFX T Y 1; SFX T 0 t/c", "ab/cS; do/T", "do"),
        (f"FORBIDDENWORD !; {PLURAL}", "sheep/S; sheeps/!; mous/!S", "sheep"),
        ("CIRCUMFIX c; PFX G Y 1; PFX G 0 ge/c; SFX T Y 1; SFX T 0 t/Gc", "sag/T", "sag gesagt"),
        ("SFX W Y 1; SFX W go went go", "go/W; forgo/W", "go forgo forwent"),
        ("FULLSTRIP; SFX W Y 1; SFX W go went go", "go/W", "go went"),
        ("COMPLEXPREFIXES; PFX R Y 1; PFX R 0 re/U; " + UN, "do/R", "do redo unredo"),
        ("FLAG long; SFX S. Y 1; SFX S. 0 s", "a/xxS.; b/xS.x", "a as b"),
        ("FLAG num; SFX 12 Y 1; SFX 12 0 s", "a/3,12; b/1,2", "a as b"),
        ("SET UTF-8; FLAG UTF-8; SFX é Y 1; SFX é 0 s", "a/é; b/è", "a as b"),
        (f"AF 2; AF U; AF US; {UN}; {PLURAL}", "a/1; b/2", "a una b bs unb unbs"),
        ("IGNORE '; SFX S Y 1; SFX S 0 's", "a'b/S", "ab abs"),
        ("SET UTF-8; OCONV 1; OCONV ĳ ij", "tĳd; km\\/h", "tijd km/h"),
        ("FLAG num; SFX 0 N 1; SFX 0 0 s", "a/0; b/10", "a as b"),
        ("SFX S Y 1$; SFX S 0 s", "a/S", "a as"),
        (f"SFX E Y 2; SFX E 0 er; {PLURAL}", "do/ES", "do doer dos"),
        ("PFX L Y 3; PFX L 0 l'; PFX L e l'E e; PFX L e c'h e", "eau/L", "eau c'hau"),
        (None, "cat; dog", "cat dog"),
    ],
)
def test_forms(load, affixes, entries, forms):
    assert load(affixes, entries) == sorted(forms.split())


def test_the_affix_file_names_the_encoding(load):
    assert load("SET ISO8859-7; SFX A Y 1; SFX A α ες α", "γάτα/A", "iso8859-7") == [
        "γάτα",
        "γάτες",
    ]


def test_its_encoding_outranks_the_one_that_is_named(load, tmp_path):
    load(f"SET UTF-8; {PLURAL}", "café/S")
    assert list(gw.Trie.load(tmp_path / "xx.dic", encoding="cp1252")) == ["café", "cafés"]


@pytest.mark.parametrize(
    "affixes, options, cause",
    [
        (None, {}, r"without its \.aff"),
        ("SFX S Y many", {}, "malformed line"),
        ("AF 1; AF S", {}, "no AF line"),
        ("LANG de_DE", {"proper_nouns": False}, "German"),
    ],
)
def test_refusals(load, affixes, options, cause):
    with pytest.raises(gw.InputError, match=cause):
        load(affixes, "Hund/S", **options)


def test_the_limit_of_forms(load, monkeypatch):
    monkeypatch.setattr(limits, "HUNSPELL_FORMS", 7)
    with pytest.raises(gw.InputError, match="limit of 7 forms"):
        load(f"{UN}; {PLURAL}", "do/US; go/US")


def multiplying(length=0, more=""):
    groups = ("SFX A", "/B"), ("SFX B", ""), ("PFX C", more)
    rules = [[f"{kind} 0 {'x' * length}{n}{then} ." for n in range(20)] for kind, then in groups]
    return "; ".join(
        f"{kind} Y 20; " + "; ".join(own) for (kind, _), own in zip(groups, rules, strict=True)
    )


@pytest.mark.parametrize(
    "affixes, entries",
    [
        (multiplying(), "cat/AC"),
        ("FORBIDDENWORD !; " + multiplying(), "cat/AC!"),
        ("CIRCUMFIX c; " + multiplying(more="/c"), "cat/AC"),
        (multiplying(length=500), "cat/A"),
    ],
    ids=["forms", "forbidden", "tried in vain", "characters"],
)
def test_the_limits_of_one_stem(load, monkeypatch, affixes, entries):
    monkeypatch.setattr(limits, "STEM_FORMS", 1000)
    monkeypatch.setattr(limits, "STEM_CHARACTERS", 100_000)
    with pytest.raises(gw.InputError, match=r"limit of 1,000 forms.*for one stem such as 'cat'"):
        load(affixes, entries)
