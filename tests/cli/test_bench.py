import json
from pathlib import Path

import gridwords as gw
from gridwords._cli.commands import bench


def test_the_table_has_a_line_for_each_size(cli):
    Path("words").write_text("Tea\neat\nate\nat\nété\nit's\n", "utf-8")
    status, out, err = cli("bench", "4x4", "9", "--words", "words")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (0, ["board", "4x4", "9x9"])
    assert "a list of 5 words" in err


def test_json_is_seeded(cli):
    Path("words").write_text("\n".join(gw.Trie.english("basic")))
    arguments = "bench", "5x7", "--words", "words", "--format", "json", "--workers", 1
    (one,), (same,) = (json.loads(cli(*arguments).out) for _ in range(2))
    assert list(one) == ["rows", "columns", "words", "python_seconds", "gridwords_seconds"]
    assert (one["rows"], one["columns"]) == (5, 7) and one["words"] == same["words"] > 0


def test_different_answers_fail(cli, monkeypatch):
    Path("words").write_text("aaa\n")
    monkeypatch.setattr(bench, "find_words", lambda *_, **__: set())
    message = "gridwords: on 3x3, only one solver found 'aaa'\n"
    assert cli("bench", "3", "--words", "words") == (1, "", message)


def test_what_cannot_be_raced_is_refused(cli):
    Path("words").write_text("a\nbe\n")
    assert "three letters" in cli("bench", "--words", "words").err
    assert "too slow" in cli("bench", "9000").err
