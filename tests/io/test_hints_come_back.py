"""Any words and hints, written in any documented form, come back whole or are refused."""

import csv
import io
import json
import random

import pytest

import gridwords as gw

WORDS = ["otter", "Heron", "ice age", "Apollo 11", "x-ray", "o'clock", "NASA", "żółw", "猫", "null"]
WORDS += ["answer", "clues", "key", "name", "title", "total", "list", "a", "Rio de Janeiro"]
PARTS = ["it", "is", "The", "wet", "words", "can", "7", "3.", "(2)", "[n]", "50%", "a/b", "<b>"]
PARTS += ["___", "#", "#1", "x:y", "so:", "-", "=", "—", "/", "|", ";", "well,", "*", "?", "..."]
PARTS += ['"hi"', "“so”", "don't", '"', "(", "and", "•", "Words:"]


def quoted(text):
    return '"{}"'.format(text.replace('"', '""'))


def typed(form, quote=str):
    def write(hints):
        lines = enumerate(hints.items(), 1)
        return "".join(form.format(word, quote(hint), n) + "\n" for n, (word, hint) in lines)

    return write


def table(header, order=1, **dialect):
    def write(hints):
        rows = [header] * bool(header) + list(hints.items())
        csv.writer(text := io.StringIO(), **dialect).writerows(row[::order] for row in rows)
        return text.getvalue()

    return write


# The file's name, its writer, and the share of lists that it may refuse.
FORMS = {
    "colon": ("a.txt", typed("{}: {}"), 0.05),
    "dash": ("a.txt", typed("{} - {}"), 0.05),
    "equals": ("a.txt", typed("{} = {}"), 0.05),
    "numbered": ("a.txt", typed("{2}. {0}: {1}"), 0.05),
    "bullets": ("a.txt", typed("• {} - {}"), 0.05),
    "quoted": ("a.txt", typed('"{}": {}', quoted), 0),
    "header": ("a.csv", table(("word", "hint")), 0),
    "hints first": ("a.csv", table(("Answer", "Clue"), -1, delimiter=";"), 0),
    "tabs": ("a.txt", table(("Word", "Definition"), delimiter="\t"), 0),
    "other header": ("a.csv", table(("Word", "TilePattern")), 0.05),
    "no header": ("a.csv", table(()), 0.7),
    "json": ("a.json", lambda h: json.dumps([{"word": w, "clue": h[w]} for w in h]), 0),
}


def any_hints(rng):
    def hint():
        parts = [*rng.choices(PARTS, k=rng.randint(2, 5)), "one"]
        return " ".join(rng.sample(parts, len(parts)))

    return {word: hint() for word in rng.sample(WORDS, rng.randint(2, 6))}


@pytest.mark.parametrize("form", FORMS)
def test_a_list(form, tmp_path):
    (name, write, most_refused), rng, refused = FORMS[form], random.Random(form), 0
    for _ in range(tries := 200):
        (file := tmp_path / name).write_text(text := write(hints := any_hints(rng)), "utf-8")
        try:
            puzzle, words = gw.check("./", file, allow_rude=True), gw.Trie.load(file)
        except gw.InputError:
            refused += 1
            continue
        assert (puzzle.hints, puzzle.missing, set(words)) == (hints, list(hints), set(hints)), text
    assert refused <= most_refused * tries


@pytest.mark.parametrize("form", ["colon", "dash", "numbered", "quoted", "header"])
def test_a_list_under_its_grid(form, cli):
    rng, refused = random.Random(form), 0
    for _ in range(tries := 60):
        text = "X Q Z\nZ X Q\n\nWords:\n" + FORMS[form][1](hints := any_hints(rng))
        run = cli("check", "-", "--allow-rude", "--format", "json", stdin=text.encode())
        refused += run.status == 2
        assert run.status == 2 or json.loads(run.out)["hints"] == hints, text
    assert refused <= tries / 10
