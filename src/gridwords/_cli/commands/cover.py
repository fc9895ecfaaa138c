"""`gridwords cover`."""

import json
from argparse import ArgumentParser, Namespace
from typing import TextIO

from gridwords._base.text import counted
from gridwords._board import cells_of
from gridwords._cli import option_types as kinds, options as shared
from gridwords._cli.inputs import board_from, rules_from, split_words, trie_from
from gridwords._cli.results import NOT_FOUND, terminal_on
from gridwords._cli.streams import format_for, results_to, tell
from gridwords._games.covers.cover import Cover, cover
from gridwords._render.covers import write_page

HELP = "fill a board with words that use every cell once, as in Strands"
EXAMPLES = ["board.txt --count 7", "board.txt --known flute -o covers.html"]
FORMATS = ("text", "json", "html")


def add_options(parser: ArgumentParser) -> None:
    shared.add_board(parser)
    add = parser.add_argument
    add(
        "--count",
        type=kinds.count,
        metavar="N",
        help="how many answers there are, with the spanning one",
    )
    add("--known", **shared.WORDS, help="an answer that you have found")
    add(
        "--no-span",
        dest="span",
        action="store_false",
        help="do not ask that one answer touch two opposite sides",
    )
    add(
        "--limit",
        type=kinds.limit,
        default=10,
        metavar="N",
        help="list at most N covers (default: 10)",
    )
    shared.add_format_and_output(parser, FORMATS)
    shared.add_shape(add, "board")
    shared.add_timeout(add, default=30)
    shared.add_word_options(parser)
    shared.add_move_rules(parser.add_argument_group("rules").add_argument, "strands")
    shared.hide(parser, "reuse")


def run(options: Namespace) -> int:
    form = format_for(options, FORMATS)
    rules, board, trie = rules_from(options, "strands"), board_from(options), trie_from(options)
    own = {name: getattr(options, name) for name in ("count", "span", "limit", "timeout")}
    covers = cover(board, trie, rules, known=split_words(options.known), **own)
    with results_to(options.output) as out:
        if form == "json":
            _write_json(out, covers)
        elif form == "html":
            write_page(out, cells_of(board), covers, options.span)
        elif covers:
            terminal_on(out, rules).covers(cells_of(board), covers, options.span)
    tell("{}x{} board: {}".format(*board.shape, counted(len(covers), "cover")))
    if not covers and options.limit != 0:
        tell(
            "hint: check the letters and --count, or give an answer that the list lacks as --known"
        )
    return 0 if covers else NOT_FOUND


def _write_json(out: TextIO, covers: list[Cover]) -> None:
    lines = ",".join("\n" + json.dumps(answers, ensure_ascii=False) for answers in covers)
    out.write(f"[{lines}\n]\n")
