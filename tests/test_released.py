"""What was written against a release, or stored by it, keeps working."""

import functools
import inspect
import json
import pickle
from pathlib import Path

import pytest
from store_release import ENTRIES

import gridwords as gw
from gridwords._cli.parser import parser_for

DATA = Path(__file__).parent / "data"
RELEASES = sorted(DATA.glob("released-*"))
SURFACES = [json.loads((folder / "surface.json").read_text()) for folder in RELEASES]
SIGNATURES = [pair for surface in SURFACES for pair in surface["signatures"].items()]
FLAGS = [pair for surface in SURFACES for pair in surface["flags"].items()]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stored(request):
    return pickle.loads((request.param / "objects.pickle").read_bytes())


@pytest.mark.parametrize("name, parameters", SIGNATURES)
def test_parameters_keep_their_names_places_and_defaults(name, parameters):
    now = inspect.signature(functools.reduce(getattr, name.split("."), gw)).parameters
    for place, (parameter, kind, default) in enumerate(parameters):
        # `scoring` defaults to None now, which without `values` means what it did.
        assert default in (None, repr(now[parameter].default)) or parameter == "scoring"
        assert kind != "POSITIONAL_OR_KEYWORD" or list(now)[place] == parameter


@pytest.mark.parametrize("command, flags", FLAGS)
def test_flags_remain(command, flags):
    assert set(flags) <= parser_for(command)._option_string_actions.keys()


@pytest.mark.parametrize("file", sorted(DATA.glob("released-*/*.trie")), ids=lambda file: file.stem)
def test_saved_trie_opens_as_its_list_would(file):
    saved, fresh = gw.Trie.load(file), gw.Trie(ENTRIES, fold=file.stem)
    assert list(map(saved.spellings, ENTRIES)) == list(map(fresh.spellings, ENTRIES))
    assert list(saved) == list(fresh)


def test_pickled_boards(stored):
    assert stored["boards"] == [gw.Board("arm/bes/nim"), gw.Board("qu é|a/? .")]
    assert gw.solve(stored["boards"][1], ["quad", "qué", "quay"]).words == ["quad", "quay", "qué"]


def test_a_pickled_board_has_only_its_own_tiles(stored):
    assert gw.solve(stored["boards"][0], ["arm"], "word-search").words == ["arm"]
    assert gw.solve(stored["boards"][1], ["qua"], "word-search").words == ["qua"]


def test_pickled_values_verdict_and_puzzle():
    stored = pickle.loads((RELEASES[1] / "objects.pickle").read_bytes())
    assert {word: stored["ruzzle"].points(word) for word in stored["ruzzle"]} == {
        "aem": 10,
        "arm": 14,
        "bes": 18,
    }
    assert stored["verdict"] == gw.Verdict("arm", 1, None)
    for puzzle in stored["puzzle"], pickle.loads(pickle.dumps(stored["puzzle"])):
        assert (puzzle.missing, list(puzzle.repeated), puzzle.leftover) == (
            ["Pluto"],
            ["cat"],
            "acx",
        )
        assert puzzle.key["sun"] == ((0, 5), (0, 4), (0, 3))
        assert (puzzle.title, puzzle.hints, puzzle.rules.straight) == (None, {}, True)


def test_pickled_swaps_sheets_and_covers(tmp_path):
    stored = pickle.loads((DATA / "released-0.2.0" / "objects.pickle").read_bytes())
    assert (stored["swapped"].score, stored["swapped"].swaps("jazz")) == (24, {(0, 2): "z"})
    assert [stored["ruzzle"].points(word) for word in stored["ruzzle"]] == [14, 10, 8]
    sheet, strands = stored["sheet"], stored["strands"]
    assert (sheet.ok, sheet.title, sheet.hints) == (True, "Sky", {"comet": "icy visitor"})
    assert strands.ok and strands.rules == gw.Rules.preset("strands")
    gw.write_puzzles(sheet, tmp_path / "sheet.html")
    assert "Look up!" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_pickled_rules(stored):
    assert {stored["rules"]} == {gw.Rules.preset("snake", reuse=True, scoring=[0, 2, 5])}
    assert gw.solve("ab/", ["aba"], stored["rules"]).score == 5


def test_pickled_trie(stored):
    assert list(stored["trie"]) == list(gw.Trie(ENTRIES))


def test_pickled_solution(stored):
    for found in stored["solution"], pickle.loads(pickle.dumps(stored["solution"])):
        assert (found.words, found.score) == (["rabies", "Bear", "מים"], 5)
        assert [found.points(word) for word in found] == [3, 1, 1]
        assert found.path("rabies") == ((0, 1), (0, 0), (1, 0), (2, 1), (1, 1), (1, 2))
        assert found.path("מים") == ((3, 0), (3, 1), (3, 2))


def test_pickles_of_plain_data():
    stored = pickle.loads((DATA / "plain-data.pickle").read_bytes())
    assert stored["board"] == gw.Board("qu é|a/? .")
    fields = {"directions": "e s", "values": {"a": 1, "qu": 8}, "bonuses": "dw ./. tl"}
    assert stored["rules"] == gw.Rules.preset("wordament", **fields)
    assert list(stored["trie"]) == ["l’été", "Œuf"] and "oeuf" in stored["trie"]
    assert stored["solution"].records() == [
        {"word": "Cats", "points": 15, "path": ((0, 0), (0, 1), (1, 1), (1, 0))},
        {"word": "act", "points": 14, "path": ((0, 1), (0, 0), (1, 1))},
    ]
    puzzle = stored["puzzle"]
    assert (puzzle.missing, [*puzzle.repeated], [*puzzle.unwanted]) == (["pluto"], ["cat"], ["ass"])
    assert stored["verdict"] == gw.Verdict("cat", 1, None)
