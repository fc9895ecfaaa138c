"""Whatever the entries are, a list comes back as it was written, or is refused."""

import csv
import io
import json
import random

import pytest

import gridwords as gw

PLAIN = [
    *["cat", "orbit", "word", "words", "name", "total", "sum", "null", "nan", "answer", "term"],
    *["title", "key", "count", "hint", "list"],
]
NAMES = ["English", "Saturn", "Word", "TV", "Élan", "кот", "x-ray", "o'clock", "R2D2"]
PHRASES = ["Maroon 5", "Apollo 11", "Catch 22", "50 Cent", "Tom and Jerry", "ice cream", "Room 101"]
MARKED = [
    *["1. FC Koln", "dog (pet)", "Re:", "Star Wars: A New Hope", "Paris, Texas", "#MeToo", "a - b"],
    *["• dot", "# tag", "A. Lincoln", 'the "boss"', "E=mc2", "a;b", "a|b", "two  gaps", "1984"],
]


def as_csv(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


def column(header, *rest, **options):
    return lambda words: as_csv([header, *([word, *rest] for word in words)], **options)


def as_json(shape):
    return lambda words: json.dumps(shape(words))


def lines(form="{}", above=""):
    return lambda words: (
        above.format(len(words))
        + "".join(form.format(word, n) + "\n" for n, word in enumerate(words, 1))
    )


SETTLED = {"column": "word", "header": True}
DATA = {
    "one column": ("a.csv", column(["word"]), SETTLED),
    "counts": ("a.csv", column(["word", "count"], 7), SETTLED),
    "semicolons": ("a.csv", column(["word", "n"], "0,5", delimiter=";"), SETTLED),
    "tabs": ("a.tsv", column(["word", "gloss"], "a thing", delimiter="\t"), SETTLED),
    "numbered column": ("a.csv", column(["x", "y"], "z"), {"column": 1, "header": True}),
    "array": ("a.json", json.dumps, {}),
    "objects": ("a.json", as_json(lambda words: [{"n": 1, "word": word} for word in words]), {}),
    "keys": ("a.json", as_json(lambda words: dict.fromkeys(words, 1)), {}),
    "named array": ("a.json", as_json(lambda words: {"about": "x", "list": words}), {}),
    "json lines": ("a.txt", lambda ws: "\n".join(json.dumps({"word": w}) for w in ws), {}),
    "javascript": ("a.js", lambda words: f"const words = {json.dumps(words)};\n", {}),
    "python": ("a.py", lambda words: f"WORDS = {words!r}\n", {}),
}
# With the share of lists that may be refused.
TYPED = {
    "lines": ("a.txt", lines(), 0.25),
    "below a comment": ("a.txt", lines(above="# mine\n"), 0.25),
    "below a count": ("a.txt", lines(above="{}\n"), 0.25),
    "labels": ("a.txt", lines("{1}. {0}"), 0.25),
    "bullets": ("a.txt", lines("- {}"), 0.25),
    "quotes": ("a.txt", lines('"{}"'), 0.25),
    "semicolons": ("a.txt", "; ".join, 0.25),
    "commas": ("a.txt", ", ".join, 0.25),
    "headed": ("a.csv", column(["word"]), 0),
    "headed counts": ("a.csv", column(["Word", "Count"], 7), 0),
}


def lists_of(entries, seed):
    rng = random.Random(seed)
    return [rng.sample(entries, rng.randint(2, 7)) for _ in range(150)]


@pytest.mark.parametrize("form", DATA)
def test_data_is_never_rewritten(form, tmp_path):
    name, write, options = DATA[form]
    for words in lists_of(PLAIN + NAMES + PHRASES + MARKED, form):
        (file := tmp_path / name).write_text(write(words), "utf-8", newline="")
        assert sorted(gw.Trie.load(file, fold="none", **options)) == sorted(words)


@pytest.mark.parametrize("is_puzzle", [False, True])
@pytest.mark.parametrize("form", TYPED)
def test_typed_text_is_right_or_refused(form, is_puzzle, tmp_path):
    (name, write, most_refused), refused = TYPED[form], 0
    for words in (lists := lists_of(PLAIN + NAMES + PHRASES, form)):
        (file := tmp_path / name).write_text(write(words), "utf-8", newline="")
        try:
            read = gw.check("./", file, fold="none").missing if is_puzzle else None
            assert sorted(read or gw.Trie.load(file, fold="none")) == sorted(words)
        except gw.InputError:
            refused += 1
    assert refused <= most_refused * len(lists)


@pytest.mark.parametrize("form", ["lines", "labels", "bullets", "quotes", "semicolons", "commas"])
def test_a_list_under_a_grid_is_read_as_in_a_file_of_its_own(form, tmp_path):
    def outcome(read):
        try:
            return list(read())
        except gw.InputError:
            return None

    for words in lists_of(["cat", "orbit", "name", "total", *NAMES[:2], *PHRASES], form):
        (file := tmp_path / "a.txt").write_text(text := TYPED[form][1](words), "utf-8")
        below = f"Z Z Z\nZ Z Z\nZ Z Z\n\nWords:\n{text}"
        alone = outcome(lambda file=file: gw.check("./", file).missing)
        assert outcome(lambda below=below: gw.read_puzzle(below)[1]) == alone


@pytest.mark.parametrize("text", ['[{"cat": 1}, {"dog": 2}]', '[{"word": "cat"}, {"term": "dog"}]'])
def test_objects_that_differ_in_their_key_are_refused(text, tmp_path):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(gw.InputError, match="key"):
        gw.Trie.load(tmp_path / "a.json")
