"""What `help`, a type checker and a pickle see of the package."""

import doctest
import inspect
import io
import pickle
import pydoc
import re
import typing
from pathlib import Path

import numpy as np
import pytest

import gridwords as gw
from gridwords._rules.rules import PRESETS

EXPORTS = {name: getattr(gw, name) for name in gw.__all__}
METHODS = {
    f"{name}.{member}": getattr(export, member)
    for name, export in EXPORTS.items()
    if inspect.isclass(export)
    for member in vars(export)
    if callable(getattr(export, member)) and not member.startswith("_")
}
SET_METHODS = {"Trie.add", "Trie.discard", "Trie.clear"}  # as every set's, so without an example


def test_nothing_else_is_exported():
    assert [name for name in dir(gw) if not name.startswith("_")] == gw.__all__


def test_a_type_checker_sees_the_same_names():
    source = Path(gw.__file__).read_text(encoding="utf-8")
    assert sorted(re.findall(r"\b(\w+) as \1\b", source)) == gw.__all__


@pytest.mark.parametrize("name", sorted({*EXPORTS, *METHODS} - SET_METHODS))
def test_docstring_has_an_example_that_runs(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    names = {"gw": gw, "Path": Path}
    test = doctest.DocTestParser().get_doctest(
        (EXPORTS | METHODS)[name].__doc__, names, name, "", 0
    )
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert tried > 0 == failed


@pytest.mark.parametrize(
    "name", sorted({*EXPORTS, *METHODS} - {"InputError", "Occurrences", "Puzzle", "Solution"})
)
def test_docstring_names_each_argument_and_its_type_resolves(name):
    target = (EXPORTS | METHODS)[name]
    arguments = set(inspect.signature(target).parameters) - {"self"}
    assert arguments <= set(re.findall(r"\w+", target.__doc__.partition(">>>")[0]))
    has_init = inspect.isclass(target) and inspect.isfunction(target.__init__)
    assert arguments <= set(typing.get_type_hints(target.__init__ if has_init else target))


@pytest.mark.parametrize("name", EXPORTS)
def test_help_shows_no_private_type(name):
    text = pydoc.render_doc(EXPORTS[name], renderer=pydoc.plaintext)
    assert not re.findall(r"gridwords\._\w+|\b(?:Source|Words|Cells|Lexicon|Progress)\b", text)
    hints = typing.get_type_hints(EXPORTS[name])
    assert "gridwords._" not in repr(hints)


def test_a_type_checker_sees_the_names_of_presets_and_folds():
    hints = typing.get_type_hints(gw.solve)
    assert typing.get_args(typing.get_args(hints["rules"])[1]) == tuple(PRESETS)
    assert "german" in typing.get_args(typing.get_args(hints["fold"])[0])
    assert str in typing.get_args(hints["rules"]) and str in typing.get_args(hints["fold"])


class PublicUnpickler(pickle.Unpickler):
    def find_class(self, module, name):
        assert module == "gridwords" and name in gw.__all__
        return super().find_class(module, name)


def through_a_pickle(thing):
    return PublicUnpickler(io.BytesIO(pickle.dumps(thing))).load()


@pytest.mark.parametrize(
    "thing",
    [
        gw.Board("arm/b.s/ni?"),
        gw.Board("qu é|a/? ."),
        gw.Board([[chr(0x4E00 + number) for number in range(300)]]),
        gw.Rules(neighbors=np.int64(4), reuse=np.True_, scoring=np.arange(3)),
        gw.Trie(["Côte", "cote"], fold="accents"),
    ],
    ids=lambda thing: type(thing).__name__,
)
def test_pickle_names_public_classes_and_holds_plain_data(thing):
    assert through_a_pickle(thing) == thing


@pytest.mark.parametrize("words", [None, ["Bear", "RABIES"], ["mmm"]])
def test_pickled_solution_is_whole_and_holds_the_found_words_only(words):
    found = gw.solve("arm/bes/nim", words)
    same = through_a_pickle(found)
    assert len(pickle.dumps(found)) < 5000
    assert (same.words, same.score, same.board) == (found.words, found.score, found.board)
    assert [(same.path(w), same.points(w)) for w in same] == [
        (found.path(w), found.points(w)) for w in found
    ]


def test_pickled_mapped_board_holds_its_cells(tmp_path):
    np.save(tmp_path / "board.npy", np.frombuffer(b"cats", np.uint8).reshape(2, 2))
    board = gw.Board(np.load(tmp_path / "board.npy", mmap_mode="r"))
    assert pickle.loads(pickle.dumps(board)) == gw.Board("ca/ts")
