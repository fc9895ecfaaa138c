"""The command that solves an exact cover. Its docstring is its help."""

import json
from argparse import Namespace
from typing import TextIO

from gridwords import cover
from gridwords._base.text import counted
from gridwords._cli.inputs import board_from, rules_from, split_words, trie_from
from gridwords._cli.searching import NOT_FOUND, terminal_on
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._games.covers.cover import Cover
from gridwords._games.covers.page import write_page

FORMATS = ("text", "json", "html")


def run_cover(options: Namespace) -> int:
    """fill a board with words that use every cell once, as in Strands"""
    form = format_for(options, FORMATS)
    rules, board, trie = rules_from(options, "strands"), board_from(options), trie_from(options)
    own = {name: getattr(options, name) for name in ("count", "span", "limit", "timeout")}
    covers = cover(board, trie, rules, known=split_words(options.known), **own)
    with results_to(options.output) as out:
        if form == "json":
            _write_json(out, covers)
        elif form == "html":
            write_page(out, board, covers, options.span)
        elif covers:
            terminal_on(out, rules).covers(board, covers, options.span)
    tell("{}x{} board: {}".format(*board.shape, counted(len(covers), "cover")))
    if not covers:
        tell(
            "hint: check the letters and --count, or give an answer that the list lacks as --known"
        )
    return 0 if covers else NOT_FOUND


def _write_json(out: TextIO, covers: list[Cover]) -> None:
    lines = ",".join("\n" + json.dumps(answers, ensure_ascii=False) for answers in covers)
    out.write(f"[{lines}\n]\n")
