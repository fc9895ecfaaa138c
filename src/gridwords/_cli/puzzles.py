"""The commands that make and proof-read puzzles. Each one's docstring is its help."""

import os
from argparse import Namespace

from gridwords import _limits
from gridwords._board import board_of
from gridwords._cli.hints import folds_that_find, hint_at_tiles
from gridwords._cli.inputs import (
    board_from,
    board_named,
    is_there,
    list_options,
    open_input,
    rules_from,
)
from gridwords._cli.streams import format_for, results_to, tell, terminal_on
from gridwords._english import RUDE
from gridwords._errors import InputError
from gridwords._formats.board_source import looks_like_file_name
from gridwords._formats.puzzle_list import words_in_argument
from gridwords._formats.word_file import Options, read_puzzle_words
from gridwords._lexicon import Lexicon
from gridwords._proof import Proof
from gridwords._puzzles.check import Proofreader
from gridwords._puzzles.clues import Clues, checked_clues
from gridwords._puzzles.make import Maker
from gridwords._puzzles.masks import SHAPES
from gridwords._puzzles.reading import PuzzleFile, puzzle_in_file
from gridwords._search.job import Job
from gridwords._trie import Trie

FORMATS = ("text", "json", "html")
FAULTY = 1


def run_check(options: Namespace) -> int:
    """proof-read a puzzle: is each clue there once, and nothing rude?"""
    format_for(options, FORMATS)
    if options.words:
        words, fold = _words_from([], options)
        read = PuzzleFile(board_from(options), words, fold=fold)
    else:
        with open_input(options.board, "puzzle") as file:
            read = puzzle_in_file(file, options.encoding, options.deadline)
    rules = rules_from(options, read.rules or "word-search")
    clues = _clues(read.words, options.fold or read.fold, options, None)
    proof = Proofreader(clues, rules, options.deadline).proof(read.cells)
    hint_at_tiles([read.cells], rules)
    return _report(proof._replace(title=options.title or read.title, hints=read.hints), options)


def run_make(options: Namespace) -> int:
    """make a puzzle that holds each word exactly once"""
    deadline, rules, mask = options.deadline, rules_from(options, "word-search"), options.mask
    format_for(options, FORMATS)
    if not (options.entries or options.words):
        raise InputError("make needs a WORD, or a list with --words FILE")
    if mask is not None and mask not in SHAPES and (is_there(mask) or not mask.isalpha()):
        mask = board_of(board_named(mask, None))
    clues = _clues(*_words_from(options.entries, options), options, _limits.PUZZLE_WORDS)
    maker = Maker(clues, rules, options.message, deadline)
    rows, columns = options.size or (None, None)
    proof = maker.make(rows, columns, mask, options.fill_outside, options.seed)
    return _report(proof._replace(title=options.title), options)


def _words_from(arguments: list[str], options: Namespace) -> tuple[list[str], str | None]:
    """The words of some arguments and of the lists; and the fold, which a saved trie may bring."""
    words, fold = [], options.fold
    for at, argument in enumerate([*arguments, *options.words]):
        if at < len(arguments) and not _names_a_list(argument):
            words += words_in_argument(argument)
        else:
            listed, saved_fold = read_puzzle_words(argument, Options(**list_options(options)))
            words, fold = words + listed, saved_fold or fold
    return words, fold


def _names_a_list(argument: str) -> bool:
    return (is_there(argument) and not os.path.isdir(argument)) or looks_like_file_name(argument)


def _clues(words: list[str], fold: str | None, options: Namespace, most: int | None) -> Clues:
    avoid = [word for name in options.avoid for word in Trie.load(name, encoding=options.encoding)]
    return checked_clues(words, avoid, options.allow_rude, fold, most)


def _report(proof: Proof, options: Namespace) -> int:
    from gridwords._output import puzzle_page, puzzle_text

    writers = puzzle_text.write_text, puzzle_text.write_json, puzzle_page.write_page
    with results_to(options.output) as out:
        if out.isatty() and not options.format:
            terminal_on(out, proof.rules).key(proof.capitals(), proof.key, proof.title)
        else:
            writers[FORMATS.index(format_for(options, FORMATS))](out, proof)
    job = Job(Lexicon.from_text("", proof.fold), proof.rules, options.deadline)
    folds = folds_that_find(proof.missing, proof.cells, job)
    for kind, word, places in puzzle_text.faults(proof):
        remark = f"--fold {folds[word]} finds it" if word in folds else places
        tell(f"{kind}: {word}" + f" ({remark})" * bool(remark))
    if not options.allow_rude and any(word in Trie.english(RUDE) for word in proof.unwanted):
        tell("hint: if such words are harmless in this puzzle's language, add --allow-rude")
    tell(puzzle_text.summary(proof))
    return 0 if proof.ok else FAULTY
