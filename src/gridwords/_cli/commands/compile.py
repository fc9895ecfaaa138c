"""`gridwords compile`."""

from argparse import ArgumentParser, Namespace

from gridwords._base.errors import InputError, warn
from gridwords._base.text import counted
from gridwords._cli import options as shared
from gridwords._cli.inputs import trie_from
from gridwords._cli.streams import format_for, tell

HELP = "save a word list in a form that loads faster"
EXAMPLES = ["french.txt --fold accents -o french.trie"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORDS", nargs="+", help="one word list or more")
    shared.add_output(parser, required=True)
    shared.add_list_options(parser.add_argument)


def run(options: Namespace) -> int:
    if options.output == "-":
        raise InputError("a saved trie is not text; name a file with -o")
    format_for(options, ["trie"])
    if not (trie := trie_from(options)):
        warn("the word list is empty")
    trie.save(options.output)
    tell(f"{counted(len(trie), 'word')} saved")
    return 0
