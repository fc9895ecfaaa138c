"""Saves what this release stores and exports, for test_released.py to check in every later one."""

import inspect
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gridwords as gw

ENTRIES = ["cat", "Côte", "côté", "New York", "o’clock", "מים", "מיל", "می\u200cرود", "kır"]
FOLDS = ["none", "case", "accents", "turkish", "spanish", "german+punctuation"]


def objects():
    ruzzle = gw.Rules.preset("ruzzle", bonuses="dw ./. tl")
    hints = {"comet": "icy visitor", "orbit": None}
    return {
        "boards": [gw.Board("arm/bes/nim"), gw.Board("qu é|a/? .")],
        "rules": gw.Rules.preset("snake", reuse=True, scoring=[0, 2, 5]),
        "trie": gw.Trie(ENTRIES),
        "solution": gw.solve("arm/bes/nim/מים", ["rabies", "Bear", "מים"]),
        "ruzzle": gw.solve("arm/bes/nim", ["aem", "arm", "bes"], ruzzle),
        "verdict": gw.judge("arm/bes/nim", [(0, 0), (0, 1), (0, 2)]),
        "swapped": gw.solve("jaxz/", ["jazz"], gw.Rules.preset("spellcast", swaps=1)),
        "sheet": gw.make(hints, title="Sky", level="easy", message="Look up!", seed=1),
        "strands": gw.check("cats/plum", ["cats", "plum"], "strands", allow_rude=True),
    }


def signatures():
    for name in gw.__all__:
        export = getattr(gw, name)
        members = vars(export) if inspect.isclass(export) else {}
        methods = {f"{name}.{own}": getattr(export, own) for own in members if own[0] != "_"}
        is_made_by_users = name not in ("InputError", "Occurrences", "Puzzle", "Solution")
        for title, target in ({name: export} if is_made_by_users else {}).items() | methods.items():
            if callable(target):
                yield title, list(map(described, inspect.signature(target).parameters.values()))


def described(parameter):
    default = None if parameter.default is parameter.empty else repr(parameter.default)
    return [parameter.name, parameter.kind.name, default]


def flags():
    def help_of(*command):
        line = [sys.executable, "-m", "gridwords", *command, "--help"]
        return subprocess.check_output(line, encoding="utf-8")

    for command in re.findall(r"(?m)^    ([a-z-]+)\b", help_of()):
        yield command, sorted(set(re.findall(r"(?m)(?:^  |, )(--[a-z-]+)", help_of(command))))


def main():
    (folder := Path(__file__).parent / "data" / f"released-{gw.__version__}").mkdir(exist_ok=True)
    (folder / "objects.pickle").write_bytes(pickle.dumps(objects()))
    surface = {"signatures": dict(sorted(signatures())), "flags": dict(flags())}
    (folder / "surface.json").write_text(json.dumps(surface) + "\n")
    for fold in FOLDS:
        gw.Trie(ENTRIES, fold=fold).save(folder / f"{fold}.trie")


if __name__ == "__main__":
    main()
